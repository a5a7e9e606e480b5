#include "ui/MainWindow.h"

#include "base/Lists.h"
#include "session/Services.h"
#include "ui/ResultPane.h"
#include "ui/StatusCard.h"
#include "ui/activity/ActivityPane.h"
#include "ui/activity/GraphView.h"
#include "ui/activity/TodoStrip.h"
#include "ui/connection/SignInCard.h"
#include "ui/conversation/ConversationPanel.h"
#include "ui/conversation/QuestionCard.h"
#include "ui/diagnosis/DiagnosisView.h"
#include "ui/history/HistoryDialog.h"
#include "ui/history/InterruptionBanner.h"
#include "ui/knowledge/RunbookDialog.h"
#include "ui/review/ReviewPanel.h"
#include "ui/settings/SettingsDialog.h"
#include "ui/toolbar/RunBar.h"
#include "ui/widgets/Banner.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>

namespace podwright::ui {

namespace {

QString activityOf(const agents::Decision &decision)
{
    switch (decision.kind) {
    case agents::Decision::Kind::Approve:
        return MainWindow::tr("Applying and validating");
    case agents::Decision::Kind::Edit:
        return MainWindow::tr("Checking your change");
    case agents::Decision::Kind::Undo:
        return MainWindow::tr("Undoing");
    case agents::Decision::Kind::Answer:
        return MainWindow::tr("Diagnosing");
    default:
        return decision.text.isEmpty() ? MainWindow::tr("Ending the run") : MainWindow::tr("Planning again");
    }
}

} // namespace

MainWindow::MainWindow(const session::RunnerOptions &runner, const StartOptions &start, const KeyStore &keys)
    : m_options(runner)
    , m_keys(keys)
    , m_runBar(new RunBar(runner.settingsFile))
    , m_banner(new Banner)
    , m_checkFromBanner(m_banner->addButton("checkFromBanner", tr("Check the Co&nnection")))
    , m_interrupted(new InterruptionBanner(runner))
    , m_activity(new ActivityPane(session::agentGraph()))
    , m_results(new ResultPane)
    , m_todo(new TodoStrip)
    , m_treeAtGate(m_activity->graph()->tree())
    , m_catalogue(start)
    , m_controller(runner, keys)
{
    identify(m_banner, "banner", tr("Problem"));
    setWindowTitle(tr("Podwright"));
    QPalette colors; // Some dark desktop palettes leave placeholders black.
    colors.setColor(QPalette::PlaceholderText, QColor(0x858585));
    setPalette(colors);
    arrangePanels();
    connectPanels();
    connectReview();
    connectConnection();
    resize(1280, 720);
}

void MainWindow::arrangePanels()
{
    auto *splitter = new QSplitter;
    splitter->addWidget(m_activity);
    splitter->addWidget(m_results);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(8);
    splitter->setSizes({486, 770});

    setCentralWidget(new QWidget);
    auto *column = new QVBoxLayout(centralWidget());
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(8);
    column->addWidget(m_runBar);
    column->addWidget(m_banner);
    column->addWidget(new SignInCard(&m_signIn));
    column->addWidget(m_interrupted);
    column->addWidget(splitter, 1);
    column->addWidget(m_todo);
}

void MainWindow::connectPanels()
{
    connect(m_runBar, &RunBar::targetChanged, this, &MainWindow::clearRun);
    connect(m_runBar, &RunBar::runClicked, this, &MainWindow::startRun);
    connect(m_runBar, &RunBar::stopClicked, &m_controller, &RunController::stop);
    connect(m_runBar, &RunBar::resetClicked, this, &MainWindow::resetDemo);
    connect(m_runBar, &RunBar::historyClicked, this, &MainWindow::openHistory);
    connect(m_runBar, &RunBar::settingsClicked, this, &MainWindow::openSettings);
    connect(m_runBar, &RunBar::readingFailed, this, [this](const Error &error) {
        if (!m_shown && !isBusy()) // A run speaks for itself.
            report(error);
    });
    connect(m_results->diagnosis(), &DiagnosisView::citationClicked, this, &MainWindow::openCitation);
    connect(m_interrupted, &InterruptionBanner::openClicked, this, &MainWindow::openRun);
    connect(m_results->status(), &StatusCard::keepClicked, &m_controller, &RunController::stop);
    connect(m_results->status(), &StatusCard::skipModelClicked, &m_controller, &RunController::skipModel);
    connect(m_results->question(), &QuestionCard::decided, this, &MainWindow::decide);
    connect(m_results->conversation(), &ConversationPanel::asked, this, &MainWindow::ask);
    connect(m_runBar, &RunBar::settingsRead, m_results->conversation(), &ConversationPanel::setSettings);
    connect(&m_controller, &RunController::eventsArrived, this, &MainWindow::showEvents);
    connect(&m_controller, &RunController::finished, this, &MainWindow::showRun);
    connect(&m_controller, &RunController::refused, this, &MainWindow::showRefusal);
}

void MainWindow::connectReview()
{
    const ReviewPanel *review = m_results->review();
    connect(review, &ReviewPanel::decided, this, &MainWindow::decide);
    connect(review, &ReviewPanel::undoRequested, this, [this] {
        showWorking(tr("Previewing the undo"));
        m_controller.previewUndo(m_shown->run.id);
    });
    connect(review, &ReviewPanel::undoCancelled, this, [this] { showRun({m_shown->run, m_shown->planDiffs}); });
    connect(review, &ReviewPanel::reloadRequested, this, [this] {
        showWorking(tr("Reading the run again"));
        m_controller.open(m_shown->run.id);
    });
}

void MainWindow::connectConnection()
{
    connect(&m_catalogue, &CatalogueWatcher::loaded, this, &MainWindow::showCatalogue);
    connect(&m_catalogue, &CatalogueWatcher::reloaded, this, &MainWindow::showReloaded);
    connect(m_runBar, &RunBar::listingFailed, this, [this](const Error &error) {
        if (!m_shown && !isBusy())
            report(error, Mark::Failed, CheckDialog::Subject{m_runBar->target(), m_runBar->ns()});
    });
    connect(m_runBar, &RunBar::checkClicked, this, [this] { openCheck({m_runBar->target(), m_runBar->ns()}); });
    connect(m_checkFromBanner, &QPushButton::clicked, this, [this] { openCheck(m_toCheck); });
    connect(&m_signIn, &SignInMonitor::cancelRequested, m_runBar, &RunBar::stopListing);
    connect(&m_signIn, &SignInMonitor::cancelRequested, &m_controller, &RunController::stop);
}

void MainWindow::showCatalogue(const Catalogue &catalogue)
{
    m_runBar->setCatalogue(catalogue);
    reportCatalogue(catalogue);
}

void MainWindow::showReloaded(const Catalogue &catalogue)
{
    const bool wasReported = !m_kubeconfigNews.isEmpty() && m_banner->message() == m_kubeconfigNews;
    if (catalogue.problem) { // The contexts stay, as the file may be in the middle of an edit.
        reportCatalogue(catalogue);
        return;
    }
    m_runBar->updateContexts(catalogue);
    const QString chosen = m_runBar->target().context;
    if (!chosen.isEmpty() && !mapped(catalogue.contexts, &kube::Context::name).contains(chosen))
        report({.message = tr("The context “%1” is no longer in the kubeconfig. Choose another.").arg(chosen)},
               Mark::Warning);
    else if (wasReported)
        report({.message = tr("The kubeconfig has changed, and its contexts are listed under Cluster.")}, Mark::Info);
    else
        return;
    m_kubeconfigNews = m_banner->message();
}

void MainWindow::reportCatalogue(const Catalogue &catalogue)
{
    if (!catalogue.problem)
        return;
    report(*catalogue.problem, catalogue.problemIsExpected ? Mark::Info : Mark::Failed);
    m_kubeconfigNews = m_banner->message();
}

void MainWindow::report(const Error &error, Mark mark, const std::optional<CheckDialog::Subject> &toCheck)
{
    m_toCheck = toCheck.value_or(CheckDialog::Subject());
    m_checkFromBanner->setVisible(toCheck && !toCheck->target.isDemo());
    m_banner->report(error, mark);
}

void MainWindow::openCheck(const CheckDialog::Subject &subject)
{
    (new CheckDialog(subject, m_options, m_keys, &m_signIn, this))->open();
}

void MainWindow::openCitation(const diagnosis::Citation &citation)
{
    if (citation.kind == diagnosis::Citation::Kind::Incident) {
        openRun(citation.target);
        return;
    }
    const auto openLibrary = [options = m_options, keys = m_keys](const std::stop_token &stop) {
        return session::openLibrary(keys.supply(options, stop));
    };
    const knowledge::Hit cited{.id = citation.target, .title = citation.title, .excerpt = citation.text};
    (new RunbookDialog(cited, m_options.dataFolder, openLibrary, this))->open();
}

void MainWindow::clearRun()
{
    const session::Target target = m_runBar->target();
    m_shown.reset();
    m_banner->hide();
    m_interrupted->setShownRun({});
    m_activity->reset();
    m_todo->setItems({});
    m_results->reset(target);
    setWindowTitle(tr("%1 — Podwright").arg(target.title()));
}

void MainWindow::startRun()
{
    session::Target target = m_runBar->target();
    target.demoState = m_demoStates.value(target.demo);
    clearRun();
    showWorking(tr("Diagnosing"));
    m_controller.diagnose(target, m_runBar->ns(), m_runBar->symptom());
}

void MainWindow::resetDemo()
{
    m_demoStates.remove(m_runBar->target().demo);
    clearRun();
}

void MainWindow::openHistory()
{
    auto *dialog = new HistoryDialog(m_options, this);
    connect(dialog, &HistoryDialog::chosen, this, &MainWindow::openRun);
    dialog->open();
}

void MainWindow::openSettings()
{
    const QString context = m_runBar->target().title();
    auto *dialog = new SettingsDialog(m_options, m_keys, context, this);
    connect(dialog, &QDialog::accepted, this, [this, context] {
        m_runBar->refreshPolicy();
        if (m_shown && m_shown->run.target.title() == context)
            m_results->review()->previewAgain();
    });
    dialog->open();
}

void MainWindow::openRun(const QString &runId)
{
    if (isBusy())
        return;
    clearRun();
    showWorking(tr("Opening the run"));
    m_reopening = true;
    m_controller.open(runId);
}

void MainWindow::decide(const agents::Decision &decision)
{
    m_banner->hide();
    showWorking(activityOf(decision));
    if (decision.kind == agents::Decision::Kind::Reject && !decision.text.isEmpty()
        && m_shown->run.state.model.requests > 0)
        m_results->status()->offerToSkipModel();
    m_controller.decide(m_shown->run.id, decision);
}

void MainWindow::ask(const QString &question)
{
    m_asking = true;
    m_results->review()->setHeld(true);
    showWorking(tr("Answering your question"));
    m_controller.ask(m_shown->run.id, question);
}

// A question changes nothing else of the run, so the review stays as the user left it.
void MainWindow::finishAsking(const Result<session::Run> &run)
{
    m_asking = false;
    setBusy(false);
    if (run) {
        m_shown->run.state.conversation = run->state.conversation;
        m_shown->run.state.model = run->state.model;
        m_results->conversation()->showAnswer(m_shown->run);
    } else {
        m_results->conversation()->showFailure(run.error());
    }
    m_activity->graph()->setTree(m_treeAtGate);
    m_results->status()->showRun(*m_shown);
    m_results->review()->setHeld(false); // Last, as it may send a decision.
}

void MainWindow::showWorking(const QString &activity)
{
    m_treeAtGate = m_activity->graph()->tree();
    setBusy(true);
    m_results->status()->showWorking(activity);
}

void MainWindow::setBusy(bool busy)
{
    m_runBar->setBusy(busy);
    m_interrupted->setBusy(busy);
    m_results->setBusy(busy);
}

void MainWindow::showEvents(const QList<strategy::StatusEvent> &events)
{
    m_activity->apply(events);
    if (m_asking)
        m_results->conversation()->follow(events);
    for (const strategy::StatusEvent &event : events) {
        m_results->follow(event);
        if (event.type == strategy::StatusEvent::Type::TodoUpdated)
            m_todo->setItems(fromJson<QList<agents::TodoItem>>(event.data["items"]));
    }
}

void MainWindow::showRun(const ShownRun &shown)
{
    const session::Run &run = shown.run;
    if (m_asking) {
        finishAsking(run);
        return;
    }
    if (shown.requests)
        m_activity->setRequests(*shown.requests);
    if (run.target.isDemo())
        m_demoStates[run.target.demo] = run.target.demoState;
    if (run.error && run.state.status == agents::Status::Failed && !shown.undo)
        report(*run.error, Mark::Failed,
               CheckDialog::Subject{run.target, m_reopening ? run.state.request.ns : m_runBar->ns()});
    if (std::exchange(m_reopening, false))
        m_runBar->follow(run.target, run.state.request.ns, run.state.request.symptom);
    m_shown = shown;
    setBusy(false);
    setWindowTitle(tr("%1 — Podwright").arg(run.target.title()));
    m_runBar->refreshPolicy();
    m_interrupted->setShownRun(run);
    m_todo->showRun(run);
    QApplication::alert(this);
    m_results->showRun(shown); // Last, as it may send the next decision.
}

void MainWindow::showRefusal(const Error &error)
{
    if (m_asking) {
        finishAsking(fail(error));
        return;
    }
    setBusy(false);
    if (std::exchange(m_reopening, false)) {
        clearRun();
        report(error);
        return;
    }
    m_runBar->refreshPolicy();
    m_activity->graph()->setTree(m_treeAtGate);
    m_todo->showRun(m_shown->run);
    m_results->showRefusal(*m_shown, error);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_controller.stop();
    QMainWindow::closeEvent(event);
}

} // namespace podwright::ui
