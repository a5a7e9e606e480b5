#include "ui/diagnosis/DiagnosisView.h"

#include "base/Lists.h"
#include "base/Text.h"
#include "ui/widgets/Theme.h"
#include "ui/widgets/WebLink.h"

#include <QLocale>

namespace podwright::ui {

using agents::Finding;
using diagnosis::Citation;

namespace {

std::pair<Mark, QString> lookOfSeverity(Finding::Severity severity)
{
    switch (severity) {
    case Finding::Severity::Critical:
        return {Mark::Failed, DiagnosisView::tr("Critical")};
    case Finding::Severity::Warning:
        return {Mark::Warning, DiagnosisView::tr("Warning")};
    default:
        return {Mark::Info, DiagnosisView::tr("Note")};
    }
}

QString changeLine(const diagnosis::RecentChange &change)
{
    return DiagnosisView::tr("%1, %2: %3")
        .arg(QLocale().toString(change.time.toLocalTime(), QLocale::ShortFormat), change.object.toString(),
             change.what);
}

QString unreadLine(const diagnosis::Unread &unread)
{
    return DiagnosisView::tr("%1: %2").arg(unread.what, unread.why);
}

Finding findingOfReport(const Json &report)
{
    auto finding = fromJson<Finding>(report);
    finding.field = report["rootCause"]["field"].text();
    return finding;
}

} // namespace

DiagnosisView::DiagnosisView()
{
    identify(this, "diagnosis", tr("Diagnosis"));
    document()->setDocumentMargin(14);
    setPlaceholderText(tr("The root cause and its evidence appear here after a run."));
    connect(this, &QTextBrowser::anchorClicked, this, &DiagnosisView::follow);
}

void DiagnosisView::setDiagnosis(const agents::DiagnosisResult &result)
{
    showRun({.diagnosis = result});
}

void DiagnosisView::showRun(const agents::RunState &state)
{
    m_result = state.diagnosis;
    m_model = state.model;
    m_serviceNotes = state.serviceNotes;
    m_validationExplanation = state.validation ? state.validation->explanation : QString();
    m_early = false;
    rewrite();
}

void DiagnosisView::showEarlyFindings(const Json &findings)
{
    m_result = {.findings = mapped(findings.items(), findingOfReport)};
    m_result.firstAnswers = !findings.isEmpty() && m_result.findings.first().severity != Finding::Severity::Info;
    m_model = {};
    m_serviceNotes.clear();
    m_validationExplanation.clear();
    m_early = true;
    rewrite();
}

void DiagnosisView::rewrite()
{
    clear();
    m_linked.clear();
    QList<Finding> findings = m_result.findings;
    QStringList gaps = m_result.gaps + m_result.quality.gaps;
    if (m_early)
        writeText(tr("The model is still working"), findings.isEmpty()
                                                        ? tr("The rules found nothing.")
                                                        : tr("This is what the rules found. The model may add to it."));
    if (m_result.firstAnswers && !findings.isEmpty()) {
        gaps += findings.first().gaps;
        writeCause(findings.takeFirst());
    } else {
        writeText(tr("The model’s explanation"), m_result.explanation);
    }
    writeText(tr("The model on the validation"), m_validationExplanation);
    writeList(tr("Notes on the model"), m_model.notes + m_result.doubts);
    writeList(tr("Notes on other services"), m_serviceNotes);
    if (m_result.partial)
        gaps.append(tr("The inspection reached its limit, so this result is partial."));
    gaps.removeDuplicates();
    writeList(tr("Not explained"), gaps);
    writeList(tr("Could not be read"), mapped(m_result.unread, unreadLine));
    writeOthers(findings);
    writeList(tr("Recent changes"), mapped(m_result.changes, changeLine));
    writeText(tr("Checked"), m_result.checked.join(", "));
    writeText(tr("Models asked"), m_model.models.join(", "));
    moveCursor(QTextCursor::Start);
}

void DiagnosisView::writeCause(const Finding &finding)
{
    // An early finding does not say whether it is explained.
    writeHeading(finding.isExplained() && !m_early ? tr("Root cause") : tr("Problem"));
    QTextCursor cursor = paragraph(4);
    write(cursor, finding.summary, styled(scaledFont(1.08), inkColor()));
    writeRating(finding);
    if (!finding.field.isEmpty()) {
        cursor = paragraph(2);
        write(cursor, finding.field, styled(codeFont(), mutedColor()));
    }
    writeText(tr("What to do"), finding.advice);
    writeText(tr("The model’s explanation"), m_result.explanation);
    writeCitations(finding.citations, Citation::Kind::Incident, tr("Worked last time"));
    if (!finding.evidence.isEmpty())
        writeHeading(tr("Evidence"));
    for (const diagnosis::Evidence &evidence : finding.evidence) {
        cursor = paragraph(6);
        write(cursor, evidence.source, styled(scaledFont(0.92), mutedColor()));
        cursor = paragraph(2, 12);
        write(cursor, evidence.text.trimmed(), styled(codeFont(), inkColor()));
    }
    writeList(tr("Affected"), mapped(finding.affected, &kube::ObjectRef::toString));
    if (finding.citations.isEmpty()) // Older runs hold only the titles.
        writeList(tr("Runbooks"), finding.runbooks);
    writeCitations(finding.citations, Citation::Kind::Runbook, tr("Runbooks"));
    writeCitations(finding.citations, Citation::Kind::Web, tr("On the web, not checked"));
}

void DiagnosisView::writeCitations(const QList<Citation> &citations, Citation::Kind kind, const QString &heading)
{
    const QList<Citation> chosen = filtered(citations, [&](const Citation &one) { return one.kind == kind; });
    if (!chosen.isEmpty())
        writeHeading(heading);
    for (const Citation &citation : chosen) {
        QTextCursor cursor = paragraph(4);
        writeLink(cursor, citation);
        if (kind == Citation::Kind::Runbook || citation.text.isEmpty())
            continue;
        cursor = paragraph(2, 12);
        if (kind == Citation::Kind::Incident)
            write(cursor, citation.text.trimmed(), styled(font(), inkColor()));
        else
            write(cursor, shortened(citation.text), styled(scaledFont(0.92), mutedColor()));
    }
}

void DiagnosisView::writeLink(QTextCursor &cursor, const Citation &citation)
{
    const QString title = shortened(citation.title.trimmed().isEmpty() ? citation.target : citation.title, 160);
    if (citation.kind != Citation::Kind::Web) {
        const bool isRun = citation.kind == Citation::Kind::Incident;
        write(cursor, title,
              linked(font(), QString("citation:%1").arg(m_linked.size()),
                     isRun ? tr("Open that run. This one stays in the history") : tr("Open the runbook")));
        m_linked.append(citation);
    } else if (const QUrl address = webAddress(citation.target); address.isEmpty()) {
        write(cursor, title, styled(font(), inkColor()));
    } else {
        // The host goes first, where no title can pose as it.
        const QString target = address.toString(QUrl::FullyEncoded);
        write(cursor, hostOf(address) + " · ", styled(font(), inkColor()));
        write(cursor, title, linked(font(), target, shortened(target)));
    }
}

void DiagnosisView::follow(const QUrl &link)
{
    if (link.scheme() == "citation")
        emit citationClicked(m_linked.value(link.path().toInt()));
    else
        openInBrowser(link, this);
}

void DiagnosisView::writeOthers(const QList<Finding> &findings)
{
    if (!findings.isEmpty())
        writeHeading(m_result.firstAnswers ? tr("Other findings, left alone") : tr("Findings"));
    for (const Finding &finding : findings) {
        writeRating(finding);
        QTextCursor cursor = paragraph(2, 12);
        write(cursor, (finding.summary + u'\n' + finding.advice).trimmed(), styled(font(), inkColor()));
        for (const Citation &citation : finding.citations) {
            cursor = paragraph(2, 12);
            if (citation.kind == Citation::Kind::Incident)
                write(cursor, tr("Worked last time:") + u' ', styled(font(), inkColor()));
            writeLink(cursor, citation);
        }
    }
}

void DiagnosisView::writeRating(const Finding &finding)
{
    const auto [mark, severity] = lookOfSeverity(finding.severity);
    const kube::ObjectRef &object = finding.rootCause;
    const QString where = object.ns.isEmpty() ? object.toString() : tr("%1 in %2").arg(object.toString(), object.ns);
    const QString confidence = tr("confidence %1%").arg(qRound(finding.confidence * 100));
    QTextCursor cursor = paragraph(6);
    write(cursor, severity, styled(scaledFont(1, QFont::DemiBold), colorOf(mark)));
    write(cursor, " · " + where + " · " + confidence, styled(font(), mutedColor()));
    if (!finding.model.isEmpty())
        write(cursor, " · " + tr("found by %1").arg(finding.model), styled(scaledFont(1, QFont::DemiBold), inkColor()));
}

void DiagnosisView::writeText(const QString &heading, const QString &text)
{
    writeList(heading, text.isEmpty() ? QStringList() : QStringList{text});
}

void DiagnosisView::writeList(const QString &heading, const QStringList &items)
{
    if (!items.isEmpty())
        writeHeading(heading);
    for (const QString &item : items) {
        QTextCursor cursor = paragraph(4);
        write(cursor, item, styled(font(), inkColor()));
    }
}

void DiagnosisView::writeHeading(const QString &heading)
{
    QTextCursor cursor = paragraph(document()->isEmpty() ? 0 : 16);
    write(cursor, heading, styled(scaledFont(1, QFont::DemiBold), inkColor()));
}

QTextCursor DiagnosisView::paragraph(int spaceAbove, int indent)
{
    QTextBlockFormat format;
    format.setTopMargin(spaceAbove);
    format.setLeftMargin(indent);
    QTextCursor cursor = appendParagraph();
    cursor.setBlockFormat(format);
    return cursor;
}

} // namespace podwright::ui
