#include "ui/review/ReviewPanel.h"

#include "podwright/Text.h"
#include "ui/review/ChangeBar.h"
#include "ui/review/Confirmation.h"
#include "ui/review/EditPage.h"
#include "ui/review/ExportDialog.h"
#include "ui/review/InputForm.h"
#include "ui/review/StepList.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Scrolling.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace podwright::ui {

using Stage = ShownRun::Stage;

namespace {

/// What the engine previews with: the values that it was given, else the suggestions.
Values valuesBehind(const Plan &review, const Values &given)
{
    Values values;
    for (const Input &input : review.inputs) {
        if (given.contains(input.name))
            values[input.name] = given[input.name];
        else if (input.suggestion)
            values[input.name] = *input.suggestion;
    }
    return values;
}

QList<Input> inputsToAsk(const ShownRun &shown)
{
    if (shown.stage() == Stage::Gate)
        return shown.review().inputs;
    if (shown.stage() != Stage::Interrupted || !shown.run.canFinish())
        return {};
    // The approved values stand. Only those that the run could not keep are asked for again.
    return filtered(shown.run.remaining.value_or(Plan()).inputs, [](const Input &input) { return !input.suggestion; });
}

} // namespace

ReviewPanel::ReviewPanel()
    : m_changeBar(new ChangeBar)
    , m_steps(new StepList)
    , m_editPage(new EditPage)
    , m_inputs(new InputForm)
    , m_refusal(new Banner)
    , m_confirmation(new Confirmation)
    , m_bar(new ApprovalBar(m_confirmation))
    , m_controls(new QWidget)
{
    identify(this, "review", tr("Review"));
    identify(m_refusal, "refusal", tr("Why the decision was not taken"));
    auto *controls = new QVBoxLayout(m_controls);
    auto *column = new QVBoxLayout(this);
    for (QVBoxLayout *layout : {controls, column}) {
        layout->setContentsMargins({});
        layout->setSpacing(4);
    }
    controls->addWidget(m_inputs);
    controls->addWidget(m_refusal);
    controls->addWidget(m_bar);
    for (QWidget *part : std::initializer_list<QWidget *>{m_changeBar, m_steps, m_editPage, m_controls})
        column->addWidget(part);
    setFocusProxy(m_steps);
    connectControls();
    showRun({});
}

void ReviewPanel::connectControls()
{
    connect(m_steps, &StepList::dropClicked, this,
            [this](qsizetype step) { decide({.kind = Decision::Kind::Edit, .dropped = {step}}); });
    connect(m_steps, &StepList::positionChanged, m_changeBar, &ChangeBar::setPosition);
    connect(m_changeBar, &ChangeBar::moveRequested, m_steps, &StepList::goToDifference);
    connect(m_changeBar, &ChangeBar::unifiedClicked, m_steps, &StepList::setUnified);
    connect(m_inputs, &InputForm::changed, this, &ReviewPanel::updateControls);
    connect(m_inputs, &InputForm::settled, this, &ReviewPanel::previewValues);
    connect(m_confirmation, &Confirmation::changed, this, &ReviewPanel::updateControls);
    connect(m_bar, &ApprovalBar::exportClicked, this,
            [this] { (new ExportDialog(m_shown.review(), m_shown.run.target.context, this))->open(); });
    connect(m_bar, &ApprovalBar::undoClicked, this, [this] {
        m_refusal->hide();
        request(&ReviewPanel::undoRequested);
    });
    connect(m_bar, &ApprovalBar::cancelUndoClicked, this, [this] {
        m_refusal->hide();
        request(&ReviewPanel::undoCancelled);
    });
    connect(m_bar, &ApprovalBar::leaveClicked, this, [this] { decide({Decision::Kind::Reject}); });
    connect(m_bar, &ApprovalBar::rejectClicked, this, [this] { setRejecting(true); });
    connect(m_bar, &ApprovalBar::rejectCancelled, this, [this] { setRejecting(false); });
    connect(m_bar, &ApprovalBar::rejectConfirmed, this,
            [this] { decide({.kind = Decision::Kind::Reject, .text = m_bar->reason()}); });
    connect(m_bar, &ApprovalBar::approveClicked, this, &ReviewPanel::approve);
    connect(m_bar, &ApprovalBar::editClicked, this, [this] { setEditing(true); });
    connect(m_bar, &ApprovalBar::previewClicked, this, &ReviewPanel::previewEdit);
    connect(m_bar, &ApprovalBar::discardClicked, this, [this] {
        setEditing(false);
        previewValues();
    });
}

void ReviewPanel::showRun(const ShownRun &shown)
{
    const Decision sent = std::exchange(m_pending, {}).value_or(Decision{});
    const bool edited = sent.kind == Decision::Kind::Edit;
    const Plan review = shown.review();
    m_shown = shown;
    m_busy = false;
    m_rejecting = false;
    // After an approval this may be another plan, whose previews knew nothing of the values that were sent.
    m_previewedValues = valuesBehind(review, edited ? sent.values : Values());
    m_inputs->setInputs(inputsToAsk(shown));
    m_steps->showRun(shown);
    m_bar->setRun(shown);
    m_confirmation->require(review.policy.isProtected ? review.policy.context : QString());
    if (!edited) // The name is typed once for each approval.
        m_confirmation->clear();
    m_editing = false;
    updateControls();
    previewValues();
}

