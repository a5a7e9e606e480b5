#include "evidence/Complaints.h"

#include "base/Lists.h"
#include "base/Text.h"

#include <ranges>

namespace podwright::evidence {

namespace {

bool isStackFrame(const QString &line)
{
    return matches(
        line,
        R"(^\s+(at |File "|\.\.\. \d+ (more|common)|\^+\s*$|/\S+\.go:\d+)|^goroutine \d+|^[\w./*()]+\(.*\)$|^Node\.js v|^\s*[{}]?\s*$)");
}

// Python quotes the source under each frame, and Node above a caret. What the code says has not happened.
Log withoutQuotedSource(const Log &log)
{
    Log kept;
    for (qsizetype i = 0; i < log.size(); ++i) {
        const bool underFrame = i > 0 && log[i].text.startsWith("    ") && matches(log[i - 1].text, R"(^\s+File ")");
        if (!underFrame && !matches(log.value(i + 1).text, R"(^\s*[~^]*\^[~^]*\s*$)"))
            kept.append(log[i]);
    }
    return kept;
}

bool isRoutineNotice(const QString &line)
{
    return matches(
        line,
        R"(^(?:[\d\s:.,/TZ+\[\]-]*)(INFO|DEBUG|TRACE|info|debug|notice)\b|(?i:level["']?[=:] ?["']?(info|debug|trace)\b))");
}

} // namespace

QString gistOf(QString line)
{
    return line.remove(Pattern(R"([0-9a-f-]*\d[0-9a-f-]*)").compiled());
}

bool soundsLikeFailure(const QString &line)
{
    // Counters at zero, empty error fields and settings only use the words.
    QString said = line;
    said.remove(
        Pattern(
            R"re((?i)"?[\w.]+"?(=|": ?|: )(0|null|<nil>|nil|none|false|"")(?![\w.])|\b(0|no) (errors?|fail\w+)|\w*timeout\w*"?[=:] ?"?\d+\w*)re")
            .compiled());
    // An informational line may still report a retry, but what it quotes is only a mention.
    if (isRoutineNotice(line) && !matches(said, R"((?i)\berr(or)?"?[=:] ?"\w)"))
        said.remove(Pattern(R"re((?<!msg=|"msg":|"message":)"[^"]*")re").compiled());
    return matches(
        said,
        R"((?i)error|\berr\b|fatal|panic|exception|emerg|crit|fail|refus|denied|forbidden|unauthori|cannot|can't|could ?n.t|unable|timed? ?out|deadline exceeded|no such|not (found|known|set|permitted)|unreachable|bad address|invalid|missing|NXDOMAIN|\b(ENOTFOUND|EAI_AGAIN|ECONN\w+|EACCES|NOAUTH|WRONGPASS|OOM)\b|expired|no space|read-only|name resolution)");
}

QStringList lastWords(const Log &log)
{
    constexpr qsizetype maxLines = 25;
    const QStringList lines = filtered(mapped(withoutQuotedSource(log), &LogLine::text), [](const QString &line) {
        return !isStackFrame(line) && (!isRoutineNotice(line) || soundsLikeFailure(line));
    });
    return lines.mid(std::max<qsizetype>(0, lines.size() - maxLines));
}

QStringList distinctComplaints(const Log &log, const QDateTime &from, bool anyLine)
{
    QStringList complaints;
    QSet<QString> seen;
    const Log said = withoutQuotedSource(log);
    for (const LogLine &line : std::views::reverse(said)) {
        const bool counts = (!line.time.isValid() || line.time >= from) && !isStackFrame(line.text)
                            && (soundsLikeFailure(line.text) || (anyLine && !isRoutineNotice(line.text)));
        if (counts && !seen.contains(gistOf(line.text))) {
            seen.insert(gistOf(line.text));
            complaints.prepend(line.text);
        }
    }
    return complaints;
}

bool keepsRepeating(const Log &log, const QString &line, const QDateTime &now)
{
    constexpr int slackSeconds = 8;
    const QString gist = gistOf(line);
    const Log same = filtered(log, [&](const LogLine &other) { return gistOf(other.text) == gist; });
    if (same.size() < 2)
        return false;
    const qint64 beat = same.at(same.size() - 2).time.secsTo(same.last().time);
    return same.last().time.secsTo(now) <= (3 * beat) + slackSeconds;
}

QString mostTellingLine(const QStringList &lines)
{
    for (const Pattern pattern : {Pattern(R"(^Caused by: )"), Pattern(R"(^panic: |\b\w+(Error|Exception)\b: )"),
                                  Pattern(R"((?i)\b(fatal|emerg|error)\b\W+\w+.{15})")}) {
        const QStringList found = filtered(lines, [&](const QString &line) { return matches(line, pattern); });
        if (!found.isEmpty())
            return found.last();
    }
    const QStringList failures = filtered(lines, soundsLikeFailure);
    return failures.isEmpty() ? lines.value(lines.size() - 1) : failures.last();
}

} // namespace podwright::evidence
