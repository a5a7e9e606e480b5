#include "ui/review/StepCard.h"

#include "ui/review/DiffStat.h"
#include "ui/review/DiffView.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Note.h"
#include "ui/widgets/SingleClickButton.h"

#include <QBoxLayout>

namespace podwright::ui {

using patch::PatchStep;

namespace {

Badge *stepPill(Mark mark, const QString &text)
{
    return new Badge(Badge::Style::Pill, mark, text);
}

SingleClickButton *stepButton(const QString &text)
{
    auto *button = new SingleClickButton(text);
    button->setFixedSize(button->fontMetrics().horizontalAdvance(text) + 24, button->fontMetrics().height() + 6);
    return button;
}

std::pair<Mark, QString> lookOfRisk(PatchStep::Risk risk)
{
    switch (risk) {
    case PatchStep::Risk::Low:
        return {Mark::Info, StepCard::tr("Low risk")};
    case PatchStep::Risk::Medium:
        return {Mark::Warning, StepCard::tr("Medium risk")};
    default:
        return {Mark::Failed, StepCard::tr("High risk")};
    }
}

Badge *checkPill(patch::StepPreview::Check check)
{
    switch (check) {
    case patch::StepPreview::Check::DryRun:
        return stepPill(Mark::Done, StepCard::tr("Dry run passed"));
    case patch::StepPreview::Check::NeedsInput:
        return stepPill(Mark::Waiting, StepCard::tr("Local diff: needs a value"));
    case patch::StepPreview::Check::ReadOnly:
        return stepPill(Mark::Warning, StepCard::tr("Local diff: read-only"));
    default:
        return stepPill(Mark::Warning, StepCard::tr("Local diff: not permitted"));
    }
}

Badge *progressPill(const StepCard::Content &content)
{
    if (!content.written)
        return checkPill(content.preview.check);
    if (content.undone)
        return stepPill(Mark::Info, StepCard::tr("Undone"));
    switch (*content.written) {
    case patch::JournalEntry::State::Applied:
        return stepPill(Mark::Done, StepCard::tr("Applied"));
    case patch::JournalEntry::State::Refused:
        return stepPill(Mark::Failed, StepCard::tr("Refused"));
    case patch::JournalEntry::State::NotApplied:
        return stepPill(Mark::Skipped, StepCard::tr("Not applied"));
    case patch::JournalEntry::State::HalfApplied:
        return stepPill(Mark::Failed, StepCard::tr("Deleted, not created again"));
    case patch::JournalEntry::State::PartlyApplied:
        return stepPill(Mark::Warning, StepCard::tr("Some pods restarted"));
    default:
        return stepPill(Mark::Warning, StepCard::tr("Sent, outcome unknown"));
    }
}

std::pair<Mark, QString> lookOfUndoable(patch::Undoable undoable)
{
    switch (undoable) {
    case patch::Undoable::Always:
        return {Mark::Done, StepCard::tr("Can be undone")};
    case patch::Undoable::UntilExit:
        return {Mark::Warning, StepCard::tr("Can be undone until exit")};
    case patch::Undoable::Partly:
        return {Mark::Warning, StepCard::tr("Cannot be fully undone")};
    case patch::Undoable::NoChange:
        return {Mark::Info, StepCard::tr("Nothing to undo")};
    default:
        return {Mark::Warning, StepCard::tr("Cannot be undone")};
    }
}

/// Empty for a step that its diff explains.
QString effectInWords(const StepCard::Content &content)
{
    switch (content.step.action) {
    case PatchStep::Action::RestartPod:
        return content.preview.pods.size() > 1
                   ? StepCard::tr("The pods are evicted and replaced. Those that are ready go one at a time.")
                   : StepCard::tr("The pod is evicted, and its controller starts a new one in its place.");
    case PatchStep::Action::Delete:
        return StepCard::tr("%1 is deleted from the cluster.").arg(content.step.target.toString());
    case PatchStep::Action::Replace:
        return StepCard::tr("The object is deleted and created again, as these fields cannot be changed in place.");
    default:
        return content.preview.live == content.preview.proposed ? StepCard::tr("No change shows in the object’s text.")
                                                                : QString();
    }
}

bool stepHasDiff(const StepCard::Content &content)
{
    return !content.preview.proposed.isEmpty() && anyOf(content.diff, &patch::DiffRow::changed);
}

QLayout *stepHeading(const StepCard::Content &content)
{
    const QString title = StepCard::titleOf(content.index, content.step);
    const QString &ns = content.step.target.ns;
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(new Label(Label::Style::Strong, ns.isEmpty() ? title : StepCard::tr("%1 in %2").arg(title, ns)), 1);
    if (stepHasDiff(content))
        row->addWidget(new DiffStat(content.diff), 0, Qt::AlignTop);
    const auto [mark, risk] = lookOfRisk(content.step.risk);
    row->addWidget(stepPill(mark, risk), 0, Qt::AlignTop);
    row->addWidget(progressPill(content), 0, Qt::AlignTop);
    return row;
}

void addStepNotes(QVBoxLayout *texts, const StepCard::Content &content)
{
    if (const QString effect = effectInWords(content); !effect.isEmpty())
        texts->addWidget(new Label(Label::Style::Muted, effect));
    // They foretell, and would mislead beside a step that has run.
    if (content.written && content.written != patch::JournalEntry::State::NotApplied
        && content.written != patch::JournalEntry::State::PartlyApplied)
        return;
    for (const plan::Hazard &hazard : content.preview.hazards)
        texts->addWidget(new Note(lookOfRisk(hazard.risk).first, hazard.text));
    if (!content.isPartOfUndo && !content.preview.undoNote.isEmpty())
        texts->addWidget(new Note(lookOfUndoable(content.preview.undoable).first, content.preview.undoNote));
    for (const QString &note : content.preview.notes)
        texts->addWidget(new Label(Label::Style::Muted, note));
    if (!content.step.reminder.isEmpty())
        texts->addWidget(new Note(Mark::Waiting, StepCard::tr("Afterwards: %1").arg(content.step.reminder)));
}

} // namespace

StepCard::StepCard(const Content &content)
{
    identify(this, "step", titleOf(content.index, content.step));
    auto *reason = new QHBoxLayout;
    reason->setSpacing(6);
    reason->addWidget(new Label(Label::Style::Body, content.step.why), 1);
    if (!content.isPartOfUndo && !content.undone) {
        const auto [mark, words] = lookOfUndoable(content.preview.undoable);
        reason->addWidget(stepPill(mark, words), 0, Qt::AlignTop);
    }
    if (content.droppable) {
        m_drop = stepButton(tr("Drop"));
        identify(m_drop, QString("drop:%1").arg(content.index + 1), tr("Drop step %1").arg(content.index + 1));
        m_drop->setToolTip(tr("Take this step out of the plan, and preview the rest again"));
        connect(m_drop, &QPushButton::clicked, this, [this, index = content.index] { emit dropClicked(index); });
        reason->addWidget(m_drop, 0, Qt::AlignTop);
    }
    auto *texts = new QVBoxLayout;
    texts->setContentsMargins(10, 6, 8, 6);
    texts->setSpacing(3);
    texts->addLayout(stepHeading(content));
    texts->addLayout(reason);
    addStepNotes(texts, content);

    const bool hasDiff = stepHasDiff(content);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(1, 1, 1, hasDiff ? 4 : 1);
    column->setSpacing(0);
    column->addLayout(texts);
    if (!hasDiff)
        return;
    m_diff = new DiffView(content.diff, content.written == patch::JournalEntry::State::Applied);
    column->addWidget(m_diff);
    if (content.pausesSync) {
        m_reveal = stepButton(tr("Show Diff"));
        identify(m_reveal, "showDiff", m_reveal->text());
        m_reveal->setCheckable(true);
        connect(m_reveal, &QPushButton::toggled, m_diff, &QWidget::setVisible);
        reason->insertWidget(1, m_reveal, 0, Qt::AlignTop);
        m_diff->hide();
    }
}

void StepCard::revealDiff()
{
    if (m_reveal)
        m_reveal->setChecked(true);
}

void StepCard::showChange(std::optional<qsizetype> change)
{
    if (m_diff)
        m_diff->showChange(change);
    else
        setTint(change ? std::optional(Mark::Info) : std::nullopt);
}

void StepCard::setBusy(bool busy)
{
    if (m_drop)
        m_drop->offer(true, !busy);
}

QString StepCard::titleOf(qsizetype index, const PatchStep &step)
{
    return QString("%1. %2").arg(QString::number(index + 1), patch::stepInWords(step));
}

} // namespace podwright::ui