void ReviewPanel::showRefusal(const Error &error)
{
    const std::optional<Decision> sent = std::exchange(m_pending, {});
    m_busy = false;
    if (error.kind == Error::Kind::Unconfirmed) {
        m_confirmation->require(m_shown.review().policy.context);
        m_refusal->report({.message = tr("Nothing was written: this context has been protected since the preview.")},
                          Mark::Warning);
    } else {
        m_refusal->report(error, error.kind == Error::Kind::Cancelled ? Mark::Stopped : Mark::Failed);
    }
    updateControls();

    if (isEditing()) {
        m_editPage->markLine(error.line);
    } else if (!sent) {
        if (m_shown.undo) // It is out of date, and no new one could be made.
            request(&ReviewPanel::undoCancelled);
    } else if (sent->kind == Decision::Kind::Edit) {
        if (sent->values != m_inputs->values())
            previewValues();
    } else if (error.kind == Error::Kind::Conflict) {
        request(m_shown.undo ? &ReviewPanel::undoRequested : &ReviewPanel::reloadRequested);
    }
}

void ReviewPanel::previewAgain()
{
    if (m_shown.undo)
        request(&ReviewPanel::undoRequested);
    else if (m_shown.stage() == Stage::Gate && !isEditing())
        decide({Decision::Kind::Edit});
}

void ReviewPanel::setHeld(bool held)
{
    m_busy = held;
    updateControls();
    previewValues();
}

void ReviewPanel::setUnified(bool unified)
{
    m_changeBar->setUnified(unified);
    m_steps->setUnified(unified);
}

bool ReviewPanel::isUnified() const
{
    return m_changeBar->isUnified();
}

void ReviewPanel::decide(Decision decision)
{
    if (m_busy)
        return;
    decision.planId = m_shown.review().id;
    if (decision.kind != Decision::Kind::Reject)
        decision.values = m_inputs->values();
    m_pending = decision;
    m_busy = true;
    m_refusal->hide();
    updateControls();
    emit decided(decision);
}

void ReviewPanel::request(void (ReviewPanel::*signal)())
{
    if (std::exchange(m_busy, true))
        return;
    updateControls();
    emit(this->*signal)();
}

void ReviewPanel::approve()
{
    decide({.kind = m_shown.undo ? Decision::Kind::Undo : Decision::Kind::Approve,
            .confirmedContext = m_confirmation->typed(),
            .partial = m_shown.undo && !m_shown.undo->leftOut.isEmpty()});
}

void ReviewPanel::previewValues()
{
    const bool outdated = m_inputs->isComplete() && m_inputs->values() != m_previewedValues;
    if (m_shown.stage() == Stage::Gate && outdated && !isEditing() && !m_rejecting && !m_inputs->isBeingTyped())
        decide({Decision::Kind::Edit});
}

void ReviewPanel::previewEdit()
{
    if (const auto changes = m_editPage->changes(); !changes.isEmpty()) {
        decide({.kind = Decision::Kind::Edit, .proposed = changes});
    } else {
        setEditing(false);
        previewValues();
    }
}

void ReviewPanel::setEditing(bool editing)
{
    m_refusal->hide();
    m_editing = editing;
    if (const QScrollArea *around = scrollAreaAround(this))
        m_editPage->setFixedHeight(around->height() - (3 * fontMetrics().height()));
    updateControls();
    if (editing)
        m_editPage->open(m_shown.review(), m_shown.diffs());
    emit sightWanted();
}

void ReviewPanel::setRejecting(bool rejecting)
{
    m_rejecting = rejecting;
    m_refusal->hide();
    updateControls();
    previewValues();
}

ApprovalBar::State ReviewPanel::state() const
{
    using State = ApprovalBar::State;
    const Plan review = m_shown.review();
    const Stage stage = m_shown.stage();
    // The checks of an interrupted plan are old, and Finish makes them again.
    const QList<StepCheck> checks =
        stage == Stage::Interrupted ? QList<StepCheck>() : mapped(review.steps, &Step::check);
    if (isEditing())
        return State::Editing;
    if (m_rejecting)
        return State::Rejecting;
    const bool allLeftOut = review.steps.isEmpty() && !review.leftOut.isEmpty();
    if (stage == Stage::Outcome || allLeftOut || (stage == Stage::Interrupted && !m_shown.run.canFinish()))
        return State::NothingToApprove;
    if (review.policy.readOnly || checks.contains(StepCheck::ReadOnly))
        return State::ReadOnly;
    if (checks.contains(StepCheck::NotPermitted))
        return State::NotPermitted;
    if (!m_inputs->isComplete())
        return State::NeedsValues;
    if (stage == Stage::Gate && (m_inputs->values() != m_previewedValues || checks.contains(StepCheck::NeedsInput)))
        return State::NeedsPreview;
    return m_confirmation->isMissing() ? State::NeedsName : State::Ready;
}

void ReviewPanel::updateControls()
{
    using State = ApprovalBar::State;
    const State now = state();
    const bool leadsToApproval =
        QList{State::Ready, State::NeedsName, State::NeedsValues, State::NeedsPreview}.contains(now);
    m_steps->setVisible(!isEditing());
    m_editPage->setVisible(isEditing());
    m_changeBar->setVisible(!isEditing() && m_steps->differenceCount() > 0);
    m_bar->setVisible(m_shown.undo || m_shown.run.plan);
    m_bar->setState(now, m_busy);
    m_confirmation->setVisible(m_confirmation->isRequired() && leadsToApproval);
    m_steps->setBusy(m_busy);
    m_editPage->setReadOnly(m_busy);
    // Typing may go on while a value is previewed.
    m_inputs->setEnabled(!m_busy || (m_pending && m_pending->kind == Decision::Kind::Edit));
}

} // namespace podwright::ui
