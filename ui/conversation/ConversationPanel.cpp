#include "ui/conversation/ConversationPanel.h"

#include "podwright/Engine.h"
#include "ui/conversation/Transcript.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/SingleClickButton.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLineEdit>

namespace podwright::ui {

ConversationPanel::ConversationPanel()
    : m_transcript(new Transcript)
    , m_failure(new Banner)
    , m_obstacle(new Label(Label::Style::Muted))
    , m_offers(new QWidget)
    , m_question(new QLineEdit)
    , m_ask(new SingleClickButton(tr("Ask")))
{
    identify(this, "conversation", tr("Conversation"));
    identify(m_failure, "askFailure", tr("Why there is no answer"));
    identify(m_question, "followUp", tr("Your question"));
    identify(m_ask, "ask", tr("Ask"));
    m_obstacle->setObjectName("askObstacle");
    m_question->setPlaceholderText(
        tr("Ask about this run, or say “restart NAME” or “roll back NAME” to see that plan."));
    setFocusProxy(m_question);

    auto *row = new QHBoxLayout;
    row->addWidget(m_question, 1);
    row->addWidget(m_ask);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(14, 10, 14, 6);
    column->addWidget(new Label(Label::Style::Strong, tr("Questions")));
    column->addWidget(m_transcript);
    column->addWidget(m_failure);
    column->addWidget(m_obstacle);
    column->addWidget(m_offers);
    column->addLayout(row);
    (new QGridLayout(m_offers))->setContentsMargins({});

    connect(m_question, &QLineEdit::textChanged, this, &ConversationPanel::updateControls);
    connect(m_question, &QLineEdit::returnPressed, m_ask, &QPushButton::click);
    connect(m_ask, &QPushButton::clicked, this, [this] { ask(m_question->text().trimmed()); });
    updateControls();
}

void ConversationPanel::showRun(const Run &run)
{
    m_run = run;
    m_transcript->setExchanges(run.conversation);
    offerQuestions();
    updateControls();
}

void ConversationPanel::setSettings(const UserSettings &settings)
{
    m_settings = settings;
    updateControls();
}

void ConversationPanel::setBusy(bool busy)
{
    m_busy = busy;
    updateControls();
}

void ConversationPanel::offerQuestions()
{
    constexpr int columns = 2;
    const QStringList questions = m_run ? m_run->offeredQuestions : QStringList();
    const auto buttons = m_offers->findChildren<QPushButton *>();
    if (mapped(buttons, &QPushButton::text) == questions)
        return; // The one that has the focus keeps it.
    qDeleteAll(buttons);
    for (int i = 0; i < questions.size(); ++i) {
        auto *button = new QPushButton(questions[i]);
        identify(button, QString("offered%1").arg(i), questions[i]);
        connect(
            button, &QPushButton::clicked, this, [this, question = questions[i]] { ask(question); },
            Qt::QueuedConnection);
        qobject_cast<QGridLayout *>(m_offers->layout())->addWidget(button, i / columns, i % columns);
    }
}

void ConversationPanel::ask(const QString &question)
{
    if (!m_run || m_busy)
        return;
    m_failure->hide();
    if (const std::optional<UserAction> action = actionAskedIn(question)) {
        m_question->clear();
        emit actionChosen(m_run->namespaceInQuestion(), *action);
        return;
    }
    const bool fromEvidence = !obstacle().isEmpty() || m_run->offeredQuestions.contains(question);
    m_transcript->setExchanges(m_run->conversation + QList{Exchange{question, {}, fromEvidence}});
    emit asked(question);
}

void ConversationPanel::follow(const QList<StatusEvent> &events)
{
    QString piece;
    for (const StatusEvent &event : events) {
        if (event.type == StatusEvent::Type::AgentThinking)
            piece += event.text;
    }
    m_transcript->continueAnswer(piece);
}

void ConversationPanel::showAnswer(const Run &run)
{
    if (!run.offeredQuestions.contains(run.conversation.last().question)
        || m_question->text().trimmed() == run.conversation.last().question)
        m_question->clear();
    showRun(run);
}

void ConversationPanel::showFailure(const Error &error)
{
    m_transcript->setExchanges(m_run->conversation);
    m_failure->report(error, error.kind == Error::Kind::Cancelled ? Mark::Stopped : Mark::Failed);
}

QString ConversationPanel::obstacle() const
{
    if (!m_run)
        return {};
    const Result<ModelSetup> setup = modelSetupFor(m_settings, m_run->target);
    if (!setup)
        return setup.error().message;
    if (m_run->target.model == "none")
        return tr("This run was started without a model, so only the common questions are answered.");
    if (!setup->of("cluster_inspector").config.model.isEmpty())
        return {};
    if (setup->agents.contains("cluster_inspector"))
        return tr("Other questions go to the Cluster Inspector, which has no model. Give it one in Settings, under "
                  "Advanced.");
    return tr("Other questions need a model. In Settings, choose one and turn on “Use the model on this context” for "
              "“%1”.")
        .arg(m_run->target.title());
}

void ConversationPanel::updateControls()
{
    m_obstacle->showText(obstacle());
    m_question->setEnabled(m_run.has_value());
    m_question->setReadOnly(m_busy);
    m_ask->offer(true, m_run && !m_busy && !m_question->text().trimmed().isEmpty());
}

} // namespace podwright::ui
