#include "ui/history/IncidentEntry.h"

#include "ui/ShownRun.h"

namespace podwright::ui {

namespace {

QString foldedForHistory(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded();
}

QStringList wordsOfPastRun(const Run &run)
{
    QStringList texts{run.id,
                      nameOf(run.status),
                      run.target.title(),
                      run.ns,
                      run.symptom,
                      run.proposer,
                      run.created.toLocalTime().toString("yyyy-MM-dd"),
                      run.error ? run.error->message : Message()};
    QList<ObjectRef> objects = run.written;
    for (const Finding &finding : run.diagnosis.findings) {
        texts << finding.rule << finding.summary << finding.field;
        objects += finding.involved();
    }
    if (run.plan)
        objects += mapped(run.plan->steps, &Step::target);
    for (const ObjectRef &object : std::as_const(objects))
        texts << object.toString() << object.ns;
    return texts;
}

// `older` is of an earlier run.
void joinEntries(IncidentEntry &entry, const IncidentEntry &older)
{
    const IncidentEntry newer = entry;
    if (std::pair(older.cameToSomething, older.lastActive) > std::pair(newer.cameToSomething, newer.lastActive))
        entry = older;
    const IncidentEntry &lead = newer.namesCause ? newer : older;
    entry.title = lead.title;
    entry.problem = lead.problem;
    entry.namesCause = lead.namesCause;
    entry.runIds = newer.runIds + older.runIds;
    entry.began = older.began;
    entry.proposer = newer.proposer.isEmpty() ? older.proposer : newer.proposer;
    entry.hasChangesInPlace = newer.hasChangesInPlace || older.hasChangesInPlace;
    entry.searched = newer.searched + u'\n' + older.searched;
}

} // namespace

QList<IncidentEntry> IncidentEntry::ofRuns(const Engine &engine, const QList<Run> &runs)
{
    // Without their notes, the runs are still worth listing.
    const auto records = engine.incidentRecords(mapped(runs, &Run::incident)).value_or(QList<IncidentRecord>());
    QList<IncidentEntry> entries;
    for (const Run &run : runs)
        entries << of(run, records.value(entries.size()));
    return entries;
}

IncidentEntry IncidentEntry::of(const Run &run, const IncidentRecord &record)
{
    const Incident incident{run.incident, {run}, record};
    const auto [mark, standing] = standingOf(incident, run);
    const Finding first = run.diagnosis.firstAnswers ? run.diagnosis.findings.value(0) : Finding();
    const QString asked = run.error && run.symptom.isEmpty() ? QString(run.error->message) : run.symptom;
    QStringList texts = wordsOfPastRun(run) + mapped(record.notes, &IncidentNote::text) << standing;
    texts.removeDuplicates();
    const QString subject = first.isAction() ? shortened(first.summary, 80) : first.rootCause.toString();
    return {.id = run.incident,
            .runId = run.id,
            .runIds = {run.id},
            .mark = mark,
            .standing = standing,
            .title = first.rootCause.name.isEmpty() ? titleFor(run.symptom, run.ns) : subject,
            .problem = shortened(first.summary.isEmpty() ? asked : first.summary, 600),
            .cluster = run.target.title(),
            .ns = run.ns,
            .proposer = shortened(run.proposer, 80),
            .began = run.created,
            .lastActive = run.lastActive,
            .isOpen = incident.isOpen(),
            .hasChangesInPlace = run.canUndo,
            .cameToSomething = !run.cameToNothing(),
            .namesCause = run.diagnosis.firstAnswers && !first.isAction(),
            .searched = foldedForHistory(texts.join(u'\n'))};
}

QString IncidentEntry::titleFor(const QString &symptom, const QString &ns)
{
    if (!symptom.isEmpty())
        return shortened(printable(symptom), 80);
    return ns.isEmpty() ? tr("Check of everything") : tr("Check of %1").arg(ns);
}

QList<IncidentEntry> folded(const QList<IncidentEntry> &runs)
{
    QList<IncidentEntry> incidents;
    QHash<QString, qsizetype> places;
    for (const IncidentEntry &run : runs) {
        if (const auto place = places.constFind(run.id); place != places.cend()) {
            joinEntries(incidents[*place], run);
        } else {
            places.insert(run.id, incidents.size());
            incidents << run;
        }
    }
    return incidents;
}

QList<IncidentEntry> matchingEntries(const QList<IncidentEntry> &entries, const QString &query)
{
    const QStringList words = foldedForHistory(query).simplified().split(u' ', Qt::SkipEmptyParts);
    return filtered(entries, [&](const IncidentEntry &entry) {
        return allOf(words, [&](const QString &word) { return entry.searched.contains(word); });
    });
}

} // namespace podwright::ui
