#include "ui/review/ApprovalBar.h"

#include "podwright/Text.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/SingleClickButton.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace podwright::ui {

using Stage = ShownRun::Stage;

namespace {

/// With `%1` for the cluster.
QString approvalWording(const ShownRun &shown)
{
    if (shown.undo)
        return shown.undo->leftOut.isEmpty() ? ApprovalBar::tr("Undo on %1") : ApprovalBar::tr("Undo in part on %1");
    if (shown.stage() == Stage::Interrupted)
        return ApprovalBar::tr("Finish on %1");
    const int steps = int(shown.review().steps.size());
    return steps == 1 ? ApprovalBar::tr("Apply 1 change to %1")
                      : ApprovalBar::tr("Apply %n changes to %1", nullptr, steps);
}

} // namespace

ApprovalBar::ApprovalBar(QWidget *confirmation)
    : m_verdict(new Badge(Badge::Style::Bare))
    , m_author(new Badge(Badge::Style::Pill))
    , m_automaticUndo(new Badge(Badge::Style::Bare))
    , m_certainty(new Badge(Badge::Style::Pill))
    , m_reason(new QLineEdit)
    , m_export(createButton("export", tr("E&xport…"), &ApprovalBar::exportClicked))
    , m_undo(createButton("undo", tr("&Undo…"), &ApprovalBar::undoClicked))
    , m_cancelUndo(createButton("cancelUndo", tr("&Cancel"), &ApprovalBar::cancelUndoClicked))
    , m_leave(createButton("leave", tr("&Leave as It Is"), &ApprovalBar::leaveClicked))
    , m_reject(createButton("reject", tr("Re&ject…"), &ApprovalBar::rejectClicked))
    , m_edit(createButton("edit", tr("&Edit"), &ApprovalBar::editClicked))
    , m_approve(createButton("approve", {}, &ApprovalBar::approveClicked))
    , m_discard(createButton("discardEdit", tr("&Discard Edit"), &ApprovalBar::discardClicked))
    , m_preview(createButton("previewEdit", tr("&Preview Edit"), &ApprovalBar::previewClicked))
    , m_cancelReject(createButton("cancelReject", tr("&Back"), &ApprovalBar::rejectCancelled))
    , m_confirmReject(createButton("confirmReject", {}, &ApprovalBar::rejectConfirmed))
{
    identify(this, "approvalBar", tr("Approval"));
    m_verdict->setObjectName("verdict");
    m_automaticUndo->setObjectName("automaticUndo");
    m_export->setToolTip(tr("Get these steps as kubectl commands or as a kustomization"));
    m_undo->setToolTip(tr("See how this run’s changes would be taken back. Nothing is written yet"));
    m_certainty->setObjectName("certainty");
    emphasise(m_preview, QColor(0x0960C8));
    m_author->setObjectName("planAuthor");
    m_author->setToolTip(
        tr("A model wrote this plan. It passed the same limits as a rule’s, but can be wrong: read the diff."));
    identify(m_reason, "rejectReason", tr("Reason"));
    m_reason->setPlaceholderText(tr("Why not this plan? (optional)"));
    connect(m_reason, &QLineEdit::textChanged, this, &ApprovalBar::wordRejection);
    connect(m_reason, &QLineEdit::returnPressed, this, [this] {
        if (m_confirmReject->isVisible())
            m_confirmReject->click();
    });
    onKeys(m_approve, Qt::Key_F4, [this] { m_approve->setFocus(Qt::ShortcutFocusReason); });
    wordRejection();
    arrange(confirmation);
}

void ApprovalBar::arrange(QWidget *confirmation)
{
    auto *facts = new QHBoxLayout;
    facts->setContentsMargins(4, 0, 4, 0);
    facts->addWidget(m_verdict);
    facts->addStretch();
    facts->addWidget(m_author);
    facts->addWidget(m_automaticUndo);
    facts->addWidget(m_certainty);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_export);
    buttons->addWidget(m_undo);
    buttons->addWidget(m_reason, 1);
    buttons->addStretch();
    for (SingleClickButton *button :
         {m_cancelUndo, m_leave, m_reject, m_edit, m_approve, m_discard, m_preview, m_cancelReject, m_confirmReject})
        buttons->addWidget(button);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(facts);
    column->addWidget(confirmation);
    column->addLayout(buttons);
}

SingleClickButton *ApprovalBar::createButton(const QString &objectName, const QString &text,
                                             void (ApprovalBar::*clicked)())
{
    auto *button = new SingleClickButton(text);
    identify(button, objectName, QString(text).remove(u'&'));
    button->setMinimumSize(std::max(button->sizeHint().width(), button->fontMetrics().horizontalAdvance(text) + 16),
                           button->sizeHint().height() + 6);
    connect(button, &QPushButton::clicked, this, clicked);
    return button;
}

QString ApprovalBar::reason() const
{
    return m_reason->text().trimmed();
}

void ApprovalBar::wordRejection()
{
    m_confirmReject->setText(reason().isEmpty() ? tr("Re&ject and End") : tr("Re&ject and Plan Again"));
    m_confirmReject->setAccessibleName(m_confirmReject->text().remove(u'&'));
    m_confirmReject->setMinimumWidth(m_confirmReject->sizeHint().width());
}

