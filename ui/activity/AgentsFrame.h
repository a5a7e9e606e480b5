#pragma once

#include <QWidget>

class QSplitter;
class QToolButton;

namespace podwright::ui {

class ActivityPane;
class Badge;
class TodoStrip;

/// Puts the agents' graph and timeline beside some content, and their to-do list in a strip below. They can be folded
/// into that strip, which then names the agent that is at work.
class AgentsFrame : public QWidget
{
    Q_OBJECT

public:
    explicit AgentsFrame(QWidget *content);

    ActivityPane *activity() const { return m_activity; }
    TodoStrip *todo() const { return m_todo; }
    bool isFolded() const;
    void setFolded(bool folded);
    /// Of the width. Zero until the user has moved the divider.
    double share() const { return m_share; }
    void setShare(double share);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void shareWidth();
    void showAgentAtWork();

    QSplitter *m_panes;
    ActivityPane *m_activity;
    TodoStrip *m_todo;
    Badge *m_atWork;
    QToolButton *m_fold;
    double m_share = 0;
};

} // namespace podwright::ui
