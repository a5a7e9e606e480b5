#pragma once

#include "podwright/Engine.h"
#include "ui/widgets/Theme.h"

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

    /// While the run works.
    void setItems(const QList<TodoItem> &items);
    /// Once it has returned, when no item is in progress any more.
    void showRun(const Run &run, bool isRetired = false);

private:
    using Look = std::pair<Mark, QString>;
    void present(const QList<TodoItem> &all, const Look &active);

    QHBoxLayout *m_row;
    Label *m_empty;
    QList<Badge *> m_badges;
};

} // namespace podwright::ui
