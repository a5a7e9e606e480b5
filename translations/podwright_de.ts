<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>AgentTree</name>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>Wartet auf Sie</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1’s team</source>
        <translation>Team: %1</translation>
    </message>
    <message>
        <source>%1 · %L2 tokens</source>
        <translation>%1 · %L2 Tokens</translation>
    </message>
    <message>
        <source>Found nothing</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>Nicht behoben</translation>
    </message>
</context>
<context>
    <name>ChainWords</name>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Crashing</source>
        <translation>Stürzt ab</translation>
    </message>
    <message>
        <source>Crashing: the program starts, and then exits or is killed.</source>
        <translation>Stürzt ab: Das Programm startet und endet dann oder wird beendet.</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>Speichermangel</translation>
    </message>
    <message>
        <source>Out of memory: the program is killed for using more memory than it may have.</source>
        <translation>Speichermangel: Das Programm wird beendet, weil es mehr Speicher nutzt als erlaubt.</translation>
    </message>
    <message>
        <source>No image</source>
        <translation>Kein Image</translation>
    </message>
    <message>
        <source>No image: the program cannot be downloaded, so it never starts.</source>
        <translation>Kein Image: Das Programm lässt sich nicht herunterladen und startet daher nie.</translation>
    </message>
    <message>
        <source>No node</source>
        <translation>Kein Node</translation>
    </message>
    <message>
        <source>No node: no machine takes the pod, so it never starts.</source>
        <translation>Kein Node: Keine Maschine nimmt den Pod auf, daher startet er nie.</translation>
    </message>
    <message>
        <source>Cannot start</source>
        <translation>Startet nicht</translation>
    </message>
    <message>
        <source>Cannot start: the pod has a machine, but its container cannot be set up.</source>
        <translation>Startet nicht: Der Pod hat eine Maschine, aber sein Container lässt sich nicht einrichten.</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Not ready: the pod exists, but is sent no requests.</source>
        <translation>Nicht bereit: Der Pod existiert, erhält aber keine Anfragen.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Being deleted</source>
        <translation>Wird gelöscht</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Ausgefallen</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>Beeinträchtigt</translation>
    </message>
    <message>
        <source>Lacks pods</source>
        <translation>Pods fehlen</translation>
    </message>
    <message>
        <source>Lacks pods: copies of the program are not being created.</source>
        <translation>Pods fehlen: Es werden keine Instanzen des Programms erstellt.</translation>
    </message>
    <message>
        <source>No ready pod</source>
        <translation>Kein Pod bereit</translation>
    </message>
    <message>
        <source>No ready pod: requests to the Service have nowhere to go, and fail.</source>
        <translation>Kein Pod bereit: Anfragen an den Service haben kein Ziel und schlagen fehl.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Affected</source>
        <translation>Betroffen</translation>
    </message>
    <message>
        <source>owns</source>
        <translation>besitzt</translation>
    </message>
    <message>
        <source>owned by</source>
        <translation>gehört zu</translation>
    </message>
    <message>
        <source>read by</source>
        <translation>gelesen von</translation>
    </message>
    <message>
        <source>mounted by</source>
        <translation>eingehängt von</translation>
    </message>
    <message>
        <source>used by</source>
        <translation>genutzt von</translation>
    </message>
    <message>
        <source>uses</source>
        <translation>nutzt</translation>
    </message>
    <message>
        <source>selects</source>
        <translation>wählt aus</translation>
    </message>
    <message>
        <source>selected by</source>
        <translation>gewählt von</translation>
    </message>
    <message>
        <source>called by</source>
        <translation>aufgerufen von</translation>
    </message>
    <message>
        <source>runs pods of</source>
        <translation>trägt Pods von</translation>
    </message>
    <message>
        <source>serves</source>
        <translation>bedient</translation>
    </message>
    <message>
        <source>scales</source>
        <translation>skaliert</translation>
    </message>
    <message>
        <source>scaled by</source>
        <translation>skaliert von</translation>
    </message>
    <message>
        <source>limits</source>
        <translation>begrenzt</translation>
    </message>
    <message>
        <source>gives rights to</source>
        <translation>berechtigt</translation>
    </message>
    <message>
        <source>affects</source>
        <translation>betrifft</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Weitere</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Continued</source>
        <translation>Fortsetzung</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>It keeps copies of a program running, as pods.</source>
        <translation>Es hält Instanzen eines Programms als Pods am Laufen.</translation>
    </message>
    <message>
        <source>It runs a program to its end, in pods.</source>
        <translation>Er führt ein Programm in Pods bis zum Ende aus.</translation>
    </message>
    <message>
        <source>A pod is one running copy of a program.</source>
        <translation>Ein Pod ist eine laufende Instanz eines Programms.</translation>
    </message>
    <message>
        <source>A Service is the address at which others call a group of pods.</source>
        <translation>Ein Service ist die Adresse, unter der andere eine Gruppe von Pods aufrufen.</translation>
    </message>
    <message>
        <source>A ConfigMap holds settings.</source>
        <translation>Eine ConfigMap enthält Einstellungen.</translation>
    </message>
    <message>
        <source>A Secret holds passwords and keys.</source>
        <translation>Ein Secret enthält Passwörter und Schlüssel.</translation>
    </message>
    <message>
        <source>An Ingress passes requests from outside to Services.</source>
        <translation>Ein Ingress leitet Anfragen von außen an Services weiter.</translation>
    </message>
    <message>
        <source>A node is a machine that runs pods.</source>
        <translation>Ein Node ist eine Maschine, die Pods ausführt.</translation>
    </message>
    <message>
        <source>A claim asks for a disk.</source>
        <translation>Ein Claim fordert einen Datenträger an.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, %2 %3: %4</source>
        <extracomment>An object, a link such as &quot;read by&quot;, another object, and the state of that one.</extracomment>
        <translation>%1, %2 %3: %4</translation>
    </message>
</context>
<context>
    <name>DiffPainter</name>
    <message numerus="yes">
        <source>Show %n unchanged lines</source>
        <translation>
            <numerusform>%n unveränderte Zeile zeigen</numerusform>
            <numerusform>%n unveränderte Zeilen zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Vorgeschlagen</translation>
    </message>
</context>
<context>
    <name>EventsModel</name>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Zuletzt</translation>
    </message>
</context>
<context>
    <name>FactCard</name>
    <message>
        <source>Where the run was interrupted</source>
        <translation>Wo der Lauf unterbrochen wurde</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Zurückgenommen</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Angewendet</translation>
    </message>
    <message>
        <source>Still in place</source>
        <translation>Noch in Kraft</translation>
    </message>
    <message>
        <source>Remains</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>Ungewiss</translation>
    </message>
    <message>
        <source>An uncertain step could not be read back, or its object has changed since. It is neither sent again nor undone.</source>
        <translation>Ein ungewisser Schritt ließ sich nicht nachlesen, oder sein Objekt hat sich seitdem geändert. Er wird weder erneut gesendet noch zurückgenommen.</translation>
    </message>
    <message>
        <source>%1 (remove it)</source>
        <translation>%1 (entfernen)</translation>
    </message>
    <message>
        <source>The change to make at the source</source>
        <translation>Die Änderung an der Quelle</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>What is left out</source>
        <translation>Was ausgelassen wird</translation>
    </message>
    <message>
        <source>Not everything can be undone</source>
        <translation>Nicht alles lässt sich rückgängig machen</translation>
    </message>
    <message>
        <source>The requests that validation sends</source>
        <translation>Die Anfragen, die die Prüfung sendet</translation>
    </message>
    <message>
        <source>Validation sends</source>
        <translation>Die Prüfung sendet</translation>
    </message>
    <message>
        <source>Without a repository</source>
        <translation>Ohne Repository</translation>
    </message>
</context>
<context>
    <name>GraphWords</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Think</source>
        <translation>Nachdenken</translation>
    </message>
    <message>
        <source>Run Tools</source>
        <translation>Tools ausführen</translation>
    </message>
    <message>
        <source>End Early</source>
        <translation>Vorzeitig enden</translation>
    </message>
    <message>
        <source>tool calls</source>
        <translation>Tool-Aufrufe</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>turns used up</source>
        <translation>Runden erschöpft</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Symptom given</source>
        <translation>Symptom angegeben</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Failed reads</source>
        <translation>Lesefehler</translation>
    </message>
    <message>
        <source>Partial</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Asks for</source>
        <translation>Fragt nach</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Values given</source>
        <translation>Angegebene Werte</translation>
    </message>
    <message>
        <source>Steps edited</source>
        <translation>Bearbeitete Schritte</translation>
    </message>
    <message>
        <source>Steps dropped</source>
        <translation>Gestrichene Schritte</translation>
    </message>
    <message>
        <source>Is an undo</source>
        <translation>Ist eine Rücknahme</translation>
    </message>
    <message>
        <source>Steps tried</source>
        <translation>Versuchte Schritte</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>Applied at</source>
        <translation>Angewendet um</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>Did harm</source>
        <translation>Hat geschadet</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Turns so far</source>
        <translation>Bisherige Runden</translation>
    </message>
    <message>
        <source>Tool results</source>
        <translation>Tool-Ergebnisse</translation>
    </message>
    <message>
        <source>Failed calls</source>
        <translation>Fehlgeschlagene Aufrufe</translation>
    </message>
    <message>
        <source>Tools to call</source>
        <translation>Aufzurufende Tools</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>Characters of text</source>
        <translation>Textlänge in Zeichen</translation>
    </message>
    <message>
        <source>Found nothing</source>
        <translation>Nichts gefunden</translation>
    </message>
</context>
<context>
    <name>IncidentEntry</name>
    <message>
        <source>Check of everything</source>
        <translation>Prüfung von allem</translation>
    </message>
    <message>
        <source>Check of %1</source>
        <translation>Prüfung von %1</translation>
    </message>
</context>
<context>
    <name>PodsModel</name>
    <message>
        <source>Completed</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>The containers that are ready</source>
        <translation>Die Container, die bereit sind</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>ready containers</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>Last failure</source>
        <translation>Letzter Fehlschlag</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Node</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
</context>
<context>
    <name>ProblemsModel</name>
    <message>
        <source>Critical</source>
        <translation>Kritisch</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>%1 of %2 failing</source>
        <translation>%1 von %2 gestört</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>The pods that fail or are missing</source>
        <translation>Die Pods, die fehlschlagen oder fehlen</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>For how long it has lasted, as far as the cluster tells</source>
        <translation>Wie lange es schon andauert, soweit der Cluster es zeigt</translation>
    </message>
</context>
<context>
    <name>ProblemsWording</name>
    <message>
        <source>%1; and %2 more</source>
        <translation>%1; und %2 weitere</translation>
    </message>
    <message>
        <source>No cluster is chosen</source>
        <translation>Kein Cluster gewählt</translation>
    </message>
    <message>
        <source>Choose a cluster and a namespace to see their problems.</source>
        <translation>Wählen Sie einen Cluster und einen Namespace, um deren Probleme zu sehen.</translation>
    </message>
    <message>
        <source>Not watching for problems</source>
        <translation>Probleme werden nicht beobachtet</translation>
    </message>
    <message>
        <source>Start watching to list what is wrong here, and to keep the list current. Watching only reads.</source>
        <translation>Starten Sie die Beobachtung, um eine stets aktuelle Liste der Probleme zu erhalten. Dabei wird nur gelesen.</translation>
    </message>
    <message>
        <source>Start Watching</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Looking for problems…</source>
        <translation>Probleme werden gesucht…</translation>
    </message>
    <message>
        <source>The list appears once the cluster has answered. You can describe a symptom and press Run meanwhile.</source>
        <translation>Die Liste erscheint, sobald der Cluster geantwortet hat. Sie können inzwischen ein Symptom beschreiben und „Start“ drücken.</translation>
    </message>
    <message>
        <source>The cluster cannot be read</source>
        <translation>Der Cluster ist nicht lesbar</translation>
    </message>
    <message>
        <source>There is no such namespace</source>
        <translation>Diesen Namespace gibt es nicht</translation>
    </message>
    <message>
        <source>You are not signed in</source>
        <translation>Sie sind nicht angemeldet</translation>
    </message>
    <message>
        <source>The cluster cannot be reached</source>
        <translation>Der Cluster ist nicht erreichbar</translation>
    </message>
    <message>
        <source>Podwright keeps trying.</source>
        <translation>Podwright versucht es weiter.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>It catches up by itself when the cluster answers again.</source>
        <translation>Sie aktualisiert sich von selbst, sobald der Cluster wieder antwortet.</translation>
    </message>
    <message>
        <source>These can be listed but not watched, and are read again every %1 minutes: %2.</source>
        <translation>Diese lassen sich auflisten, aber nicht beobachten, und werden alle %1 Minuten neu gelesen: %2.</translation>
    </message>
    <message>
        <source>This list is not live</source>
        <translation>Diese Liste ist nicht live</translation>
    </message>
    <message>
        <source>Ask for the permission to watch them, or refresh the list.</source>
        <translation>Bitten Sie um das Recht watch dafür oder aktualisieren Sie die Liste.</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Problems may be missing, as these could not be read: %1.</source>
        <translation>Womöglich fehlen Probleme, da Folgendes nicht lesbar war: %1.</translation>
    </message>
    <message>
        <source>Only a part could be read</source>
        <translation>Nur ein Teil war lesbar</translation>
    </message>
    <message>
        <source>No problems in the part that could be read</source>
        <translation>Keine Probleme im lesbaren Teil</translation>
    </message>
    <message>
        <source>Nothing runs in %1</source>
        <translation>In %1 läuft nichts</translation>
    </message>
    <message>
        <source>Choose another namespace, or all of them.</source>
        <translation>Wählen Sie einen anderen Namespace oder alle.</translation>
    </message>
    <message>
        <source>Workloads that are still starting: %1.</source>
        <translation>Workloads, die noch starten: %1.</translation>
    </message>
    <message>
        <source>No problems in any namespace</source>
        <translation>Keine Probleme, in keinem Namespace</translation>
    </message>
    <message>
        <source>No problems in %1</source>
        <translation>Keine Probleme in %1</translation>
    </message>
    <message>
        <source>No problem matches the filter</source>
        <translation>Kein Problem passt zum Filter</translation>
    </message>
    <message>
        <source>No summary, workload or namespace holds “%1”.</source>
        <translation>Keine Zusammenfassung, kein Workload und kein Namespace enthält „%1“.</translation>
    </message>
    <message>
        <source>This list has been out of date since %1</source>
        <translation>Diese Liste ist seit %1 veraltet</translation>
    </message>
    <message>
        <source>The pods cannot be read, so nothing is known</source>
        <translation>Die Pods sind nicht lesbar, daher ist nichts bekannt</translation>
    </message>
    <message>
        <source>Choose a namespace whose pods you may list, or check your permissions.</source>
        <translation>Wählen Sie einen Namespace, dessen Pods Sie auflisten dürfen, oder prüfen Sie Ihre Berechtigungen.</translation>
    </message>
    <message>
        <source>Further silenced findings: %1. A run lists them all.</source>
        <translation>Weitere stummgeschaltete Befunde: %1. Ein Lauf listet alle auf.</translation>
    </message>
    <message>
        <source>If something is wrong all the same, describe it above and press Run. A run looks deeper than this list.</source>
        <translation>Wenn trotzdem etwas nicht stimmt, beschreiben Sie es oben und drücken Sie Start. Ein Lauf sieht genauer hin als diese Liste.</translation>
    </message>
</context>
<context>
    <name>TimelineLog</name>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Skipped. %1</source>
        <translation>Übersprungen. %1</translation>
    </message>
    <message>
        <source>Waiting for your decision.</source>
        <translation>Wartet auf Ihre Entscheidung.</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>nicht abgeschlossen</translation>
    </message>
    <message>
        <source>failed, %1</source>
        <translation>fehlgeschlagen, %1</translation>
    </message>
    <message>
        <source>Request to %1</source>
        <translation>Anfrage an %1</translation>
    </message>
    <message>
        <source>No decision was taken.</source>
        <translation>Es wurde nichts entschieden.</translation>
    </message>
    <message>
        <source>You answered.</source>
        <translation>Sie haben geantwortet.</translation>
    </message>
    <message>
        <source>Your decision: %1.</source>
        <translation>Ihre Entscheidung: %1.</translation>
    </message>
</context>
<context>
    <name>Podwright</name>
    <message>
        <source>Reading next: %1.</source>
        <translation>Als Nächstes zu lesen: %1.</translation>
    </message>
    <message>
        <source>No rule finds a fault.</source>
        <translation>Keine Regel findet einen Fehler.</translation>
    </message>
    <message>
        <source>Cluster Inspector</source>
        <translation>Cluster-Inspektor</translation>
    </message>
    <message>
        <source>Run %1 repaired the like of this before.</source>
        <translation>Lauf %1 hat schon einmal Ähnliches repariert.</translation>
    </message>
    <message>
        <source>Inspect %1: the workloads first, then whatever their faults lead to.</source>
        <translation>%1 untersuchen: zuerst die Workloads, dann alles, wohin ihre Fehler führen.</translation>
    </message>
    <message>
        <source>all namespaces</source>
        <translation>alle Namespaces</translation>
    </message>
    <message>
        <source>namespace %1</source>
        <translation>Namespace %1</translation>
    </message>
    <message>
        <source>Root cause: %1</source>
        <translation>Ursache: %1</translation>
    </message>
    <message>
        <source>It also affects %1.</source>
        <translation>Ebenfalls betroffen: %1.</translation>
    </message>
    <message>
        <source>No fault answers the symptom. Checked: %1.</source>
        <translation>Kein Fehler erklärt das Symptom. Geprüft: %1.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Go on.</source>
        <translation>Weiter.</translation>
    </message>
    <message>
        <source>Confidence: %1%.</source>
        <translation>Gewissheit: %1 %.</translation>
    </message>
    <message>
        <source>The runbooks say little about this, so the web might help.</source>
        <translation>Die Runbooks sagen dazu wenig; vielleicht hilft das Web.</translation>
    </message>
    <message>
        <source>There is no need to search the web.</source>
        <translation>Eine Websuche ist nicht nötig.</translation>
    </message>
    <message>
        <source>The web is not needed.</source>
        <translation>Websuche nicht nötig.</translation>
    </message>
    <message>
        <source>Diagnosis Supervisor</source>
        <translation>Diagnose-Leitung</translation>
    </message>
    <message>
        <source>This run wrote to the cluster at %1, and “%2” now points at another one, at %3. Point it back first.</source>
        <translation>Dieser Lauf hat in den Cluster unter %1 geschrieben, doch „%2“ zeigt jetzt auf einen anderen unter %3. Stellen Sie das zuerst zurück.</translation>
    </message>
    <message>
        <source>The undo was interrupted.</source>
        <translation>Die Rücknahme wurde unterbrochen.</translation>
    </message>
    <message>
        <source>The plan was interrupted, and its result is not confirmed.</source>
        <translation>Der Plan wurde unterbrochen, sein Ergebnis ist nicht bestätigt.</translation>
    </message>
    <message>
        <source>Taken back: %1.</source>
        <translation>Zurückgenommen: %1.</translation>
    </message>
    <message>
        <source>Applied: %1.</source>
        <translation>Angewendet: %1.</translation>
    </message>
    <message>
        <source>Still in place: %1.</source>
        <translation>Noch in Kraft: %1.</translation>
    </message>
    <message>
        <source>Not applied: %1.</source>
        <translation>Nicht angewendet: %1.</translation>
    </message>
    <message>
        <source>Sent, and may or may not have been carried out: %1.</source>
        <translation>Gesendet, Ausführung ungewiss: %1.</translation>
    </message>
    <message>
        <source>Check this by hand.</source>
        <translation>Prüfen Sie das von Hand.</translation>
    </message>
    <message>
        <source>The model&apos;s finding did not pass its check, and was set aside: %1</source>
        <translation>Der Befund des Modells hat die Prüfung nicht bestanden und wurde verworfen: %1</translation>
    </message>
    <message>
        <source>The token budget of %1 is spent, so it goes on without the model.</source>
        <translation>Das Token-Budget von %1 ist aufgebraucht, daher geht es ohne das Modell weiter.</translation>
    </message>
    <message>
        <source>You chose not to wait for it.</source>
        <translation>Sie wollten nicht darauf warten.</translation>
    </message>
    <message>
        <source>It did not finish within %1 s; the setting model.timeLimit allows more.</source>
        <translation>Es wurde nicht binnen %1 s fertig; die Einstellung model.timeLimit erlaubt mehr.</translation>
    </message>
    <message>
        <source>Going on without %1. %2</source>
        <translation>Weiter ohne %1. %2</translation>
    </message>
    <message>
        <source>That reply cannot be used, so it goes back once. %1</source>
        <translation>Diese Antwort ist unbrauchbar und geht einmal zurück. %1</translation>
    </message>
    <message>
        <source>A reply of %1 was set aside. %2</source>
        <translation>Eine Antwort von %1 wurde verworfen. %2</translation>
    </message>
    <message>
        <source>Going on without %1, as its replies cannot be used.</source>
        <translation>Weiter ohne %1, da die Antworten unbrauchbar sind.</translation>
    </message>
    <message>
        <source>That plan is refused. %1</source>
        <translation>Dieser Plan wird abgewiesen. %1</translation>
    </message>
    <message>
        <source>No plan of %1 could be offered. %2</source>
        <translation>Kein Plan von %1 konnte angeboten werden. %2</translation>
    </message>
    <message>
        <source>The reading was ended early, to keep tokens for the conclusion.</source>
        <translation>Das Lesen wurde vorzeitig beendet, um Tokens für die Schlussfolgerung zu sparen.</translation>
    </message>
    <message>
        <source>%1 only repeated its calls, so its work was ended early.</source>
        <translation>%1 hat nur noch Aufrufe wiederholt und wurde daher vorzeitig beendet.</translation>
    </message>
    <message>
        <source>%1 used up the turns of %2 without an answer.</source>
        <translation>%1 hat die Runden von %2 ohne Antwort aufgebraucht.</translation>
    </message>
    <message>
        <source>That is not good enough, so the team tries again. %1</source>
        <translation>Das reicht nicht, also versucht es das Team erneut. %1</translation>
    </message>
    <message>
        <source>The diagnosis stands on its evidence and has a remedy. The patch team takes over.</source>
        <translation>Die Diagnose ist belegt, und es gibt eine Abhilfe. Das Patch-Team übernimmt.</translation>
    </message>
    <message>
        <source>The model&apos;s finding stands on its evidence. The patch team takes over.</source>
        <translation>Der Befund des Modells ist belegt. Das Patch-Team übernimmt.</translation>
    </message>
    <message>
        <source>No change to the cluster is the right answer here, so the result is advice.</source>
        <translation>Eine Änderung am Cluster ist hier nicht die Lösung; das Ergebnis ist daher eine Empfehlung.</translation>
    </message>
    <message>
        <source>Everything was read, and nothing is broken.</source>
        <translation>Alles wurde gelesen, und nichts ist defekt.</translation>
    </message>
    <message>
        <source>%1 proposes a change. The patch team checks it as it would a model&apos;s.</source>
        <translation>%1 schlägt eine Änderung vor. Das Patch-Team prüft sie wie die eines Modells.</translation>
    </message>
    <message>
        <source>No symptom was given, so anything broken counts.</source>
        <translation>Es wurde kein Symptom angegeben, also zählt jeder Fehler.</translation>
    </message>
    <message>
        <source>The symptom: %1</source>
        <translation>Das Symptom: %1</translation>
    </message>
    <message>
        <source>Two retries have not closed the gaps. %1</source>
        <translation>Auch zwei weitere Versuche haben die Lücken nicht geschlossen. %1</translation>
    </message>
    <message>
        <source>Orchestrator</source>
        <translation>Orchestrator</translation>
    </message>
    <message>
        <source>The run is still at work.</source>
        <translation>Der Lauf ist noch im Gang.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Schritt %1 von %2: %3</translation>
    </message>
    <message>
        <source>This context is read-only.</source>
        <translation>Dieser Kontext ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>done</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>These keep their settings until they restart: %1.</source>
        <translation>Diese behalten ihre Einstellungen bis zum Neustart: %1.</translation>
    </message>
    <message>
        <source>Patch Executor</source>
        <translation>Patch-Ausführung</translation>
    </message>
    <message>
        <source>Automatic undo is off for “%1”, so the change is still in place. Consider undoing it now.</source>
        <translation>Die automatische Rücknahme ist für „%1“ ausgeschaltet, die Änderung ist also noch in Kraft. Erwägen Sie, sie jetzt rückgängig zu machen.</translation>
    </message>
    <message>
        <source>A fault still shows, so the team looks for a next plan.</source>
        <translation>Es zeigt sich noch ein Fehler, also sucht das Team den nächsten Plan.</translation>
    </message>
    <message>
        <source>No plan was approved.</source>
        <translation>Es wurde kein Plan freigegeben.</translation>
    </message>
    <message>
        <source>Nothing was written: an object changed after the preview. Review the fresh diff.</source>
        <translation>Es wurde nichts geschrieben: Ein Objekt hat sich seit der Vorschau geändert. Prüfen Sie den neuen Diff.</translation>
    </message>
    <message>
        <source>%1 failed. %2</source>
        <translation>%1 ist fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>%1 The steps before it are undone.</source>
        <translation>%1 Die Schritte davor wurden zurückgenommen.</translation>
    </message>
    <message>
        <source>The change is undone in %1 s, unless you stop the run.</source>
        <translation>Die Änderung wird in %1 s zurückgenommen, wenn Sie den Lauf nicht stoppen.</translation>
    </message>
    <message>
        <source>The automatic undo was cancelled, so the change is still in place.</source>
        <translation>Die automatische Rücknahme wurde abgebrochen, die Änderung ist also noch in Kraft.</translation>
    </message>
    <message>
        <source>%1 The undo failed. %2</source>
        <translation>%1 Die Rücknahme ist fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>The changes were undone.</source>
        <translation>Die Änderungen wurden zurückgenommen.</translation>
    </message>
    <message>
        <source>Not all of the changes could be undone.</source>
        <translation>Nicht alle Änderungen ließen sich zurücknehmen.</translation>
    </message>
    <message>
        <source>The last plan was undone. Those before it are still in place.</source>
        <translation>Der letzte Plan wurde zurückgenommen. Die vorherigen sind noch in Kraft.</translation>
    </message>
    <message>
        <source>The context is read-only, so this diff was computed here. The plan can be exported.</source>
        <translation>Der Kontext ist schreibgeschützt, daher wurde dieser Diff lokal berechnet. Der Plan lässt sich exportieren.</translation>
    </message>
    <message>
        <source>You may not make this change, so its diff was computed here. The plan can be exported.</source>
        <translation>Sie dürfen diese Änderung nicht vornehmen, daher wurde der Diff lokal berechnet. Der Plan lässt sich exportieren.</translation>
    </message>
    <message>
        <source>This diff was computed here, without a dry run. Nothing is written until you approve.</source>
        <translation>Dieser Diff wurde lokal berechnet, ohne Dry Run. Vor Ihrer Freigabe wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>The server accepts every step in a dry run. Nothing is written until you approve.</source>
        <translation>Der Server akzeptiert im Dry Run jeden Schritt. Vor Ihrer Freigabe wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>The sync is not paused, as you may not change its owner.</source>
        <translation>Der Sync wird nicht pausiert, da Sie das verwaltende Objekt nicht ändern dürfen.</translation>
    </message>
    <message>
        <source>The sync is not paused. %1</source>
        <translation>Der Sync wird nicht pausiert. %1</translation>
    </message>
    <message>
        <source>The fix cannot be offered. %1 It would have been: %2</source>
        <translation>Die Korrektur kann nicht angeboten werden. %1 Vorgesehen war: %2</translation>
    </message>
    <message>
        <source>The proposal is refused. %1</source>
        <translation>Der Vorschlag wird abgewiesen. %1</translation>
    </message>
    <message>
        <source>The change was applied, and a fault still shows. Here is the next plan.</source>
        <translation>Die Änderung wurde angewendet, doch es zeigt sich noch ein Fehler. Hier ist der nächste Plan.</translation>
    </message>
    <message>
        <source>No other plan was found.</source>
        <translation>Es wurde kein anderer Plan gefunden.</translation>
    </message>
    <message>
        <source>The rules know no other plan. A model could act on your reason.</source>
        <translation>Die Regeln kennen keinen anderen Plan. Ein Modell könnte auf Ihre Begründung eingehen.</translation>
    </message>
    <message>
        <source>Nothing was written: the address of “%1” has changed from %2 to %3. Review the fresh diff.</source>
        <translation>Es wurde nichts geschrieben: Die Adresse von „%1“ hat sich von %2 in %3 geändert. Prüfen Sie den neuen Diff.</translation>
    </message>
    <message>
        <source>Nothing was written: “%1” no longer points at the cluster that this plan was made for (%2), but at another one (%3). Review the fresh diff.</source>
        <translation>Es wurde nichts geschrieben: „%1“ zeigt nicht mehr auf den Cluster, für den dieser Plan erstellt wurde (%2), sondern auf einen anderen (%3). Prüfen Sie den neuen Diff.</translation>
    </message>
    <message>
        <source>This plan is by %1, not by a rule. Read the diff with care.</source>
        <translation>Dieser Plan stammt von %1, nicht von einer Regel. Lesen Sie den Diff sorgfältig.</translation>
    </message>
    <message>
        <source>Part of this plan may be applied already. Finish it or undo it.</source>
        <translation>Ein Teil dieses Plans ist womöglich schon angewendet. Schließen Sie ihn ab oder machen Sie ihn rückgängig.</translation>
    </message>
    <message>
        <source>These stay in place, and can be undone: %1.</source>
        <translation>Diese bleiben in Kraft und lassen sich rückgängig machen: %1.</translation>
    </message>
    <message>
        <source>Nothing was written: the plan needs a value for %1.</source>
        <translation>Es wurde nichts geschrieben: Der Plan braucht einen Wert für %1.</translation>
    </message>
    <message>
        <source>Approved. Every object is still as it was shown, and every step passes its dry run.</source>
        <translation>Freigegeben. Jedes Objekt ist noch wie angezeigt, und jeder Schritt besteht seinen Dry Run.</translation>
    </message>
    <message>
        <source>Patch Supervisor</source>
        <translation>Patch-Leitung</translation>
    </message>
    <message>
        <source>The change is applied and everything is healthy, but the symptom never showed in the cluster, so Podwright cannot see whether it is gone. Check that yourself.</source>
        <translation>Die Änderung ist angewendet und alles ist in Ordnung. Das Symptom war im Cluster aber nie sichtbar, daher kann Podwright nicht erkennen, ob es behoben ist. Prüfen Sie das selbst.</translation>
    </message>
    <message>
        <source>Only what the cluster shows from now on counts.</source>
        <translation>Es zählt nur, was der Cluster ab jetzt zeigt.</translation>
    </message>
    <message>
        <source>Confirm that the symptom is gone.</source>
        <translation>Bestätigen, dass das Symptom behoben ist.</translation>
    </message>
    <message>
        <source>Patch Validator</source>
        <translation>Patch-Kontrolle</translation>
    </message>
    <message>
        <source>Podwright&apos;s own finding</source>
        <translation>Podwrights eigener Befund</translation>
    </message>
    <message>
        <source>an unnamed assistant</source>
        <translation>Assistent ohne Namen</translation>
    </message>
    <message>
        <source>%1 (MCP client)</source>
        <translation>%1 (MCP-Client)</translation>
    </message>
    <message>
        <source>Read more, and try again.</source>
        <translation>Mehr lesen und erneut versuchen.</translation>
    </message>
    <message>
        <source>The inspection ended at its cap, with more to read.</source>
        <translation>Die Untersuchung endete an ihrer Obergrenze, bevor alles gelesen war.</translation>
    </message>
    <message>
        <source>Nothing was read.</source>
        <translation>Es wurde nichts gelesen.</translation>
    </message>
    <message>
        <source>The first finding blames no object.</source>
        <translation>Der erste Befund nennt kein verantwortliches Objekt.</translation>
    </message>
    <message>
        <source>The first finding cites no evidence.</source>
        <translation>Der erste Befund nennt keine Belege.</translation>
    </message>
    <message>
        <source>The first finding has neither a remedy nor a next step.</source>
        <translation>Der erste Befund hat weder eine Abhilfe noch einen nächsten Schritt.</translation>
    </message>
    <message>
        <source>The web has nothing on the main fault.</source>
        <translation>Das Web bietet nichts zum Hauptfehler.</translation>
    </message>
    <message>
        <source>Pages on the main fault: %1.</source>
        <translation>Seiten zum Hauptfehler: %1.</translation>
    </message>
    <message>
        <source>No runbook fits the main fault.</source>
        <translation>Kein Runbook passt zum Hauptfehler.</translation>
    </message>
    <message>
        <source>The runbook “%1” fits the main fault.</source>
        <translation>Das Runbook „%1“ passt zum Hauptfehler.</translation>
    </message>
    <message>
        <source>There is no fault to look up.</source>
        <translation>Es gibt keinen Fehler zum Nachschlagen.</translation>
    </message>
    <message>
        <source>RAG Agent</source>
        <translation>RAG-Agent</translation>
    </message>
    <message>
        <source>No search service is set up.</source>
        <translation>Es ist kein Suchdienst eingerichtet.</translation>
    </message>
    <message>
        <source>Web Search Agent</source>
        <translation>Websuche-Agent</translation>
    </message>
    <message>
        <source>Find the root cause</source>
        <translation>Ursache finden</translation>
    </message>
    <message>
        <source>Plan the smallest fix</source>
        <translation>Kleinste Korrektur planen</translation>
    </message>
    <message>
        <source>Get approval</source>
        <translation>Freigabe einholen</translation>
    </message>
    <message>
        <source>Apply it</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Confirm that it worked</source>
        <translation>Erfolg bestätigen</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>“%1” is not a field path: see character %2.</source>
        <translation>„%1“ ist kein Feldpfad: siehe Zeichen %2.</translation>
    </message>
    <message>
        <source>The object has no place for the field %1.</source>
        <translation>Das Objekt hat keinen Platz für das Feld %1.</translation>
    </message>
    <message>
        <source>The reply is larger than %1.</source>
        <translation>Die Antwort ist größer als %1.</translation>
    </message>
    <message>
        <source>The reply&apos;s headers are larger than %1.</source>
        <translation>Die Header der Antwort sind größer als %1.</translation>
    </message>
    <message>
        <source>The JSON nests more than %1 levels deep.</source>
        <translation>Das JSON ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The text is not valid JSON.</source>
        <translation>Der Text ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>The patch does not fit the object.</source>
        <translation>Der Patch passt nicht zum Objekt.</translation>
    </message>
    <message>
        <source>The YAML is larger than %1.</source>
        <translation>Das YAML ist größer als %1.</translation>
    </message>
    <message>
        <source>Line %1 is not valid YAML: %2.</source>
        <translation>Zeile %1 ist kein gültiges YAML: %2.</translation>
    </message>
    <message>
        <source>The cluster refused: %1</source>
        <translation>Der Cluster hat abgelehnt: %1</translation>
    </message>
    <message>
        <source>There is no demo scenario “%1”. Choose one of: %2.</source>
        <translation>Es gibt kein Demo-Szenario „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>The pod reads its settings only when it starts.</source>
        <translation>Der Pod liest seine Einstellungen nur beim Start.</translation>
    </message>
    <message>
        <source>It would otherwise wait out its back-off.</source>
        <translation>Er würde sonst sein Back-off abwarten.</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>Nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>The fix involves a credential, which Podwright does not store. Correct the field by hand.</source>
        <translation>Die Korrektur betrifft Zugangsdaten, und die speichert Podwright nicht. Korrigieren Sie das Feld von Hand.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>It is not serving now.</source>
        <translation>Er bedient derzeit keine Anfragen.</translation>
    </message>
    <message>
        <source>It is serving now.</source>
        <translation>Er bedient derzeit Anfragen.</translation>
    </message>
    <message>
        <source>None of them is serving now.</source>
        <translation>Keiner davon bedient derzeit Anfragen.</translation>
    </message>
    <message>
        <source>All of them are serving now.</source>
        <translation>Alle bedienen derzeit Anfragen.</translation>
    </message>
    <message>
        <source>Serving now: %1.</source>
        <translation>Derzeit im Einsatz: %1.</translation>
    </message>
    <message>
        <source>This can stop pods. Those of %1 could not be read, so some may be serving now.</source>
        <translation>Das kann Pods stoppen. Die von %1 waren nicht lesbar; einige bedienen also womöglich gerade Anfragen.</translation>
    </message>
    <message>
        <source>The pod %1 stops.</source>
        <translation>Der Pod %1 wird gestoppt.</translation>
    </message>
    <message>
        <source>The pod %1 restarts.</source>
        <translation>Der Pod %1 startet neu.</translation>
    </message>
    <message>
        <source>%1 pods stop: %2.</source>
        <translation>%1 Pods werden gestoppt: %2.</translation>
    </message>
    <message>
        <source>%1 pods restart: %2.</source>
        <translation>%1 Pods starten neu: %2.</translation>
    </message>
    <message>
        <source>%1 is down until a new pod is ready, as all its serving pods stop first.</source>
        <translation>%1 fällt aus, bis ein neuer Pod bereit ist, da alle aktiven Pods vorher gestoppt werden.</translation>
    </message>
    <message>
        <source>%1 goes down: no pod of it is left to serve.</source>
        <translation>%1 fällt aus: Es bleibt kein Pod, der Anfragen bedient.</translation>
    </message>
    <message>
        <source>%1 is down until a new pod is ready, as its only serving pod stops first.</source>
        <translation>%1 fällt aus, bis ein neuer Pod bereit ist, da der einzige aktive Pod vorher gestoppt wird.</translation>
    </message>
    <message>
        <source>Disruption budgets could not be read, so one may limit how many of these pods can be down.</source>
        <translation>PodDisruptionBudgets waren nicht lesbar; womöglich begrenzt eines, wie viele dieser Pods ausfallen dürfen.</translation>
    </message>
    <message>
        <source>The disruption budget %1 limits how many of these pods may be down, but it does not hold back this change.</source>
        <translation>Das PodDisruptionBudget %1 begrenzt, wie viele dieser Pods ausfallen dürfen, hält diese Änderung aber nicht auf.</translation>
    </message>
    <message>
        <source>The files in %1 are lost, as that storage lasts only as long as its pod.</source>
        <translation>Die Dateien in %1 gehen verloren, da dieser Speicher nur so lange besteht wie sein Pod.</translation>
    </message>
    <message>
        <source>%1 is also used by %2, where the change takes effect by the next restart.</source>
        <translation>%1 wird auch von %2 verwendet; dort wirkt die Änderung spätestens beim nächsten Neustart.</translation>
    </message>
    <message>
        <source>%1 is still used by %2, where new pods may not start without it.</source>
        <translation>%1 wird noch von %2 verwendet; dort starten neue Pods dann womöglich nicht.</translation>
    </message>
    <message>
        <source>Not all workloads could be read, so others may use %1 too.</source>
        <translation>Nicht alle Workloads waren lesbar; womöglich verwenden auch andere %1.</translation>
    </message>
    <message>
        <source>Container %1 goes back from %2 to %3. What the newer version has done to your data, such as a database migration, does not go back.</source>
        <translation>Container %1 geht von %2 auf %3 zurück. Was die neuere Version mit Ihren Daten gemacht hat, etwa eine Datenbankmigration, bleibt bestehen.</translation>
    </message>
    <message>
        <source>The work of %1 starts over, and repeats whatever it has already done.</source>
        <translation>Die Arbeit von %1 beginnt von vorn und wiederholt alles bereits Erledigte.</translation>
    </message>
    <message>
        <source>%1 runs again from the start, and repeats whatever it has already done.</source>
        <translation>%1 läuft noch einmal von vorn und wiederholt alles bereits Erledigte.</translation>
    </message>
    <message>
        <source>%1 runs at once. What it does cannot be taken back.</source>
        <translation>%1 läuft sofort. Was dabei geschieht, lässt sich nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>%1 runs on its schedule again, and may make up for a missed run at once.</source>
        <translation>%1 läuft wieder nach Zeitplan und holt einen verpassten Lauf womöglich sofort nach.</translation>
    </message>
    <message>
        <source>%1 belongs to the whole cluster, so this can affect every namespace.</source>
        <translation>%1 gehört zum ganzen Cluster; das kann also jeden Namespace betreffen.</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>event %1 of %2/%3</source>
        <translation>Event %1 von %2/%3</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>log of %1, container %2</source>
        <translation>Log von %1, Container %2</translation>
    </message>
    <message>
        <source>last exit %1 (%2)</source>
        <translation>letzter Exit-Code %1 (%2)</translation>
    </message>
    <message>
        <source>restarts: %1</source>
        <translation>Neustarts: %1</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>running, not ready</source>
        <translation>läuft, nicht bereit</translation>
    </message>
    <message>
        <source>%1 of %2 pods ready</source>
        <translation>%1 von %2 Pods bereit</translation>
    </message>
    <message>
        <source>status of %1</source>
        <translation>Status von %1</translation>
    </message>
    <message>
        <source>It has given up or sits in back-off, and would not try again soon.</source>
        <translation>Er hat aufgegeben oder steckt im Back-off und würde es so bald nicht wieder versuchen.</translation>
    </message>
    <message>
        <source>Set %1 to the value that you give.</source>
        <translation>%1 auf den von Ihnen angegebenen Wert setzen.</translation>
    </message>
    <message>
        <source>This run has the old settings and would never finish.</source>
        <translation>Dieser Lauf hat die alten Einstellungen und würde nie fertig.</translation>
    </message>
    <message>
        <source>Run it once now, as the schedule is too slow to prove the repair.</source>
        <translation>Jetzt einmal ausführen, da der Zeitplan zu langsam ist, um die Reparatur zu bestätigen.</translation>
    </message>
    <message>
        <source>the command of %1</source>
        <translation>command von %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>created</source>
        <translation>erstellt</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>bearbeitet</translation>
    </message>
    <message>
        <source>became ready</source>
        <translation>bereit geworden</translation>
    </message>
    <message>
        <source>stopped being ready</source>
        <translation>nicht mehr bereit</translation>
    </message>
    <message>
        <source>tainted with %1</source>
        <translation>Taint %1 gesetzt</translation>
    </message>
    <message>
        <source>a run of %1 to complete</source>
        <translation>Abschluss eines Laufs von %1</translation>
    </message>
    <message>
        <source>%1 to roll out (%2 of %3 new pods ready)</source>
        <translation>Rollout von %1 (%2 von %3 neuen Pods bereit)</translation>
    </message>
    <message>
        <source>the old pods of %1 to stop</source>
        <translation>Stopp der alten Pods von %1</translation>
    </message>
    <message>
        <source>%1 to stop logging “%2”</source>
        <translation>Ende der Meldung „%2“ im Log von %1</translation>
    </message>
    <message>
        <source>%1 to be readable</source>
        <translation>Lesezugriff auf %1</translation>
    </message>
    <message>
        <source>%1 to be able to scale</source>
        <translation>Skalierbarkeit von %1</translation>
    </message>
    <message>
        <source>%1 to be bound</source>
        <translation>Bindung von %1</translation>
    </message>
    <message>
        <source>the pods of %1 to be readable</source>
        <translation>Lesezugriff auf die Pods von %1</translation>
    </message>
    <message>
        <source>the logs of %1 to be readable</source>
        <translation>Lesezugriff auf die Logs von %1</translation>
    </message>
    <message>
        <source>%1 of container %2</source>
        <translation>%1 von Container %2</translation>
    </message>
    <message>
        <source>the claim of volume %1</source>
        <translation>den Claim von Volume %1</translation>
    </message>
    <message>
        <source>the data under %1</source>
        <translation>die Daten unter %1</translation>
    </message>
    <message>
        <source>all replicas</source>
        <translation>alle Replicas</translation>
    </message>
    <message>
        <source>the image %1</source>
        <translation>das Image %1</translation>
    </message>
    <message>
        <source>a command in place of its %1</source>
        <translation>ein Befehl anstelle von %1</translation>
    </message>
    <message>
        <source>A model&apos;s plan may not change %1.</source>
        <translation>Der Plan eines Modells darf %1 nicht ändern.</translation>
    </message>
    <message>
        <source>A remedy may not take away %1 in %2.</source>
        <translation>Eine Abhilfe darf %1 in %2 nicht entfernen.</translation>
    </message>
    <message>
        <source>A model&apos;s plan may not give %1 something new to reach or run: %2.</source>
        <translation>Der Plan eines Modells darf %1 nichts Neues erreichen oder ausführen lassen: %2.</translation>
    </message>
    <message>
        <source>Pod Security admission refuses the pods of %1 at the level %2: %3</source>
        <translation>Pod Security Admission weist die Pods von %1 auf der Stufe %2 ab: %3</translation>
    </message>
    <message>
        <source>The workload asks for access to the node that this namespace forbids. Remove that from its design, or run it in a namespace meant for it.</source>
        <translation>Der Workload verlangt einen Zugriff auf den Node, den dieser Namespace verbietet. Verzichten Sie darauf oder betreiben Sie ihn in einem dafür vorgesehenen Namespace.</translation>
    </message>
    <message>
        <source>Add the settings that the level requires.</source>
        <translation>Die Einstellungen ergänzen, die diese Stufe verlangt.</translation>
    </message>
    <message>
        <source>The admission webhook %1 cannot be called, so no pod of %2 can be created.</source>
        <translation>Der Admission-Webhook %1 ist nicht aufrufbar, daher kann kein Pod von %2 erstellt werden.</translation>
    </message>
    <message>
        <source>Call the Service that exists.</source>
        <translation>Den vorhandenen Service aufrufen.</translation>
    </message>
    <message>
        <source>Restore the webhook&apos;s backend or its caBundle. If its product was removed, have the administrator remove the webhook too.</source>
        <translation>Stellen Sie das Backend des Webhooks oder sein caBundle wieder her. Wurde das zugehörige Produkt entfernt, lassen Sie auch den Webhook vom Administrator entfernen.</translation>
    </message>
    <message>
        <source>%1 was stopped by its activeDeadlineSeconds before it finished.</source>
        <translation>%1 wurde durch activeDeadlineSeconds vor dem Abschluss gestoppt.</translation>
    </message>
    <message>
        <source>An admission policy refuses the pods of %1: %2</source>
        <translation>Eine Admission-Richtlinie weist die Pods von %1 ab: %2</translation>
    </message>
    <message>
        <source>Change the pod template to meet the policy.</source>
        <translation>Passen Sie das Pod-Template an die Richtlinie an.</translation>
    </message>
    <message>
        <source>%1 demands runAsNonRoot, but container %2 would run as root, or as a user that has no number.</source>
        <translation>%1 verlangt runAsNonRoot, aber Container %2 würde als root oder als Benutzer ohne numerische ID laufen.</translation>
    </message>
    <message>
        <source>Which runAsUser (a user id other than 0) should it have?</source>
        <translation>Welchen runAsUser (eine Benutzer-ID außer 0) soll er haben?</translation>
    </message>
    <message>
        <source>The scaleTargetRef of %1 names %2 (%3), which is not found, so nothing is scaled.</source>
        <translation>Die scaleTargetRef von %1 nennt %2 (%3). Dieses Ziel wird nicht gefunden, daher wird nichts skaliert.</translation>
    </message>
    <message>
        <source>Point it at the workload that it is for, or delete it.</source>
        <translation>Richten Sie den Autoscaler auf den gemeinten Workload oder löschen Sie ihn.</translation>
    </message>
    <message>
        <source>Scale %1.</source>
        <translation>%1 skalieren.</translation>
    </message>
    <message>
        <source>%1 cannot compute a utilisation, as container %2 of %3 has no %4 request.</source>
        <translation>%1 kann keine Auslastung berechnen, da Container %2 von %3 keinen Request für %4 hat.</translation>
    </message>
    <message>
        <source>Add the request.</source>
        <translation>Den Request ergänzen.</translation>
    </message>
    <message>
        <source>How much %1 should container %2 request?</source>
        <translation>Wie viel %1 soll Container %2 anfordern?</translation>
    </message>
    <message>
        <source>It is set by %1.</source>
        <translation>Die Einstellung stammt aus %1.</translation>
    </message>
    <message>
        <source>The name is not in its settings, so it is built into the image. Change it there to %1.</source>
        <translation>Der Name steht nicht in den Einstellungen, ist also ins Image eingebaut. Ändern Sie ihn dort in %1.</translation>
    </message>
    <message>
        <source>Call %1 instead.</source>
        <translation>Stattdessen %1 aufrufen.</translation>
    </message>
    <message>
        <source>Put back the address that the revision before had.</source>
        <translation>Die Adresse der vorherigen Revision wiederherstellen.</translation>
    </message>
    <message>
        <source>A Service of that name is in the namespace %1.</source>
        <translation>Einen Service dieses Namens gibt es im Namespace %1.</translation>
    </message>
    <message>
        <source>%1 calls the host %2, which does not resolve: there is no such Service.</source>
        <translation>%1 ruft den Host %2 auf, der sich nicht auflösen lässt: Einen solchen Service gibt es nicht.</translation>
    </message>
    <message>
        <source>There is Service/%1.</source>
        <translation>Es gibt Service/%1.</translation>
    </message>
    <message>
        <source>Deploy %1, or set the address of the service that replaced it.</source>
        <translation>Stellen Sie %1 bereit oder tragen Sie die Adresse des Nachfolgedienstes ein.</translation>
    </message>
    <message>
        <source>%1 calls %2 on port %3, but that Service offers port %4.</source>
        <translation>%1 ruft %2 auf Port %3 auf, aber dieser Service bietet Port %4 an.</translation>
    </message>
    <message>
        <source>The port is not in its settings, so it is built into the image. Change it there.</source>
        <translation>Der Port steht nicht in den Einstellungen, ist also ins Image eingebaut. Ändern Sie ihn dort.</translation>
    </message>
    <message>
        <source>Call port %1.</source>
        <translation>Port %1 aufrufen.</translation>
    </message>
    <message>
        <source>%1 cannot resolve the host %2.</source>
        <translation>%1 kann den Host %2 nicht auflösen.</translation>
    </message>
    <message>
        <source>%1 cannot reach %2.</source>
        <translation>%1 kann %2 nicht erreichen.</translation>
    </message>
    <message>
        <source>It lies outside the cluster. The log says: %1</source>
        <translation>Das Ziel liegt außerhalb des Clusters. Im Log steht: %1</translation>
    </message>
    <message>
        <source>Check the name with whoever runs %1, and whether it is up and allows this cluster in.</source>
        <translation>Klären Sie mit dem Betreiber von %1, ob der Name stimmt, der Dienst läuft und dieser Cluster zugelassen ist.</translation>
    </message>
    <message>
        <source>Try again now.</source>
        <translation>Jetzt erneut versuchen.</translation>
    </message>
    <message>
        <source>Wait for its next attempt.</source>
        <translation>Warten Sie den nächsten Versuch ab.</translation>
    </message>
    <message>
        <source>%1 sets the variable %2 twice. The later, duplicate entry wins over the first.</source>
        <translation>%1 setzt die Variable %2 zweimal. Der spätere, doppelte Eintrag überschreibt den ersten.</translation>
    </message>
    <message>
        <source>Remove the later entry.</source>
        <translation>Den späteren Eintrag entfernen.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 auf %3</translation>
    </message>
    <message>
        <source>%1 fails since its latest revision changed %2. %3</source>
        <translation>%1 schlägt fehl, seit die letzte Revision %2 geändert hat. %3</translation>
    </message>
    <message>
        <source>the revision before, still ready</source>
        <translation>vorherige Revision, noch bereit</translation>
    </message>
    <message>
        <source>the revision before</source>
        <translation>vorherige Revision</translation>
    </message>
    <message>
        <source>A new pod reads the settings as they are now.</source>
        <translation>Ein neuer Pod liest die aktuellen Einstellungen.</translation>
    </message>
    <message>
        <source>The pods of %1 hold stale settings: they started before %2 was changed, and need a restart.</source>
        <translation>Die Pods von %1 haben veraltete Einstellungen: Sie starteten vor der Änderung von %2 und brauchen einen Neustart.</translation>
    </message>
    <message>
        <source>changed at %1; the container started at %2</source>
        <translation>geändert: %1; Container gestartet: %2</translation>
    </message>
    <message>
        <source>It comes from the volumeClaimTemplates of %1.</source>
        <translation>Der Claim stammt aus den volumeClaimTemplates von %1.</translation>
    </message>
    <message>
        <source>The template cannot be edited. Delete the StatefulSet with --cascade=orphan, create it again corrected, and delete the unbound claims.</source>
        <translation>Das Template lässt sich nicht bearbeiten. Löschen Sie das StatefulSet mit --cascade=orphan, erstellen Sie es korrigiert neu und löschen Sie die ungebundenen Claims.</translation>
    </message>
    <message>
        <source>It was never bound, so it holds no data. The StatefulSet makes it again.</source>
        <translation>Der Claim war nie gebunden und enthält daher keine Daten. Das StatefulSet erstellt ihn neu.</translation>
    </message>
    <message>
        <source>The claim was never bound, so it holds no data.</source>
        <translation>Der Claim war nie gebunden und enthält daher keine Daten.</translation>
    </message>
    <message>
        <source>%1 is %2 where the volume has %3</source>
        <translation>%1 ist %2, beim Volume dagegen %3</translation>
    </message>
    <message>
        <source>%1 asks for the StorageClass “%2”, which does not exist.</source>
        <translation>%1 verlangt die StorageClass „%2“, die nicht existiert.</translation>
    </message>
    <message>
        <source>Create the claim again on the class %1.</source>
        <translation>Den Claim mit der Klasse %1 neu erstellen.</translation>
    </message>
    <message>
        <source>The cluster has no StorageClass. Have its administrator add one.</source>
        <translation>Der Cluster hat keine StorageClass. Lassen Sie den Administrator eine anlegen.</translation>
    </message>
    <message>
        <source>Create the claim again on the class that you choose.</source>
        <translation>Den Claim mit der von Ihnen gewählten Klasse neu erstellen.</translation>
    </message>
    <message>
        <source>Which storageClassName should it have? There are: %1.</source>
        <translation>Welchen storageClassName soll er haben? Es gibt: %1.</translation>
    </message>
    <message>
        <source>No volume is provisioned for %1: %2</source>
        <translation>Für %1 wird kein Volume bereitgestellt: %2</translation>
    </message>
    <message>
        <source>Have the cluster&apos;s administrator check the provisioner %1.</source>
        <translation>Lassen Sie den Cluster-Administrator den Provisioner %1 prüfen.</translation>
    </message>
    <message>
        <source>No PersistentVolume fits %1.</source>
        <translation>Kein PersistentVolume passt zu %1.</translation>
    </message>
    <message>
        <source>Create a volume that fits the claim.</source>
        <translation>Erstellen Sie ein Volume, das zum Claim passt.</translation>
    </message>
    <message>
        <source>%1 is Released: its claimRef still names a deleted claim, so %2 cannot bind to it.</source>
        <translation>%1 ist Released: Die claimRef nennt noch einen gelöschten Claim, daher kann %2 nicht daran gebunden werden.</translation>
    </message>
    <message>
        <source>Reserve the volume, with its data, for the new claim.</source>
        <translation>Das Volume samt Daten für den neuen Claim reservieren.</translation>
    </message>
    <message>
        <source>No PersistentVolume fits %1. The nearest is %2, but %3.</source>
        <translation>Kein PersistentVolume passt zu %1. Am nächsten kommt %2, aber %3.</translation>
    </message>
    <message>
        <source>Create the claim again so that it fits.</source>
        <translation>Den Claim passend neu erstellen.</translation>
    </message>
    <message>
        <source>%1 cannot run %2: permission denied, as the file is mounted with a mode that is not executable.</source>
        <translation>%1 kann %2 nicht ausführen: Zugriff verweigert, da die Datei mit einem nicht ausführbaren Modus eingehängt ist.</translation>
    </message>
    <message>
        <source>Mount it with the mode 0555.</source>
        <translation>Mit dem Modus 0555 einhängen.</translation>
    </message>
    <message>
        <source>The %1 of %2 begins with the flag %3, so the flag is run as the program.</source>
        <translation>Das Feld %1 von %2 beginnt mit der Option %3, daher wird die Option als Programm ausgeführt.</translation>
    </message>
    <message>
        <source>Run %1, with the flags as its arguments.</source>
        <translation>%1 mit den Optionen als Argumenten ausführen.</translation>
    </message>
    <message>
        <source>The image has no entrypoint. Name the program in command.</source>
        <translation>Das Image hat keinen Entrypoint. Nennen Sie das Programm in command.</translation>
    </message>
    <message>
        <source>Pass the flags as args to the image&apos;s own entrypoint.</source>
        <translation>Die Optionen als args an den Entrypoint des Images übergeben.</translation>
    </message>
    <message>
        <source>Container %1 of %2 cannot start its command: the executable “%3” is not found.</source>
        <translation>Container %1 von %2 kann seinen Befehl nicht starten: Das Programm „%3“ wird nicht gefunden.</translation>
    </message>
    <message>
        <source>Name a program that the image holds, or use an image that holds this one.</source>
        <translation>Nennen Sie ein Programm, das im Image enthalten ist, oder verwenden Sie ein Image, das dieses enthält.</translation>
    </message>
    <message>
        <source>Go back to the command that worked.</source>
        <translation>Zum Befehl zurückkehren, der funktioniert hat.</translation>
    </message>
    <message>
        <source>Go back to the image that holds it.</source>
        <translation>Zum Image zurückkehren, das es enthält.</translation>
    </message>
    <message>
        <source>Let a shell split the line into a program and its arguments.</source>
        <translation>Die Zeile von einer Shell in Programm und Argumente zerlegen lassen.</translation>
    </message>
    <message>
        <source>Use the shell that the image has.</source>
        <translation>Die Shell verwenden, die das Image hat.</translation>
    </message>
    <message>
        <source>Run the script where it is mounted.</source>
        <translation>Das Skript dort ausführen, wo es eingehängt ist.</translation>
    </message>
    <message>
        <source>Run the script that is mounted.</source>
        <translation>Das eingehängte Skript ausführen.</translation>
    </message>
    <message>
        <source>Let the image&apos;s PATH find the program.</source>
        <translation>Das Programm über den PATH des Images finden lassen.</translation>
    </message>
    <message>
        <source>Correct the program&apos;s name.</source>
        <translation>Den Programmnamen korrigieren.</translation>
    </message>
    <message>
        <source>The script %1 of %2 asks for bash, which is not found in the image.</source>
        <translation>Das Skript %1 von %2 verlangt bash, die im Image nicht gefunden wird.</translation>
    </message>
    <message>
        <source>The postStart hook of container %1 in %2 fails, so the container is killed.</source>
        <translation>Der postStart-Hook von Container %1 in %2 schlägt fehl, daher wird der Container beendet.</translation>
    </message>
    <message>
        <source>Go back to the hook that worked.</source>
        <translation>Zum Hook zurückkehren, der funktioniert hat.</translation>
    </message>
    <message>
        <source>Use %1, which is mounted.</source>
        <translation>Die eingehängte Datei %1 verwenden.</translation>
    </message>
    <message>
        <source>Take out the hook, which the last good revision did not have.</source>
        <translation>Den Hook entfernen, den die letzte funktionierende Revision nicht hatte.</translation>
    </message>
    <message>
        <source>Run the hook&apos;s command by hand in that image to see why it fails.</source>
        <translation>Führen Sie den Befehl des Hooks von Hand in diesem Image aus, um zu sehen, warum er fehlschlägt.</translation>
    </message>
    <message>
        <source>Container %1 of %2 exits with code 0 as soon as it has started, and is restarted for ever.</source>
        <translation>Container %1 von %2 endet gleich nach dem Start mit Code 0 und wird endlos neu gestartet.</translation>
    </message>
    <message>
        <source>Its server goes into the background as a daemon, where it has to stay in the foreground.</source>
        <translation>Sein Server geht als Daemon in den Hintergrund, muss aber im Vordergrund bleiben.</translation>
    </message>
    <message>
        <source>Keep the server in the foreground.</source>
        <translation>Den Server im Vordergrund halten.</translation>
    </message>
    <message>
        <source>If it is a one-off task, run it as a Job or an init container. If it is a server, give it a command that stays in the foreground.</source>
        <translation>Eine einmalige Aufgabe führen Sie besser als Job oder Init-Container aus. Einem Server geben Sie einen Befehl, der im Vordergrund bleibt.</translation>
    </message>
    <message>
        <source>The configuration file %1 is invalid%2, so %3 cannot start: %4</source>
        <translation>Die Konfigurationsdatei %1 ist%2 ungültig, daher kann %3 nicht starten: %4</translation>
    </message>
    <message>
        <source> at line %1</source>
        <translation> in Zeile %1</translation>
    </message>
    <message>
        <source>Correct that line.</source>
        <translation>Diese Zeile korrigieren.</translation>
    </message>
    <message>
        <source>Replace the file with your corrected one.</source>
        <translation>Die Datei durch Ihre korrigierte Fassung ersetzen.</translation>
    </message>
    <message>
        <source>What is the corrected content of %1?</source>
        <translation>Wie lautet der korrigierte Inhalt von %1?</translation>
    </message>
    <message>
        <source>%1 is suspended, so it does not run.</source>
        <translation>%1 ist ausgesetzt und läuft daher nicht.</translation>
    </message>
    <message>
        <source>Resume it. Check that nobody suspended it on purpose.</source>
        <translation>Fortsetzen. Prüfen Sie, ob das Aussetzen nicht Absicht war.</translation>
    </message>
    <message>
        <source>The rollout of %1 is paused, so its new template has not reached any pod.</source>
        <translation>Der Rollout von %1 ist pausiert, daher hat das neue Template keinen Pod erreicht.</translation>
    </message>
    <message>
        <source>Resume the rollout.</source>
        <translation>Den Rollout fortsetzen.</translation>
    </message>
    <message>
        <source>%1 still runs an old revision of %2. The template has changed since, but the controller has not replaced the pod.</source>
        <translation>%1 läuft noch mit einer alten Revision von %2. Das Template hat sich seitdem geändert, aber der Controller hat den Pod nicht ersetzt.</translation>
    </message>
    <message>
        <source>It comes back from the current template, with its volumes.</source>
        <translation>Er entsteht aus dem aktuellen Template neu, mit seinen Volumes.</translation>
    </message>
    <message>
        <source>The partition of %1 holds pods on the old revision.</source>
        <translation>Die partition von %1 hält Pods auf der alten Revision.</translation>
    </message>
    <message>
        <source>Let the update reach every pod.</source>
        <translation>Das Update jeden Pod erreichen lassen.</translation>
    </message>
    <message>
        <source>%1 never finishes: container %2 is done, but the sidecar %3 keeps running.</source>
        <translation>%1 wird nie fertig: Container %2 ist beendet, aber der Sidecar %3 läuft weiter.</translation>
    </message>
    <message>
        <source>Make it a native sidecar, which is stopped when the work is done. The work runs once more.</source>
        <translation>In einen nativen Sidecar umwandeln, der nach getaner Arbeit gestoppt wird. Die Arbeit läuft noch einmal.</translation>
    </message>
    <message>
        <source>Have its injector add it as a native sidecar, or not at all.</source>
        <translation>Lassen Sie den Injector ihn als nativen Sidecar oder gar nicht einfügen.</translation>
    </message>
    <message>
        <source>%1 is scaled to zero replicas, so nothing answers its callers.</source>
        <translation>%1 ist auf null Replicas skaliert, daher erhalten Aufrufer keine Antwort.</translation>
    </message>
    <message>
        <source>Scale it back up.</source>
        <translation>Wieder hochskalieren.</translation>
    </message>
    <message>
        <source>How many replicas should %1 have?</source>
        <translation>Wie viele Replicas soll %1 haben?</translation>
    </message>
    <message>
        <source>The value of the key %1 in %2 has a trailing newline or space, which becomes part of the credential.</source>
        <translation>Der Wert des Schlüssels %1 in %2 endet mit einem Zeilenumbruch oder Leerzeichen, das Teil der Zugangsdaten wird.</translation>
    </message>
    <message>
        <source>Strip it. The credential itself stays the same.</source>
        <translation>Das Zeichen entfernen. Die Zugangsdaten selbst bleiben gleich.</translation>
    </message>
    <message>
        <source>%1 fails to authenticate to %2: its password differs from the server&apos;s, which is in %3.</source>
        <translation>%1 kann sich nicht bei %2 anmelden: Das Passwort weicht von dem des Servers ab, das in %3 steht.</translation>
    </message>
    <message>
        <source>Put the server&apos;s password in a Secret of this namespace, and have both take it from there.</source>
        <translation>Legen Sie das Passwort des Servers in ein Secret dieses Namespaces und lassen Sie beide es von dort beziehen.</translation>
    </message>
    <message>
        <source>Take the password from the same Secret as the server.</source>
        <translation>Das Passwort aus demselben Secret beziehen wie der Server.</translation>
    </message>
    <message>
        <source>The credential that %1 takes from %2 is rejected: %3</source>
        <translation>Die Zugangsdaten, die %1 aus %2 bezieht, werden abgewiesen: %3</translation>
    </message>
    <message>
        <source>Store the credential that you give.</source>
        <translation>Die von Ihnen angegebenen Zugangsdaten speichern.</translation>
    </message>
    <message>
        <source>What is the right value of %1 in %2?</source>
        <translation>Wie lautet der richtige Wert von %1 in %2?</translation>
    </message>
    <message>
        <source>The TLS certificate %1 in %2 expired on %3.</source>
        <translation>Das TLS-Zertifikat %1 in %2 ist am %3 abgelaufen.</translation>
    </message>
    <message>
        <source>Have it issued again, put it in the Secret, and restart what serves it.</source>
        <translation>Lassen Sie es neu ausstellen, legen Sie es ins Secret und starten Sie neu, was es ausliefert.</translation>
    </message>
    <message>
        <source>Give it empty, writable volumes at %1. Its security settings stay as they are.</source>
        <translation>Leere, beschreibbare Volumes unter %1 einhängen. Die Sicherheitseinstellungen bleiben unverändert.</translation>
    </message>
    <message>
        <source>%1 runs as user %2 and gets permission denied on %3, in a volume that another user owns.</source>
        <translation>%1 läuft als Benutzer %2 und hat keinen Zugriff auf %3, in einem Volume, das einem anderen Benutzer gehört.</translation>
    </message>
    <message>
        <source>Let the kubelet give the volume to group %1.</source>
        <translation>Das Volume vom kubelet der Gruppe %1 übertragen lassen.</translation>
    </message>
    <message>
        <source>Give the folder on the node to user %1.</source>
        <translation>Übertragen Sie den Ordner auf dem Node dem Benutzer %1.</translation>
    </message>
    <message>
        <source>%1 runs as the non-root user %2 and gets permission denied when it binds port %3.</source>
        <translation>%1 läuft als Benutzer %2 ohne root-Rechte und darf Port %3 nicht binden.</translation>
    </message>
    <message>
        <source>Let any user bind that port within this pod.</source>
        <translation>Innerhalb dieses Pods jedem Benutzer erlauben, diesen Port zu binden.</translation>
    </message>
    <message>
        <source>%1 writes to %2, but that volume is mounted read-only.</source>
        <translation>%1 schreibt nach %2, aber dieses Volume ist schreibgeschützt eingehängt.</translation>
    </message>
    <message>
        <source>Mount it writable.</source>
        <translation>Beschreibbar einhängen.</translation>
    </message>
    <message>
        <source>Have it write somewhere else.</source>
        <translation>Lassen Sie die Anwendung an einen anderen Ort schreiben.</translation>
    </message>
    <message>
        <source>%1 cannot write its working files: %2</source>
        <translation>%1 kann keine Arbeitsdateien schreiben: %2</translation>
    </message>
    <message>
        <source>%1 has a read-only root file system and no writable volume for %2.</source>
        <translation>%1 hat ein schreibgeschütztes Root-Dateisystem und kein beschreibbares Volume für %2.</translation>
    </message>
    <message>
        <source>%1 runs as a non-root user on an image built for root, and gets permission denied on %2.</source>
        <translation>%1 läuft ohne root-Rechte mit einem für root gebauten Image und hat keinen Zugriff auf %2.</translation>
    </message>
    <message>
        <source>Have it write to a folder that can be a volume.</source>
        <translation>Lassen Sie die Anwendung in einen Ordner schreiben, der ein Volume sein kann.</translation>
    </message>
    <message>
        <source>%1 drops capabilities that it needs (%2), so an operation is not permitted.</source>
        <translation>%1 gibt benötigte Capabilities ab (%2), daher ist eine Operation nicht erlaubt.</translation>
    </message>
    <message>
        <source>Add back just these. The rest stay dropped.</source>
        <translation>Nur diese wieder hinzufügen. Die übrigen bleiben entzogen.</translation>
    </message>
    <message>
        <source>%1 reports %2=%3 (%4): %5</source>
        <translation>%1 meldet %2=%3 (%4): %5</translation>
    </message>
    <message>
        <source>Correct what the message names in this object, or see its controller&apos;s log.</source>
        <translation>Korrigieren Sie in diesem Objekt, was die Meldung nennt, oder sehen Sie ins Log seines Controllers.</translation>
    </message>
    <message>
        <source>A pod still uses the claim. It goes once that pod does.</source>
        <translation>Ein Pod verwendet den Claim noch. Er verschwindet, sobald dieser Pod weg ist.</translation>
    </message>
    <message>
        <source>Repair the controller that owns the finalizer. Stripping it would skip that controller&apos;s clean-up.</source>
        <translation>Reparieren Sie den Controller, dem der Finalizer gehört. Ihn zu entfernen, würde dessen Aufräumarbeiten überspringen.</translation>
    </message>
    <message>
        <source>%1 stays Terminating, because its finalizer %2 is never cleared.</source>
        <translation>%1 bleibt auf Terminating, weil der Finalizer %2 nie entfernt wird.</translation>
    </message>
    <message>
        <source>An earlier revision had %1.</source>
        <translation>Eine frühere Revision hatte %1.</translation>
    </message>
    <message>
        <source>Go back to that image, and keep the release&apos;s other changes.</source>
        <translation>Zu diesem Image zurückkehren und die übrigen Änderungen des Releases behalten.</translation>
    </message>
    <message>
        <source>Which image should container %1 run?</source>
        <translation>Welches Image soll Container %1 ausführen?</translation>
    </message>
    <message>
        <source>%1 refuses to serve %2 to %3 without valid credentials.</source>
        <translation>%1 liefert %2 ohne gültige Zugangsdaten nicht an %3 aus.</translation>
    </message>
    <message>
        <source>Its pull secret %1 does not exist.</source>
        <translation>Das Pull-Secret %1 existiert nicht.</translation>
    </message>
    <message>
        <source>Pull with Secret/%1.</source>
        <translation>Mit Secret/%1 pullen.</translation>
    </message>
    <message>
        <source>The pull secret %1 has them, but the pod does not refer to it.</source>
        <translation>Das Pull-Secret %1 enthält sie, aber der Pod verweist nicht darauf.</translation>
    </message>
    <message>
        <source>The image %1 of %2 does not exist, or is private.</source>
        <translation>Das Image %1 von %2 existiert nicht oder ist privat.</translation>
    </message>
    <message>
        <source>Secrets could not be read. Check that the pod refers to a pull secret with a valid login for %1.</source>
        <translation>Secrets waren nicht lesbar. Prüfen Sie, ob der Pod auf ein Pull-Secret mit gültiger Anmeldung für %1 verweist.</translation>
    </message>
    <message>
        <source>Store the registry login that you give.</source>
        <translation>Die von Ihnen angegebene Registry-Anmeldung speichern.</translation>
    </message>
    <message>
        <source>Pull again without waiting for the back-off.</source>
        <translation>Erneut pullen, ohne das Back-off abzuwarten.</translation>
    </message>
    <message>
        <source>What is the .dockerconfigjson (a Docker config.json) for %1?</source>
        <translation>Wie lautet die .dockerconfigjson (eine Docker-config.json) für %1?</translation>
    </message>
    <message>
        <source>%1 has imagePullPolicy Never, and the node does not hold %2.</source>
        <translation>%1 hat die imagePullPolicy Never, und %2 liegt nicht auf dem Node.</translation>
    </message>
    <message>
        <source>Let the node pull the image.</source>
        <translation>Den Node das Image pullen lassen.</translation>
    </message>
    <message>
        <source>The image “%1” of %2 is not a valid image name.</source>
        <translation>Das Image „%1“ von %2 ist kein gültiger Image-Name.</translation>
    </message>
    <message>
        <source>The node cannot pull %1 for %2, as the registry %3 cannot be resolved or reached, or is turning it away.</source>
        <translation>Der Node kann %1 für %2 nicht pullen, da die Registry %3 nicht auflösbar oder nicht erreichbar ist oder ihn abweist.</translation>
    </message>
    <message>
        <source>The image %1 of %2 does not exist in its registry.</source>
        <translation>Das Image %1 von %2 existiert in seiner Registry nicht.</translation>
    </message>
    <message>
        <source>Raise the %1 limit to %2.</source>
        <translation>Das Limit für %1 auf %2 erhöhen.</translation>
    </message>
    <message>
        <source>The memory limit of %1 is %2, which is %3 bytes: the unit should be Mi.</source>
        <translation>Das Speicherlimit von %1 ist %2, also %3 Byte: Die Einheit sollte Mi sein.</translation>
    </message>
    <message>
        <source>Give the memory in mebibytes.</source>
        <translation>Den Speicher in Mebibyte angeben.</translation>
    </message>
    <message>
        <source>Container %1 of %2 is OOM-killed, and sets no memory limit of its own.</source>
        <translation>Container %1 von %2 wird wegen Speichermangels beendet (OOMKilled) und setzt kein eigenes Speicherlimit.</translation>
    </message>
    <message>
        <source>The node ran out of memory. Give the container a memory request that covers its real use.</source>
        <translation>Dem Node ging der Speicher aus. Geben Sie dem Container einen Speicher-Request, der seinen tatsächlichen Bedarf deckt.</translation>
    </message>
    <message>
        <source>It gets the namespace&apos;s default of %1.</source>
        <translation>Er erhält die Vorgabe des Namespaces von %1.</translation>
    </message>
    <message>
        <source>Container %1 of %2 is OOM-killed at its memory limit of %3.</source>
        <translation>Container %1 von %2 wird an seinem Speicherlimit von %3 beendet (OOMKilled).</translation>
    </message>
    <message>
        <source>Pods of %1 are evicted for writing more than their ephemeral storage limit (%2) of %3.</source>
        <translation>Pods von %1 werden geräumt (Evicted), weil sie mehr schreiben, als ihr Limit für flüchtigen Speicher (%2) von %3 erlaubt.</translation>
    </message>
    <message>
        <source>Raise the limit to %1.</source>
        <translation>Das Limit auf %1 erhöhen.</translation>
    </message>
    <message>
        <source>Container %1 of %2 is throttled by its CPU limit of %3.</source>
        <translation>Container %1 von %2 wird durch sein CPU-Limit von %3 gedrosselt.</translation>
    </message>
    <message>
        <source>The subPath “%1” in %2 is not a key of %3, so a directory is mounted at %4 where a file is expected.</source>
        <translation>Der subPath „%1“ in %2 ist kein Schlüssel von %3, daher ist unter %4 ein Verzeichnis statt der erwarteten Datei eingehängt.</translation>
    </message>
    <message>
        <source>Which key is meant as subPath? There are: %1.</source>
        <translation>Welcher Schlüssel ist als subPath gemeint? Es gibt: %1.</translation>
    </message>
    <message>
        <source>Mount the key %1.</source>
        <translation>Den Schlüssel %1 einhängen.</translation>
    </message>
    <message>
        <source>The volume that %1 mounts over %2 hides the image&apos;s own files there, such as %3.</source>
        <translation>Das Volume, das %1 über %2 einhängt, verdeckt dort die Dateien des Images, etwa %3.</translation>
    </message>
    <message>
        <source>Mount it at %1, which the image&apos;s main file includes.</source>
        <translation>Unter %1 einhängen, was die Hauptdatei des Images einbindet.</translation>
    </message>
    <message>
        <source>Mount the single files, and leave the rest of the folder visible.</source>
        <translation>Die Dateien einzeln einhängen und den Rest des Ordners sichtbar lassen.</translation>
    </message>
    <message>
        <source>%1 looks for the file %2, which is not found: it is mounted as %3.</source>
        <translation>%1 sucht die Datei %2 und findet sie nicht: Sie ist als %3 eingehängt.</translation>
    </message>
    <message>
        <source>Mount it where it is looked for.</source>
        <translation>Dort einhängen, wo sie gesucht wird.</translation>
    </message>
    <message>
        <source>Use the file that is mounted.</source>
        <translation>Die eingehängte Datei verwenden.</translation>
    </message>
    <message>
        <source>What is the value of %1 in %2?</source>
        <translation>Wie lautet der Wert von %1 in %2?</translation>
    </message>
    <message>
        <source>Create it with the values that you give.</source>
        <translation>Mit den von Ihnen angegebenen Werten erstellen.</translation>
    </message>
    <message>
        <source>%1 needs %2 “%3”, which does not exist.</source>
        <translation>%1 braucht %2 „%3“, doch dieses Objekt existiert nicht.</translation>
    </message>
    <message>
        <source>“%1” does.</source>
        <translation>Es gibt aber „%1“.</translation>
    </message>
    <message>
        <source>Refer to the %1 that exists.</source>
        <translation>Auf das vorhandene %1-Objekt verweisen.</translation>
    </message>
    <message>
        <source>Have the cluster&apos;s administrator create it, or use one that exists.</source>
        <translation>Lassen Sie das Objekt vom Cluster-Administrator erstellen oder verwenden Sie ein vorhandenes.</translation>
    </message>
    <message>
        <source>Which %1 should it use? There are: %2.</source>
        <translation>Welcher Wert soll für %1 gelten? Es gibt: %2.</translation>
    </message>
    <message>
        <source>Create the account. It gets only the rights that are already bound to its name.</source>
        <translation>Den ServiceAccount erstellen. Er erhält nur die Rechte, die schon an seinen Namen gebunden sind.</translation>
    </message>
    <message>
        <source>Restore %1 from wherever it is kept. Nothing here shows what it held, and an empty one would only hide that.</source>
        <translation>Stellen Sie %1 aus der Quelle wieder her. Nichts hier zeigt den früheren Inhalt, und ein leeres Objekt würde das nur verdecken.</translation>
    </message>
    <message>
        <source>%1 needs the key “%2”, which %3 does not have.</source>
        <translation>%1 braucht den Schlüssel „%2“, den %3 nicht hat.</translation>
    </message>
    <message>
        <source>keys of %1</source>
        <translation>Schlüssel von %1</translation>
    </message>
    <message>
        <source>It has “%1”.</source>
        <translation>Vorhanden ist „%1“.</translation>
    </message>
    <message>
        <source>Use the key that exists.</source>
        <translation>Den vorhandenen Schlüssel verwenden.</translation>
    </message>
    <message>
        <source>Add the key with the value that you give.</source>
        <translation>Den Schlüssel mit dem von Ihnen angegebenen Wert ergänzen.</translation>
    </message>
    <message>
        <source>Allow this one flow, and nothing else.</source>
        <translation>Nur diese eine Verbindung erlauben.</translation>
    </message>
    <message>
        <source>%1 blocks ingress from %2 to %3 on port %4.</source>
        <translation>%1 blockiert eingehenden Verkehr von %2 zu %3 auf Port %4.</translation>
    </message>
    <message>
        <source>%1 blocks egress from %2 to %3 on port %4.</source>
        <translation>%1 blockiert ausgehenden Verkehr von %2 zu %3 auf Port %4.</translation>
    </message>
    <message>
        <source>%1 is not ready.</source>
        <translation>%1 ist nicht bereit.</translation>
    </message>
    <message>
        <source>Have the cluster&apos;s administrator check the machine and its kubelet. The pods are only its victims.</source>
        <translation>Lassen Sie den Cluster-Administrator die Maschine und ihr kubelet prüfen. Die Pods sind nur in Mitleidenschaft gezogen.</translation>
    </message>
    <message>
        <source>%1 reports %2, so it evicts pods and takes no new ones.</source>
        <translation>%1 meldet %2, räumt daher Pods und nimmt keine neuen an.</translation>
    </message>
    <message>
        <source>Find the pods on it that use most and have no limit, and cap them.</source>
        <translation>Suchen Sie dort die Pods ohne Limit mit dem höchsten Verbrauch und begrenzen Sie sie.</translation>
    </message>
    <message>
        <source>%1 ran low on %2, and under that pressure evicted pods of %3.</source>
        <translation>Auf %1 wurde %2 knapp, und unter diesem Druck wurden Pods von %3 geräumt.</translation>
    </message>
    <message>
        <source>Cap the pods on that node that have no %1 limit, and give this workload a request that covers its use.</source>
        <translation>Begrenzen Sie auf diesem Node die Pods ohne Limit für %1 und geben Sie diesem Workload einen Request, der seinen Bedarf deckt.</translation>
    </message>
    <message>
        <source>The right is bound to the account %1, which the pods do not use.</source>
        <translation>Das Recht ist an den ServiceAccount %1 gebunden, den die Pods nicht verwenden.</translation>
    </message>
    <message>
        <source>Run as that account.</source>
        <translation>Unter diesem ServiceAccount ausführen.</translation>
    </message>
    <message>
        <source>%1 would grant it, but its subject is %2 %3 in the namespace %4.</source>
        <translation>%1 würde es gewähren, aber das Subject ist %2 %3 im Namespace %4.</translation>
    </message>
    <message>
        <source>Name the account that makes the request.</source>
        <translation>Den ServiceAccount nennen, der die Anfrage stellt.</translation>
    </message>
    <message>
        <source>%1 does not grant it.</source>
        <translation>%1 gewährt es nicht.</translation>
    </message>
    <message>
        <source>Grant exactly the request that was refused.</source>
        <translation>Genau die abgewiesene Anfrage erlauben.</translation>
    </message>
    <message>
        <source>A role for exactly the request that was refused.</source>
        <translation>Eine Rolle für genau die abgewiesene Anfrage.</translation>
    </message>
    <message>
        <source>Bind the role to the account.</source>
        <translation>Die Rolle an den ServiceAccount binden.</translation>
    </message>
    <message>
        <source>No binding grants it.</source>
        <translation>Kein Binding gewährt es.</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2 %3.</source>
        <translation>%1 fehlt das Recht %2 auf %3.</translation>
    </message>
    <message>
        <source>%1 refers to %2, which does not exist.</source>
        <translation>%1 verweist auf %2, doch dieses Objekt existiert nicht.</translation>
    </message>
    <message>
        <source>Bind the role that exists.</source>
        <translation>Die vorhandene Rolle binden.</translation>
    </message>
    <message>
        <source>%1 calls the Kubernetes API, but automountServiceAccountToken is off, so its token is not mounted.</source>
        <translation>%1 ruft die Kubernetes-API auf, aber automountServiceAccountToken ist aus, daher ist das Token nicht eingehängt.</translation>
    </message>
    <message>
        <source>Mount the token for this pod only.</source>
        <translation>Das Token nur für diesen Pod einhängen.</translation>
    </message>
    <message>
        <source>The %1 probe of %2 %3, so the container is killed.</source>
        <translation>Die %1-Probe von %2 %3. Deshalb wird der Container beendet.</translation>
    </message>
    <message>
        <source>The %1 probe of %2 %3, so the pod is not ready.</source>
        <translation>Die %1-Probe von %2 %3. Deshalb ist der Pod nicht bereit.</translation>
    </message>
    <message>
        <source>calls port %1 while the container listens on %2</source>
        <translation>ruft Port %1 auf, während der Container auf %2 lauscht</translation>
    </message>
    <message>
        <source>Listen on port %1 again, where the probes and callers expect it.</source>
        <translation>Wieder auf Port %1 lauschen, wie es Probes und Aufrufer erwarten.</translation>
    </message>
    <message>
        <source>Let the name stand for the port that is served.</source>
        <translation>Den Namen auf den bedienten Port zeigen lassen.</translation>
    </message>
    <message>
        <source>Aim the probe at the port that is served.</source>
        <translation>Die Probe auf den bedienten Port richten.</translation>
    </message>
    <message>
        <source>uses the scheme %1 on a port that speaks %2</source>
        <translation>verwendet das Schema %1 auf einem Port, der %2 spricht</translation>
    </message>
    <message>
        <source>Probe with %1.</source>
        <translation>Mit %1 prüfen.</translation>
    </message>
    <message>
        <source>cannot run its command, as the executable “%1” is not found</source>
        <translation>kann ihren Befehl nicht ausführen, da das Programm „%1“ nicht gefunden wird</translation>
    </message>
    <message>
        <source>Give the program and its arguments as separate words.</source>
        <translation>Programm und Argumente als einzelne Wörter angeben.</translation>
    </message>
    <message>
        <source>Probe with a program that the image holds, or with httpGet.</source>
        <translation>Prüfen Sie mit einem Programm, das im Image enthalten ist, oder mit httpGet.</translation>
    </message>
    <message>
        <source>Let the kubelet make the same request.</source>
        <translation>Dieselbe Anfrage vom kubelet stellen lassen.</translation>
    </message>
    <message>
        <source>runs a command that checks the port or path %1 where the container has %2</source>
        <translation>führt einen Befehl aus, der den Port oder Pfad %1 prüft, während der Container %2 hat</translation>
    </message>
    <message>
        <source>Check %1.</source>
        <translation>%1 prüfen.</translation>
    </message>
    <message>
        <source>asks for the path %1 and gets %2</source>
        <translation>fragt den Pfad %1 ab und erhält %2</translation>
    </message>
    <message>
        <source>Probe %1, which is served.</source>
        <translation>Den bedienten Pfad %1 prüfen.</translation>
    </message>
    <message>
        <source>Probe the path that you give.</source>
        <translation>Den von Ihnen angegebenen Pfad prüfen.</translation>
    </message>
    <message>
        <source>Which path should the %1 probe ask for?</source>
        <translation>Welchen Pfad soll die %1-Probe abfragen?</translation>
    </message>
    <message>
        <source>gives up after its timeout of %1 s, before the answer comes</source>
        <translation>gibt nach ihrem Timeout von %1 s auf, bevor die Antwort kommt</translation>
    </message>
    <message>
        <source>Wait %1 s for the answer.</source>
        <translation>%1 s auf die Antwort warten.</translation>
    </message>
    <message>
        <source>gives up after about %1 s, before a slow start has finished</source>
        <translation>gibt nach etwa %1 s auf, bevor der langsame Start abgeschlossen ist</translation>
    </message>
    <message>
        <source>Let a startup probe allow five minutes for starting. The other probes stay as they are.</source>
        <translation>Mit einer Startup-Probe fünf Minuten für den Start einräumen. Die anderen Probes bleiben unverändert.</translation>
    </message>
    <message>
        <source>What should %1.%2 of container %3 be?</source>
        <translation>Welchen Wert soll %1.%2 von Container %3 haben?</translation>
    </message>
    <message>
        <source>State the amounts that the quota asks for.</source>
        <translation>Die Mengen angeben, die die Quota verlangt.</translation>
    </message>
    <message>
        <source>%1 refuses the pods of %2, because they do not state %3.</source>
        <translation>%1 weist die Pods von %2 ab, weil sie %3 nicht angeben.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 used, %4 more for each pod)</source>
        <translation>%1 (%2 von %3 belegt, %4 mehr je Pod)</translation>
    </message>
    <message>
        <source>%1 is used up, so it refuses more pods of %2: exceeded quota for %3.</source>
        <translation>%1 ist ausgeschöpft und weist weitere Pods von %2 ab: Quota überschritten für %3.</translation>
    </message>
    <message>
        <source>Ask for the amounts that the revision before had.</source>
        <translation>Die Mengen der vorherigen Revision anfordern.</translation>
    </message>
    <message>
        <source>Raise the quota by just what the missing pods need. Check with whoever set it.</source>
        <translation>Die Quota genau um den Bedarf der fehlenden Pods erhöhen. Stimmen Sie das mit den Verantwortlichen ab.</translation>
    </message>
    <message>
        <source>%1.%2 is %3 where %4 would pass</source>
        <translation>%1.%2 ist %3, zulässig wäre %4</translation>
    </message>
    <message>
        <source>%1 refuses the pods of %2: %3.</source>
        <translation>%1 weist die Pods von %2 ab: %3.</translation>
    </message>
    <message>
        <source>Use amounts inside the range.</source>
        <translation>Mengen innerhalb des erlaubten Bereichs verwenden.</translation>
    </message>
    <message>
        <source>%1 uses hostNetwork with dnsPolicy %2, so it asks the node&apos;s DNS and cannot resolve %3.</source>
        <translation>%1 verwendet hostNetwork mit dnsPolicy %2, fragt also das DNS des Nodes und kann %3 nicht auflösen.</translation>
    </message>
    <message>
        <source>%1 has dnsPolicy %2, which bypasses the cluster&apos;s DNS, so it cannot resolve %3.</source>
        <translation>%1 hat die dnsPolicy %2, die das Cluster-DNS umgeht, und kann daher %3 nicht auflösen.</translation>
    </message>
    <message>
        <source>Ask the cluster&apos;s DNS.</source>
        <translation>Das Cluster-DNS fragen.</translation>
    </message>
    <message>
        <source>%1 cannot resolve %2: the pods of %3 have names only under its serviceName, %4.</source>
        <translation>%1 kann %2 nicht auflösen: Die Pods von %3 haben Namen nur unter dem serviceName %4.</translation>
    </message>
    <message>
        <source>Call the pods under that name, and give it a headless Service.</source>
        <translation>Rufen Sie die Pods unter diesem Namen auf und legen Sie dafür einen Headless Service an.</translation>
    </message>
    <message>
        <source>Use the name that the pods have.</source>
        <translation>Den Namen verwenden, den die Pods haben.</translation>
    </message>
    <message>
        <source>The cluster&apos;s DNS is down, so no name resolves.</source>
        <translation>Das Cluster-DNS ist ausgefallen, daher wird kein Name aufgelöst.</translation>
    </message>
    <message>
        <source>Tell the cluster&apos;s administrator. The applications are only its victims.</source>
        <translation>Informieren Sie den Cluster-Administrator. Die Anwendungen sind nur in Mitleidenschaft gezogen.</translation>
    </message>
    <message>
        <source>The cluster&apos;s DNS does not resolve %1, because of this rule in its Corefile: %2</source>
        <translation>Das Cluster-DNS löst %1 wegen dieser Regel in seinem Corefile nicht auf: %2</translation>
    </message>
    <message>
        <source>Have the cluster&apos;s administrator remove the rule.</source>
        <translation>Lassen Sie den Cluster-Administrator die Regel entfernen.</translation>
    </message>
    <message>
        <source>%1 sends requests to the backend Service “%2”, which does not exist.</source>
        <translation>%1 sendet Anfragen an den Backend-Service „%2“, der nicht existiert.</translation>
    </message>
    <message>
        <source>Name the Service that should get them.</source>
        <translation>Nennen Sie den Service, der sie erhalten soll.</translation>
    </message>
    <message>
        <source>Send them to Service/%1.</source>
        <translation>An Service/%1 senden.</translation>
    </message>
    <message>
        <source>%1 sends requests to port %2 of %3, which offers port %4.</source>
        <translation>%1 sendet Anfragen an Port %2 von %3; angeboten wird dort Port %4.</translation>
    </message>
    <message>
        <source>Use the Service&apos;s port.</source>
        <translation>Den Port des Service verwenden.</translation>
    </message>
    <message>
        <source>%1 names no IngressClass%2, so no controller serves it.</source>
        <translation>%1 nennt keine IngressClass%2, daher ist kein Controller zuständig.</translation>
    </message>
    <message>
        <source>%1 names the IngressClass “%2”, which does not exist, so no controller serves it.</source>
        <translation>%1 nennt die IngressClass „%2“, die nicht existiert, daher ist kein Controller zuständig.</translation>
    </message>
    <message>
        <source>Install an ingress controller.</source>
        <translation>Installieren Sie einen Ingress-Controller.</translation>
    </message>
    <message>
        <source>Use a class that exists.</source>
        <translation>Eine vorhandene Klasse verwenden.</translation>
    </message>
    <message>
        <source>Which ingressClassName should it have? There are: %1.</source>
        <translation>Welcher ingressClassName soll gelten? Es gibt: %1.</translation>
    </message>
    <message>
        <source>The TLS Secret “%1” of %2 does not exist.</source>
        <translation>Das TLS-Secret „%1“ von %2 existiert nicht.</translation>
    </message>
    <message>
        <source>Use the certificate that exists.</source>
        <translation>Das vorhandene Zertifikat verwenden.</translation>
    </message>
    <message>
        <source>Have the certificate issued.</source>
        <translation>Lassen Sie das Zertifikat ausstellen.</translation>
    </message>
    <message>
        <source>The subset %1 of %2 selects %3, which no pod of %4 has.</source>
        <translation>Das Subset %1 von %2 wählt %3 aus, was kein Pod von %4 hat.</translation>
    </message>
    <message>
        <source>Deploy that version, or correct the subset&apos;s labels.</source>
        <translation>Stellen Sie diese Version bereit oder korrigieren Sie die Labels des Subsets.</translation>
    </message>
    <message>
        <source>%1 routes to the subset “%2” of %3, which no DestinationRule defines.</source>
        <translation>%1 leitet an das Subset „%2“ von %3, das keine DestinationRule definiert.</translation>
    </message>
    <message>
        <source>Route to the subset %1.</source>
        <translation>An das Subset %1 leiten.</translation>
    </message>
    <message>
        <source>Define the subset in a DestinationRule.</source>
        <translation>Definieren Sie das Subset in einer DestinationRule.</translation>
    </message>
    <message>
        <source>%1 attaches to the Gateway “%2”, which does not exist.</source>
        <translation>%1 verweist auf das Gateway „%2“, das nicht existiert.</translation>
    </message>
    <message>
        <source>Attach to Gateway/%1.</source>
        <translation>An Gateway/%1 anbinden.</translation>
    </message>
    <message>
        <source>Name a Gateway that exists, with its namespace.</source>
        <translation>Nennen Sie ein vorhandenes Gateway samt Namespace.</translation>
    </message>
    <message>
        <source>Pods of %1 cannot be scheduled: %2</source>
        <translation>Pods von %1 können nicht eingeplant werden: %2</translation>
    </message>
    <message>
        <source>its nodeSelector asks for the label %1=%2, which no node that could take it has.</source>
        <translation>Der nodeSelector verlangt das Label %1=%2, das kein infrage kommender Node hat.</translation>
    </message>
    <message>
        <source>its node affinity asks for the label %1 with %2, which no node that could take it has.</source>
        <translation>Die Node-Affinität verlangt das Label %1 mit %2, das kein infrage kommender Node hat.</translation>
    </message>
    <message>
        <source>Put the term back as it was.</source>
        <translation>Die frühere Bedingung wiederherstellen.</translation>
    </message>
    <message>
        <source>Add a node with that hardware. Without it the workload could be scheduled, but not work.</source>
        <translation>Fügen Sie einen Node mit dieser Hardware hinzu. Ohne sie ließe sich der Workload einplanen, würde aber nicht funktionieren.</translation>
    </message>
    <message>
        <source>Drop this one term, as no node has such a label.</source>
        <translation>Diese eine Bedingung streichen, da kein Node ein solches Label hat.</translation>
    </message>
    <message>
        <source>it does not tolerate the taint %1=%2:%3 of %4.</source>
        <translation>Der Taint %1=%2:%3 von %4 wird nicht toleriert.</translation>
    </message>
    <message>
        <source>Only control-plane nodes are left. Add a worker node.</source>
        <translation>Es sind nur Control-Plane-Nodes übrig. Fügen Sie einen Worker-Node hinzu.</translation>
    </message>
    <message>
        <source>Tolerate exactly this taint. Check that the node is meant for this workload.</source>
        <translation>Genau diesen Taint tolerieren. Prüfen Sie, ob der Node für diesen Workload gedacht ist.</translation>
    </message>
    <message>
        <source>%1 is cordoned, and no other node can take the pods of %2.</source>
        <translation>%1 ist gesperrt (cordon), und kein anderer Node kann die Pods von %2 aufnehmen.</translation>
    </message>
    <message>
        <source>The node is being drained on purpose, so it is left cordoned. Wait for that to finish, or add a node.</source>
        <translation>Der Node wird absichtlich geleert und bleibt daher gesperrt. Warten Sie das Ende ab oder fügen Sie einen Node hinzu.</translation>
    </message>
    <message>
        <source>Uncordon the node. Check first that nobody is still working on it.</source>
        <translation>Den Node entsperren (uncordon). Prüfen Sie vorher, dass niemand mehr daran arbeitet.</translation>
    </message>
    <message>
        <source>Stop an old pod before starting its successor.</source>
        <translation>Einen alten Pod stoppen, bevor sein Nachfolger startet.</translation>
    </message>
    <message>
        <source>its hostPort %1 is taken by %2, so the node has no free port.</source>
        <translation>Der hostPort %1 ist durch %2 belegt, daher hat der Node keinen freien Port.</translation>
    </message>
    <message>
        <source>With hostNetwork, each node can run only one pod on that port. Move the port, or add nodes.</source>
        <translation>Mit hostNetwork kann jeder Node nur einen Pod auf diesem Port ausführen. Verlegen Sie den Port oder fügen Sie Nodes hinzu.</translation>
    </message>
    <message>
        <source>Go back to the port that it had.</source>
        <translation>Zum früheren Port zurückkehren.</translation>
    </message>
    <message>
        <source>Drop the hostPort. Callers can use a Service; check that none relies on the node&apos;s port.</source>
        <translation>Den hostPort entfernen. Aufrufer können einen Service nutzen; prüfen Sie, dass keiner auf den Port des Nodes angewiesen ist.</translation>
    </message>
    <message>
        <source>its required anti-affinity allows one pod for each %1, and there are too few nodes.</source>
        <translation>Die verpflichtende Anti-Affinität erlaubt einen Pod je %1, und es gibt zu wenige Nodes.</translation>
    </message>
    <message>
        <source>its required pod affinity asks for a pod with %1 nearby, and there is none.</source>
        <translation>Die verpflichtende Pod-Affinität verlangt einen Pod mit %1 in der Nähe, und es gibt keinen.</translation>
    </message>
    <message>
        <source>Ask for the label that exists.</source>
        <translation>Das vorhandene Label verlangen.</translation>
    </message>
    <message>
        <source>Make the rule a strong preference.</source>
        <translation>Die Regel in eine starke Präferenz umwandeln.</translation>
    </message>
    <message>
        <source>it requests %1 of %2, and the best node has %3 free.</source>
        <translation>Für %2 werden %1 angefordert, auf dem besten Node sind aber nur %3 frei.</translation>
    </message>
    <message>
        <source>Add a node that offers %1, or check its device plugin. Without it the workload could be scheduled, but not work.</source>
        <translation>Fügen Sie einen Node hinzu, der %1 bietet, oder prüfen Sie das Device-Plugin. Ohne die Ressource ließe sich der Workload einplanen, würde aber nicht funktionieren.</translation>
    </message>
    <message>
        <source>Request an amount that a node has room for.</source>
        <translation>Eine Menge anfordern, für die ein Node Platz hat.</translation>
    </message>
    <message>
        <source>its topology spread constraint over %1 cannot be met.</source>
        <translation>Der Topology Spread Constraint über %1 ist nicht erfüllbar.</translation>
    </message>
    <message>
        <source>Make the spread a preference.</source>
        <translation>Die Verteilung in eine Präferenz umwandeln.</translation>
    </message>
    <message>
        <source>%1 has the higher priority %2 and requests %3 of %4, so it has preempted the pods of %5, which now find no room.</source>
        <translation>%1 hat die höhere Priorität %2, fordert %3 an %4 an und hat so die Pods von %5 verdrängt, die nun keinen Platz finden.</translation>
    </message>
    <message>
        <source>Request what the revision before did.</source>
        <translation>So viel anfordern wie die vorherige Revision.</translation>
    </message>
    <message>
        <source>How much %1 should %2 request?</source>
        <translation>Wie viel %1 soll %2 anfordern?</translation>
    </message>
    <message>
        <source>Add capacity, or review the two priorities.</source>
        <translation>Schaffen Sie mehr Kapazität oder überprüfen Sie die beiden Prioritäten.</translation>
    </message>
    <message>
        <source>a scheduling gate holds them.</source>
        <translation>Ein Scheduling Gate hält sie zurück.</translation>
    </message>
    <message>
        <source>Check the controller that is to remove the gate.</source>
        <translation>Prüfen Sie den Controller, der das Gate entfernen soll.</translation>
    </message>
    <message>
        <source>no scheduler answers to the schedulerName %1.</source>
        <translation>Kein Scheduler hört auf den schedulerName %1.</translation>
    </message>
    <message>
        <source>Use the default scheduler.</source>
        <translation>Den Standard-Scheduler verwenden.</translation>
    </message>
    <message>
        <source>the scheduler has not even looked at them, so it is probably down.</source>
        <translation>Der Scheduler hat sie nicht einmal betrachtet und ist wohl ausgefallen.</translation>
    </message>
    <message>
        <source>Have the cluster&apos;s administrator check kube-scheduler.</source>
        <translation>Lassen Sie den Cluster-Administrator kube-scheduler prüfen.</translation>
    </message>
    <message>
        <source>Pods of %1 wait for a new node that the autoscaler is adding.</source>
        <translation>Pods von %1 warten auf einen neuen Node, den der Autoscaler gerade hinzufügt.</translation>
    </message>
    <message>
        <source>Wait a few minutes for the node.</source>
        <translation>Warten Sie einige Minuten auf den Node.</translation>
    </message>
    <message>
        <source>%1 forwards with the protocol %2, while %3 serves that port over %4.</source>
        <translation>%1 leitet mit dem Protokoll %2 weiter, während %3 diesen Port über %4 bedient.</translation>
    </message>
    <message>
        <source>Use the protocol that is served.</source>
        <translation>Das bediente Protokoll verwenden.</translation>
    </message>
    <message>
        <source>Forward to the port that you give.</source>
        <translation>An den von Ihnen angegebenen Port weiterleiten.</translation>
    </message>
    <message>
        <source>Which targetPort do the pods listen on?</source>
        <translation>Auf welchem targetPort lauschen die Pods?</translation>
    </message>
    <message>
        <source>Forward to the port that is served.</source>
        <translation>An den bedienten Port weiterleiten.</translation>
    </message>
    <message>
        <source>The targetPort “%1” of %2 names a port that %3 does not declare.</source>
        <translation>Der targetPort „%1“ von %2 nennt einen Port, den %3 nicht deklariert.</translation>
    </message>
    <message>
        <source>%1 forwards to targetPort %2, but %3 listens on %4.</source>
        <translation>%1 leitet an targetPort %2 weiter, aber %3 lauscht auf %4.</translation>
    </message>
    <message>
        <source>%1 listens on the loopback address %2 only, so nothing outside its pod can connect. See %3.</source>
        <translation>%1 lauscht nur auf der Loopback-Adresse %2, daher kann sich nichts außerhalb des Pods verbinden. Siehe %3.</translation>
    </message>
    <message>
        <source>Listen on all interfaces.</source>
        <translation>Auf allen Schnittstellen lauschen.</translation>
    </message>
    <message>
        <source>Move container %1 to port %2.</source>
        <translation>Container %1 auf Port %2 verlegen.</translation>
    </message>
    <message>
        <source>Let the declared port and the probes follow.</source>
        <translation>Den deklarierten Port und die Probes nachziehen.</translation>
    </message>
    <message>
        <source>Two containers of %1 listen on port %2. They share one network, so the address is already in use for one of them.</source>
        <translation>Zwei Container von %1 lauschen auf Port %2. Sie teilen sich ein Netzwerk, daher ist die Adresse für einen von ihnen schon belegt.</translation>
    </message>
    <message>
        <source>The selector %1 of %2 matches no running pod, so it has no endpoints.</source>
        <translation>Der Selector %1 von %2 trifft keinen laufenden Pod, daher gibt es keine Endpoints.</translation>
    </message>
    <message>
        <source>Deploy the workload that it is meant for, or correct the selector.</source>
        <translation>Stellen Sie den gemeinten Workload bereit oder korrigieren Sie den Selector.</translation>
    </message>
    <message>
        <source>The pods of %1 have the labels %2.</source>
        <translation>Die Pods von %1 haben die Labels %2.</translation>
    </message>
    <message>
        <source>Select the pods of %1.</source>
        <translation>Die Pods von %1 auswählen.</translation>
    </message>
    <message>
        <source>The selector %1 of %2 is too broad: it also matches the pods of %3, which get some of its requests.</source>
        <translation>Der Selector %1 von %2 ist zu weit gefasst: Er trifft auch die Pods von %3, die so einen Teil der Anfragen erhalten.</translation>
    </message>
    <message>
        <source>Give the two workloads a label that tells them apart, and select on it.</source>
        <translation>Geben Sie den beiden Workloads ein Label, das sie unterscheidet, und wählen Sie danach aus.</translation>
    </message>
    <message>
        <source>Select only the pods of %1.</source>
        <translation>Nur die Pods von %1 auswählen.</translation>
    </message>
    <message>
        <source>The headless %1 does not exist, so the names of the pods of %2 do not resolve.</source>
        <translation>%1 (headless) existiert nicht, daher werden die Namen der Pods von %2 nicht aufgelöst.</translation>
    </message>
    <message>
        <source>%1 does not exist, so its name does not resolve, though %2 is there to back it.</source>
        <translation>%1 existiert nicht, daher wird der Name nicht aufgelöst, obwohl %2 als Backend bereitsteht.</translation>
    </message>
    <message>
        <source>Create the Service in front of %1.</source>
        <translation>Den Service vor %1 erstellen.</translation>
    </message>
    <message>
        <source>Put back the variable that the revision before had.</source>
        <translation>Die Variable der vorherigen Revision wiederherstellen.</translation>
    </message>
    <message>
        <source>Take it from %1, which has it.</source>
        <translation>Aus %1 beziehen, wo sie vorhanden ist.</translation>
    </message>
    <message>
        <source>It is given as %1; give it under the name that is asked for.</source>
        <translation>Sie ist als %1 angegeben; unter dem verlangten Namen angeben.</translation>
    </message>
    <message>
        <source>What is the value of %1 for container %2?</source>
        <translation>Wie lautet der Wert von %1 für Container %2?</translation>
    </message>
    <message>
        <source>Add the variable with the value that you give.</source>
        <translation>Die Variable mit dem von Ihnen angegebenen Wert ergänzen.</translation>
    </message>
    <message>
        <source>Keep the value that you give in a Secret.</source>
        <translation>Den von Ihnen angegebenen Wert in einem Secret ablegen.</translation>
    </message>
    <message>
        <source>Take the variable from that Secret.</source>
        <translation>Die Variable aus diesem Secret beziehen.</translation>
    </message>
    <message>
        <source>Container %1 of %2 needs the environment variable %3, which is not set.</source>
        <translation>Container %1 von %2 braucht die Umgebungsvariable %3, die nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>In %1, the placeholder %2 in the variable %3 is left unexpanded.</source>
        <translation>In %1 wird der Platzhalter %2 in der Variablen %3 nicht ersetzt.</translation>
    </message>
    <message>
        <source>Define %1 before %2.</source>
        <translation>%1 vor %2 definieren.</translation>
    </message>
    <message>
        <source>Only variables that are defined earlier in the list are filled in, so the order is wrong.</source>
        <translation>Nur Variablen, die weiter oben in der Liste stehen, werden eingesetzt; die Reihenfolge ist also falsch.</translation>
    </message>
    <message>
        <source>Let %1 refer to %2 in a way that Kubernetes fills in.</source>
        <translation>%1 so auf %2 verweisen lassen, dass Kubernetes den Wert einsetzt.</translation>
    </message>
    <message>
        <source>The service link of %1 sets %2 to a tcp:// address, which %3 takes for its own port setting.</source>
        <translation>Der Service-Link von %1 setzt %2 auf eine tcp://-Adresse, die %3 für die eigene Port-Einstellung hält.</translation>
    </message>
    <message>
        <source>Turn service links off for this pod.</source>
        <translation>Service-Links für diesen Pod ausschalten.</translation>
    </message>
    <message>
        <source>%1 rejects the value “%2” of %3: %4</source>
        <translation>%1 weist den Wert „%2“ von %3 ab: %4</translation>
    </message>
    <message>
        <source>Set it to the value that you give.</source>
        <translation>Auf den von Ihnen angegebenen Wert setzen.</translation>
    </message>
    <message>
        <source>What should %1 be?</source>
        <translation>Welchen Wert soll %1 haben?</translation>
    </message>
    <message>
        <source>The hostPath %1 of %2 is not a %3 on the node, so its type check fails.</source>
        <translation>Der hostPath %1 von %2 ist auf dem Node nicht vom Typ „%3“, daher schlägt die Typprüfung fehl.</translation>
    </message>
    <message>
        <source>Put the volume back as it was.</source>
        <translation>Das frühere Volume wiederherstellen.</translation>
    </message>
    <message>
        <source>Mount it as the directory that it is.</source>
        <translation>Als Verzeichnis einhängen, denn es ist eines.</translation>
    </message>
    <message>
        <source>Mount it as the file that it is.</source>
        <translation>Als Datei einhängen, denn es ist eine.</translation>
    </message>
    <message>
        <source>Which hostPath path on the node is meant?</source>
        <translation>Welcher Pfad auf dem Node ist als hostPath gemeint?</translation>
    </message>
    <message>
        <source>The volume %1 of %2 is full at %3: no space left on device.</source>
        <translation>Das Volume %1 von %2 ist bei %3 voll: kein Speicherplatz mehr.</translation>
    </message>
    <message>
        <source>Raise its sizeLimit to %1.</source>
        <translation>Das sizeLimit auf %1 erhöhen.</translation>
    </message>
    <message>
        <source>Double the volume. It cannot be made smaller again.</source>
        <translation>Das Volume verdoppeln. Es lässt sich nicht wieder verkleinern.</translation>
    </message>
    <message>
        <source>Request more storage, if its class can expand volumes. That could not be read.</source>
        <translation>Fordern Sie mehr Speicherplatz an, falls die Klasse Volumes vergrößern kann. Das war nicht lesbar.</translation>
    </message>
    <message>
        <source>Its class cannot expand volumes. Move the data to a larger one, or have its owner free some space.</source>
        <translation>Die Klasse kann Volumes nicht vergrößern. Verschieben Sie die Daten auf ein größeres oder lassen Sie die Verantwortlichen Platz schaffen.</translation>
    </message>
    <message>
        <source>Nothing in the objects, events or logs that were read explains why %1 fails.</source>
        <translation>Nichts in den gelesenen Objekten, Events und Logs erklärt, warum %1 fehlschlägt.</translation>
    </message>
    <message>
        <source>What is wrong with %1 may show in what could not be read: %2.</source>
        <translation>Was mit %1 nicht stimmt, zeigt sich womöglich in dem, was nicht lesbar war: %2.</translation>
    </message>
    <message>
        <source>Container %1 of %2 exits with code %3 on an error of its own: %4</source>
        <translation>Container %1 von %2 endet wegen eines eigenen Fehlers mit Code %3: %4</translation>
    </message>
    <message>
        <source>%1 is failing for a reason that is not known. %2</source>
        <translation>%1 schlägt aus unbekanntem Grund fehl. %2</translation>
    </message>
    <message>
        <source>Wait for it to finish.</source>
        <translation>Warten Sie, bis das abgeschlossen ist.</translation>
    </message>
    <message>
        <source>%1 is not ready. It may still be starting.</source>
        <translation>%1 ist nicht bereit und startet womöglich noch.</translation>
    </message>
    <message>
        <source>Container %1 of %2 restarted lately, and is ready now.</source>
        <translation>Container %1 von %2 wurde kürzlich neu gestartet und ist jetzt bereit.</translation>
    </message>
    <message>
        <source>Container %1 is injected, and not part of the template.</source>
        <translation>Container %1 wird injiziert und gehört nicht zum Template.</translation>
    </message>
    <message>
        <source>Have the injector give it more memory.</source>
        <translation>Lassen Sie ihm vom Injector mehr Speicher geben.</translation>
    </message>
    <message>
        <source>Check the pod template&apos;s annotations for the injector that adds it, and the injector&apos;s own settings.</source>
        <translation>Prüfen Sie die Annotations des Pod-Templates für den zuständigen Injector und dessen eigene Einstellungen.</translation>
    </message>
    <message>
        <source>%1 manages %2 and would undo a direct edit, so make the change there. %3</source>
        <translation>%1 verwaltet %2 und würde eine direkte Änderung zurücksetzen; ändern Sie es also dort. %3</translation>
    </message>
    <message>
        <source>The cause may lie in %1, which could not be read.</source>
        <translation>Die Ursache liegt womöglich in etwas, das nicht lesbar war: %1.</translation>
    </message>
    <message>
        <source>%1 belongs to %2, which could not be read, so no change is offered. %3</source>
        <translation>%1 gehört zu %2. Dieses Objekt war nicht lesbar, daher wird keine Änderung angeboten. %3</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1-Objekte</translation>
    </message>
    <message>
        <source>%1 objects in %2</source>
        <translation>%1-Objekte in %2</translation>
    </message>
    <message>
        <source>previous log of %1/%2, container %3</source>
        <translation>vorheriges Log von %1/%2, Container %3</translation>
    </message>
    <message>
        <source>log of %1/%2, container %3</source>
        <translation>Log von %1/%2, Container %3</translation>
    </message>
    <message>
        <source>custom resources</source>
        <translation>Custom Resources</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a namespace. Use lower-case letters, digits and hyphens.</source>
        <translation>„%1“ ist als Name eines Namespaces ungültig. Verwenden Sie Kleinbuchstaben, Ziffern und Bindestriche.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>The cluster has no namespace “%1”. %2</source>
        <translation>Der Cluster hat keinen Namespace „%1“. %2</translation>
    </message>
    <message>
        <source>Check its spelling.</source>
        <translation>Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>%1 found: %2</source>
        <translation>%1 gefunden: %2</translation>
    </message>
    <message>
        <source>lines read: %1</source>
        <translation>gelesene Zeilen: %1</translation>
    </message>
    <message>
        <source>The embeddings service did not give a vector for each text. Check its address, and that %1 is an embedding model.</source>
        <translation>Der Embedding-Dienst hat nicht für jeden Text einen Vektor geliefert. Prüfen Sie seine Adresse und ob %1 ein Embedding-Modell ist.</translation>
    </message>
    <message>
        <source>The team&apos;s documents in %1 are damaged. Move that file away, and add the documents again.</source>
        <translation>Die Teamdokumente in %1 sind beschädigt. Verschieben Sie diese Datei und fügen Sie die Dokumente erneut hinzu.</translation>
    </message>
    <message>
        <source>Removed documents are still in Pinecone, until the next add or remove reaches it. %1</source>
        <translation>Entfernte Dokumente bleiben in Pinecone, bis das nächste Hinzufügen oder Entfernen dort ankommt. %1</translation>
    </message>
    <message>
        <source>The settings no longer name %1.</source>
        <translation>Die Einstellungen nennen %1 nicht mehr.</translation>
    </message>
    <message>
        <source>There is no file or folder “%1”.</source>
        <translation>Es gibt keine Datei und keinen Ordner „%1“.</translation>
    </message>
    <message>
        <source>The documents can be found by their words on this machine. For the rest, mend this and add them again: %1</source>
        <translation>Die Dokumente sind auf diesem Rechner über ihre Wörter auffindbar. Für alles Weitere beheben Sie Folgendes und fügen sie erneut hinzu: %1</translation>
    </message>
    <message>
        <source>“%1” is not among the team&apos;s documents.</source>
        <translation>„%1“ gehört nicht zu den Teamdokumenten.</translation>
    </message>
    <message>
        <source>Only words were compared. %1</source>
        <translation>Es wurden nur Wörter verglichen. %1</translation>
    </message>
    <message>
        <source>The shared documents were not searched. %1</source>
        <translation>Die geteilten Dokumente wurden nicht durchsucht. %1</translation>
    </message>
    <message>
        <source>There is no runbook “%1”.</source>
        <translation>Es gibt kein Runbook „%1“.</translation>
    </message>
    <message>
        <source>Pinecone named no host for the index %1.</source>
        <translation>Pinecone hat für den Index %1 keinen Host genannt.</translation>
    </message>
    <message>
        <source>The Pinecone index %1 measures by %2. Use an index with the cosine metric.</source>
        <translation>Der Pinecone-Index %1 misst mit %2. Verwenden Sie einen Index mit der Metrik cosine.</translation>
    </message>
    <message>
        <source>The Pinecone index %1 has %2 dimensions, but knowledge.pinecone.dimension is %3.</source>
        <translation>Der Pinecone-Index %1 hat %2 Dimensionen, aber knowledge.pinecone.dimension ist %3.</translation>
    </message>
    <message>
        <source>The Pinecone index %1 is not ready (%2). Try again later.</source>
        <translation>Der Pinecone-Index %1 ist nicht bereit (%2). Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>Pinecone has no index %1. Create it with %2 dimensions and the cosine metric.</source>
        <translation>Pinecone hat keinen Index %1. Erstellen Sie ihn mit %2 Dimensionen und der Metrik cosine.</translation>
    </message>
    <message>
        <source>The answer of Pinecone is not JSON. Check its address.</source>
        <translation>Die Antwort von Pinecone ist kein JSON. Prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>The model %1 gives %2 dimensions, but the Pinecone index %3 has %4.</source>
        <translation>Das Modell %1 liefert %2 Dimensionen, aber der Pinecone-Index %3 hat %4.</translation>
    </message>
    <message>
        <source>A newer Podwright wrote to the Pinecone index %1. Upgrade.</source>
        <translation>Ein neueres Podwright hat in den Pinecone-Index %1 geschrieben. Aktualisieren Sie Podwright.</translation>
    </message>
    <message>
        <source>The Pinecone index %1 does not hold all of the document %2.</source>
        <translation>Der Pinecone-Index %1 enthält das Dokument %2 nicht vollständig.</translation>
    </message>
    <message>
        <source>Sections without an embedding of this model were searched by their words alone (%1 of %2). Add the team&apos;s documents again.</source>
        <translation>Abschnitte ohne Embedding dieses Modells wurden nur nach Wörtern durchsucht (%1 von %2). Fügen Sie die Teamdokumente erneut hinzu.</translation>
    </message>
    <message>
        <source>It is a link to nothing.</source>
        <translation>Der Link führt ins Leere.</translation>
    </message>
    <message>
        <source>It is a link that leaves the folder. Add its target by itself.</source>
        <translation>Der Link führt aus dem Ordner hinaus. Fügen Sie sein Ziel einzeln hinzu.</translation>
    </message>
    <message>
        <source>It is not named as Markdown or text.</source>
        <translation>Der Name weist die Datei nicht als Markdown oder Text aus.</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>Der Ordner ist nicht lesbar.</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>Das ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Die Datei ist nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>It is larger than 2 MiB.</source>
        <translation>Die Datei ist größer als 2 MiB.</translation>
    </message>
    <message>
        <source>It is binary, not text.</source>
        <translation>Die Datei ist binär, kein Text.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>SearXNG refused to answer in JSON (HTTP 403). Add json to search.formats in its settings.yml.</source>
        <translation>SearXNG verweigert Antworten in JSON (HTTP 403). Ergänzen Sie json unter search.formats in seiner settings.yml.</translation>
    </message>
    <message>
        <source>The limit of the Tavily plan is used up (HTTP %1). Raise it, or wait until it renews.</source>
        <translation>Das Limit des Tavily-Tarifs ist ausgeschöpft (HTTP %1). Erhöhen Sie es oder warten Sie, bis es sich erneuert.</translation>
    </message>
    <message>
        <source>The answer of %1 holds no search results. Check its address.</source>
        <translation>Die Antwort von %1 enthält keine Suchergebnisse. Prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>SearXNG found nothing, and these engines failed: %1.</source>
        <translation>SearXNG hat nichts gefunden, und diese Suchmaschinen sind fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>Finding custom resources needs Kubernetes 1.27 or newer.</source>
        <translation>Das Auffinden von Custom Resources erfordert Kubernetes 1.27 oder neuer.</translation>
    </message>
    <message>
        <source>The cluster has no kind %1.</source>
        <translation>Der Cluster kennt den Typ %1 nicht.</translation>
    </message>
    <message>
        <source>The list of %1 objects takes more than %2 pages or %3 s. Try one namespace.</source>
        <translation>Die Liste der %1-Objekte braucht mehr als %2 Seiten oder %3 s. Versuchen Sie es mit einem einzelnen Namespace.</translation>
    </message>
    <message>
        <source>You may not list %1 objects in all namespaces. Choose one namespace that you may read; on the command line, with -n.</source>
        <translation>Sie dürfen %1-Objekte nicht in allen Namespaces auflisten. Wählen Sie einen Namespace, den Sie lesen dürfen; auf der Kommandozeile mit -n.</translation>
    </message>
    <message>
        <source>The cluster at %1 cannot be reached. Check your network or VPN, and that context “%2” has the right address.</source>
        <translation>Der Cluster unter %1 ist nicht erreichbar. Prüfen Sie Netzwerk oder VPN und ob der Kontext „%2“ die richtige Adresse hat.</translation>
    </message>
    <message>
        <source>The certificate of %1 is not one that context “%2” trusts. Fetch a fresh kubeconfig from the cluster, or correct its certificate-authority.</source>
        <translation>Der Kontext „%2“ vertraut dem Zertifikat von %1 nicht. Holen Sie eine neue kubeconfig vom Cluster oder korrigieren Sie certificate-authority.</translation>
    </message>
    <message>
        <source>The client certificate or key of user “%1” cannot be used. Fetch a fresh kubeconfig.</source>
        <translation>Client-Zertifikat oder Schlüssel des Benutzers „%1“ sind unbrauchbar. Holen Sie eine neue kubeconfig.</translation>
    </message>
    <message>
        <source>The reply from %1 cannot be used. %2</source>
        <translation>Die Antwort von %1 ist unbrauchbar. %2</translation>
    </message>
    <message>
        <source>%1 does not answer like a Kubernetes API server. Check the address of context “%2”.</source>
        <translation>%1 antwortet nicht wie ein Kubernetes-API-Server. Prüfen Sie die Adresse des Kontexts „%2“.</translation>
    </message>
    <message>
        <source>The cluster at %1 has stopped answering. Check your network or VPN, or wait for its API server to come back, and try again.</source>
        <translation>Der Cluster unter %1 antwortet nicht mehr. Prüfen Sie Netzwerk oder VPN oder warten Sie, bis sein API-Server zurück ist, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The cluster at %1 did not answer in time. Check your network or VPN, and try again.</source>
        <translation>Der Cluster unter %1 hat nicht rechtzeitig geantwortet. Prüfen Sie Netzwerk oder VPN und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The cluster is busy, and asks for a pause of %1 s. Try again after that.</source>
        <translation>Der Cluster ist ausgelastet und bittet um %1 s Pause. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>The cluster did not accept the credentials of user “%1”. Sign in again, or fetch a fresh kubeconfig.</source>
        <translation>Der Cluster hat die Zugangsdaten des Benutzers „%1“ nicht akzeptiert. Melden Sie sich erneut an oder holen Sie eine neue kubeconfig.</translation>
    </message>
    <message>
        <source>The cluster could not serve the request: %1</source>
        <translation>Der Cluster konnte die Anfrage nicht bearbeiten: %1</translation>
    </message>
    <message>
        <source>The cluster cannot watch %1 objects.</source>
        <translation>Der Cluster kann %1-Objekte nicht beobachten.</translation>
    </message>
    <message>
        <source>This cluster cannot be watched.</source>
        <translation>Dieser Cluster lässt sich nicht beobachten.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>The %1 “%2” (%3) cannot be used. %4</source>
        <translation>Der %1-Eintrag „%2“ (%3) ist unbrauchbar. %4</translation>
    </message>
    <message>
        <source>It sets both %1 and %1-data. Remove one of them.</source>
        <translation>Er setzt sowohl %1 als auch %1-data. Entfernen Sie eines davon.</translation>
    </message>
    <message>
        <source>Its %1 is not base64 of a PEM file. Fetch the kubeconfig again.</source>
        <translation>%1 ist keine base64-kodierte PEM-Datei. Holen Sie die kubeconfig erneut.</translation>
    </message>
    <message>
        <source>Its %1 holds PEM, where a path belongs. Put that, in base64, under %1-data.</source>
        <translation>%1 enthält PEM, wo ein Pfad hingehört. Tragen Sie es base64-kodiert unter %1-data ein.</translation>
    </message>
    <message>
        <source>Its %1, %2, is not a PEM file. Check the path.</source>
        <translation>%1 (%2) ist keine PEM-Datei. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the path and its permissions.</source>
        <translation>%1 ist nicht lesbar: %2. Prüfen Sie den Pfad und die Berechtigungen.</translation>
    </message>
    <message>
        <source>%1 is over 16 MB, too large for a kubeconfig or a key. Check the path.</source>
        <translation>%1 ist größer als 16 MB, zu groß für eine kubeconfig oder einen Schlüssel. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>%1 is not the address of an http, https or socks5 proxy. Correct or unset it.</source>
        <translation>%1 ist nicht die Adresse eines http-, https- oder socks5-Proxys. Korrigieren oder entfernen Sie die Variable.</translation>
    </message>
    <message>
        <source>Its exec has no command. Name the plugin there.</source>
        <translation>In exec fehlt command. Nennen Sie dort das Plugin.</translation>
    </message>
    <message>
        <source>Its exec needs the apiVersion client.authentication.k8s.io/v1 or v1beta1. Update the tool that wrote the kubeconfig, and have it write that again.</source>
        <translation>exec braucht die apiVersion client.authentication.k8s.io/v1 oder v1beta1. Aktualisieren Sie das Tool, das die kubeconfig geschrieben hat, und lassen Sie sie neu schreiben.</translation>
    </message>
    <message>
        <source>Its exec needs an interactiveMode: Never, IfAvailable or Always.</source>
        <translation>exec braucht einen interactiveMode: Never, IfAvailable oder Always.</translation>
    </message>
    <message>
        <source>The args and env of its exec must be lists.</source>
        <translation>args und env in exec müssen Listen sein.</translation>
    </message>
    <message>
        <source>Each variable in the env of its exec needs a name.</source>
        <translation>Jede Variable unter env in exec braucht einen Namen.</translation>
    </message>
    <message>
        <source>the plugin %1</source>
        <translation>Plugin %1</translation>
    </message>
    <message>
        <source>Kubernetes has removed the auth-provider %1. Install %2, and fetch the kubeconfig again.</source>
        <translation>Kubernetes hat den auth-provider %1 entfernt. Installieren Sie %2 und holen Sie die kubeconfig erneut.</translation>
    </message>
    <message>
        <source>Its auth-provider is not oidc, the only one there is. Use an exec plugin.</source>
        <translation>Der auth-provider ist nicht oidc, der einzige, den es gibt. Verwenden Sie ein exec-Plugin.</translation>
    </message>
    <message>
        <source>an OIDC id-token</source>
        <translation>OIDC-id-token</translation>
    </message>
    <message>
        <source>the kubeconfig</source>
        <translation>kubeconfig</translation>
    </message>
    <message>
        <source>the token in %1</source>
        <translation>Token aus %1</translation>
    </message>
    <message>
        <source>a token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>It has a client certificate but no key. Add client-key.</source>
        <translation>Er hat ein Client-Zertifikat, aber keinen Schlüssel. Ergänzen Sie client-key.</translation>
    </message>
    <message>
        <source>Its client key is encrypted. Decrypt it, or use an exec plugin.</source>
        <translation>Sein Client-Schlüssel ist verschlüsselt. Entschlüsseln Sie ihn oder verwenden Sie ein exec-Plugin.</translation>
    </message>
    <message>
        <source>a client certificate</source>
        <translation>Client-Zertifikat</translation>
    </message>
    <message>
        <source>Its “as” must be one name, and its as-groups a list.</source>
        <translation>„as“ muss ein einzelner Name sein und as-groups eine Liste.</translation>
    </message>
    <message>
        <source>It impersonates groups or attributes, but no user. Add “as”.</source>
        <translation>Er nimmt Gruppen oder Attribute an, aber keinen Benutzer. Ergänzen Sie „as“.</translation>
    </message>
    <message>
        <source>A name that it impersonates holds a line break. Put each on one line.</source>
        <translation>Ein Name, den er annimmt, enthält einen Zeilenumbruch. Schreiben Sie jeden in eine Zeile.</translation>
    </message>
    <message>
        <source>It has both a token and a password. Remove one of them.</source>
        <translation>Er hat sowohl ein Token als auch ein Passwort. Entfernen Sie eines davon.</translation>
    </message>
    <message>
        <source>It has both exec and an auth-provider. Remove one of them.</source>
        <translation>Er hat sowohl exec als auch einen auth-provider. Entfernen Sie eines davon.</translation>
    </message>
    <message>
        <source>a password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>The token file %1 is empty. Put a token in it.</source>
        <translation>Die Token-Datei %1 ist leer. Tragen Sie ein Token ein.</translation>
    </message>
    <message>
        <source>The id-token of user “%1” is missing or has expired, and renewing it would change the kubeconfig. Run any kubectl command on this context to renew it, or use kubelogin.</source>
        <translation>Das id-token des Benutzers „%1“ fehlt oder ist abgelaufen, und eine Erneuerung würde die kubeconfig ändern. Führen Sie zum Erneuern einen beliebigen kubectl-Befehl in diesem Kontext aus oder verwenden Sie kubelogin.</translation>
    </message>
    <message>
        <source>user “%1”</source>
        <translation>Benutzer „%1“</translation>
    </message>
    <message>
        <source>The token from %1 holds a line break or a control character. Put it on one line.</source>
        <translation>Das Token (Quelle: %1) enthält einen Zeilenumbruch oder ein Steuerzeichen. Schreiben Sie es in eine Zeile.</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 of context “%2” failed. %3</source>
        <translation>Das Anmelde-Plugin %1 des Kontexts „%2“ ist fehlgeschlagen. %3</translation>
    </message>
    <message>
        <source>%1 is not executable. Check its permissions.</source>
        <translation>%1 ist nicht ausführbar. Prüfen Sie die Berechtigungen.</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 is not on your PATH.</source>
        <translation>%1 liegt nicht in Ihrem PATH.</translation>
    </message>
    <message>
        <source>Install it, or give its full path.</source>
        <translation>Installieren Sie es oder geben Sie den vollständigen Pfad an.</translation>
    </message>
    <message>
        <source>Update it, or check its arguments in the kubeconfig.</source>
        <translation>Aktualisieren Sie es oder prüfen Sie seine Argumente in der kubeconfig.</translation>
    </message>
    <message>
        <source>What it printed is not an ExecCredential.</source>
        <translation>Seine Ausgabe ist kein ExecCredential.</translation>
    </message>
    <message>
        <source>It answered in another apiVersion than %1.</source>
        <translation>Es hat mit einer anderen apiVersion als %1 geantwortet.</translation>
    </message>
    <message>
        <source>It gave only one of a certificate and its key.</source>
        <translation>Es hat nur das Zertifikat oder nur dessen Schlüssel geliefert.</translation>
    </message>
    <message>
        <source>It gave neither a token nor a certificate.</source>
        <translation>Es hat weder ein Token noch ein Zertifikat geliefert.</translation>
    </message>
    <message>
        <source>Its expirationTimestamp is not a time.</source>
        <translation>Sein expirationTimestamp ist keine Zeitangabe.</translation>
    </message>
    <message>
        <source>Its interactiveMode is Always, and there is no terminal. Use podwright-cli in a terminal, or sign in there and set it to IfAvailable.</source>
        <translation>Sein interactiveMode ist Always, und es gibt kein Terminal. Verwenden Sie podwright-cli in einem Terminal, oder melden Sie sich dort an und setzen Sie ihn auf IfAvailable.</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>%1 lässt sich nicht starten: %2.</translation>
    </message>
    <message>
        <source>It printed over 1 MB. Check its arguments in the kubeconfig.</source>
        <translation>Es hat mehr als 1 MB ausgegeben. Prüfen Sie seine Argumente in der kubeconfig.</translation>
    </message>
    <message>
        <source>It ended with status %1.</source>
        <translation>Der Prozess endete mit Status %1.</translation>
    </message>
    <message>
        <source>The sign-in was not completed within %1 minutes.</source>
        <translation>Die Anmeldung wurde nicht binnen %1 Minuten abgeschlossen.</translation>
    </message>
    <message>
        <source>It crashed, or was killed.</source>
        <translation>Es ist abgestürzt oder wurde beendet.</translation>
    </message>
    <message>
        <source>%1 It said: %2</source>
        <translation>%1 Meldung: %2</translation>
    </message>
    <message>
        <source>It has no valid server address. Give it as https://HOST:PORT.</source>
        <translation>Eine gültige Serveradresse fehlt. Geben Sie sie als https://HOST:PORT an.</translation>
    </message>
    <message>
        <source>Its proxy-url must begin with http://, https:// or socks5://, and name a host.</source>
        <translation>proxy-url muss mit http://, https:// oder socks5:// beginnen und einen Host nennen.</translation>
    </message>
    <message>
        <source>Its insecure-skip-tls-verify must be true or false, without quotes.</source>
        <translation>insecure-skip-tls-verify muss true oder false sein, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>It sets both a certificate authority and insecure-skip-tls-verify. Remove one.</source>
        <translation>Es sind sowohl eine Zertifizierungsstelle als auch insecure-skip-tls-verify gesetzt. Entfernen Sie eines davon.</translation>
    </message>
    <message>
        <source>There is no kubeconfig at %1. Name one with --kubeconfig or KUBECONFIG, or try a demo scenario.</source>
        <translation>Unter %1 gibt es keine kubeconfig. Geben Sie eine mit --kubeconfig oder KUBECONFIG an oder probieren Sie ein Demo-Szenario.</translation>
    </message>
    <message>
        <source>The kubeconfig %1 is malformed. %2 Correct it, or choose another file.</source>
        <translation>Die kubeconfig %1 ist fehlerhaft. %2 Korrigieren Sie sie oder wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>It does not hold clusters, users and contexts.</source>
        <translation>Sie enthält nicht clusters, users und contexts.</translation>
    </message>
    <message>
        <source>Its apiVersion is not v1.</source>
        <translation>Ihre apiVersion ist nicht v1.</translation>
    </message>
    <message>
        <source>“%1s” is not a list.</source>
        <translation>„%1s“ ist keine Liste.</translation>
    </message>
    <message>
        <source>The file defines it twice. Remove or rename one.</source>
        <translation>Die Datei definiert ihn zweimal. Entfernen Sie einen oder benennen Sie ihn um.</translation>
    </message>
    <message>
        <source>The kubeconfig %1 has no contexts. Fetch one from your cluster, or try a demo scenario.</source>
        <translation>Die kubeconfig %1 hat keine Kontexte. Holen Sie eine von Ihrem Cluster oder probieren Sie ein Demo-Szenario.</translation>
    </message>
    <message>
        <source>The kubeconfig %1 has no current context. Choose one of: %2.</source>
        <translation>Die kubeconfig %1 hat keinen aktuellen Kontext. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>The kubeconfig %1 has no context “%2”. Choose one of: %3.</source>
        <translation>Die kubeconfig %1 hat keinen Kontext „%2“. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>Its cluster “%1” is not defined. Add it, or its file to KUBECONFIG.</source>
        <translation>Sein Cluster „%1“ ist nicht definiert. Ergänzen Sie ihn oder nehmen Sie seine Datei in KUBECONFIG auf.</translation>
    </message>
    <message>
        <source>the password in the server&apos;s address</source>
        <translation>Passwort in der Serveradresse</translation>
    </message>
    <message>
        <source>A watched %1 is larger than %2.</source>
        <translation>Ein beobachtetes %1-Objekt ist größer als %2.</translation>
    </message>
    <message>
        <source>The cluster ended the watch: %1</source>
        <translation>Der Cluster hat die Beobachtung beendet: %1</translation>
    </message>
    <message>
        <source>The cluster&apos;s answer to a watch is no stream of changes.</source>
        <translation>Die Antwort des Clusters auf einen Watch ist kein Strom von Änderungen.</translation>
    </message>
    <message>
        <source>To fit the model&apos;s context and the token budget, earlier messages were left out: %1.</source>
        <translation>Damit Kontextfenster und Token-Budget reichen, wurden frühere Nachrichten ausgelassen: %1.</translation>
    </message>
    <message>
        <source>To fit the model&apos;s context and the token budget, earlier messages were left out: %1. The last calls among them: %2</source>
        <translation>Damit Kontextfenster und Token-Budget reichen, wurden frühere Nachrichten ausgelassen: %1. Die letzten Aufrufe darunter: %2</translation>
    </message>
    <message>
        <source>To fit the model&apos;s context and the token budget, long texts were cut in the middle.</source>
        <translation>Damit Kontextfenster und Token-Budget reichen, wurden lange Texte in der Mitte gekürzt.</translation>
    </message>
    <message>
        <source>There is nothing to ask the model.</source>
        <translation>Es gibt nichts, was das Modell zu fragen wäre.</translation>
    </message>
    <message>
        <source>%1 declined to answer. Try another model.</source>
        <translation>%1 hat die Antwort verweigert. Versuchen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>The request was too long for %1. Sending a shorter one.</source>
        <translation>Die Anfrage war zu lang für %1. Eine kürzere wird gesendet.</translation>
    </message>
    <message>
        <source>%1 objected to the parameter “%2”, so the request was changed.</source>
        <translation>%1 hat den Parameter „%2“ beanstandet, daher wurde die Anfrage geändert.</translation>
    </message>
    <message>
        <source>Asking again in %1 s. The last attempt failed: %2</source>
        <translation>Neuer Versuch in %1 s. Der letzte ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>“%1” does not name a model. Write PROVIDER/NAME, where PROVIDER is one of: %2. For another server that speaks OpenAI&apos;s API, use openai with its base URL.</source>
        <translation>„%1“ bezeichnet kein Modell. Schreiben Sie PROVIDER/NAME; als PROVIDER stehen zur Wahl: %2. Für einen anderen Server mit der API von OpenAI verwenden Sie openai mit dessen Basis-URL.</translation>
    </message>
    <message>
        <source>The JSON object in the reply is never closed.</source>
        <translation>Das JSON-Objekt in der Antwort wird nie geschlossen.</translation>
    </message>
    <message>
        <source>The reply holds no JSON object.</source>
        <translation>Die Antwort enthält kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>The object in the reply is not valid JSON.</source>
        <translation>Das Objekt in der Antwort ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>The embeddings service</source>
        <translation>Embedding-Dienst</translation>
    </message>
    <message>
        <source>It said: %1</source>
        <translation>Meldung: %1</translation>
    </message>
    <message>
        <source>%1 works too.</source>
        <translation>Auch %1 ist möglich.</translation>
    </message>
    <message>
        <source>%1 needs a key (HTTP %2). Store one in the keychain; without sendKeyOverHttp it is sent only over https.</source>
        <translation>%1 braucht einen Schlüssel (HTTP %2). Legen Sie einen im Schlüsselbund ab; ohne sendKeyOverHttp wird er nur über https gesendet.</translation>
    </message>
    <message>
        <source>%1 refused the request (HTTP %2). Check the key and its plan.</source>
        <translation>%1 hat die Anfrage abgewiesen (HTTP %2). Prüfen Sie den Schlüssel und den Tarif.</translation>
    </message>
    <message>
        <source>%1 has nothing at that address (HTTP %2). Check its settings.</source>
        <translation>%1 hat unter dieser Adresse nichts (HTTP %2). Prüfen Sie die Einstellungen.</translation>
    </message>
    <message>
        <source>%1 is limiting requests (HTTP %2). Try again later.</source>
        <translation>%1 drosselt Anfragen (HTTP %2). Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 failed (HTTP %2). Try again later.</source>
        <translation>%1 meldet einen Fehler (HTTP %2). Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 refused the request (HTTP %2).</source>
        <translation>%1 hat die Anfrage abgewiesen (HTTP %2).</translation>
    </message>
    <message>
        <source>The key for %1 holds a line break or another odd character. Copy it again.</source>
        <translation>Der Schlüssel für %1 enthält einen Zeilenumbruch oder ein anderes ungewöhnliches Zeichen. Kopieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>The CA file %1 cannot be read, or holds no certificate. Give a file in PEM format.</source>
        <translation>Die CA-Datei %1 ist nicht lesbar oder enthält kein Zertifikat. Geben Sie eine Datei im PEM-Format an.</translation>
    </message>
    <message>
        <source>The reply from %1 was cut off or damaged. Try again, and check any proxy on the way.</source>
        <translation>Die Antwort von %1 wurde abgeschnitten oder beschädigt. Versuchen Sie es erneut und prüfen Sie etwaige Proxys dazwischen.</translation>
    </message>
    <message>
        <source>%1 has been silent for too long. Check its server&apos;s load, or allow it more time.</source>
        <translation>%1 schweigt zu lange. Prüfen Sie die Last des Servers oder räumen Sie mehr Zeit ein.</translation>
    </message>
    <message>
        <source>%1 did not finish its reply in time. Choose a faster model, or allow it more time.</source>
        <translation>%1 hat die Antwort nicht rechtzeitig beendet. Wählen Sie ein schnelleres Modell oder räumen Sie mehr Zeit ein.</translation>
    </message>
    <message>
        <source>%1 went on far past the limit set for its reply. Try another model.</source>
        <translation>%1 hat das Limit für die Antwort weit überschritten. Versuchen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>The model&apos;s base URL is not an address. It must begin with https:// or http://.</source>
        <translation>Die Basis-URL des Modells ist keine Adresse. Sie muss mit https:// oder http:// beginnen.</translation>
    </message>
    <message>
        <source>%1 wants a key, and yours was not sent because it would cross the network unencrypted. Use an https:// address, or a tunnel to localhost.</source>
        <translation>%1 verlangt einen Schlüssel. Ihrer wurde nicht gesendet, weil er unverschlüsselt durchs Netz ginge. Verwenden Sie eine https://-Adresse oder einen Tunnel zu localhost.</translation>
    </message>
    <message>
        <source>%1 wants a key. Store one in the settings, or set %2.</source>
        <translation>%1 verlangt einen Schlüssel. Hinterlegen Sie einen in den Einstellungen oder setzen Sie %2.</translation>
    </message>
    <message>
        <source>%1 did not accept the key. Check the one in the settings, or in %2.</source>
        <translation>%1 hat den Schlüssel nicht akzeptiert. Prüfen Sie ihn in den Einstellungen oder in %2.</translation>
    </message>
    <message>
        <source>The quota or credit at %1 is used up. Check your plan, or choose another model.</source>
        <translation>Kontingent oder Guthaben bei %1 sind aufgebraucht. Prüfen Sie Ihren Tarif oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>The request is too long for %1. Set its context size, or give it a larger one.</source>
        <translation>Die Anfrage ist zu lang für %1. Tragen Sie die Größe des Kontextfensters ein oder vergrößern Sie es.</translation>
    </message>
    <message>
        <source>%1 cannot call tools. Choose a model that can, or turn tool calls on in its server.</source>
        <translation>%1 kann keine Tools aufrufen. Wählen Sie ein Modell, das es kann, oder schalten Sie Tool-Aufrufe in seinem Server ein.</translation>
    </message>
    <message>
        <source>%1 does not know the model “%2”, or this address. Check the base URL, and choose a model that the server lists.</source>
        <translation>%1 kennt das Modell „%2“ oder diese Adresse nicht. Prüfen Sie die Basis-URL und wählen Sie ein Modell, das der Server auflistet.</translation>
    </message>
    <message>
        <source>%1 is limiting the rate of requests. Try again later.</source>
        <translation>%1 drosselt die Anfragen. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 could not serve the request. Try again later. It said: %2</source>
        <translation>%1 konnte die Anfrage nicht bearbeiten. Versuchen Sie es später erneut. Meldung: %2</translation>
    </message>
    <message>
        <source>%1 refused the request: %2</source>
        <translation>%1 hat die Anfrage abgewiesen: %2</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted. If a private authority signed it, give that authority&apos;s CA file.</source>
        <translation>Das Zertifikat von %1 ist nicht vertrauenswürdig. Hat eine private Zertifizierungsstelle es signiert, geben Sie deren CA-Datei an.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check that the model&apos;s server runs, and the base URL and proxy.</source>
        <translation>%1 ist nicht erreichbar. Prüfen Sie, ob der Server des Modells läuft, sowie Basis-URL und Proxy.</translation>
    </message>
    <message>
        <source>%1 does not answer like a server of the provider “%2”. Check the base URL and the provider.</source>
        <translation>%1 antwortet nicht wie ein Server des Anbieters „%2“. Prüfen Sie Basis-URL und Anbieter.</translation>
    </message>
    <message>
        <source>The address of %1 must begin with https:// or http://.</source>
        <translation>Die Adresse (%1) muss mit https:// oder http:// beginnen.</translation>
    </message>
    <message>
        <source>%1 gave no answer at %2: %3</source>
        <translation>%1 hat unter %2 nicht geantwortet: %3</translation>
    </message>
    <message>
        <source>%1 no longer has %2. Diagnose again.</source>
        <translation>%1 hat %2 nicht mehr. Starten Sie die Diagnose erneut.</translation>
    </message>
    <message>
        <source>%1 no longer holds the text that was to be replaced. Diagnose again.</source>
        <translation>%1 enthält den zu ersetzenden Text nicht mehr. Starten Sie die Diagnose erneut.</translation>
    </message>
    <message>
        <source>Someone has since changed %1.</source>
        <translation>Jemand hat %1 inzwischen geändert.</translation>
    </message>
    <message>
        <source>The earlier value of %1 is secret, and was kept only by the process that changed it.</source>
        <translation>Der frühere Wert von %1 ist geheim, und nur der Prozess, der ihn geändert hat, kannte ihn.</translation>
    </message>
    <message>
        <source>%1 would be set to a masked value. Leave that field as it is, or replace all of it. In a list that holds one, add items at the end.</source>
        <translation>%1 würde auf einen maskierten Wert gesetzt. Lassen Sie das Feld unverändert oder ersetzen Sie es ganz. Enthält eine Liste einen solchen Wert, fügen Sie Einträge am Ende an.</translation>
    </message>
    <message>
        <source>The plan does not ask for “%1”. It asks for: %2.</source>
        <translation>Der Plan fragt nicht nach „%1“. Er fragt nach: %2.</translation>
    </message>
    <message>
        <source>The stored preview of %1 is damaged. Diagnose again.</source>
        <translation>Die gespeicherte Vorschau von %1 ist beschädigt. Starten Sie die Diagnose erneut.</translation>
    </message>
    <message>
        <source>Checks, and the values that this script does not hold. Nothing is changed unless all are in order.</source>
        <translation>Prüfungen und die Werte, die dieses Skript nicht enthält. Geändert wird nur, wenn alles stimmt.</translation>
    </message>
    <message>
        <source>%1 was created again since this plan was made.</source>
        <translation>%1 wurde seit der Erstellung dieses Plans neu angelegt.</translation>
    </message>
    <message>
        <source>%1 may hold data by now, so it is not deleted.</source>
        <translation>%1 kann inzwischen Daten enthalten und wird daher nicht gelöscht.</translation>
    </message>
    <message>
        <source>%1 holds a masked value that a script cannot look up. Apply the plan with Podwright instead.</source>
        <translation>%1 enthält einen maskierten Wert, den ein Skript nicht ermitteln kann. Wenden Sie den Plan stattdessen mit Podwright an.</translation>
    </message>
    <message>
        <source>%1 of %2 has changed since this plan was made.</source>
        <translation>%1 von %2 hat sich seit der Erstellung dieses Plans geändert.</translation>
    </message>
    <message>
        <source>Set the environment variable %1. %2</source>
        <translation>Setzen Sie die Umgebungsvariable %1. %2</translation>
    </message>
    <message>
        <source>%1 of %2 is to hold a masked value that a script cannot look up. Apply the plan with Podwright instead.</source>
        <translation>%1 von %2 soll einen maskierten Wert enthalten, den ein Skript nicht ermitteln kann. Wenden Sie den Plan stattdessen mit Podwright an.</translation>
    </message>
    <message>
        <source>A repair planned by Podwright. It stops at the first step that fails, and undoes nothing.</source>
        <translation>Eine von Podwright geplante Reparatur. Sie stoppt beim ersten fehlgeschlagenen Schritt und macht nichts rückgängig.</translation>
    </message>
    <message>
        <source>Set %1 yourself. %2</source>
        <translation>Setzen Sie %1 selbst. %2</translation>
    </message>
    <message>
        <source>Set %1 yourself: its value is secret.</source>
        <translation>Setzen Sie %1 selbst: Der Wert ist geheim.</translation>
    </message>
    <message>
        <source>Set %1 yourself, from %2 of %3.</source>
        <translation>Setzen Sie %1 selbst, aus %2 von %3.</translation>
    </message>
    <message>
        <source>Remove the spaces and line breaks around the value.</source>
        <translation>Entfernen Sie die Leerzeichen und Zeilenumbrüche um den Wert.</translation>
    </message>
    <message>
        <source>In the value, replace “%1” by “%2”.</source>
        <translation>Ersetzen Sie im Wert „%1“ durch „%2“.</translation>
    </message>
    <message>
        <source>Make %1 read like this:</source>
        <translation>%1 soll so lauten:</translation>
    </message>
    <message>
        <source>A kustomization cannot do this step. The kubectl export has its commands.</source>
        <translation>Eine Kustomization kann diesen Schritt nicht ausführen. Die Befehle stehen im kubectl-Export.</translation>
    </message>
    <message>
        <source>It cannot be changed in place. Before applying, run: %1</source>
        <translation>Das Objekt lässt sich nicht direkt ändern. Führen Sie vor dem Anwenden aus: %1</translation>
    </message>
    <message>
        <source>Take it out of your manifests if it is there, and run: %1</source>
        <translation>Entfernen Sie es gegebenenfalls aus Ihren Manifesten und führen Sie aus: %1</translation>
    </message>
    <message>
        <source>Save the lines between the dashes as a file, and list it under resources:</source>
        <translation>Speichern Sie die Zeilen zwischen den Strichen als Datei und tragen Sie sie unter resources ein:</translation>
    </message>
    <message>
        <source>A patch for %1 would hold a masked value.</source>
        <translation>Ein Patch für %1 würde einen maskierten Wert enthalten.</translation>
    </message>
    <message>
        <source>A kustomization can express no step of this plan, as it holds no secrets, asks no questions and restarts nothing. Export the plan as kubectl commands instead.</source>
        <translation>Eine Kustomization kann keinen Schritt dieses Plans ausdrücken, da sie keine geheimen Werte enthält, nichts abfragt und nichts neu startet. Exportieren Sie den Plan stattdessen als kubectl-Befehle.</translation>
    </message>
    <message>
        <source>Save this as kustomization.yaml beside your manifests, list them under resources, and run: %1</source>
        <translation>Speichern Sie dies als kustomization.yaml neben Ihren Manifesten, tragen Sie diese unter resources ein und führen Sie aus: %1</translation>
    </message>
    <message>
        <source>Or add the patches to a kustomization that you have. Comments say what is left to do by hand.</source>
        <translation>Oder fügen Sie die Patches einer vorhandenen Kustomization hinzu. Kommentare nennen, was von Hand zu tun bleibt.</translation>
    </message>
    <message>
        <source>Step %1, %2: %3</source>
        <translation>Schritt %1, %2: %3</translation>
    </message>
    <message>
        <source>There is no plan to export.</source>
        <translation>Es gibt keinen Plan zum Exportieren.</translation>
    </message>
    <message>
        <source>Nothing was written: you lack the permission for “%1”. Export the plan for someone who has it.</source>
        <translation>Es wurde nichts geschrieben: Ihnen fehlt die Berechtigung für „%1“. Exportieren Sie den Plan für jemanden, der sie hat.</translation>
    </message>
    <message>
        <source>Someone has created it meanwhile, so this may be needless. The plan was: %1</source>
        <translation>Jemand hat das Objekt inzwischen erstellt, dies ist also womöglich unnötig. Geplant war: %1</translation>
    </message>
    <message>
        <source>Nothing was written: “%1” is read-only, by its settings or by --read-only for this run. The plan can be exported.</source>
        <translation>Es wurde nichts geschrieben: „%1“ ist schreibgeschützt, laut Einstellungen oder durch --read-only für diesen Lauf. Der Plan lässt sich exportieren.</translation>
    </message>
    <message>
        <source>Nothing was written: “%1” is protected. Type its name, or pass --confirm-context.</source>
        <translation>Es wurde nichts geschrieben: „%1“ ist geschützt. Geben Sie den Namen ein oder übergeben Sie --confirm-context.</translation>
    </message>
    <message>
        <source>Nothing was written: this run is on “%1”, not “%2”.</source>
        <translation>Es wurde nichts geschrieben: Dieser Lauf gilt für „%1“, nicht für „%2“.</translation>
    </message>
    <message>
        <source>The plan has no step %1.</source>
        <translation>Der Plan hat keinen Schritt %1.</translation>
    </message>
    <message>
        <source>A plan needs a step. Reject it instead.</source>
        <translation>Ein Plan braucht mindestens einen Schritt. Lehnen Sie ihn stattdessen ab.</translation>
    </message>
    <message>
        <source>Nothing can be undone. %1</source>
        <translation>Nichts lässt sich rückgängig machen. %1</translation>
    </message>
    <message>
        <source>Nothing was written: an object changed after the preview. Review the undo again.</source>
        <translation>Es wurde nichts geschrieben: Ein Objekt hat sich seit der Vorschau geändert. Prüfen Sie die Rücknahme erneut.</translation>
    </message>
    <message>
        <source>Nothing was written, as not all of it can be undone. %1 To undo the rest, pass --partial.</source>
        <translation>Es wurde nichts geschrieben, da sich nicht alles rückgängig machen lässt. %1 Um den Rest rückgängig zu machen, geben Sie --partial an.</translation>
    </message>
    <message>
        <source>one of its sources, which are %1</source>
        <translation>einer der Quellen (%1)</translation>
    </message>
    <message>
        <source>the application&apos;s Helm values for %1</source>
        <translation>den Helm-Values der Application für %1</translation>
    </message>
    <message>
        <source>The %1 will undo this change the next time that someone syncs it.</source>
        <translation>%1 setzt diese Änderung beim nächsten manuellen Sync zurück.</translation>
    </message>
    <message>
        <source>The %1 will undo this change the next time that its source changes.</source>
        <translation>%1 setzt diese Änderung zurück, sobald sich die Quelle das nächste Mal ändert.</translation>
    </message>
    <message>
        <source>The %1 is set to ignore this change, but its next sync may undo it.</source>
        <translation>%1 ignoriert diese Änderung laut Einstellung, doch der nächste Sync kann sie zurücksetzen.</translation>
    </message>
    <message>
        <source>The %1 will undo this change by itself, within seconds.</source>
        <translation>%1 setzt diese Änderung binnen Sekunden von selbst zurück.</translation>
    </message>
    <message>
        <source>It cannot be paused, as the ApplicationSet %1 would resume it.</source>
        <translation>Pausieren ist nicht möglich, da das ApplicationSet %1 den Sync wieder aufnehmen würde.</translation>
    </message>
    <message>
        <source>Argo CD application %1</source>
        <translation>Argo-CD-Application %1</translation>
    </message>
    <message>
        <source>the application&apos;s source</source>
        <translation>der Quelle der Application</translation>
    </message>
    <message>
        <source>the %1 %2/%3</source>
        <translation>%1 %2/%3</translation>
    </message>
    <message>
        <source>the HelmRelease&apos;s values for %1</source>
        <translation>den Values des HelmRelease für %1</translation>
    </message>
    <message>
        <source>The %1 may undo this change at its next upgrade.</source>
        <translation>%1 kann diese Änderung beim nächsten Upgrade zurücksetzen.</translation>
    </message>
    <message>
        <source>The %1 is told to leave this object alone. The change lasts until that ends, or until the object is created again.</source>
        <translation>%1 ist angewiesen, dieses Objekt nicht anzutasten. Die Änderung bleibt, bis das endet oder das Objekt neu erstellt wird.</translation>
    </message>
    <message>
        <source>The %1 is paused, and will undo this change once it is resumed.</source>
        <translation>%1 ist pausiert und setzt diese Änderung nach dem Fortsetzen zurück.</translation>
    </message>
    <message>
        <source>Flux %1 %2/%3</source>
        <translation>Flux-%1 %2/%3</translation>
    </message>
    <message>
        <source>its source</source>
        <translation>der Quelle</translation>
    </message>
    <message>
        <source>The %1 will undo this change by itself.</source>
        <translation>%1 setzt diese Änderung von selbst zurück.</translation>
    </message>
    <message>
        <source>The %1 will undo this change by itself, within %2.</source>
        <translation>%1 setzt diese Änderung binnen %2 von selbst zurück.</translation>
    </message>
    <message>
        <source>The %1 deploys this object and may undo a change that is made here. Its settings are not in this cluster, so Podwright cannot tell.</source>
        <translation>%1 rollt dieses Objekt aus und kann eine hier vorgenommene Änderung zurücksetzen. Die Einstellungen dazu liegen nicht in diesem Cluster, daher kann Podwright das nicht beurteilen.</translation>
    </message>
    <message>
        <source>The %1 deploys this object and may undo a change that is made here. Its settings could not be read, so Podwright cannot tell.</source>
        <translation>%1 rollt dieses Objekt aus und kann eine hier vorgenommene Änderung zurücksetzen. Die Einstellungen dazu waren nicht lesbar, daher kann Podwright das nicht beurteilen.</translation>
    </message>
    <message>
        <source>Pause the %1, or it will undo the repair. While it is paused, it deploys nothing by itself.</source>
        <translation>%1 pausieren, sonst wird die Reparatur zurückgesetzt. Während der Pause wird nichts automatisch ausgerollt.</translation>
    </message>
    <message>
        <source>The %1 is paused. Once its source has the change, resume it with: %2</source>
        <translation>%1 ist pausiert. Sobald die Quelle die Änderung enthält, setzen Sie den Sync fort mit: %2</translation>
    </message>
    <message>
        <source>path %1</source>
        <translation>Pfad %1</translation>
    </message>
    <message>
        <source>chart %1</source>
        <translation>Chart %1</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>Revision %1</translation>
    </message>
    <message>
        <source>Helm release %1/%2</source>
        <translation>Helm-Release %1/%2</translation>
    </message>
    <message>
        <source>The next upgrade or rollback of the %1 may undo this change.</source>
        <translation>Das nächste Upgrade oder Rollback von %1 kann diese Änderung zurücksetzen.</translation>
    </message>
    <message>
        <source>the release&apos;s values or its chart</source>
        <translation>den Values oder dem Chart des Releases</translation>
    </message>
    <message>
        <source>the release&apos;s values or its chart %1</source>
        <translation>den Values des Releases oder seinem Chart %1</translation>
    </message>
    <message>
        <source>It cannot be paused, as the %1 would resume it.</source>
        <translation>Pausieren ist nicht möglich, da %1 den Sync wieder aufnehmen würde.</translation>
    </message>
    <message>
        <source>add the object</source>
        <translation>das Objekt hinzufügen</translation>
    </message>
    <message>
        <source>remove the object</source>
        <translation>das Objekt entfernen</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>make the same change</source>
        <translation>dieselbe Änderung vornehmen</translation>
    </message>
    <message>
        <source>%1; and change %2 more fields as the diff shows</source>
        <translation>%1; außerdem %2 weitere Felder wie im Diff ändern</translation>
    </message>
    <message>
        <source>For a lasting repair, change %1 in %2: %3.</source>
        <translation>Für eine dauerhafte Reparatur ändern Sie %1 in %2: %3.</translation>
    </message>
    <message>
        <source>No restarted pod became ready, so %1 is left running.</source>
        <translation>Kein neu gestarteter Pod wurde bereit, daher läuft %1 weiter.</translation>
    </message>
    <message>
        <source>%1 may hold data, so Podwright never deletes it.</source>
        <translation>%1 kann Daten enthalten und wird daher von Podwright nie gelöscht.</translation>
    </message>
    <message>
        <source>Nothing would bring %1 back, so it cannot be restarted.</source>
        <translation>Nichts würde %1 wieder erstellen, daher ist kein Neustart möglich.</translation>
    </message>
    <message>
        <source>You cannot undo this, as you may not delete it.</source>
        <translation>Sie können das nicht rückgängig machen, da Sie das Objekt nicht löschen dürfen.</translation>
    </message>
    <message>
        <source>You cannot undo this, as you may not create it.</source>
        <translation>Sie können das nicht rückgängig machen, da Sie das Objekt nicht erstellen dürfen.</translation>
    </message>
    <message>
        <source>The kind, name and namespace of %1 cannot be changed.</source>
        <translation>kind, name und namespace von %1 lassen sich nicht ändern.</translation>
    </message>
    <message>
        <source>An autoscaler owns the replicas of %1. Change its bounds instead.</source>
        <translation>Ein Autoscaler verwaltet die Replicas von %1. Ändern Sie stattdessen seine Grenzen.</translation>
    </message>
    <message>
        <source>The objects of the plan are gone. Diagnose again.</source>
        <translation>Die Objekte des Plans existieren nicht mehr. Starten Sie die Diagnose erneut.</translation>
    </message>
    <message>
        <source>A plan may have only one step for each object.</source>
        <translation>Ein Plan darf je Objekt nur einen Schritt haben.</translation>
    </message>
    <message>
        <source>A restart cannot be taken back, and changes no setting.</source>
        <translation>Ein Neustart lässt sich nicht zurücknehmen und ändert keine Einstellung.</translation>
    </message>
    <message>
        <source>This cannot be undone, as the object is being deleted.</source>
        <translation>Das lässt sich nicht rückgängig machen, da das Objekt gerade gelöscht wird.</translation>
    </message>
    <message>
        <source>This cannot be taken back: only its controller makes another.</source>
        <translation>Das lässt sich nicht zurücknehmen: Nur der Controller erstellt ein neues Objekt.</translation>
    </message>
    <message>
        <source>This cannot be undone once it is in use, as Podwright deletes nothing that may hold data.</source>
        <translation>Sobald das Objekt in Gebrauch ist, lässt sich das nicht rückgängig machen, da Podwright nichts löscht, was Daten enthalten kann.</translation>
    </message>
    <message>
        <source>What this overwrites is secret and is not stored, so it cannot be undone once Podwright exits.</source>
        <translation>Der überschriebene Wert ist geheim und wird nicht gespeichert. Nach dem Beenden von Podwright lässt sich das daher nicht mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>%1 goes away, so it has no YAML to change.</source>
        <translation>%1 wird entfernt und hat daher kein YAML zum Ändern.</translation>
    </message>
    <message>
        <source>The proposed YAML of %1 must be one object.</source>
        <translation>Das vorgeschlagene YAML von %1 muss genau ein Objekt sein.</translation>
    </message>
    <message>
        <source>%1 looks like a credential, which Podwright does not store. Keep it in a Secret, and give it in an input field.</source>
        <translation>%1 sieht nach Zugangsdaten aus, und die speichert Podwright nicht. Legen Sie den Wert in einem Secret ab und geben Sie ihn in einem Eingabefeld an.</translation>
    </message>
    <message>
        <source>Take back: %1</source>
        <translation>Zurücknehmen: %1</translation>
    </message>
    <message>
        <source>Someone changed it between two of this run&apos;s writes.</source>
        <translation>Jemand hat das Objekt zwischen zwei Schreibvorgängen dieses Laufs geändert.</translation>
    </message>
    <message>
        <source>The version of Podwright that changed it kept no undo.</source>
        <translation>Die Podwright-Version, die das Objekt geändert hat, hat keine Rücknahme gespeichert.</translation>
    </message>
    <message>
        <source>Someone has since deleted it and created it again.</source>
        <translation>Jemand hat das Objekt inzwischen gelöscht und neu erstellt.</translation>
    </message>
    <message>
        <source>Someone has since changed it.</source>
        <translation>Jemand hat das Objekt inzwischen geändert.</translation>
    </message>
    <message>
        <source>%1 stays as it is. %2</source>
        <translation>%1 bleibt unverändert. %2</translation>
    </message>
    <message>
        <source>%1 stays as it is, as it does not show whether our write arrived.</source>
        <translation>%1 bleibt unverändert, da nicht erkennbar ist, ob unser Schreibvorgang angekommen ist.</translation>
    </message>
    <message>
        <source>%1 cannot be restarted now, and keeps its settings until it is.</source>
        <translation>%1 kann derzeit nicht neu gestartet werden und behält bis dahin die bisherigen Einstellungen.</translation>
    </message>
    <message>
        <source>a complete reading of the cluster</source>
        <translation>vollständiges Lesen des Clusters</translation>
    </message>
    <message>
        <source>a client that the server did not record</source>
        <translation>einem Client, den der Server nicht vermerkt hat,</translation>
    </message>
    <message>
        <source>The change to %1 was reverted by %2. %3</source>
        <translation>Die Änderung an %1 wurde von %2 zurückgesetzt. %3</translation>
    </message>
    <message>
        <source>The change did harm: %1 has %2 ready pods, and had %3.</source>
        <translation>Die Änderung hat geschadet: Die Zahl der bereiten Pods von %1 ist von %3 auf %2 gesunken.</translation>
    </message>
    <message>
        <source>Healthy. Watching for %1 s that it stays so.</source>
        <translation>In Ordnung. Es wird %1 s lang beobachtet, ob das so bleibt.</translation>
    </message>
    <message>
        <source>Still failing: %1</source>
        <translation>Weiterhin fehlerhaft: %1</translation>
    </message>
    <message>
        <source>Still rolling out. Waiting for %1.</source>
        <translation>Der Rollout läuft noch. Ausstehend: %1.</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Ausstehend: %1.</translation>
    </message>
    <message>
        <source>The time limit is %1 s.</source>
        <translation>Das Zeitlimit beträgt %1 s.</translation>
    </message>
    <message>
        <source>The repair works: everything it concerns is healthy, and stayed so for %1 s.</source>
        <translation>Die Reparatur wirkt: Alles Betroffene ist in Ordnung und blieb es %1 s lang.</translation>
    </message>
    <message>
        <source>The failure is still being logged. %1</source>
        <translation>Der Fehler erscheint weiterhin im Log. %1</translation>
    </message>
    <message>
        <source>The time limit has passed. %1</source>
        <translation>Das Zeitlimit ist abgelaufen. %1</translation>
    </message>
    <message>
        <source>%1 is still being deleted.</source>
        <translation>%1 wird noch gelöscht.</translation>
    </message>
    <message>
        <source>%1 was changed after it was approved.</source>
        <translation>%1 wurde nach der Freigabe geändert.</translation>
    </message>
    <message>
        <source>The server wants credentials, and none are sent over http.</source>
        <translation>Der Server verlangt Zugangsdaten, und über http werden keine gesendet.</translation>
    </message>
    <message>
        <source>Use the cluster&apos;s https address.</source>
        <translation>Verwenden Sie die https-Adresse des Clusters.</translation>
    </message>
    <message>
        <source>The server wants credentials, and the context has none.</source>
        <translation>Der Server verlangt Zugangsdaten, und der Kontext hat keine.</translation>
    </message>
    <message>
        <source>Check that the context names a user whom the kubeconfig defines.</source>
        <translation>Prüfen Sie, ob der Kontext einen Benutzer nennt, den die kubeconfig definiert.</translation>
    </message>
    <message>
        <source>The client certificate expired on %1.</source>
        <translation>Das Client-Zertifikat ist am %1 abgelaufen.</translation>
    </message>
    <message>
        <source>Have it renewed, or fetch a fresh kubeconfig.</source>
        <translation>Lassen Sie es erneuern oder holen Sie eine neue kubeconfig.</translation>
    </message>
    <message>
        <source>The server does not accept %1.</source>
        <translation>Der Server akzeptiert die Anmeldung per %1 nicht.</translation>
    </message>
    <message>
        <source> with </source>
        <translation> mit </translation>
    </message>
    <message>
        <source>Sign in again, with an account of this cluster, or fetch a fresh kubeconfig.</source>
        <translation>Melden Sie sich erneut mit einem Konto dieses Clusters an oder holen Sie eine neue kubeconfig.</translation>
    </message>
    <message>
        <source>The certificate is for another name. Use that as the server, or set it as tls-server-name.</source>
        <translation>Das Zertifikat gilt für einen anderen Namen. Verwenden Sie diesen als server oder tragen Sie ihn als tls-server-name ein.</translation>
    </message>
    <message>
        <source>Check this machine&apos;s clock. If it is right, the server&apos;s certificate needs renewing.</source>
        <translation>Prüfen Sie die Uhr dieses Rechners. Geht sie richtig, muss das Zertifikat des Servers erneuert werden.</translation>
    </message>
    <message>
        <source>Fetch a fresh kubeconfig from the cluster, or correct its certificate-authority.</source>
        <translation>Holen Sie eine neue kubeconfig vom Cluster oder korrigieren Sie certificate-authority.</translation>
    </message>
    <message>
        <source>Check the proxy and its password. It comes from proxy-url, or else from HTTPS_PROXY or HTTP_PROXY, which NO_PROXY overrules.</source>
        <translation>Prüfen Sie den Proxy und sein Passwort. Er stammt aus proxy-url, sonst aus HTTPS_PROXY oder HTTP_PROXY, vor denen NO_PROXY Vorrang hat.</translation>
    </message>
    <message>
        <source>That port does not speak TLS. Check the server&apos;s scheme and port.</source>
        <translation>Dieser Port spricht kein TLS. Prüfen Sie Schema und Port des Servers.</translation>
    </message>
    <message>
        <source>Check your network or VPN, that the cluster is running, and the server&apos;s address.</source>
        <translation>Prüfen Sie Netzwerk oder VPN, die Adresse des Servers und ob der Cluster läuft.</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>See to that, and check again. “kubectl auth whoami” tries the same sign-in.</source>
        <translation>Beheben Sie das und prüfen Sie erneut. „kubectl auth whoami“ versucht dieselbe Anmeldung.</translation>
    </message>
    <message>
        <source>The context has none.</source>
        <translation>Der Kontext hat keine.</translation>
    </message>
    <message>
        <source>Ready (%1), but the server could not be asked.</source>
        <translation>Vorhanden (%1), aber der Server ließ sich nicht fragen.</translation>
    </message>
    <message>
        <source>Remove “as” from the user, or ask for the right to impersonate.</source>
        <translation>Entfernen Sie „as“ beim Benutzer oder bitten Sie um das Recht impersonate.</translation>
    </message>
    <message>
        <source>The server&apos;s answer does not tell whether it accepts them.</source>
        <translation>Die Antwort des Servers lässt offen, ob er sie akzeptiert.</translation>
    </message>
    <message>
        <source>Signed in as %1, by a proxy.</source>
        <translation>Über einen Proxy als %1 angemeldet.</translation>
    </message>
    <message>
        <source>The context sends no credentials.</source>
        <translation>Der Kontext sendet keine Zugangsdaten.</translation>
    </message>
    <message>
        <source>Unless a proxy adds them, give it an https server and a user whom the kubeconfig defines.</source>
        <translation>Falls kein Proxy sie ergänzt, geben Sie ihm einen https-Server und einen Benutzer, den die kubeconfig definiert.</translation>
    </message>
    <message>
        <source>Signed in with %1.</source>
        <translation>Angemeldet per %1.</translation>
    </message>
    <message>
        <source>Signed in as %1, with %2.</source>
        <translation>Angemeldet als %1, per %2.</translation>
    </message>
    <message>
        <source>The certificate is valid until %1. Have it renewed.</source>
        <translation>Das Zertifikat ist bis %1 gültig. Lassen Sie es erneuern.</translation>
    </message>
    <message>
        <source>%1 (through %2)</source>
        <translation>%1 (über %2)</translation>
    </message>
    <message>
        <source>No connection to %1: %2</source>
        <translation>Keine Verbindung zu %1: %2</translation>
    </message>
    <message>
        <source>%1 speaks only TLS.</source>
        <translation>%1 spricht nur TLS.</translation>
    </message>
    <message>
        <source>Begin its address with https://.</source>
        <translation>Beginnen Sie die Adresse mit https://.</translation>
    </message>
    <message>
        <source>The connection to %1 is not encrypted.</source>
        <translation>Die Verbindung zu %1 ist nicht verschlüsselt.</translation>
    </message>
    <message>
        <source>Use https, unless this is a proxy on your own machine.</source>
        <translation>Verwenden Sie https, sofern dies kein Proxy auf Ihrem eigenen Rechner ist.</translation>
    </message>
    <message>
        <source>The certificate of %1 is not checked.</source>
        <translation>Das Zertifikat von %1 wird nicht geprüft.</translation>
    </message>
    <message>
        <source>Replace insecure-skip-tls-verify with the cluster&apos;s certificate-authority.</source>
        <translation>Ersetzen Sie insecure-skip-tls-verify durch die certificate-authority des Clusters.</translation>
    </message>
    <message>
        <source>%1 is trusted by this system.</source>
        <translation>Dieses System vertraut %1.</translation>
    </message>
    <message>
        <source>%1 is trusted by the kubeconfig&apos;s authority.</source>
        <translation>Die Zertifizierungsstelle der kubeconfig bestätigt %1.</translation>
    </message>
    <message>
        <source>The server does not tell this user its version.</source>
        <translation>Der Server nennt diesem Benutzer seine Version nicht.</translation>
    </message>
    <message>
        <source>A diagnosis does without it.</source>
        <translation>Eine Diagnose kommt ohne sie aus.</translation>
    </message>
    <message>
        <source>Try again in a moment. If it stays so, tell the cluster&apos;s administrator.</source>
        <translation>Versuchen Sie es gleich noch einmal. Bleibt es dabei, informieren Sie den Cluster-Administrator.</translation>
    </message>
    <message>
        <source>%1 does not answer like a Kubernetes API server (HTTP %2).</source>
        <translation>%1 antwortet nicht wie ein Kubernetes-API-Server (HTTP %2).</translation>
    </message>
    <message>
        <source>Check the server&apos;s address, with its port and path.</source>
        <translation>Prüfen Sie die Adresse des Servers samt Port und Pfad.</translation>
    </message>
    <message>
        <source>Kubernetes %1.</source>
        <translation>Kubernetes %1.</translation>
    </message>
    <message>
        <source>Before 1.27, custom resources are left out. Upgrade the cluster.</source>
        <translation>Vor 1.27 bleiben Custom Resources unberücksichtigt. Aktualisieren Sie den Cluster.</translation>
    </message>
    <message>
        <source>The server of %1 answers, but lists no models.</source>
        <translation>Der Server von %1 antwortet, listet aber keine Modelle auf.</translation>
    </message>
    <message>
        <source>Some servers have no such list. If a run cannot use the model, check the base URL.</source>
        <translation>Manche Server haben keine solche Liste. Kann ein Lauf das Modell nicht nutzen, prüfen Sie die Basis-URL.</translation>
    </message>
    <message>
        <source>See to that, or turn the model off: a diagnosis needs none.</source>
        <translation>Beheben Sie das oder schalten Sie das Modell aus: Eine Diagnose braucht keines.</translation>
    </message>
    <message>
        <source>The server of %1 answers, but does not list that model.</source>
        <translation>Der Server von %1 antwortet, listet dieses Modell aber nicht auf.</translation>
    </message>
    <message>
        <source>Check the name against “podwright-cli models”.</source>
        <translation>Gleichen Sie den Namen mit „podwright-cli models“ ab.</translation>
    </message>
    <message>
        <source>%1 is on offer.</source>
        <translation>%1 ist verfügbar.</translation>
    </message>
    <message>
        <source>Correct the model&apos;s name or settings.</source>
        <translation>Korrigieren Sie den Namen oder die Einstellungen des Modells.</translation>
    </message>
    <message>
        <source>None is turned on. A diagnosis needs none.</source>
        <translation>Es ist keines eingeschaltet. Eine Diagnose braucht keines.</translation>
    </message>
    <message>
        <source>May patch deployments.</source>
        <translation>Darf Deployments patchen.</translation>
    </message>
    <message>
        <source>May not patch deployments, so such a repair can only be exported.</source>
        <translation>Darf Deployments nicht patchen; eine solche Reparatur lässt sich daher nur exportieren.</translation>
    </message>
    <message>
        <source>namespace “%1”</source>
        <translation>Namespace „%1“</translation>
    </message>
    <message>
        <source>The cluster has no %1.</source>
        <translation>%1 existiert in diesem Cluster nicht.</translation>
    </message>
    <message>
        <source>Choose another namespace.</source>
        <translation>Wählen Sie einen anderen Namespace.</translation>
    </message>
    <message>
        <source>Reading %1 failed. Try again in a moment.</source>
        <translation>Das Lesen von %1 ist fehlgeschlagen. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>May not list pods in %1.</source>
        <translation>Darf keine Pods auflisten (%1).</translation>
    </message>
    <message>
        <source>Choose a namespace that you may read, or ask for the “view” role in this one.</source>
        <translation>Wählen Sie einen Namespace, den Sie lesen dürfen, oder bitten Sie um die Rolle „view“ in diesem.</translation>
    </message>
    <message>
        <source>The context is read-only.</source>
        <translation>Der Kontext ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>May read workloads, logs and what they rest on in %1.</source>
        <translation>Darf Workloads, Logs und deren Abhängigkeiten lesen (%1).</translation>
    </message>
    <message>
        <source>In %1, may not read: %2.</source>
        <translation>Kein Lesezugriff (%1) auf: %2.</translation>
    </message>
    <message>
        <source>A diagnosis cannot call anything healthy without all workloads. Ask for the “view” role.</source>
        <translation>Ohne alle Workloads kann eine Diagnose nichts für fehlerfrei erklären. Bitten Sie um die Rolle „view“.</translation>
    </message>
    <message>
        <source>A diagnosis works, and lists these as unread. To find faults in them too, ask for get and list on them.</source>
        <translation>Eine Diagnose funktioniert und führt diese als nicht gelesen auf. Um auch dort Fehler zu finden, bitten Sie um get und list dafür.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Zugangsdaten</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>Berechtigungen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>See to that, or choose another kubeconfig or context.</source>
        <translation>Beheben Sie das oder wählen Sie eine andere kubeconfig oder einen anderen Kontext.</translation>
    </message>
    <message>
        <source>Correct the settings, or move the file away to start from the defaults.</source>
        <translation>Korrigieren Sie die Einstellungen oder verschieben Sie die Datei, um mit den Vorgaben zu beginnen.</translation>
    </message>
    <message>
        <source>A demo needs no kubeconfig.</source>
        <translation>Eine Demo braucht keine kubeconfig.</translation>
    </message>
    <message>
        <source>Context “%1”, with namespace “%2”, from %3.</source>
        <translation>Kontext „%1“ mit Namespace „%2“ aus %3.</translation>
    </message>
    <message>
        <source>Not checked, as it rests on a link that failed.</source>
        <translation>Nicht geprüft, da eine vorausgesetzte Prüfung fehlgeschlagen ist.</translation>
    </message>
    <message>
        <source>A demo has no cluster to connect to.</source>
        <translation>Eine Demo verbindet sich mit keinem Cluster.</translation>
    </message>
    <message>
        <source>The cluster could not be read back. %1</source>
        <translation>Der Zustand des Clusters ließ sich nicht erneut lesen. %1</translation>
    </message>
    <message>
        <source>The model&apos;s %1 must lie between %2 and %3.</source>
        <translation>%1 des Modells muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>The model&apos;s api must be one of: %1.</source>
        <translation>Für api des Modells stehen zur Wahl: %1.</translation>
    </message>
    <message>
        <source>The model&apos;s address holds a credential. Keep the key in the keychain or the environment.</source>
        <translation>Die Adresse des Modells enthält Zugangsdaten. Legen Sie den Schlüssel im Schlüsselbund oder in einer Umgebungsvariablen ab.</translation>
    </message>
    <message>
        <source>--base-url needs --model, as no model is turned on for “%1”.</source>
        <translation>--base-url erfordert --model, da für „%1“ kein Modell eingeschaltet ist.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Awaiting approval</source>
        <translation>Wartet auf Freigabe</translation>
    </message>
    <message>
        <source>Needs input</source>
        <translation>Eingabe nötig</translation>
    </message>
    <message>
        <source>Advice only</source>
        <translation>Nur Empfehlung</translation>
    </message>
    <message>
        <source>Cannot diagnose</source>
        <translation>Keine Diagnose möglich</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>Not resolved</source>
        <translation>Nicht behoben</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Zurückgenommen</translation>
    </message>
    <message>
        <source>Run %1 was stored by a newer Podwright. Upgrade to open it.</source>
        <translation>Lauf %1 wurde von einem neueren Podwright gespeichert. Aktualisieren Sie Podwright, um ihn zu öffnen.</translation>
    </message>
    <message>
        <source>Run %1 has nothing to undo: someone has already put its changes back.</source>
        <translation>Bei Lauf %1 ist nichts rückgängig zu machen: Jemand hat seine Änderungen schon zurückgesetzt.</translation>
    </message>
    <message>
        <source>Run %1 has nothing that can be undone. %2</source>
        <translation>Bei Lauf %1 lässt sich nichts rückgängig machen. %2</translation>
    </message>
    <message>
        <source>Run %1 has no change in place, so there is nothing to undo.</source>
        <translation>Von Lauf %1 ist keine Änderung in Kraft, es ist also nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Run %1 waits for no answer.</source>
        <translation>Lauf %1 wartet auf keine Antwort.</translation>
    </message>
    <message>
        <source>Run %1 was being undone. Undo it again to go on.</source>
        <translation>Lauf %1 wurde gerade zurückgenommen. Starten Sie die Rücknahme erneut, um fortzufahren.</translation>
    </message>
    <message>
        <source>Run %1 has no plan waiting; its status is %2. Diagnose again.</source>
        <translation>Bei Lauf %1 wartet kein Plan; sein Status ist %2. Starten Sie die Diagnose erneut.</translation>
    </message>
    <message>
        <source>Run %1 offers plan %2, not %3. Review that plan first.</source>
        <translation>Lauf %1 bietet Plan %2 an, nicht %3. Prüfen Sie zuerst diesen Plan.</translation>
    </message>
    <message>
        <source>The question is empty.</source>
        <translation>Die Frage ist leer.</translation>
    </message>
    <message>
        <source>The model gave no answer. %1</source>
        <translation>Das Modell hat nicht geantwortet. %1</translation>
    </message>
    <message>
        <source>The baseUrl of %1 must be an address that begins with https:// or http://.</source>
        <translation>Die baseUrl von %1 muss eine Adresse sein, die mit https:// oder http:// beginnt.</translation>
    </message>
    <message>
        <source>The address of %1 holds a credential. Keep the key in the keychain or the environment.</source>
        <translation>Die Adresse von %1 enthält Zugangsdaten. Legen Sie den Schlüssel im Schlüsselbund oder in einer Umgebungsvariablen ab.</translation>
    </message>
    <message>
        <source>search.service must be tavily or searxng.</source>
        <translation>search.service muss tavily oder searxng sein.</translation>
    </message>
    <message>
        <source>Anthropic offers no embeddings. Name a model of openai, gemini or ollama.</source>
        <translation>Anthropic bietet keine Embeddings an. Nennen Sie ein Modell von openai, gemini oder ollama.</translation>
    </message>
    <message>
        <source>The name of a Pinecone index has at most 45 lower-case letters, digits and hyphens.</source>
        <translation>Der Name eines Pinecone-Index besteht aus höchstens 45 Kleinbuchstaben, Ziffern und Bindestrichen.</translation>
    </message>
    <message>
        <source>The dimension of a Pinecone index lies between 1 and 20000.</source>
        <translation>Die Dimension eines Pinecone-Index liegt zwischen 1 und 20000.</translation>
    </message>
    <message>
        <source>First name a model under knowledge.embeddings in the settings.</source>
        <translation>Nennen Sie zuerst in den Einstellungen unter knowledge.embeddings ein Modell.</translation>
    </message>
    <message>
        <source>Pinecone needs an embeddings model. Name one under knowledge.embeddings.</source>
        <translation>Pinecone braucht ein Embedding-Modell. Nennen Sie eines unter knowledge.embeddings.</translation>
    </message>
    <message>
        <source>Web search is not turned on for “%1”.</source>
        <translation>Die Websuche ist für „%1“ nicht eingeschaltet.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a map of keys and values</source>
        <translation>eine Map aus Schlüsseln und Werten</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 muss %2 sein.</translation>
    </message>
    <message>
        <source>%1 is not a setting: keys belong in the keychain or the environment. Remove it.</source>
        <translation>%1 ist keine Einstellung: Schlüssel gehören in den Schlüsselbund oder in Umgebungsvariablen. Entfernen Sie den Eintrag.</translation>
    </message>
    <message>
        <source>%1 is not a setting. The keys there are: %2.</source>
        <translation>%1 ist keine Einstellung. Dort sind möglich: %2.</translation>
    </message>
    <message>
        <source>The settings in %1 cannot be used. %2</source>
        <translation>Die Einstellungen in %1 sind unbrauchbar. %2</translation>
    </message>
    <message>
        <source>The database %1 has format %2, and this Podwright reads up to %3. Upgrade Podwright.</source>
        <translation>Die Datenbank %1 hat Format %2, dieses Podwright liest bis %3. Aktualisieren Sie Podwright.</translation>
    </message>
    <message>
        <source>The database %1 cannot be created: %2. Make that folder writable, or set XDG_DATA_HOME.</source>
        <translation>Die Datenbank %1 lässt sich nicht anlegen: %2. Machen Sie den Ordner beschreibbar oder setzen Sie XDG_DATA_HOME.</translation>
    </message>
    <message>
        <source>The run history was damaged. It is kept as %1, and a new one begins.</source>
        <translation>Der Verlauf war beschädigt. Er bleibt als %1 erhalten, und ein neuer beginnt.</translation>
    </message>
    <message>
        <source>The run history %1 has format %2, and this Podwright reads up to %3. Upgrade Podwright.</source>
        <translation>Der Verlauf %1 hat Format %2, dieses Podwright liest bis %3. Aktualisieren Sie Podwright.</translation>
    </message>
    <message>
        <source>The run history is damaged. It is kept as %1, and the next run begins a new one.</source>
        <translation>Der Verlauf ist beschädigt. Er bleibt als %1 erhalten, und der nächste Lauf beginnt einen neuen.</translation>
    </message>
    <message>
        <source>A record in %1 is damaged.</source>
        <translation>Ein Datensatz in %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>There is no run “%1”. List them with: podwright-cli runs</source>
        <translation>Es gibt keinen Lauf „%1“. Alle Läufe zeigt: podwright-cli runs</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check its permissions.</source>
        <translation>In %1 kann nicht geschrieben werden. Prüfen Sie die Berechtigungen.</translation>
    </message>
    <message>
        <source>Run %1 is in use by another Podwright. Wait for it to finish.</source>
        <translation>Lauf %1 wird von einem anderen Podwright verwendet. Warten Sie, bis es fertig ist.</translation>
    </message>
    <message>
        <source>The settings in %1 cannot be read: %2.</source>
        <translation>Die Einstellungen in %1 sind nicht lesbar: %2.</translation>
    </message>
    <message>
        <source>The settings file %1 is over 1 MB.</source>
        <translation>Die Einstellungsdatei %1 ist größer als 1 MB.</translation>
    </message>
    <message>
        <source>The settings in %1 cannot be read. %2</source>
        <translation>Die Einstellungen in %1 sind nicht lesbar. %2</translation>
    </message>
    <message>
        <source>The settings in %1 must be a map of keys and values.</source>
        <translation>Die Einstellungen in %1 müssen eine Map aus Schlüsseln und Werten sein.</translation>
    </message>
    <message>
        <source>The settings in %1 have version %2, and this Podwright reads up to %3. Upgrade Podwright.</source>
        <translation>Die Einstellungen in %1 haben Version %2, dieses Podwright liest bis %3. Aktualisieren Sie Podwright.</translation>
    </message>
    <message>
        <source>%1 cannot be skipped.</source>
        <translation>%1 lässt sich nicht überspringen.</translation>
    </message>
    <message>
        <source>%1 has no pause point “%2”.</source>
        <translation>%1 hat keinen Haltepunkt „%2“.</translation>
    </message>
    <message>
        <source>No edge leads on from %1 in %2.</source>
        <translation>Von %1 führt in %2 keine Kante weiter.</translation>
    </message>
    <message>
        <source>%1 did not finish within %2 steps.</source>
        <translation>%1 wurde nicht binnen %2 Schritten fertig.</translation>
    </message>
    <message>
        <source>The limit of %1 turns is reached, so this result is partial.</source>
        <translation>Das Limit von %1 Runden ist erreicht, daher ist dieses Ergebnis unvollständig.</translation>
    </message>
    <message>
        <source>The answer does not fit the pause point “%1”.</source>
        <translation>Die Antwort passt nicht zum Haltepunkt „%1“.</translation>
    </message>
    <message>
        <source>%1 needs “%2”, of type %3.</source>
        <translation>%1 braucht „%2“ vom Typ %3.</translation>
    </message>
    <message>
        <source>There is no tool “%1”.</source>
        <translation>Es gibt kein Tool „%1“.</translation>
    </message>
    <message>
        <source>Its folder “%1” does not exist.</source>
        <translation>Sein Ordner „%1“ existiert nicht.</translation>
    </message>
    <message>
        <source>Its command “%1” is not on the PATH. Install it, or give its full path.</source>
        <translation>Sein Befehl „%1“ liegt nicht im PATH. Installieren Sie ihn oder geben Sie den vollständigen Pfad an.</translation>
    </message>
    <message>
        <source>Its command “%1” cannot be started: %2.</source>
        <translation>Sein Befehl „%1“ lässt sich nicht starten: %2.</translation>
    </message>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>Er wurde durch Signal %1 beendet.</translation>
    </message>
    <message>
        <source>It refused the request (error %1).</source>
        <translation>Er hat die Anfrage abgewiesen (Fehler %1).</translation>
    </message>
    <message>
        <source>It speaks no revision of MCP that Podwright does.</source>
        <translation>Er spricht keine MCP-Revision, die Podwright kennt.</translation>
    </message>
    <message>
        <source>Its answer is no result that MCP knows.</source>
        <translation>Seine Antwort ist kein Ergebnis, das MCP kennt.</translation>
    </message>
    <message>
        <source>Its answer holds no list of tools.</source>
        <translation>Seine Antwort enthält keine Liste von Tools.</translation>
    </message>
    <message>
        <source>Its list of tools does not end.</source>
        <translation>Seine Liste von Tools endet nicht.</translation>
    </message>
    <message>
        <source>It asks for more input, which Podwright does not give.</source>
        <translation>Er verlangt weitere Eingaben, die Podwright nicht gibt.</translation>
    </message>
    <message>
        <source>%1 must be text.</source>
        <translation>%1 muss Text sein.</translation>
    </message>
    <message>
        <source>%1 must be a list of texts.</source>
        <translation>%1 muss eine Liste von Texten sein.</translation>
    </message>
    <message>
        <source>%1 must be a map of names to texts.</source>
        <translation>%1 muss eine Map von Namen auf Texte sein.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 muss true oder false sein.</translation>
    </message>
    <message>
        <source>%1 must be a number from 1 to 3600.</source>
        <translation>%1 muss eine Zahl von 1 bis 3600 sein.</translation>
    </message>
    <message>
        <source>It needs the variable %1, which is not set.</source>
        <translation>Er braucht die Variable %1, die nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>The HTTP+SSE transport of 2024 is not supported. Give its Streamable HTTP address, which often ends in /mcp, with the type http.</source>
        <translation>Der HTTP+SSE-Transport von 2024 wird nicht unterstützt. Geben Sie die Streamable-HTTP-Adresse, die oft auf /mcp endet, mit dem type http an.</translation>
    </message>
    <message>
        <source>Its header %1 holds a line break or another odd character.</source>
        <translation>Sein Header %1 enthält einen Zeilenumbruch oder ein anderes ungewöhnliches Zeichen.</translation>
    </message>
    <message>
        <source>Its url is no http or https address.</source>
        <translation>Seine url ist keine http- oder https-Adresse.</translation>
    </message>
    <message>
        <source>Its credential would cross the network unencrypted. Use https, or set sendKeyOverHttp.</source>
        <translation>Seine Zugangsdaten gingen unverschlüsselt durchs Netz. Verwenden Sie https oder setzen Sie sendKeyOverHttp.</translation>
    </message>
    <message>
        <source>It must be a map with a command or a url.</source>
        <translation>Der Eintrag muss eine Map mit command oder url sein.</translation>
    </message>
    <message>
        <source>It needs either a command or a url.</source>
        <translation>Er braucht entweder command oder url.</translation>
    </message>
    <message>
        <source>type must be stdio with a command, or http with a url.</source>
        <translation>type muss stdio (mit command) oder http (mit url) sein.</translation>
    </message>
    <message>
        <source>headers has a name that no header can have.</source>
        <translation>headers enthält einen Namen, den kein Header haben kann.</translation>
    </message>
    <message>
        <source>env has a name that no variable can have.</source>
        <translation>env enthält einen Namen, den keine Variable haben kann.</translation>
    </message>
    <message>
        <source>allowedTools takes no pattern. Name each tool.</source>
        <translation>allowedTools erlaubt keine Muster. Nennen Sie jedes Tool einzeln.</translation>
    </message>
    <message>
        <source>its inputSchema is not that of an object</source>
        <translation>sein inputSchema kein Objekt beschreibt</translation>
    </message>
    <message>
        <source>its inputSchema has more than %1 bytes even without descriptions</source>
        <translation>sein inputSchema selbst ohne Beschreibungen mehr als %1 Byte hat</translation>
    </message>
    <message>
        <source>MCP server “%1”: %2</source>
        <translation>MCP-Server „%1“: %2</translation>
    </message>
    <message>
        <source>%1 Details: %2</source>
        <translation>%1 Details: %2</translation>
    </message>
    <message>
        <source>It refuses access (HTTP %1). Give it a token under headers; Podwright cannot sign in by OAuth.</source>
        <translation>Er verweigert den Zugriff (HTTP %1). Geben Sie unter headers ein Token an; Podwright kann sich nicht per OAuth anmelden.</translation>
    </message>
    <message>
        <source>It redirects (HTTP %1), which is not followed. Give the final address as its url.</source>
        <translation>Er leitet um (HTTP %1), dem wird nicht gefolgt. Geben Sie die endgültige Adresse als url an.</translation>
    </message>
    <message>
        <source>It answered with HTTP %1.</source>
        <translation>Er hat mit HTTP %1 geantwortet.</translation>
    </message>
    <message>
        <source>It has ended the session.</source>
        <translation>Er hat die Sitzung beendet.</translation>
    </message>
    <message>
        <source>Its reply holds no MCP response. Check its url.</source>
        <translation>Seine Antwort enthält keine MCP-Antwort. Prüfen Sie seine url.</translation>
    </message>
    <message>
        <source>Its certificate is not trusted. Name its authority with caFile.</source>
        <translation>Sein Zertifikat ist nicht vertrauenswürdig. Nennen Sie die Zertifizierungsstelle mit caFile.</translation>
    </message>
    <message>
        <source>The connection to it failed.</source>
        <translation>Die Verbindung zu ihm ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>the server has no such tool, but has “%1”</source>
        <translation>der Server kein solches Tool hat, wohl aber „%1“</translation>
    </message>
    <message>
        <source>the server has no such tool</source>
        <translation>der Server kein solches Tool hat</translation>
    </message>
    <message>
        <source>its inputSchema has an x-mcp-header that is not valid</source>
        <translation>sein inputSchema einen ungültigen x-mcp-header hat</translation>
    </message>
    <message>
        <source>mcpServers must be a map of names to servers.</source>
        <translation>mcpServers muss eine Map von Namen auf Server sein.</translation>
    </message>
    <message>
        <source>MCP server “%1” is not used, as none of its tools is allowed.</source>
        <translation>MCP-Server „%1“ wird nicht verwendet, da keines seiner Tools erlaubt ist.</translation>
    </message>
    <message>
        <source>MCP server “%1”: the tool “%2” is left out, as %3.</source>
        <translation>MCP-Server „%1“: Das Tool „%2“ wird ausgelassen, da %3.</translation>
    </message>
    <message>
        <source>It gave no answer in time. If it is only slow, raise timeoutSeconds.</source>
        <translation>Er hat nicht rechtzeitig geantwortet. Ist er nur langsam, erhöhen Sie timeoutSeconds.</translation>
    </message>
    <message>
        <source>It sent a message of more than %1 MiB.</source>
        <translation>Er hat eine Nachricht von mehr als %1 MiB gesendet.</translation>
    </message>
    <message>
        <source>about %1 tokens sent, %2 received</source>
        <translation>etwa %1 Tokens gesendet, %2 empfangen</translation>
    </message>
    <message>
        <source>%1 tokens sent, %2 received</source>
        <translation>%1 Tokens gesendet, %2 empfangen</translation>
    </message>
    <message>
        <source>There is no keychain.</source>
        <translation>Es gibt keinen Schlüsselbund.</translation>
    </message>
    <message>
        <source>The block is longer than %L1 characters.</source>
        <translation>Der Block ist länger als %L1 Zeichen.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>%1 on this machine</source>
        <translation>%1 auf diesem Rechner</translation>
    </message>
    <message>
        <source>%1 at the provider’s own servers</source>
        <translation>%1 auf den Servern des Anbieters</translation>
    </message>
    <message>
        <source>%1, and the Pinecone index %2</source>
        <translation>%1 und den Pinecone-Index %2</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Being applied</source>
        <translation>Wird angewendet</translation>
    </message>
    <message>
        <source>Needs your answer</source>
        <translation>Antwort nötig</translation>
    </message>
    <message>
        <source>No browser could be started. The address is %1</source>
        <translation>Es ließ sich kein Browser starten. Die Adresse lautet %1</translation>
    </message>
    <message>
        <source>Run %1 has no plan to export; its status is %2.</source>
        <translation>Lauf %1 hat keinen Plan zum Exportieren; sein Status ist %2.</translation>
    </message>
    <message>
        <source>There is no terminal to ask for approval on. Review the plan with “%1”, then pass --yes.</source>
        <translation>Es gibt kein Terminal, um nach der Freigabe zu fragen. Prüfen Sie den Plan mit „%1“ und geben Sie dann --yes an.</translation>
    </message>
    <message>
        <source>Run %1 on %2: %3</source>
        <translation>Lauf %1 auf %2: %3</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 ist nicht lesbar: %2.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text of at most %2 MB.</source>
        <translation>%1 ist kein UTF-8-Text von höchstens %2 MB.</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>It is protected, so type its name:</source>
        <translation>Der Kontext ist geschützt. Geben Sie seinen Namen ein:</translation>
    </message>
    <message>
        <source>[y/N]</source>
        <translation>[j/N]</translation>
    </message>
    <message>
        <source>--step takes a step&apos;s number and a file, as in --step 1=fix.yaml.</source>
        <translation>--step erwartet eine Schrittnummer und eine Datei, etwa --step 1=fix.yaml.</translation>
    </message>
    <message>
        <source>Apply this to %1?</source>
        <translation>Auf %1 anwenden?</translation>
    </message>
    <message>
        <source>Undo this on %1?</source>
        <translation>Auf %1 rückgängig machen?</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
    <message>
        <source>Nothing fits well. The nearest:</source>
        <translation>Nichts passt gut. Am nächsten kommen:</translation>
    </message>
    <message>
        <source>No documents have been added. Use “knowledge add PATH”.</source>
        <translation>Es wurden keine Dokumente hinzugefügt. Verwenden Sie „knowledge add PATH“.</translation>
    </message>
    <message>
        <source>%1  (documents: %2, updated %3)</source>
        <translation>%1  (Dokumente: %2, aktualisiert %3)</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>%1 übersprungen: %2</translation>
    </message>
    <message>
        <source>Documents removed: %1.</source>
        <translation>Entfernte Dokumente: %1.</translation>
    </message>
    <message>
        <source>Documents: %1 added, %2 updated, %3 unchanged, %4 removed.</source>
        <translation>Dokumente: %1 hinzugefügt, %2 aktualisiert, %3 unverändert, %4 entfernt.</translation>
    </message>
    <message>
        <source>Waiting for %1 to sign in to “%2”…</source>
        <translation>Warten auf die Anmeldung von %1 bei „%2“…</translation>
    </message>
    <message>
        <source>This is an MCP server for an assistant to start. It waits for requests; Ctrl+D ends it.</source>
        <translation>Dies ist ein MCP-Server, den ein Assistent starten soll. Er wartet auf Anfragen; Strg+D beendet ihn.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Details: %1</source>
        <translation>Details: %1</translation>
    </message>
    <message>
        <source>Key for %1:</source>
        <translation>Schlüssel für %1:</translation>
    </message>
    <message>
        <source>The keychain now holds no key for %1.</source>
        <translation>Der Schlüsselbund enthält jetzt keinen Schlüssel für %1.</translation>
    </message>
    <message>
        <source>The key for %1 is in the keychain.</source>
        <translation>Der Schlüssel für %1 liegt im Schlüsselbund.</translation>
    </message>
    <message>
        <source>Proposed by:</source>
        <translation>Vorgeschlagen von:</translation>
    </message>
    <message>
        <source>Found by the model:</source>
        <translation>Vom Modell gefunden:</translation>
    </message>
    <message>
        <source>Root cause:</source>
        <translation>Ursache:</translation>
    </message>
    <message>
        <source>Field:</source>
        <translation>Feld:</translation>
    </message>
    <message>
        <source>Affects:</source>
        <translation>Betrifft:</translation>
    </message>
    <message>
        <source>Evidence:</source>
        <translation>Belege:</translation>
    </message>
    <message>
        <source>Runbook:</source>
        <translation>Runbook:</translation>
    </message>
    <message>
        <source>Worked last time:</source>
        <translation>Half beim letzten Mal:</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Web:</source>
        <translation>Web:</translation>
    </message>
    <message>
        <source>Next step:</source>
        <translation>Nächster Schritt:</translation>
    </message>
    <message>
        <source>dry run passed</source>
        <translation>Dry Run bestanden</translation>
    </message>
    <message>
        <source>diff computed locally, as a value is missing</source>
        <translation>Diff lokal berechnet, da ein Wert fehlt</translation>
    </message>
    <message>
        <source>diff computed locally, as the context is read-only</source>
        <translation>Diff lokal berechnet, da der Kontext schreibgeschützt ist</translation>
    </message>
    <message>
        <source>diff computed locally, as you may not make this change</source>
        <translation>Diff lokal berechnet, da Sie diese Änderung nicht vornehmen dürfen</translation>
    </message>
    <message>
        <source>Risk: %1</source>
        <translation>Risiko: %1</translation>
    </message>
    <message>
        <source>%1. %2 %3 (%4 risk, %5)</source>
        <translation>%1. %2 %3 (Risiko: %4, %5)</translation>
    </message>
    <message>
        <source>%1 (undo)</source>
        <translation>%1 (Rücknahme)</translation>
    </message>
    <message>
        <source>%1, then undone</source>
        <translation>%1, dann zurückgenommen</translation>
    </message>
    <message>
        <source>%1: %2 requests, %3 tokens sent, %4 received.</source>
        <translation>%1: %2 Anfragen, %3 Tokens gesendet, %4 empfangen.</translation>
    </message>
    <message>
        <source>Input %1: %2</source>
        <translation>Eingabe %1: %2</translation>
    </message>
    <message>
        <source> [default: %1]</source>
        <translation> [Vorgabe: %1]</translation>
    </message>
    <message>
        <source>Change at the source</source>
        <translation>Änderung an der Quelle</translation>
    </message>
    <message>
        <source>Plan %1</source>
        <translation>Plan %1</translation>
    </message>
    <message>
        <source>Plan %1, by %2</source>
        <translation>Plan %1, von %2</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>The rules find: %1</source>
        <translation>Befund der Regeln: %1</translation>
    </message>
    <message>
        <source>The model is now looking.</source>
        <translation>Jetzt sucht das Modell.</translation>
    </message>
    <message>
        <source>To hand it to someone who may apply it: podwright-cli export %1</source>
        <translation>Zur Weitergabe an jemanden, der ihn anwenden darf: podwright-cli export %1</translation>
    </message>
    <message>
        <source>To apply it: podwright-cli apply %1%2</source>
        <translation>Zum Anwenden: podwright-cli apply %1%2</translation>
    </message>
    <message>
        <source>To finish it: podwright-cli apply %1%2</source>
        <translation>Zum Abschließen: podwright-cli apply %1%2</translation>
    </message>
    <message>
        <source>An agent asks: %1</source>
        <translation>Ein Agent fragt: %1</translation>
    </message>
    <message>
        <source>To answer: podwright-cli answer %1 TEXT</source>
        <translation>Zum Antworten: podwright-cli answer %1 TEXT</translation>
    </message>
    <message>
        <source>To undo it: podwright-cli undo %1%2</source>
        <translation>Zum Rückgängigmachen: podwright-cli undo %1%2</translation>
    </message>
    <message>
        <source>To leave it as it is: podwright-cli reject %1</source>
        <translation>Um alles so zu lassen: podwright-cli reject %1</translation>
    </message>
    <message>
        <source>%1 (run %2 on %3, %4)</source>
        <translation>%1 (Lauf %2 auf %3, %4)</translation>
    </message>
    <message>
        <source>Proposed over MCP by %1.</source>
        <translation>Über MCP vorgeschlagen von %1.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Dienste</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Nicht gelesen</translation>
    </message>
    <message>
        <source>Recent changes</source>
        <translation>Letzte Änderungen</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Schreibvorgänge</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>Nicht vergessen</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>The system keychain cannot be used. Unlock it, or use the environment variable %1.</source>
        <translation>Der Schlüsselbund des Systems ist nicht nutzbar. Entsperren Sie ihn oder verwenden Sie die Umgebungsvariable %1.</translation>
    </message>
    <message>
        <source>There is no system keychain in this session. Use the environment variable %1 instead.</source>
        <translation>In dieser Sitzung gibt es keinen Schlüsselbund. Verwenden Sie stattdessen die Umgebungsvariable %1.</translation>
    </message>
    <message>
        <source>The key is empty.</source>
        <translation>Der Schlüssel ist leer.</translation>
    </message>
    <message>
        <source>The key holds a line break or another odd character. Copy it again.</source>
        <translation>Der Schlüssel enthält einen Zeilenumbruch oder ein anderes ungewöhnliches Zeichen. Kopieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>It does not answer.</source>
        <translation>Er antwortet nicht.</translation>
    </message>
    <message>
        <source>Finds why something in a Kubernetes cluster is broken, and repairs it with your approval.</source>
        <translation>Findet heraus, warum etwas in einem Kubernetes-Cluster nicht funktioniert, und repariert es nach Ihrer Freigabe.</translation>
    </message>
    <message>
        <source>The kubeconfig file to read.</source>
        <translation>Die zu lesende kubeconfig-Datei.</translation>
    </message>
    <message>
        <source>The context to start on.</source>
        <translation>Der Kontext beim Start.</translation>
    </message>
    <message>
        <source>The namespace to start on.</source>
        <translation>Der Namespace beim Start.</translation>
    </message>
    <message>
        <source>Start on a scenario of the demo cluster.</source>
        <translation>Mit einem Szenario des Demo-Clusters starten.</translation>
    </message>
    <message>
        <source>%1 See podwright --help.</source>
        <translation>%1 Siehe podwright --help.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”. See podwright --help.</source>
        <translation>Unerwartetes Argument „%1“. Siehe podwright --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. In a terminal, use podwright-cli.</source>
        <translation>Es gibt kein Display für das Fenster. Verwenden Sie im Terminal podwright-cli.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Edited by you. The proposal was: %1</source>
        <translation>Von Ihnen bearbeitet. Vorgeschlagen war: %1</translation>
    </message>
    <message>
        <source>A write was sent, and its outcome is unknown.</source>
        <translation>Ein Schreibvorgang wurde gesendet, sein Ausgang ist unbekannt.</translation>
    </message>
    <message>
        <source>Changes of this run are in place.</source>
        <translation>Änderungen dieses Laufs sind in Kraft.</translation>
    </message>
    <message>
        <source>The run wrote to the cluster, and none of its changes is in place.</source>
        <translation>Der Lauf hat in den Cluster geschrieben, aber keine seiner Änderungen ist in Kraft.</translation>
    </message>
    <message>
        <source>The run changed nothing.</source>
        <translation>Der Lauf hat nichts geändert.</translation>
    </message>
    <message>
        <source>low</source>
        <extracomment>Of a risk.</extracomment>
        <translation>gering</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>high</source>
        <translation>hoch</translation>
    </message>
    <message>
        <source>Incident report: run %1 on %2</source>
        <translation>Störungsbericht: Lauf %1 auf %2</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Symptom</source>
        <translation>Symptom</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Cluster and scope</source>
        <translation>Cluster und Umfang</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>%1, a simulated cluster</source>
        <translation>%1, ein simulierter Cluster</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>All namespaces</source>
        <translation>Alle Namespaces</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Nothing was found to be broken.</source>
        <translation>Es wurde kein Fehler gefunden.</translation>
    </message>
    <message>
        <source>No root cause was established.</source>
        <translation>Es wurde keine Ursache festgestellt.</translation>
    </message>
    <message>
        <source>A model’s account: %1</source>
        <translation>Darstellung eines Modells: %1</translation>
    </message>
    <message>
        <source>No root cause was established. This is what was seen:</source>
        <translation>Es wurde keine Ursache festgestellt. Beobachtet wurde:</translation>
    </message>
    <message>
        <source>This is the latest finding, which may date from after the change:</source>
        <translation>Dies ist der jüngste Befund; er kann aus der Zeit nach der Änderung stammen:</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Affected</source>
        <translation>Betroffen</translation>
    </message>
    <message>
        <source>Found by</source>
        <translation>Gefunden von</translation>
    </message>
    <message>
        <source>A model’s account</source>
        <translation>Darstellung eines Modells</translation>
    </message>
    <message>
        <source>Runbooks</source>
        <translation>Runbooks</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritisch</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Other findings</source>
        <translation>Weitere Befunde</translation>
    </message>
    <message>
        <source>What could not be read or explained</source>
        <translation>Was nicht lesbar oder erklärbar war</translation>
    </message>
    <message>
        <source>The inspection reached its limit, so it may have missed something.</source>
        <translation>Die Untersuchung hat ihr Limit erreicht und daher womöglich etwas übersehen.</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>Die Änderung</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Proposed over MCP by</source>
        <translation>Über MCP vorgeschlagen von</translation>
    </message>
    <message>
        <source>Planned by</source>
        <translation>Geplant von</translation>
    </message>
    <message>
        <source>A rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Earlier writes of this run</source>
        <translation>Frühere Schreibvorgänge dieses Laufs</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>not applied</source>
        <translation>nicht angewendet</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>Foreseen</source>
        <translation>Absehbar</translation>
    </message>
    <message>
        <source>This diff was computed without a dry run.</source>
        <translation>Dieser Diff wurde ohne Dry Run berechnet.</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>Reason for a rejection</source>
        <translation>Grund einer Ablehnung</translation>
    </message>
    <message>
        <source>An agent asked</source>
        <translation>Ein Agent fragte</translation>
    </message>
    <message>
        <source>A person answered</source>
        <translation>Eine Person antwortete</translation>
    </message>
    <message>
        <source>Podwright does not record who decided. The cluster’s audit log, if it keeps one, names the account behind each write.</source>
        <translation>Podwright hält nicht fest, wer entschieden hat. Das Audit-Log des Clusters nennt, sofern geführt, das Konto hinter jedem Schreibvorgang.</translation>
    </message>
    <message>
        <source>Who decided, and when, is not on record.</source>
        <translation>Wer wann entschieden hat, ist nicht festgehalten.</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Erfolgskontrolle</translation>
    </message>
    <message>
        <source>No result of a validation is on record.</source>
        <translation>Es liegt kein Ergebnis einer Erfolgskontrolle vor.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>The change did harm.</source>
        <translation>Die Änderung hat geschadet.</translation>
    </message>
    <message>
        <source>Reverted by</source>
        <translation>Zurückgesetzt von</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rücknahme</translation>
    </message>
    <message>
        <source>Still in place</source>
        <translation>Noch in Kraft</translation>
    </message>
    <message>
        <source>To take the changes back, on the machine that made them:</source>
        <translation>Zum Zurücknehmen der Änderungen, auf dem Rechner, der sie vorgenommen hat:</translation>
    </message>
    <message>
        <source>Finish the interrupted plan, undo it, or leave it as it is.</source>
        <translation>Den unterbrochenen Plan abschließen, rückgängig machen oder so lassen.</translation>
    </message>
    <message>
        <source>Undo the run again, as its undo was interrupted.</source>
        <translation>Den Lauf erneut rückgängig machen, da die Rücknahme unterbrochen wurde.</translation>
    </message>
    <message>
        <source>Open the run: it was still writing or validating when it was last stored.</source>
        <translation>Den Lauf öffnen: Beim letzten Speichern schrieb oder kontrollierte er noch.</translation>
    </message>
    <message>
        <source>Answer the agent’s question: %1</source>
        <translation>Die Frage des Agenten beantworten: %1</translation>
    </message>
    <message>
        <source>Review the plan, and apply, export or reject it.</source>
        <translation>Den Plan prüfen und anwenden, exportieren oder ablehnen.</translation>
    </message>
    <message>
        <source>Act on the findings by other means, as Podwright has no change to offer.</source>
        <translation>Die Befunde anderweitig beheben, da Podwright keine Änderung anbieten kann.</translation>
    </message>
    <message>
        <source>This run has left no confirmed repair. Check the cluster, and diagnose again.</source>
        <translation>Dieser Lauf hat keine bestätigte Reparatur hinterlassen. Den Cluster prüfen und die Diagnose erneut starten.</translation>
    </message>
    <message>
        <source>Not undone yet: %1</source>
        <translation>Noch nicht zurückgenommen: %1</translation>
    </message>
    <message>
        <source>Not applied yet: %1</source>
        <translation>Noch nicht angewendet: %1</translation>
    </message>
    <message>
        <source>Check whether this took effect: %1</source>
        <translation>Prüfen, ob dies gewirkt hat: %1</translation>
    </message>
    <message>
        <source>Look into this: %1</source>
        <translation>Dem nachgehen: %1</translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>Noch zu tun</translation>
    </message>
    <message>
        <source>Nothing that this run knows of.</source>
        <translation>Nichts, wovon dieser Lauf weiß.</translation>
    </message>
    <message>
        <source>A person approved the plan.</source>
        <translation>Eine Person hat den Plan freigegeben.</translation>
    </message>
    <message>
        <source>A person chose to finish the interrupted plan.</source>
        <translation>Eine Person hat entschieden, den unterbrochenen Plan abzuschließen.</translation>
    </message>
    <message>
        <source>A person edited the plan, gave it values, or had it previewed again.</source>
        <translation>Eine Person hat den Plan bearbeitet, Werte angegeben oder eine neue Vorschau angefordert.</translation>
    </message>
    <message>
        <source>A person rejected the plan.</source>
        <translation>Eine Person hat den Plan abgelehnt.</translation>
    </message>
    <message>
        <source>A person chose to leave the interrupted run as it was.</source>
        <translation>Eine Person hat entschieden, den unterbrochenen Lauf so zu lassen.</translation>
    </message>
    <message>
        <source>A person approved an undo.</source>
        <translation>Eine Person hat eine Rücknahme freigegeben.</translation>
    </message>
    <message>
        <source>The diagnosis ended.</source>
        <translation>Die Diagnose endete.</translation>
    </message>
    <message>
        <source>The validation ended.</source>
        <translation>Die Erfolgskontrolle endete.</translation>
    </message>
    <message>
        <source>A plan was offered for approval.</source>
        <translation>Ein Plan wurde zur Freigabe vorgelegt.</translation>
    </message>
    <message>
        <source>An agent asked a question.</source>
        <translation>Ein Agent hat eine Frage gestellt.</translation>
    </message>
    <message>
        <source>The run was stopped.</source>
        <translation>Der Lauf wurde gestoppt.</translation>
    </message>
    <message>
        <source>The run failed. %1</source>
        <translation>Der Lauf ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>Podwright began the automatic undo, as the change did harm.</source>
        <translation>Podwright hat die automatische Rücknahme begonnen, da die Änderung geschadet hat.</translation>
    </message>
    <message>
        <source>applied</source>
        <translation>angewendet</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>abgewiesen</translation>
    </message>
    <message>
        <source>deleted, and not created again</source>
        <translation>gelöscht und nicht neu erstellt</translation>
    </message>
    <message>
        <source>sent, outcome unknown</source>
        <translation>gesendet, Ausgang unbekannt</translation>
    </message>
    <message>
        <source>Patch %1</source>
        <translation>Patch für %1</translation>
    </message>
    <message>
        <source>Restart %1</source>
        <translation>Neustart von %1</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>Erstellen von %1</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Ersetzen von %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Löschen von %1</translation>
    </message>
    <message>
        <source>%1, then put back by someone else</source>
        <translation>%1, dann von jemand anderem zurückgesetzt</translation>
    </message>
    <message>
        <source>In the cluster, %1: %2</source>
        <translation>Im Cluster, %1: %2</translation>
    </message>
    <message>
        <source>The run started.</source>
        <translation>Der Lauf begann.</translation>
    </message>
    <message>
        <source>Write of the undo: %1 (%2).</source>
        <translation>Schreibvorgang der Rücknahme: %1 (%2).</translation>
    </message>
    <message>
        <source>Write: %1 (%2).</source>
        <translation>Schreibvorgang: %1 (%2).</translation>
    </message>
    <message>
        <source>A record of run %1 in %2 is damaged, and is left out.</source>
        <translation>Ein Datensatz von Lauf %1 in %2 ist beschädigt und wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1 cannot be written, so this choice lasts only until the window closes.</source>
        <translation>%1 lässt sich nicht schreiben, daher gilt diese Wahl nur bis zum Schließen des Fensters.</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>The answer that approves. Its first letter alone does too.</extracomment>
        <translation>ja</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>erwartet: %1</translation>
    </message>
    <message>
        <source>Use this model, whatever the settings say; or none</source>
        <translation>Dieses Modell verwenden, unabhängig von den Einstellungen; oder none</translation>
    </message>
    <message>
        <source>The model&apos;s server, instead of the provider&apos;s own</source>
        <translation>Der Server des Modells, statt dem des Anbieters</translation>
    </message>
    <message>
        <source>Instead of KUBECONFIG or ~/.kube/config</source>
        <translation>Statt KUBECONFIG oder ~/.kube/config</translation>
    </message>
    <message>
        <source>Instead of the current context</source>
        <translation>Statt des aktuellen Kontexts</translation>
    </message>
    <message>
        <source>Instead of the context&apos;s namespace</source>
        <translation>Statt des Namespaces aus dem Kontext</translation>
    </message>
    <message>
        <source>Look at the whole cluster</source>
        <translation>Den ganzen Cluster untersuchen</translation>
    </message>
    <message>
        <source>Use a demo scenario instead of a cluster</source>
        <translation>Ein Demo-Szenario statt eines Clusters verwenden</translation>
    </message>
    <message>
        <source>Send nothing but reads, not even dry runs</source>
        <translation>Nur lesen, nicht einmal Dry Runs senden</translation>
    </message>
    <message>
        <source>Find the root cause and plan a fix. Changes nothing</source>
        <translation>Die Ursache finden und eine Korrektur planen. Ändert nichts</translation>
    </message>
    <message>
        <source>What you see, in your own words</source>
        <translation>Was Sie sehen, in eigenen Worten</translation>
    </message>
    <message>
        <source>Check each link to the cluster and the model</source>
        <translation>Die Verbindung zu Cluster und Modell Punkt für Punkt prüfen</translation>
    </message>
    <message>
        <source>Serve the read tools to another assistant, on standard input and output</source>
        <translation>Die Lese-Tools über Standardein- und -ausgabe einem anderen Assistenten anbieten</translation>
    </message>
    <message>
        <source>Search the runbooks, and add your team&apos;s own</source>
        <translation>Die Runbooks durchsuchen und die Ihres Teams hinzufügen</translation>
    </message>
    <message>
        <source>Add a file or folder of Markdown and text, or bring it up to date</source>
        <translation>Eine Datei oder einen Ordner mit Markdown und Text hinzufügen oder aktualisieren</translation>
    </message>
    <message>
        <source>The file or folder</source>
        <translation>Die Datei oder der Ordner</translation>
    </message>
    <message>
        <source>Take a file or folder out again</source>
        <translation>Eine Datei oder einen Ordner wieder entfernen</translation>
    </message>
    <message>
        <source>As it was added, or one of its files</source>
        <translation>Wie beim Hinzufügen, oder eine der Dateien darin</translation>
    </message>
    <message>
        <source>Find the runbooks that fit</source>
        <translation>Passende Runbooks finden</translation>
    </message>
    <message>
        <source>The trouble, in your own words</source>
        <translation>Das Problem, in eigenen Worten</translation>
    </message>
    <message>
        <source>Print a runbook</source>
        <translation>Ein Runbook ausgeben</translation>
    </message>
    <message>
        <source>From a search or a finding</source>
        <translation>Aus einer Suche oder einem Befund</translation>
    </message>
    <message>
        <source>List what was added</source>
        <translation>Auflisten, was hinzugefügt wurde</translation>
    </message>
    <message>
        <source>The run&apos;s id</source>
        <translation>Die ID des Laufs</translation>
    </message>
    <message>
        <source>Apply a run&apos;s plan, or finish it, and watch that it works</source>
        <translation>Den Plan eines Laufs anwenden oder abschließen und den Erfolg kontrollieren</translation>
    </message>
    <message>
        <source>Change a run&apos;s plan, and preview it again</source>
        <translation>Den Plan eines Laufs ändern und eine neue Vorschau erstellen</translation>
    </message>
    <message>
        <source>Reject a run&apos;s plan</source>
        <translation>Den Plan eines Laufs ablehnen</translation>
    </message>
    <message>
        <source>Ask for another plan, which heeds this</source>
        <translation>Einen anderen Plan anfordern, der dies berücksichtigt</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>In eigenen Worten</translation>
    </message>
    <message>
        <source>Answer an agent&apos;s question, and go on</source>
        <translation>Die Frage eines Agenten beantworten und fortfahren</translation>
    </message>
    <message>
        <source>Leave out if you do not know</source>
        <translation>Weglassen, wenn Sie es nicht wissen</translation>
    </message>
    <message>
        <source>Take a run&apos;s changes back</source>
        <translation>Die Änderungen eines Laufs rückgängig machen</translation>
    </message>
    <message>
        <source>Approve without being asked</source>
        <translation>Ohne Rückfrage freigeben</translation>
    </message>
    <message>
        <source>Refuse any plan but this one</source>
        <translation>Jeden anderen Plan als diesen abweisen</translation>
    </message>
    <message>
        <source>The context&apos;s name, if it is protected</source>
        <translation>Der Name des Kontexts, falls er geschützt ist</translation>
    </message>
    <message>
        <source>Answer one of the plan&apos;s inputs</source>
        <translation>Eine Eingabe des Plans beantworten</translation>
    </message>
    <message>
        <source>Answer an input with a file&apos;s content</source>
        <translation>Eine Eingabe mit dem Inhalt einer Datei beantworten</translation>
    </message>
    <message>
        <source>Take a file as the proposed YAML of step N</source>
        <translation>Eine Datei als vorgeschlagenes YAML von Schritt N verwenden</translation>
    </message>
    <message>
        <source>Take step N out of the plan</source>
        <translation>Schritt N aus dem Plan streichen</translation>
    </message>
    <message>
        <source>Only show what would be undone</source>
        <translation>Nur zeigen, was zurückgenommen würde</translation>
    </message>
    <message>
        <source>Go ahead although some changes have to stay</source>
        <translation>Fortfahren, obwohl einige Änderungen bleiben müssen</translation>
    </message>
    <message>
        <source>List a provider&apos;s models</source>
        <translation>Die Modelle eines Anbieters auflisten</translation>
    </message>
    <message>
        <source>Keep a provider&apos;s key in the system keychain</source>
        <translation>Den Schlüssel eines Anbieters im Schlüsselbund des Systems verwalten</translation>
    </message>
    <message>
        <source>Store a key, read from standard input</source>
        <translation>Einen Schlüssel von der Standardeingabe lesen und speichern</translation>
    </message>
    <message>
        <source>Take a key out</source>
        <translation>Einen Schlüssel entfernen</translation>
    </message>
    <message>
        <source>Whose API the server speaks</source>
        <translation>Wessen API der Server spricht</translation>
    </message>
    <message>
        <source>Instead of the server in the settings, or the provider&apos;s own</source>
        <translation>Statt des Servers aus den Einstellungen oder dem des Anbieters</translation>
    </message>
    <message>
        <source>text, json (one report) or jsonl (the events as they happen)</source>
        <translation>text, json (ein Bericht) oder jsonl (die Ereignisse, sobald sie eintreten)</translation>
    </message>
    <message>
        <source>Print a run&apos;s plan for applying by other means, or its incident report</source>
        <translation>Den Plan eines Laufs zum anderweitigen Anwenden ausgeben, oder seinen Störungsbericht</translation>
    </message>
    <message>
        <source>kubectl (the default) or kustomize for the plan, markdown for the report</source>
        <translation>kubectl (Vorgabe) oder kustomize für den Plan, markdown für den Bericht</translation>
    </message>
    <message>
        <source>Print a stored run</source>
        <translation>Einen gespeicherten Lauf ausgeben</translation>
    </message>
    <message>
        <source>List the latest runs</source>
        <translation>Die letzten Läufe auflisten</translation>
    </message>
    <message>
        <source>List the demo scenarios</source>
        <translation>Die Demo-Szenarien auflisten</translation>
    </message>
    <message>
        <source>Too many arguments: a key is read from standard input</source>
        <translation>Zu viele Argumente: Ein Schlüssel wird von der Standardeingabe gelesen</translation>
    </message>
    <message>
        <source>%1. See podwright-cli --help.</source>
        <translation>%1. Siehe podwright-cli --help.</translation>
    </message>
    <message>
        <source>no value can begin so</source>
        <translation>So kann kein Wert beginnen</translation>
    </message>
    <message>
        <source>an alias stands inside its own anchor, and would expand for ever</source>
        <translation>Ein Alias steht in seinem eigenen Anker und würde endlos expandieren</translation>
    </message>
    <message>
        <source>it nests too deeply, past %1 levels</source>
        <translation>Es ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>it is too large or its aliases expand too far, past %1 values or %2</source>
        <translation>Es ist zu groß oder seine Aliase expandieren zu weit, über %1 Werte oder %2 hinaus</translation>
    </message>
    <message>
        <source>a second document begins, where one is expected</source>
        <translation>Ein zweites Dokument beginnt, wo nur eines erwartet wird</translation>
    </message>
    <message>
        <source>a key is a list or a map</source>
        <translation>Ein Schlüssel ist eine Liste oder eine Map</translation>
    </message>
    <message>
        <source>a key appears twice</source>
        <translation>Ein Schlüssel kommt zweimal vor</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>ok</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>entfällt</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>kritisch</translation>
    </message>
    <message>
        <source>info</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>It also takes back the last change, which did not help.</source>
        <translation>Er nimmt auch die letzte Änderung zurück, die nicht geholfen hat.</translation>
    </message>
    <message>
        <source>It did not help. Drop this step to keep it.</source>
        <translation>Sie hat nicht geholfen. Entfernen Sie diesen Schritt, um sie zu behalten.</translation>
    </message>
    <message>
        <source>The restart of %1 is partly done. These pods are left: %2.</source>
        <translation>Der Neustart von %1 ist teilweise erledigt. Diese Pods fehlen noch: %2.</translation>
    </message>
    <message>
        <source>The change left the symptom as it was, and is still in place. Consider undoing it.</source>
        <translation>Die Änderung hat das Symptom nicht verändert und ist noch in Kraft. Erwägen Sie, sie rückgängig zu machen.</translation>
    </message>
    <message>
        <source>The last change left the symptom as it was. The next plan takes it back first.</source>
        <translation>Die letzte Änderung hat das Symptom nicht verändert. Der nächste Plan nimmt sie zuerst zurück.</translation>
    </message>
    <message>
        <source>The last change left the symptom as it was. Undo it, or go on with the next plan.</source>
        <translation>Die letzte Änderung hat das Symptom nicht verändert. Machen Sie sie rückgängig, oder fahren Sie mit dem nächsten Plan fort.</translation>
    </message>
    <message>
        <source>Something else is wrong, but nothing that was read ties it to the symptom.</source>
        <translation>Etwas anderes ist nicht in Ordnung, aber nichts Gelesenes verbindet es mit dem Symptom.</translation>
    </message>
    <message>
        <source>The objects, events and logs that were read do not explain the symptom, and healthy pods do not disprove it.</source>
        <translation>Die gelesenen Objekte, Events und Logs erklären das Symptom nicht, und gesunde Pods widerlegen es nicht.</translation>
    </message>
    <message>
        <source>The disruption budget %1 applies, and allows the restart at present.</source>
        <translation>Das Disruption Budget %1 gilt und erlaubt den Neustart derzeit.</translation>
    </message>
    <message>
        <source>The disruption budget %1 applies, and allows no restart at present.</source>
        <translation>Das Disruption Budget %1 gilt und erlaubt derzeit keinen Neustart.</translation>
    </message>
    <message>
        <source>The work that is running in %1 is cut off, and may be left half done.</source>
        <translation>Die Arbeit, die in %1 läuft, wird abgebrochen und bleibt womöglich halb fertig.</translation>
    </message>
    <message>
        <source>Runs that may be at work are left alone, with the old settings: %1.</source>
        <translation>Läufe, die noch arbeiten könnten, bleiben mit den alten Einstellungen bestehen: %1.</translation>
    </message>
    <message>
        <source>More runs are stuck than one plan can delete. Delete these yourself: %1.</source>
        <translation>Es hängen mehr Läufe fest, als ein Plan löschen kann. Löschen Sie diese selbst: %1.</translation>
    </message>
    <message>
        <source>A %1 does not replace these pods by itself.</source>
        <translation>Ein %1 ersetzt diese Pods nicht von selbst.</translation>
    </message>
    <message>
        <source>the pods of %1 that still hold the old settings to be restarted (%2)</source>
        <translation>den Neustart der Pods von %1, die noch die alten Einstellungen haben (%2)</translation>
    </message>
    <message>
        <source>No security context constraint of OpenShift admits the pods of %1: %2</source>
        <translation>Kein Security Context Constraint von OpenShift lässt die Pods von %1 zu: %2</translation>
    </message>
    <message>
        <source>Take these settings out of the template, or have the administrator grant its account a constraint that allows them.</source>
        <translation>Nehmen Sie diese Einstellungen aus dem Template, oder lassen Sie dem Konto einen Constraint gewähren, der sie erlaubt.</translation>
    </message>
    <message>
        <source>Use ids from the range that OpenShift gave this namespace.</source>
        <translation>IDs aus dem Bereich verwenden, den OpenShift diesem Namespace gegeben hat.</translation>
    </message>
    <message>
        <source>Only the name ties the two. Make sure that %1 is meant to use the data of the namespace %2.</source>
        <translation>Nur der Name verbindet die beiden. Vergewissern Sie sich, dass %1 die Daten des Namespace %2 verwenden soll.</translation>
    </message>
    <message>
        <source>The Service offers several ports. Call the one that is meant.</source>
        <translation>Der Service bietet mehrere Ports an. Rufen Sie den gemeinten auf.</translation>
    </message>
    <message>
        <source>Remove the entry that is not meant.</source>
        <translation>Entfernen Sie den Eintrag, der nicht gemeint ist.</translation>
    </message>
    <message>
        <source>%1 already runs as many pods as it may.</source>
        <translation>Auf %1 laufen schon so viele Pods wie erlaubt.</translation>
    </message>
    <message>
        <source>Add a node, or raise the number of pods that each may run. A smaller request does not help.</source>
        <translation>Fügen Sie einen Node hinzu, oder erhöhen Sie die Zahl der Pods je Node. Ein kleinerer Request hilft nicht.</translation>
    </message>
    <message>
        <source>Add a node with room for it. Lower the request only if the workload needs less.</source>
        <translation>Fügen Sie einen Node mit genug Platz hinzu. Senken Sie den Request nur, wenn der Workload weniger braucht.</translation>
    </message>
    <message>
        <source>Several released volumes once belonged to this claim: %1. Name the one with the right data in its volumeName.</source>
        <translation>Mehrere freigegebene Volumes gehörten einmal zu diesem Claim: %1. Nennen Sie das mit den richtigen Daten in seinem volumeName.</translation>
    </message>
    <message>
        <source>Use an image that holds bash, or rewrite the script for sh.</source>
        <translation>Verwenden Sie ein Image mit bash, oder schreiben Sie das Skript für sh um.</translation>
    </message>
    <message>
        <source>Its queue resumes it when its turn comes.</source>
        <translation>Seine Warteschlange setzt ihn fort, wenn er an der Reihe ist.</translation>
    </message>
    <message>
        <source>If that is not meant, resume it.</source>
        <translation>Falls das nicht beabsichtigt ist, setzen Sie ihn fort.</translation>
    </message>
    <message>
        <source>If that is not meant, scale it up.</source>
        <translation>Falls das nicht beabsichtigt ist, skalieren Sie ihn hoch.</translation>
    </message>
    <message>
        <source>%1 fails to authenticate to %2, as it does not have the server&apos;s password, which is in %3.</source>
        <translation>%1 kann sich bei %2 nicht anmelden, da das Passwort des Servers fehlt, das in %3 steht.</translation>
    </message>
    <message>
        <source>%1 was changed after %2 started, so the server still expects the earlier password.</source>
        <translation>%1 wurde nach dem Start von %2 geändert, der Server erwartet also noch das frühere Passwort.</translation>
    </message>
    <message>
        <source>Finish the change by setting the new password in the server, or put the earlier one back. A database keeps its passwords with its data, so a restart may not do it.</source>
        <translation>Schließen Sie die Änderung ab, indem Sie das neue Passwort im Server setzen, oder stellen Sie das frühere wieder her. Eine Datenbank speichert Passwörter bei ihren Daten, ein Neustart genügt also womöglich nicht.</translation>
    </message>
    <message>
        <source>Others may depend on who owns these files. Run it as a user or group that has access, or have their owner give access to user %1.</source>
        <translation>Andere könnten davon abhängen, wem diese Dateien gehören. Führen Sie es als Benutzer oder Gruppe mit Zugriff aus, oder lassen Sie dem Benutzer %1 Zugriff geben.</translation>
    </message>
    <message>
        <source>fsGroup does not apply to hostPath, so an init container with only the right to do so gives the folder to user %1. Undo does not give it back.</source>
        <translation>fsGroup gilt nicht für hostPath, daher übergibt ein Init-Container, der nur dazu berechtigt ist, den Ordner dem Benutzer %1. Die Rücknahme gibt ihn nicht zurück.</translation>
    </message>
    <message>
        <source>If the image was removed from its registry, push it again.</source>
        <translation>Falls das Image aus seiner Registry entfernt wurde, pushen Sie es erneut.</translation>
    </message>
    <message>
        <source>Pull with the Secret that you choose.</source>
        <translation>Mit dem Secret pullen, das Sie wählen.</translation>
    </message>
    <message>
        <source>Which pull secret is meant for this workload? These have a login for the registry: %1</source>
        <translation>Welches Pull-Secret ist für diesen Workload gedacht? Diese haben eine Anmeldung für die Registry: %1</translation>
    </message>
    <message>
        <source>If none of the logins is its own, create a pull secret for it.</source>
        <translation>Falls keine der Anmeldungen seine eigene ist, legen Sie ein Pull-Secret für ihn an.</translation>
    </message>
    <message>
        <source>Give the pod a pull secret with a valid login for %1.</source>
        <translation>Geben Sie dem Pod ein Pull-Secret mit einer gültigen Anmeldung für %1.</translation>
    </message>
    <message>
        <source>Check the registry&apos;s name and status, and the node&apos;s route to it.</source>
        <translation>Prüfen Sie Namen und Zustand der Registry und die Route des Nodes dorthin.</translation>
    </message>
    <message>
        <source>Load the image onto the node, or push it to a registry and name that in the image.</source>
        <translation>Laden Sie das Image auf den Node, oder pushen Sie es in eine Registry und nennen Sie diese im Image.</translation>
    </message>
    <message>
        <source>The image %1 of %2 is not built for the processor or system of %3.</source>
        <translation>Das Image %1 von %2 ist nicht für den Prozessor oder das System von %3 gebaut.</translation>
    </message>
    <message>
        <source>Build the image for that platform too, or select nodes of the platform that it has.</source>
        <translation>Bauen Sie das Image auch für diese Plattform, oder wählen Sie Nodes mit seiner Plattform.</translation>
    </message>
    <message>
        <source>%1 has no space left to unpack the image %2 of %3.</source>
        <translation>%1 hat keinen Platz mehr, um das Image %2 von %3 zu entpacken.</translation>
    </message>
    <message>
        <source>Have the cluster&apos;s administrator free or enlarge the node&apos;s disk.</source>
        <translation>Lassen Sie die Cluster-Administration die Platte des Nodes aufräumen oder vergrößern.</translation>
    </message>
    <message>
        <source>The pull of %1 for %2 is held back by a rate limit for %3.</source>
        <translation>Der Pull von %1 für %2 wird durch ein Rate Limit für %3 aufgehalten.</translation>
    </message>
    <message>
        <source>Wait, as the node tries again. For a higher limit, pull with a login or through a mirror.</source>
        <translation>Warten Sie, der Node versucht es erneut. Für ein höheres Limit pullen Sie mit Anmeldung oder über einen Mirror.</translation>
    </message>
    <message>
        <source>The node cannot pull %1 for %2: %3</source>
        <translation>Der Node kann %1 für %2 nicht pullen: %3</translation>
    </message>
    <message>
        <source>Try to pull the image by hand, and take this message to whoever runs the registry or the node.</source>
        <translation>Versuchen Sie, das Image von Hand zu pullen, und geben Sie diese Meldung an die Betreiber der Registry oder des Nodes weiter.</translation>
    </message>
    <message>
        <source>A quota, a LimitRange or the pod&apos;s own limit allows no higher limit. Have that raised first.</source>
        <translation>Eine Quota, eine LimitRange oder das eigene Limit des Pods erlaubt kein höheres Limit. Lassen Sie das zuerst erhöhen.</translation>
    </message>
    <message>
        <source>Its containers share the pod&apos;s memory limit of %1. Raise that.</source>
        <translation>Seine Container teilen sich das Speicherlimit des Pods von %1. Erhöhen Sie dieses.</translation>
    </message>
    <message>
        <source>“%1” exists, but %2 uses it. Refer to it only if the two are meant to share it.</source>
        <translation>„%1“ existiert, wird aber von %2 verwendet. Verweisen Sie nur darauf, wenn beide es teilen sollen.</translation>
    </message>
    <message>
        <source>If this call is meant to be made, have the policy&apos;s owner allow it.</source>
        <translation>Falls dieser Aufruf beabsichtigt ist, lassen Sie ihn von den Verantwortlichen der Policy erlauben.</translation>
    </message>
    <message>
        <source>%1 blocks egress from %2 to the cluster&apos;s DNS on port %3, so its lookups time out.</source>
        <translation>%1 blockiert Egress von %2 zum DNS des Clusters auf Port %3, daher laufen seine Namensabfragen in einen Timeout.</translation>
    </message>
    <message>
        <source>Ask for %1=%2, which a node has.</source>
        <translation>%1=%2 verlangen, was ein Node hat.</translation>
    </message>
    <message>
        <source>Add a node with %1=%2. An image that is built for it does not run on another.</source>
        <translation>Fügen Sie einen Node mit %1=%2 hinzu. Ein dafür gebautes Image läuft auf keinem anderen.</translation>
    </message>
    <message>
        <source>Add a node that meets the term, or change the term if the workload may run elsewhere.</source>
        <translation>Fügen Sie einen Node hinzu, der die Bedingung erfüllt, oder ändern Sie sie, falls der Workload woanders laufen darf.</translation>
    </message>
    <message>
        <source>Ask for the nodes that you choose.</source>
        <translation>Die Nodes verlangen, die Sie wählen.</translation>
    </message>
    <message>
        <source>Which value of the node label %1 may it run on? Nodes have: %2</source>
        <translation>Auf welchem Wert des Node-Labels %1 darf er laufen? Die Nodes haben: %2</translation>
    </message>
    <message>
        <source>The taint keeps that node for other work. Add a node without it, or add a toleration if whoever set the taint agrees.</source>
        <translation>Der Taint hält diesen Node für andere Arbeit frei. Fügen Sie einen Node ohne ihn hinzu, oder eine Toleration, falls zustimmt, wer den Taint gesetzt hat.</translation>
    </message>
    <message>
        <source>An account of its own, as other pods use the default one too.</source>
        <translation>Ein eigenes Konto, da auch andere Pods das Standardkonto verwenden.</translation>
    </message>
    <message>
        <source>This right reaches far, and the refusal may be meant. If the program should have it, have an administrator grant it, for named objects where that is possible.</source>
        <translation>Dieses Recht reicht weit, und die Abweisung kann beabsichtigt sein. Falls das Programm es haben soll, lassen Sie es gewähren, möglichst für benannte Objekte.</translation>
    </message>
    <message>
        <source>Other pods use this account too. Give the workload an account of its own, and grant the right to that.</source>
        <translation>Auch andere Pods verwenden dieses Konto. Geben Sie dem Workload ein eigenes Konto, und gewähren Sie diesem das Recht.</translation>
    </message>
    <message>
        <source>No rights were found for its account. If it is meant to call the API, mount the token and grant what it needs. If not, turn that call off.</source>
        <translation>Für sein Konto wurden keine Rechte gefunden. Falls er die API aufrufen soll, hängen Sie das Token ein und gewähren Sie das Nötige. Andernfalls schalten Sie den Aufruf ab.</translation>
    </message>
    <message>
        <source>%1 has no IP address left for the pods of %2.</source>
        <translation>%1 hat keine IP-Adresse mehr für die Pods von %2.</translation>
    </message>
    <message>
        <source>The network plugin on %1 cannot set up the pods of %2.</source>
        <translation>Das Netzwerk-Plugin auf %1 kann die Pods von %2 nicht einrichten.</translation>
    </message>
    <message>
        <source>Have the cluster&apos;s administrator free or add addresses in the node&apos;s subnet or pod range.</source>
        <translation>Lassen Sie die Cluster-Administration Adressen im Subnetz oder Pod-Bereich des Nodes freigeben oder hinzufügen.</translation>
    </message>
    <message>
        <source>Have the cluster&apos;s administrator check the network plugin&apos;s pod on that node.</source>
        <translation>Lassen Sie die Cluster-Administration den Pod des Netzwerk-Plugins auf diesem Node prüfen.</translation>
    </message>
    <message>
        <source>%1 waits for its volume to move from another node.</source>
        <translation>%1 wartet darauf, dass sein Volume von einem anderen Node umzieht.</translation>
    </message>
    <message>
        <source>The new pod of %1 cannot attach the volume %2, which its old pod holds on another node until the new one is ready.</source>
        <translation>Der neue Pod von %1 kann das Volume %2 nicht anbinden, das sein alter Pod auf einem anderen Node hält, bis der neue bereit ist.</translation>
    </message>
    <message>
        <source>The volume %1 cannot be attached for %2: %3</source>
        <translation>Das Volume %1 kann für %2 nicht angebunden werden: %3</translation>
    </message>
    <message>
        <source>Only one node can hold this volume. Stop its other users, or give each a volume of its own.</source>
        <translation>Nur ein Node kann dieses Volume halten. Stoppen Sie seine anderen Nutzer, oder geben Sie jedem ein eigenes Volume.</translation>
    </message>
    <message>
        <source>Have the cluster&apos;s administrator check the storage driver and the node that last held the volume. Forcing it off a running node can corrupt it.</source>
        <translation>Lassen Sie die Cluster-Administration den Speichertreiber und den Node prüfen, der das Volume zuletzt hielt. Es von einem laufenden Node zu erzwingen, kann es beschädigen.</translation>
    </message>
    <message>
        <source>Probe the port that you give.</source>
        <translation>Den Port prüfen, den Sie angeben.</translation>
    </message>
    <message>
        <source>Which port should the %1 probe call? The container has: %2.</source>
        <translation>Welchen Port soll die %1-Probe aufrufen? Der Container hat: %2.</translation>
    </message>
    <message>
        <source>One pod asks for more than the whole quota. Check its amounts, or ask whoever set the quota.</source>
        <translation>Ein Pod verlangt mehr als die ganze Quota. Prüfen Sie seine Mengen, oder fragen Sie, wer die Quota gesetzt hat.</translation>
    </message>
    <message>
        <source>Which port of %1 is meant? There are: %2.</source>
        <translation>Welcher Port von %1 ist gemeint? Es gibt: %2.</translation>
    </message>
    <message>
        <source>%1 is a Fargate node (%2), which takes no second pod, and there is no other kind.</source>
        <translation>%1 ist ein Fargate-Node (%2), der keinen zweiten Pod aufnimmt, und es gibt keine andere Art.</translation>
    </message>
    <message>
        <source>Add a Fargate profile that selects these pods and create them again, or add a node group.</source>
        <translation>Fügen Sie ein Fargate-Profil hinzu, das diese Pods auswählt, und legen Sie sie neu an, oder fügen Sie eine Node-Gruppe hinzu.</translation>
    </message>
    <message>
        <source>%1 is leaving the cluster (%2), and no other node can take them.</source>
        <translation>%1 verlässt den Cluster (%2), und kein anderer Node kann sie aufnehmen.</translation>
    </message>
    <message>
        <source>Wait for the node that replaces it, or add one.</source>
        <translation>Warten Sie auf den Node, der ihn ersetzt, oder fügen Sie einen hinzu.</translation>
    </message>
    <message>
        <source>%1 is still joining the cluster (%2).</source>
        <translation>%1 tritt dem Cluster noch bei (%2).</translation>
    </message>
    <message>
        <source>Wait a few minutes. If the taint stays, check the controller that is to remove it.</source>
        <translation>Warten Sie einige Minuten. Bleibt der Taint, prüfen Sie den Controller, der ihn entfernen soll.</translation>
    </message>
    <message>
        <source>The node affinity of %1, which holds the data of %2, fits no node that the pods of %3 may use.</source>
        <translation>Die Node-Affinität von %1, das die Daten von %2 enthält, passt zu keinem Node, den die Pods von %3 verwenden dürfen.</translation>
    </message>
    <message>
        <source>Provide a node where the volume is, or restore its data to a new volume. A new claim would be empty.</source>
        <translation>Stellen Sie dort einen Node bereit, wo das Volume ist, oder stellen Sie seine Daten auf einem neuen Volume wieder her. Ein neuer Claim wäre leer.</translation>
    </message>
    <message>
        <source>Each node has that port only once. Add a node, or move one of the two and its callers to another port.</source>
        <translation>Jeder Node hat diesen Port nur einmal. Fügen Sie einen Node hinzu, oder verlegen Sie einen der beiden samt Aufrufern auf einen anderen Port.</translation>
    </message>
    <message>
        <source>Get the pods that it has to be near running first, on a node that it may use.</source>
        <translation>Bringen Sie zuerst die Pods zum Laufen, in deren Nähe er sein muss, auf einem Node, den er verwenden darf.</translation>
    </message>
    <message>
        <source>Add a node that it may use where it has the fewest pods.</source>
        <translation>Fügen Sie dort einen für ihn nutzbaren Node hinzu, wo er die wenigsten Pods hat.</translation>
    </message>
    <message>
        <source>%1 waits for %2 to place its pods.</source>
        <translation>%1 wartet darauf, dass %2 seine Pods platziert.</translation>
    </message>
    <message>
        <source>their scheduler, %1, has not placed them. %2</source>
        <translation>ihr Scheduler, %1, hat sie nicht platziert. %2</translation>
    </message>
    <message>
        <source>Check that scheduler, and the queue or Fargate profile that these pods fall under.</source>
        <translation>Prüfen Sie diesen Scheduler und die Warteschlange oder das Fargate-Profil, unter das diese Pods fallen.</translation>
    </message>
    <message>
        <source>%1 started before %2 was changed. %3 has the new value, and does not work.</source>
        <translation>%1 startete, bevor %2 geändert wurde. %3 hat den neuen Wert und funktioniert nicht.</translation>
    </message>
    <message>
        <source>Do not restart %1: it may hold the last good value. Check the change to %2 first.</source>
        <translation>Starten Sie %1 nicht neu: Er hat womöglich den letzten guten Wert. Prüfen Sie zuerst die Änderung an %2.</translation>
    </message>
    <message>
        <source>A larger size is requested already. See the claim&apos;s events for why it has not grown.</source>
        <translation>Eine größere Größe ist bereits angefordert. Die Events des Claims zeigen, warum er nicht gewachsen ist.</translation>
    </message>
    <message>
        <source>Enlarge the volume. It cannot be made smaller again.</source>
        <translation>Das Volume vergrößern. Es lässt sich nicht wieder verkleinern.</translation>
    </message>
    <message>
        <source>The log does not name the disk. If it is %1, which size should that have?</source>
        <translation>Das Log nennt die Platte nicht. Falls es %1 ist, welche Größe soll sie haben?</translation>
    </message>
    <message>
        <source>%1 is not ready: container %2 has failed its readiness probe for longer than the %3 s that the probe allows.</source>
        <translation>%1 ist nicht bereit: Container %2 besteht seine Readiness-Probe schon länger nicht als die %3 s, die die Probe erlaubt.</translation>
    </message>
    <message>
        <source>Make the probe&apos;s check by hand. If the program only needs longer to start, give it a startup probe.</source>
        <translation>Führen Sie die Prüfung der Probe von Hand aus. Braucht das Programm nur länger zum Starten, geben Sie ihm eine Startup-Probe.</translation>
    </message>
    <message>
        <source>%1 is still starting, so it is too early to tell whether it works.</source>
        <translation>%1 startet noch, es ist also zu früh zu sagen, ob es funktioniert.</translation>
    </message>
    <message>
        <source>kubectl is not talking to the cluster that this plan was made for (%1), or cannot reach it. Nothing was changed.</source>
        <translation>kubectl spricht nicht mit dem Cluster, für den dieser Plan erstellt wurde (%1), oder erreicht ihn nicht. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>a demo</source>
        <translation>eine Demo</translation>
    </message>
    <message>
        <source>The fields of %1 were not handed back, so a server-side apply will need --force-conflicts.</source>
        <translation>Die Felder von %1 wurden nicht zurückgegeben, ein Server-Side Apply braucht daher --force-conflicts.</translation>
    </message>
    <message>
        <source>Until it is back, %1 is kept in %2, under object.json.</source>
        <translation>Bis es wieder da ist, wird %1 in %2 unter object.json aufbewahrt.</translation>
    </message>
    <message>
        <source>%1 has other pods than when this plan was made.</source>
        <translation>%1 hat andere Pods als bei der Erstellung dieses Plans.</translation>
    </message>
    <message>
        <source>No ready pod has taken the place of a restarted one.</source>
        <translation>Kein bereiter Pod hat den Platz eines neu gestarteten eingenommen.</translation>
    </message>
    <message>
        <source>After applying, restart these pods: %1. The kubectl export has the commands.</source>
        <translation>Starten Sie nach dem Anwenden diese Pods neu: %1. Der kubectl-Export enthält die Befehle.</translation>
    </message>
    <message>
        <source>Podwright still holds the fields that it wrote in %1. Finishing an interrupted run hands them back; otherwise the next server-side apply or Helm 4 upgrade needs --force-conflicts.</source>
        <translation>Podwright hält noch die Felder, die es in %1 geschrieben hat. Das Abschließen eines unterbrochenen Laufs gibt sie zurück; sonst braucht das nächste Server-Side Apply oder Upgrade mit Helm 4 --force-conflicts.</translation>
    </message>
    <message>
        <source>%1 in namespace %2 keeps a copy of %3. Finish and Undo need it, and then delete it. If you do neither, delete it yourself.</source>
        <translation>%1 im Namespace %2 bewahrt eine Kopie von %3 auf. Abschluss und Rücknahme brauchen sie und löschen sie danach. Wenn Sie keines von beiden tun, löschen Sie sie selbst.</translation>
    </message>
    <message>
        <source>The undo brings back a known fault: %1</source>
        <translation>Die Rücknahme bringt einen bekannten Fehler zurück: %1</translation>
    </message>
    <message>
        <source>The source of the %1 says nothing against this change, so it lasts until the object is replaced or created again.</source>
        <translation>Die Quelle von %1 sagt nichts gegen diese Änderung, sie bleibt also, bis das Objekt ersetzt oder neu angelegt wird.</translation>
    </message>
    <message>
        <source>It holds a secret, so this step keeps a copy in a Secret named %1… in its namespace, and deletes that once the object is back.</source>
        <translation>Es enthält ein Geheimnis, daher bewahrt dieser Schritt eine Kopie in einem Secret namens %1… in seinem Namespace auf und löscht sie, sobald das Objekt wieder da ist.</translation>
    </message>
    <message>
        <source>You may not patch it, so its fields cannot be handed back, and a server-side apply will need --force-conflicts.</source>
        <translation>Sie dürfen es nicht patchen, seine Felder lassen sich also nicht zurückgeben, und ein Server-Side Apply braucht --force-conflicts.</translation>
    </message>
    <message>
        <source>No undo brings back what is lost with the pods.</source>
        <translation>Keine Rücknahme bringt zurück, was mit den Pods verloren geht.</translation>
    </message>
    <message>
        <source>%1 is at work now, so it is not deleted. Diagnose again.</source>
        <translation>%1 arbeitet gerade und wird daher nicht gelöscht. Diagnostizieren Sie erneut.</translation>
    </message>
    <message>
        <source>A plan may change at most %1 objects.</source>
        <translation>Ein Plan darf höchstens %1 Objekte ändern.</translation>
    </message>
    <message>
        <source>%1 is not restarted. %2</source>
        <translation>%1 wird nicht neu gestartet. %2</translation>
    </message>
    <message>
        <source>Kubernetes evicts no pod that has more than one disruption budget, and %1 has these: %2. Narrow their selectors, or delete all but one.</source>
        <translation>Kubernetes räumt keinen Pod mit mehr als einem Disruption Budget, und %1 hat diese: %2. Engen Sie ihre Selektoren ein, oder löschen Sie alle bis auf eines.</translation>
    </message>
    <message>
        <source>These pods are not restarted: %1. %2</source>
        <translation>Diese Pods werden nicht neu gestartet: %1. %2</translation>
    </message>
    <message>
        <source>%1 has no pod left to restart.</source>
        <translation>%1 hat keinen Pod mehr, der neu zu starten wäre.</translation>
    </message>
    <message>
        <source>%1 holds a secret, and an interruption could lose it while it is replaced.</source>
        <translation>%1 enthält ein Geheimnis, das bei einer Unterbrechung während des Ersetzens verloren gehen könnte.</translation>
    </message>
    <message>
        <source>A copy cannot be kept meanwhile: that needs room for a Secret in its namespace, and the rights to create, read and delete one.</source>
        <translation>Eine Kopie lässt sich währenddessen nicht aufbewahren: Dafür braucht es Platz für ein Secret in seinem Namespace und die Rechte, eines anzulegen, zu lesen und zu löschen.</translation>
    </message>
    <message>
        <source>These pods started with the settings that are taken back.</source>
        <translation>Diese Pods starteten mit den Einstellungen, die zurückgenommen werden.</translation>
    </message>
    <message>
        <source>The repair has not reached every pod. %1</source>
        <translation>Die Reparatur hat nicht jeden Pod erreicht. %1</translation>
    </message>
    <message>
        <source>Pod %1 of %2: %3</source>
        <translation>Pod %1 von %2: %3</translation>
    </message>
    <message>
        <source>Correct the name in the settings, unless it is a context of another kubeconfig.</source>
        <translation>Korrigieren Sie den Namen in den Einstellungen, sofern er kein Kontext einer anderen kubeconfig ist.</translation>
    </message>
    <message>
        <source>Run %1 is kept, as a Podwright is working on it.</source>
        <translation>Lauf %1 bleibt erhalten, da ein Podwright daran arbeitet.</translation>
    </message>
    <message>
        <source>Run %1 is kept, as it was interrupted, and is yet to be finished or undone.</source>
        <translation>Lauf %1 bleibt erhalten, da er unterbrochen wurde und noch abzuschließen oder rückgängig zu machen ist.</translation>
    </message>
    <message>
        <source>Run %1 is kept, as its changes are in place, and could not be undone without it.</source>
        <translation>Lauf %1 bleibt erhalten, da seine Änderungen in Kraft sind und sich ohne ihn nicht rückgängig machen ließen.</translation>
    </message>
    <message>
        <source>Traces may remain. %1</source>
        <translation>Es können Spuren bleiben. %1</translation>
    </message>
    <message>
        <source>%1 is an earlier, damaged history. Delete it yourself.</source>
        <translation>%1 ist ein früherer, beschädigter Verlauf. Löschen Sie ihn selbst.</translation>
    </message>
    <message>
        <source>Run %1 is forgotten. Space freed: %2.</source>
        <translation>Lauf %1 ist vergessen. Freigegebener Platz: %2.</translation>
    </message>
    <message>
        <source>Runs forgotten: %1. Space freed: %2.</source>
        <translation>Vergessene Läufe: %1. Freigegebener Platz: %2.</translation>
    </message>
    <message>
        <source>No run is that old.</source>
        <translation>Kein Lauf ist so alt.</translation>
    </message>
    <message>
        <source>Other runs that are kept: %1.</source>
        <translation>Weitere Läufe, die erhalten bleiben: %1.</translation>
    </message>
    <message>
        <source>applied to some of its pods</source>
        <translation>auf einige seiner Pods angewendet</translation>
    </message>
    <message>
        <source>Still starting</source>
        <translation>Startet noch</translation>
    </message>
    <message>
        <source>Found nothing wrong</source>
        <translation>Nichts Fehlerhaftes gefunden</translation>
    </message>
    <message>
        <source>history.keepDays must be at least 1. Remove it to keep all runs.</source>
        <translation>history.keepDays muss mindestens 1 sein. Entfernen Sie es, um alle Läufe zu behalten.</translation>
    </message>
    <message>
        <source>The guard for “%1” in the settings matches no context of this kubeconfig.</source>
        <translation>Der Schutz für „%1“ in den Einstellungen passt zu keinem Kontext dieser kubeconfig.</translation>
    </message>
    <message>
        <source>It does not hold for “%1”.</source>
        <translation>Er gilt nicht für „%1“.</translation>
    </message>
    <message>
        <source>The database %1 cannot be used: %2. Check its permissions.</source>
        <translation>Die Datenbank %1 lässt sich nicht verwenden: %2. Prüfen Sie ihre Berechtigungen.</translation>
    </message>
    <message>
        <source>The disk is full, so %1 cannot be written. Free some space, and try again.</source>
        <translation>Die Platte ist voll, daher lässt sich %1 nicht schreiben. Schaffen Sie Platz, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>--force forgets such a run all the same. The cluster stays as it is.</source>
        <translation>--force vergisst einen solchen Lauf trotzdem. Der Cluster bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>Erase a run, or all old ones, from the history</source>
        <translation>Einen Lauf oder alle alten aus dem Verlauf löschen</translation>
    </message>
    <message>
        <source>expected an age such as 30d or 12h</source>
        <translation>erwartet wird ein Alter wie 30d oder 12h</translation>
    </message>
    <message>
        <source>All runs older than this, such as 30d</source>
        <translation>Alle Läufe, die älter sind, etwa 30d</translation>
    </message>
    <message>
        <source>Also a run that was interrupted, or can still be undone</source>
        <translation>Auch einen Lauf, der unterbrochen wurde oder sich noch rückgängig machen lässt</translation>
    </message>
    <message>
        <source>expected a run&apos;s id, or --older-than</source>
        <translation>erwartet wird die ID eines Laufs oder --older-than</translation>
    </message>
    <message>
        <source>The disk is full, so the output is incomplete. Free some space, and try again.</source>
        <translation>Die Platte ist voll, daher ist die Ausgabe unvollständig. Schaffen Sie Platz, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The output is incomplete: %1.</source>
        <translation>Die Ausgabe ist unvollständig: %1.</translation>
    </message>
    <message>
        <source>This time: longer logs, and the logs of more ready pods.</source>
        <translation>Diesmal: längere Logs und die Logs weiterer bereiter Pods.</translation>
    </message>
    <message>
        <source>Plan the Inspection</source>
        <translation>Untersuchung planen</translation>
    </message>
    <message>
        <source>Rate the Runbooks</source>
        <translation>Runbooks bewerten</translation>
    </message>
    <message>
        <source>Conclude</source>
        <translation>Folgern</translation>
    </message>
    <message>
        <source>Question for You</source>
        <translation>Frage an Sie</translation>
    </message>
    <message>
        <source>Take the Answer</source>
        <translation>Antwort annehmen</translation>
    </message>
    <message>
        <source>Check Own Work</source>
        <translation>Selbstprüfung</translation>
    </message>
    <message>
        <source>rules suffice</source>
        <translation>Regeln genügen</translation>
    </message>
    <message>
        <source>model&apos;s turn</source>
        <translation>Modell ist dran</translation>
    </message>
    <message>
        <source>low or partial</source>
        <translation>gering oder teilweise</translation>
    </message>
    <message>
        <source>confident</source>
        <translation>sicher</translation>
    </message>
    <message>
        <source>a question</source>
        <translation>eine Frage</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Read more, and look again</source>
        <translation>Mehr lesen und erneut suchen</translation>
    </message>
    <message>
        <source>Look a last time</source>
        <translation>Ein letztes Mal suchen</translation>
    </message>
    <message>
        <source>Plan the Tasks</source>
        <translation>Aufgaben planen</translation>
    </message>
    <message>
        <source>Check the Diagnosis</source>
        <translation>Diagnose prüfen</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Berichten</translation>
    </message>
    <message>
        <source>retry</source>
        <translation>neuer Versuch</translation>
    </message>
    <message>
        <source>retries used up</source>
        <translation>Versuche erschöpft</translation>
    </message>
    <message>
        <source>has a remedy</source>
        <translation>hat Abhilfe</translation>
    </message>
    <message>
        <source>nothing to change</source>
        <translation>nichts zu ändern</translation>
    </message>
    <message>
        <source>Apply a Step</source>
        <translation>Schritt anwenden</translation>
    </message>
    <message>
        <source>more steps</source>
        <translation>weitere Schritte</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>Plan another fix for %1</source>
        <translation>Eine andere Korrektur für %1 planen</translation>
    </message>
    <message>
        <source>Plan the Fix</source>
        <translation>Korrektur planen</translation>
    </message>
    <message>
        <source>Approval Gate</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>Revise the Plan</source>
        <translation>Plan überarbeiten</translation>
    </message>
    <message>
        <source>Drop the Plan</source>
        <translation>Plan verwerfen</translation>
    </message>
    <message>
        <source>Verify Approval</source>
        <translation>Freigabe prüfen</translation>
    </message>
    <message>
        <source>Verify the Undo</source>
        <translation>Rücknahme prüfen</translation>
    </message>
    <message>
        <source>Request Validation</source>
        <translation>Kontrolle anfordern</translation>
    </message>
    <message>
        <source>Assess Outcome</source>
        <translation>Ausgang bewerten</translation>
    </message>
    <message>
        <source>Roll Back</source>
        <translation>Zurückrollen</translation>
    </message>
    <message>
        <source>Count Down to Undo</source>
        <translation>Countdown zur Rücknahme</translation>
    </message>
    <message>
        <source>Confirm the Undo</source>
        <translation>Rücknahme bestätigen</translation>
    </message>
    <message>
        <source>previewed</source>
        <translation>Vorschau fertig</translation>
    </message>
    <message>
        <source>approve</source>
        <translation>freigeben</translation>
    </message>
    <message>
        <source>edit</source>
        <translation>bearbeiten</translation>
    </message>
    <message>
        <source>reject</source>
        <translation>ablehnen</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>zurücknehmen</translation>
    </message>
    <message>
        <source>with a reason</source>
        <translation>mit Grund</translation>
    </message>
    <message>
        <source>for good</source>
        <translation>endgültig</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>drifted</source>
        <translation>abgewichen</translation>
    </message>
    <message>
        <source>an undo</source>
        <translation>Rücknahme</translation>
    </message>
    <message>
        <source>a step failed</source>
        <translation>Schritt gescheitert</translation>
    </message>
    <message>
        <source>earlier steps</source>
        <translation>frühere Schritte</translation>
    </message>
    <message>
        <source>next plan</source>
        <translation>nächster Plan</translation>
    </message>
    <message>
        <source>did harm</source>
        <translation>hat geschadet</translation>
    </message>
    <message>
        <source>Look into %1</source>
        <translation>%1 untersuchen</translation>
    </message>
    <message>
        <source>Look into %1 more faults</source>
        <translation>%1 weitere Fehler untersuchen</translation>
    </message>
    <message>
        <source>This is not certain. If you can confirm it: %1</source>
        <translation>Das ist nicht sicher. Falls Sie es bestätigen können: %1</translation>
    </message>
    <message>
        <source>%1 lacks pods.</source>
        <translation>%1 fehlen Pods.</translation>
    </message>
    <message>
        <source>The latest run of %1 has failed.</source>
        <translation>Der letzte Lauf von %1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Pods of %1 were evicted.</source>
        <translation>Pods von %1 wurden verdrängt.</translation>
    </message>
    <message>
        <source>Pods of %1 have no node.</source>
        <translation>Pods von %1 haben keinen Node.</translation>
    </message>
    <message>
        <source>Pods of %1 exit.</source>
        <translation>Pods von %1 beenden sich.</translation>
    </message>
    <message>
        <source>Pods of %1 cannot start.</source>
        <translation>Pods von %1 können nicht starten.</translation>
    </message>
    <message>
        <source>Pods of %1 are not ready.</source>
        <translation>Pods von %1 sind nicht bereit.</translation>
    </message>
    <message>
        <source>%1 logs: %2</source>
        <translation>%1 protokolliert: %2</translation>
    </message>
    <message>
        <source>%1 keeps getting the warning %2: %3</source>
        <translation>%1 erhält immer wieder die Warnung %2: %3</translation>
    </message>
    <message>
        <source>The load balancer of %1 has no address.</source>
        <translation>Der Load Balancer von %1 hat keine Adresse.</translation>
    </message>
    <message>
        <source>%1 has lost its volume.</source>
        <translation>%1 hat sein Volume verloren.</translation>
    </message>
    <message>
        <source>Read the whole log of container %1 in %2.</source>
        <translation>Lesen Sie das ganze Log des Containers %1 in %2.</translation>
    </message>
    <message>
        <source>Read the events of %1, and ask whoever runs the part that reports them.</source>
        <translation>Lesen Sie die Events von %1, und fragen Sie die Betreiber der Komponente, die sie meldet.</translation>
    </message>
    <message>
        <source>shown by the failure and by the objects alike</source>
        <translation>durch den Fehler wie durch die Objekte belegt</translation>
    </message>
    <message>
        <source>inferred from the objects</source>
        <translation>aus den Objekten gefolgert</translation>
    </message>
    <message>
        <source>what changed just before</source>
        <translation>das, was sich kurz zuvor geändert hat</translation>
    </message>
    <message>
        <source>what the failure itself says</source>
        <translation>das, was der Fehler selbst sagt</translation>
    </message>
    <message>
        <source>one of several things that would fit</source>
        <translation>eine von mehreren passenden Möglichkeiten</translation>
    </message>
    <message>
        <source>It is a fault, and the other is not.</source>
        <translation>Sie ist ein Fehler, die andere nicht.</translation>
    </message>
    <message>
        <source>This cause is %1, and the other is only %2.</source>
        <translation>Diese Ursache ist %1, die andere nur %2.</translation>
    </message>
    <message>
        <source>A pod meets this cause first, so the other may be its effect.</source>
        <translation>Ein Pod stößt zuerst auf diese Ursache, die andere kann also ihre Folge sein.</translation>
    </message>
    <message>
        <source>This cause explains more of what fails.</source>
        <translation>Diese Ursache erklärt mehr von dem, was ausfällt.</translation>
    </message>
    <message>
        <source>This cause explains what the container said last.</source>
        <translation>Diese Ursache erklärt, was der Container zuletzt gemeldet hat.</translation>
    </message>
    <message>
        <source>The evidence for the two is equal, and this one has a remedy.</source>
        <translation>Beide sind gleich gut belegt, und für diese gibt es eine Abhilfe.</translation>
    </message>
    <message>
        <source>The evidence for the two is equal, and this one is nearer to your symptom.</source>
        <translation>Beide sind gleich gut belegt, und diese liegt näher an Ihrem Symptom.</translation>
    </message>
    <message>
        <source>Nothing that was read tells the two apart.</source>
        <translation>Nichts von dem, was gelesen wurde, unterscheidet die beiden.</translation>
    </message>
    <message>
        <source>The run&apos;s token budget is spent: %1 of %2 are left, too few for the next request. Raise the budget, or look at one namespace.</source>
        <translation>Das Token-Budget des Laufs ist aufgebraucht: %1 von %2 sind übrig, zu wenig für die nächste Anfrage. Erhöhen Sie das Budget, oder untersuchen Sie nur einen Namespace.</translation>
    </message>
    <message>
        <source>The context of %1, %2 tokens, is too small even for the instructions. Give it a larger one, or choose another model.</source>
        <translation>Der Kontext von %1, %2 Token, ist schon für die Anweisungen zu klein. Vergrößern Sie ihn, oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>%1 asks for a pause of %2 s, which is too long to wait. Try again then, or choose another model.</source>
        <translation>%1 verlangt eine Pause von %2 s, zu lang zum Warten. Versuchen Sie es danach erneut, oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>It could not be measured.</source>
        <translation>Das ließ sich nicht messen.</translation>
    </message>
    <message>
        <source>It was not there.</source>
        <translation>Das trat nicht auf.</translation>
    </message>
    <message>
        <source>Pod Security admission refuses the pods</source>
        <translation>Die Pod-Security-Admission lehnt die Pods ab</translation>
    </message>
    <message>
        <source>No security context constraint of OpenShift admits the pods</source>
        <translation>Keine Security Context Constraint von OpenShift lässt die Pods zu</translation>
    </message>
    <message>
        <source>An admission webhook cannot be called</source>
        <translation>Ein Admission-Webhook ist nicht erreichbar</translation>
    </message>
    <message>
        <source>An admission policy refuses the pods</source>
        <translation>Eine Admission-Richtlinie lehnt die Pods ab</translation>
    </message>
    <message>
        <source>A Job ran out of time</source>
        <translation>Ein Job hat sein Zeitlimit überschritten</translation>
    </message>
    <message>
        <source>The image runs as root, which the pod forbids</source>
        <translation>Das Image läuft als root, was der Pod verbietet</translation>
    </message>
    <message>
        <source>A certificate has expired</source>
        <translation>Ein Zertifikat ist abgelaufen</translation>
    </message>
    <message>
        <source>A credential is rejected</source>
        <translation>Zugangsdaten werden abgelehnt</translation>
    </message>
    <message>
        <source>A credential ends in a line break</source>
        <translation>Zugangsdaten enden mit einem Zeilenumbruch</translation>
    </message>
    <message>
        <source>The API refuses an account</source>
        <translation>Die API weist ein Konto ab</translation>
    </message>
    <message>
        <source>A pod calls the API without its token</source>
        <translation>Ein Pod ruft die API ohne sein Token auf</translation>
    </message>
    <message>
        <source>A custom resource reports that it is not ready</source>
        <translation>Eine Custom Resource meldet, dass sie nicht bereit ist</translation>
    </message>
    <message>
        <source>A finalizer holds up a deletion</source>
        <translation>Ein Finalizer hält eine Löschung auf</translation>
    </message>
    <message>
        <source>A node is not ready, or is under pressure</source>
        <translation>Ein Node ist nicht bereit oder steht unter Druck</translation>
    </message>
    <message>
        <source>A node ran low and evicted pods</source>
        <translation>Einem Node gingen die Ressourcen aus, und er hat Pods verdrängt</translation>
    </message>
    <message>
        <source>A node cannot give the pod a network</source>
        <translation>Ein Node kann dem Pod kein Netzwerk geben</translation>
    </message>
    <message>
        <source>A volume cannot be attached</source>
        <translation>Ein Volume lässt sich nicht anhängen</translation>
    </message>
    <message>
        <source>The image does not hold the container&apos;s program</source>
        <translation>Das Image enthält das Programm des Containers nicht</translation>
    </message>
    <message>
        <source>A flag is run as the program</source>
        <translation>Eine Option wird als Programm ausgeführt</translation>
    </message>
    <message>
        <source>A mounted script is not executable</source>
        <translation>Ein eingehängtes Skript ist nicht ausführbar</translation>
    </message>
    <message>
        <source>A postStart hook fails</source>
        <translation>Ein postStart-Hook schlägt fehl</translation>
    </message>
    <message>
        <source>A container that should keep running exits with code 0</source>
        <translation>Ein Container, der weiterlaufen soll, endet mit Code 0</translation>
    </message>
    <message>
        <source>An image or its tag does not exist</source>
        <translation>Ein Image oder sein Tag existiert nicht</translation>
    </message>
    <message>
        <source>An image is not built for the node&apos;s platform</source>
        <translation>Ein Image ist nicht für die Plattform des Nodes gebaut</translation>
    </message>
    <message>
        <source>A node has no space for an image</source>
        <translation>Ein Node hat keinen Platz für ein Image</translation>
    </message>
    <message>
        <source>An image is never pulled, and the node does not hold it</source>
        <translation>Ein Image wird nie geladen und liegt nicht auf dem Node</translation>
    </message>
    <message>
        <source>A registry wants a login</source>
        <translation>Eine Registry verlangt eine Anmeldung</translation>
    </message>
    <message>
        <source>A registry cannot be reached</source>
        <translation>Eine Registry ist nicht erreichbar</translation>
    </message>
    <message>
        <source>A registry limits the rate of pulls</source>
        <translation>Eine Registry drosselt die Abrufe</translation>
    </message>
    <message>
        <source>A pull fails in some other way</source>
        <translation>Das Laden eines Images scheitert aus anderem Grund</translation>
    </message>
    <message>
        <source>Memory is given in the wrong unit</source>
        <translation>Speicher ist in der falschen Einheit angegeben</translation>
    </message>
    <message>
        <source>A container is killed at its memory limit</source>
        <translation>Ein Container wird an seinem Speicherlimit beendet</translation>
    </message>
    <message>
        <source>A container is starved by its CPU limit</source>
        <translation>Ein Container wird von seinem CPU-Limit ausgebremst</translation>
    </message>
    <message>
        <source>A pod is evicted at its storage limit</source>
        <translation>Ein Pod wird an seinem Speicherplatzlimit verdrängt</translation>
    </message>
    <message>
        <source>Redis has reached its maxmemory</source>
        <translation>Redis hat sein maxmemory erreicht</translation>
    </message>
    <message>
        <source>A probe calls a port that is not served</source>
        <translation>Eine Probe ruft einen Port auf, der nicht bedient wird</translation>
    </message>
    <message>
        <source>A probe speaks the wrong scheme</source>
        <translation>Eine Probe nutzt das falsche Schema</translation>
    </message>
    <message>
        <source>A probe&apos;s command cannot run, or checks the wrong thing</source>
        <translation>Der Befehl einer Probe läuft nicht oder prüft das Falsche</translation>
    </message>
    <message>
        <source>A probe asks for a path that is not served</source>
        <translation>Eine Probe fragt nach einem Pfad, der nicht bedient wird</translation>
    </message>
    <message>
        <source>A probe gives up before the answer comes</source>
        <translation>Eine Probe gibt auf, bevor die Antwort kommt</translation>
    </message>
    <message>
        <source>A container is killed before it has started</source>
        <translation>Ein Container wird beendet, bevor er gestartet ist</translation>
    </message>
    <message>
        <source>A container calls the wrong host</source>
        <translation>Ein Container ruft den falschen Host auf</translation>
    </message>
    <message>
        <source>A container calls the wrong port</source>
        <translation>Ein Container ruft den falschen Port auf</translation>
    </message>
    <message>
        <source>A container calls a Service that does not exist</source>
        <translation>Ein Container ruft einen Service auf, den es nicht gibt</translation>
    </message>
    <message>
        <source>A host outside the cluster cannot be reached</source>
        <translation>Ein Host außerhalb des Clusters ist nicht erreichbar</translation>
    </message>
    <message>
        <source>A dependency is back, and its caller has not tried again</source>
        <translation>Eine Abhängigkeit ist zurück, und ihr Aufrufer hat es noch nicht wieder versucht</translation>
    </message>
    <message>
        <source>A NetworkPolicy blocks a call</source>
        <translation>Eine NetworkPolicy blockiert einen Aufruf</translation>
    </message>
    <message>
        <source>A NetworkPolicy blocks name lookups</source>
        <translation>Eine NetworkPolicy blockiert die Namensauflösung</translation>
    </message>
    <message>
        <source>A pod bypasses the cluster&apos;s DNS</source>
        <translation>Ein Pod umgeht das DNS des Clusters</translation>
    </message>
    <message>
        <source>A StatefulSet&apos;s pod is called under the wrong Service</source>
        <translation>Der Pod eines StatefulSets wird unter dem falschen Service aufgerufen</translation>
    </message>
    <message>
        <source>The cluster&apos;s DNS answers for a name by a rule of its own</source>
        <translation>Das DNS des Clusters beantwortet einen Namen nach eigener Regel</translation>
    </message>
    <message>
        <source>A route names a Service that does not exist</source>
        <translation>Eine Route nennt einen Service, den es nicht gibt</translation>
    </message>
    <message>
        <source>A route names a port that its Service lacks</source>
        <translation>Eine Route nennt einen Port, der ihrem Service fehlt</translation>
    </message>
    <message>
        <source>A route attaches to a Gateway that does not exist</source>
        <translation>Eine Route hängt an einem Gateway, das es nicht gibt</translation>
    </message>
    <message>
        <source>A mesh routes to a subset that has no pods</source>
        <translation>Ein Mesh leitet an ein Subset ohne Pods</translation>
    </message>
    <message>
        <source>No controller serves an Ingress</source>
        <translation>Kein Controller bedient einen Ingress</translation>
    </message>
    <message>
        <source>The TLS Secret of an Ingress does not exist</source>
        <translation>Das TLS-Secret eines Ingress existiert nicht</translation>
    </message>
    <message>
        <source>A Service forwards to a port that is not served</source>
        <translation>Ein Service leitet an einen Port, der nicht bedient wird</translation>
    </message>
    <message>
        <source>A Service forwards with the wrong protocol</source>
        <translation>Ein Service leitet mit dem falschen Protokoll weiter</translation>
    </message>
    <message>
        <source>A server listens on the loopback address only</source>
        <translation>Ein Server lauscht nur auf der Loopback-Adresse</translation>
    </message>
    <message>
        <source>Two containers of a pod listen on one port</source>
        <translation>Zwei Container eines Pods lauschen auf demselben Port</translation>
    </message>
    <message>
        <source>A Service selects no pod</source>
        <translation>Ein Service wählt keinen Pod aus</translation>
    </message>
    <message>
        <source>A Service also selects the pods of another workload</source>
        <translation>Ein Service wählt auch die Pods eines anderen Workloads aus</translation>
    </message>
    <message>
        <source>A workload has lost its Service</source>
        <translation>Ein Workload hat seinen Service verloren</translation>
    </message>
    <message>
        <source>A mounted file does not parse</source>
        <translation>Eine eingehängte Datei lässt sich nicht parsen</translation>
    </message>
    <message>
        <source>A placeholder in a variable is not filled in</source>
        <translation>Ein Platzhalter in einer Variablen ist nicht ausgefüllt</translation>
    </message>
    <message>
        <source>A service link overrides a program&apos;s own variable</source>
        <translation>Ein Service-Link überschreibt eine Variable des Programms</translation>
    </message>
    <message>
        <source>A variable that the program needs is not set</source>
        <translation>Eine Variable, die das Programm braucht, ist nicht gesetzt</translation>
    </message>
    <message>
        <source>A variable is set twice, and the wrong value wins</source>
        <translation>Eine Variable ist zweimal gesetzt, und der falsche Wert gewinnt</translation>
    </message>
    <message>
        <source>The program rejects a variable&apos;s value</source>
        <translation>Das Programm lehnt den Wert einer Variablen ab</translation>
    </message>
    <message>
        <source>No node has room for the pod</source>
        <translation>Kein Node hat Platz für den Pod</translation>
    </message>
    <message>
        <source>A workload of higher priority has taken the room</source>
        <translation>Ein Workload höherer Priorität hat den Platz belegt</translation>
    </message>
    <message>
        <source>No node has the label that the pod asks for</source>
        <translation>Kein Node hat das Label, das der Pod verlangt</translation>
    </message>
    <message>
        <source>The pod does not tolerate a taint</source>
        <translation>Der Pod toleriert einen Taint nicht</translation>
    </message>
    <message>
        <source>A quota is used up</source>
        <translation>Eine Quota ist ausgeschöpft</translation>
    </message>
    <message>
        <source>A quota wants amounts that the pod does not state</source>
        <translation>Eine Quota verlangt Mengen, die der Pod nicht angibt</translation>
    </message>
    <message>
        <source>The pod&apos;s amounts are outside a LimitRange</source>
        <translation>Die Mengen des Pods liegen außerhalb einer LimitRange</translation>
    </message>
    <message>
        <source>Pods wait for a node that is coming or going</source>
        <translation>Pods warten auf einen Node, der gerade kommt oder geht</translation>
    </message>
    <message>
        <source>The only fitting node is cordoned</source>
        <translation>Der einzige passende Node ist gesperrt</translation>
    </message>
    <message>
        <source>A volume is pinned to a node that the pod cannot use</source>
        <translation>Ein Volume ist an einen Node gebunden, den der Pod nicht nutzen kann</translation>
    </message>
    <message>
        <source>A hostPort is taken</source>
        <translation>Ein hostPort ist belegt</translation>
    </message>
    <message>
        <source>A required pod affinity or anti-affinity cannot be met</source>
        <translation>Eine verlangte Pod-Affinität oder Anti-Affinität ist nicht erfüllbar</translation>
    </message>
    <message>
        <source>A topology spread constraint cannot be met</source>
        <translation>Eine Vorgabe zur Topologie-Verteilung ist nicht erfüllbar</translation>
    </message>
    <message>
        <source>A scheduling gate holds the pods</source>
        <translation>Ein Scheduling-Gate hält die Pods zurück</translation>
    </message>
    <message>
        <source>The scheduler has not placed the pods</source>
        <translation>Der Scheduler hat die Pods nicht platziert</translation>
    </message>
    <message>
        <source>The pod names a scheduler that does not exist</source>
        <translation>Der Pod nennt einen Scheduler, den es nicht gibt</translation>
    </message>
    <message>
        <source>A claim names a StorageClass that does not exist</source>
        <translation>Ein Claim nennt eine StorageClass, die es nicht gibt</translation>
    </message>
    <message>
        <source>No volume is provisioned for a claim</source>
        <translation>Für einen Claim wird kein Volume bereitgestellt</translation>
    </message>
    <message>
        <source>No volume fits a claim</source>
        <translation>Kein Volume passt zu einem Claim</translation>
    </message>
    <message>
        <source>A volume is still reserved for a deleted claim</source>
        <translation>Ein Volume ist noch für einen gelöschten Claim reserviert</translation>
    </message>
    <message>
        <source>A subPath is no key of its ConfigMap or Secret</source>
        <translation>Ein subPath ist kein Schlüssel seiner ConfigMap oder seines Secrets</translation>
    </message>
    <message>
        <source>A file is mounted elsewhere than it is looked for</source>
        <translation>Eine Datei ist anderswo eingehängt, als sie gesucht wird</translation>
    </message>
    <message>
        <source>A mount hides the image&apos;s own files</source>
        <translation>Ein Mount verdeckt Dateien des Images</translation>
    </message>
    <message>
        <source>A hostPath is not what the pod says it is</source>
        <translation>Ein hostPath ist nicht das, was der Pod angibt</translation>
    </message>
    <message>
        <source>A volume is full</source>
        <translation>Ein Volume ist voll</translation>
    </message>
    <message>
        <source>A container has nowhere to write its working files</source>
        <translation>Ein Container kann seine Arbeitsdateien nirgends ablegen</translation>
    </message>
    <message>
        <source>A container writes to a volume that is mounted read-only</source>
        <translation>Ein Container schreibt auf ein schreibgeschützt eingehängtes Volume</translation>
    </message>
    <message>
        <source>A volume belongs to another user</source>
        <translation>Ein Volume gehört einem anderen Benutzer</translation>
    </message>
    <message>
        <source>A user other than root binds a low port</source>
        <translation>Ein anderer Benutzer als root bindet einen niedrigen Port</translation>
    </message>
    <message>
        <source>A container drops a capability that it needs</source>
        <translation>Ein Container gibt eine Capability ab, die er braucht</translation>
    </message>
    <message>
        <source>An autoscaler&apos;s target does not exist</source>
        <translation>Das Ziel eines Autoscalers existiert nicht</translation>
    </message>
    <message>
        <source>An autoscaler lacks the request that it compares with</source>
        <translation>Einem Autoscaler fehlt der Request, mit dem er vergleicht</translation>
    </message>
    <message>
        <source>The new pod of %1 waits for a lock that its old pod holds, and the rolling update keeps the old pod until the new one is ready.</source>
        <translation>Der neue Pod von %1 wartet auf eine Sperre, die der alte Pod hält, und das Rolling Update behält den alten Pod, bis der neue bereit ist.</translation>
    </message>
    <message>
        <source>The new pod of %1 waits for a lock on the volume %2, which its old pod holds, and the rolling update keeps the old pod until the new one is ready.</source>
        <translation>Der neue Pod von %1 wartet auf eine Sperre auf dem Volume %2, die der alte Pod hält, und das Rolling Update behält den alten Pod, bis der neue bereit ist.</translation>
    </message>
    <message>
        <source>Only one pod can hold it. Run one replica, or give each its own with a StatefulSet.</source>
        <translation>Nur ein Pod kann sie halten. Betreiben Sie ein Replikat, oder geben Sie jedem mit einem StatefulSet seine eigene.</translation>
    </message>
    <message>
        <source>Stop the old pod before starting the new one, and keep the release.</source>
        <translation>Den alten Pod beenden, bevor der neue startet, und das Release behalten.</translation>
    </message>
    <message>
        <source>The old and the new pod need the same lock</source>
        <translation>Der alte und der neue Pod brauchen dieselbe Sperre</translation>
    </message>
    <message>
        <source>A workload that is needed has no replicas</source>
        <translation>Ein benötigter Workload hat keine Replikate</translation>
    </message>
    <message>
        <source>A Job or CronJob is suspended</source>
        <translation>Ein Job oder CronJob ist ausgesetzt</translation>
    </message>
    <message>
        <source>A rollout is paused</source>
        <translation>Ein Rollout ist pausiert</translation>
    </message>
    <message>
        <source>A controller does not replace a pod of an old revision</source>
        <translation>Ein Controller ersetzt einen Pod einer alten Revision nicht</translation>
    </message>
    <message>
        <source>A partition holds pods on the old revision</source>
        <translation>Eine Partition hält Pods auf der alten Revision</translation>
    </message>
    <message>
        <source>A sidecar keeps a Job open</source>
        <translation>Ein Sidecar hält einen Job offen</translation>
    </message>
    <message>
        <source>No rule ties this error to a setting. Check the settings that it names, or take it to whoever owns the application or its data.</source>
        <translation>Keine Regel führt diesen Fehler auf eine Einstellung zurück. Prüfen Sie die Einstellungen, die er nennt, oder wenden Sie sich an die Verantwortlichen für die Anwendung oder ihre Daten.</translation>
    </message>
    <message>
        <source>The program exits on an error that no rule knows</source>
        <translation>Das Programm endet mit einem Fehler, den keine Regel kennt</translation>
    </message>
    <message>
        <source>A container restarted lately, and is ready now</source>
        <translation>Ein Container wurde kürzlich neu gestartet und ist jetzt bereit</translation>
    </message>
    <message>
        <source>A workload is still starting</source>
        <translation>Ein Workload startet noch</translation>
    </message>
    <message>
        <source>Something fails, and no rule knows why</source>
        <translation>Etwas fällt aus, und keine Regel kennt den Grund</translation>
    </message>
    <message>
        <source>A ConfigMap, Secret, claim, account or class does not exist</source>
        <translation>Eine ConfigMap, ein Secret, ein Claim, ein Konto oder eine Klasse existiert nicht</translation>
    </message>
    <message>
        <source>A ConfigMap or Secret lacks a key</source>
        <translation>Einer ConfigMap oder einem Secret fehlt ein Schlüssel</translation>
    </message>
    <message>
        <source>A workload fails since its latest release</source>
        <translation>Ein Workload fällt seit seinem letzten Release aus</translation>
    </message>
    <message>
        <source>Pods started before their settings were changed</source>
        <translation>Pods wurden gestartet, bevor ihre Einstellungen geändert wurden</translation>
    </message>
    <message>
        <source>The rule %1</source>
        <translation>Die Regel %1</translation>
    </message>
    <message>
        <source>%1, not a rule</source>
        <translation>%1, keine Regel</translation>
    </message>
    <message>
        <source>Certainty</source>
        <translation>Gewissheit</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>Verdächtige Objekte</translation>
    </message>
    <message>
        <source>Another possible cause</source>
        <translation>Eine weitere mögliche Ursache</translation>
    </message>
    <message>
        <source>Why the first one leads</source>
        <translation>Warum die erste vorn liegt</translation>
    </message>
    <message>
        <source>likely</source>
        <extracomment>Of a cause.</extracomment>
        <translation>wahrscheinlich</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>bestätigt</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>möglich</translation>
    </message>
    <message>
        <source>Before: %1 Now: %2</source>
        <translation>Vorher: %1 Jetzt: %2</translation>
    </message>
    <message>
        <source>List the faults that the rules know</source>
        <translation>Die Fehler auflisten, die die Regeln kennen</translation>
    </message>
    <message>
        <source>Certainty:</source>
        <translation>Gewissheit:</translation>
    </message>
    <message>
        <source>Suspects:</source>
        <translation>Verdächtige Objekte:</translation>
    </message>
    <message>
        <source>Alternative:</source>
        <translation>Alternative:</translation>
    </message>
    <message>
        <source>Why this one leads:</source>
        <translation>Warum diese vorn liegt:</translation>
    </message>
    <message>
        <source>To go on to an alternative: podwright-cli reject %1 --reason TEXT</source>
        <translation>Weiter zu einer Alternative: podwright-cli reject %1 --reason TEXT</translation>
    </message>
    <message>
        <source>Measured again</source>
        <translation>Erneut gemessen</translation>
    </message>
    <message>
        <source>Look for a descriptor leak or too many connections. The limit comes from the node&apos;s container runtime, and Kubernetes has no field for it.</source>
        <translation>Suchen Sie nach einem Leck bei Dateideskriptoren oder nach zu vielen Verbindungen. Das Limit stammt von der Container-Runtime des Nodes, und Kubernetes hat kein Feld dafür.</translation>
    </message>
    <message>
        <source>%1 has run out of file descriptors.</source>
        <translation>%1 hat keine freien Dateideskriptoren mehr.</translation>
    </message>
    <message>
        <source>A process has too many open files</source>
        <translation>Ein Prozess hat zu viele offene Dateien</translation>
    </message>
    <message>
        <source>The connection was closed.</source>
        <translation>Die Verbindung wurde geschlossen.</translation>
    </message>
    <message>
        <source>The connection ended, or did not speak WebSocket.</source>
        <translation>Die Verbindung endete oder sprach kein WebSocket.</translation>
    </message>
    <message>
        <source>Just before, it logged: “%1”.</source>
        <translation>Kurz davor stand im Log: „%1“.</translation>
    </message>
    <message>
        <source>%1 has answered %2 with %3 for %4 of %5 requests.</source>
        <translation>%1 hat %2 bei %4 von %5 Anfragen mit %3 beantwortet.</translation>
    </message>
    <message>
        <source>%1 logged this %2 times, and has gone on without it: “%3”.</source>
        <translation>%1 hat dies %2-mal protokolliert und läuft seither ohne es weiter: „%3“.</translation>
    </message>
    <message>
        <source>%1 has logged this %2 times: “%3”.</source>
        <translation>%1 hat dies %2-mal protokolliert: „%3“.</translation>
    </message>
    <message>
        <source>%1 has logged this once in %2 lines: “%3”.</source>
        <translation>%1 hat dies einmal in %2 Zeilen protokolliert: „%3“.</translation>
    </message>
    <message>
        <source>In the log of %1, %2 has climbed from %3 to %4: “%5”.</source>
        <translation>Im Log von %1 ist %2 von %3 auf %4 gestiegen: „%5“.</translation>
    </message>
    <message>
        <source>In the log of %1, %2 is %4, and was %3 at first: “%5”.</source>
        <translation>Im Log von %1 beträgt %2 %4, anfangs %3: „%5“.</translation>
    </message>
    <message>
        <source>a duration</source>
        <translation>eine Dauer</translation>
    </message>
    <message>
        <source>The load of %1 is uneven: of %2 pods, %3 has served %4 of %5 requests.</source>
        <translation>Die Last von %1 ist ungleich verteilt: Von %2 Pods hat %3 %4 von %5 Anfragen bedient.</translation>
    </message>
    <message>
        <source>Container %1 of %2 is throttled in %3% of its periods, at its CPU limit of %4.</source>
        <translation>Container %1 von %2 wird in %3 % seiner Perioden gedrosselt, bei seinem CPU-Limit von %4.</translation>
    </message>
    <message>
        <source>The memory of container %1 of %2 keeps growing: from %3 to %4 in %5 min, towards its limit of %6.</source>
        <translation>Der Speicher von Container %1 in %2 wächst stetig: von %3 auf %4 in %5 min, auf sein Limit von %6 zu.</translation>
    </message>
    <message>
        <source>Container %1 of %2 uses %3% of its memory limit of %4.</source>
        <translation>Container %1 von %2 nutzt %3 % seines Speicherlimits von %4.</translation>
    </message>
    <message>
        <source>The volume %1 of %2 is %3% full.</source>
        <translation>Das Volume %1 von %2 ist zu %3 % voll.</translation>
    </message>
    <message>
        <source>The load of %1 is uneven: of %2 pods, %3 uses %4% of the CPU.</source>
        <translation>Die Last von %1 ist ungleich verteilt: Von %2 Pods nutzt %3 %4 % der CPU.</translation>
    </message>
    <message>
        <source>metrics of %1, from %2</source>
        <translation>Metriken von %1, aus %2</translation>
    </message>
    <message>
        <source>No request could be sent.</source>
        <translation>Es konnte keine Anfrage gesendet werden.</translation>
    </message>
    <message>
        <source>%1 of %2 requests fail: %3.</source>
        <translation>%1 von %2 Anfragen schlagen fehl: %3.</translation>
    </message>
    <message>
        <source>%1 of %2 requests have failed.</source>
        <translation>%1 von %2 Anfragen sind fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Podwright&apos;s own request succeeds.</source>
        <translation>Podwrights eigene Anfrage gelingt.</translation>
    </message>
    <message>
        <source>Too few requests have come to tell: %1.</source>
        <translation>Für eine Aussage kamen zu wenige Anfragen: %1.</translation>
    </message>
    <message>
        <source>It has logged work %1 times since, and no error.</source>
        <translation>Seither wurde %1-mal Arbeit protokolliert und kein Fehler.</translation>
    </message>
    <message>
        <source>It came every %1 s, and has not for %2 s.</source>
        <translation>Es kam alle %1 s und bleibt seit %2 s aus.</translation>
    </message>
    <message>
        <source>It has logged too little work to tell.</source>
        <translation>Für eine Aussage wurde zu wenig Arbeit protokolliert.</translation>
    </message>
    <message>
        <source>It does not show in %1 records of %2 pods.</source>
        <translation>Es zeigt sich in %1 Einträgen von %2 Pods nicht.</translation>
    </message>
    <message>
        <source>It is at %1.</source>
        <translation>Der Wert liegt bei %1.</translation>
    </message>
    <message>
        <source>There is no fresh reading yet.</source>
        <translation>Es gibt noch keinen frischen Messwert.</translation>
    </message>
    <message>
        <source>A call to %1 fails: %2</source>
        <translation>Ein Aufruf von %1 schlägt fehl: %2</translation>
    </message>
    <message>
        <source>there is no %1 in the namespace %2.</source>
        <translation>Es gibt kein %1 im Namespace %2.</translation>
    </message>
    <message>
        <source>%1 was not tried: it names no Service whose pods could be read.</source>
        <translation>%1 wurde nicht versucht: Die Adresse nennt keinen Service, dessen Pods lesbar sind.</translation>
    </message>
    <message>
        <source>%1 has no port %2.</source>
        <translation>%1 hat keinen Port %2.</translation>
    </message>
    <message>
        <source>%1 has no ready endpoint.</source>
        <translation>%1 hat keinen bereiten Endpunkt.</translation>
    </message>
    <message>
        <source>its pods have no port named %1.</source>
        <translation>Seine Pods haben keinen Port namens %1.</translation>
    </message>
    <message>
        <source>some calls go to %1, which is none of its pods.</source>
        <translation>Einige Aufrufe gehen an %1, und das ist keiner seiner Pods.</translation>
    </message>
    <message>
        <source>status %1</source>
        <translation>Status %1</translation>
    </message>
    <message>
        <source>connection accepted</source>
        <translation>Verbindung angenommen</translation>
    </message>
    <message>
        <source>connection refused</source>
        <translation>Verbindung abgelehnt</translation>
    </message>
    <message>
        <source>no answer in time</source>
        <translation>keine rechtzeitige Antwort</translation>
    </message>
    <message>
        <source>connection closed with no answer</source>
        <translation>Verbindung ohne Antwort geschlossen</translation>
    </message>
    <message>
        <source>connection refused, though it is accepted on the pod&apos;s loopback address</source>
        <translation>Verbindung abgelehnt, obwohl sie auf der Loopback-Adresse des Pods angenommen wird</translation>
    </message>
    <message>
        <source>not sent</source>
        <translation>nicht gesendet</translation>
    </message>
    <message>
        <source>A connection to port %1</source>
        <translation>Eine Verbindung zu Port %1</translation>
    </message>
    <message>
        <source>GET / on port %1</source>
        <translation>GET / auf Port %1</translation>
    </message>
    <message>
        <source>%1 fails on %2 of %3 pods of %4 that were tried: %5.</source>
        <translation>%1 schlägt bei %2 von %3 versuchten Pods von %4 fehl: %5.</translation>
    </message>
    <message>
        <source>Requests that were sent and answered: %1.</source>
        <translation>Gesendete und beantwortete Anfragen: %1.</translation>
    </message>
    <message>
        <source>No request was tried.</source>
        <translation>Es wurde keine Anfrage versucht.</translation>
    </message>
    <message>
        <source>No failure was seen. Logs were read for %1 of %2 running workloads.</source>
        <translation>Es war kein Fehlschlag zu sehen. Logs wurden für %1 von %2 laufenden Workloads gelesen.</translation>
    </message>
    <message>
        <source>%1 could not be tried through the API server.</source>
        <translation>%1 ließ sich über den API-Server nicht versuchen.</translation>
    </message>
    <message>
        <source>The address that fails would tell more. Give it as a check, and it is tried.</source>
        <translation>Die fehlschlagende Adresse würde mehr verraten. Geben Sie sie an, dann wird sie versucht.</translation>
    </message>
    <message>
        <source>No request was sent, as that is off here. Trying the address that fails would tell more.</source>
        <translation>Es wurde keine Anfrage gesendet, da das hier ausgeschaltet ist. Ein Versuch mit der fehlschlagenden Adresse würde mehr verraten.</translation>
    </message>
    <message>
        <source>Requests to %1 fail.</source>
        <translation>Anfragen an %1 schlagen fehl.</translation>
    </message>
    <message>
        <source>Some of the pods of %1 fail requests, and others answer.</source>
        <translation>Bei einigen Pods von %1 schlagen Anfragen fehl, andere antworten.</translation>
    </message>
    <message>
        <source>Every %1 to %2 has failed since %3.</source>
        <translation>Jedes %1 an %2 ist seit %3 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>%1% of %2 to %3 have failed since %4.</source>
        <translation>%1 % von %2 an %3 sind seit %4 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The work of %1 is not getting done.</source>
        <translation>Die Arbeit von %1 bleibt liegen.</translation>
    </message>
    <message>
        <source>No pod of %1 works.</source>
        <translation>Kein Pod von %1 funktioniert.</translation>
    </message>
    <message>
        <source>No pod of %1 works, so calls to %2 fail.</source>
        <translation>Kein Pod von %1 funktioniert, daher schlagen Aufrufe von %2 fehl.</translation>
    </message>
    <message>
        <source>It began at %1.</source>
        <translation>Es begann um %1.</translation>
    </message>
    <message>
        <source>The old pods of %1 are ready and still take its work. Only the new version is held up.</source>
        <translation>Die alten Pods von %1 sind bereit und übernehmen weiter die Arbeit. Nur die neue Version hängt.</translation>
    </message>
    <message>
        <source>%1 runs on %2 of %3 pods.</source>
        <translation>%1 läuft auf %2 von %3 Pods.</translation>
    </message>
    <message>
        <source>%1 is under strain. No failed request was seen.</source>
        <translation>%1 steht unter Druck. Eine fehlgeschlagene Anfrage war nicht zu sehen.</translation>
    </message>
    <message>
        <source>The pods of %1 are ready, but some of their work has failed since %2.</source>
        <translation>Die Pods von %1 sind bereit, aber seit %2 schlägt ein Teil ihrer Arbeit fehl.</translation>
    </message>
    <message>
        <source>The pods of %1 are ready, but something failed at %2.</source>
        <translation>Die Pods von %1 sind bereit, aber um %2 ist etwas fehlgeschlagen.</translation>
    </message>
    <message>
        <source>This concerns %1. No failed request was seen.</source>
        <translation>Das betrifft %1. Eine fehlgeschlagene Anfrage war nicht zu sehen.</translation>
    </message>
    <message>
        <source>Check the address against the Services that there are.</source>
        <translation>Vergleichen Sie die Adresse mit den vorhandenen Services.</translation>
    </message>
    <message>
        <source>Check that the program in %1 serves that port, and read its whole log.</source>
        <translation>Prüfen Sie, ob das Programm in %1 diesen Port bedient, und lesen Sie sein ganzes Log.</translation>
    </message>
    <message>
        <source>An address to check must not hold a credential.</source>
        <translation>Eine zu prüfende Adresse darf keine Zugangsdaten enthalten.</translation>
    </message>
    <message>
        <source>“%1” is no address to check. Name a Service as a pod would: http://api:8000/orders, or tcp://db:5432.</source>
        <translation>„%1“ ist keine prüfbare Adresse. Nennen Sie einen Service so, wie ein Pod es täte: http://api:8000/orders oder tcp://db:5432.</translation>
    </message>
    <message>
        <source>The path of an address to check must not hold “.” or “..”.</source>
        <translation>Der Pfad einer zu prüfenden Adresse darf weder „.“ noch „..“ enthalten.</translation>
    </message>
    <message>
        <source>a connection to port %1 of %2/%3</source>
        <translation>eine Verbindung zu Port %1 von %2/%3</translation>
    </message>
    <message>
        <source>GET %1 on port %2 of %3/%4</source>
        <translation>GET %1 auf Port %2 von %3/%4</translation>
    </message>
    <message>
        <source>metrics of %1 on node %2</source>
        <translation>Metriken von %1 auf Node %2</translation>
    </message>
    <message>
        <source>earlier metrics of %1</source>
        <translation>frühere Metriken von %1</translation>
    </message>
    <message>
        <source>The API server could not get through: %1</source>
        <translation>Der API-Server kam nicht durch: %1</translation>
    </message>
    <message>
        <source>The node did not forward the port.</source>
        <translation>Der Node hat den Port nicht weitergeleitet.</translation>
    </message>
    <message>
        <source>The node could not get through: %1</source>
        <translation>Der Node kam nicht durch: %1</translation>
    </message>
    <message>
        <source>This cluster passes no requests on.</source>
        <translation>Dieser Cluster reicht keine Anfragen weiter.</translation>
    </message>
    <message>
        <source>This cluster has no metrics.</source>
        <translation>Dieser Cluster hat keine Metriken.</translation>
    </message>
    <message>
        <source>The pods are well. Waiting to see the application work: %1</source>
        <translation>Den Pods geht es gut. Es wird gewartet, bis die Anwendung sichtbar arbeitet: %1</translation>
    </message>
    <message>
        <source>The change is applied and the pods are well, but nothing shows yet that the fault is gone. %1</source>
        <translation>Die Änderung ist angewendet und den Pods geht es gut, aber noch zeigt nichts, dass der Fehler behoben ist. %1</translation>
    </message>
    <message>
        <source>It logged: “%1”.</source>
        <translation>Im Log stand: „%1“.</translation>
    </message>
    <message>
        <source>Nothing shows that this does harm now. If it does, say what you see, and diagnose again.</source>
        <translation>Nichts zeigt, dass das derzeit schadet. Falls doch, beschreiben Sie, was Sie sehen, und diagnostizieren Sie erneut.</translation>
    </message>
    <message>
        <source>A ready workload logs an error that no rule knows</source>
        <translation>Ein bereiter Workload protokolliert einen Fehler, den keine Regel kennt</translation>
    </message>
    <message>
        <source>A log shows something that is over, rare, or may be meant</source>
        <translation>Ein Log zeigt etwas, das vorbei, selten oder vielleicht gewollt ist</translation>
    </message>
    <message>
        <source>A higher limit would only put off the kill. Have its owner look for a leak, or for a cache with no bound.</source>
        <translation>Ein höheres Limit würde das Beenden nur aufschieben. Lassen Sie die Zuständigen nach einem Leck oder einem unbegrenzten Cache suchen.</translation>
    </message>
    <message>
        <source>A container nears its memory limit</source>
        <translation>Ein Container nähert sich seinem Speicherlimit</translation>
    </message>
    <message>
        <source>Have it listen on 0.0.0.0. The address is not in its settings, so it is the program&apos;s default.</source>
        <translation>Lassen Sie es auf 0.0.0.0 lauschen. Die Adresse steht nicht in seinen Einstellungen, ist also die Vorgabe des Programms.</translation>
    </message>
    <message>
        <source>Spread the connections over all pods. Make sure that they keep no sessions of their own.</source>
        <translation>Die Verbindungen auf alle Pods verteilen. Stellen Sie sicher, dass diese keine eigenen Sitzungen halten.</translation>
    </message>
    <message>
        <source>%1 has the session affinity ClientIP, which keeps each caller on one pod.</source>
        <translation>%1 hat die Session-Affinität ClientIP, die jeden Aufrufer bei einem Pod hält.</translation>
    </message>
    <message>
        <source>%1 sends some callers of %2 to %3, which is no longer one of its pods.</source>
        <translation>%1 schickt einige Aufrufer von %2 an %3, und das ist keiner seiner Pods mehr.</translation>
    </message>
    <message>
        <source>A leftover EndpointSlice names a pod that is gone</source>
        <translation>Ein übrig gebliebener EndpointSlice nennt einen Pod, den es nicht mehr gibt</translation>
    </message>
    <message>
        <source>Session affinity keeps the load on one pod</source>
        <translation>Session-Affinität hält die Last auf einem Pod</translation>
    </message>
    <message>
        <source>Container %1 of %2 exits with code %3, and names no error. It last logged: %4</source>
        <translation>Container %1 von %2 endet mit Code %3 und nennt keinen Fehler. Zuletzt stand im Log: %4</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Auswirkung</translation>
    </message>
    <message>
        <source>GET /, or a bare connection, to up to three pods of %1</source>
        <translation>GET / oder eine bloße Verbindung zu bis zu drei Pods von %1</translation>
    </message>
    <message>
        <source>A run takes at most %1 addresses to check.</source>
        <translation>Ein Lauf nimmt höchstens %1 zu prüfende Adressen.</translation>
    </message>
    <message>
        <source>A check is a request, and none is sent with --no-traffic, with --read-only or on a read-only context.</source>
        <translation>Eine Adresse zu prüfen ist eine Anfrage, und mit --no-traffic, mit --read-only oder in einem schreibgeschützten Kontext wird keine gesendet.</translation>
    </message>
    <message>
        <source>The prometheus of “%1” must be namespace/service:port, for one context and no pattern.</source>
        <translation>Der prometheus von „%1“ muss die Form namespace/service:port haben und gilt für einen Kontext, nicht für ein Muster.</translation>
    </message>
    <message>
        <source>The cluster serves no metrics that could be read.</source>
        <translation>Der Cluster bietet keine lesbaren Metriken an.</translation>
    </message>
    <message>
        <source>read</source>
        <translation>gelesen</translation>
    </message>
    <message>
        <source>Send no request to a pod or a kubelet</source>
        <translation>Keine Anfrage an einen Pod oder ein Kubelet senden</translation>
    </message>
    <message>
        <source>Try this address of a Service, now and after a repair</source>
        <translation>Diese Adresse eines Service versuchen, jetzt und nach einer Reparatur</translation>
    </message>
    <message>
        <source>Requests that validation sends</source>
        <translation>Anfragen, die die Prüfung sendet</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>No Service leads there any more.</source>
        <translation>Kein Service führt mehr dorthin.</translation>
    </message>
    <message>
        <source>The requests that it came with succeed.</source>
        <translation>Die Anfragen, bei denen er auftrat, gelingen.</translation>
    </message>
    <message>
        <source>Resume it. It does not tell whether its source has the fix, and undoes the repair if not.</source>
        <translation>Fortsetzen. Ob seine Quelle die Korrektur hat, zeigt es nicht; wenn nicht, setzt es die Reparatur zurück.</translation>
    </message>
    <message>
        <source>Argo CD still finds %1/%2 different from its source, so resuming would undo the repair. Merge the fix, and wait until Argo CD has read it.</source>
        <translation>Für Argo CD weicht %1/%2 noch von seiner Quelle ab, sodass das Fortsetzen die Reparatur zurücksetzen würde. Mergen Sie die Korrektur und warten Sie, bis Argo CD sie gelesen hat.</translation>
    </message>
    <message>
        <source>Resume it: its source, at %1, agrees with the repair.</source>
        <translation>Fortsetzen: Seine Quelle, bei %1, stimmt mit der Reparatur überein.</translation>
    </message>
    <message>
        <source>Run %1 has left nothing paused.</source>
        <translation>Lauf %1 hat nichts angehalten.</translation>
    </message>
    <message>
        <source>Name the object as KIND/NAME, such as deployment/api.</source>
        <translation>Nennen Sie das Objekt als KIND/NAME, etwa deployment/api.</translation>
    </message>
    <message>
        <source>You asked to restart %1.</source>
        <translation>Sie wollen %1 neu starten.</translation>
    </message>
    <message>
        <source>You asked to roll back %1.</source>
        <translation>Sie wollen %1 zurückrollen.</translation>
    </message>
    <message>
        <source>You asked to suspend %1.</source>
        <translation>Sie wollen %1 aussetzen.</translation>
    </message>
    <message>
        <source>You asked to stop %1.</source>
        <translation>Sie wollen %1 stoppen.</translation>
    </message>
    <message>
        <source>You asked to scale %1.</source>
        <translation>Sie wollen %1 skalieren.</translation>
    </message>
    <message>
        <source>You asked to edit %1.</source>
        <translation>Sie wollen %1 bearbeiten.</translation>
    </message>
    <message>
        <source>You asked to revert a change to %1.</source>
        <translation>Sie wollen eine Änderung an %1 zurücksetzen.</translation>
    </message>
    <message>
        <source>You asked to resume %1.</source>
        <translation>Sie wollen %1 fortsetzen.</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>Es gibt nichts zu ändern.</translation>
    </message>
    <message>
        <source>If it began at %1, consider reverting the change %2. %3: %4.</source>
        <translation>Falls es um %1 begann, erwägen Sie, die Änderung %2 zurückzusetzen. %3: %4.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>one or more of %1</source>
        <translation>eines oder mehrere von %1</translation>
    </message>
    <message>
        <source>(installed)</source>
        <translation>(installiert)</translation>
    </message>
    <message>
        <source>(back to revision %1)</source>
        <translation>(zurück zu Revision %1)</translation>
    </message>
    <message>
        <source>restarted</source>
        <translation>neu gestartet</translation>
    </message>
    <message>
        <source>changed %1</source>
        <translation>geändert: %1</translation>
    </message>
    <message>
        <source>Helm release %1, revision %2</source>
        <translation>Helm-Release %1, Revision %2</translation>
    </message>
    <message>
        <source>Podwright, in run %1</source>
        <translation>Podwright in Lauf %1</translation>
    </message>
    <message>
        <source>at this time or earlier</source>
        <translation>zu dieser Zeit oder früher</translation>
    </message>
    <message>
        <source>drift from %1</source>
        <translation>Abweichung von %1</translation>
    </message>
    <message>
        <source>pods that started before it: %1</source>
        <translation>davor gestartete Pods: %1</translation>
    </message>
    <message>
        <source>added %1</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>removed %1</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Helm release %1</source>
        <translation>Helm-Release %1</translation>
    </message>
    <message>
        <source>the manifest that %1 applied</source>
        <translation>dem Manifest, das %1 angewendet hat</translation>
    </message>
    <message>
        <source>the Helm record %1</source>
        <translation>der Helm-Eintrag %1</translation>
    </message>
    <message>
        <source>what was seen of %1 earlier</source>
        <translation>was früher in %1 gesehen wurde</translation>
    </message>
    <message>
        <source>%1 is not a Helm release that can be read.</source>
        <translation>%1 ist kein lesbares Helm-Release.</translation>
    </message>
    <message>
        <source>Give it new pods.</source>
        <translation>Neue Pods geben.</translation>
    </message>
    <message>
        <source>Run it again.</source>
        <translation>Erneut ausführen.</translation>
    </message>
    <message>
        <source>%1 has nothing running to restart.</source>
        <translation>Von %1 läuft nichts, was neu starten könnte.</translation>
    </message>
    <message>
        <source>%1 has no earlier revision to go back to.</source>
        <translation>%1 hat keine frühere Revision.</translation>
    </message>
    <message>
        <source>%1 has no replicas to set.</source>
        <translation>%1 hat keine einstellbaren Replikas.</translation>
    </message>
    <message>
        <source>The replicas of %1 are %2 already.</source>
        <translation>Die Replikas von %1 stehen schon auf %2.</translation>
    </message>
    <message>
        <source>%1 sets the replicas of %2, and would undo this. Edit its minReplicas or maxReplicas.</source>
        <translation>%1 bestimmt die Replikas von %2 und würde dies zurücksetzen. Bearbeiten Sie dessen minReplicas oder maxReplicas.</translation>
    </message>
    <message>
        <source>Scale it from %1 to %2.</source>
        <translation>Von %1 auf %2 skalieren.</translation>
    </message>
    <message>
        <source>%1 is no Job or CronJob. Scale it to 0 instead.</source>
        <translation>%1 ist kein Job oder CronJob. Skalieren Sie es stattdessen auf 0.</translation>
    </message>
    <message>
        <source>Suspend it, which ends its pods.</source>
        <translation>Aussetzen, was seine Pods beendet.</translation>
    </message>
    <message>
        <source>Suspend it, so that it starts no more runs.</source>
        <translation>Aussetzen, damit keine weiteren Ausführungen beginnen.</translation>
    </message>
    <message>
        <source>%1 still counts as a run of %2, and may hold up the next. Delete it once you are sure.</source>
        <translation>%1 zählt weiter als Ausführung von %2 und kann die nächste aufhalten. Löschen Sie ihn, sobald Sie sicher sind.</translation>
    </message>
    <message>
        <source>%1 has finished or is suspended already.</source>
        <translation>%1 ist fertig oder schon ausgesetzt.</translation>
    </message>
    <message>
        <source>The YAML has to be the whole of %1, with its kind and name.</source>
        <translation>Das YAML muss das ganze Objekt %1 sein, mit Kind und Name.</translation>
    </message>
    <message>
        <source>%1 has changed since this YAML was taken from it. Take it again, and edit that.</source>
        <translation>%1 wurde geändert, seit dieses YAML entnommen wurde. Entnehmen Sie es erneut und bearbeiten Sie das.</translation>
    </message>
    <message>
        <source>The YAML changes nothing in %1.</source>
        <translation>Das YAML ändert nichts an %1.</translation>
    </message>
    <message>
        <source>Make it as you wrote it.</source>
        <translation>So setzen, wie Sie es geschrieben haben.</translation>
    </message>
    <message>
        <source>Namespace %1 has no change “%2”. List its changes for their ids.</source>
        <translation>Namespace %1 hat keine Änderung „%2“. Die Liste seiner Änderungen nennt deren IDs.</translation>
    </message>
    <message>
        <source>Change %1 cannot be reverted. %2</source>
        <translation>Änderung %1 lässt sich nicht zurücksetzen. %2</translation>
    </message>
    <message>
        <source>Nothing tells what was there before it.</source>
        <translation>Nichts verrät, was davor galt.</translation>
    </message>
    <message>
        <source>Give it a new pod in the place of %1.</source>
        <translation>Einen neuen Pod anstelle von %1 geben.</translation>
    </message>
    <message>
        <source>%1 is no workload, or is part of another one.</source>
        <translation>%1 ist kein Workload oder gehört zu einem anderen.</translation>
    </message>
    <message>
        <source>The source is already right: this puts %1 back as the %2 deployed it.</source>
        <translation>Die Quelle stimmt schon: Dies stellt %1 wieder so her, wie %2 es ausgerollt hat.</translation>
    </message>
    <message>
        <source>It is done: everything it concerns is healthy, and stayed so for %1 s.</source>
        <translation>Erledigt: Alles Betroffene ist in Ordnung und blieb es %1 s lang.</translation>
    </message>
    <message>
        <source>Take back the change to %1.</source>
        <translation>Die Änderung an %1 zurücksetzen.</translation>
    </message>
    <message>
        <source>Take %1 back to %2.</source>
        <translation>%1 auf %2 zurücksetzen.</translation>
    </message>
    <message>
        <source>Take %1 out again.</source>
        <translation>%1 wieder entfernen.</translation>
    </message>
    <message>
        <source>%1 was added or removed as a whole, which is not taken back.</source>
        <translation>%1 wurde als Ganzes hinzugefügt oder entfernt; das wird nicht zurückgesetzt.</translation>
    </message>
    <message>
        <source>%1 of %2 has been changed again since.</source>
        <translation>%1 von %2 wurde seither erneut geändert.</translation>
    </message>
    <message>
        <source>Nothing has kept the earlier value of %1 in %2.</source>
        <translation>Der frühere Wert von %1 in %2 ist nirgends erhalten.</translation>
    </message>
    <message>
        <source>%1 of %2 holds a secret, which Podwright does not store.</source>
        <translation>%1 von %2 enthält ein Geheimnis, das Podwright nicht speichert.</translation>
    </message>
    <message>
        <source>The chart in %1 lacks its dependency %2. Run “helm dependency build” there first.</source>
        <translation>Dem Chart in %1 fehlt die Abhängigkeit %2. Führen Sie dort zuerst „helm dependency build“ aus.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>%1 is not in a Git clone. %2</source>
        <translation>%1 liegt in keinem Git-Klon. %2</translation>
    </message>
    <message>
        <source>%1 could not be fetched, so the clone may be out of date. %2</source>
        <translation>%1 ließ sich nicht abrufen, der Klon ist also womöglich veraltet. %2</translation>
    </message>
    <message>
        <source>The cluster follows %1, which is no branch here, so the fix will not reach it by a merge alone.</source>
        <translation>Der Cluster folgt %1, was hier kein Branch ist; ein Merge allein bringt die Korrektur also nicht dorthin.</translation>
    </message>
    <message>
        <source>Commits of %1 that are not pushed, and that a push of the fix takes along: %2.</source>
        <translation>Nicht gepushte Commits von %1, die ein Push der Korrektur mitnimmt: %2.</translation>
    </message>
    <message>
        <source>Your %1 differs from the one on %2. The fix goes on top of that one.</source>
        <translation>Ihr %1 weicht von dem auf %2 ab. Die Korrektur setzt auf jenem auf.</translation>
    </message>
    <message>
        <source>The clone %1 has no commit yet.</source>
        <translation>Der Klon %1 hat noch keinen Commit.</translation>
    </message>
    <message>
        <source>No temporary folder can be made in %1.</source>
        <translation>In %1 lässt sich kein temporärer Ordner anlegen.</translation>
    </message>
    <message>
        <source>Nothing was committed: %1 has moved since the diff was made. Try again, for a fresh one.</source>
        <translation>Nichts wurde committet: %1 hat sich seit dem Diff bewegt. Versuchen Sie es erneut, für ein frisches.</translation>
    </message>
    <message>
        <source>Nothing was committed. %1</source>
        <translation>Nichts wurde committet. %1</translation>
    </message>
    <message>
        <source>The clone has no remote to push to. The commit is on the branch %1.</source>
        <translation>Der Klon hat kein Remote für einen Push. Der Commit liegt auf dem Branch %1.</translation>
    </message>
    <message>
        <source>The push to %1 failed. The commit is kept, on the branch %2. %3</source>
        <translation>Der Push nach %1 ist fehlgeschlagen. Der Commit bleibt erhalten, auf dem Branch %2. %3</translation>
    </message>
    <message>
        <source>It may come from the value %1, which no file of this clone gives the release. Change it where the release is deployed from.</source>
        <translation>Es stammt womöglich vom Wert %1, den keine Datei dieses Klons dem Release gibt. Ändern Sie ihn dort, von wo das Release ausgerollt wird.</translation>
    </message>
    <message>
        <source>No value sets it, and a change to the chart itself would reach its other environments.</source>
        <translation>Kein Wert setzt es, und eine Änderung am Chart selbst träfe auch seine anderen Umgebungen.</translation>
    </message>
    <message>
        <source>This is a default of the chart, so its other environments may get the change too.</source>
        <translation>Dies ist eine Vorgabe des Charts; seine anderen Umgebungen können die Änderung also auch bekommen.</translation>
    </message>
    <message>
        <source>Other kustomizations build on %1, and get the change too.</source>
        <translation>Andere Kustomizations bauen auf %1 auf und bekommen die Änderung auch.</translation>
    </message>
    <message>
        <source>The repository has over %1 kustomizations. Name the folder that this cluster is deployed from.</source>
        <translation>Das Repository hat über %1 Kustomizations. Nennen Sie den Ordner, aus dem dieser Cluster ausgerollt wird.</translation>
    </message>
    <message>
        <source>Argo CD renders this application with a plugin, which Podwright cannot run.</source>
        <translation>Argo CD rendert diese Application mit einem Plugin, das Podwright nicht ausführen kann.</translation>
    </message>
    <message>
        <source>This clone has no folder %1, from which %2 is deployed.</source>
        <translation>Dieser Klon hat keinen Ordner %1, aus dem %2 ausgerollt wird.</translation>
    </message>
    <message>
        <source>“%1” cannot be rendered. %2</source>
        <translation>„%1“ lässt sich nicht rendern. %2</translation>
    </message>
    <message>
        <source>Nothing in this clone makes %1.</source>
        <translation>Nichts in diesem Klon erzeugt %1.</translation>
    </message>
    <message>
        <source>Only “%1” makes %2, and its name is that of another environment.</source>
        <translation>Nur „%1“ erzeugt %2, und der Name gehört zu einer anderen Umgebung.</translation>
    </message>
    <message>
        <source>“%1” makes a %2 that is not the one in the cluster: %3 fields differ.</source>
        <translation>„%1“ erzeugt ein %2, das nicht das im Cluster ist: %3 Felder weichen ab.</translation>
    </message>
    <message>
        <source>Both “%1” and “%2” make %3. Name the folder that this cluster is deployed from.</source>
        <translation>Sowohl „%1“ als auch „%2“ erzeugen %3. Nennen Sie den Ordner, aus dem dieser Cluster ausgerollt wird.</translation>
    </message>
    <message>
        <source>%1 is needed for this, and is not on your PATH. Install it.</source>
        <translation>Dafür wird %1 gebraucht, das nicht in Ihrem PATH liegt. Installieren Sie es.</translation>
    </message>
    <message>
        <source>%1 took over %2 minutes, or printed over %3.</source>
        <translation>%1 brauchte über %2 Minuten oder gab über %3 aus.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>The source has moved on: “%1” gives %2 a value that is neither the one that was deployed nor the repair&apos;s.</source>
        <translation>Die Quelle ist schon weiter: „%1“ gibt %2 einen Wert, der weder der ausgerollte noch der der Reparatur ist.</translation>
    </message>
    <message>
        <source>No edit was found by which “%1” changes just %2. %3</source>
        <translation>Es fand sich keine Bearbeitung, durch die „%1“ nur %2 ändert. %3</translation>
    </message>
    <message>
        <source>The edit to %1 would have to copy a secret.</source>
        <translation>Die Bearbeitung von %1 müsste ein Geheimnis kopieren.</translation>
    </message>
    <message>
        <source>The place in %1 that sets it also sets %2.</source>
        <translation>Die Stelle in %1, die es setzt, setzt auch %2.</translation>
    </message>
    <message>
        <source>The application reads the values file %1, which this clone does not have.</source>
        <translation>Die Application liest die Wertedatei %1, die dieser Klon nicht hat.</translation>
    </message>
    <message>
        <source>%1 fails since %2 changed %3. %4</source>
        <translation>%1 schlägt fehl, seit %2 dies geändert hat: %3. %4</translation>
    </message>
    <message>
        <source>change %1 to %2, at %3</source>
        <translation>Änderung %1 an %2, um %3</translation>
    </message>
    <message>
        <source>Put it back by hand, or ask whoever changed it.</source>
        <translation>Setzen Sie es von Hand zurück, oder fragen Sie, wer es geändert hat.</translation>
    </message>
    <message>
        <source>A change to %1 reached it at the same time. Revert the likelier of the changes %2 and %3.</source>
        <translation>Eine Änderung an %1 kam zur selben Zeit an. Setzen Sie die wahrscheinlichere der Änderungen %2 und %3 zurück.</translation>
    </message>
    <message>
        <source>A workload fails since a change reached it</source>
        <translation>Ein Workload schlägt fehl, seit ihn eine Änderung erreicht hat</translation>
    </message>
    <message>
        <source>That is drift from %1, since %2.</source>
        <translation>Das ist eine Abweichung von %1, seit %2.</translation>
    </message>
    <message>
        <source>%1 is scaled to zero replicas, so it does no work.</source>
        <translation>%1 ist auf null Replikas skaliert und arbeitet daher nicht.</translation>
    </message>
    <message>
        <source>Helm release %1 is stuck in %2 at revision %3, and Helm refuses any other upgrade meanwhile.</source>
        <translation>Helm-Release %1 steckt bei Revision %3 in %2 fest, und Helm weist solange jedes andere Upgrade ab.</translation>
    </message>
    <message>
        <source>Revision %1 of Helm release %2 has failed. %3</source>
        <translation>Revision %1 des Helm-Release %2 ist fehlgeschlagen. %3</translation>
    </message>
    <message>
        <source>Make sure that no deployment of it is still running. Then: %1</source>
        <translation>Vergewissern Sie sich, dass kein Deployment davon mehr läuft. Dann: %1</translation>
    </message>
    <message>
        <source>Correct the cause, and upgrade the release again.</source>
        <translation>Beheben Sie die Ursache und führen Sie das Upgrade erneut aus.</translation>
    </message>
    <message>
        <source>Correct the cause and upgrade again, or go back with: %1</source>
        <translation>Beheben Sie die Ursache und führen Sie das Upgrade erneut aus, oder gehen Sie zurück mit: %1</translation>
    </message>
    <message>
        <source>A Helm release has failed or is stuck</source>
        <translation>Ein Helm-Release ist fehlgeschlagen oder steckt fest</translation>
    </message>
    <message>
        <source>The release&apos;s other changes stay.</source>
        <translation>Die anderen Änderungen des Release bleiben.</translation>
    </message>
    <message>
        <source>%1 and %2 no longer use the same %3 since %4 changed %5: %2 still runs with %6=%7.</source>
        <translation>%1 und %2 nutzen nicht mehr dieselbe %3, seit %4 dies geändert hat: %5. %2 läuft noch mit %6=%7.</translation>
    </message>
    <message>
        <source>Give both the same value, and restart them.</source>
        <translation>Geben Sie beiden denselben Wert und starten Sie sie neu.</translation>
    </message>
    <message>
        <source>A change has parted two workloads that shared a queue or a topic</source>
        <translation>Eine Änderung hat zwei Workloads getrennt, die eine Queue oder ein Topic teilten</translation>
    </message>
    <message>
        <source>The %1 could not be read, so nothing tells how it renders its source.</source>
        <translation>%1 ließ sich nicht lesen; nichts verrät also, wie die Quelle gerendert wird.</translation>
    </message>
    <message>
        <source>%1 of %2 to %3</source>
        <translation>%1 von %2 auf %3</translation>
    </message>
    <message>
        <source>By hand, set %1.</source>
        <translation>Setzen Sie von Hand %1.</translation>
    </message>
    <message>
        <source>Without a repository: %1</source>
        <translation>Ohne Repository: %1</translation>
    </message>
    <message>
        <source>The source is already right: %1 has these values, and they were deployed.</source>
        <translation>Die Quelle stimmt schon: %1 hat diese Werte, und sie wurden ausgerollt.</translation>
    </message>
    <message>
        <source>The source is already right: %1 has these values. They may have yet to be deployed.</source>
        <translation>Die Quelle stimmt schon: %1 hat diese Werte. Sie müssen womöglich noch ausgerollt werden.</translation>
    </message>
    <message>
        <source>Proved with “%1”: the result differs by the repair alone.</source>
        <translation>Belegt mit „%1“: Das Ergebnis unterscheidet sich nur um die Reparatur.</translation>
    </message>
    <message>
        <source>Your uncommitted changes to %1 stay as they are, and are no part of this.</source>
        <translation>Ihre nicht committeten Änderungen an %1 bleiben, wie sie sind, und gehören nicht dazu.</translation>
    </message>
    <message>
        <source>Run %1 has no change for a source; its status is %2. %3</source>
        <translation>Lauf %1 hat keine Änderung für eine Quelle; sein Status ist %2. %3</translation>
    </message>
    <message>
        <source>%1 is new. Add its manifest yourself; “export” gives it.</source>
        <translation>%1 ist neu. Fügen Sie das Manifest selbst hinzu; „export“ liefert es.</translation>
    </message>
    <message>
        <source>%1 of %2 holds a secret, which is never committed. Change it where your secrets are kept.</source>
        <translation>%1 von %2 enthält ein Geheimnis, das nie committet wird. Ändern Sie es dort, wo Ihre Geheimnisse liegen.</translation>
    </message>
    <message>
        <source>This is for one namespace. Name it.</source>
        <translation>Dies gilt für einen Namespace. Nennen Sie ihn.</translation>
    </message>
    <message>
        <source>These follow from it: %1.</source>
        <translation>Daraus folgen: %1.</translation>
    </message>
    <message>
        <source>To resume the sync once its source has the fix: podwright-cli plan resume %1</source>
        <translation>Um den Sync fortzusetzen, sobald seine Quelle die Korrektur hat: podwright-cli plan resume %1</translation>
    </message>
    <message>
        <source>Commit this on a new branch from %1, and push that?</source>
        <translation>Dies auf einem neuen Branch von %1 committen und diesen pushen?</translation>
    </message>
    <message>
        <source>Commit this on a new branch from %1?</source>
        <translation>Dies auf einem neuen Branch von %1 committen?</translation>
    </message>
    <message>
        <source>Committed and pushed on the branch %1</source>
        <translation>Committet und gepusht auf dem Branch %1</translation>
    </message>
    <message>
        <source>Committed on the branch %1</source>
        <translation>Committet auf dem Branch %1</translation>
    </message>
    <message>
        <source>To open a pull request: %1</source>
        <translation>Um einen Pull Request zu öffnen: %1</translation>
    </message>
    <message>
        <source>Nothing is known to have changed in that time.</source>
        <translation>In dieser Zeit ist keine Änderung bekannt.</translation>
    </message>
    <message>
        <source>Not read: %1. %2</source>
        <translation>Nicht gelesen: %1. %2</translation>
    </message>
    <message>
        <source>To take one back: podwright-cli plan revert ID -n NAMESPACE</source>
        <translation>Um eine zurückzusetzen: podwright-cli plan revert ID -n NAMESPACE</translation>
    </message>
    <message>
        <source>Take an action of your own to the gate. Changes nothing</source>
        <translation>Eine eigene Aktion zur Freigabe bringen. Ändert nichts</translation>
    </message>
    <message>
        <source>As KIND/NAME, such as deployment/api</source>
        <translation>Als KIND/NAME, etwa deployment/api</translation>
    </message>
    <message>
        <source>Give a workload new pods</source>
        <translation>Einem Workload neue Pods geben</translation>
    </message>
    <message>
        <source>Put back a workload&apos;s earlier revision</source>
        <translation>Die frühere Revision eines Workloads wiederherstellen</translation>
    </message>
    <message>
        <source>Suspend a Job or a CronJob</source>
        <translation>Einen Job oder CronJob aussetzen</translation>
    </message>
    <message>
        <source>Suspend a Job, or a CronJob and its runs</source>
        <translation>Einen Job oder einen CronJob samt Ausführungen aussetzen</translation>
    </message>
    <message>
        <source>Set a workload&apos;s replicas</source>
        <translation>Die Replikas eines Workloads setzen</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Make an object as a file has it</source>
        <translation>Ein Objekt so setzen, wie eine Datei es hat</translation>
    </message>
    <message>
        <source>The whole object, as YAML</source>
        <translation>Das ganze Objekt, als YAML</translation>
    </message>
    <message>
        <source>Take one change back</source>
        <translation>Eine Änderung zurücksetzen</translation>
    </message>
    <message>
        <source>Its id, from “changes”</source>
        <translation>Ihre ID, aus „changes“</translation>
    </message>
    <message>
        <source>Resume the sync that a run has paused</source>
        <translation>Den Sync fortsetzen, den ein Lauf angehalten hat</translation>
    </message>
    <message>
        <source>List what has changed, when, and by whom</source>
        <translation>Auflisten, was sich wann und durch wen geändert hat</translation>
    </message>
    <message>
        <source>How far back, such as 2h; a day by default</source>
        <translation>Wie weit zurück, etwa 2h; sonst ein Tag</translation>
    </message>
    <message>
        <source>Make a run&apos;s repair a commit on a new branch</source>
        <translation>Die Reparatur eines Laufs auf einem neuen Branch committen</translation>
    </message>
    <message>
        <source>Your clone, or the folder in it that is deployed</source>
        <translation>Ihr Klon, oder der Ordner darin, der ausgerollt wird</translation>
    </message>
    <message>
        <source>Push the branch too</source>
        <translation>Den Branch auch pushen</translation>
    </message>
    <message>
        <source>Only show what would be committed</source>
        <translation>Nur zeigen, was committet würde</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, durch %2</translation>
    </message>
    <message>
        <source>To make it last in Git: podwright-cli commit %1 --repo DIR</source>
        <translation>Damit es in Git Bestand hat: podwright-cli commit %1 --repo DIR</translation>
    </message>
    <message>
        <source>revision %1 of Helm release %2</source>
        <translation>Revision %1 des Helm-Release %2</translation>
    </message>
    <message>
        <source>The values of the release fit %1 and %2 alike. Name the right one in place of the clone.</source>
        <translation>Die Werte des Release passen gleich gut zu %1 und %2. Nennen Sie die richtige Datei anstelle des Klons.</translation>
    </message>
    <message>
        <source>You asked to silence a finding about %1.</source>
        <translation>Sie wollen einen Befund zu %1 stummschalten.</translation>
    </message>
    <message>
        <source>Silenced: %1</source>
        <translation>Stummgeschaltet: %1</translation>
    </message>
    <message>
        <source>To hear of it again, take %1 out of the annotation %2 of %3.</source>
        <translation>Damit er wieder gemeldet wird, entfernen Sie %1 aus der Annotation %2 von %3.</translation>
    </message>
    <message>
        <source>The file needs “version: 1”, the only one that this release reads.</source>
        <translation>Die Datei braucht „version: 1“. Dieses Release liest keine andere Version.</translation>
    </message>
    <message>
        <source>A map with these keys is expected: %1.</source>
        <translation>Erwartet wird eine Map mit diesen Schlüsseln: %1.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown. Did you mean “%2”?</source>
        <translation>Der Schlüssel „%1“ ist unbekannt. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>The key “%1” is unknown. There are: %2.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt. Es gibt: %2.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>„%1“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>“%1” must be a text. Put it in quotes if it begins with { or [.</source>
        <translation>„%1“ muss ein Text sein. Setzen Sie ihn in Anführungszeichen, wenn er mit { oder [ beginnt.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>“%1” is no regular expression: %2.</source>
        <translation>„%1“ ist kein regulärer Ausdruck: %2.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>“%1” must be a number above %2, and at most %3.</source>
        <translation>„%1“ muss eine Zahl über %2 sein, höchstens %3.</translation>
    </message>
    <message>
        <source>{%1} is no named group of the pattern “log”.</source>
        <translation>{%1} ist keine benannte Gruppe des Musters „log“.</translation>
    </message>
    <message>
        <source>“find” needs a group named value.</source>
        <translation>„find“ braucht eine Gruppe namens value.</translation>
    </message>
    <message>
        <source>A setting needs “places”, of its own or of the file&apos;s program.</source>
        <translation>Eine Einstellung braucht „places“, eigene oder die des Programms der Datei.</translation>
    </message>
    <message>
        <source>The unit must be bytes, megabytes, seconds or milliseconds.</source>
        <translation>Die Einheit muss bytes, megabytes, seconds oder milliseconds sein.</translation>
    </message>
    <message>
        <source>An id has small letters, digits and hyphens, and begins with a letter.</source>
        <translation>Eine ID besteht aus Kleinbuchstaben, Ziffern und Bindestrichen und beginnt mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>Another rule has the id %1.</source>
        <translation>Eine andere Regel hat die ID %1.</translation>
    </message>
    <message>
        <source>The pattern matches any line, even an empty one.</source>
        <translation>Das Muster trifft jede Zeile, sogar eine leere.</translation>
    </message>
    <message>
        <source>A rule needs “set” or “advice”.</source>
        <translation>Eine Regel braucht „set“ oder „advice“.</translation>
    </message>
    <message>
        <source>The pattern does not match this line.</source>
        <translation>Das Muster trifft diese Zeile nicht.</translation>
    </message>
    <message>
        <source>The pattern matches this line, which it should spare.</source>
        <translation>Das Muster trifft diese Zeile, die es auslassen soll.</translation>
    </message>
    <message>
        <source>“%1” is no id of a rule. The command “rules” lists them.</source>
        <translation>„%1“ ist keine ID einer Regel. Der Befehl „rules“ listet sie auf.</translation>
    </message>
    <message>
        <source>%1 is silenced for %2 already.</source>
        <translation>%1 ist für %2 bereits stummgeschaltet.</translation>
    </message>
    <message>
        <source>Accept the findings of %1 about it. They stay listed, as silenced.</source>
        <translation>Die Befunde von %1 dazu akzeptieren. Sie bleiben als stummgeschaltet in der Liste.</translation>
    </message>
    <message>
        <source>The value of %1 must be one word, of letters, digits and . : / @ + , = - alone.</source>
        <translation>Der Wert von %1 muss ein einzelnes Wort sein, nur aus Buchstaben, Ziffern und . : / @ + , = -</translation>
    </message>
    <message>
        <source>The finding is silenced. Nothing was repaired.</source>
        <translation>Der Befund ist stummgeschaltet. Es wurde nichts repariert.</translation>
    </message>
    <message>
        <source>What should %1 of %2 be?</source>
        <translation>Welchen Wert soll %1 von %2 haben?</translation>
    </message>
    <message>
        <source>Give the pods what the policy asks for: %1.</source>
        <translation>Den Pods geben, was die Richtlinie verlangt: %1.</translation>
    </message>
    <message>
        <source>How many seconds may a run take? If it hangs, more time will not help.</source>
        <translation>Wie viele Sekunden darf eine Ausführung dauern? Wenn sie hängt, hilft mehr Zeit nicht.</translation>
    </message>
    <message>
        <source>%1 still serves the expired certificate that it read as it started. %2 has been renewed since.</source>
        <translation>%1 liefert noch das abgelaufene Zertifikat aus, das beim Start gelesen wurde. %2 wurde seitdem erneuert.</translation>
    </message>
    <message>
        <source>%1 refuses the password that both ends take from %2. It keeps the earlier password that it was initialised with, as it reads %3 only when its data folder is empty.</source>
        <translation>%1 lehnt das Passwort ab, das beide Seiten aus %2 beziehen. Der Server behält das frühere Passwort, mit dem er initialisiert wurde, da er %3 nur bei leerem Datenordner liest.</translation>
    </message>
    <message>
        <source>Put the earlier password back. If that is lost, set the new one in the server instead.</source>
        <translation>Das frühere Passwort wiederherstellen. Ist es verloren, setzen Sie stattdessen das neue im Server.</translation>
    </message>
    <message>
        <source>What was the earlier password of %1?</source>
        <translation>Wie lautete das frühere Passwort von %1?</translation>
    </message>
    <message>
        <source>%1 should make %2, and has not.</source>
        <translation>%1 sollte %2 erzeugen, hat es aber nicht getan.</translation>
    </message>
    <message>
        <source>Check that its controller runs, and watches this namespace.</source>
        <translation>Prüfen Sie, ob der zugehörige Controller läuft und diesen Namespace beobachtet.</translation>
    </message>
    <message>
        <source>Its heap may grow to %1, which that limit leaves no room for.</source>
        <translation>Der Heap darf auf %1 wachsen, wofür dieses Limit keinen Platz lässt.</translation>
    </message>
    <message>
        <source>Worker processes of %1 are OOM-killed, as together they exceed its memory limit of %2.</source>
        <translation>Worker-Prozesse von %1 werden per OOM-Kill beendet, da sie zusammen das Speicherlimit von %2 überschreiten.</translation>
    </message>
    <message>
        <source>Let the probes send a Host header that is allowed. The list stays as it is.</source>
        <translation>Die Probes einen erlaubten Host-Header senden lassen. Die Liste bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Which host name does the program allow?</source>
        <translation>Welchen Hostnamen erlaubt das Programm?</translation>
    </message>
    <message>
        <source>sends the pod&apos;s IP address as its Host header, which is not among the allowed hosts, and gets %1</source>
        <translation>sendet als Host-Header die IP-Adresse des Pods, die nicht zu den erlaubten Hosts gehört, und erhält %1</translation>
    </message>
    <message>
        <source>A program refuses the Host header of its probe</source>
        <translation>Ein Programm lehnt den Host-Header seiner Probe ab</translation>
    </message>
    <message>
        <source>Call the host that you give.</source>
        <translation>Den von Ihnen angegebenen Host aufrufen.</translation>
    </message>
    <message>
        <source>Which host should it call in the place of %1? These Services offer that port: %2.</source>
        <translation>Welcher Host soll statt %1 aufgerufen werden? Diese Services bieten den Port an: %2.</translation>
    </message>
    <message>
        <source>It takes localhost for the IPv6 address ::1, where nothing listens.</source>
        <translation>Das Programm löst localhost zur IPv6-Adresse ::1 auf, wo nichts lauscht.</translation>
    </message>
    <message>
        <source>Nothing in its own pod listens there. Service/%1 offers that port.</source>
        <translation>Im eigenen Pod lauscht dort nichts. Service/%1 bietet diesen Port an.</translation>
    </message>
    <message>
        <source>It falls back to localhost, as the variable %1 is not set.</source>
        <translation>Das Programm weicht auf localhost aus, da die Variable %1 nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>That IP address is hard-coded, and no pod or Service here has it any more. Service/%1 offers that port.</source>
        <translation>Diese IP-Adresse ist fest eingetragen, und kein Pod oder Service hier hat sie noch. Service/%1 bietet diesen Port an.</translation>
    </message>
    <message>
        <source>%1 failed, as it could not connect to %2, which was not ready then. That is up now, but it has not tried again.</source>
        <translation>%1 ist fehlgeschlagen, da %2 damals nicht bereit und nicht erreichbar war. Das Ziel läuft jetzt, aber es gab keinen neuen Versuch.</translation>
    </message>
    <message>
        <source>Call it with https.</source>
        <translation>Mit https aufrufen.</translation>
    </message>
    <message>
        <source>Call it with http. That is not encrypted: if it has to be, give the server TLS instead.</source>
        <translation>Mit http aufrufen. Das ist unverschlüsselt: Ist Verschlüsselung nötig, richten Sie stattdessen TLS im Server ein.</translation>
    </message>
    <message>
        <source>%1 calls %2 with the scheme http, but that port speaks only TLS (https).</source>
        <translation>%1 ruft %2 mit dem Schema http auf, aber dieser Port spricht nur TLS (https).</translation>
    </message>
    <message>
        <source>%1 calls %2 with the scheme https, but that port speaks plain http, without TLS.</source>
        <translation>%1 ruft %2 mit dem Schema https auf, aber dieser Port spricht einfaches http ohne TLS.</translation>
    </message>
    <message>
        <source>Keep a percent-encoded copy of the password.</source>
        <translation>Eine prozentkodierte Kopie des Passworts ablegen.</translation>
    </message>
    <message>
        <source>When the password in %1 changes, change its encoded copy in %2 too.</source>
        <translation>Wenn sich das Passwort in %1 ändert, ändern Sie auch seine kodierte Kopie in %2.</translation>
    </message>
    <message>
        <source>Build the address from the encoded copy.</source>
        <translation>Die Adresse aus der kodierten Kopie bilden.</translation>
    </message>
    <message>
        <source>The password in the URL %1 has special characters that are not percent-encoded, so %2 splits the URL in the wrong place.</source>
        <translation>Das Passwort in der URL %1 enthält Sonderzeichen, die nicht prozentkodiert sind, daher trennt %2 die URL an der falschen Stelle.</translation>
    </message>
    <message>
        <source>Percent-encode it. The password itself stays the same.</source>
        <translation>Das Passwort prozentkodieren. Es selbst bleibt gleich.</translation>
    </message>
    <message>
        <source>Percent-encode the password, or pass it apart from the URL.</source>
        <translation>Prozentkodieren Sie das Passwort oder übergeben Sie es getrennt von der URL.</translation>
    </message>
    <message>
        <source>A new pod looks the name up again.</source>
        <translation>Ein neuer Pod löst den Namen erneut auf.</translation>
    </message>
    <message>
        <source>%1 will lose %2 again when that moves. Give it a resolver, or call a Service that has a cluster IP and is not deleted.</source>
        <translation>%1 verliert %2 beim nächsten Adresswechsel wieder. Richten Sie einen Resolver ein oder rufen Sie einen Service auf, der eine Cluster-IP hat und nicht gelöscht wird.</translation>
    </message>
    <message>
        <source>%1 resolved %2 once, as it started, and still calls that old IP address. %3 has had a new one since %4.</source>
        <translation>%1 hat %2 einmal beim Start aufgelöst und ruft noch diese alte IP-Adresse auf. %3 hat seit %4 eine neue.</translation>
    </message>
    <message>
        <source>%1 sends its calls to %2 through the proxy in %3, as NO_PROXY does not list that host of the cluster.</source>
        <translation>%1 sendet Aufrufe an %2 über den Proxy in %3, da NO_PROXY diesen Host des Clusters nicht nennt.</translation>
    </message>
    <message>
        <source>Call the hosts of the cluster directly.</source>
        <translation>Die Hosts des Clusters direkt aufrufen.</translation>
    </message>
    <message>
        <source>The trailing slash of proxy_pass in %1 strips the path prefix %2, which the backend expects, so that answers 404.</source>
        <translation>Der Schrägstrich am Ende von proxy_pass in %1 entfernt das Pfadpräfix %2. Das Backend erwartet es und antwortet daher mit 404.</translation>
    </message>
    <message>
        <source>proxy_pass in %1 does not strip the path prefix %2 cleanly, for want of a trailing slash, and the backend has no such paths, so it answers 404.</source>
        <translation>proxy_pass in %1 entfernt das Pfadpräfix %2 nicht sauber, da am Ende ein Schrägstrich fehlt. Das Backend hat keine solchen Pfade und antwortet daher mit 404.</translation>
    </message>
    <message>
        <source>Pass the path on as the backend knows it.</source>
        <translation>Den Pfad so weitergeben, wie das Backend ihn kennt.</translation>
    </message>
    <message>
        <source>The selector of %1 matches the read-only replica %2 as well as the primary, so some writes go to the replica.</source>
        <translation>Der Selector von %1 trifft neben dem Primary auch die schreibgeschützte Replica %2, daher gehen manche Schreibvorgänge an die Replica.</translation>
    </message>
    <message>
        <source>%1 writes to %2, which leads to a read-only replica. The primary is behind %3.</source>
        <translation>%1 schreibt an %2, was zu einer schreibgeschützten Replica führt. Der Primary steht hinter %3.</translation>
    </message>
    <message>
        <source>A caller and its server disagree on TLS</source>
        <translation>Ein Aufrufer und sein Server sind sich über TLS nicht einig</translation>
    </message>
    <message>
        <source>A password breaks the URL that holds it</source>
        <translation>Ein Passwort macht die URL ungültig, in der es steht</translation>
    </message>
    <message>
        <source>A caller holds on to an old address</source>
        <translation>Ein Aufrufer hält an einer alten Adresse fest</translation>
    </message>
    <message>
        <source>A call within the cluster goes through an outside proxy</source>
        <translation>Ein Aufruf innerhalb des Clusters geht über einen externen Proxy</translation>
    </message>
    <message>
        <source>A proxy and its backend disagree on a path&apos;s prefix</source>
        <translation>Ein Proxy und sein Backend sind sich über ein Pfadpräfix nicht einig</translation>
    </message>
    <message>
        <source>Writes go to a read-only replica</source>
        <translation>Schreibvorgänge gehen an eine schreibgeschützte Replica</translation>
    </message>
    <message>
        <source>Take the address out. No controller keeps this slice.</source>
        <translation>Die Adresse entfernen. Kein Controller pflegt diesen Slice.</translation>
    </message>
    <message>
        <source>Give the pods their names before they are ready.</source>
        <translation>Den Pods ihre Namen geben, bevor sie bereit sind.</translation>
    </message>
    <message>
        <source>Start the pods together. Their claims are kept.</source>
        <translation>Die Pods gleichzeitig starten. Ihre Claims bleiben erhalten.</translation>
    </message>
    <message>
        <source>The first pod of %1 waits for its peer %2, and podManagementPolicy OrderedReady starts that one only once the first is ready.</source>
        <translation>Der erste Pod von %1 wartet auf seinen Peer %2, doch podManagementPolicy OrderedReady startet diesen erst, wenn der erste bereit ist.</translation>
    </message>
    <message>
        <source>Create it anew with the policy Parallel. Delete it with --cascade=orphan, or its claims go with it.</source>
        <translation>Legen Sie es mit der Richtlinie Parallel neu an. Löschen Sie es mit --cascade=orphan, sonst werden seine Claims mitgelöscht.</translation>
    </message>
    <message>
        <source>%1 publishes DNS records only for ready pods, as publishNotReadyAddresses is off. The pods of %2 are not ready until they have resolved %3.</source>
        <translation>%1 veröffentlicht DNS-Einträge nur für bereite Pods, da publishNotReadyAddresses aus ist. Die Pods von %2 sind erst bereit, wenn sie %3 aufgelöst haben.</translation>
    </message>
    <message>
        <source>Members cannot find each other until they are ready</source>
        <translation>Mitglieder finden einander nicht, solange sie nicht bereit sind</translation>
    </message>
    <message>
        <source>%1 has its controller speak TLS (https) to %2, whose pods answer in plain http. It is set by %3 in %4.</source>
        <translation>%1 lässt den Controller TLS (https) mit %2 sprechen, dessen Pods mit einfachem http antworten. Das legt %3 in %4 fest.</translation>
    </message>
    <message>
        <source>The script %1 has Windows line endings (CRLF), which the shell of %2 cannot run.</source>
        <translation>Das Skript %1 hat Windows-Zeilenenden (CRLF), daher kann die Shell von %2 es nicht ausführen.</translation>
    </message>
    <message>
        <source>End its lines as Unix does.</source>
        <translation>Auf Unix-Zeilenenden umstellen.</translation>
    </message>
    <message>
        <source>%1 is a whole nginx.conf, but is mounted at %2, which is included within the http block.</source>
        <translation>%1 ist eine vollständige nginx.conf, ist aber unter %2 eingehängt, was innerhalb des http-Blocks eingebunden wird.</translation>
    </message>
    <message>
        <source>%1 holds only a server block, but is mounted as the main configuration %2, where that is not allowed.</source>
        <translation>%1 enthält nur einen server-Block, ist aber als Hauptkonfiguration %2 eingehängt, wo das nicht erlaubt ist.</translation>
    </message>
    <message>
        <source>Mount it as %1.</source>
        <translation>Als %1 einhängen.</translation>
    </message>
    <message>
        <source>A script has Windows line endings</source>
        <translation>Ein Skript hat Windows-Zeilenenden</translation>
    </message>
    <message>
        <source>Mount memory at %1. What is kept there counts against the memory limit.</source>
        <translation>Arbeitsspeicher unter %1 einhängen. Was dort liegt, zählt zum Speicherlimit.</translation>
    </message>
    <message>
        <source>Take out %1.</source>
        <translation>%1 entfernen.</translation>
    </message>
    <message>
        <source>Set %1 to %2.</source>
        <translation>%1 auf %2 setzen.</translation>
    </message>
    <message>
        <source>%1 is “%2”, set by %3.</source>
        <translation>%1 ist „%2“, gesetzt durch %3.</translation>
    </message>
    <message>
        <source>%1 is not set.</source>
        <translation>%1 ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>%1 is not set, so it is %2.</source>
        <translation>%1 ist nicht gesetzt, daher gilt %2.</translation>
    </message>
    <message>
        <source>What size should the limit %1 of %2 have?</source>
        <translation>Wie groß soll das Limit %1 von %2 sein?</translation>
    </message>
    <message>
        <source>How many seconds should %1 of %2 be?</source>
        <translation>Wie viele Sekunden soll %1 von %2 betragen?</translation>
    </message>
    <message>
        <source>How long should %1 of %2 be?</source>
        <translation>Wie lang soll %1 von %2 sein?</translation>
    </message>
    <message>
        <source>How high should the limit %1 of %2 be?</source>
        <translation>Wie hoch soll das Limit %1 von %2 sein?</translation>
    </message>
    <message>
        <source>That is %1% of the container&apos;s memory limit.</source>
        <translation>Das sind %1 % des Speicherlimits des Containers.</translation>
    </message>
    <message>
        <source>%1 has “%2”, but another workload uses that.</source>
        <translation>%1 hat „%2“, aber das verwendet ein anderer Workload.</translation>
    </message>
    <message>
        <source>That is what %1 was set up with.</source>
        <translation>Damit wurde %1 eingerichtet.</translation>
    </message>
    <message>
        <source>The server restarts, which ends all its connections.</source>
        <translation>Der Server startet neu, was alle seine Verbindungen beendet.</translation>
    </message>
    <message>
        <source>The server restarts. It has no lasting volume, so its data is lost.</source>
        <translation>Der Server startet neu. Er hat kein dauerhaftes Volume, daher gehen seine Daten verloren.</translation>
    </message>
    <message>
        <source>The pools of its callers allow %1 connections: %2 has %3 replicas with %4 each.</source>
        <translation>Die Pools der Aufrufer erlauben %1 Verbindungen: %2 hat %3 Replicas mit je %4.</translation>
    </message>
    <message>
        <source>Make the pool %1, so that all replicas fit. The server keeps running.</source>
        <translation>Den Pool auf %1 setzen, damit es für alle Replicas reicht. Der Server läuft weiter.</translation>
    </message>
    <message>
        <source>%1 has no value for %2, so each of its processes makes up a different key, and refuses what another has signed.</source>
        <translation>%1 hat keinen Wert für %2, daher erzeugt jeder Prozess einen anderen Schlüssel und lehnt ab, was ein anderer signiert hat.</translation>
    </message>
    <message>
        <source>The value of %1 is in quotes, which %2 takes for a part of it.</source>
        <translation>Der Wert von %1 steht in Anführungszeichen, die %2 als Teil des Werts liest.</translation>
    </message>
    <message>
        <source>The value of %1 has a trailing newline or space, which %2 takes for a part of it.</source>
        <translation>Der Wert von %1 endet mit einem Zeilenumbruch oder Leerzeichen, was %2 als Teil des Werts liest.</translation>
    </message>
    <message>
        <source>Take those characters out.</source>
        <translation>Diese Zeichen entfernen.</translation>
    </message>
    <message>
        <source>Quotes or a line break are part of a value</source>
        <translation>Anführungszeichen oder ein Zeilenumbruch sind Teil eines Werts</translation>
    </message>
    <message>
        <source>To take back the whole release: %1</source>
        <translation>So nehmen Sie das ganze Release zurück: %1</translation>
    </message>
    <message>
        <source>Its strategy (Recreate, or maxUnavailable) stops all old pods before a new one is ready.</source>
        <translation>Die Strategie (Recreate oder maxUnavailable) stoppt alle alten Pods, bevor ein neuer bereit ist.</translation>
    </message>
    <message>
        <source>Start a new pod before stopping an old one.</source>
        <translation>Einen neuen Pod starten, bevor ein alter gestoppt wird.</translation>
    </message>
    <message>
        <source>It has no readiness probe, so a new pod gets traffic before it can serve.</source>
        <translation>Es gibt keine Readiness-Probe, daher erhält ein neuer Pod Anfragen, bevor er sie bedienen kann.</translation>
    </message>
    <message>
        <source>Add a readiness probe.</source>
        <translation>Eine Readiness-Probe hinzufügen.</translation>
    </message>
    <message>
        <source>It has no preStop delay, so an old pod stops on SIGTERM while its endpoint still gets requests.</source>
        <translation>Es gibt keine preStop-Verzögerung, daher stoppt ein alter Pod bei SIGTERM, während sein Endpoint noch Anfragen erhält.</translation>
    </message>
    <message>
        <source>Its preStop hook uses up the whole grace period of %1 s (terminationGracePeriodSeconds), so it is killed without time to finish.</source>
        <translation>Der preStop-Hook verbraucht die ganze Frist von %1 s (terminationGracePeriodSeconds), daher wird der Container beendet, ohne seine Arbeit abschließen zu können.</translation>
    </message>
    <message>
        <source>Its grace period (terminationGracePeriodSeconds) is only %1 s, after which work in progress is killed.</source>
        <translation>Die Frist zum Beenden (terminationGracePeriodSeconds) beträgt nur %1 s. Danach wird laufende Arbeit abgebrochen.</translation>
    </message>
    <message>
        <source>Give it time to finish.</source>
        <translation>Zeit geben, die Arbeit abzuschließen.</translation>
    </message>
    <message>
        <source>A shell is its first process (PID 1) and runs the program without exec, so that never gets SIGTERM, and is killed at the end of the grace period.</source>
        <translation>Eine Shell ist der erste Prozess (PID 1) und startet das Programm ohne exec. Es erhält daher nie SIGTERM und wird nach Ablauf der Frist hart beendet.</translation>
    </message>
    <message>
        <source>Let the program take the shell&apos;s place.</source>
        <translation>Das Programm an die Stelle der Shell treten lassen.</translation>
    </message>
    <message>
        <source>The pods that this repair replaces still stop in the old way. Only the next rollout shows whether it has helped.</source>
        <translation>Die Pods, die diese Reparatur ersetzt, stoppen noch auf die alte Weise. Erst der nächste Rollout zeigt, ob sie geholfen hat.</translation>
    </message>
    <message>
        <source>How many seconds of grace does %1 need to finish its work?</source>
        <translation>Wie viele Sekunden Frist braucht %1, um die Arbeit abzuschließen?</translation>
    </message>
    <message>
        <source>%1 does not hand over cleanly when a pod is replaced.</source>
        <translation>%1 übergibt nicht sauber, wenn ein Pod ersetzt wird.</translation>
    </message>
    <message>
        <source>Requests or work are lost whenever a pod is replaced</source>
        <translation>Anfragen oder Arbeit gehen verloren, sooft ein Pod ersetzt wird</translation>
    </message>
    <message>
        <source>Suspend it, which ends its pod and frees the lock. Run it when it may take its time.</source>
        <translation>Den Job aussetzen. Das beendet seinen Pod und gibt die Sperre frei. Führen Sie ihn aus, wenn er sich Zeit lassen darf.</translation>
    </message>
    <message>
        <source>%1 is still running “%2” on %3, which holds a lock, and requests have had to wait since it began.</source>
        <translation>%1 führt noch „%2“ auf %3 aus. Das hält eine Sperre, und seit dem Beginn müssen Anfragen warten.</translation>
    </message>
    <message>
        <source>The containers of %1 are ready, but its readiness gate %2 is held: %3</source>
        <translation>Die Container von %1 sind bereit, aber das Readiness-Gate %2 bleibt geschlossen: %3</translation>
    </message>
    <message>
        <source>The containers of %1 are ready, but no controller sets the condition of its readiness gate %2.</source>
        <translation>Die Container von %1 sind bereit, aber kein Controller setzt die Condition des Readiness-Gates %2.</translation>
    </message>
    <message>
        <source>Install or repair the controller behind that condition. If the gate was only copied from another cluster, take it out of the template.</source>
        <translation>Installieren oder reparieren Sie den Controller hinter dieser Condition. Wurde das Gate nur aus einem anderen Cluster kopiert, entfernen Sie es aus dem Template.</translation>
    </message>
    <message>
        <source>The disruption budgets %1 and %2 both select the pods of %3, and no pod with more than one can be evicted.</source>
        <translation>Die Disruption Budgets %1 und %2 wählen beide die Pods von %3 aus, und ein Pod mit mehr als einem Budget lässt sich nicht verdrängen.</translation>
    </message>
    <message>
        <source>Narrow the selector of one, or delete the one that is left over.</source>
        <translation>Schränken Sie den Selector eines der beiden ein oder löschen Sie das übrig gebliebene.</translation>
    </message>
    <message>
        <source>%1 allows no disruption, so no pod of %2 can be evicted: %3 is %4, and %5 of %6 pods are healthy.</source>
        <translation>%1 erlaubt keine Unterbrechung, daher lässt sich kein Pod von %2 verdrängen: %3 ist %4, und %5 von %6 Pods sind gesund.</translation>
    </message>
    <message>
        <source>Repair the pods that are not ready. To let those be evicted, set unhealthyPodEvictionPolicy to AlwaysAllow.</source>
        <translation>Reparieren Sie die Pods, die nicht bereit sind. Damit sie sich verdrängen lassen, setzen Sie unhealthyPodEvictionPolicy auf AlwaysAllow.</translation>
    </message>
    <message>
        <source>Run more pods than the budget keeps, if the application allows that.</source>
        <translation>Mehr Pods betreiben, als das Budget verlangt, sofern die Anwendung das erlaubt.</translation>
    </message>
    <message>
        <source>Let the budget spare a pod.</source>
        <translation>Das Budget einen Pod freigeben lassen.</translation>
    </message>
    <message>
        <source>%1 skips its runs: with a startingDeadlineSeconds of %2, the deadline has passed before the controller can start one.</source>
        <translation>%1 lässt Ausführungen aus: Mit startingDeadlineSeconds von %2 ist die Frist abgelaufen, bevor der Controller eine starten kann.</translation>
    </message>
    <message>
        <source>Give the controller time to start a run.</source>
        <translation>Dem Controller Zeit geben, eine Ausführung zu starten.</translation>
    </message>
    <message>
        <source>How many seconds late may a run still start?</source>
        <translation>Mit wie vielen Sekunden Verspätung darf eine Ausführung noch starten?</translation>
    </message>
    <message>
        <source>End a run that takes too long.</source>
        <translation>Eine Ausführung beenden, die zu lange dauert.</translation>
    </message>
    <message>
        <source>Give the present run the same deadline, which may end it at once.</source>
        <translation>Der laufenden Ausführung dieselbe Frist geben, was sie sofort beenden kann.</translation>
    </message>
    <message>
        <source>%1 starts no run, as its concurrencyPolicy is Forbid and %2 is still running, since %3. No deadline ends a run that hangs.</source>
        <translation>%1 startet keine Ausführung, da concurrencyPolicy auf Forbid steht und %2 noch läuft, seit %3. Keine Frist beendet eine hängende Ausführung.</translation>
    </message>
    <message>
        <source>After how many seconds has a run taken too long?</source>
        <translation>Nach wie vielen Sekunden dauert eine Ausführung zu lange?</translation>
    </message>
    <message>
        <source>Do this work once the server runs, as in a Job.</source>
        <translation>Erledigen Sie diese Arbeit, sobald der Server läuft, etwa in einem Job.</translation>
    </message>
    <message>
        <source>Make %1 a native sidecar, which starts first.</source>
        <translation>%1 zu einem nativen Sidecar machen, der zuerst startet.</translation>
    </message>
    <message>
        <source>A Job holds a lock that requests wait for</source>
        <translation>Ein Job hält eine Sperre, auf die Anfragen warten</translation>
    </message>
    <message>
        <source>A readiness gate is not opened</source>
        <translation>Ein Readiness-Gate wird nicht geöffnet</translation>
    </message>
    <message>
        <source>A disruption budget holds up a drain</source>
        <translation>Ein Disruption Budget hält das Leeren eines Nodes auf</translation>
    </message>
    <message>
        <source>A CronJob does not start its runs</source>
        <translation>Ein CronJob startet seine Ausführungen nicht</translation>
    </message>
    <message>
        <source>An init container waits for a container that starts after it</source>
        <translation>Ein Init-Container wartet auf einen Container, der nach ihm startet</translation>
    </message>
    <message>
        <source>It is larger than %1.</source>
        <translation>Die Datei ist größer als %1.</translation>
    </message>
    <message>
        <source>The rules of %1 are left out. %2</source>
        <translation>Die Regeln aus %1 werden ausgelassen. %2</translation>
    </message>
    <message>
        <source>Accept a rule&apos;s findings about an object</source>
        <translation>Die Befunde einer Regel zu einem Objekt akzeptieren</translation>
    </message>
    <message>
        <source>Its id, as a finding or “rules” gives it</source>
        <translation>Ihre ID, wie ein Befund oder „rules“ sie nennt</translation>
    </message>
    <message>
        <source>HAProxy gives up on a slow answer</source>
        <translation>HAProxy gibt bei einer langsamen Antwort auf</translation>
    </message>
    <message>
        <source>HAProxy in %1 cuts off requests, as its server is silent for longer than HAProxy waits.</source>
        <translation>HAProxy in %1 bricht Anfragen ab, da sein Server länger schweigt, als HAProxy wartet.</translation>
    </message>
    <message>
        <source>HAProxy closes connections that are idle</source>
        <translation>HAProxy schließt untätige Verbindungen</translation>
    </message>
    <message>
        <source>HAProxy in %1 closes connections that stay idle for longer than its timeouts, and its callers go on using them.</source>
        <translation>HAProxy in %1 schließt Verbindungen, die länger untätig sind, als seine Timeouts erlauben, und seine Aufrufer verwenden sie weiter.</translation>
    </message>
    <message>
        <source>HAProxy&apos;s health check asks for what its server refuses</source>
        <translation>Der Health-Check von HAProxy fragt etwas ab, das sein Server ablehnt</translation>
    </message>
    <message>
        <source>HAProxy in %1 takes %2 for down, as the path of its health check (httpchk) gets %3.</source>
        <translation>HAProxy in %1 hält %2 für ausgefallen, da der Pfad seines Health-Checks (httpchk) %3 liefert.</translation>
    </message>
    <message>
        <source>Have the check ask for a path that the server answers with 200.</source>
        <translation>Lassen Sie den Check einen Pfad abfragen, den der Server mit 200 beantwortet.</translation>
    </message>
    <message>
        <source>HAProxy needs more file descriptors than it may have</source>
        <translation>HAProxy braucht mehr Dateideskriptoren als erlaubt</translation>
    </message>
    <message>
        <source>HAProxy in %1 needs two file descriptors for each connection of maxconn, and may have only %2.</source>
        <translation>HAProxy in %1 braucht zwei Dateideskriptoren für jede Verbindung aus maxconn und darf nur %2 haben.</translation>
    </message>
    <message>
        <source>Set maxconn, in the section global, to less than half of that.</source>
        <translation>Setzen Sie maxconn im Abschnitt global auf weniger als die Hälfte davon.</translation>
    </message>
    <message>
        <source>A proxy sends the PROXY protocol to a server that does not expect it</source>
        <translation>Ein Proxy sendet das PROXY-Protokoll an einen Server, der es nicht erwartet</translation>
    </message>
    <message>
        <source>%1 sends the PROXY protocol (send-proxy), and its server takes that line for a broken request.</source>
        <translation>%1 sendet das PROXY-Protokoll (send-proxy), und der Server hält diese Zeile für eine fehlerhafte Anfrage.</translation>
    </message>
    <message>
        <source>Turn the PROXY protocol off in the load balancer, or on in the server.</source>
        <translation>Schalten Sie das PROXY-Protokoll im Load Balancer aus oder im Server ein.</translation>
    </message>
    <message>
        <source>A JVM runs out of heap</source>
        <translation>Einer JVM geht der Heap aus</translation>
    </message>
    <message>
        <source>The JVM in %1 runs out of heap. Without -Xmx, it takes only a share of the container&apos;s memory, which is a quarter unless MaxRAMPercentage says otherwise.</source>
        <translation>Der JVM in %1 geht der Heap aus. Ohne -Xmx nutzt sie nur einen Teil des Container-Speichers: ein Viertel, sofern MaxRAMPercentage nichts anderes festlegt.</translation>
    </message>
    <message>
        <source>Its heap already fills most of its memory limit. Raise both, or have its owner look for a leak.</source>
        <translation>Der Heap füllt schon den Großteil des Speicherlimits. Erhöhen Sie beides oder lassen Sie die Verantwortlichen nach einem Leck suchen.</translation>
    </message>
    <message>
        <source>A JVM runs out of room for classes</source>
        <translation>Einer JVM geht der Platz für Klassen aus</translation>
    </message>
    <message>
        <source>The JVM in %1 runs out of Metaspace, where it keeps its classes.</source>
        <translation>Der JVM in %1 geht der Metaspace aus, in dem sie ihre Klassen hält.</translation>
    </message>
    <message>
        <source>Raise -XX:MaxMetaspaceSize, or have its owner look for a class loader that leaks.</source>
        <translation>Erhöhen Sie -XX:MaxMetaspaceSize oder lassen Sie die Verantwortlichen nach einem Classloader-Leck suchen.</translation>
    </message>
    <message>
        <source>A JVM runs out of direct memory</source>
        <translation>Einer JVM geht der direkte Speicher aus</translation>
    </message>
    <message>
        <source>The JVM in %1 runs out of direct buffer memory.</source>
        <translation>Der JVM in %1 geht der Speicher für direkte Puffer aus.</translation>
    </message>
    <message>
        <source>Raise -XX:MaxDirectMemorySize, and leave room for it in the memory limit.</source>
        <translation>Erhöhen Sie -XX:MaxDirectMemorySize und lassen Sie im Speicherlimit Platz dafür.</translation>
    </message>
    <message>
        <source>A JVM is given a size in the units of Kubernetes</source>
        <translation>Eine JVM erhält eine Größe in den Einheiten von Kubernetes</translation>
    </message>
    <message>
        <source>The JVM in %1 rejects the unit of its heap size %2, which has to be a bare k, m or g.</source>
        <translation>Die JVM in %1 lehnt die Einheit ihrer Heap-Größe %2 ab. Erlaubt ist nur ein einfaches k, m oder g.</translation>
    </message>
    <message>
        <source>Write the size as in -Xmx512m.</source>
        <translation>Schreiben Sie die Größe wie in -Xmx512m.</translation>
    </message>
    <message>
        <source>A JVM&apos;s initial heap is larger than its maximum</source>
        <translation>Der anfängliche Heap einer JVM ist größer als ihr Maximum</translation>
    </message>
    <message>
        <source>The JVM in %1 does not start, as its initial heap size -Xms is larger than its maximum -Xmx.</source>
        <translation>Die JVM in %1 startet nicht, da ihre anfängliche Heap-Größe -Xms über ihrem Maximum -Xmx liegt.</translation>
    </message>
    <message>
        <source>Make -Xms no larger than -Xmx.</source>
        <translation>Setzen Sie -Xms nicht höher als -Xmx.</translation>
    </message>
    <message>
        <source>A JVM does not know an option</source>
        <translation>Eine JVM kennt eine Option nicht</translation>
    </message>
    <message>
        <source>The JVM in %1 does not start, as its version has no option %2.</source>
        <translation>Die JVM in %1 startet nicht, da ihre Version keine Option %2 hat.</translation>
    </message>
    <message>
        <source>Take the option out of the image&apos;s start script, or use the Java version that it was written for.</source>
        <translation>Entfernen Sie die Option aus dem Startskript des Images oder verwenden Sie die Java-Version, für die es geschrieben wurde.</translation>
    </message>
    <message>
        <source>If it was renamed or is misspelt, add it again under the right name.</source>
        <translation>Wurde sie umbenannt oder falsch geschrieben, fügen Sie sie unter dem richtigen Namen wieder hinzu.</translation>
    </message>
    <message>
        <source>A JVM is given two garbage collectors</source>
        <translation>Eine JVM erhält zwei Garbage Collectors</translation>
    </message>
    <message>
        <source>The JVM in %1 does not start, as its options select two garbage collectors.</source>
        <translation>Die JVM in %1 startet nicht, da ihre Optionen zwei Garbage Collectors wählen.</translation>
    </message>
    <message>
        <source>Leave only one of the options that select a collector.</source>
        <translation>Behalten Sie nur eine der Optionen, die einen Collector wählen.</translation>
    </message>
    <message>
        <source>A JVM denies access to one of its own packages</source>
        <translation>Eine JVM verweigert den Zugriff auf eines ihrer eigenen Pakete</translation>
    </message>
    <message>
        <source>Since Java 17, the JVM in %1 denies reflective access to %2 unless it is started with --add-opens.</source>
        <translation>Seit Java 17 verweigert die JVM in %1 den Zugriff per Reflection auf %2, sofern sie nicht mit --add-opens gestartet wird.</translation>
    </message>
    <message>
        <source>A JVM&apos;s agent is not there</source>
        <translation>Der Agent einer JVM fehlt</translation>
    </message>
    <message>
        <source>The JVM in %1 does not start, as the file %2 of its -javaagent is missing.</source>
        <translation>Die JVM in %1 startet nicht, da die Datei %2 für -javaagent fehlt.</translation>
    </message>
    <message>
        <source>Mount or copy the agent there, or take -javaagent out of its options.</source>
        <translation>Hängen Sie den Agenten dort ein, kopieren Sie ihn dorthin oder entfernen Sie -javaagent aus den Optionen.</translation>
    </message>
    <message>
        <source>A program was built for a newer Java than runs it</source>
        <translation>Ein Programm wurde für ein neueres Java gebaut als das, auf dem es läuft</translation>
    </message>
    <message>
        <source>The program in %1 was compiled for a newer Java version (class file version %2) than its image has.</source>
        <translation>Das Programm in %1 wurde für eine neuere Java-Version kompiliert (Class-File-Version %2), als sein Image enthält.</translation>
    </message>
    <message>
        <source>Use an image with that Java, which is the class file version less 44, or compile for the older one.</source>
        <translation>Verwenden Sie ein Image mit diesem Java (Class-File-Version minus 44) oder kompilieren Sie für das ältere.</translation>
    </message>
    <message>
        <source>A database address is no JDBC URL</source>
        <translation>Eine Datenbankadresse ist keine JDBC-URL</translation>
    </message>
    <message>
        <source>%1 finds no driver for its database URL, whose scheme has to be jdbc:postgresql.</source>
        <translation>%1 findet keinen Treiber für die Datenbank-URL. Ihr Schema muss jdbc:postgresql sein.</translation>
    </message>
    <message>
        <source>Write it as jdbc:postgresql://HOST:PORT/DATABASE, and give the user and the password apart from it.</source>
        <translation>Schreiben Sie sie als jdbc:postgresql://HOST:PORT/DATABASE und geben Sie Benutzer und Passwort getrennt davon an.</translation>
    </message>
    <message>
        <source>Spring has no database address</source>
        <translation>Spring hat keine Datenbankadresse</translation>
    </message>
    <message>
        <source>Spring in %1 has no URL for its DataSource.</source>
        <translation>Spring in %1 hat keine URL für seine DataSource.</translation>
    </message>
    <message>
        <source>Set SPRING_DATASOURCE_URL, or activate the profile that holds it with SPRING_PROFILES_ACTIVE.</source>
        <translation>Setzen Sie SPRING_DATASOURCE_URL oder aktivieren Sie mit SPRING_PROFILES_ACTIVE das Profil, das die URL enthält.</translation>
    </message>
    <message>
        <source>A pool of database connections is used up</source>
        <translation>Ein Pool von Datenbankverbindungen ist erschöpft</translation>
    </message>
    <message>
        <source>All connections of the pool %1 in %2 are in use, so requests wait and time out.</source>
        <translation>Alle Verbindungen des Pools %1 in %2 sind belegt, daher warten Anfragen bis zum Timeout.</translation>
    </message>
    <message>
        <source>Look for slow statements or connections that are never returned. Otherwise raise spring.datasource.hikari.maximum-pool-size.</source>
        <translation>Suchen Sie nach langsamen Anweisungen oder nach Verbindungen, die nie zurückgegeben werden. Erhöhen Sie sonst spring.datasource.hikari.maximum-pool-size.</translation>
    </message>
    <message>
        <source>A schema migration is locked or was changed</source>
        <translation>Eine Schemamigration ist gesperrt oder wurde geändert</translation>
    </message>
    <message>
        <source>The schema migration of %1 cannot run, as an earlier one left its lock behind or an applied script was changed.</source>
        <translation>Die Schemamigration von %1 kann nicht laufen, da eine frühere ihre Sperre hinterlassen hat oder ein bereits angewendetes Skript geändert wurde.</translation>
    </message>
    <message>
        <source>Make sure that no migration is running. Then release the lock with Liquibase, or restore the script or repair with Flyway.</source>
        <translation>Stellen Sie sicher, dass keine Migration läuft. Geben Sie dann mit Liquibase die Sperre frei, oder stellen Sie das Skript wieder her oder führen Sie repair mit Flyway aus.</translation>
    </message>
    <message>
        <source>MySQL has no connection left</source>
        <translation>MySQL hat keine Verbindung mehr frei</translation>
    </message>
    <message>
        <source>The database in %1 refuses clients with “Too many connections”, as all of max_connections are in use.</source>
        <translation>Die Datenbank in %1 lehnt Clients mit „Too many connections“ ab, da alle Verbindungen aus max_connections belegt sind.</translation>
    </message>
    <message>
        <source>Make the pools of its callers smaller, put a pooler in between, or raise max_connections.</source>
        <translation>Verkleinern Sie die Pools der Aufrufer, schalten Sie einen Pooler dazwischen oder erhöhen Sie max_connections.</translation>
    </message>
    <message>
        <source>A statement is larger than MySQL takes</source>
        <translation>Eine Anweisung ist zu groß für MySQL</translation>
    </message>
    <message>
        <source>The database in %1 drops statements that are larger than max_allowed_packet.</source>
        <translation>Die Datenbank in %1 verwirft Anweisungen, die größer als max_allowed_packet sind.</translation>
    </message>
    <message>
        <source>Raise that setting, and restart the server.</source>
        <translation>Erhöhen Sie diese Einstellung und starten Sie den Server neu.</translation>
    </message>
    <message>
        <source>MySQL ends connections that a caller keeps open</source>
        <translation>MySQL beendet Verbindungen, die ein Aufrufer offen hält</translation>
    </message>
    <message>
        <source>The database in %1 closes idle connections after wait_timeout, and its caller&apos;s pool goes on using them.</source>
        <translation>Die Datenbank in %1 schließt untätige Verbindungen nach wait_timeout, und der Pool des Aufrufers verwendet sie weiter.</translation>
    </message>
    <message>
        <source>A caller names a database that MySQL does not have</source>
        <translation>Ein Aufrufer nennt eine Datenbank, die MySQL nicht hat</translation>
    </message>
    <message>
        <source>%1 asks for the database “%2”, which does not exist on its server, or is not its user&apos;s.</source>
        <translation>%1 verlangt die Datenbank „%2“, die auf dem Server nicht existiert oder nicht diesem Benutzer gehört.</translation>
    </message>
    <message>
        <source>Create the database and grant it, or correct its name. MYSQL_DATABASE is read only once, when the data folder is empty.</source>
        <translation>Legen Sie die Datenbank an und vergeben Sie die Rechte, oder korrigieren Sie den Namen. MYSQL_DATABASE wird nur einmal gelesen, wenn der Datenordner leer ist.</translation>
    </message>
    <message>
        <source>A caller logs in to MySQL as another user than was set up</source>
        <translation>Ein Aufrufer meldet sich bei MySQL mit einem anderen als dem eingerichteten Benutzer an</translation>
    </message>
    <message>
        <source>%1 logs in as the user “%2”, and its database server was set up with another user name.</source>
        <translation>%1 meldet sich als Benutzer „%2“ an, doch der Datenbankserver wurde mit einem anderen Benutzernamen eingerichtet.</translation>
    </message>
    <message>
        <source>A caller looks for MySQL in its own container</source>
        <translation>Ein Aufrufer sucht MySQL im eigenen Container</translation>
    </message>
    <message>
        <source>%1 has localhost or nothing as its database host, so it looks for a server in its own container.</source>
        <translation>%1 hat localhost oder nichts als Datenbank-Host und sucht daher einen Server im eigenen Container.</translation>
    </message>
    <message>
        <source>Give it the name of the database&apos;s Service as the host.</source>
        <translation>Geben Sie als Host den Namen des Service der Datenbank an.</translation>
    </message>
    <message>
        <source>MySQL does not know an option</source>
        <translation>MySQL kennt eine Option nicht</translation>
    </message>
    <message>
        <source>The database in %1 does not start, as its version has no option %2.</source>
        <translation>Die Datenbank in %1 startet nicht, da ihre Version keine Option %2 hat.</translation>
    </message>
    <message>
        <source>MySQL finds files in a new data folder</source>
        <translation>MySQL findet Dateien in einem neuen Datenordner</translation>
    </message>
    <message>
        <source>MySQL in %1 needs an empty data directory, and its volume holds files, as lost+found is on most disks.</source>
        <translation>MySQL in %1 braucht ein leeres Datenverzeichnis, doch sein Volume enthält Dateien, etwa lost+found wie auf den meisten Datenträgern.</translation>
    </message>
    <message>
        <source>Mount a subPath of the volume as the data folder.</source>
        <translation>Hängen Sie einen subPath des Volumes als Datenordner ein.</translation>
    </message>
    <message>
        <source>MySQL has no account for a caller&apos;s address</source>
        <translation>MySQL hat kein Konto für die Adresse eines Aufrufers</translation>
    </message>
    <message>
        <source>The database refuses a client, as no account is allowed to connect from the host %1. It shows in %2.</source>
        <translation>Die Datenbank lehnt einen Client ab, da sich kein Konto vom Host %1 aus verbinden darf. Das zeigt sich in %2.</translation>
    </message>
    <message>
        <source>Create the account for the host % or for the range of the cluster&apos;s pods.</source>
        <translation>Legen Sie das Konto für den Host % oder für den Adressbereich der Pods des Clusters an.</translation>
    </message>
    <message>
        <source>MySQL&apos;s binary log forbids a function or trigger</source>
        <translation>Das Binärlog von MySQL verbietet eine Funktion oder einen Trigger</translation>
    </message>
    <message>
        <source>The database in %1 has its binary log on, and without log_bin_trust_function_creators refuses to create a function or trigger.</source>
        <translation>Die Datenbank in %1 hat das Binärlog eingeschaltet und lehnt es ohne log_bin_trust_function_creators ab, eine Funktion oder einen Trigger anzulegen.</translation>
    </message>
    <message>
        <source>With 1, any user who may create functions can make replicas differ.</source>
        <translation>Mit 1 kann jeder Benutzer, der Funktionen anlegen darf, Replicas voneinander abweichen lassen.</translation>
    </message>
    <message>
        <source>A table that a caller needs is not there</source>
        <translation>Eine Tabelle, die ein Aufrufer braucht, fehlt</translation>
    </message>
    <message>
        <source>%1 uses the table %2, which does not exist: the schema migration has not run on this database, or the name differs in case.</source>
        <translation>%1 verwendet die Tabelle %2, die nicht existiert: Die Schemamigration ist auf dieser Datenbank nicht gelaufen, oder der Name weicht in der Groß- und Kleinschreibung ab.</translation>
    </message>
    <message>
        <source>Run the migration of this release, and check that it goes to the same database.</source>
        <translation>Führen Sie die Migration dieses Releases aus und prüfen Sie, ob sie dieselbe Datenbank verwendet.</translation>
    </message>
    <message>
        <source>MySQL cannot store a character</source>
        <translation>MySQL kann ein Zeichen nicht speichern</translation>
    </message>
    <message>
        <source>%1 writes characters that the character set of a table or of its connection cannot hold, as it is not utf8mb4.</source>
        <translation>%1 schreibt Zeichen, die der Zeichensatz einer Tabelle oder der Verbindung nicht darstellen kann, da er nicht utf8mb4 ist.</translation>
    </message>
    <message>
        <source>Convert the table to utf8mb4, and connect with that character set.</source>
        <translation>Konvertieren Sie die Tabelle nach utf8mb4 und verbinden Sie sich mit diesem Zeichensatz.</translation>
    </message>
    <message>
        <source>nginx refuses a large request</source>
        <translation>nginx lehnt eine große Anfrage ab</translation>
    </message>
    <message>
        <source>nginx in %1 answers 413 to a request body of %2 bytes, which is too large for it.</source>
        <translation>nginx in %1 antwortet mit 413 auf einen Anfrage-Body von %2 Bytes, der dafür zu groß ist.</translation>
    </message>
    <message>
        <source>Raise client_max_body_size. With ingress-nginx, that is the annotation nginx.ingress.kubernetes.io/proxy-body-size of the Ingress.</source>
        <translation>Erhöhen Sie client_max_body_size. Bei ingress-nginx ist das die Annotation nginx.ingress.kubernetes.io/proxy-body-size des Ingress.</translation>
    </message>
    <message>
        <source>nginx gives up on a slow answer</source>
        <translation>nginx gibt bei einer langsamen Antwort auf</translation>
    </message>
    <message>
        <source>nginx in %1 answers 504, as its upstream takes longer than nginx waits.</source>
        <translation>nginx in %1 antwortet mit 504, da sein Upstream länger braucht, als nginx wartet.</translation>
    </message>
    <message>
        <source>An answer&apos;s headers are larger than nginx takes</source>
        <translation>Die Header einer Antwort sind zu groß für nginx</translation>
    </message>
    <message>
        <source>nginx in %1 answers 502, as the response headers of its upstream are too big for its buffer.</source>
        <translation>nginx in %1 antwortet mit 502, da die Antwort-Header seines Upstreams zu groß für seinen Puffer sind.</translation>
    </message>
    <message>
        <source>Raise proxy_buffer_size. With ingress-nginx, that is the annotation nginx.ingress.kubernetes.io/proxy-buffer-size of the Ingress.</source>
        <translation>Erhöhen Sie proxy_buffer_size. Bei ingress-nginx ist das die Annotation nginx.ingress.kubernetes.io/proxy-buffer-size des Ingress.</translation>
    </message>
    <message>
        <source>A request&apos;s headers are larger than nginx takes</source>
        <translation>Die Header einer Anfrage sind zu groß für nginx</translation>
    </message>
    <message>
        <source>nginx in %1 refuses requests whose headers or cookies are too large for its buffers.</source>
        <translation>nginx in %1 lehnt Anfragen ab, deren Header oder Cookies zu groß für seine Puffer sind.</translation>
    </message>
    <message>
        <source>nginx has no connection left</source>
        <translation>nginx hat keine Verbindung mehr frei</translation>
    </message>
    <message>
        <source>nginx in %1 drops requests, as its worker_connections are not enough.</source>
        <translation>nginx in %1 verwirft Anfragen, da seine worker_connections nicht ausreichen.</translation>
    </message>
    <message>
        <source>Raise worker_connections in nginx.conf. Check first that it does not pass requests on to itself.</source>
        <translation>Erhöhen Sie worker_connections in nginx.conf. Stellen Sie vorher sicher, dass nginx keine Anfragen an sich selbst weiterleitet.</translation>
    </message>
    <message>
        <source>A name is too long for a table of nginx</source>
        <translation>Ein Name ist zu lang für eine Tabelle von nginx</translation>
    </message>
    <message>
        <source>nginx in %1 does not start, as a long name does not fit %2.</source>
        <translation>nginx in %1 startet nicht, da ein langer Name nicht in %2 passt.</translation>
    </message>
    <message>
        <source>nginx has no DNS server, or the wrong one</source>
        <translation>nginx hat keinen oder den falschen DNS-Server</translation>
    </message>
    <message>
        <source>nginx in %1 cannot look up its upstream, as its resolver is not the cluster&apos;s DNS server.</source>
        <translation>nginx in %1 kann seinen Upstream nicht auflösen, da sein Resolver nicht der DNS-Server des Clusters ist.</translation>
    </message>
    <message>
        <source>nginx looks up a name without the cluster&apos;s search domains</source>
        <translation>nginx löst einen Namen ohne die Suchdomains des Clusters auf</translation>
    </message>
    <message>
        <source>The resolver of nginx in %1 uses no search domains, so the short name %2 does not resolve. It needs the fully qualified name.</source>
        <translation>Der Resolver von nginx in %1 verwendet keine Suchdomains, daher wird der Kurzname %2 nicht aufgelöst. Er braucht den voll qualifizierten Namen.</translation>
    </message>
    <message>
        <source>nginx listens on IPv6, which the node does not have</source>
        <translation>nginx lauscht auf IPv6, das der Node nicht hat</translation>
    </message>
    <message>
        <source>nginx in %1 is told to listen on the IPv6 address [::]:%2, and the node has IPv6 turned off.</source>
        <translation>nginx in %1 soll auf der IPv6-Adresse [::]:%2 lauschen, doch auf dem Node ist IPv6 ausgeschaltet.</translation>
    </message>
    <message>
        <source>Mount a configuration without that listen line.</source>
        <translation>Hängen Sie eine Konfiguration ohne diese listen-Zeile ein.</translation>
    </message>
    <message>
        <source>nginx does not tell its upstream which name it calls</source>
        <translation>nginx sagt seinem Upstream nicht, welchen Namen es aufruft</translation>
    </message>
    <message>
        <source>The TLS handshake of nginx in %1 with its upstream fails, as it sends no server name (SNI).</source>
        <translation>Der TLS-Handshake von nginx in %1 mit seinem Upstream schlägt fehl, da nginx keinen Servernamen (SNI) sendet.</translation>
    </message>
    <message>
        <source>nginx expects the PROXY protocol, which its callers do not speak</source>
        <translation>nginx erwartet das PROXY-Protokoll, das seine Aufrufer nicht sprechen</translation>
    </message>
    <message>
        <source>nginx expects the PROXY protocol (proxy_protocol), and its caller does not send it. It shows in %1.</source>
        <translation>nginx erwartet das PROXY-Protokoll (proxy_protocol), doch sein Aufrufer sendet es nicht. Das zeigt sich in %1.</translation>
    </message>
    <message>
        <source>Turn the PROXY protocol on in the load balancer, or off here. Callers within the cluster need a port without it.</source>
        <translation>Schalten Sie das PROXY-Protokoll im Load Balancer ein oder hier aus. Aufrufer innerhalb des Clusters brauchen einen Port ohne dieses Protokoll.</translation>
    </message>
    <message>
        <source>nginx refuses requests at its rate limit</source>
        <translation>nginx lehnt Anfragen an seinem Rate-Limit ab</translation>
    </message>
    <message>
        <source>nginx in %1 refuses requests of %2 at the rate limit of its zone %3.</source>
        <translation>nginx in %1 lehnt Anfragen von %2 am Rate-Limit seiner Zone %3 ab.</translation>
    </message>
    <message>
        <source>If that address is a proxy, all users share one limit, so take theirs from X-Forwarded-For with real_ip_header. Otherwise raise the rate or the burst.</source>
        <translation>Ist diese Adresse ein Proxy, teilen sich alle Benutzer ein Limit. Übernehmen Sie dann deren Adressen mit real_ip_header aus X-Forwarded-For. Erhöhen Sie sonst rate oder burst.</translation>
    </message>
    <message>
        <source>nginx has no index file to serve</source>
        <translation>nginx hat keine Indexdatei zum Ausliefern</translation>
    </message>
    <message>
        <source>nginx in %1 finds no index file under its root, so the files of the site are missing or are mounted elsewhere.</source>
        <translation>nginx in %1 findet unter seinem root keine Indexdatei. Die Dateien der Website fehlen also oder sind woanders eingehängt.</translation>
    </message>
    <message>
        <source>Compare root and index in its configuration with the place where the files are.</source>
        <translation>Vergleichen Sie root und index in der Konfiguration mit dem Ort, an dem die Dateien liegen.</translation>
    </message>
    <message>
        <source>nginx has no file for a route of a single-page application</source>
        <translation>nginx hat keine Datei für eine Route einer Single-Page-Anwendung</translation>
    </message>
    <message>
        <source>nginx in %1 looks for a file at %2, which is a client-side route, and has no fallback to index.html.</source>
        <translation>nginx in %1 sucht eine Datei unter %2, einer clientseitigen Route, und hat keinen Fallback auf index.html.</translation>
    </message>
    <message>
        <source>Mount a configuration with try_files $uri $uri/ /index.html.</source>
        <translation>Hängen Sie eine Konfiguration mit try_files $uri $uri/ /index.html ein.</translation>
    </message>
    <message>
        <source>nginx does not pass WebSocket connections on</source>
        <translation>nginx gibt WebSocket-Verbindungen nicht weiter</translation>
    </message>
    <message>
        <source>nginx in %1 does not pass the Upgrade header on, so no WebSocket handshake reaches its upstream.</source>
        <translation>nginx in %1 gibt den Upgrade-Header nicht weiter, daher erreicht kein WebSocket-Handshake seinen Upstream.</translation>
    </message>
    <message>
        <source>A location that sets a header no longer inherits those that its server sets.</source>
        <translation>Ein location-Block, der einen Header setzt, erbt die Header seines server-Blocks nicht mehr.</translation>
    </message>
    <message>
        <source>A WebSocket handshake fails behind nginx</source>
        <translation>Ein WebSocket-Handshake schlägt hinter nginx fehl</translation>
    </message>
    <message>
        <source>nginx does not tell its upstream that the user came by https</source>
        <translation>nginx sagt seinem Upstream nicht, dass der Benutzer über https kam</translation>
    </message>
    <message>
        <source>nginx in %1 ends TLS and sends no X-Forwarded-Proto, so its upstream takes each request for plain http.</source>
        <translation>nginx in %1 terminiert TLS und sendet kein X-Forwarded-Proto, daher hält sein Upstream jede Anfrage für einfaches http.</translation>
    </message>
    <message>
        <source>nginx drops headers with an underscore in their name</source>
        <translation>nginx verwirft Header mit einem Unterstrich im Namen</translation>
    </message>
    <message>
        <source>nginx in %1 drops request headers that have an underscore in their name.</source>
        <translation>nginx in %1 verwirft Anfrage-Header, die einen Unterstrich im Namen haben.</translation>
    </message>
    <message>
        <source>nginx holds a streamed answer back</source>
        <translation>nginx hält eine gestreamte Antwort zurück</translation>
    </message>
    <message>
        <source>nginx in %1 buffers the answers of its upstream, so a stream arrives only in large pieces.</source>
        <translation>nginx in %1 puffert die Antworten seines Upstreams, daher kommt ein Stream nur in großen Stücken an.</translation>
    </message>
    <message>
        <source>nginx names its own port in redirects</source>
        <translation>nginx nennt in Weiterleitungen seinen eigenen Port</translation>
    </message>
    <message>
        <source>nginx in %1 writes absolute redirects with the port that it listens on, which is not the one that its users call.</source>
        <translation>nginx in %1 schreibt absolute Weiterleitungen mit dem Port, auf dem es lauscht. Die Benutzer rufen aber einen anderen auf.</translation>
    </message>
    <message>
        <source>nginx gives its upstream its own name for the host</source>
        <translation>nginx nennt seinem Upstream dessen eigenen Namen als Host</translation>
    </message>
    <message>
        <source>nginx in %1 does not pass the Host header on, so its upstream builds addresses with its internal name.</source>
        <translation>nginx in %1 gibt den Host-Header nicht weiter, daher bildet sein Upstream Adressen mit seinem internen Namen.</translation>
    </message>
    <message>
        <source>Node runs out of heap</source>
        <translation>Node.js geht der Heap aus</translation>
    </message>
    <message>
        <source>Node in %1 runs out of JavaScript heap, whose size does not follow the container&apos;s memory limit.</source>
        <translation>Node.js in %1 geht der JavaScript-Heap aus, dessen Größe sich nicht nach dem Speicherlimit des Containers richtet.</translation>
    </message>
    <message>
        <source>A request&apos;s headers are larger than Node takes</source>
        <translation>Die Header einer Anfrage sind zu groß für Node.js</translation>
    </message>
    <message>
        <source>Node in %1 refuses headers that are larger than its limit.</source>
        <translation>Node.js in %1 lehnt Header ab, die sein Limit überschreiten.</translation>
    </message>
    <message>
        <source>Node does not take an option</source>
        <translation>Node.js akzeptiert eine Option nicht</translation>
    </message>
    <message>
        <source>Node in %1 does not start, as it does not take the option %2 in NODE_OPTIONS or its command.</source>
        <translation>Node.js in %1 startet nicht, da es die Option %2 in NODE_OPTIONS oder in seinem Befehl nicht akzeptiert.</translation>
    </message>
    <message>
        <source>A program needs an algorithm that Node&apos;s OpenSSL has turned off</source>
        <translation>Ein Programm braucht einen Algorithmus, den das OpenSSL von Node.js ausgeschaltet hat</translation>
    </message>
    <message>
        <source>The program in %1 uses an old algorithm, which OpenSSL 3 in Node 17 and later offers only with its legacy provider.</source>
        <translation>Das Programm in %1 verwendet einen alten Algorithmus, den OpenSSL 3 ab Node.js 17 nur mit seinem Legacy-Provider anbietet.</translation>
    </message>
    <message>
        <source>Update the library that uses it. Until then, --openssl-legacy-provider in NODE_OPTIONS turns the old algorithms on.</source>
        <translation>Aktualisieren Sie die Bibliothek, die ihn verwendet. Bis dahin schaltet --openssl-legacy-provider in NODE_OPTIONS die alten Algorithmen ein.</translation>
    </message>
    <message>
        <source>Node does not trust a server&apos;s certificate</source>
        <translation>Node.js vertraut dem Zertifikat eines Servers nicht</translation>
    </message>
    <message>
        <source>Node in %1 does not trust the CA of a server&apos;s certificate. It reads further CAs only from NODE_EXTRA_CA_CERTS.</source>
        <translation>Node.js in %1 vertraut der CA eines Serverzertifikats nicht. Weitere CAs liest es nur aus NODE_EXTRA_CA_CERTS.</translation>
    </message>
    <message>
        <source>Mount the certificate of that CA, and name the file in NODE_EXTRA_CA_CERTS.</source>
        <translation>Hängen Sie das Zertifikat dieser CA ein und nennen Sie die Datei in NODE_EXTRA_CA_CERTS.</translation>
    </message>
    <message>
        <source>Node refuses requests with large headers</source>
        <translation>Node.js lehnt Anfragen mit großen Headern ab</translation>
    </message>
    <message>
        <source>Node in %1 answers 431 to requests whose headers or cookies are too large for it.</source>
        <translation>Node.js in %1 antwortet mit 431 auf Anfragen, deren Header oder Cookies dafür zu groß sind.</translation>
    </message>
    <message>
        <source>PostgreSQL has no connection left</source>
        <translation>PostgreSQL hat keine Verbindung mehr frei</translation>
    </message>
    <message>
        <source>PostgreSQL in %1 refuses clients, as all the connections of max_connections are in use.</source>
        <translation>PostgreSQL in %1 lehnt Clients ab, da alle Verbindungen aus max_connections belegt sind.</translation>
    </message>
    <message>
        <source>A caller names a database that PostgreSQL does not have</source>
        <translation>Ein Aufrufer nennt eine Datenbank, die PostgreSQL nicht hat</translation>
    </message>
    <message>
        <source>%1 asks for the database “%2”, which does not exist on its PostgreSQL server.</source>
        <translation>%1 verlangt die Datenbank „%2“, die auf dem PostgreSQL-Server nicht existiert.</translation>
    </message>
    <message>
        <source>Create the database, or correct its name. POSTGRES_DB is read only once, when the data folder is empty.</source>
        <translation>Legen Sie die Datenbank an oder korrigieren Sie den Namen. POSTGRES_DB wird nur einmal gelesen, wenn der Datenordner leer ist.</translation>
    </message>
    <message>
        <source>A caller logs in to PostgreSQL as another user than was set up</source>
        <translation>Ein Aufrufer meldet sich bei PostgreSQL mit einem anderen als dem eingerichteten Benutzer an</translation>
    </message>
    <message>
        <source>%1 logs in as the user “%2”, and its PostgreSQL server was set up with another user name.</source>
        <translation>%1 meldet sich als Benutzer „%2“ an, doch der PostgreSQL-Server wurde mit einem anderen Benutzernamen eingerichtet.</translation>
    </message>
    <message>
        <source>A caller looks for PostgreSQL in its own container</source>
        <translation>Ein Aufrufer sucht PostgreSQL im eigenen Container</translation>
    </message>
    <message>
        <source>%1 was given no database host, so it looks for a local Unix socket of PostgreSQL.</source>
        <translation>%1 hat keinen Datenbank-Host erhalten und sucht daher einen lokalen Unix-Socket von PostgreSQL.</translation>
    </message>
    <message>
        <source>A caller insists on TLS, which PostgreSQL does not offer</source>
        <translation>Ein Aufrufer besteht auf TLS, das PostgreSQL nicht anbietet</translation>
    </message>
    <message>
        <source>%1 requires SSL, and its PostgreSQL server has no TLS turned on.</source>
        <translation>%1 verlangt SSL, doch auf dem PostgreSQL-Server ist TLS nicht eingeschaltet.</translation>
    </message>
    <message>
        <source>Give the server a certificate. If the connection need not be encrypted, set sslmode to disable.</source>
        <translation>Geben Sie dem Server ein Zertifikat. Muss die Verbindung nicht verschlüsselt sein, setzen Sie sslmode auf disable.</translation>
    </message>
    <message>
        <source>With prefer or disable, the connection is not encrypted. If it has to be, give the server a certificate instead.</source>
        <translation>Mit prefer oder disable ist die Verbindung unverschlüsselt. Ist Verschlüsselung nötig, geben Sie stattdessen dem Server ein Zertifikat.</translation>
    </message>
    <message>
        <source>PostgreSQL admits a caller only with TLS</source>
        <translation>PostgreSQL lässt einen Aufrufer nur mit TLS zu</translation>
    </message>
    <message>
        <source>%1 connects without SSL, and pg_hba.conf of its PostgreSQL server has no entry that admits it so.</source>
        <translation>%1 verbindet sich ohne SSL, und pg_hba.conf des PostgreSQL-Servers hat keinen Eintrag, der das zulässt.</translation>
    </message>
    <message>
        <source>pg_hba.conf does not admit a caller</source>
        <translation>pg_hba.conf lässt einen Aufrufer nicht zu</translation>
    </message>
    <message>
        <source>PostgreSQL refuses a client, as pg_hba.conf has no entry for the address %1. It shows in %2.</source>
        <translation>PostgreSQL lehnt einen Client ab, da pg_hba.conf keinen Eintrag für die Adresse %1 hat. Das zeigt sich in %2.</translation>
    </message>
    <message>
        <source>Add a host line for the range of the cluster&apos;s pods, with scram-sha-256, and reload the server.</source>
        <translation>Fügen Sie eine host-Zeile mit scram-sha-256 für den Adressbereich der Pods des Clusters hinzu und laden Sie die Serverkonfiguration neu.</translation>
    </message>
    <message>
        <source>PostgreSQL cannot use a mount point as its data folder</source>
        <translation>PostgreSQL kann einen Einhängepunkt nicht als Datenordner verwenden</translation>
    </message>
    <message>
        <source>initdb in %1 needs an empty data directory of its own, and %2 is the mount point of a volume, as lost+found shows on most disks.</source>
        <translation>initdb in %1 braucht ein eigenes leeres Datenverzeichnis, doch %2 ist der Einhängepunkt eines Volumes, wie lost+found auf den meisten Datenträgern zeigt.</translation>
    </message>
    <message>
        <source>PostgreSQL has too little shared memory</source>
        <translation>PostgreSQL hat zu wenig Shared Memory</translation>
    </message>
    <message>
        <source>PostgreSQL in %1 has run out of shared memory in /dev/shm, of which a container gets only 64 MB.</source>
        <translation>PostgreSQL in %1 ist das Shared Memory in /dev/shm ausgegangen, von dem ein Container nur 64 MB erhält.</translation>
    </message>
    <message>
        <source>Raise the sizeLimit of the volume at /dev/shm.</source>
        <translation>Erhöhen Sie das sizeLimit des Volumes unter /dev/shm.</translation>
    </message>
    <message>
        <source>PostgreSQL has reached a limit that it names</source>
        <translation>PostgreSQL hat ein Limit erreicht und nennt es</translation>
    </message>
    <message>
        <source>PostgreSQL in %1 has reached its limit %2.</source>
        <translation>PostgreSQL in %1 hat sein Limit %2 erreicht.</translation>
    </message>
    <message>
        <source>PostgreSQL does not write what logical replication needs</source>
        <translation>PostgreSQL schreibt nicht, was die logische Replikation braucht</translation>
    </message>
    <message>
        <source>Logical decoding needs wal_level logical, which PostgreSQL in %1 does not have.</source>
        <translation>Logisches Dekodieren braucht wal_level logical, was bei PostgreSQL in %1 nicht eingestellt ist.</translation>
    </message>
    <message>
        <source>Set wal_level to logical, and restart the server.</source>
        <translation>Setzen Sie wal_level auf logical und starten Sie den Server neu.</translation>
    </message>
    <message>
        <source>An extension of PostgreSQL is not loaded as the server starts</source>
        <translation>Eine Erweiterung von PostgreSQL wird beim Start des Servers nicht geladen</translation>
    </message>
    <message>
        <source>PostgreSQL in %1 does not have %2 among its shared_preload_libraries.</source>
        <translation>PostgreSQL in %1 hat %2 nicht in seinen shared_preload_libraries.</translation>
    </message>
    <message>
        <source>Add it to shared_preload_libraries, and restart the server.</source>
        <translation>Fügen Sie sie zu shared_preload_libraries hinzu und starten Sie den Server neu.</translation>
    </message>
    <message>
        <source>PostgreSQL cancels a statement that takes too long</source>
        <translation>PostgreSQL bricht eine Anweisung ab, die zu lange dauert</translation>
    </message>
    <message>
        <source>PostgreSQL in %1 cancels statements that run past statement_timeout.</source>
        <translation>PostgreSQL in %1 bricht Anweisungen ab, die länger als statement_timeout laufen.</translation>
    </message>
    <message>
        <source>Make the statement faster, or give this work a longer statement_timeout.</source>
        <translation>Beschleunigen Sie die Anweisung oder geben Sie dieser Arbeit ein längeres statement_timeout.</translation>
    </message>
    <message>
        <source>PostgreSQL ends connections that a caller keeps open</source>
        <translation>PostgreSQL beendet Verbindungen, die ein Aufrufer offen hält</translation>
    </message>
    <message>
        <source>PostgreSQL in %1 closes idle connections after idle_session_timeout, and its caller&apos;s pool goes on using them.</source>
        <translation>PostgreSQL in %1 schließt untätige Verbindungen nach idle_session_timeout, und der Pool des Aufrufers verwendet sie weiter.</translation>
    </message>
    <message>
        <source>Have the pool check or renew its connections sooner than that.</source>
        <translation>Lassen Sie den Pool seine Verbindungen vorher prüfen oder erneuern.</translation>
    </message>
    <message>
        <source>PostgreSQL does not know a parameter</source>
        <translation>PostgreSQL kennt einen Parameter nicht</translation>
    </message>
    <message>
        <source>PostgreSQL in %1 does not start, as its version has no configuration parameter %2.</source>
        <translation>PostgreSQL in %1 startet nicht, da seine Version keinen Konfigurationsparameter %2 hat.</translation>
    </message>
    <message>
        <source>PostgreSQL&apos;s data is from another major version</source>
        <translation>Die Daten von PostgreSQL stammen aus einer anderen Hauptversion</translation>
    </message>
    <message>
        <source>The data of %1 is from the major version %2 of PostgreSQL, and is incompatible with this image.</source>
        <translation>Die Daten von %1 stammen aus der Hauptversion %2 von PostgreSQL und sind mit diesem Image nicht kompatibel.</translation>
    </message>
    <message>
        <source>Go back to an image of version %1. To upgrade, dump and restore the data, or use pg_upgrade.</source>
        <translation>Kehren Sie zu einem Image der Version %1 zurück. Für ein Upgrade erstellen Sie einen Dump und spielen ihn wieder ein, oder Sie verwenden pg_upgrade.</translation>
    </message>
    <message>
        <source>A table or column that a caller needs is not there</source>
        <translation>Eine Tabelle oder Spalte, die ein Aufrufer braucht, fehlt</translation>
    </message>
    <message>
        <source>%1 uses %2, which does not exist: the schema migration has not run on this database.</source>
        <translation>%1 verwendet %2, was nicht existiert: Die Schemamigration ist auf dieser Datenbank nicht gelaufen.</translation>
    </message>
    <message>
        <source>A caller&apos;s role in PostgreSQL lacks a right</source>
        <translation>Der Rolle eines Aufrufers in PostgreSQL fehlt ein Recht</translation>
    </message>
    <message>
        <source>The database role of %1 lacks a privilege: permission denied %2.</source>
        <translation>Der Datenbankrolle von %1 fehlt ein Recht: permission denied %2.</translation>
    </message>
    <message>
        <source>Have the owner of the database grant it. Since PostgreSQL 15, only the owner may create tables in the schema public.</source>
        <translation>Lassen Sie es vom Eigentümer der Datenbank erteilen. Seit PostgreSQL 15 darf nur der Eigentümer Tabellen im Schema public anlegen.</translation>
    </message>
    <message>
        <source>PostgreSQL listens on localhost only</source>
        <translation>PostgreSQL lauscht nur auf localhost</translation>
    </message>
    <message>
        <source>PostgreSQL in %1 listens on the loopback address 127.0.0.1 only, so no other pod can connect.</source>
        <translation>PostgreSQL in %1 lauscht nur auf der Loopback-Adresse 127.0.0.1, daher kann sich kein anderer Pod verbinden.</translation>
    </message>
    <message>
        <source>Set listen_addresses to *. A configuration file of your own replaces the image&apos;s, which does that.</source>
        <translation>Setzen Sie listen_addresses auf *. Eine eigene Konfigurationsdatei ersetzt die des Images, die das einstellt.</translation>
    </message>
    <message>
        <source>gunicorn kills a worker that is busy</source>
        <translation>gunicorn beendet einen beschäftigten Worker</translation>
    </message>
    <message>
        <source>gunicorn in %1 kills each worker that is busy for longer than its worker timeout.</source>
        <translation>gunicorn in %1 beendet jeden Worker, der länger beschäftigt ist, als das Worker-Timeout erlaubt.</translation>
    </message>
    <message>
        <source>A request&apos;s address is longer than gunicorn takes</source>
        <translation>Die Adresse einer Anfrage ist zu lang für gunicorn</translation>
    </message>
    <message>
        <source>gunicorn in %1 answers 400 to requests whose request line is too large for it.</source>
        <translation>gunicorn in %1 antwortet mit 400 auf Anfragen, deren Anfragezeile dafür zu lang ist.</translation>
    </message>
    <message>
        <source>A request&apos;s headers are larger than gunicorn takes</source>
        <translation>Die Header einer Anfrage sind zu groß für gunicorn</translation>
    </message>
    <message>
        <source>gunicorn in %1 refuses requests with a header, such as a cookie, that is too large for it.</source>
        <translation>gunicorn in %1 lehnt Anfragen mit einem zu großen Header ab, etwa einem Cookie.</translation>
    </message>
    <message>
        <source>gunicorn listens on localhost only</source>
        <translation>gunicorn lauscht nur auf localhost</translation>
    </message>
    <message>
        <source>gunicorn in %1 listens on the loopback address 127.0.0.1 only, so no other pod can connect.</source>
        <translation>gunicorn in %1 lauscht nur auf der Loopback-Adresse 127.0.0.1, daher kann sich kein anderer Pod verbinden.</translation>
    </message>
    <message>
        <source>Flask or Uvicorn listens on localhost only</source>
        <translation>Flask oder Uvicorn lauscht nur auf localhost</translation>
    </message>
    <message>
        <source>The server in %1 listens on the loopback address 127.0.0.1 only, so no other pod can connect.</source>
        <translation>Der Server in %1 lauscht nur auf der Loopback-Adresse 127.0.0.1, daher kann sich kein anderer Pod verbinden.</translation>
    </message>
    <message>
        <source>Python does not find a module</source>
        <translation>Python findet ein Modul nicht</translation>
    </message>
    <message>
        <source>Python in %1 does not find the module %2, which is neither installed nor in its working directory or PYTHONPATH.</source>
        <translation>Python in %1 findet das Modul %2 nicht. Es ist weder installiert, noch liegt es im Arbeitsverzeichnis oder im PYTHONPATH.</translation>
    </message>
    <message>
        <source>Add the package to the image, or correct the module&apos;s name or the working directory.</source>
        <translation>Fügen Sie das Paket zum Image hinzu oder korrigieren Sie den Modulnamen oder das Arbeitsverzeichnis.</translation>
    </message>
    <message>
        <source>Python does not trust a server&apos;s certificate</source>
        <translation>Python vertraut dem Zertifikat eines Servers nicht</translation>
    </message>
    <message>
        <source>Python in %1 does not trust the CA of a server&apos;s certificate. It reads a CA bundle from REQUESTS_CA_BUNDLE and SSL_CERT_FILE.</source>
        <translation>Python in %1 vertraut der CA eines Serverzertifikats nicht. Es liest ein CA-Bundle aus REQUESTS_CA_BUNDLE und SSL_CERT_FILE.</translation>
    </message>
    <message>
        <source>Mount a bundle with the certificate of that CA, and name the file in those variables.</source>
        <translation>Hängen Sie ein Bundle mit dem Zertifikat dieser CA ein und nennen Sie die Datei in diesen Variablen.</translation>
    </message>
    <message>
        <source>It then trusts only that file. If it also calls public hosts, the file needs their CAs too.</source>
        <translation>Das Programm vertraut dann nur dieser Datei. Ruft es auch öffentliche Hosts auf, muss die Datei auch deren CAs enthalten.</translation>
    </message>
    <message>
        <source>Python runs as a user that the image does not know</source>
        <translation>Python läuft als Benutzer, den das Image nicht kennt</translation>
    </message>
    <message>
        <source>%1 runs as the user id %2, which has no entry in /etc/passwd, so Python finds no user name.</source>
        <translation>%1 läuft mit der Benutzer-ID %2, die keinen Eintrag in /etc/passwd hat, daher findet Python keinen Benutzernamen.</translation>
    </message>
    <message>
        <source>Run it as a user that the image has.</source>
        <translation>Führen Sie es als Benutzer aus, den das Image kennt.</translation>
    </message>
    <message>
        <source>Python takes text for ASCII</source>
        <translation>Python hält Text für ASCII</translation>
    </message>
    <message>
        <source>Python in %1 takes text for ASCII, as its locale (LANG, LC_ALL) names no UTF-8 encoding.</source>
        <translation>Python in %1 hält Text für ASCII, da seine Locale (LANG, LC_ALL) keine UTF-8-Kodierung nennt.</translation>
    </message>
    <message>
        <source>Name the encoding where the program reads or writes that text.</source>
        <translation>Geben Sie die Kodierung dort an, wo das Programm diesen Text liest oder schreibt.</translation>
    </message>
    <message>
        <source>SQLAlchemy does not take the scheme postgres</source>
        <translation>SQLAlchemy akzeptiert das Schema postgres nicht</translation>
    </message>
    <message>
        <source>SQLAlchemy in %1 takes the scheme postgresql in its database URL, and no longer postgres.</source>
        <translation>SQLAlchemy in %1 akzeptiert in der Datenbank-URL das Schema postgresql, aber nicht mehr postgres.</translation>
    </message>
    <message>
        <source>Begin the URL with postgresql://.</source>
        <translation>Beginnen Sie die URL mit postgresql://.</translation>
    </message>
    <message>
        <source>Django refuses the host of a request</source>
        <translation>Django lehnt den Host einer Anfrage ab</translation>
    </message>
    <message>
        <source>Django in %1 answers 400 to requests for the host %2, which is not among its ALLOWED_HOSTS.</source>
        <translation>Django in %1 antwortet mit 400 auf Anfragen für den Host %2, der nicht in ALLOWED_HOSTS steht.</translation>
    </message>
    <message>
        <source>Add the name if it is one of yours. A probe calls the pod&apos;s IP address, so give it a Host header that is allowed.</source>
        <translation>Fügen Sie den Namen hinzu, wenn er Ihnen gehört. Eine Probe ruft die IP-Adresse des Pods auf; geben Sie ihr daher einen erlaubten Host-Header.</translation>
    </message>
    <message>
        <source>Python holds its output back</source>
        <translation>Python hält seine Ausgabe zurück</translation>
    </message>
    <message>
        <source>Python in %1 buffers its standard output, as that is no terminal, so its log stays empty.</source>
        <translation>Python in %1 puffert seine Standardausgabe, da sie kein Terminal ist. Daher bleibt das Log leer.</translation>
    </message>
    <message>
        <source>gunicorn does not believe its proxy that the user came by https</source>
        <translation>gunicorn glaubt seinem Proxy nicht, dass der Benutzer über https kam</translation>
    </message>
    <message>
        <source>gunicorn in %1 trusts X-Forwarded-Proto only from 127.0.0.1, and its proxy is another pod, so it takes each request for plain http.</source>
        <translation>gunicorn in %1 vertraut X-Forwarded-Proto nur von 127.0.0.1. Sein Proxy ist ein anderer Pod, daher hält es jede Anfrage für einfaches http.</translation>
    </message>
    <message>
        <source>Name the addresses of the proxy. With *, any pod that reaches it can pose as the proxy.</source>
        <translation>Nennen Sie die Adressen des Proxys. Mit * kann sich jeder Pod, der den Server erreicht, als Proxy ausgeben.</translation>
    </message>
    <message>
        <source>Redis has reached its maxmemory and rejects writes. It shows in %1.</source>
        <translation>Redis hat sein maxmemory erreicht und lehnt Schreibvorgänge ab. Das zeigt sich in %1.</translation>
    </message>
    <message>
        <source>Find what fills it, or raise both its memory limit and maxmemory. A mere cache can evict instead, with maxmemory-policy.</source>
        <translation>Finden Sie heraus, was den Speicher füllt, oder erhöhen Sie Speicherlimit und maxmemory. Ein reiner Cache kann stattdessen mit maxmemory-policy Einträge verdrängen.</translation>
    </message>
    <message>
        <source>Redis has no connection left</source>
        <translation>Redis hat keine Verbindung mehr frei</translation>
    </message>
    <message>
        <source>Redis in %1 refuses clients, as all the connections of maxclients are in use.</source>
        <translation>Redis in %1 lehnt Clients ab, da alle Verbindungen aus maxclients belegt sind.</translation>
    </message>
    <message>
        <source>Look for a caller that opens connections and never closes them.</source>
        <translation>Suchen Sie nach einem Aufrufer, der Verbindungen öffnet und nie schließt.</translation>
    </message>
    <message>
        <source>Redis refuses other pods, as it has no password</source>
        <translation>Redis lehnt andere Pods ab, da es kein Passwort hat</translation>
    </message>
    <message>
        <source>Redis in %1 has no password, so its protected mode refuses every connection from another pod.</source>
        <translation>Redis in %1 hat kein Passwort, daher lehnt sein Protected Mode jede Verbindung von einem anderen Pod ab.</translation>
    </message>
    <message>
        <source>Give it a password, with requirepass, and give that to its callers.</source>
        <translation>Setzen Sie mit requirepass ein Passwort und geben Sie es den Aufrufern.</translation>
    </message>
    <message>
        <source>With no, any pod that reaches it may read and write. A password, with requirepass, lifts the mode too.</source>
        <translation>Mit no darf jeder Pod, der Redis erreicht, lesen und schreiben. Auch ein Passwort, mit requirepass gesetzt, hebt den Modus auf.</translation>
    </message>
    <message>
        <source>A caller selects a database that Redis does not have</source>
        <translation>Ein Aufrufer wählt eine Datenbank, die Redis nicht hat</translation>
    </message>
    <message>
        <source>A caller selects a database whose index is past the number of databases of Redis in %1.</source>
        <translation>Ein Aufrufer wählt eine Datenbank, deren Index über die Zahl der Datenbanken von Redis in %1 hinausgeht.</translation>
    </message>
    <message>
        <source>Select a lower database, or raise databases.</source>
        <translation>Wählen Sie eine Datenbank mit niedrigerem Index oder erhöhen Sie databases.</translation>
    </message>
    <message>
        <source>A caller sends a password to a Redis that has none</source>
        <translation>Ein Aufrufer sendet ein Passwort an ein Redis, das keines hat</translation>
    </message>
    <message>
        <source>%1 sends a password with AUTH, and its Redis has no password configured.</source>
        <translation>%1 sendet mit AUTH ein Passwort, doch in Redis ist keines konfiguriert.</translation>
    </message>
    <message>
        <source>Give Redis that password, with requirepass, or take it out of the caller&apos;s settings.</source>
        <translation>Geben Sie Redis dieses Passwort mit requirepass oder entfernen Sie es aus den Einstellungen des Aufrufers.</translation>
    </message>
    <message>
        <source>Redis refuses writes, as it cannot save</source>
        <translation>Redis lehnt Schreibvorgänge ab, da es nicht speichern kann</translation>
    </message>
    <message>
        <source>Redis cannot write its snapshot to its data directory, and refuses writes with MISCONF until it can. It shows in %1.</source>
        <translation>Redis kann seinen Snapshot nicht in sein Datenverzeichnis schreiben und lehnt so lange Schreibvorgänge mit MISCONF ab. Das zeigt sich in %1.</translation>
    </message>
    <message>
        <source>Make its data folder writable, and see that there is room. Its own log says which it is.</source>
        <translation>Machen Sie den Datenordner beschreibbar und sorgen Sie für freien Platz. Das Log von Redis sagt, woran es liegt.</translation>
    </message>
    <message>
        <source>Redis cannot load its data</source>
        <translation>Redis kann seine Daten nicht laden</translation>
    </message>
    <message>
        <source>Redis in %1 cannot load its append only file (AOF) or RDB file, which is corrupt or is from a newer version.</source>
        <translation>Redis in %1 kann seine Append-only-Datei (AOF) oder RDB-Datei nicht laden. Sie ist beschädigt oder stammt aus einer neueren Version.</translation>
    </message>
    <message>
        <source>Copy the file first. Then use the version that wrote it, or repair it with redis-check-aof --fix, which drops its end.</source>
        <translation>Kopieren Sie zuerst die Datei. Verwenden Sie dann die Version, die sie geschrieben hat, oder reparieren Sie sie mit redis-check-aof --fix, was ihr Ende verwirft.</translation>
    </message>
    <message>
        <source>A caller and Redis disagree on cluster mode</source>
        <translation>Ein Aufrufer und Redis sind sich über den Cluster-Modus nicht einig</translation>
    </message>
    <message>
        <source>%1 and its Redis disagree on whether that runs in cluster mode.</source>
        <translation>%1 und Redis sind sich nicht einig, ob Redis im Cluster-Modus läuft.</translation>
    </message>
    <message>
        <source>Use a cluster client for a Redis Cluster whose slots are assigned, and a plain one for any other.</source>
        <translation>Verwenden Sie einen Cluster-Client für einen Redis Cluster mit zugewiesenen Slots, sonst einen einfachen Client.</translation>
    </message>
    <message>
        <source>A command of Redis is turned off</source>
        <translation>Ein Befehl von Redis ist ausgeschaltet</translation>
    </message>
    <message>
        <source>%1 sends the command %2, which its Redis has disabled with rename-command.</source>
        <translation>%1 sendet den Befehl %2, der in Redis mit rename-command deaktiviert ist.</translation>
    </message>
    <message>
        <source>Have the caller do without it, or take that rename-command line out if the command may be used.</source>
        <translation>Lassen Sie den Aufrufer darauf verzichten oder entfernen Sie diese rename-command-Zeile, wenn der Befehl verwendet werden darf.</translation>
    </message>
    <message>
        <source>A process cannot watch files</source>
        <translation>Ein Prozess kann keine Dateien überwachen</translation>
    </message>
    <message>
        <source>%1 cannot create a file watcher, as the inotify limit of its node is reached.</source>
        <translation>%1 kann keine Dateiüberwachung anlegen, da das inotify-Limit des Nodes erreicht ist.</translation>
    </message>
    <message>
        <source>Raise fs.inotify.max_user_instances and max_user_watches on the node, where all processes of one user share them.</source>
        <translation>Erhöhen Sie fs.inotify.max_user_instances und max_user_watches auf dem Node. Dort teilen sich alle Prozesse eines Benutzers diese Limits.</translation>
    </message>
    <message>
        <source>A program was built for another processor</source>
        <translation>Ein Programm wurde für einen anderen Prozessor gebaut</translation>
    </message>
    <message>
        <source>The program of %1 was built for another architecture than its node&apos;s, or is a script without a first line that names its interpreter.</source>
        <translation>Das Programm von %1 wurde für eine andere Architektur als die des Nodes gebaut, oder es ist ein Skript, dessen erste Zeile keinen Interpreter nennt.</translation>
    </message>
    <message>
        <source>Build the image for the node&apos;s platform, or select nodes by kubernetes.io/arch.</source>
        <translation>Bauen Sie das Image für die Plattform des Nodes oder wählen Sie Nodes nach kubernetes.io/arch aus.</translation>
    </message>
    <message>
        <source>A program does not trust a server&apos;s certificate</source>
        <translation>Ein Programm vertraut dem Zertifikat eines Servers nicht</translation>
    </message>
    <message>
        <source>%1 does not trust the CA of a server&apos;s certificate, as that is not in its trust store.</source>
        <translation>%1 vertraut der CA eines Serverzertifikats nicht, da sie nicht im Truststore steht.</translation>
    </message>
    <message>
        <source>Add the certificate of that CA to its trust store. Go and .NET read SSL_CERT_FILE, and Java reads javax.net.ssl.trustStore.</source>
        <translation>Fügen Sie das Zertifikat dieser CA zum Truststore hinzu. Go und .NET lesen SSL_CERT_FILE, Java liest javax.net.ssl.trustStore.</translation>
    </message>
    <message>
        <source>A certificate is for another name than is called</source>
        <translation>Ein Zertifikat gilt für einen anderen als den aufgerufenen Namen</translation>
    </message>
    <message>
        <source>%1 calls a server by a host name that is not among the names (SANs) of its certificate.</source>
        <translation>%1 ruft einen Server unter einem Hostnamen auf, der nicht zu den Namen (SANs) seines Zertifikats gehört.</translation>
    </message>
    <message>
        <source>Call it by a name that the certificate has, or issue one that has this name too.</source>
        <translation>Rufen Sie ihn unter einem Namen aus dem Zertifikat auf oder stellen Sie eines aus, das auch diesen Namen enthält.</translation>
    </message>
    <message>
        <source>A gRPC message is larger than its receiver takes</source>
        <translation>Eine gRPC-Nachricht ist zu groß für ihren Empfänger</translation>
    </message>
    <message>
        <source>A gRPC message of %1 bytes is refused at the limit of %2. It shows in %3.</source>
        <translation>Eine gRPC-Nachricht von %1 Bytes wird am Limit von %2 abgelehnt. Das zeigt sich in %3.</translation>
    </message>
    <message>
        <source>Raise the largest message that the receiver takes, or send less at once.</source>
        <translation>Erhöhen Sie die maximale Nachrichtengröße des Empfängers oder senden Sie weniger auf einmal.</translation>
    </message>
    <message>
        <source>A Go program has a bug</source>
        <translation>Ein Go-Programm hat einen Bug</translation>
    </message>
    <message>
        <source>The Go program in %1 crashes on a bug of its own: %2.</source>
        <translation>Das Go-Programm in %1 stürzt wegen eines eigenen Bugs ab: %2.</translation>
    </message>
    <message>
        <source>Take the stack trace to its owner. A nil pointer at the start often follows from a setting that is missing.</source>
        <translation>Geben Sie den Stacktrace an die Verantwortlichen weiter. Ein nil-Zeiger beim Start geht oft auf eine fehlende Einstellung zurück.</translation>
    </message>
    <message>
        <source>.NET lacks its library for languages</source>
        <translation>.NET fehlt seine Bibliothek für Sprachen</translation>
    </message>
    <message>
        <source>.NET in %1 does not start, as its image has no ICU library.</source>
        <translation>.NET in %1 startet nicht, da sein Image keine ICU-Bibliothek hat.</translation>
    </message>
    <message>
        <source>Add libicu to the image. If it needs no cultures, set DOTNET_SYSTEM_GLOBALIZATION_INVARIANT to 1.</source>
        <translation>Fügen Sie libicu zum Image hinzu. Braucht das Programm keine Kulturen, setzen Sie DOTNET_SYSTEM_GLOBALIZATION_INVARIANT auf 1.</translation>
    </message>
    <message>
        <source>.NET cannot write to its temporary folder</source>
        <translation>.NET kann nicht in seinen temporären Ordner schreiben</translation>
    </message>
    <message>
        <source>.NET in %1 does not start, as it cannot create its diagnostic pipes in /tmp.</source>
        <translation>.NET in %1 startet nicht, da es seine Diagnose-Pipes nicht in /tmp anlegen kann.</translation>
    </message>
    <message>
        <source>Mount an emptyDir at /tmp, or set DOTNET_EnableDiagnostics to 0.</source>
        <translation>Hängen Sie ein emptyDir unter /tmp ein oder setzen Sie DOTNET_EnableDiagnostics auf 0.</translation>
    </message>
    <message>
        <source>The replicas of an ASP.NET program do not share their keys</source>
        <translation>Die Replicas eines ASP.NET-Programms teilen ihre Schlüssel nicht</translation>
    </message>
    <message>
        <source>Each pod of %1 makes its own data protection keys, so it cannot read the cookies and tokens of another.</source>
        <translation>Jeder Pod von %1 erzeugt eigene Data-Protection-Schlüssel und kann daher die Cookies und Tokens eines anderen nicht lesen.</translation>
    </message>
    <message>
        <source>Keep the key ring in a store that all pods share.</source>
        <translation>Legen Sie den Schlüsselbund in einem Speicher ab, den alle Pods teilen.</translation>
    </message>
    <message>
        <source>A pod waits for a Job that is not there</source>
        <translation>Ein Pod wartet auf einen Job, den es nicht gibt</translation>
    </message>
    <message>
        <source>%1 waits for the Job %2, which does not exist.</source>
        <translation>%1 wartet auf den Job %2, der nicht existiert.</translation>
    </message>
    <message>
        <source>Run the Job again. Keep it once it has finished, with no ttlSecondsAfterFinished and no hook that deletes it, or wait for its result instead.</source>
        <translation>Führen Sie den Job erneut aus. Behalten Sie ihn nach dem Ende, ohne ttlSecondsAfterFinished und ohne Hook, der ihn löscht, oder warten Sie stattdessen auf sein Ergebnis.</translation>
    </message>
    <message>
        <source>MongoDB needs a newer processor</source>
        <translation>MongoDB braucht einen neueren Prozessor</translation>
    </message>
    <message>
        <source>MongoDB 5 and later needs a processor with AVX, which the node of %1 does not offer.</source>
        <translation>MongoDB braucht ab Version 5 einen Prozessor mit AVX, was der Node von %1 nicht bietet.</translation>
    </message>
    <message>
        <source>Use a node that has AVX, or have its virtual machine pass the host&apos;s processor through.</source>
        <translation>Verwenden Sie einen Node mit AVX oder lassen Sie seine virtuelle Maschine den Prozessor des Hosts durchreichen.</translation>
    </message>
    <message>
        <source>A MongoDB replica set has no primary for its caller</source>
        <translation>Ein Replica Set von MongoDB hat keinen Primary für seinen Aufrufer</translation>
    </message>
    <message>
        <source>%1 finds no primary of its MongoDB replica set.</source>
        <translation>%1 findet keinen Primary im Replica Set von MongoDB.</translation>
    </message>
    <message>
        <source>Initiate the set if that was never done. List the members by their pod names in the URL, with replicaSet, and not one Service for all.</source>
        <translation>Initialisieren Sie das Set, falls das nie geschehen ist. Nennen Sie in der URL die Mitglieder mit ihren Pod-Namen, zusammen mit replicaSet, und nicht einen Service für alle.</translation>
    </message>
    <message>
        <source>MongoDB&apos;s data is from too old a version</source>
        <translation>Die Daten von MongoDB stammen aus einer zu alten Version</translation>
    </message>
    <message>
        <source>The data of MongoDB in %1 is more than one major version behind its image.</source>
        <translation>Die Daten von MongoDB in %1 liegen mehr als eine Hauptversion hinter dem Image zurück.</translation>
    </message>
    <message>
        <source>Go back to the earlier image. Then upgrade one major version at a time, and set featureCompatibilityVersion after each.</source>
        <translation>Kehren Sie zum früheren Image zurück. Aktualisieren Sie dann um jeweils eine Hauptversion und setzen Sie nach jeder featureCompatibilityVersion.</translation>
    </message>
    <message>
        <source>RabbitMQ&apos;s cookie file is open to its group</source>
        <translation>Die Cookie-Datei von RabbitMQ ist für ihre Gruppe zugänglich</translation>
    </message>
    <message>
        <source>RabbitMQ in %1 does not start, as its Erlang cookie is readable by its group, which fsGroup does to a volume at each start.</source>
        <translation>RabbitMQ in %1 startet nicht, da sein Erlang-Cookie für die Gruppe lesbar ist. Das bewirkt fsGroup bei jedem Start auf einem Volume.</translation>
    </message>
    <message>
        <source>Set fsGroupChangePolicy to OnRootMismatch, and give the file the mode 600 in an init container.</source>
        <translation>Setzen Sie fsGroupChangePolicy auf OnRootMismatch und geben Sie der Datei in einem Init-Container den Modus 600.</translation>
    </message>
    <message>
        <source>RabbitMQ blocks its publishers</source>
        <translation>RabbitMQ blockiert seine Publisher</translation>
    </message>
    <message>
        <source>RabbitMQ in %1 blocks all publishers, as its %2 alarm is set.</source>
        <translation>RabbitMQ in %1 blockiert alle Publisher, da sein Alarm für %2 ausgelöst ist.</translation>
    </message>
    <message>
        <source>Find the queue that grows and start its consumers. Otherwise give it more memory or disk.</source>
        <translation>Suchen Sie die Queue, die wächst, und starten Sie ihre Consumer. Geben Sie RabbitMQ sonst mehr Arbeitsspeicher oder Speicherplatz.</translation>
    </message>
    <message>
        <source>RabbitMQ admits its default user only from localhost</source>
        <translation>RabbitMQ lässt seinen Standardbenutzer nur von localhost zu</translation>
    </message>
    <message>
        <source>A caller logs in to RabbitMQ as guest, who may connect only from localhost. It shows in %1.</source>
        <translation>Ein Aufrufer meldet sich bei RabbitMQ als guest an, der sich nur von localhost aus verbinden darf. Das zeigt sich in %1.</translation>
    </message>
    <message>
        <source>Create a user, as with RABBITMQ_DEFAULT_USER, and give it to the caller.</source>
        <translation>Legen Sie einen Benutzer an, etwa mit RABBITMQ_DEFAULT_USER, und tragen Sie ihn beim Aufrufer ein.</translation>
    </message>
    <message>
        <source>A RabbitMQ node waits for a peer that starts after it</source>
        <translation>Ein RabbitMQ-Knoten wartet auf einen Peer, der nach ihm startet</translation>
    </message>
    <message>
        <source>The first node of RabbitMQ in %1 waits for the one that stopped last, which is not started until the first is ready.</source>
        <translation>Der erste Knoten von RabbitMQ in %1 wartet auf den zuletzt gestoppten. Dieser wird erst gestartet, wenn der erste bereit ist.</translation>
    </message>
    <message>
        <source>Start the pods together, with podManagementPolicy Parallel. Forcing it to boot may lose the latest messages.</source>
        <translation>Starten Sie die Pods gleichzeitig, mit podManagementPolicy Parallel. Bei einem erzwungenen Start können die neuesten Nachrichten verloren gehen.</translation>
    </message>
    <message>
        <source>A Kafka broker gives its callers an address that they cannot reach</source>
        <translation>Ein Kafka-Broker nennt seinen Aufrufern eine Adresse, die sie nicht erreichen</translation>
    </message>
    <message>
        <source>The Kafka broker of %1 advertises localhost, so its callers turn to their own pod.</source>
        <translation>Der Kafka-Broker von %1 gibt localhost bekannt, daher wenden sich seine Aufrufer an ihren eigenen Pod.</translation>
    </message>
    <message>
        <source>Put a name that other pods can reach into advertised.listeners of the broker.</source>
        <translation>Tragen Sie in advertised.listeners des Brokers einen Namen ein, den andere Pods erreichen.</translation>
    </message>
    <message>
        <source>Kafka has fewer brokers than a topic asks for</source>
        <translation>Kafka hat weniger Broker, als ein Topic verlangt</translation>
    </message>
    <message>
        <source>A topic has a replication factor that is larger than the number of Kafka brokers. It shows in %1.</source>
        <translation>Der Replikationsfaktor eines Topics ist größer als die Zahl der Kafka-Broker. Das zeigt sich in %1.</translation>
    </message>
    <message>
        <source>Add brokers, or lower the factor, also offsets.topic.replication.factor.</source>
        <translation>Fügen Sie Broker hinzu oder senken Sie den Faktor, auch offsets.topic.replication.factor.</translation>
    </message>
    <message>
        <source>Kafka&apos;s data is from another cluster</source>
        <translation>Die Daten von Kafka stammen aus einem anderen Cluster</translation>
    </message>
    <message>
        <source>The data of the Kafka broker in %1 has another cluster id than its cluster has now.</source>
        <translation>Die Daten des Kafka-Brokers in %1 haben eine andere Cluster-ID, als sein Cluster jetzt hat.</translation>
    </message>
    <message>
        <source>Give the cluster its earlier id again, or restore the volume of ZooKeeper. Do not delete meta.properties before you know which is right.</source>
        <translation>Geben Sie dem Cluster wieder seine frühere ID oder stellen Sie das Volume von ZooKeeper wieder her. Löschen Sie meta.properties nicht, bevor Sie wissen, welche ID stimmt.</translation>
    </message>
    <message>
        <source>A message is larger than Kafka takes</source>
        <translation>Eine Nachricht ist zu groß für Kafka</translation>
    </message>
    <message>
        <source>%1 sends a message that is larger than Kafka takes.</source>
        <translation>%1 sendet eine Nachricht, die zu groß für Kafka ist.</translation>
    </message>
    <message>
        <source>Raise max.request.size of the producer and max.message.bytes of the topic, or send less at once.</source>
        <translation>Erhöhen Sie max.request.size des Producers und max.message.bytes des Topics oder senden Sie weniger auf einmal.</translation>
    </message>
    <message>
        <source>The node allows Elasticsearch too few memory maps</source>
        <translation>Der Node erlaubt Elasticsearch zu wenige Memory-Maps</translation>
    </message>
    <message>
        <source>Elasticsearch in %1 does not start, as vm.max_map_count of its node is too low.</source>
        <translation>Elasticsearch in %1 startet nicht, da vm.max_map_count des Nodes zu niedrig ist.</translation>
    </message>
    <message>
        <source>Have vm.max_map_count set to 262144 or more on the nodes, or set node.store.allow_mmap to false.</source>
        <translation>Lassen Sie vm.max_map_count auf den Nodes auf mindestens 262144 setzen oder setzen Sie node.store.allow_mmap auf false.</translation>
    </message>
    <message>
        <source>Elasticsearch cannot form a cluster</source>
        <translation>Elasticsearch kann keinen Cluster bilden</translation>
    </message>
    <message>
        <source>Elasticsearch in %1 elects no master, as its discovery settings do not name nodes that it can reach.</source>
        <translation>Elasticsearch in %1 wählt keinen Master, da seine Discovery-Einstellungen keine erreichbaren Knoten nennen.</translation>
    </message>
    <message>
        <source>For one node, set discovery.type to single-node. Otherwise check discovery.seed_hosts and cluster.initial_master_nodes.</source>
        <translation>Setzen Sie bei einem einzelnen Knoten discovery.type auf single-node. Prüfen Sie sonst discovery.seed_hosts und cluster.initial_master_nodes.</translation>
    </message>
    <message>
        <source>Elasticsearch refuses writes, as its disk is nearly full</source>
        <translation>Elasticsearch lehnt Schreibvorgänge ab, da sein Datenträger fast voll ist</translation>
    </message>
    <message>
        <source>Elasticsearch has made its indices read-only, as its disk is past the flood-stage watermark. It shows in %1.</source>
        <translation>Elasticsearch hat seine Indizes schreibgeschützt, da sein Datenträger die Flood-Stage-Watermark überschritten hat. Das zeigt sich in %1.</translation>
    </message>
    <message>
        <source>Enlarge the volume or delete old indices. It lifts the block by itself once there is room.</source>
        <translation>Vergrößern Sie das Volume oder löschen Sie alte Indizes. Elasticsearch hebt die Sperre selbst auf, sobald Platz ist.</translation>
    </message>
    <message>
        <source>At %1, %2: %3</source>
        <translation>Um %1, %2: %3</translation>
    </message>
    <message>
        <source>No change of the last day shows in what could be read.</source>
        <translation>In dem, was gelesen werden konnte, zeigt sich keine Änderung des letzten Tages.</translation>
    </message>
    <message>
        <source>The logs of %1 that were read show no error.</source>
        <translation>Die gelesenen Logs von %1 zeigen keinen Fehler.</translation>
    </message>
    <message>
        <source>The errors of %1:</source>
        <translation>Die Fehler von %1:</translation>
    </message>
    <message>
        <source>Name one of these workloads: %1.</source>
        <translation>Nennen Sie einen dieser Workloads: %1.</translation>
    </message>
    <message>
        <source>It involves %1.</source>
        <translation>Beteiligt sind: %1.</translation>
    </message>
    <message>
        <source>No one was seen to be affected.</source>
        <translation>Es wurde niemand gesehen, der betroffen ist.</translation>
    </message>
    <message>
        <source>No fault showed in the cluster, so Podwright cannot see whether it is gone.</source>
        <translation>Im Cluster zeigte sich keine Störung, daher kann Podwright nicht sehen, ob sie behoben ist.</translation>
    </message>
    <message>
        <source>No. Still failing: %1</source>
        <translation>Nein. Weiterhin gestört: %1</translation>
    </message>
    <message>
        <source>Not yet. Waiting for %1.</source>
        <translation>Noch nicht. Gewartet wird auf: %1.</translation>
    </message>
    <message>
        <source>Nothing shows yet that the fault is gone. %1</source>
        <translation>Noch zeigt nichts, dass die Störung behoben ist. %1</translation>
    </message>
    <message>
        <source>Yes, at this moment: its signals were measured again, and are gone.</source>
        <translation>Ja, im Moment: Die Signale wurden erneut gemessen und sind verschwunden.</translation>
    </message>
    <message>
        <source>No other cause was found that fits what was seen.</source>
        <translation>Es wurde keine andere Ursache gefunden, die zum Beobachteten passt.</translation>
    </message>
    <message>
        <source>Also considered: %1</source>
        <translation>Ebenfalls erwogen: %1</translation>
    </message>
    <message>
        <source>Why not the other cause?</source>
        <translation>Warum nicht die andere Ursache?</translation>
    </message>
    <message>
        <source>What changed?</source>
        <translation>Was hat sich geändert?</translation>
    </message>
    <message>
        <source>Show the errors of %1</source>
        <translation>Fehler von %1 zeigen</translation>
    </message>
    <message>
        <source>Who is affected?</source>
        <translation>Wer ist betroffen?</translation>
    </message>
    <message>
        <source>Is it fixed?</source>
        <translation>Ist es behoben?</translation>
    </message>
    <message>
        <source>There is no signal, complaint or logged failure for a model to explain.</source>
        <translation>Es gibt kein Signal, keine Beschwerde und keinen Fehler im Log, die ein Modell erklären könnte.</translation>
    </message>
    <message>
        <source>The rules have confirmed no cause, so the model has its turn.</source>
        <translation>Die Regeln haben keine Ursache bestätigt, daher ist das Modell an der Reihe.</translation>
    </message>
    <message>
        <source>%1 of %2 is “%3”.</source>
        <translation>%1 von %2 ist „%3“.</translation>
    </message>
    <message>
        <source>The program in %1 has a fault.</source>
        <translation>Das Programm in %1 hat einen Fehler.</translation>
    </message>
    <message>
        <source>%1 would look here first: %2</source>
        <translation>%1 würde zuerst hier nachsehen: %2</translation>
    </message>
    <message>
        <source>The test %1 does not show “%2”, as was predicted.</source>
        <translation>Der Test %1 zeigt „%2“ nicht, anders als vorhergesagt.</translation>
    </message>
    <message>
        <source>The test %1 shows “%2”, against the prediction.</source>
        <translation>Der Test %1 zeigt „%2“, anders als vorhergesagt.</translation>
    </message>
    <message>
        <source>test %1</source>
        <translation>Test %1</translation>
    </message>
    <message>
        <source>“%1” is not there</source>
        <translation>„%1“ kommt nicht vor</translation>
    </message>
    <message>
        <source>The reply was cut short. Asking again with more room.</source>
        <translation>Die Antwort wurde abgeschnitten. Die Anfrage wird mit mehr Platz wiederholt.</translation>
    </message>
    <message>
        <source>Its reply was cut short. The settings model.maxOutputTokens, contextSize and tokenBudget allow more.</source>
        <translation>Seine Antwort wurde abgeschnitten. Die Einstellungen model.maxOutputTokens, contextSize und tokenBudget erlauben mehr.</translation>
    </message>
    <message>
        <source>The other is only a model&apos;s guess.</source>
        <translation>Die andere ist nur die Vermutung eines Modells.</translation>
    </message>
    <message>
        <source>The other is not confirmed, and this cause has passed the checks on its evidence.</source>
        <translation>Die andere ist nicht bestätigt, und diese Ursache hat die Prüfung ihrer Belege bestanden.</translation>
    </message>
    <message>
        <source>The model&apos;s workspace must be an id, such as wrkspc_01AB.</source>
        <translation>Der Workspace des Modells muss eine ID sein, etwa wrkspc_01AB.</translation>
    </message>
    <message>
        <source>%1 wants the id of a workspace with this key. Give it as the setting model.workspace.</source>
        <translation>%1 verlangt zu diesem Schlüssel die ID eines Workspace. Geben Sie sie in der Einstellung model.workspace an.</translation>
    </message>
    <message>
        <source>Give it a writable copy of these files, which an init container makes.</source>
        <translation>Eine beschreibbare Kopie dieser Dateien bereitstellen, die ein Init-Container anlegt.</translation>
    </message>
    <message>
        <source>What it writes there is lost with each pod. If that has to last, put the copy on a volume claim.</source>
        <translation>Was dort geschrieben wird, geht mit jedem Pod verloren. Muss es bleiben, legen Sie die Kopie auf einen Volume-Claim.</translation>
    </message>
    <message>
        <source>%1 writes to %2, but the files of a ConfigMap or Secret are always read-only.</source>
        <translation>%1 schreibt nach %2, aber die Dateien einer ConfigMap oder eines Secrets sind immer schreibgeschützt.</translation>
    </message>
    <message>
        <source>Let an old pod serve on for a moment.</source>
        <translation>Einen alten Pod noch einen Moment weiter antworten lassen.</translation>
    </message>
    <message>
        <source>For how many seconds should an old pod go on serving? About %1 is usual.</source>
        <translation>Wie viele Sekunden soll ein alter Pod weiter antworten? Üblich sind etwa %1.</translation>
    </message>
    <message>
        <source>If its data is on one of these claims, which? Else restore “%1”. There are: %2.</source>
        <translation>Falls die Daten auf einem dieser Claims liegen: auf welchem? Sonst stellen Sie „%1“ wieder her. Es gibt: %2.</translation>
    </message>
    <message>
        <source>The init container %1 of %2 waits for port %3, which its sidecar %4 serves. That starts only after it has finished.</source>
        <translation>Der Init-Container %1 von %2 wartet auf Port %3, den sein Sidecar %4 bedient. Dieser startet erst, wenn der Init-Container fertig ist.</translation>
    </message>
    <message>
        <source>That question needs a model, which would read the cluster and answer in its own words. Turn one on for “%1” in the settings, or diagnose with --model. Without one, ask what changed, for a workload&apos;s errors, who is affected, whether it is fixed, or why not another cause.</source>
        <translation>Diese Frage braucht ein Modell, das den Cluster lesen und in eigenen Worten antworten würde. Schalten Sie in den Einstellungen eines für „%1“ ein, oder diagnostizieren Sie mit --model. Ohne Modell können Sie fragen, was sich geändert hat, welche Fehler ein Workload hat, wer betroffen ist, ob es behoben ist oder warum es keine andere Ursache ist.</translation>
    </message>
    <message>
        <source>nginx behind a load balancer overwrites the scheme that the user came by</source>
        <translation>nginx hinter einem Load Balancer überschreibt das Schema, über das der Benutzer kam</translation>
    </message>
    <message>
        <source>nginx in %1 is called in plain http, and puts that scheme into X-Forwarded-Proto in the place of its load balancer&apos;s https.</source>
        <translation>nginx in %1 wird über einfaches http aufgerufen und schreibt dieses Schema statt des https seines Load Balancers in X-Forwarded-Proto.</translation>
    </message>
    <message>
        <source>Whoever reaches it directly can then claim to have come by https.</source>
        <translation>Wer es direkt erreicht, kann dann behaupten, über https gekommen zu sein.</translation>
    </message>
    <message>
        <source>If the volume holds a database in another folder already, name that one instead.</source>
        <translation>Enthält das Volume schon eine Datenbank in einem anderen Ordner, nennen Sie stattdessen diesen.</translation>
    </message>
    <message>
        <source>A program has too little shared memory</source>
        <translation>Ein Programm hat zu wenig Shared Memory</translation>
    </message>
    <message>
        <source>%1 has run out of shared memory in /dev/shm, of which a container gets only 64 MB.</source>
        <translation>%1 hat keinen Shared Memory in /dev/shm mehr, wovon ein Container nur 64 MB erhält.</translation>
    </message>
    <message>
        <source>A program that uses shared memory runs out of space</source>
        <translation>Einem Programm, das Shared Memory nutzt, geht der Platz aus</translation>
    </message>
    <message>
        <source>Ask about a run</source>
        <translation>Zu einem Lauf fragen</translation>
    </message>
    <message>
        <source>Set aside: %1</source>
        <translation>Verworfen: %1</translation>
    </message>
    <message>
        <source>A pod of %1 says that it stands by, and so is not ready, while another one serves.</source>
        <translation>Ein Pod von %1 meldet, dass er in Bereitschaft steht, und ist daher nicht bereit, während ein anderer antwortet.</translation>
    </message>
    <message>
        <source>It should become ready when the active pod goes away.</source>
        <translation>Er sollte bereit werden, wenn der aktive Pod wegfällt.</translation>
    </message>
    <message>
        <source>A replica that stands by is not ready</source>
        <translation>Ein Replikat in Bereitschaft ist nicht bereit</translation>
    </message>
    <message>
        <source>The volume is pinned to %1.</source>
        <translation>Das Volume ist an %1 gebunden.</translation>
    </message>
    <message>
        <source>It may not wait for a person here.</source>
        <translation>Er darf hier nicht auf eine Person warten.</translation>
    </message>
    <message>
        <source>The run goes on without a result from the agent %1. %2</source>
        <translation>Der Lauf geht ohne ein Ergebnis des Agenten %1 weiter. %2</translation>
    </message>
    <message>
        <source>Its cause has no summary.</source>
        <translation>Seine Ursache hat keine Zusammenfassung.</translation>
    </message>
    <message>
        <source>The tool “%1” is left out. It needs a function, and a name of its own in letters, digits, _ and -.</source>
        <translation>Das Werkzeug „%1“ wird ausgelassen. Es braucht eine Funktion und einen eigenen Namen aus Buchstaben, Ziffern, _ und -.</translation>
    </message>
    <message>
        <source>No run has made that plan.</source>
        <translation>Kein Lauf hat diesen Plan erstellt.</translation>
    </message>
    <message>
        <source>This cause is confirmed, and the other is not.</source>
        <translation>Diese Ursache ist bestätigt, die andere nicht.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>The rule %1 has made a mistake. %2</source>
        <translation>Die Regel %1 hat einen Fehler gemacht. %2</translation>
    </message>
    <message>
        <source>It is not UTF-8. Save it as that, and add it again.</source>
        <translation>Die Datei ist nicht UTF-8. Speichern Sie sie so und fügen Sie sie erneut hinzu.</translation>
    </message>
    <message>
        <source>That draft has nothing to commit.</source>
        <translation>Dieser Entwurf enthält nichts für einen Commit.</translation>
    </message>
    <message>
        <source>The rule “%1” is left out. It needs a function, and an id of its own.</source>
        <translation>Die Regel „%1“ wird ausgelassen. Sie braucht eine Funktion und eine eigene ID.</translation>
    </message>
    <message>
        <source>Reads objects and logs</source>
        <translation>Liest Objekte und Logs</translation>
    </message>
    <message>
        <source>Settles on the cause</source>
        <translation>Bestimmt die Ursache</translation>
    </message>
    <message>
        <source>Looks up runbooks</source>
        <translation>Schlägt Runbooks nach</translation>
    </message>
    <message>
        <source>Searches the web</source>
        <translation>Sucht im Web</translation>
    </message>
    <message>
        <source>Keeps the to-do list</source>
        <translation>Führt die Aufgabenliste</translation>
    </message>
    <message>
        <source>Writes the change</source>
        <translation>Schreibt die Änderung</translation>
    </message>
    <message>
        <source>Plans the smallest fix</source>
        <translation>Plant die Korrektur</translation>
    </message>
    <message>
        <source>Checks that it worked</source>
        <translation>Prüft den Erfolg</translation>
    </message>
    <message>
        <source>A note has from 1 to %1 characters.</source>
        <translation>Eine Notiz hat 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The change of run %1</source>
        <translation>Die Änderung von Lauf %1</translation>
    </message>
    <message>
        <source>Diagnose again, as the trouble has come back.</source>
        <translation>Starten Sie eine neue Diagnose, denn die Störung ist wieder da.</translation>
    </message>
    <message>
        <source>The trouble was back: %1</source>
        <translation>Die Störung war wieder da: %1</translation>
    </message>
    <message>
        <source>A person closed the incident.</source>
        <translation>Jemand hat die Störung geschlossen.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Plan retired</source>
        <translation>Plan hinfällig</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>Came back</source>
        <translation>Wieder aufgetreten</translation>
    </message>
    <message>
        <source>Closed (%1)</source>
        <translation>Geschlossen (%1)</translation>
    </message>
    <message>
        <source>Incident report: %1 runs on %2</source>
        <translation>Störungsbericht: %1 Läufe auf %2</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>The log of %1 cannot be read. %2</source>
        <translation>Das Log von %1 ist nicht lesbar. %2</translation>
    </message>
    <message>
        <source>No container has restarted, so there is no previous log.</source>
        <translation>Kein Container wurde neu gestartet, daher gibt es kein vorheriges Log.</translation>
    </message>
    <message>
        <source>No container has run yet. The events may say why.</source>
        <translation>Noch ist kein Container gelaufen. Die Events nennen vielleicht den Grund.</translation>
    </message>
    <message>
        <source>It has no pods, and so no log.</source>
        <translation>Es hat keine Pods und daher kein Log.</translation>
    </message>
    <message>
        <source>No pod was found, but these could not be read: %1.</source>
        <translation>Kein Pod wurde gefunden, aber dies war nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>%1 succeeds</source>
        <translation>%1 gelingt</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Plan has gone stale</source>
        <translation>Plan ist veraltet</translation>
    </message>
    <message>
        <source>Cause confirmed</source>
        <translation>Ursache bestätigt</translation>
    </message>
    <message>
        <source>The mechanism was checked at both ends, or by a test.</source>
        <translation>Der Mechanismus wurde an beiden Enden oder durch einen Test geprüft.</translation>
    </message>
    <message>
        <source>Likely cause</source>
        <translation>Wahrscheinliche Ursache</translation>
    </message>
    <message>
        <source>The evidence points here, but the mechanism itself was not checked.</source>
        <translation>Die Belege weisen hierher, aber der Mechanismus selbst wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>Possible cause</source>
        <translation>Mögliche Ursache</translation>
    </message>
    <message>
        <source>It fits the evidence, and so might other causes.</source>
        <translation>Sie passt zu den Belegen, andere Ursachen aber vielleicht auch.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>&lt; 1 min</source>
        <translation>&lt; 1 min</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>gerade eben</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>vor %1</translation>
    </message>
    <message>
        <source>It answers %1 of %1 requests, the first with %2.</source>
        <translation>%1 von %1 Anfragen werden beantwortet, die erste mit: %2.</translation>
    </message>
    <message>
        <source>That is no longer so.</source>
        <translation>Das ist nicht mehr so.</translation>
    </message>
    <message>
        <source>Podwright then hands the fields back to whatever deploys this object, so that the next deployment meets no conflict.</source>
        <translation>Danach gibt Podwright die Felder an das zurück, was dieses Objekt deployt, damit das nächste Deployment auf keinen Konflikt stößt.</translation>
    </message>
    <message>
        <source>Podwright had no failed request of its own to %1.</source>
        <translation>Keine eigene Anfrage von Podwright an %1 war fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Correct and redeploy the change to %1 in %2 if you need it. This repair takes it back, so that change is no longer live.</source>
        <translation>Korrigieren Sie die Änderung an %1 in %2 und deployen Sie sie erneut, falls Sie sie brauchen. Diese Reparatur setzt sie zurück, jene Änderung ist also nicht mehr in Kraft.</translation>
    </message>
    <message>
        <source>Say What Was Seen</source>
        <translation>Beobachtetes nennen</translation>
    </message>
    <message>
        <source>Read the cluster</source>
        <translation>Den Cluster lesen</translation>
    </message>
</context>
<context>
    <name>TrendModel</name>
    <message>
        <source>Our undo</source>
        <translation>Unsere Rücknahme</translation>
    </message>
    <message>
        <source>Our write</source>
        <translation>Unsere Änderung</translation>
    </message>
    <message>
        <source>From %1 to %2. Restarts: %3.</source>
        <translation>Von %1 bis %2. Neustarts: %3.</translation>
    </message>
    <message>
        <source>Errors: %1, from %2 to %3.</source>
        <translation>Fehler: %1, von %2 bis %3.</translation>
    </message>
    <message>
        <source>Memory: %1.</source>
        <translation>Speicher: %1.</translation>
    </message>
</context>
<context>
    <name>WorkloadsModel</name>
    <message>
        <source>Has a problem</source>
        <translation>Hat ein Problem</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Pods unread</source>
        <translation>Pods ungelesen</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Ruht</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>ready pods</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>The pods that are ready, of those that are wanted</source>
        <translation>Die bereiten Pods, von den gewünschten</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>Of the containers of its present pods</source>
        <translation>Der Container seiner jetzigen Pods</translation>
    </message>
    <message>
        <source>Errors/min</source>
        <translation>Fehler/min</translation>
    </message>
    <message>
        <source>Estimated from the log of one replica. A dash means that none has been read lately</source>
        <translation>Geschätzt aus dem Log einer Replika. Ein Strich heißt, dass zuletzt keines gelesen wurde</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Last change</source>
        <translation>Letzte Änderung</translation>
    </message>
    <message>
        <source>To the workload, or to a ConfigMap or a Secret that it reads</source>
        <translation>Am Workload, oder an einer ConfigMap oder einem Secret, das er liest</translation>
    </message>
</context>
<context>
    <name>podwright::desktop::BusDesktop</name>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ActionBar</name>
    <message>
        <source>Replicas</source>
        <translation>Replikas</translation>
    </message>
    <message>
        <source>The number of replicas to scale to</source>
        <translation>Die Zahl der Replikas, auf die skaliert wird</translation>
    </message>
    <message>
        <source>Res&amp;tart…</source>
        <translation>Neu s&amp;tarten…</translation>
    </message>
    <message>
        <source>Roll &amp;Back…</source>
        <translation>Zurück&amp;rollen…</translation>
    </message>
    <message>
        <source>S&amp;uspend…</source>
        <translation>&amp;Aussetzen…</translation>
    </message>
    <message>
        <source>St&amp;op…</source>
        <translation>St&amp;oppen…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>S&amp;cale…</source>
        <translation>S&amp;kalieren…</translation>
    </message>
    <message>
        <source>Leads to a diff. Nothing is written until you approve that</source>
        <translation>Führt zu einem Diff. Nichts wird geschrieben, bevor Sie es freigeben</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ActivityPane</name>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Fit the graph</source>
        <translation>Graph einpassen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Jump to Latest</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Follow the end of the timeline</source>
        <translation>Dem Ende der Zeitleiste folgen</translation>
    </message>
    <message>
        <source>See exactly what was sent to models and other services</source>
        <translation>Genau sehen, was an Modelle und andere Dienste gesendet wurde</translation>
    </message>
    <message>
        <source>What Was Sent (%L1 tokens in all)…</source>
        <translation>Gesendete Daten (%L1 Tokens)…</translation>
    </message>
    <message>
        <source>What Was Sent…</source>
        <translation>Gesendete Daten…</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Collapse all agents</source>
        <translation>Alle Agenten einklappen</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Maximieren</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ Früher</translation>
    </message>
    <message>
        <source>Show the visit before this one</source>
        <translation>Den vorherigen Durchgang zeigen</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>Später ›</translation>
    </message>
    <message>
        <source>Show the visit after this one</source>
        <translation>Den nächsten Durchgang zeigen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close the details</source>
        <translation>Details schließen</translation>
    </message>
    <message>
        <source>Show the results again</source>
        <translation>Die Ergebnisse wieder zeigen</translation>
    </message>
    <message>
        <source>Back to Results</source>
        <translation>Zu den Ergebnissen</translation>
    </message>
    <message>
        <source>Give the graph the whole page</source>
        <translation>Dem Graphen die ganze Seite geben</translation>
    </message>
</context>
<context>
    <name>podwright::ui::AdvancedPage</name>
    <message>
        <source>Proxy for models</source>
        <translation>Proxy für Modelle</translation>
    </message>
    <message>
        <source>As the proxy variables say</source>
        <translation>Laut den Proxy-Variablen</translation>
    </message>
    <message>
        <source>CA file for models</source>
        <translation>CA-Datei für Modelle</translation>
    </message>
    <message>
        <source>The path of a PEM file that replaces the system’s roots</source>
        <translation>Pfad einer PEM-Datei, die die Stammzertifikate des Systems ersetzt</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Model: PROVIDER/NAME or none</source>
        <translation>Modell: PROVIDER/NAME oder none</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Model of %1</source>
        <translation>Modell für %1</translation>
    </message>
    <message>
        <source>The common model</source>
        <translation>Gemeinsames Modell</translation>
    </message>
    <message>
        <source>Temperature of %1</source>
        <translation>Temperatur für %1</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Wie alle</translation>
    </message>
    <message>
        <source>Turns of %1</source>
        <translation>Runden für %1</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Token budget of %1</source>
        <translation>Token-Budget für %1</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Geteilt</translation>
    </message>
</context>
<context>
    <name>podwright::ui::AgentsFrame</name>
    <message>
        <source>Fold the Agents</source>
        <translation>Agenten einklappen</translation>
    </message>
    <message>
        <source>Fold or show the graph and the timeline</source>
        <translation>Den Graphen und die Zeitleiste ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Show the Agents</source>
        <translation>Agenten zeigen</translation>
    </message>
</context>
<context>
    <name>podwright::ui::AppMenu</name>
    <message>
        <source>Open a &amp;Kubeconfig…</source>
        <translation>&amp;kubeconfig öffnen…</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Desktop &amp;Notifications</source>
        <translation>Desktop-Be&amp;nachrichtigungen</translation>
    </message>
    <message>
        <source>Keyboard &amp;Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>A&amp;bout Podwright</source>
        <translation>Über &amp;Podwright</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Darstellung</translation>
    </message>
    <message>
        <source>Like the Desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>About Podwright</source>
        <translation>Über Podwright</translation>
    </message>
    <message>
        <source>Podwright %1 finds and repairs faults in Kubernetes clusters.

It is free software under the Apache License 2.0, and uses Qt %2.</source>
        <translation>Podwright %1 findet und repariert Fehler in Kubernetes-Clustern.

Es ist freie Software unter der Apache License 2.0 und verwendet Qt %2.</translation>
    </message>
    <message>
        <source>Open an &amp;Object…</source>
        <translation>&amp;Objekt öffnen…</translation>
    </message>
    <message>
        <source>&amp;Check the Connection…</source>
        <translation>&amp;Verbindung prüfen…</translation>
    </message>
    <message>
        <source>Like the De&amp;sktop</source>
        <translation>Wie der De&amp;sktop</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ApprovalBar</name>
    <message>
        <source>Undo on %1</source>
        <translation>Auf %1 zurücknehmen</translation>
    </message>
    <message>
        <source>Undo in part on %1</source>
        <translation>Auf %1 teilweise zurücknehmen</translation>
    </message>
    <message>
        <source>Finish on %1</source>
        <translation>Auf %1 abschließen</translation>
    </message>
    <message>
        <source>Apply 1 change to %1</source>
        <translation>1 Änderung auf %1 anwenden</translation>
    </message>
    <message numerus="yes">
        <source>Apply %n changes to %1</source>
        <translation>
            <numerusform>%n Änderung auf %1 anwenden</numerusform>
            <numerusform>%n Änderungen auf %1 anwenden</numerusform>
        </translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xport…</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>&amp;Rückgängig…</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>Abbre&amp;chen</translation>
    </message>
    <message>
        <source>&amp;Leave as It Is</source>
        <translation>So &amp;lassen</translation>
    </message>
    <message>
        <source>Re&amp;ject…</source>
        <translation>&amp;Ablehnen…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>B&amp;earbeiten</translation>
    </message>
    <message>
        <source>&amp;Discard Edit</source>
        <translation>Ver&amp;werfen</translation>
    </message>
    <message>
        <source>&amp;Preview Edit</source>
        <translation>V&amp;orschau</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>Get these steps as kubectl commands or as a kustomization</source>
        <translation>Diese Schritte als kubectl-Befehle oder als Kustomization erhalten</translation>
    </message>
    <message>
        <source>See how this run’s changes would be taken back. Nothing is written yet</source>
        <translation>Sehen, wie die Änderungen dieses Laufs zurückgenommen würden. Noch wird nichts geschrieben</translation>
    </message>
    <message>
        <source>A model wrote this plan. It passed the same limits as a rule’s, but can be wrong: read the diff.</source>
        <translation>Diesen Plan hat ein Modell geschrieben. Er hält dieselben Grenzen ein wie der einer Regel, kann aber falsch sein: Lesen Sie den Diff.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Why not this plan? (optional)</source>
        <translation>Warum nicht dieser Plan? (optional)</translation>
    </message>
    <message>
        <source>Re&amp;ject and End</source>
        <translation>&amp;Ablehnen und beenden</translation>
    </message>
    <message>
        <source>Re&amp;ject and Plan Again</source>
        <translation>&amp;Ablehnen und neu planen</translation>
    </message>
    <message>
        <source>Planned by %1</source>
        <translation>Geplant von %1</translation>
    </message>
    <message>
        <source>Automatic undo is on</source>
        <translation>Automatische Rücknahme: an</translation>
    </message>
    <message>
        <source>If the change does harm, it is undone after a countdown that you can cancel.</source>
        <translation>Schadet die Änderung, wird sie nach einem Countdown zurückgenommen, den Sie abbrechen können.</translation>
    </message>
    <message>
        <source>Automatic undo is off</source>
        <translation>Automatische Rücknahme: aus</translation>
    </message>
    <message>
        <source>If the change does harm, it stays until you undo it.</source>
        <translation>Schadet die Änderung, bleibt sie, bis Sie sie rückgängig machen.</translation>
    </message>
    <message>
        <source>Finish applies what remains, and then validates</source>
        <translation>„Abschließen“ wendet den Rest an und kontrolliert dann den Erfolg</translation>
    </message>
    <message>
        <source>The dry run passed</source>
        <translation>Dry Run bestanden</translation>
    </message>
    <message>
        <source>Fill in the values above</source>
        <translation>Tragen Sie oben die Werte ein</translation>
    </message>
    <message>
        <source>The values are not checked yet</source>
        <translation>Die Werte sind noch nicht geprüft</translation>
    </message>
    <message>
        <source>This context is read-only. Export the steps to apply them by other means</source>
        <translation>Dieser Kontext ist schreibgeschützt. Exportieren Sie die Schritte, um sie anderweitig anzuwenden</translation>
    </message>
    <message>
        <source>You may not make this change. Export it for someone who may</source>
        <translation>Sie dürfen diese Änderung nicht vornehmen. Exportieren Sie sie für jemanden, der es darf</translation>
    </message>
    <message>
        <source>With a reason, Podwright looks for another plan. Without one, the run ends</source>
        <translation>Mit Begründung sucht Podwright einen anderen Plan. Ohne endet der Lauf</translation>
    </message>
    <message>
        <source>You see the new diff before anything is applied</source>
        <translation>Sie sehen den neuen Diff, bevor etwas angewendet wird</translation>
    </message>
    <message>
        <source>Nothing can be undone</source>
        <translation>Nichts lässt sich rückgängig machen</translation>
    </message>
    <message>
        <source>Changes of this run are in place</source>
        <translation>Änderungen dieses Laufs sind in Kraft</translation>
    </message>
    <message>
        <source>No change of this run is in place</source>
        <translation>Keine Änderung dieses Laufs ist in Kraft</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>High risk:</source>
        <translation>Hohes Risiko:</translation>
    </message>
    <message>
        <source>This plan is retired</source>
        <translation>Dieser Plan ist hinfällig</translation>
    </message>
</context>
<context>
    <name>podwright::ui::Banner</name>
    <message>
        <source>Dismiss this message</source>
        <translation>Diese Meldung ausblenden</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>podwright::ui::CallBanner</name>
    <message>
        <source>News of another incident</source>
        <translation>Neues zu einer anderen Störung</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ChangeBar</name>
    <message>
        <source>Split</source>
        <translation>Zweispaltig</translation>
    </message>
    <message>
        <source>Show diffs side by side</source>
        <translation>Diffs nebeneinander zeigen</translation>
    </message>
    <message>
        <source>Unified</source>
        <translation>Einspaltig</translation>
    </message>
    <message>
        <source>Show diffs in one column</source>
        <translation>Diffs in einer Spalte zeigen</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Go to the previous difference</source>
        <translation>Zum vorherigen Unterschied</translation>
    </message>
    <message>
        <source>Go to the next difference</source>
        <translation>Zum nächsten Unterschied</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>1 difference</source>
        <translation>1 Unterschied</translation>
    </message>
    <message numerus="yes">
        <source>%n differences</source>
        <translation>
            <numerusform>%n Unterschied</numerusform>
            <numerusform>%n Unterschiede</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>podwright::ui::ChangesPanel</name>
    <message>
        <source>Changes, newest first</source>
        <translation>Änderungen, die neuesten zuerst</translation>
    </message>
    <message>
        <source>Fields of the chosen change</source>
        <translation>Felder der gewählten Änderung</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Re&amp;vert…</source>
        <translation>&amp;Zurücksetzen…</translation>
    </message>
    <message>
        <source>Show the diff that takes this change back. Nothing is written until you approve it</source>
        <translation>Das Diff zeigen, das diese Änderung zurücksetzt. Nichts wird geschrieben, bevor Sie es freigeben</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>How far back</source>
        <translation>Wie weit zurück</translation>
    </message>
    <message>
        <source>Last 2 hours</source>
        <translation>Letzte 2 Stunden</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>Letzte Woche</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Durch</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Reading the cluster…</source>
        <translation>Der Cluster wird gelesen…</translation>
    </message>
    <message>
        <source>Nothing is known to have changed in that time.</source>
        <translation>In dieser Zeit ist keine Änderung bekannt.</translation>
    </message>
    <message>
        <source>Could not be read: %1</source>
        <translation>Nicht lesbar: %1</translation>
    </message>
    <message>
        <source>Nothing tells which fields it set.</source>
        <translation>Nichts verrät, welche Felder sie gesetzt hat.</translation>
    </message>
    <message>
        <source>%1 (drift)</source>
        <translation>%1 (Abweichung)</translation>
    </message>
</context>
<context>
    <name>podwright::ui::CheckDialog</name>
    <message>
        <source>Works</source>
        <translation>Funktioniert</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Connection Check</source>
        <translation>Verbindungsprüfung</translation>
    </message>
    <message>
        <source>Connection Check: %1</source>
        <translation>Verbindungsprüfung: %1</translation>
    </message>
    <message>
        <source>The links that were checked</source>
        <translation>Die geprüften Punkte</translation>
    </message>
    <message>
        <source>Check &amp;Again</source>
        <translation>&amp;Erneut prüfen</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Co&amp;py</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy the results</source>
        <translation>Ergebnisse kopieren</translation>
    </message>
    <message>
        <source>Checking. Nothing is changed.</source>
        <translation>Prüfung läuft. Es wird nichts geändert.</translation>
    </message>
    <message>
        <source>%1: %2. %3 %4</source>
        <translation>%1: %2. %3 %4</translation>
    </message>
    <message>
        <source>The check was stopped.</source>
        <translation>Die Prüfung wurde gestoppt.</translation>
    </message>
    <message>
        <source>Needs mending: %1</source>
        <translation>Zu beheben: %1</translation>
    </message>
    <message>
        <source>It works, with limits: %1</source>
        <translation>Funktioniert mit Einschränkungen: %1</translation>
    </message>
    <message>
        <source>All is ready for a run.</source>
        <translation>Alles ist bereit für einen Lauf.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::CommitDialog</name>
    <message>
        <source>&amp;Find the Place</source>
        <translation>Stelle &amp;finden</translation>
    </message>
    <message>
        <source>&amp;Commit</source>
        <translation>&amp;Committen</translation>
    </message>
    <message>
        <source>Commit and &amp;Push</source>
        <translation>Committen und &amp;pushen</translation>
    </message>
    <message>
        <source>&amp;Open a Pull Request</source>
        <translation>Pull &amp;Request öffnen</translation>
    </message>
    <message>
        <source>&amp;Resume the Sync…</source>
        <translation>&amp;Sync fortsetzen…</translation>
    </message>
    <message>
        <source>Commit the Repair</source>
        <translation>Die Reparatur committen</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Your clone, or the folder in it that is deployed</source>
        <translation>Ihr Klon, oder der Ordner darin, der ausgerollt wird</translation>
    </message>
    <message>
        <source>Choose the folder</source>
        <translation>Den Ordner wählen</translation>
    </message>
    <message>
        <source>Find the place</source>
        <translation>Die Stelle finden</translation>
    </message>
    <message>
        <source>The change to the source</source>
        <translation>Die Änderung an der Quelle</translation>
    </message>
    <message>
        <source>Commit on a new branch</source>
        <translation>Auf einem neuen Branch committen</translation>
    </message>
    <message>
        <source>Commit on a new branch, and push it</source>
        <translation>Auf einem neuen Branch committen und ihn pushen</translation>
    </message>
    <message>
        <source>Open a pull request</source>
        <translation>Einen Pull Request öffnen</translation>
    </message>
    <message>
        <source>Resume the sync</source>
        <translation>Den Sync fortsetzen</translation>
    </message>
    <message>
        <source>The fix goes on a new branch. Your working tree stays as it is.</source>
        <translation>Die Korrektur kommt auf einen neuen Branch. Ihr Arbeitsverzeichnis bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>&amp;Push</source>
        <translation>&amp;Pushen</translation>
    </message>
    <message>
        <source>Fetching and rendering…</source>
        <translation>Abrufen und Rendern…</translation>
    </message>
    <message>
        <source>These follow from it: %1.</source>
        <translation>Daraus folgen: %1.</translation>
    </message>
    <message>
        <source>Commit message</source>
        <translation>Commit-Nachricht</translation>
    </message>
    <message>
        <source>There is nothing to commit.</source>
        <translation>Es gibt nichts zu committen.</translation>
    </message>
    <message>
        <source>This goes on a new branch from %1.</source>
        <translation>Dies kommt auf einen neuen Branch von %1.</translation>
    </message>
    <message>
        <source>Committing and pushing…</source>
        <translation>Committen und Pushen…</translation>
    </message>
    <message>
        <source>Committing…</source>
        <translation>Committen…</translation>
    </message>
    <message>
        <source>Committed and pushed on the branch %1</source>
        <translation>Committet und gepusht auf dem Branch %1</translation>
    </message>
    <message>
        <source>Committed on the branch %1</source>
        <translation>Committet auf dem Branch %1</translation>
    </message>
</context>
<context>
    <name>podwright::ui::Confirmation</name>
    <message>
        <source>Name of the protected context</source>
        <translation>Name des geschützten Kontexts</translation>
    </message>
    <message>
        <source>The context’s name</source>
        <translation>Name des Kontexts</translation>
    </message>
    <message>
        <source>Protected context: type “%1” to go on.</source>
        <translation>Geschützter Kontext: Geben Sie zum Fortfahren „%1“ ein.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ConnectionBanner</name>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>The context “%1” is no longer in the kubeconfig. Choose another.</source>
        <translation>Der Kontext „%1“ steht nicht mehr in der kubeconfig. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>The contexts have changed, and are listed under Clusters.</source>
        <translation>Die Kontexte haben sich geändert und stehen unter Cluster.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ContextPage</name>
    <message>
        <source>When the runbooks do not cover a problem, the words of its error are then sent, without the cluster’s names and with secrets redacted, to: %1.</source>
        <translation>Decken die Runbooks ein Problem nicht ab, gehen die Wörter der Fehlermeldung dann ohne Namen aus dem Cluster und mit geschwärzten Geheimnissen an: %1.</translation>
    </message>
    <message>
        <source>the service that you choose on the Web Search tab</source>
        <translation>den Dienst, den Sie unter „Websuche“ wählen</translation>
    </message>
    <message>
        <source>Searches made from your symptom and the findings, which may name objects, are then sent, with secrets redacted, to: %1. Otherwise runbooks are searched on this machine.</source>
        <translation>Suchanfragen aus Ihrem Symptom und den Befunden, die Objekte nennen können, gehen dann mit geschwärzten Geheimnissen an: %1. Andernfalls werden Runbooks auf diesem Rechner durchsucht.</translation>
    </message>
    <message>
        <source>the services that you choose on the Embeddings tab</source>
        <translation>die Dienste, die Sie unter „Embeddings“ wählen</translation>
    </message>
    <message>
        <source>The model may then call the tools that you allowed. Its arguments, which may hold anything that it has read, are sent with secrets redacted to: %1.</source>
        <translation>Das Modell darf dann die von Ihnen erlaubten Tools aufrufen. Seine Argumente, die alles Gelesene enthalten können, gehen mit geschwärzten Geheimnissen an: %1.</translation>
    </message>
    <message>
        <source>the servers whose tools you allow on the MCP tab</source>
        <translation>die Server, deren Tools Sie unter „MCP“ erlauben</translation>
    </message>
    <message>
        <source>&amp;Read-only</source>
        <translation>Nu&amp;r Lesen</translation>
    </message>
    <message>
        <source>Nothing is sent but reads, not even dry runs. Plans can be exported.</source>
        <translation>Es wird nur gelesen, nicht einmal Dry Runs werden gesendet. Pläne lassen sich exportieren.</translation>
    </message>
    <message>
        <source>&amp;Protected</source>
        <translation>&amp;Geschützt</translation>
    </message>
    <message>
        <source>Apply, Finish and Undo need the context’s name typed.</source>
        <translation>Anwenden, Abschließen und Rückgängig erfordern die Eingabe des Kontextnamens.</translation>
    </message>
    <message>
        <source>Automatic &amp;undo</source>
        <translation>A&amp;utomatische Rücknahme</translation>
    </message>
    <message>
        <source>A change that does harm is undone after a countdown.</source>
        <translation>Eine Änderung, die schadet, wird nach einem Countdown zurückgenommen.</translation>
    </message>
    <message>
        <source>What may leave this machine</source>
        <translation>Was diesen Rechner verlassen darf</translation>
    </message>
    <message>
        <source>Use the m&amp;odel on this context</source>
        <translation>M&amp;odell in diesem Kontext verwenden</translation>
    </message>
    <message>
        <source>Searc&amp;h the web</source>
        <translation>&amp;Im Web suchen</translation>
    </message>
    <message>
        <source>Use &amp;embeddings and Pinecone</source>
        <translation>Embeddings und &amp;Pinecone verwenden</translation>
    </message>
    <message>
        <source>Use MCP ser&amp;vers</source>
        <translation>MCP-Ser&amp;ver verwenden</translation>
    </message>
    <message>
        <source>Your symptom and questions, findings, object names and manifests, events and log excerpts are then sent, with secrets redacted, to: %1.</source>
        <translation>Ihr Symptom und Ihre Fragen, Befunde, Objektnamen und Manifeste, Events und Log-Auszüge gehen dann mit geschwärzten Geheimnissen an: %1.</translation>
    </message>
    <message>
        <source>the model that you choose on the Model tab</source>
        <translation>das Modell, das Sie unter „Modell“ wählen</translation>
    </message>
    <message>
        <source>“%1” is set by the pattern “%2” in the settings file.</source>
        <translation>„%1“ wird durch das Muster „%2“ in der Einstellungsdatei festgelegt.</translation>
    </message>
    <message>
        <source>Send re&amp;quests</source>
        <translation>An&amp;fragen senden</translation>
    </message>
    <message>
        <source>A few pods get a connection or a GET of /, through the API server.</source>
        <translation>Einige Pods erhalten über den API-Server eine Verbindung oder ein GET von /.</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>What may be done on it</source>
        <translation>Was darin erlaubt ist</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ConversationPanel</name>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Gespräch</translation>
    </message>
    <message>
        <source>Why there is no answer</source>
        <translation>Warum es keine Antwort gibt</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Ihre Frage</translation>
    </message>
    <message>
        <source>Ask about this run, or say “restart NAME” or “roll back NAME” to see that plan.</source>
        <translation>Fragen Sie zu diesem Lauf, oder schreiben Sie „restart NAME“ oder „roll back NAME“, um diesen Plan zu sehen.</translation>
    </message>
    <message>
        <source>This run was started without a model, so only the common questions are answered.</source>
        <translation>Dieser Lauf wurde ohne Modell gestartet, daher werden nur die häufigen Fragen beantwortet.</translation>
    </message>
    <message>
        <source>Other questions go to the Cluster Inspector, which has no model. Give it one in Settings, under Advanced.</source>
        <translation>Andere Fragen gehen an den Cluster-Inspektor, der kein Modell hat. Geben Sie ihm in den Einstellungen unter „Erweitert“ eines.</translation>
    </message>
    <message>
        <source>Other questions need a model. In Settings, choose one and turn on “Use the model on this context” for “%1”.</source>
        <translation>Andere Fragen brauchen ein Modell. Wählen Sie in den Einstellungen eines und schalten Sie für „%1“ „Modell in diesem Kontext verwenden“ ein.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
</context>
<context>
    <name>podwright::ui::DiagnosisView</name>
    <message>
        <source>Critical</source>
        <translation>Kritisch</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The model is still working</source>
        <translation>Das Modell arbeitet noch</translation>
    </message>
    <message>
        <source>The rules found nothing.</source>
        <translation>Die Regeln haben nichts gefunden.</translation>
    </message>
    <message>
        <source>This is what the rules found. The model may add to it.</source>
        <translation>Das haben die Regeln gefunden. Das Modell kann es noch ergänzen.</translation>
    </message>
    <message>
        <source>The model’s explanation</source>
        <translation>Erklärung des Modells</translation>
    </message>
    <message>
        <source>The model on the validation</source>
        <translation>Das Modell zur Erfolgskontrolle</translation>
    </message>
    <message>
        <source>Notes on the model</source>
        <translation>Hinweise zum Modell</translation>
    </message>
    <message>
        <source>Notes on other services</source>
        <translation>Hinweise zu anderen Diensten</translation>
    </message>
    <message>
        <source>The inspection reached its limit, so this result is partial.</source>
        <translation>Die Untersuchung hat ihr Limit erreicht, daher ist dieses Ergebnis unvollständig.</translation>
    </message>
    <message>
        <source>Not explained</source>
        <translation>Nicht erklärt</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Recent changes</source>
        <translation>Letzte Änderungen</translation>
    </message>
    <message>
        <source>Models asked</source>
        <translation>Befragte Modelle</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>Worked last time</source>
        <translation>Half beim letzten Mal</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Runbooks</source>
        <translation>Runbooks</translation>
    </message>
    <message>
        <source>On the web, not checked</source>
        <translation>Aus dem Web, ungeprüft</translation>
    </message>
    <message>
        <source>Open the runbook</source>
        <translation>Runbook öffnen</translation>
    </message>
    <message>
        <source>Other findings, left alone</source>
        <translation>Weitere Befunde, nicht behandelt</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Worked last time:</source>
        <translation>Half beim letzten Mal:</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>found by %1</source>
        <translation>gefunden von %1</translation>
    </message>
    <message>
        <source>Other recent changes</source>
        <translation>Weitere letzte Änderungen</translation>
    </message>
    <message>
        <source>Recent changes to these objects</source>
        <translation>Letzte Änderungen an diesen Objekten</translation>
    </message>
    <message>
        <source>Show it in its place</source>
        <translation>Im Zusammenhang zeigen</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>Verdächtige Objekte</translation>
    </message>
    <message>
        <source>Other possible causes</source>
        <translation>Weitere mögliche Ursachen</translation>
    </message>
    <message>
        <source>Why the first one leads</source>
        <translation>Warum die erste vorn liegt</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Auswirkung</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Your action</source>
        <translation>Ihre Aktion</translation>
    </message>
    <message>
        <source>Cause unknown</source>
        <translation>Ursache unbekannt</translation>
    </message>
    <message>
        <source>Open its logs, events, YAML and actions</source>
        <translation>Logs, Events, YAML und Aktionen öffnen</translation>
    </message>
    <message>
        <source>If something is wrong all the same</source>
        <translation>Wenn trotzdem etwas nicht stimmt</translation>
    </message>
    <message>
        <source>Next steps</source>
        <translation>Nächste Schritte</translation>
    </message>
    <message>
        <source>Read the logs of %1</source>
        <translation>Die Logs von %1 lesen</translation>
    </message>
    <message>
        <source>See what has changed, and revert it</source>
        <translation>Sehen, was sich geändert hat, und es zurücksetzen</translation>
    </message>
    <message>
        <source>See all workloads, worst first</source>
        <translation>Alle Workloads sehen, die schlechtesten zuerst</translation>
    </message>
    <message>
        <source>Have Podwright try an address that fails for you</source>
        <translation>Podwright eine Adresse probieren lassen, die bei Ihnen fehlschlägt</translation>
    </message>
    <message>
        <source>Check what you may read</source>
        <translation>Prüfen, was Sie lesen dürfen</translation>
    </message>
    <message>
        <source>Turn on a language model, which can look further</source>
        <translation>Ein Sprachmodell einschalten, das weiter suchen kann</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Nachweis</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>The proof</source>
        <translation>Der Nachweis</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Vorher: %1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Jetzt: %1</translation>
    </message>
    <message>
        <source>Open that run</source>
        <translation>Jenen Lauf öffnen</translation>
    </message>
    <message>
        <source>Affected: %1.</source>
        <translation>Betroffen: %1.</translation>
    </message>
    <message>
        <source>See its changes, and revert one</source>
        <translation>Seine Änderungen sehen und eine zurücksetzen</translation>
    </message>
    <message>
        <source>What was tried</source>
        <translation>Was versucht wurde</translation>
    </message>
    <message>
        <source>These were read: %1.</source>
        <translation>Gelesen wurde: %1.</translation>
    </message>
    <message>
        <source>Show more (%L1 of %L2 shown)</source>
        <translation>Mehr zeigen (%L1 von %L2 gezeigt)</translation>
    </message>
</context>
<context>
    <name>podwright::ui::DiffStat</name>
    <message>
        <source>Lines added: %1. Lines removed: %2.</source>
        <translation>Hinzugefügte Zeilen: %1. Entfernte Zeilen: %2.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::DiffView</name>
    <message>
        <source>Differences between the live and the proposed object</source>
        <translation>Unterschiede zwischen dem aktuellen und dem vorgeschlagenen Objekt</translation>
    </message>
    <message>
        <source>Show or Fold Unchanged Lines</source>
        <translation>Unveränderte Zeilen ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Copy Selection or Changes</source>
        <translation>Auswahl oder Änderungen kopieren</translation>
    </message>
    <message>
        <source>Copy YAML Before</source>
        <translation>YAML vorher kopieren</translation>
    </message>
    <message>
        <source>Copy Live YAML</source>
        <translation>Aktuelles YAML kopieren</translation>
    </message>
    <message>
        <source>Copy YAML After</source>
        <translation>YAML nachher kopieren</translation>
    </message>
    <message>
        <source>Copy Proposed YAML</source>
        <translation>Vorgeschlagenes YAML kopieren</translation>
    </message>
</context>
<context>
    <name>podwright::ui::EditPage</name>
    <message>
        <source>Step to edit</source>
        <translation>Zu bearbeitender Schritt</translation>
    </message>
</context>
<context>
    <name>podwright::ui::EmbeddingsPage</name>
    <message>
        <source>the embeddings</source>
        <translation>Embeddings</translation>
    </message>
    <message>
        <source>Pinecone index</source>
        <translation>Pinecone-Index</translation>
    </message>
    <message>
        <source>Empty: no Pinecone</source>
        <translation>Leer: kein Pinecone</translation>
    </message>
    <message>
        <source>Namespace in the index</source>
        <translation>Namespace im Index</translation>
    </message>
    <message>
        <source>The default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Dimension of the index</source>
        <translation>Dimension des Index</translation>
    </message>
    <message>
        <source>Pinecone</source>
        <translation>Pinecone</translation>
    </message>
    <message>
        <source>Provider of embeddings</source>
        <translation>Anbieter der Embeddings</translation>
    </message>
    <message>
        <source>Embeddings model</source>
        <translation>Embedding-Modell</translation>
    </message>
    <message>
        <source>None: search by words alone</source>
        <translation>Keiner: nur nach Wörtern suchen</translation>
    </message>
    <message>
        <source>OpenAI, or a compatible server</source>
        <translation>OpenAI oder ein kompatibler Server</translation>
    </message>
    <message>
        <source>Gemini</source>
        <translation>Gemini</translation>
    </message>
    <message>
        <source>Ollama</source>
        <translation>Ollama</translation>
    </message>
    <message>
        <source>The name of an embeddings model</source>
        <translation>Name eines Embedding-Modells</translation>
    </message>
    <message>
        <source>Embeddings, to find runbooks by meaning as well as by words</source>
        <translation>Embeddings, um Runbooks auch nach Bedeutung zu finden</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Pinecone, for a team that shares one knowledge base. It needs embeddings</source>
        <translation>Pinecone, für eine gemeinsame Wissensbasis im Team. Erfordert Embeddings</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Name the embeddings model, or choose None as its provider.</source>
        <translation>Nennen Sie das Embedding-Modell oder wählen Sie „Keiner“ als Anbieter.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::Entrance</name>
    <message>
        <source>Open a Kubeconfig</source>
        <translation>kubeconfig öffnen</translation>
    </message>
</context>
<context>
    <name>podwright::ui::EvidenceDialog</name>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Previous evidence</source>
        <translation>Vorheriger Beleg</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>Next evidence</source>
        <translation>Nächster Beleg</translation>
    </message>
    <message>
        <source>This field was not set. The mark is on the part that would hold it.</source>
        <translation>Dieses Feld war nicht gesetzt. Markiert ist der Teil, der es enthalten würde.</translation>
    </message>
    <message>
        <source>As it was read during the diagnosis, with secrets masked.</source>
        <translation>Wie bei der Diagnose gelesen, mit maskierten Geheimnissen.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>&amp;Open as It Is Now</source>
        <translation>Im &amp;jetzigen Zustand öffnen</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ExcerptView</name>
    <message>
        <source>Marked: %1</source>
        <translation>Markiert: %1</translation>
    </message>
    <message>
        <source>… lines not kept: %1</source>
        <translation>… nicht gespeicherte Zeilen: %1</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Exported plan</source>
        <translation>Exportierter Plan</translation>
    </message>
    <message>
        <source>kubectl commands</source>
        <translation>kubectl-Befehle</translation>
    </message>
    <message>
        <source>Kustomize patch</source>
        <translation>Kustomize-Patch</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ExportingDialog</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>S&amp;peichern…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Preparing the text…</source>
        <translation>Text wird vorbereitet…</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>In die Zwischenablage kopiert.</translation>
    </message>
    <message>
        <source>Save the Export</source>
        <translation>Export speichern</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ForgetDialog</name>
    <message>
        <source>&amp;Even if interrupted, or if changes could still be undone</source>
        <translation>Auch wenn &amp;unterbrochen, oder wenn sich Änderungen noch rückgängig machen ließen</translation>
    </message>
    <message>
        <source>Forget Runs</source>
        <translation>Läufe vergessen</translation>
    </message>
    <message>
        <source>&amp;All runs older than this many days:</source>
        <translation>A&amp;lle Läufe, die älter sind als so viele Tage:</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>&amp;Vergessen</translation>
    </message>
    <message>
        <source>Forget old runs</source>
        <translation>Alte Läufe vergessen</translation>
    </message>
    <message>
        <source>Age in days</source>
        <translation>Alter in Tagen</translation>
    </message>
    <message>
        <source>Forget for good</source>
        <translation>Endgültig vergessen</translation>
    </message>
    <message>
        <source>A forgotten run is erased from this machine for good, and can no longer be applied or undone. The cluster stays as it is.</source>
        <translation>Ein vergessener Lauf wird endgültig von diesem Rechner gelöscht und lässt sich nicht mehr anwenden oder rückgängig machen. Der Cluster bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>&amp;The chosen incident, with its runs and notes</source>
        <translation>Die &amp;gewählte Störung, mit ihren Läufen und Notizen</translation>
    </message>
    <message>
        <source>Forget the chosen incident</source>
        <translation>Die gewählte Störung vergessen</translation>
    </message>
</context>
<context>
    <name>podwright::ui::GraphView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Agent graph</source>
        <translation>Agentengraph</translation>
    </message>
    <message>
        <source>%1 visits</source>
        <translation>%1 Durchgänge</translation>
    </message>
    <message>
        <source>The Up and Down keys select a node.</source>
        <translation>Die Pfeiltasten nach oben und unten wählen einen Knoten.</translation>
    </message>
    <message>
        <source>Expanded. The Left key collapses it.</source>
        <translation>Ausgeklappt. Die Pfeiltaste nach links klappt ein.</translation>
    </message>
    <message>
        <source>Collapsed. The Right key expands it.</source>
        <translation>Eingeklappt. Die Pfeiltaste nach rechts klappt aus.</translation>
    </message>
    <message>
        <source>Leads to %1. Times taken: %2.</source>
        <translation>Führt zu %1. Durchlaufen: %2-mal.</translation>
    </message>
    <message>
        <source>On “%1”, leads to %2. Times taken: %3.</source>
        <translation>Führt bei „%1“ zu %2. Durchlaufen: %3-mal.</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Einklappen</translation>
    </message>
    <message>
        <source>Expand to its steps</source>
        <translation>Schritte ausklappen</translation>
    </message>
</context>
<context>
    <name>podwright::ui::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>There are no runs yet. Close this, and press Run.</source>
        <translation>Es gibt noch keine Läufe. Schließen Sie dieses Fenster und drücken Sie „Start“.</translation>
    </message>
    <message>
        <source>Show &amp;More</source>
        <translation>&amp;Mehr zeigen</translation>
    </message>
    <message>
        <source>Incident &amp;Report…</source>
        <translation>Störungs&amp;bericht…</translation>
    </message>
    <message>
        <source>What could not be read</source>
        <translation>Was nicht lesbar war</translation>
    </message>
    <message>
        <source>These runs are damaged, and are left out: %1</source>
        <translation>Diese Läufe sind beschädigt und werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>Reading the history… Runs so far: %L1</source>
        <translation>Verlauf wird gelesen… Bisherige Läufe: %L1</translation>
    </message>
    <message>
        <source>No run could be read. Close this, and press Run for a new one.</source>
        <translation>Kein Lauf war lesbar. Schließen Sie dieses Fenster und drücken Sie „Start“ für einen neuen.</translation>
    </message>
    <message>
        <source>The latest %L1 are listed.</source>
        <translation>Die letzten %L1 sind aufgelistet.</translation>
    </message>
    <message>
        <source>&amp;Forget…</source>
        <translation>&amp;Vergessen…</translation>
    </message>
    <message>
        <source>What was forgotten</source>
        <translation>Was vergessen wurde</translation>
    </message>
    <message>
        <source>Forgetting…</source>
        <translation>Wird vergessen…</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>In Kraft</translation>
    </message>
    <message>
        <source>Past incidents</source>
        <translation>Frühere Störungen</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Proposed over MCP by</source>
        <translation>Über MCP vorgeschlagen von</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Search all incidents</source>
        <translation>Alle Störungen durchsuchen</translation>
    </message>
    <message>
        <source>Show more incidents</source>
        <translation>Mehr Störungen zeigen</translation>
    </message>
    <message>
        <source>Report on the chosen incident</source>
        <translation>Bericht zur gewählten Störung</translation>
    </message>
    <message>
        <source>Forget the chosen incident, or old runs</source>
        <translation>Die gewählte Störung oder alte Läufe vergessen</translation>
    </message>
    <message>
        <source>Search by symptom, finding, object, cluster, namespace, note, status or id</source>
        <translation>Nach Symptom, Befund, Objekt, Cluster, Namespace, Notiz, Status oder ID suchen</translation>
    </message>
    <message>
        <source>Open the chosen incident</source>
        <translation>Die gewählte Störung öffnen</translation>
    </message>
    <message>
        <source>No incident has all of these words. Try fewer or shorter ones.</source>
        <translation>Keine Störung enthält alle diese Wörter. Versuchen Sie weniger oder kürzere.</translation>
    </message>
    <message>
        <source>Incidents: %L1.</source>
        <translation>Störungen: %L1.</translation>
    </message>
    <message>
        <source>Incidents found: %L1 of %L2.</source>
        <translation>Gefundene Störungen: %L1 von %L2.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::HistoryPage</name>
    <message>
        <source>&amp;Forget runs older than this many days:</source>
        <translation>Läufe vergessen, die älter sind als so viele &amp;Tage:</translation>
    </message>
    <message>
        <source>Forget old runs</source>
        <translation>Alte Läufe vergessen</translation>
    </message>
    <message>
        <source>Age in days</source>
        <translation>Alter in Tagen</translation>
    </message>
    <message>
        <source>They are erased when the window opens, and after a diagnosis on the command line. A run stays if it was interrupted, or while its changes can be undone.</source>
        <translation>Sie werden beim Öffnen des Fensters und nach einer Diagnose auf der Kommandozeile gelöscht. Ein Lauf bleibt, wenn er unterbrochen wurde oder solange sich seine Änderungen rückgängig machen lassen.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::HomePage</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Stops watching, and closes the connections to the cluster.</source>
        <translation>Beendet die Beobachtung und schließt die Verbindungen zum Cluster.</translation>
    </message>
    <message>
        <source>Workloads, worst first</source>
        <translation>Workloads, die schlechtesten zuerst</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>All namespaces</source>
        <translation>Alle Namespaces</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Wird gelesen</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Demo cluster</source>
        <translation>Demo-Cluster</translation>
    </message>
    <message>
        <source>Not live</source>
        <translation>Nicht live</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Workloads (%L1)</source>
        <translation>Workloads (%L1)</translation>
    </message>
    <message>
        <source>Workloads (%L1 of %L2)</source>
        <translation>Workloads (%L1 von %L2)</translation>
    </message>
    <message>
        <source>No workload matches the filter.</source>
        <translation>Kein Workload passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::IncidentList</name>
    <message>
        <source>Incidents</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>None yet. A run begins one.</source>
        <translation>Noch keine. Ein Lauf legt eine an.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::IncidentPage</name>
    <message>
        <source>Applying and validating</source>
        <translation>Anwenden und kontrollieren</translation>
    </message>
    <message>
        <source>Checking your change</source>
        <translation>Ihre Änderung wird geprüft</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Rücknahme läuft</translation>
    </message>
    <message>
        <source>Diagnosing</source>
        <translation>Diagnose läuft</translation>
    </message>
    <message>
        <source>Ending the run</source>
        <translation>Lauf wird beendet</translation>
    </message>
    <message>
        <source>Planning again</source>
        <translation>Neuer Plan wird erstellt</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Planen</translation>
    </message>
    <message>
        <source>Opening the run</source>
        <translation>Lauf wird geöffnet</translation>
    </message>
    <message>
        <source>Answering your question</source>
        <translation>Ihre Frage wird beantwortet</translation>
    </message>
    <message>
        <source>Reading the logs and the metrics…</source>
        <translation>Logs und Metriken werden gelesen…</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>Close Incident</source>
        <translation>Störung schließen</translation>
    </message>
    <message>
        <source>Look Again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Diagnose anew, as part of this incident</source>
        <translation>Eine neue Diagnose als Teil dieser Störung</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>One report on all its runs and notes</source>
        <translation>Ein Bericht über alle ihre Läufe und Notizen</translation>
    </message>
    <message>
        <source>Mark it as dealt with, which retires a plan that waits, or open it again</source>
        <translation>Als erledigt markieren, womit ein wartender Plan hinfällig wird, oder wieder öffnen</translation>
    </message>
    <message>
        <source>Previewing the undo</source>
        <translation>Vorschau der Rücknahme wird erstellt</translation>
    </message>
</context>
<context>
    <name>podwright::ui::IncidentSheet</name>
    <message>
        <source>Re&amp;view the Fix ↓</source>
        <translation>&amp;Korrektur ansehen ↓</translation>
    </message>
    <message>
        <source>The incident</source>
        <translation>Die Störung</translation>
    </message>
    <message>
        <source>The fix</source>
        <translation>Die Korrektur</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Nachweis</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Review the fix</source>
        <translation>Die Korrektur ansehen</translation>
    </message>
    <message>
        <source>Steps: %1 · Risk: %2</source>
        <translation>Schritte: %1 · Risiko: %2</translation>
    </message>
    <message>
        <source>The undo</source>
        <translation>Die Rücknahme</translation>
    </message>
</context>
<context>
    <name>podwright::ui::InputForm</name>
    <message>
        <source>Values that the plan needs</source>
        <translation>Werte, die der Plan braucht</translation>
    </message>
    <message>
        <source>Sent to the cluster only, and never stored here</source>
        <translation>Wird nur an den Cluster gesendet und hier nie gespeichert</translation>
    </message>
</context>
<context>
    <name>podwright::ui::InterruptionBanner</name>
    <message>
        <source>&amp;Open the Run</source>
        <translation>La&amp;uf öffnen</translation>
    </message>
    <message>
        <source>Interrupted runs</source>
        <translation>Unterbrochene Läufe</translation>
    </message>
    <message>
        <source>The run of %1 on %2 was interrupted while it changed the cluster. Open it to finish or undo it.</source>
        <translation>Der Lauf vom %1 auf %2 wurde unterbrochen, während er den Cluster änderte. Öffnen Sie ihn, um ihn abzuschließen oder rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Other interrupted runs: %1</source>
        <translation>Weitere unterbrochene Läufe: %1</translation>
    </message>
</context>
<context>
    <name>podwright::ui::KeysDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Check the connection</source>
        <translation>Verbindung prüfen</translation>
    </message>
    <message>
        <source>Go to the symptom</source>
        <translation>Zum Symptom</translation>
    </message>
    <message>
        <source>Go to the next or previous change</source>
        <translation>Zur nächsten oder vorherigen Änderung</translation>
    </message>
    <message>
        <source>Open a kubeconfig</source>
        <translation>kubeconfig öffnen</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Einstellungen öffnen</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <translation>Menü öffnen</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Tab moves between controls, and Alt with an underlined letter presses a button. Enter never applies a plan.</source>
        <translation>Tab wechselt zwischen den Bedienelementen, Alt mit einem unterstrichenen Buchstaben drückt eine Schaltfläche. Die Eingabetaste wendet nie einen Plan an.</translation>
    </message>
    <message>
        <source>In the graph and the timeline: select, expand, collapse</source>
        <translation>In Graph und Zeitleiste: wählen, ausklappen, einklappen</translation>
    </message>
    <message>
        <source>In the graph: zoom in, zoom out, fit</source>
        <translation>Im Graphen: vergrößern, verkleinern, einpassen</translation>
    </message>
    <message>
        <source>Switch between the split and the unified diff</source>
        <translation>Zwischen zwei- und einspaltigem Diff wechseln</translation>
    </message>
    <message>
        <source>Run; stop</source>
        <translation>Starten; stoppen</translation>
    </message>
    <message>
        <source>Go to the clusters, the namespaces or the incidents</source>
        <translation>Zu den Clustern, den Namespaces oder den Störungen</translation>
    </message>
    <message>
        <source>See the workloads, or what has changed</source>
        <translation>Die Workloads oder die Änderungen sehen</translation>
    </message>
    <message>
        <source>Open an object by its name</source>
        <translation>Ein Objekt über seinen Namen öffnen</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Go to a part of the page, or to a tab</source>
        <translation>Zu einem Teil der Seite oder zu einem Reiter</translation>
    </message>
    <message>
        <source>Filter, search or find</source>
        <translation>Filtern oder suchen</translation>
    </message>
    <message>
        <source>In an incident: look again, report, close</source>
        <translation>In einer Störung: erneut prüfen, Bericht, schließen</translation>
    </message>
    <message>
        <source>Go to the agents’ graph, fold it, enlarge it</source>
        <translation>Zum Graphen der Agenten, ihn einklappen, ihn vergrößern</translation>
    </message>
    <message>
        <source>Search all incidents</source>
        <translation>Alle Störungen durchsuchen</translation>
    </message>
    <message>
        <source>Go to Apply, which Space then presses</source>
        <translation>Zu „Anwenden“, das dann die Leertaste drückt</translation>
    </message>
</context>
<context>
    <name>podwright::ui::KnowledgePage</name>
    <message>
        <source>Documents: %L1 added, %L2 updated, %L3 unchanged, %L4 removed, %L5 skipped.</source>
        <translation>Dokumente: %L1 hinzugefügt, %L2 aktualisiert, %L3 unverändert, %L4 entfernt, %L5 übersprungen.</translation>
    </message>
    <message>
        <source>Your team’s sources</source>
        <translation>Quellen Ihres Teams</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Aktualisiert</translation>
    </message>
    <message>
        <source>Add &amp;File…</source>
        <translation>&amp;Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Add one Markdown or text file</source>
        <translation>Eine Markdown- oder Textdatei hinzufügen</translation>
    </message>
    <message>
        <source>Add F&amp;older…</source>
        <translation>&amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add a folder with all below it</source>
        <translation>Einen Ordner mit allem darin hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>Ak&amp;tualisieren</translation>
    </message>
    <message>
        <source>Read the chosen source again</source>
        <translation>Die gewählte Quelle neu einlesen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Ent&amp;fernen</translation>
    </message>
    <message>
        <source>Take the chosen source out. Its files stay as they are</source>
        <translation>Die gewählte Quelle entfernen. Ihre Dateien bleiben unverändert</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation>Sto&amp;pp</translation>
    </message>
    <message>
        <source>Stop adding or removing documents</source>
        <translation>Hinzufügen oder Entfernen von Dokumenten stoppen</translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation>Übersprungene Dateien</translation>
    </message>
    <message>
        <source>Skipped file</source>
        <translation>Übersprungene Datei</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Searc&amp;h</source>
        <translation>S&amp;uchen</translation>
    </message>
    <message>
        <source>Search the built-in runbooks and your team’s documents</source>
        <translation>Die enthaltenen Runbooks und die Dokumente Ihres Teams durchsuchen</translation>
    </message>
    <message>
        <source>What the search found</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Runbook</source>
        <translation>Runbook</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Gewissheit</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Search to try</source>
        <translation>Probesuche</translation>
    </message>
    <message>
        <source>Try a search, such as: pods stay pending after the deploy</source>
        <translation>Probieren Sie eine Suche, etwa: pods stay pending after the deploy</translation>
    </message>
    <message>
        <source>What a search finds appears here. Enter or a double click opens it.</source>
        <translation>Hier erscheinen die Treffer. Eingabetaste oder Doppelklick öffnet einen.</translation>
    </message>
    <message>
        <source>Your team’s documents</source>
        <translation>Dokumente Ihres Teams</translation>
    </message>
    <message>
        <source>Changes here take effect at once. Nothing leaves this machine.</source>
        <translation>Änderungen wirken hier sofort. Nichts verlässt diesen Rechner.</translation>
    </message>
    <message>
        <source>Changes here take effect at once. The text of documents and searches is sent, with secrets redacted, to: %1.</source>
        <translation>Änderungen wirken hier sofort. Der Text von Dokumenten und Suchanfragen geht mit geschwärzten Geheimnissen an: %1.</translation>
    </message>
    <message>
        <source>None yet. The built-in runbooks are always searched; add your own Markdown or text files.</source>
        <translation>Noch keine. Die enthaltenen Runbooks werden immer durchsucht; fügen Sie eigene Markdown- oder Textdateien hinzu.</translation>
    </message>
    <message>
        <source>Add a Folder of Documents</source>
        <translation>Ordner mit Dokumenten hinzufügen</translation>
    </message>
    <message>
        <source>Add a Document</source>
        <translation>Dokument hinzufügen</translation>
    </message>
    <message>
        <source>Looking for documents…</source>
        <translation>Dokumente werden gesucht…</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>Wird entfernt…</translation>
    </message>
    <message>
        <source>Documents removed: %L1. The files stay as they are.</source>
        <translation>Entfernte Dokumente: %L1. Die Dateien bleiben unverändert.</translation>
    </message>
    <message>
        <source>%L1 of %L2: %3</source>
        <translation>%L1 von %L2: %3</translation>
    </message>
    <message>
        <source>Stopped. The list shows what is stored.</source>
        <translation>Gestoppt. Die Liste zeigt, was gespeichert ist.</translation>
    </message>
    <message>
        <source>And %L1 more</source>
        <translation>Und %L1 weitere</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Nothing was found. Try the words of the error.</source>
        <translation>Nichts gefunden. Versuchen Sie es mit den Wörtern der Fehlermeldung.</translation>
    </message>
    <message>
        <source>%1%, low</source>
        <translation>%1 %, gering</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Enthalten</translation>
    </message>
</context>
<context>
    <name>podwright::ui::LogLinesModel</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
</context>
<context>
    <name>podwright::ui::LogPanel</name>
    <message>
        <source>&amp;Grouped</source>
        <translation>&amp;Gruppiert</translation>
    </message>
    <message>
        <source>A row for each kind of record, errors first</source>
        <translation>Eine Zeile je Art von Eintrag, Fehler zuerst</translation>
    </message>
    <message>
        <source>Ra&amp;w</source>
        <translation>Ro&amp;h</translation>
    </message>
    <message>
        <source>Every line, in the order of time</source>
        <translation>Jede Zeile, in zeitlicher Folge</translation>
    </message>
    <message>
        <source>Pre&amp;vious</source>
        <translation>&amp;Vorheriges</translation>
    </message>
    <message>
        <source>&amp;Follow</source>
        <translation>&amp;Folgen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Kinds of records, errors first</source>
        <translation>Arten von Einträgen, Fehler zuerst</translation>
    </message>
    <message>
        <source>Lines of the log</source>
        <translation>Zeilen des Logs</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Logs</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>The log from before the last restart</source>
        <translation>Das Log von vor dem letzten Neustart</translation>
    </message>
    <message>
        <source>Follow the end of the log</source>
        <translation>Dem Ende des Logs folgen</translation>
    </message>
    <message>
        <source>The selected record in full</source>
        <translation>Der gewählte Eintrag in voller Länge</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Zuerst</translation>
    </message>
    <message>
        <source>In the part of the log that was read</source>
        <translation>Im gelesenen Teil des Logs</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>All containers</source>
        <translation>Alle Container</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Lines that came too fast to be shown, and count only in the groups: %L1.</source>
        <translation>Zeilen, die für die Anzeige zu schnell kamen und nur in den Gruppen zählen: %L1.</translation>
    </message>
    <message>
        <source>Pods read: %1 of %2.</source>
        <translation>Gelesene Pods: %1 von %2.</translation>
    </message>
    <message>
        <source>Nothing matches the search.</source>
        <translation>Nichts passt zur Suche.</translation>
    </message>
    <message>
        <source>Nothing has been logged.</source>
        <translation>Es wurde nichts geloggt.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::MainWindow</name>
    <message>
        <source>Podwright</source>
        <translation>Podwright</translation>
    </message>
    <message>
        <source>%1 — Podwright</source>
        <translation>%1 – Podwright</translation>
    </message>
    <message>
        <source>(%L1) %2 — Podwright</source>
        <translation>(%L1) %2 — Podwright</translation>
    </message>
</context>
<context>
    <name>podwright::ui::McpPage</name>
    <message>
        <source>%1 (disabled)</source>
        <translation>%1 (deaktiviert)</translation>
    </message>
    <message>
        <source>%1 (%2 allowed)</source>
        <translation>%1 (%2 erlaubt)</translation>
    </message>
    <message>
        <source>Servers and their tools</source>
        <translation>Server und ihre Tools</translation>
    </message>
    <message>
        <source>Server, and allowed tools</source>
        <translation>Server und erlaubte Tools</translation>
    </message>
    <message>
        <source>The server’s own claim</source>
        <translation>Angabe des Servers</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>&amp;List Tools</source>
        <translation>&amp;Tools auflisten</translation>
    </message>
    <message>
        <source>Start or reach the chosen server, and ask for its tools</source>
        <translation>Den gewählten Server starten oder ansprechen und nach seinen Tools fragen</translation>
    </message>
    <message>
        <source>The mcpServers block</source>
        <translation>Der mcpServers-Block</translation>
    </message>
    <message>
        <source>The servers of the block appear here.</source>
        <translation>Hier erscheinen die Server des Blocks.</translation>
    </message>
    <message>
        <source>Paste an mcpServers block, as JSON or YAML. It is saved in the settings file, so write ${VARIABLE} in place of a secret.</source>
        <translation>Fügen Sie einen mcpServers-Block als JSON oder YAML ein. Schreiben Sie ${VARIABLE} statt eines Geheimnisses, denn der Block wird in der Einstellungsdatei gespeichert.</translation>
    </message>
    <message>
        <source>The model may call a ticked tool without asking you. Podwright cannot tell whether a tool only reads.</source>
        <translation>Das Modell darf ein angehaktes Tool ohne Rückfrage aufrufen. Podwright kann nicht erkennen, ob ein Tool nur liest.</translation>
    </message>
    <message>
        <source>Says it only reads</source>
        <translation>Liest angeblich nur</translation>
    </message>
    <message>
        <source>None: it may write</source>
        <translation>Keine: schreibt womöglich</translation>
    </message>
    <message>
        <source>The server does not offer this tool.</source>
        <translation>Der Server bietet dieses Tool nicht an.</translation>
    </message>
    <message>
        <source>Not listed yet.</source>
        <translation>Noch nicht aufgelistet.</translation>
    </message>
    <message>
        <source>List Tools starts or reaches this server: %1</source>
        <translation>„Tools auflisten“ startet oder kontaktiert diesen Server: %1</translation>
    </message>
    <message>
        <source>Asking %1 for its tools…</source>
        <translation>%1 wird nach seinen Tools gefragt…</translation>
    </message>
    <message>
        <source>Tools that %1 offers: %2. Tick those that the model may call.</source>
        <translation>Tools, die %1 anbietet: %2. Haken Sie an, welche das Modell aufrufen darf.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ModelBadge</name>
    <message>
        <source>The model’s settings cannot be used</source>
        <translation>Modell-Einstellungen unbrauchbar</translation>
    </message>
    <message>
        <source>No model: rules only</source>
        <translation>Kein Modell: nur Regeln</translation>
    </message>
    <message>
        <source>Nothing is sent to a model. Settings turns one on for this context.</source>
        <translation>Es wird nichts an ein Modell gesendet. In den Einstellungen schalten Sie eines für diesen Kontext ein.</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
    <message>
        <source>Redacted cluster data goes to: %1</source>
        <translation>Geschwärzte Cluster-Daten gehen an: %1</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ModelPage</name>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>R&amp;emove Key</source>
        <translation>Schlüssel ent&amp;fernen</translation>
    </message>
    <message>
        <source>&amp;List Models</source>
        <translation>Modelle auf&amp;listen</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>0 to 2; by default, the model’s own</source>
        <translation>0 bis 2; Vorgabe ist die des Modells</translation>
    </message>
    <message>
        <source>Token budget</source>
        <translation>Token-Budget</translation>
    </message>
    <message>
        <source>%L1, from one pause of a run to the next</source>
        <translation>%L1, von einer Pause eines Laufs bis zur nächsten</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Remove the key</source>
        <translation>Schlüssel entfernen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>List the models</source>
        <translation>Modelle auflisten</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>OpenAI, or a compatible server</source>
        <translation>OpenAI oder ein kompatibler Server</translation>
    </message>
    <message>
        <source>Anthropic</source>
        <translation>Anthropic</translation>
    </message>
    <message>
        <source>Gemini</source>
        <translation>Gemini</translation>
    </message>
    <message>
        <source>Ollama</source>
        <translation>Ollama</translation>
    </message>
    <message>
        <source>Leave empty to keep the stored key, if any</source>
        <translation>Leer lassen, um einen gespeicherten Schlüssel zu behalten</translation>
    </message>
    <message>
        <source>Take this server’s key out of the keychain now</source>
        <translation>Den Schlüssel dieses Servers jetzt aus dem Schlüsselbund entfernen</translation>
    </message>
    <message>
        <source>Type a name, or list them</source>
        <translation>Namen eingeben oder auflisten lassen</translation>
    </message>
    <message>
        <source>The model is used only on contexts where you turn it on.</source>
        <translation>Das Modell wird nur in Kontexten verwendet, in denen Sie es einschalten.</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>The provider’s own</source>
        <translation>Die des Anbieters</translation>
    </message>
    <message>
        <source>A key goes to the system keychain, never to the settings file.</source>
        <translation>Ein Schlüssel kommt in den Schlüsselbund des Systems, nie in die Einstellungsdatei.</translation>
    </message>
    <message>
        <source>Kept in the system keychain, for this server alone.
Without one, %1 is used if it is set.</source>
        <translation>Liegt im Schlüsselbund des Systems, nur für diesen Server.
Fehlt er, wird %1 verwendet, falls gesetzt.</translation>
    </message>
    <message>
        <source>Test Co&amp;nnection</source>
        <translation>Verbindung &amp;testen</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Have the model answer one fixed sentence. Nothing of a cluster is sent</source>
        <translation>Das Modell auf einen festen Satz antworten lassen. Aus keinem Cluster wird etwas gesendet</translation>
    </message>
    <message>
        <source>Ask the server for its models. Sends only the key</source>
        <translation>Den Server nach seinen Modellen fragen. Sendet nur den Schlüssel</translation>
    </message>
</context>
<context>
    <name>podwright::ui::NamespacePicker</name>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>The context’s own</source>
        <translation>Laut Kontext</translation>
    </message>
    <message>
        <source>You may not list namespaces. Type a name.</source>
        <translation>Sie dürfen Namespaces nicht auflisten. Geben Sie einen Namen ein.</translation>
    </message>
    <message>
        <source>The namespaces could not be listed. Type a name.</source>
        <translation>Die Namespaces ließen sich nicht auflisten. Geben Sie einen Namen ein.</translation>
    </message>
    <message>
        <source>All namespaces</source>
        <translation>Alle Namespaces</translation>
    </message>
</context>
<context>
    <name>podwright::ui::NodeDetails</name>
    <message>
        <source>Details of the selected node</source>
        <translation>Details des gewählten Knotens</translation>
    </message>
    <message>
        <source>Its input, output and tool calls appear here once a run reaches it.</source>
        <translation>Eingabe, Ausgabe und Tool-Aufrufe erscheinen hier, sobald ein Lauf den Knoten erreicht.</translation>
    </message>
    <message>
        <source>Not recorded.</source>
        <translation>Nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Visit %1 of %2</source>
        <translation>Durchgang %1 von %2</translation>
    </message>
    <message>
        <source>Quality assessment</source>
        <translation>Qualitätsbewertung</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Noch keine.</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>Nichts.</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>all namespaces</source>
        <translation>alle Namespaces</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>Tool-Aufrufe</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>kein Ergebnis</translation>
    </message>
    <message>
        <source>failed, %1</source>
        <translation>fehlgeschlagen, %1</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>The timeline has %L1 more.</source>
        <translation>Die Zeitleiste enthält %L1 weitere.</translation>
    </message>
    <message>
        <source>None, as it did not finish.</source>
        <translation>Keine, da nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>confidence %1%</source>
        <translation>Gewissheit %1 %</translation>
    </message>
</context>
<context>
    <name>podwright::ui::NotesPanel</name>
    <message>
        <source>Runs and notes</source>
        <translation>Läufe und Notizen</translation>
    </message>
    <message>
        <source>Show this run</source>
        <translation>Diesen Lauf zeigen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>A note on this incident</source>
        <translation>Eine Notiz zu dieser Störung</translation>
    </message>
    <message>
        <source>A note for the report, or for the next shift</source>
        <translation>Eine Notiz für den Bericht oder die nächste Schicht</translation>
    </message>
    <message>
        <source>Add Note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Plan retired</source>
        <translation>Plan hinfällig</translation>
    </message>
    <message>
        <source>%1 (this run)</source>
        <translation>%1 (dieser Lauf)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Reason for a rejection</source>
        <translation>Grund einer Ablehnung</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ObjectPage</name>
    <message>
        <source>Diagnose</source>
        <translation>Diagnose starten</translation>
    </message>
    <message>
        <source>Starts a run about this object. Nothing is changed before you approve</source>
        <translation>Startet einen Lauf zu diesem Objekt. Vor Ihrer Freigabe wird nichts geändert</translation>
    </message>
    <message>
        <source>Events, newest first</source>
        <translation>Events, die neuesten zuerst</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Views of the object</source>
        <translation>Ansichten des Objekts</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>Was fehlgeschlagen ist</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>To the page before (Alt+Left)</source>
        <translation>Zur vorigen Seite (Alt+Links)</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Logs</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Events</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Wird gelesen</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>There are no events. A cluster keeps them for about an hour.</source>
        <translation>Es gibt keine Events. Ein Cluster behält sie etwa eine Stunde.</translation>
    </message>
    <message>
        <source>It has no pods.</source>
        <translation>Es hat keine Pods.</translation>
    </message>
    <message>
        <source>Pods (%L1)</source>
        <translation>Pods (%L1)</translation>
    </message>
    <message>
        <source>Exists</source>
        <translation>Vorhanden</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Does not exist</source>
        <translation>Nicht vorhanden</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Wird geplant…</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ObjectPicker</name>
    <message>
        <source>Open an Object on %1</source>
        <translation>Ein Objekt auf %1 öffnen</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Reading the cluster…</source>
        <translation>Der Cluster wird gelesen…</translation>
    </message>
    <message>
        <source>No object fits.</source>
        <translation>Kein Objekt passt.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ObjectSummary</name>
    <message>
        <source>Its figures, and related objects</source>
        <translation>Seine Kennzahlen und verwandte Objekte</translation>
    </message>
    <message>
        <source>Ready: %1</source>
        <translation>Bereit: %1</translation>
    </message>
    <message>
        <source>Restarts: %1</source>
        <translation>Neustarts: %1</translation>
    </message>
    <message>
        <source>Could not be read: %1</source>
        <translation>Nicht lesbar: %1</translation>
    </message>
    <message>
        <source>Related: %1</source>
        <translation>Verwandt: %1</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>Problem: %1</translation>
    </message>
</context>
<context>
    <name>podwright::ui::PageText</name>
    <message>
        <source>Open its logs, events, YAML and actions</source>
        <translation>Logs, Events, YAML und Aktionen öffnen</translation>
    </message>
</context>
<context>
    <name>podwright::ui::PolicyBadges</name>
    <message>
        <source>Read-only</source>
        <translation>Nur Lesen</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Geschützt</translation>
    </message>
    <message>
        <source>Nothing but reads is sent to this context.</source>
        <translation>In diesem Kontext wird nur gelesen.</translation>
    </message>
    <message>
        <source>Every approval on this context needs its name typed.</source>
        <translation>Jede Freigabe in diesem Kontext erfordert die Eingabe seines Namens.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::Preferences</name>
    <message>
        <source>The language changes the next time that you start Podwright.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Podwright.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ProblemDetails</name>
    <message>
        <source>The selected problem and its evidence</source>
        <translation>Das gewählte Problem und seine Belege</translation>
    </message>
    <message>
        <source>Select a problem to see its evidence.</source>
        <translation>Wählen Sie ein Problem, um seine Belege zu sehen.</translation>
    </message>
    <message>
        <source>Affects %1 and %2 more.</source>
        <translation>Betrifft %1 und %2 weitere.</translation>
    </message>
    <message>
        <source>Affects %1.</source>
        <translation>Betrifft %1.</translation>
    </message>
    <message>
        <source>Diagnose it to see the rest of the evidence.</source>
        <translation>Starten Sie die Diagnose, um die übrigen Belege zu sehen.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ProblemsNotice</name>
    <message>
        <source>Check the Connection</source>
        <translation>Verbindung prüfen</translation>
    </message>
    <message>
        <source>Clear the Filter</source>
        <translation>Filter leeren</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ProblemsPanel</name>
    <message>
        <source>Diagnose</source>
        <translation>Diagnose starten</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Starts a run for the selected problem, as Enter does. Nothing is changed before you approve.</source>
        <translation>Startet wie die Eingabetaste einen Lauf für das gewählte Problem. Vor Ihrer Freigabe wird nichts geändert.</translation>
    </message>
    <message>
        <source>Plans an annotation that accepts this finding, for the whole team. It stays listed, as silenced.</source>
        <translation>Plant eine Annotation, die diesen Befund für das ganze Team akzeptiert. Er bleibt als stummgeschaltet in der Liste.</translation>
    </message>
    <message>
        <source>Problems, worst first</source>
        <translation>Probleme, die schwersten zuerst</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>See the logs, events and YAML of its workload</source>
        <translation>Logs, Events und YAML des Workloads sehen</translation>
    </message>
    <message>
        <source>Silence…</source>
        <translation>Stummschalten…</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Probleme (%L1)</translation>
    </message>
</context>
<context>
    <name>podwright::ui::QuestionCard</name>
    <message>
        <source>&amp;Answer</source>
        <translation>&amp;Antworten</translation>
    </message>
    <message>
        <source>I &amp;Don’t Know</source>
        <translation>Weiß ich ni&amp;cht</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>A question for you</source>
        <translation>Eine Frage an Sie</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>Why the answer was not taken</source>
        <translation>Warum die Antwort nicht angenommen wurde</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>I don’t know</source>
        <translation>Weiß ich nicht</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Your answer goes to the model, so type no password or key.</source>
        <translation>Ihre Antwort geht an das Modell; geben Sie also kein Passwort und keinen Schlüssel ein.</translation>
    </message>
    <message>
        <source>Go on without an answer</source>
        <translation>Ohne Antwort fortfahren</translation>
    </message>
    <message>
        <source>End the run here</source>
        <translation>Den Lauf hier beenden</translation>
    </message>
    <message>
        <source>The model asks</source>
        <translation>Das Modell fragt</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ReportDialog</name>
    <message>
        <source>Incident report in Markdown</source>
        <translation>Störungsbericht in Markdown</translation>
    </message>
    <message>
        <source>Incident Report</source>
        <translation>Störungsbericht</translation>
    </message>
    <message>
        <source>This Markdown quotes logs and objects of the cluster. Secrets are masked; read it before you share it.</source>
        <translation>Dieses Markdown zitiert Logs und Objekte des Clusters. Geheimnisse sind maskiert; lesen Sie es, bevor Sie es weitergeben.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::RequestsDialog</name>
    <message>
        <source>&amp;Raw body</source>
        <translation>&amp;Rohdaten</translation>
    </message>
    <message>
        <source>What Was Sent</source>
        <translation>Gesendete Daten</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Raw body</source>
        <translation>Rohdaten</translation>
    </message>
    <message>
        <source>Body of the request</source>
        <translation>Inhalt der Anfrage</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>To %1 at %2</source>
        <translation>An %1, %2</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Why the decision was not taken</source>
        <translation>Warum die Entscheidung nicht angenommen wurde</translation>
    </message>
    <message>
        <source>Nothing was written: this context has been protected since the preview.</source>
        <translation>Es wurde nichts geschrieben: Dieser Kontext ist seit der Vorschau geschützt.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::RunBar</name>
    <message>
        <source>Symptom</source>
        <translation>Symptom</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>Sett&amp;ings</source>
        <translation>E&amp;instellungen</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Address to try</source>
        <translation>Adresse versuchen</translation>
    </message>
    <message>
        <source>A Service, as a pod would call it. It gets a GET now, and after a repair. Put spaces between several</source>
        <translation>Ein Service, wie ein Pod ihn aufrufen würde. Er erhält jetzt und nach einer Reparatur ein GET. Mehrere mit Leerzeichen trennen</translation>
    </message>
    <message>
        <source>Diagnose, without changing anything</source>
        <translation>Diagnose, ohne etwas zu ändern</translation>
    </message>
    <message>
        <source>Describe it, or paste an alert or a traceback. Leave this empty to check everything.</source>
        <translation>Beschreiben Sie es, oder fügen Sie einen Alarm oder Traceback ein. Leer prüft alles.</translation>
    </message>
    <message>
        <source>Set the guards, the model, knowledge and other services</source>
        <translation>Schutz, Modell, Wissen und andere Dienste einstellen</translation>
    </message>
    <message>
        <source>What is wrong?</source>
        <translation>Was stimmt nicht?</translation>
    </message>
    <message>
        <source>Address to try (optional)</source>
        <translation>Testadresse (optional)</translation>
    </message>
    <message>
        <source>Kubeconfigs, appearance, language and keys</source>
        <translation>kubeconfigs, Darstellung, Sprache und Tasten</translation>
    </message>
</context>
<context>
    <name>podwright::ui::RunbookDialog</name>
    <message>
        <source>Runbook</source>
        <translation>Runbook</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Only the excerpt is left.</source>
        <translation>Nur der Auszug ist noch vorhanden.</translation>
    </message>
    <message>
        <source>Built into Podwright</source>
        <translation>In Podwright enthalten</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ScopePicker</name>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Demo scenario</source>
        <translation>Demo-Szenario</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Break the demo cluster again</source>
        <translation>Den Fehler im Demo-Cluster wiederherstellen</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 als %2</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>A simulated cluster inside Podwright</source>
        <translation>Ein simulierter Cluster in Podwright</translation>
    </message>
    <message>
        <source>Guards and Consent…</source>
        <translation>Schutz und Zustimmung…</translation>
    </message>
    <message>
        <source>Stop Listing This Kubeconfig</source>
        <translation>Diese kubeconfig nicht mehr auflisten</translation>
    </message>
</context>
<context>
    <name>podwright::ui::SearchPage</name>
    <message>
        <source>the search service</source>
        <translation>Suchdienst</translation>
    </message>
    <message>
        <source>T&amp;est</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>Search for “%1”, and send nothing else</source>
        <translation>Nach „%1“ suchen und sonst nichts senden</translation>
    </message>
    <message>
        <source>Search service</source>
        <translation>Suchdienst</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Tavily</source>
        <translation>Tavily</translation>
    </message>
    <message>
        <source>SearXNG, on a server of your own</source>
        <translation>SearXNG, auf einem eigenen Server</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Such as https://search.example.org, with its JSON format on</source>
        <translation>Etwa https://search.example.org, mit aktiviertem JSON-Format</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>The service answers, but it found no page.</source>
        <translation>Der Dienst antwortet, hat aber keine Seite gefunden.</translation>
    </message>
    <message>
        <source>The search works. Pages found: %1.</source>
        <translation>Die Suche funktioniert. Gefundene Seiten: %1.</translation>
    </message>
    <message>
        <source>When the runbooks do not cover a problem, the web can be searched for its error. That happens only on contexts where you turn it on, under Contexts.</source>
        <translation>Wenn die Runbooks ein Problem nicht abdecken, kann im Web nach seinem Fehler gesucht werden. Das geschieht nur in Kontexten, in denen Sie es unter Kontexte einschalten.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::ServiceAccess</name>
    <message>
        <source>Address of %1</source>
        <translation>Adresse für %1</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>Schlüssel entfernen</translation>
    </message>
    <message>
        <source>Take this server’s key out of the keychain now</source>
        <translation>Den Schlüssel dieses Servers jetzt aus dem Schlüsselbund entfernen</translation>
    </message>
    <message>
        <source>Key for %1</source>
        <translation>Schlüssel für %1</translation>
    </message>
    <message>
        <source>Remove the key for %1</source>
        <translation>Schlüssel für %1 entfernen</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Leave empty to keep the stored key, if any</source>
        <translation>Leer lassen, um einen gespeicherten Schlüssel zu behalten</translation>
    </message>
    <message>
        <source>A key goes to the system keychain, never to the settings file.</source>
        <translation>Ein Schlüssel kommt in den Schlüsselbund des Systems, nie in die Einstellungsdatei.</translation>
    </message>
    <message>
        <source>Kept in the system keychain, for this server alone. Without one, %1 is used if it is set.</source>
        <translation>Liegt im Schlüsselbund des Systems, nur für diesen Server. Fehlt er, wird %1 verwendet, falls gesetzt.</translation>
    </message>
    <message>
        <source>Choose the service first.</source>
        <translation>Wählen Sie zuerst den Dienst.</translation>
    </message>
    <message>
        <source>The keychain now holds no key for this server.</source>
        <translation>Der Schlüsselbund enthält jetzt keinen Schlüssel für diesen Server.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Knowledge</source>
        <translation>&amp;Wissen</translation>
    </message>
    <message>
        <source>Em&amp;beddings</source>
        <translation>Em&amp;beddings</translation>
    </message>
    <message>
        <source>&amp;Web Search</source>
        <translation>Websuc&amp;he</translation>
    </message>
    <message>
        <source>M&amp;CP</source>
        <translation>M&amp;CP</translation>
    </message>
    <message>
        <source>&amp;Advanced</source>
        <translation>&amp;Erweitert</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Server wird gefragt…</translation>
    </message>
    <message>
        <source>The connection works. Models to choose from: %1.</source>
        <translation>Die Verbindung funktioniert. Modelle zur Wahl: %1.</translation>
    </message>
    <message>
        <source>The keychain now holds no key for this server.</source>
        <translation>Der Schlüsselbund enthält jetzt keinen Schlüssel für diesen Server.</translation>
    </message>
    <message>
        <source>Choose a model, or None as the provider.</source>
        <translation>Wählen Sie ein Modell oder „Keiner“ als Anbieter.</translation>
    </message>
    <message>
        <source>Wait for the documents, or press Stop, and then save.</source>
        <translation>Warten Sie auf die Dokumente oder drücken Sie „Stopp“, und speichern Sie dann.</translation>
    </message>
    <message>
        <source>Choose a model first. List Models shows what the server offers.</source>
        <translation>Wählen Sie zuerst ein Modell. „Modelle auflisten“ zeigt, was der Server anbietet.</translation>
    </message>
    <message>
        <source>Waiting for %1 to answer…</source>
        <translation>Warten auf die Antwort von %1…</translation>
    </message>
    <message>
        <source>Histor&amp;y</source>
        <translation>Verl&amp;auf</translation>
    </message>
    <message>
        <source>Con&amp;texts</source>
        <translation>&amp;Kontexte</translation>
    </message>
    <message>
        <source>%1 answers. To use it, turn it on under Contexts.</source>
        <translation>%1 antwortet. Um den Dienst zu nutzen, schalten Sie ihn unter Kontexte ein.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::Sidebar</name>
    <message>
        <source>Pages of this namespace</source>
        <translation>Seiten dieses Namespace</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Verlauf…</translation>
    </message>
    <message>
        <source>Search all incidents</source>
        <translation>Alle Störungen durchsuchen</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>Workloads · Problems: %L1</source>
        <translation>Workloads · Probleme: %L1</translation>
    </message>
</context>
<context>
    <name>podwright::ui::SignInCard</name>
    <message>
        <source>Open %1 in the browser</source>
        <translation>%1 im Browser öffnen</translation>
    </message>
    <message>
        <source>Sign-in</source>
        <translation>Anmeldung</translation>
    </message>
    <message>
        <source>What the sign-in program says</source>
        <translation>Ausgabe des Anmeldeprogramms</translation>
    </message>
    <message>
        <source>It has said nothing yet. Look for a browser window that it may have opened.</source>
        <translation>Es hat noch nichts ausgegeben. Sehen Sie nach, ob es ein Browserfenster geöffnet hat.</translation>
    </message>
    <message>
        <source>Cance&amp;l Sign-In</source>
        <translation>Anmel&amp;dung abbrechen</translation>
    </message>
    <message>
        <source>Cancel the sign-in</source>
        <translation>Anmeldung abbrechen</translation>
    </message>
    <message>
        <source>Waiting for %1 to sign you in to “%2”</source>
        <translation>Warten, bis %1 Sie bei „%2“ angemeldet hat</translation>
    </message>
</context>
<context>
    <name>podwright::ui::StatusCard</name>
    <message>
        <source>Go on with the undo, or leave the cluster as it is.</source>
        <translation>Setzen Sie die Rücknahme fort oder lassen Sie den Cluster, wie er ist.</translation>
    </message>
    <message>
        <source>Finish the plan, undo it, or leave the cluster as it is.</source>
        <translation>Schließen Sie den Plan ab, machen Sie ihn rückgängig oder lassen Sie den Cluster, wie er ist.</translation>
    </message>
    <message>
        <source>The changes of this run were taken back.</source>
        <translation>Die Änderungen dieses Laufs wurden zurückgenommen.</translation>
    </message>
    <message>
        <source>&amp;Keep the Change</source>
        <translation>Änderung &amp;behalten</translation>
    </message>
    <message>
        <source>Go On &amp;Without the Model</source>
        <translation>Ohne Modell &amp;weiter</translation>
    </message>
    <message>
        <source>What you still have to do</source>
        <translation>Was Sie noch tun müssen</translation>
    </message>
    <message>
        <source>Cancel the automatic undo. You can still undo later</source>
        <translation>Die automatische Rücknahme abbrechen. Sie ist später weiterhin möglich</translation>
    </message>
    <message>
        <source>Stop waiting for the model, and take the rules’ result</source>
        <translation>Nicht länger auf das Modell warten und das Ergebnis der Regeln nehmen</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Connecting to the cluster…</source>
        <translation>Verbindung zum Cluster wird hergestellt…</translation>
    </message>
    <message>
        <source>The model is still working</source>
        <translation>Das Modell arbeitet noch</translation>
    </message>
    <message>
        <source>Undoing in %1 s</source>
        <translation>Rücknahme in %1 s</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Rücknahme läuft</translation>
    </message>
    <message>
        <source>Undo awaiting approval</source>
        <translation>Rücknahme wartet auf Freigabe</translation>
    </message>
    <message>
        <source>These steps take this run’s changes back. Nothing is written until you approve them.</source>
        <translation>Diese Schritte nehmen die Änderungen dieses Laufs zurück. Vor Ihrer Freigabe wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>Could not be read: %1</source>
        <translation>Nicht lesbar: %1</translation>
    </message>
    <message>
        <source>This run was proposed over MCP, by a client that calls itself “%1”.</source>
        <translation>Dieser Lauf wurde über MCP von einem Client vorgeschlagen, der sich „%1“ nennt.</translation>
    </message>
    <message>
        <source>The model adds: %1</source>
        <translation>Das Modell ergänzt: %1</translation>
    </message>
    <message>
        <source>Still to do: %1</source>
        <translation>Noch zu tun: %1</translation>
    </message>
    <message>
        <source>%1 s so far</source>
        <translation>seit %1 s</translation>
    </message>
    <message>
        <source>Applied. Checking that it worked</source>
        <translation>Angewendet. Erfolg wird kontrolliert</translation>
    </message>
    <message>
        <source>Send Re&amp;quests and Look Again</source>
        <translation>An&amp;fragen senden und erneut prüfen</translation>
    </message>
    <message>
        <source>This context is protected, so none was sent. A few pods then get a connection, or a GET of /</source>
        <translation>Dieser Kontext ist geschützt, daher wurde keine gesendet. Einige Pods erhalten dann eine Verbindung oder ein GET von /</translation>
    </message>
    <message>
        <source>Co&amp;mmit to Git…</source>
        <translation>In Git co&amp;mmitten…</translation>
    </message>
    <message>
        <source>Resume the S&amp;ync…</source>
        <translation>S&amp;ync fortsetzen…</translation>
    </message>
    <message>
        <source>Make the repair last, as a commit on a new branch of your clone</source>
        <translation>Der Reparatur Bestand geben, als Commit auf einem neuen Branch Ihres Klons</translation>
    </message>
    <message>
        <source>Once its source has the fix. Nothing is written until you approve</source>
        <translation>Sobald seine Quelle die Korrektur hat. Nichts wird geschrieben, bevor Sie freigeben</translation>
    </message>
    <message>
        <source>Its plan is retired. Reopen the incident to apply it.</source>
        <translation>Ihr Plan ist hinfällig. Öffnen Sie die Störung wieder, um ihn anzuwenden.</translation>
    </message>
    <message>
        <source>A later run of this incident has overtaken this plan.</source>
        <translation>Ein späterer Lauf dieser Störung hat diesen Plan überholt.</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>Es wurde kein Problem gefunden.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>Sto&amp;pp</translation>
    </message>
    <message>
        <source>Stop the run (Shift+F5)</source>
        <translation>Den Lauf stoppen (Umschalt+F5)</translation>
    </message>
    <message>
        <source>Check the Co&amp;nnection</source>
        <translation>Verbi&amp;ndung prüfen</translation>
    </message>
    <message>
        <source>See the workloads and their problems</source>
        <translation>Die Workloads und ihre Probleme sehen</translation>
    </message>
    <message>
        <source>Seen again at %1. Look again to find out why.</source>
        <translation>Um %1 wieder aufgetreten. Prüfen Sie erneut, um den Grund zu finden.</translation>
    </message>
    <message>
        <source>Whether it stays so cannot be seen: %1</source>
        <translation>Ob es so bleibt, ist nicht zu sehen: %1</translation>
    </message>
    <message>
        <source>Watching until %1 that it stays so.</source>
        <translation>Bis %1 wird beobachtet, ob es so bleibt.</translation>
    </message>
    <message>
        <source>Watched until %1, and it had not come back.</source>
        <translation>Bis %1 beobachtet, ohne dass es wieder auftrat.</translation>
    </message>
    <message>
        <source>Problems Here Right Now: %L1</source>
        <translation>Aktuelle Probleme hier: %L1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>namespace</comment>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>All namespaces</source>
        <translation>Alle Namespaces</translation>
    </message>
</context>
<context>
    <name>podwright::ui::StepCard</name>
    <message>
        <source>Low risk</source>
        <translation>Geringes Risiko</translation>
    </message>
    <message>
        <source>Medium risk</source>
        <translation>Mittleres Risiko</translation>
    </message>
    <message>
        <source>High risk</source>
        <translation>Hohes Risiko</translation>
    </message>
    <message>
        <source>Dry run passed</source>
        <translation>Dry Run bestanden</translation>
    </message>
    <message>
        <source>Local diff: needs a value</source>
        <translation>Lokaler Diff: Wert fehlt</translation>
    </message>
    <message>
        <source>Local diff: read-only</source>
        <translation>Lokaler Diff: nur Lesen</translation>
    </message>
    <message>
        <source>Local diff: not permitted</source>
        <translation>Lokaler Diff: nicht erlaubt</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Zurückgenommen</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Angewendet</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>Nicht angewendet</translation>
    </message>
    <message>
        <source>Deleted, not created again</source>
        <translation>Gelöscht, nicht neu erstellt</translation>
    </message>
    <message>
        <source>Sent, outcome unknown</source>
        <translation>Gesendet, Ausgang unbekannt</translation>
    </message>
    <message>
        <source>Can be undone</source>
        <translation>Umkehrbar</translation>
    </message>
    <message>
        <source>Can be undone until exit</source>
        <translation>Umkehrbar bis zum Beenden</translation>
    </message>
    <message>
        <source>Nothing to undo</source>
        <translation>Nichts zurückzunehmen</translation>
    </message>
    <message>
        <source>Cannot be undone</source>
        <translation>Nicht umkehrbar</translation>
    </message>
    <message>
        <source>The pod is evicted, and its controller starts a new one in its place.</source>
        <translation>Der Pod wird geräumt, und sein Controller startet an seiner Stelle einen neuen.</translation>
    </message>
    <message>
        <source>%1 is deleted from the cluster.</source>
        <translation>%1 wird aus dem Cluster gelöscht.</translation>
    </message>
    <message>
        <source>The object is deleted and created again, as these fields cannot be changed in place.</source>
        <translation>Das Objekt wird gelöscht und neu erstellt, da sich diese Felder nicht direkt ändern lassen.</translation>
    </message>
    <message>
        <source>No change shows in the object’s text.</source>
        <translation>Im Text des Objekts zeigt sich keine Änderung.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Afterwards: %1</source>
        <translation>Danach: %1</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Drop step %1</source>
        <translation>Schritt %1 streichen</translation>
    </message>
    <message>
        <source>Take this step out of the plan, and preview the rest again</source>
        <translation>Diesen Schritt aus dem Plan nehmen und eine neue Vorschau erstellen</translation>
    </message>
    <message>
        <source>Show Diff</source>
        <translation>Diff zeigen</translation>
    </message>
    <message>
        <source>Some pods restarted</source>
        <translation>Einige Pods neu gestartet</translation>
    </message>
    <message>
        <source>Cannot be fully undone</source>
        <translation>Nicht vollständig rücknehmbar</translation>
    </message>
    <message>
        <source>The pods are evicted and replaced. Those that are ready go one at a time.</source>
        <translation>Die Pods werden geräumt und ersetzt. Bereite Pods kommen einzeln an die Reihe.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::StepList</name>
    <message>
        <source>Steps of the plan</source>
        <translation>Schritte des Plans</translation>
    </message>
</context>
<context>
    <name>podwright::ui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>The agents’ reasoning and tool calls appear here during a run.</source>
        <translation>Während eines Laufs erscheinen hier die Überlegungen und Tool-Aufrufe der Agenten.</translation>
    </message>
    <message>
        <source>The Up and Down keys go through the entries, and Enter opens one.</source>
        <translation>Die Pfeiltasten nach oben und unten gehen durch die Einträge, die Eingabetaste öffnet einen.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;All</source>
        <translation>&amp;Alles kopieren</translation>
    </message>
    <message>
        <source>&amp;Fold All</source>
        <translation>Alle &amp;einklappen</translation>
    </message>
    <message>
        <source>&amp;Unfold All</source>
        <translation>Alle a&amp;usklappen</translation>
    </message>
</context>
<context>
    <name>podwright::ui::TodoStrip</name>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>To-do list</source>
        <translation>Aufgabenliste</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>Wartet auf Sie</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht abgeschlossen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (undone)</source>
        <translation>%1 (zurückgenommen)</translation>
    </message>
</context>
<context>
    <name>podwright::ui::Transcript</name>
    <message>
        <source>Conversation</source>
        <translation>Gespräch</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>From the evidence</source>
        <translation>Aus den Belegen</translation>
    </message>
</context>
<context>
    <name>podwright::ui::TrendChart</name>
    <message>
        <source>Errors, restarts and memory over time</source>
        <translation>Fehler, Neustarts und Speicher im Zeitverlauf</translation>
    </message>
    <message>
        <source>None logged</source>
        <translation>Keine geloggt</translation>
    </message>
    <message>
        <source>No log could be read</source>
        <translation>Kein Log war lesbar</translation>
    </message>
    <message>
        <source>Errors/min</source>
        <translation>Fehler/min</translation>
    </message>
    <message>
        <source>up to %L1</source>
        <translation>bis zu %L1</translation>
    </message>
    <message>
        <source>Restarts (%L1)</source>
        <translation>Neustarts (%L1)</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>No metrics for this time</source>
        <translation>Keine Metriken für diese Zeit</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>memory</comment>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Hatched: no log reaches back that far.</source>
        <translation>Schraffiert: Kein Log reicht so weit zurück.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::WelcomePage</name>
    <message>
        <source>Contexts</source>
        <translation>Kontexte</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Looking for your kubeconfig…</source>
        <translation>Ihre kubeconfig wird gesucht…</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Welcome to Podwright</source>
        <translation>Willkommen bei Podwright</translation>
    </message>
    <message>
        <source>It finds why something in a Kubernetes cluster is broken, and shows the smallest fix. Nothing is changed until you approve. No model, key or account is needed.</source>
        <translation>Es findet heraus, warum etwas in einem Kubernetes-Cluster nicht funktioniert, und zeigt die kleinste Korrektur. Vor Ihrer Freigabe wird nichts geändert. Sie brauchen kein Modell, keinen Schlüssel und kein Konto.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>A simulated shop has a payment service that keeps crashing. Nothing real is touched.</source>
        <translation>In einem simulierten Shop stürzt der Zahlungsdienst immer wieder ab. Nichts Echtes wird angetastet.</translation>
    </message>
    <message>
        <source>Watch the agents find the cause.</source>
        <translation>Sehen Sie zu, wie die Agenten die Ursache finden.</translation>
    </message>
    <message>
        <source>Review the fix as a diff, and apply it.</source>
        <translation>Prüfen Sie die Korrektur als Diff und wenden Sie sie an.</translation>
    </message>
    <message>
        <source>See it recover, and undo it if you like.</source>
        <translation>Sehen Sie, wie sich der Dienst erholt, und machen Sie es auf Wunsch rückgängig.</translation>
    </message>
    <message>
        <source>Try the &amp;Demo</source>
        <translation>&amp;Demo ausprobieren</translation>
    </message>
    <message>
        <source>Look at your cluster</source>
        <translation>Ihren Cluster ansehen</translation>
    </message>
    <message>
        <source>Open a &amp;Kubeconfig…</source>
        <translation>&amp;kubeconfig öffnen…</translation>
    </message>
    <message>
        <source>%1 (current)</source>
        <translation>%1 (aktuell)</translation>
    </message>
    <message>
        <source>No cluster was found in %1. Ask whoever runs your cluster for a kubeconfig, the file that kubectl uses. Save it there, or open it here.</source>
        <translation>In %1 wurde kein Cluster gefunden. Bitten Sie den Betreiber Ihres Clusters um eine kubeconfig, die Datei, die kubectl verwendet. Speichern Sie sie dort oder öffnen Sie sie hier.</translation>
    </message>
    <message>
        <source>Click a context to list its workloads and problems. That only reads.</source>
        <translation>Klicken Sie auf einen Kontext, um seine Workloads und Probleme aufzulisten. Dabei wird nur gelesen.</translation>
    </message>
</context>
<context>
    <name>podwright::ui::YamlEditor</name>
    <message>
        <source>Proposed YAML</source>
        <translation>Vorgeschlagenes YAML</translation>
    </message>
</context>
<context>
    <name>podwright::ui::YamlPanel</name>
    <message>
        <source>&amp;Discard Edit</source>
        <translation>Ver&amp;werfen</translation>
    </message>
    <message>
        <source>&amp;Preview Edit…</source>
        <translation>Vors&amp;chau…</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>The object’s YAML</source>
        <translation>Das YAML des Objekts</translation>
    </message>
    <message>
        <source>You see the diff before anything is written.</source>
        <translation>Sie sehen das Diff, bevor etwas geschrieben wird.</translation>
    </message>
    <message>
        <source>As it is now, with secrets masked.</source>
        <translation>Wie es jetzt ist, mit maskierten Geheimnissen.</translation>
    </message>
</context>
</TS>
