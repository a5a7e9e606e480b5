#include "ui/activity/TodoStrip.h"

#include "podwright/Engine.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>

namespace podwright::ui {

TodoStrip::TodoStrip()
    : m_row(new QHBoxLayout(this))
    , m_empty(new Label(Label::Style::Muted, tr("Nothing yet")))
{
    identify(this, "todo", tr("To-do list"));
    m_empty->setWordWrap(false);
    m_row->setContentsMargins(4, 0, 0, 0);
    m_row->setSpacing(12);
    m_row->addWidget(new Label(Label::Style::Caption, tr("To do")));
    m_row->addWidget(m_empty);
    m_row->addStretch(1);
}

void TodoStrip::setItems(const QList<TodoItem> &items)
{
    present(items, {Mark::Running, tr("In progress")});
}

void TodoStrip::showRun(const Run &run, bool isRetired)
{
    QList<TodoItem> items = run.todo;
    for (TodoItem &item : items) {
        if (item.task == Task::Apply && run.status == Status::Undone)
            item.title = tr("%1 (undone)").arg(item.title);
    }
    const bool waits = (run.isAtGate && !isRetired) || run.hasQuestion();
    present(items, waits ? Look(Mark::Waiting, tr("Waiting for you")) : Look(Mark::Stopped, tr("Not finished")));
}

void TodoStrip::present(const QList<TodoItem> &all, const Look &active)
{
    // After a few rounds, the skipped tasks make room, and then the earliest.
    constexpr qsizetype room = 7;
    constexpr qsizetype roomWithSkipped = 5;
    using State = TodoItem::State;
    QList<TodoItem> items = all;
    for (qsizetype i = items.size() - 1; i >= 0 && items.size() > roomWithSkipped; --i) {
        if (items[i].state == State::Skipped)
            items.removeAt(i);
    }
    items = items.last(std::min(items.size(), room));
    const QMap<State, Look> looks{{State::Open, {Mark::Idle, tr("Open")}},
                                  {State::Active, active},
                                  {State::Done, {Mark::Done, tr("Done")}},
                                  {State::Skipped, {Mark::Skipped, tr("Skipped")}}};
    while (m_badges.size() > items.size())
        delete m_badges.takeLast();
    while (m_badges.size() < items.size()) {
        m_badges.append(new Badge(Badge::Style::Bare));
        m_row->insertWidget(m_row->count() - 1, m_badges.last());
    }
    for (qsizetype i = 0; i < items.size(); ++i) {
        const auto [mark, word] = looks[items[i].state];
        m_badges[i]->set(mark, items[i].title);
        m_badges[i]->setAccessibleDescription(word);
        m_badges[i]->setToolTip(plainToolTip(tr("%1: %2").arg(word, items[i].title)));
    }
    m_empty->setVisible(items.isEmpty());
}

} // namespace podwright::ui
