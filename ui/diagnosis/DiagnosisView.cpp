#include "ui/diagnosis/DiagnosisView.h"

#include "ui/diagnosis/ChainPicture.h"
#include "ui/widgets/Times.h"
#include "ui/widgets/WebLink.h"

#include <QHelpEvent>
#include <QTextFrame>
#include <QToolTip>

namespace podwright::ui {

namespace {

QList<ObjectRef> objectsNamedIn(const Diagnosis &diagnosis)
{
    constexpr qsizetype mostOfEach = 200;
    QList<ObjectRef> objects;
    for (const Finding &finding : diagnosis.findings.mid(0, mostOfEach)) {
        objects += finding.involved().mid(0, mostOfEach) + finding.suspects
                   + mapped(finding.observed.mid(0, mostOfEach), &Signal::object)
                   + mapped(finding.alternatives, &Cause::rootCause)
                   + mapped(finding.exhibit.chain, &ChainCard::object);
    }
    // A Helm release is no object of the cluster.
    return filtered(objects + mapped(diagnosis.changes, &RecentChange::object),
                    [](const ObjectRef &ref) { return ref.kind != "Release"; });
}

} // namespace

DiagnosisView::DiagnosisView(Part part)
    : m_part(part)
    , m_picture(new ChainPicture(document()))
{
    identify(this, QStringList{"cause", "evidence", "proof", "background"}[int(part)],
             QStringList{tr("Cause"), tr("Evidence"), tr("Proof"), tr("Background")}[int(part)]);
    keepTimesCurrent(this, [this] {
        if (m_part == Part::Evidence || m_part == Part::Background)
            refreshTimes();
    });
}

void DiagnosisView::showRun(const Run &run)
{
    m_run = run;
    m_early = false;
    m_pages = 1;
    setKnownObjects(objectsNamedIn(run.diagnosis));
    rewrite();
}

void DiagnosisView::showEarlyFindings(const Json &data)
{
    m_run = {.diagnosis = Diagnosis::early(data)};
    m_early = true;
    m_pages = 1;
    setKnownObjects(objectsNamedIn(m_run.diagnosis));
    rewrite();
}

void DiagnosisView::setWorkloads(const QList<ObjectRef> &workloads)
{
    if (std::exchange(m_workloads, workloads) != workloads && m_part == Part::Cause)
        rewrite();
}

const Finding *DiagnosisView::leader() const
{
    const Diagnosis &result = m_run.diagnosis;
    return result.firstAnswers && !result.findings.isEmpty() ? &result.findings.first() : nullptr;
}

bool DiagnosisView::lacksCause() const
{
    return !m_early && (!leader() || !leader()->isExplained());
}

void DiagnosisView::compose()
{
    constexpr qreal side = 14;
    QTextFrameFormat margins;
    margins.setMargin(side / 2);
    margins.setLeftMargin(side);
    margins.setRightMargin(side);
    document()->setDocumentMargin(side);
    document()->rootFrame()->setFrameFormat(margins);
    m_picture->forget();
    switch (m_part) {
    case Part::Cause:
        return composeCause();
    case Part::Evidence:
        return composeEvidence();
    case Part::Proof:
        return composeProof();
    case Part::Background:
        return composeBackground();
    }
}

void DiagnosisView::composeProof()
{
    if (!m_run.validation)
        return;
    writeText(tr("The proof"), m_run.validation->summary);
    for (const SignalCheck &check : m_run.validation->checks) {
        QTextCursor cursor = paragraph(6);
        writeNaming(cursor, tr("Before: %1").arg(check.before), styled(font(), mutedColor()));
        cursor = paragraph(1);
        writeNaming(cursor, tr("Now: %1").arg(check.after), styled(font(), inkColor()));
    }
    writeText(tr("The model on the validation"), m_run.validation->explanation);
}

void DiagnosisView::composeBackground()
{
    if (const Finding *finding = leader()) {
        if (finding->citations.isEmpty()) // Older runs hold only the titles.
            writeList(tr("Runbooks"), finding->runbooks);
        writeCitations(finding->citations, Citation::Kind::Runbook, tr("Runbooks"));
        writeCitations(finding->citations, Citation::Kind::Web, tr("On the web, not checked"));
    }
    writeList(tr("Notes on the model"), m_run.model.notes + m_run.diagnosis.doubts);
    writeList(tr("Notes on other services"), m_run.serviceNotes);
    if (!lacksCause()) { // Else they are all the evidence that there is.
        writeOthers();
        writeChanges(tr("Other recent changes"), false);
        writeBlindSpots();
    }
    writeText(tr("Models asked"), m_run.model.models.join(", "));
}

void DiagnosisView::writeOthers()
{
    const QList<Finding> findings = m_run.diagnosis.findings.mid(leader() ? 1 : 0);
    if (!findings.isEmpty())
        writeHeading(leader() ? tr("Other findings, left alone") : tr("Findings"));
    const QList<Finding> listed = findings.mid(0, m_pages * entriesOnPage);
    for (const Finding &finding : listed) {
        writeRating(finding);
        QTextCursor cursor = paragraph(2, 12);
        writeNaming(cursor, (finding.summary + u'\n' + finding.advice).trimmed(), styled(font(), inkColor()));
        for (const Citation &citation : finding.citations) {
            cursor = paragraph(2, 12);
            if (citation.kind == Citation::Kind::Incident)
                write(cursor, tr("Worked last time:") + u' ', styled(font(), inkColor()));
            writeCitation(cursor, citation);
        }
    }
    writeRest(findings.size(), listed.size());
}

void DiagnosisView::writeCitations(const QList<Citation> &citations, Citation::Kind kind, const QString &heading)
{
    const QList<Citation> chosen = filtered(citations, [&](const Citation &one) { return one.kind == kind; });
    if (!chosen.isEmpty())
        writeHeading(heading);
    for (const Citation &citation : chosen) {
        QTextCursor cursor = paragraph(4);
        writeCitation(cursor, citation);
        if (kind == Citation::Kind::Runbook || citation.text.isEmpty())
            continue;
        cursor = paragraph(2, 12);
        if (kind == Citation::Kind::Incident)
            write(cursor, citation.text.trimmed(), styled(font(), inkColor()));
        else
            write(cursor, shortened(citation.text), styled(scaledFont(0.92), mutedColor()));
    }
}

void DiagnosisView::writeCitation(QTextCursor &cursor, const Citation &citation)
{
    const QString title = shortened(citation.title.trimmed().isEmpty() ? citation.target : citation.title, 160);
    if (citation.kind != Citation::Kind::Web) {
        writeLink(cursor, title, font(),
                  citation.kind == Citation::Kind::Incident ? tr("Open that run") : tr("Open the runbook"),
                  [this, citation] { emit citationClicked(citation); });
    } else if (const QUrl address = webAddress(citation.target); address.isEmpty()) {
        write(cursor, title, styled(font(), inkColor()));
    } else {
        // The host goes first, where no title can pose as it.
        write(cursor, hostOf(address) + " · ", styled(font(), inkColor()));
        writeLink(cursor, title, font(), shortened(address.toString(QUrl::FullyEncoded)),
                  [this, address] { openInBrowser(address, this); });
    }
}

std::optional<ChainCard> DiagnosisView::cardAt(const QPoint &point) const
{
    for (const PlacedCard &placed : m_picture->drawnCards()) {
        if (placed.box.contains(point))
            return m_picture->chain()[placed.card];
    }
    return {};
}

bool DiagnosisView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        if (const std::optional<ChainCard> card = cardAt(help->pos())) {
            QToolTip::showText(help->globalPos(), plainToolTip(ChainWords::toolTipOf(*card)), this);
            return true;
        }
    }
    const bool handled = PageText::viewportEvent(event);
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)
        return handled;
    const auto *mouse = static_cast<QMouseEvent *>(event);
    const ChainCard card = cardAt(mouse->pos()).value_or(ChainCard());
    const bool opens = !card.object.kind.isEmpty() && !card.object.name.isEmpty();
    viewport()->setCursor(opens || !anchorAt(mouse->pos()).isEmpty() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (opens && mouse->button() == Qt::LeftButton)
        emit objectClicked(card.object);
    return handled;
}

} // namespace podwright::ui
