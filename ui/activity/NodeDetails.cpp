#include "ui/activity/NodeDetails.h"

#include "podwright/Run.h"
#include "podwright/Text.h"
#include "ui/activity/GraphWords.h"
#include "ui/activity/TimelineRows.h"

#include <QScrollBar>

namespace podwright::ui {

NodeDetails::NodeDetails()
{
    identify(this, "nodeDetails", tr("Details of the selected node"));
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    document()->setDocumentMargin(6);
}

void NodeDetails::present(const AgentTree &tree, qsizetype node, qsizetype visit)
{
    const AgentTree::Node &shown = tree.nodes()[node];
    const qsizetype agent = tree.agentOf(node);
    const QString title = agent == node ? shown.title : tree.nodes()[agent].title + " › " + shown.title;
    QList<Line> lines{{Line::Style::Title, title, shortened(AgentTree::statusLine(shown), 1000)}};
    if (!shown.purpose.isEmpty())
        lines.append({Line::Style::Remark, {}, shown.purpose});
    if (!shown.visits.isEmpty())
        lines += linesOfVisit(tree, node, visit);
    else if (shown.mark == Mark::Idle)
        lines.append(
            {Line::Style::Remark, {}, tr("Its input, output and tool calls appear here once a run reaches it.")});
    const bool isSame = std::exchange(m_shown, {node, visit}) == std::pair(node, visit);
    if (lines != m_lines) {
        m_lines = lines;
        rewrite();
    }
    if (!isSame)
        verticalScrollBar()->setValue(0);
}

QList<NodeDetails::Line> NodeDetails::linesOfVisit(const AgentTree &tree, qsizetype node, qsizetype visit)
{
    const AgentTree::Node &shown = tree.nodes()[node];
    const AgentTree::Visit &made = shown.visits[visit];
    const bool goesOn = visit + 1 == shown.visits.size()
                        && (shown.mark == Mark::Running || shown.mark == Mark::Paused || shown.mark == Mark::Waiting);
    const QString notRecorded = tr("Not recorded.");
    if (shown.kind == AgentTree::Kind::Start)
        return section(tr("Output"), made.output, notRecorded);
    if (shown.kind == AgentTree::Kind::Finish)
        return section(tr("Input"), made.input, notRecorded);

    QStringList facts;
    if (shown.visits.size() > 1)
        facts.append(tr("Visit %1 of %2").arg(visit + 1).arg(shown.visits.size()));
    if (!goesOn || made.time > 0 || made.tokens > 0)
        facts.append(AgentTree::figures(made.time, made.tokens));
    facts.append(shown.id.section(u'/', -1));
    QList<Line> lines{{Line::Style::Remark, {}, facts.join(" · ")}};
    if (made.quality)
        lines += qualityLines(made.quality);
    lines += section(tr("Input"), made.input, notRecorded);
    // A visit whose input is on record has no output only if it was cut short.
    const QString noOutput = made.input ? tr("None, as it did not finish.") : notRecorded;
    lines += section(tr("Output"), made.output, goesOn ? tr("None yet.") : noOutput);
    return lines + callLines(tree.callsOf(node, visit));
}

QList<NodeDetails::Line> NodeDetails::qualityLines(const Json &quality)
{
    QStringList verdict{quality["passed"].isTrue() ? tr("Passed") : tr("Not passed")};
    if (quality["confidence"])
        verdict.append(tr("confidence %1%").arg(qRound(quality["confidence"].real() * 100)));
    const Json reasons = quality.without("passed").without("confidence");
    QList<Line> lines = section(tr("Quality assessment"), reasons, {}).mid(0, reasons.isEmpty() ? 1 : -1);
    lines.first().text = verdict.join(" · ");
    return lines;
}

QList<NodeDetails::Line> NodeDetails::section(const QString &title, const Json &digest, const QString &ifAbsent)
{
    QList<Line> lines{{Line::Style::Section, title, {}}};
    if (digest.isEmpty())
        lines.append({Line::Style::Remark, {}, digest ? tr("Nothing.") : ifAbsent});
    QStringList keys{"resolved", "namespace", "rootCause", "decision", "text", "findings"};
    keys += digest.keys();
    keys.removeDuplicates();
    for (const QString &key : std::as_const(keys)) {
        const Json value = digest[key];
        if (value)
            lines.append({Line::Style::Field, tr("%1:").arg(GraphWords::fieldCaption(key)),
                          wordsFor(key, value.isArray() && value.size() == 1 ? value.at(0) : value)});
        for (const QString &item : value.isArray() && value.size() > 1 ? value.texts() : QStringList())
            lines.append({Line::Style::Item, QStringLiteral("•"), item});
    }
    return lines;
}

QString NodeDetails::wordsFor(const QString &key, const Json &value)
{
    if (value.isBool())
        return value.isTrue() ? tr("yes") : tr("no");
    if (key == "namespace" && value == "*")
        return tr("all namespaces");
    if (key == "status")
        return describeStatus(fromJson<Status>(value));
    if (key == "applied")
        return QLocale().toString(value.time().toLocalTime(), QLocale::ShortFormat);
    return key == "decision" ? GraphWords::edgeLabel(value.text()) : value.text();
}

QList<NodeDetails::Line> NodeDetails::callLines(const QList<const AgentTree::Call *> &calls)
{
    constexpr qsizetype maxCalls = 30;
    QList<Line> lines{{Line::Style::Section, tr("Tool calls"), {}}};
    for (const AgentTree::Call *call : calls.mid(0, maxCalls)) {
        const QString time = call->time ? GraphWords::duration(*call->time) : tr("no result");
        lines.append({Line::Style::Call, callLine(call->tool, call->arguments),
                      "· " + (call->failed ? tr("failed, %1").arg(time) : time)});
    }
    if (calls.isEmpty())
        lines.append({Line::Style::Remark, {}, tr("None.")});
    if (calls.size() > maxCalls)
        lines.append({Line::Style::Remark, {}, tr("The timeline has %L1 more.").arg(calls.size() - maxCalls)});
    return lines;
}

void NodeDetails::rewrite()
{
    const int position = verticalScrollBar()->value();
    clear();
    QTextCursor batch(document());
    batch.beginEditBlock();
    for (const Line &line : std::as_const(m_lines)) {
        const bool isHeading = line.style == Line::Style::Title || line.style == Line::Style::Section;
        const bool isQuiet = line.style == Line::Style::Field || line.style == Line::Style::Item;
        const QFont face = line.style == Line::Style::Call ? codeFont() : font();
        QTextCursor cursor = appendParagraph();
        QTextBlockFormat paragraph;
        paragraph.setTopMargin(line.style == Line::Style::Section ? 6 : 0);
        paragraph.setLeftMargin(line.style == Line::Style::Item ? 20 : 0);
        paragraph.setTextIndent(line.style == Line::Style::Item ? -12 : 0);
        cursor.setBlockFormat(paragraph);
        write(cursor, line.lead,
              styled(isHeading ? scaledFont(1, QFont::DemiBold) : face, isQuiet ? mutedColor() : inkColor()));
        const QString gap = line.lead.isEmpty() || line.text.isEmpty() ? QString() : QString(" ");
        write(cursor, gap + line.text, styled(face, isQuiet ? inkColor() : mutedColor()));
    }
    batch.endEditBlock();
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(position);
}

} // namespace podwright::ui
