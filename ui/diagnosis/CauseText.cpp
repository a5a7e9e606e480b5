#include "ui/diagnosis/DiagnosisView.h"

#include "ui/ShownRun.h"

// The part of DiagnosisView that names the cause, or says how to go on without one.

namespace podwright::ui {

namespace {

std::pair<Mark, QString> lookOfSeverity(Severity severity)
{
    switch (severity) {
    case Severity::Critical:
        return {Mark::Failed, DiagnosisView::tr("Critical")};
    case Severity::Warning:
        return {Mark::Warning, DiagnosisView::tr("Warning")};
    default:
        return {Mark::Info, DiagnosisView::tr("Note")};
    }
}

} // namespace

void DiagnosisView::composeCause()
{
    const Finding *finding = leader();
    if (m_early)
        writeText(tr("The model is still working"), m_run.diagnosis.findings.isEmpty()
                                                        ? tr("The rules found nothing.")
                                                        : tr("This is what the rules found. The model may add to it."));
    // Until something is written, the status card has it.
    if (finding && (m_early || !isBeforeRepair(m_run)))
        writeText(tr("Impact"), finding->impact);
    if (finding && finding->isAction()) {
        writeHeading(tr("Your action"));
        writeSummary(finding->summary);
    } else if (finding) {
        // An early finding does not say whether it is explained.
        writeHeading(m_early ? tr("Problem") : finding->isExplained() ? tr("Root cause") : tr("Cause unknown"));
        writeSummary(finding->summary);
        writeRating(*finding);
        if (!m_run.plan)
            writeText(tr("What to do"), finding->advice);
    }
    writeText(tr("The model’s explanation"), m_run.diagnosis.explanation);
    if (!m_early && !m_run.cameToNothing() && (lacksCause() || m_run.status == Status::NotResolved))
        writeNextSteps();
}

void DiagnosisView::writeSummary(const QString &summary)
{
    // The first sentence names the cause, and any others add to it.
    const qsizetype end = match(summary, R"([.!?](?= \p{Lu}))").capturedEnd();
    QTextCursor cursor = paragraph(4);
    writeNaming(cursor, summary.left(end), styled(scaledFont(1.15, QFont::DemiBold), inkColor()));
    if (end > 0)
        writeNaming(cursor, summary.sliced(end), styled(font(), inkColor()));
}

void DiagnosisView::writeRating(const Finding &finding)
{
    const auto [mark, severity] = lookOfSeverity(finding.severity);
    const ObjectRef &object = finding.rootCause;
    const QString where = object.ns.isEmpty() ? object.toString() : tr("%1 in %2").arg(object.toString(), object.ns);

    QTextCursor cursor = paragraph(6);
    write(cursor, severity + u' ', styled(scaledFont(1, QFont::DemiBold), colorOf(mark)));
    write(cursor, "· ", styled(font(), mutedColor()));
    // By itself, as two findings may have namesakes in two namespaces.
    writeLink(cursor, where, font(), tr("Open its logs, events, YAML and actions"),
              [this, object] { emit objectClicked(object); });
    if (finding.isExplained()) {
        const auto [certainty, meaning] = certaintyInWords(finding.certainty);
        QTextCharFormat format = styled(scaledFont(1, QFont::DemiBold), inkColor());
        format.setToolTip(plainToolTip(meaning));
        write(cursor, " · ", styled(font(), mutedColor()));
        write(cursor, certainty, format);
    }
    if (!finding.model.isEmpty())
        write(cursor, " · " + tr("found by %1").arg(finding.model), styled(scaledFont(1, QFont::DemiBold), inkColor()));
}

void DiagnosisView::writeNextSteps()
{
    const auto add = [this](const QString &text, const std::function<void()> &follow) {
        QTextCursor cursor = paragraph(4);
        write(cursor, "→ ", styled(font(), mutedColor()));
        writeLink(cursor, text, font(), {}, follow);
    };
    const auto addStep = [&](const QString &text, NextStep step) {
        add(text, [this, step] { emit stepChosen(step); });
    };
    writeHeading(m_run.status == Status::Healthy ? tr("If something is wrong all the same") : tr("Next steps"));
    for (const ObjectRef &workload : std::as_const(m_workloads))
        add(tr("Read the logs of %1").arg(workload.toString()),
            [this, workload] { emit objectChosen(workload, ObjectTab::Logs); });
    addStep(tr("See what has changed, and revert it"), NextStep::Changes);
    addStep(tr("See all workloads, worst first"), NextStep::Workloads);
    if (m_run.checks.isEmpty())
        addStep(tr("Have Podwright try an address that fails for you"), NextStep::Address);
    if (!allOf(m_run.diagnosis.unread, &Unread::isOptional) && !m_run.target.isDemo())
        addStep(tr("Check what you may read"), NextStep::Connection);
    if (m_run.model.requests == 0 && m_run.status != Status::Healthy)
        addStep(tr("Turn on a language model, which can look further"), NextStep::Model);
}

} // namespace podwright::ui
