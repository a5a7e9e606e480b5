#pragma once

#include "ui/ShownRun.h"

#include <QWidget>

class QTabWidget;

namespace podwright::ui {

class ConversationPanel;
class DiagnosisView;
class QuestionCard;
class ReviewPanel;
class StatusCard;

/// What the run came to: the status card above the diagnosis, the review and the conversation.
class ResultPane : public QWidget
{
    Q_OBJECT

public:
    ResultPane();

    StatusCard *status() const { return m_status; }
    DiagnosisView *diagnosis() const { return m_diagnosis; }
    ReviewPanel *review() const { return m_review; }
    QuestionCard *question() const { return m_question; }
    ConversationPanel *conversation() const { return m_conversation; }

    void reset(const session::Target &target);
    void setBusy(bool busy);
    void follow(const strategy::StatusEvent &event);
    /// Either of these may make the review send its next request.
    void showRun(const ShownRun &shown);
    void showRefusal(const ShownRun &shown, const Error &error);

private:
    StatusCard *m_status;
    QuestionCard *m_question;
    QTabWidget *m_tabs;
    DiagnosisView *m_diagnosis;
    ReviewPanel *m_review;
    ConversationPanel *m_conversation;
};

} // namespace podwright::ui
