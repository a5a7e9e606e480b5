#include "ui/diagnosis/DiagnosisView.h"

#include "ui/diagnosis/ChainPicture.h"
#include "ui/diagnosis/EvidenceDialog.h"

#include <QLocale>

// The part of DiagnosisView that shows what was seen.

namespace podwright::ui {

namespace {

constexpr qsizetype victimsOnPage = 60;
constexpr qsizetype changesOnTop = 3;

// Those that go on top are the latest to the leading finding's objects, the origin's first. Or all the others.
QList<RecentChange> changesOf(const Diagnosis &result, bool onTop)
{
    const QList<ObjectRef> involved = result.firstAnswers ? result.findings.value(0).involved() : QList<ObjectRef>();
    QList<RecentChange> top;
    QList<RecentChange> others;
    const qsizetype origin = std::ranges::count(result.changes, involved.value(0), &RecentChange::object);
    qsizetype roomForVictims = changesOnTop - origin;
    for (const RecentChange &change : result.changes) {
        const bool leads = anyOf(involved, [&](const ObjectRef &ref) { return change.concerns(ref); })
                           && top.size() < changesOnTop && (change.object == involved.first() || roomForVictims-- > 0);
        (leads ? top : others).append(change);
    }
    return onTop ? top : others;
}

} // namespace

void DiagnosisView::composeEvidence()
{
    const Finding *finding = leader();
    if (finding && !finding->isAction()) {
        // The chain shows how the pods are.
        const auto isNews = [&](const Signal &signal) { return signal.isOfApplication() || lacksCause(); };
        writeList(tr("Signals"), mapped(filtered(finding->observed, isNews).mid(0, entriesOnPage), &Signal::summary));
        writeChain(*finding);
        writeChanges(tr("Recent changes to these objects"), true);
        writeText(tr("Suspects"), mapped(finding->suspects, &ObjectRef::toString).join(", "));
        writeQuotations(*finding);
        writeList(tr("Other possible causes"), mapped(finding->alternatives, [](const Cause &other) {
                      return (other.summary + u' ' + other.remedy).trimmed();
                  }));
        writeText(tr("Why the first one leads"), finding->lead);
        writeCitations(finding->citations, Citation::Kind::Incident, tr("Worked last time"));
        if (m_run.plan)
            writeText(tr("What to do"), finding->advice);
    }
    if (lacksCause()) {
        writeOthers();
        writeBlindSpots();
        writeChanges(changesOf(m_run.diagnosis, true).isEmpty() ? tr("Recent changes") : tr("Other recent changes"),
                     false);
    }
    setAccessibleDescription(ChainWords::sentencesOf(m_picture->chain()).join(". "));
}

void DiagnosisView::writeChain(const Finding &finding)
{
    if (finding.rootCause.kind.isEmpty())
        return;
    QTextCursor cursor = paragraph(12);
    m_picture->insert(cursor, finding.exhibit.chain, finding.field);
    const QList<ObjectRef> listed = finding.affected.mid(0, m_pages * victimsOnPage);
    const QString victims =
        listed.isEmpty() ? QString() : tr("Affected: %1.").arg(mapped(listed, &ObjectRef::toString).join(", "));
    if (const QString caption = (ChainWords::meaningOf(m_picture->chain()) + u' ' + victims).trimmed();
        !caption.isEmpty()) {
        cursor = paragraph(3);
        writeNaming(cursor, caption, styled(font(), mutedColor()));
    }
    writeRest(finding.affected.size(), listed.size());
    // The card shortens it.
    const auto namesField = [&](const Quotation &evidence) { return evidence.source.endsWith(finding.field); };
    if (!finding.field.isEmpty() && !anyOf(finding.evidence.mid(0, entriesOnPage), namesField)) {
        cursor = paragraph(2);
        write(cursor, finding.field, styled(codeFont(), mutedColor()));
    }
}

void DiagnosisView::writeChanges(const QString &heading, bool ofLeader)
{
    const QList<RecentChange> changes = changesOf(m_run.diagnosis, ofLeader);
    if (!changes.isEmpty())
        writeHeading(heading);
    for (const RecentChange &change : changes) {
        QTextCursor cursor = paragraph(3);
        writeTime(cursor, change.time);
        if (change.object.kind == "Release")
            write(cursor, change.object.toString(), styled(font(), inkColor()));
        else
            writeLink(cursor, change.object.toString(), font(), tr("See its changes, and revert one"),
                      [this, object = change.object] { emit objectChosen(object, ObjectTab::Changes); });
        write(cursor, ": " + change.what, styled(font(), inkColor()));
        if (!change.by.isEmpty())
            write(cursor, " · " + change.by, styled(font(), mutedColor()));
    }
}

void DiagnosisView::writeQuotations(const Finding &finding)
{
    const QList<Quotation> listed = finding.evidence.mid(0, m_pages * entriesOnPage);
    if (!listed.isEmpty())
        writeHeading(tr("Evidence"));
    for (int i = 0; i < listed.size(); ++i) {
        const auto open = [this, i, evidence = finding.evidence, excerpts = finding.exhibit.excerpts] {
            auto *dialog = new EvidenceDialog(evidence, excerpts, i, this);
            connect(dialog, &EvidenceDialog::objectChosen, this, &DiagnosisView::objectChosen);
            dialog->open();
        };
        QTextCursor cursor = paragraph(6);
        if (anyOf(finding.exhibit.excerpts, [&](const Excerpt &excerpt) { return excerpt.evidence == i; }))
            writeLink(cursor, listed[i].source, scaledFont(0.92), tr("Show it in its place"), open);
        else
            writeNaming(cursor, listed[i].source, styled(scaledFont(0.92), mutedColor()));
        cursor = paragraph(2, 12);
        write(cursor, listed[i].text.trimmed(), styled(codeFont(), inkColor()));
    }
    writeRest(finding.evidence.size(), listed.size());
}

void DiagnosisView::writeBlindSpots()
{
    const Diagnosis &result = m_run.diagnosis;
    QStringList gaps = leader() ? result.gaps + leader()->gaps : result.gaps;
    if (result.partial)
        gaps.append(tr("The inspection reached its limit, so this result is partial."));
    gaps.removeDuplicates();
    writeList(tr("Not explained"), gaps);
    writeText(tr("What was tried"),
              result.checked.isEmpty() ? QString() : tr("These were read: %1.").arg(result.checked.join(", ")));
    writeList(tr("Could not be read"),
              mapped(result.unread, [](const Unread &one) { return tr("%1: %2").arg(one.what, one.why); }));
}

void DiagnosisView::writeRest(qsizetype total, qsizetype shown)
{
    if (total == shown)
        return;
    QTextCursor cursor = paragraph(4);
    writeLink(cursor, tr("Show more (%L1 of %L2 shown)").arg(shown).arg(total), font(), {}, [this] {
        ++m_pages;
        rewrite();
    });
}

} // namespace podwright::ui
