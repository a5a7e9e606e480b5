#pragma once

#include "podwright/Engine.h"

#include <QWidget>

class QLineEdit;

namespace podwright::ui {

class Banner;
class Label;
class SingleClickButton;
class Transcript;

/// Follow-up questions on the run on show. The owner answers asked() with showAnswer() or showFailure().
class ConversationPanel : public QWidget
{
    Q_OBJECT

public:
    ConversationPanel();

    void showRun(const Run &run);
    /// They decide whether the run has a model to ask.
    void setSettings(const UserSettings &settings);
    void setBusy(bool busy);

    /// Streams the answer to the question in hand.
    void follow(const QList<StatusEvent> &events);
    void showAnswer(const Run &run);
    /// The question stays in the box.
    void showFailure(const Error &error);

signals:
    void asked(const QString &question);
    void actionChosen(const QString &ns, const UserAction &action);

private:
    void ask(const QString &question);
    void offerQuestions();
    /// Why only the common questions can be answered.
    QString obstacle() const;
    void updateControls();

    Transcript *m_transcript;
    Banner *m_failure;
    Label *m_obstacle;
    QWidget *m_offers;
    QLineEdit *m_question;
    SingleClickButton *m_ask;
    std::optional<Run> m_run;
    UserSettings m_settings;
    bool m_busy = false;
};

} // namespace podwright::ui