void ApprovalBar::setRun(const ShownRun &shown)
{
    if (shown.review().id != m_shown.review().id)
        m_reason->clear();
    m_author->set(Mark::Info, tr("Planned by %1").arg(shown.review().model));
    m_shown = shown;
    const auto [certainty, meaning] = certaintyInWords(shown.run.diagnosis.findings.value(0).certainty);
    m_certainty->set(shown.run.diagnosis.findings.value(0).certainty == Certainty::Confirmed ? Mark::Done
                                                                                             : Mark::Warning,
                     certainty);
    m_certainty->setToolTip(meaning);
    const bool isRisky = anyOf(shown.review().steps, [](const Step &step) { return step.risk == Risk::High; });
    emphasise(m_approve, QColor(isRisky ? 0xB3261E : 0x1A7F37));
    const QString wording = isRisky ? tr("High risk:") + u' ' + approvalWording(shown) : approvalWording(shown);
    const QString cluster = shown.run.target.title();
    const QString shortName =
        fontMetrics().elidedText(cluster, Qt::ElideMiddle, isRisky ? 110 : 170).replace(u'&', "&&");
    m_approve->setText(wording.arg(shortName));
    m_approve->setMinimumWidth(m_approve->sizeHint().width() + 16);
    m_approve->setAccessibleName(wording.arg(cluster));
    setPlainToolTip(m_approve, wording.arg(cluster));
    if (shown.review().policy.automaticUndo) {
        m_automaticUndo->set(Mark::Info, tr("Automatic undo is on"));
        m_automaticUndo->setToolTip(tr("If the change does harm, it is undone after a countdown that you can cancel."));
    } else {
        m_automaticUndo->set(Mark::Warning, tr("Automatic undo is off"));
        m_automaticUndo->setToolTip(tr("If the change does harm, it stays until you undo it."));
    }
}

std::pair<Mark, QString> ApprovalBar::verdictOf(State state) const
{
    switch (state) {
    case State::Ready:
    case State::NeedsName:
        if (m_shown.stage() == Stage::Interrupted)
            return {Mark::Waiting, tr("Finish applies what remains, and then validates")};
        return {Mark::Done, tr("The dry run passed")};
    case State::NeedsValues:
        return {Mark::Waiting, tr("Fill in the values above")};
    case State::NeedsPreview:
        return {Mark::Waiting, tr("The values are not checked yet")};
    case State::ReadOnly:
        return {Mark::Warning, tr("This context is read-only. Export the steps to apply them by other means")};
    case State::NotPermitted:
        return {Mark::Warning, tr("You may not make this change. Export it for someone who may")};
    case State::Rejecting:
        return {Mark::Info, tr("With a reason, Podwright looks for another plan. Without one, the run ends")};
    case State::Editing:
        return {Mark::Info, tr("You see the new diff before anything is applied")};
    default:
        if (m_shown.undo)
            return {Mark::Warning, tr("Nothing can be undone")};
        if (m_shown.isRetired())
            return {Mark::Skipped, tr("This plan is retired")};
        return {Mark::Info,
                m_shown.run.canUndo ? tr("Changes of this run are in place") : tr("No change of this run is in place")};
    }
}

void ApprovalBar::setState(State state, bool busy)
{
    const auto [mark, verdict] = busy ? std::pair(Mark::Running, tr("Working…")) : verdictOf(state);
    m_verdict->set(mark, verdict);

    const Plan review = m_shown.review();
    const bool editing = state == State::Editing;
    const bool rejecting = state == State::Rejecting;
    const bool choosing = !editing && !rejecting;
    const auto at = [&](Stage stage) { return choosing && m_shown.stage() == stage; };
    const bool approvable =
        choosing && state != State::ReadOnly && state != State::NotPermitted && state != State::NothingToApprove;
    const bool editable = anyOf(review.steps, [](const Step &step) { return !step.proposed.isEmpty(); });
    m_automaticUndo->setVisible(approvable && !m_shown.undo);
    const Diagnosis &diagnosis = m_shown.run.diagnosis;
    m_certainty->setVisible(at(Stage::Gate) && diagnosis.firstAnswers && !diagnosis.findings.value(0).isAction());
    m_export->offer(choosing && !review.steps.isEmpty(), !busy && state != State::NeedsPreview);
    m_undo->offer(choosing && m_shown.offersUndo(), !busy);
    m_cancelUndo->offer(at(Stage::Undo), !busy);
    m_leave->offer(at(Stage::Interrupted), !busy);
    m_reject->offer(at(Stage::Gate), !busy);
    m_edit->offer(at(Stage::Gate), !busy && editable);
    m_approve->offer(approvable, !busy && state == State::Ready);
    m_discard->offer(editing, !busy);
    m_preview->offer(editing, !busy);
    m_author->setVisible(!review.model.isEmpty() && !rejecting);
    m_cancelReject->offer(rejecting, !busy);
    m_confirmReject->offer(rejecting, !busy);
    const bool opens = rejecting && m_reason->isHidden();
    if (!rejecting) // Qt would pass the focus on to a button.
        m_reason->clearFocus();
    m_reason->setVisible(rejecting);
    m_reason->setReadOnly(busy);
    if (opens)
        m_reason->setFocus();
}

} // namespace podwright::ui
