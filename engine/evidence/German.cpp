#include "evidence/German.h"

#include <QList>
#include <QRegularExpression>

namespace podwright::evidence {

namespace {

struct Gloss
{
    QRegularExpression german;
    QString english;
};

// Whole words only, and none that is part of an object's or a host's name.
Gloss glossOf(const QString &german, const QString &english)
{
    return {
        QRegularExpression(R"((?<![\w./-])(?:)" + german + R"()(?![\w/-]|\.\w))",
                           QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption),
        english};
}

// Phrases come before the words in them.
const QList<Gloss> &germanGlosses()
{
    static const QList<Gloss> glosses{
        glossOf(R"(kann (?:den |die |das )?([\w-]+) nicht (?:mehr )?(?:erreichen|aufrufen))", R"(cannot reach \1)"),
        glossOf(R"(erreicht (?:den |die |das )?([\w-]+) nicht)", R"(cannot reach \1)"),
        glossOf(R"(darf (?:keine |die )?(\w+)(?: nicht)? auflisten)", R"(cannot list \1)"),
        glossOf(R"(darf (?:keine |die )?(\w+)(?: nicht)? lesen)", R"(cannot read \1)"),
        glossOf("nicht (?:mehr )?erreichbar|unerreichbar", "unreachable"),
        glossOf("antworte[tn] nicht|keine antwort(?:en)?", "does not respond"),
        glossOf("(?:funktionier(?:t|en)|geht|gehen|läuft|laufen|starte[tn]) nicht", "fails"),
        glossOf("stimmt (?:etwas|was) nicht", "anything wrong"),
        glossOf("in ordnung|gesund", "okay"),

        glossOf("(?:über)?prüfen?|sicherstellen", "verify"),
        glossOf(R"(langsam\w*|träge|dauer[tn] (?:ewig|zu lange|lange))", "slow"),
        glossOf(R"(zeitüberschreitung\w*)", "timeout"),
        glossOf("abgelehnt", "refused"),
        glossOf("verweigert|verboten|keine berechtigung", "denied"),
        glossOf(R"(\w*fehler\w*)", "error"),
        glossOf("fehlgeschlagen|scheiter[tn]|kaputt|defekt", "fails"),
        glossOf("ausgefallen|ausfall", "down"),
        glossOf(R"(verbind(?:ung\w*|e[tn]))", "connection"),
        glossOf("anfragen?", "request"),
        glossOf("hängt|hängen", "hangs"),
        glossOf("fehlt|fehlen", "missing"),
        glossOf("falsch(?:e[mnrs]?)?", "wrong"),
        glossOf("verloren", "lost"),
        glossOf("veraltet(?:e[mnrs]?)?", "stale"),
        glossOf("alte[mnrs]?(?= (?:werte?|konfiguration|version|passwort|einstellung))|alten", "old"),
        glossOf("immer noch|noch immer|weiterhin", "still"),
        glossOf("geändert|änderung(?:en)?", "changed"),
        glossOf("gelöscht|löschen", "deleted"),

        glossOf("nichts", "nothing"),
        glossOf("nicht", "not"),
        glossOf("kein(?:e[mnrs]?)?", "no"),
    };
    return glosses;
}

} // namespace

QString withEnglishComplaints(QString symptom)
{
    constexpr qsizetype longestGlossed = 4000;
    if (symptom.isEmpty() || symptom.size() > longestGlossed)
        return symptom;
    for (const Gloss &gloss : germanGlosses())
        symptom.replace(gloss.german, gloss.english);
    return symptom;
}

} // namespace podwright::evidence
