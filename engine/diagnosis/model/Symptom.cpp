#include "diagnosis/model/Symptom.h"

#include "base/Lists.h"
#include "base/Resemblance.h"
#include "base/Text.h"
#include "diagnosis/model/German.h"

namespace podwright::diagnosis {

namespace {

bool asksForCheck(const QString &text)
{
    return matches(
        text,
        R"((?i)\b(ok(ay)?|fine|good|healthy|normal|alright|expected|safe|wrong( here)?|a problem|an issue|worr\w+)\b[\w ]{0,24}\?)"
        R"(|\b(any|some)thing\b.{0,30}\b(wrong|broken|to do|off|to fix)\b|\b(sanity|health|quick|double).?check\b)"
        R"(|\b(on purpose|intentional\w*|deliberate\w*|make sure|confirm|verify|double.?check)\b)"
        R"(|\b(should|do) (i|we) (worry|care|need|be)\b|\b(is|are) (it|that|this|they|we)\b[\w ]{0,24}\b(broken|bad|down|real)\b)");
}

bool isSameWord(const QString &a, const QString &b)
{
    const qsizetype length = std::min(a.size(), b.size());
    return a == b || (length >= 4 && (a == b + u's' || b == a + u's')) || (length >= 5 && editDistance(a, b) <= 1);
}

// "migration" for "migrate".
bool sharesStem(const QString &a, const QString &b)
{
    const qsizetype stem = std::max<qsizetype>(4, std::min(a.size(), b.size()) - 2);
    return a.size() >= stem && b.size() >= stem && a.first(stem) == b.first(stem);
}

} // namespace

Symptom::Symptom(const QString &text)
    : m_text(withEnglishComplaints(text))
    , m_names(captureAll(text.toLower().left(4000), "[a-z0-9]+(?:[-_][a-z0-9]+)*"))
    , m_words(captureAll(text.toLower().left(4000), "[a-z0-9]+"))
    , m_complains(!text.trimmed().isEmpty() && !asksForCheck(m_text))
{}

int Symptom::mentions(const QString &name) const
{
    int best = 0;
    for (const QString &token : m_names) {
        const bool podName = token.startsWith(name + u'-')
                             && matches(token.mid(name.size()), R"(^(-\d+|(-[0-9bcdf-hj-np-tv-z]{5,10}){1,2})$)");
        if (token == name || podName)
            return 100;
        if (isSameWord(token, name))
            best = 80;
    }
    const QStringList parts = name.split(Pattern("[-.]").compiled(), Qt::SkipEmptyParts);
    int score = 0;
    for (const QString &part : parts) {
        if (anyOf(m_words, [&](const QString &word) { return isSameWord(word, part); }))
            score += 70;
        else if (anyOf(m_words, [&](const QString &word) { return sharesStem(word, part); }))
            score += 40;
    }
    // One generic word of a longer name says nothing.
    const auto telling = [&](const QString &part) {
        return !matches(part, R"(^(api|app|service|svc|server|config|job|pod|web|default|the|to|\d+)$)")
               && anyOf(m_words, [&](const QString &word) { return isSameWord(word, part) || sharesStem(word, part); });
    };
    return std::max(best, anyOf(parts, telling) ? score / int(parts.size()) : 0);
}

bool Symptom::reportsConnectionFailure() const
{
    return m_complains
           && matches(
               m_text,
               R"((?i)refused|time[sd]? ?out|timing out|reach|connect|\b5(\d\d|xx)s?\b|\b404|\bdown\b|respon|answer|hang|request|\bcall|talk|resolv|traffic|load\b|\breset|error|fail|dead|gone|nothing|offline)");
}

bool Symptom::reportsUnseenFailure() const
{
    // A guess from logs or events rests on nothing that was not read here too.
    const bool guesses = matches(
        m_text,
        R"((?i)\b(logs?|events?|warnings?|must be|i (think|guess)|might|maybe|looks?|seems?|worried|nervous)\b)");
    return m_complains && !guesses
           && !matches(m_text, R"((?i)\?|\b(earlier|yesterday|last (night|week)|was|were|had)\b)")
           && matches(
               m_text,
               R"((?i)\b(slow|latency|time[sd]? ?out|timeouts?|timing out|[45](\d\d|xx)s?|refused|unreachable|wrong|stale|duplicate\w*|corrupt\w*|lost|forbidden|denied|(can ?not|can'?t|unable to) \w+)\b)");
}

} // namespace podwright::diagnosis
