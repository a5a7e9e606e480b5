#include "ui/review/StepList.h"

#include "ui/review/DiffView.h"
#include "ui/review/PlanCards.h"
#include "ui/review/StepCard.h"
#include "ui/widgets/Scrolling.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QScrollArea>

namespace podwright::ui {

namespace {

StepCard::Content contentOfStep(const ShownRun &shown, qsizetype index)
{
    const Plan review = shown.review();
    const bool atGate = shown.stage() == ShownRun::Stage::Gate;
    StepCard::Content content{.index = index,
                              .step = review.steps[index],
                              .diff = shown.diffs().value(index),
                              .isPartOfUndo = shown.undo.has_value(),
                              .droppable = atGate && review.steps.size() > 1};
    // Of a plan for a deployed object, only the pause leaves something to do afterwards.
    content.pausesSync = !review.sourceChanges.isEmpty() && !content.step.reminder.isEmpty();
    content.step.written =
        atGate || shown.undo ? std::nullopt : std::optional(content.step.written.value_or(WriteState::NotApplied));
    content.step.undone = content.step.undone && !atGate;
    return content;
}

} // namespace

StepList::StepList()
{
    identify(this, "steps", tr("Steps of the plan"));
    setFocusPolicy(Qt::ClickFocus);
    (new QVBoxLayout(this))->setContentsMargins({});
}

void StepList::showRun(const ShownRun &shown)
{
    m_cards.clear();
    m_differences.clear();
    qDeleteAll(findChildren<Card *>(Qt::FindDirectChildrenOnly));
    for (Card *card : createLeadingCards(shown))
        layout()->addWidget(card);
    for (qsizetype i = 0; i < shown.diffs().size(); ++i) {
        auto *card = new StepCard(contentOfStep(shown, i));
        layout()->addWidget(card);
        addStep(card);
    }
    for (Card *card : createSourceCards(shown))
        layout()->addWidget(card);
    limitHeights();
    const auto showsDiff = [](const StepCard *card) { return card->diff() && !card->diff()->isHidden(); };
    const StepCard *first = filtered(m_cards, showsDiff).value(0);
    setFocusProxy(first ? first->diff() : nullptr);
    m_current = -1;
    emit positionChanged(m_current, differenceCount());
}

void StepList::addStep(StepCard *card)
{
    m_cards.append(card);
    connect(card, &StepCard::dropClicked, this, &StepList::dropClicked);
    DiffView *diff = card->diff();
    for (qsizetype change = 0; change < (diff ? diff->content().changes().size() : 1); ++change)
        m_differences.append({card, change});
    if (!diff)
        return;
    diff->setUnified(m_unified);
    connect(diff, &DiffView::sightWanted, this, [diff](const QRect &area) { scrollIntoSight(diff, area); });
}

void StepList::setBusy(bool busy)
{
    for (StepCard *card : std::as_const(m_cards))
        card->setBusy(busy);
}

void StepList::setUnified(bool unified)
{
    m_unified = unified;
    for (const StepCard *card : std::as_const(m_cards)) {
        if (card->diff())
            card->diff()->setUnified(unified);
    }
}

void StepList::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    limitHeights();
}

// A long diff fits on the screen together with its step's heading, so both of its scroll bars can be seen.
void StepList::limitHeights()
{
    const int room = scrollAreaAround(this) ? scrollAreaAround(this)->height() : height();
    for (const StepCard *card : std::as_const(m_cards)) {
        if (card->diff())
            card->diff()->setHeightLimit(std::max(1, room - (6 * fontMetrics().height())));
    }
}

void StepList::goToDifference(int by, bool takesFocus)
{
    const qsizetype count = differenceCount();
    if (count == 0)
        return;
    if (m_current >= 0)
        m_differences[m_current].card->showChange({});
    m_current = (std::max<qsizetype>(m_current, by > 0 ? -1 : 0) + by + count) % count;
    const Difference &difference = m_differences[m_current];
    difference.card->revealDiff();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest); // The page may just have grown.
    scrollIntoSight(difference.card, difference.card->rect());
    difference.card->showChange(difference.change);
    if (takesFocus)
        (difference.card->diff() ? static_cast<QWidget *>(difference.card->diff()) : this)->setFocus();
    emit positionChanged(m_current, count);
}

} // namespace podwright::ui
