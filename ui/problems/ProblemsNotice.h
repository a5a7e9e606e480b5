#pragma once

#include "ui/widgets/Card.h"

class QPushButton;

namespace podwright::ui {

class Badge;
class Label;

/// How the problem list stands, and what to do next.
struct ProblemsState
{
    Mark mark = Mark::Idle;
    QString title; // Empty when there is nothing to say.
    QString text;
    QString detail;
    QString restart; // The text of the button that connects afresh, if it is offered.
    bool offersCheck = false;
    bool offersClearing = false; // Of the filter.
};

/// Says a ProblemsState, in a strip.
class ProblemsNotice : public Card
{
    Q_OBJECT

public:
    /// The names of its buttons begin with `objectName`.
    explicit ProblemsNotice(const QString &objectName);

    /// Hides while there is nothing to say.
    void say(const ProblemsState &state);

signals:
    void restartClicked();
    void checkClicked();
    void clearClicked();

private:
    Badge *m_mark;
    Label *m_title;
    Label *m_text;
    Label *m_detail;
    QPushButton *m_restart;
    QPushButton *m_check;
    QPushButton *m_clear;
};

} // namespace podwright::ui
