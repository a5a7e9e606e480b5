#include "ui/TodoStrip.h"

#include "ui/Badge.h"
#include "ui/Label.h"

#include <QBoxLayout>

namespace podwright::ui {

namespace {

std::pair<Mark, QString> lookOfTodo(agents::TodoItem::State state)
{
    switch (state) {
    case agents::TodoItem::State::Active:
        return {Mark::Running, TodoStrip::tr("In progress")};
    case agents::TodoItem::State::Done:
        return {Mark::Done, TodoStrip::tr("Done")};
    case agents::TodoItem::State::Skipped:
        return {Mark::Skipped, TodoStrip::tr("Skipped")};
    default:
        return {Mark::Idle, TodoStrip::tr("Open")};
    }
}

} // namespace

TodoStrip::TodoStrip()
    : m_row(new QHBoxLayout(this))
    , m_empty(new Label(Label::Style::Muted, tr("Nothing yet")))
{
    identify(this, "todo", tr("To-do list"));
    m_empty->setWordWrap(false);
    m_row->setContentsMargins(11, 0, 8, 0);
    m_row->setSpacing(20);
    m_row->addWidget(new Label(Label::Style::Caption, tr("To do")));
    m_row->addWidget(m_empty);
    m_row->addStretch(1);
}

void TodoStrip::setItems(const QList<agents::TodoItem> &items)
{
    while (m_badges.size() > items.size())
        delete m_badges.takeLast();
    while (m_badges.size() < items.size()) {
        m_badges.append(new Badge(Badge::Style::Bare));
        m_row->insertWidget(m_row->count() - 1, m_badges.last());
    }
    for (qsizetype i = 0; i < items.size(); ++i) {
        const auto [mark, word] = lookOfTodo(items[i].state);
        m_badges[i]->set(mark, items[i].title);
        m_badges[i]->setAccessibleDescription(word);
        m_badges[i]->setToolTip(plainToolTip(tr("%1: %2").arg(word, items[i].title)));
    }
    m_empty->setVisible(items.isEmpty());
}

} // namespace podwright::ui
