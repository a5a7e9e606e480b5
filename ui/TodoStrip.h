#pragma once

#include "agents/Contracts.h"

#include <QWidget>

class QHBoxLayout;

namespace podwright::ui {

class Badge;
class Label;

/// The orchestrator's TODO list in one row, ticked off as the run goes.
class TodoStrip : public QWidget
{
    Q_OBJECT

public:
    TodoStrip();

    void setItems(const QList<agents::TodoItem> &items);

private:
    QHBoxLayout *m_row;
    Label *m_empty;
    QList<Badge *> m_badges;
};

} // namespace podwright::ui
