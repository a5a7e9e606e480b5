#include "app/cli/TextReport.h"

#include "base/Lists.h"
#include "base/Record.h"
#include "session/Report.h"

namespace podwright::cli {

namespace {

QString titleOf(const Json &ref)
{
    return ref["kind"].text() + u'/' + ref["name"].text();
}

QString placeOf(const Json &ref)
{
    return ref["namespace"] == "" ? titleOf(ref) : Tr::tr("%1 in %2").arg(titleOf(ref), ref["namespace"].text());
}

QString indented(const QString &text, int width)
{
    const QString margin(width, u' ');
    return text.isEmpty() ? QString() : margin + text.trimmed().replace(u'\n', u'\n' + margin) + u'\n';
}

QString section(const QString &title, const QStringList &lines)
{
    return lines.isEmpty() ? QString() : u'\n' + title + u'\n' + indented(lines.join(u'\n'), 2);
}

QString findingText(const Json &finding, bool withEvidence)
{
    QString text = QString("[%1] %2\n").arg(finding["severity"].text(), finding["summary"].text());
    const auto line = [&](const QString &label, const QString &value) {
        text += value.isEmpty() ? QString() : indented(label + u' ' + value, 2);
    };
    line(Tr::tr("Root cause:"), placeOf(finding["rootCause"]));
    line(Tr::tr("Field:"), finding["rootCause"]["field"].text());
    line(Tr::tr("Affects:"), mapped(finding["affected"].items(), titleOf).join(", "));
    for (const Json &evidence : withEvidence ? finding["evidence"].items() : QList<Json>())
        line(Tr::tr("Evidence:"), evidence["source"].text() + ": " + evidence["text"].text());
    line(Tr::tr("Runbook:"), finding["runbooks"].texts().join(", "));
    line(Tr::tr("Next step:"), finding["advice"].text());
    return text.trimmed();
}

QString planText(const Json &report)
{
    const Json plan = report["plan"];
    QStringList lines;
    QString flags;
    for (const Json &step : plan["steps"].items()) {
        const QString check = step["check"] == "dry_run" ? Tr::tr("dry run passed") : Tr::tr("no dry run yet");
        lines << Tr::tr("%1 %2 (%3 risk, %4)")
                     .arg(step["action"].text(), placeOf(step["target"]), step["risk"].text(), check)
              << indented(step["why"].text() + u'\n' + step["diff"].text(), 2).chopped(1);
    }
    for (const Json &input : plan["inputs"].items()) {
        lines << Tr::tr("Input %1: %2").arg(input["name"].text(), input["question"].text())
                     + (input["default"] ? Tr::tr(" [default: %1]").arg(input["default"].text()) : QString());
        if (!input["default"])
            flags += (input["secret"].isTrue() ? QString(" --set-file %1=PATH") : QString(" --set %1=VALUE"))
                         .arg(input["name"].text());
    }
    return section(Tr::tr("Plan %1").arg(plan["id"].text()), lines) + u'\n'
           + Tr::tr("To apply it: podwright-cli apply %1%2").arg(report["runId"].text(), flags) + u'\n';
}

} // namespace

QString textReport(const Json &report)
{
    const auto status = fromJson<agents::Status>(report["status"]);
    const QString scope =
        report["namespace"] == "" ? Tr::tr("all namespaces") : Tr::tr("namespace %1").arg(report["namespace"].text());
    QString text = Tr::tr("%1 (run %2 on %3, %4)")
                       .arg(session::describeStatus(status), report["runId"].text(), report["cluster"].text(), scope)
                   + u'\n';
    text += indented(report["validation"]["summary"].text(), 0) + indented(report["notice"].text(), 0);

    const QList<Json> findings = report["findings"].items();
    QStringList paragraphs;
    for (const Json &finding : findings)
        paragraphs << findingText(finding, paragraphs.isEmpty());
    text += section(Tr::tr("Findings"), paragraphs);
    text += section(Tr::tr("Gaps"), report["gaps"].texts());
    text += section(Tr::tr("Not read"), mapped(report["unread"].items(), [](const Json &unread) {
                        return QString(unread["what"].text() + ": " + unread["why"].text());
                    }));
    text += section(Tr::tr("Recent changes"), mapped(report["recentChanges"].items().mid(0, 5), [](const Json &change) {
                        return QString("%1 %2: %3")
                            .arg(change["time"].time().toLocalTime().toString("MM-dd HH:mm"), titleOf(change["object"]),
                                 change["what"].text());
                    }));
    text += section(
        Tr::tr("Writes"), mapped(report["writes"].items(), [](const Json &write) {
            return QString("%1 %2: %3").arg(write["action"].text(), titleOf(write["target"]), write["state"].text());
        }));
    if (status == agents::Status::Healthy)
        text += section(Tr::tr("Checked"), {report["checked"].texts().join(", ")});
    if (status == agents::Status::AwaitingApproval || status == agents::Status::NeedsInput)
        text += planText(report);
    return text;
}

} // namespace podwright::cli
