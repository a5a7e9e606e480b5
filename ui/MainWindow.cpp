#include "ui/MainWindow.h"

#include "session/Services.h"
#include "ui/ResultPane.h"
#include "ui/StatusCard.h"
#include "ui/activity/ActivityPane.h"
#include "ui/activity/GraphView.h"
#include "ui/activity/TodoStrip.h"
#include "ui/connection/ConnectionBanner.h"
#include "ui/connection/SignInCard.h"
#include "ui/conversation/ConversationPanel.h"
#include "ui/conversation/QuestionCard.h"
#include "ui/diagnosis/DiagnosisView.h"
#include "ui/history/HistoryDialog.h"
#include "ui/history/IncidentDialog.h"
#include "ui/history/InterruptionBanner.h"
#include "ui/knowledge/RunbookDialog.h"
#include "ui/problems/ProblemsPanel.h"
#include "ui/review/ReviewPanel.h"
#include "ui/settings/SettingsDialog.h"
#include "ui/shell/AppMenu.h"
#include "ui/shell/Entrance.h"
#include "ui/shell/Preferences.h"
#include "ui/toolbar/RunBar.h"

#include <QApplication>
#include <QBoxLayout>
#include <QShortcut>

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
    , m_banner(new ConnectionBanner)
    , m_interrupted(new InterruptionBanner(runner))
    , m_activity(new ActivityPane(session::agentGraph()))
    , m_results(new ResultPane)
    , m_todo(new TodoStrip)
    , m_panes(new QSplitter)
    , m_treeAtGate(m_activity->graph()->tree())
    , m_controller(runner, keys, this)
{
    setWindowTitle(tr("Podwright"));
    QPalette colors; // Some dark desktop palettes leave placeholders black.
    colors.setColor(QPalette::PlaceholderText, QColor(0x858585));
    setPalette(colors);
    QWidget *panels = arrangePanels();
    m_preferences = new Preferences(runner.settingsFile, {this, m_panes, m_activity, m_results->review()});
    m_runBar->setMenu(m_preferences->menu());
    m_entrance = new Entrance(panels, start, m_preferences->memory().hasChosenCluster);
    setCentralWidget(m_entrance);
    connectPanels();
    connectReview();
    connectProblems(); // First, or a cancelled sign-in would be started again for the watch.
    connectConnection();
    connectShell();
    // Broken settings, or a broken history, are reported by those who need them.
    m_pruner.start([runner](const std::stop_token &stop) { return session::pruneHistory(runner, stop); },
                   [this](const Result<session::Forgotten> &done) { dropRuns(done ? done->runIds : QStringList()); });
}

QWidget *MainWindow::arrangePanels()
{
    m_panes->setObjectName("panes");
    m_panes->addWidget(m_activity);
    m_panes->addWidget(m_results);
    m_panes->setChildrenCollapsible(false);
    m_panes->setHandleWidth(8);
    m_panes->setSizes({486, 770});

    auto *work = new QWidget;
    auto *column = new QVBoxLayout(work);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(8);
    column->addWidget(m_runBar);
    column->addWidget(m_banner);
    column->addWidget(new SignInCard(&m_signIn));
    column->addWidget(m_interrupted);
    column->addWidget(m_panes, 1);
    column->addWidget(m_todo);
    return work;
}

void MainWindow::connectPanels()
{
    connect(m_runBar, &RunBar::targetChanged, this, &MainWindow::clearRun);
    connect(m_runBar, &RunBar::runClicked, this, [this] { startRun(m_runBar->ns()); });
    connect(m_runBar, &RunBar::stopClicked, &m_controller, &RunController::stop);
    connect(m_runBar, &RunBar::resetClicked, this, &MainWindow::resetDemo);
    connect(m_runBar, &RunBar::historyClicked, this, &MainWindow::openHistory);
    connect(m_runBar, &RunBar::settingsClicked, this, &MainWindow::openSettings);
    connect(m_runBar, &RunBar::readingFailed, this, [this](const Error &error) {
        if (!m_shown && !isBusy()) // A run speaks for itself.
            m_banner->tell(error);
    });
    connect(m_results->diagnosis(), &DiagnosisView::citationClicked, this, &MainWindow::openCitation);
    connect(m_interrupted, &InterruptionBanner::openClicked, this, &MainWindow::openRun);
    connect(m_results->status(), &StatusCard::keepClicked, &m_controller, &RunController::stop);
    connect(m_results->status(), &StatusCard::sendRequestsClicked, this, [this] {
        // The consent is for the cluster of the run that is shown.
        if (m_shown && m_shown->run.target.title() == m_runBar->target().title())
            startRun(m_shown->run.state.request.ns, true);
    });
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
    connect(m_entrance, &Entrance::entered, m_runBar, &RunBar::setCatalogue);
    connect(m_entrance, &Entrance::entered, m_banner, &ConnectionBanner::showLoaded);
    connect(m_entrance, &Entrance::demoWanted, m_runBar, &RunBar::runClicked);
    connect(m_entrance, &Entrance::reloaded, this, &MainWindow::showReloaded);
    connect(m_runBar, &RunBar::listingFailed, this, [this](const Error &error) {
        if (!m_shown && !isBusy())
            m_banner->tell(error, Mark::Failed, CheckDialog::Subject{m_runBar->target(), m_runBar->ns()});
    });
    connect(m_runBar, &RunBar::checkClicked, this, [this] { openCheck({m_runBar->target(), m_runBar->ns()}); });
    connect(m_banner, &ConnectionBanner::checkClicked, this, &MainWindow::openCheck);
    connect(&m_signIn, &SignInMonitor::cancelRequested, m_runBar, &RunBar::stopListing);
    connect(&m_signIn, &SignInMonitor::cancelRequested, &m_controller, &RunController::stop);
}

void MainWindow::connectProblems()
{
    const ProblemsPanel *problems = m_results->problems();
    connect(m_runBar, &RunBar::targetChanged, this, &MainWindow::watchProblems);
    connect(m_runBar, &RunBar::namespaceChosen, this, &MainWindow::watchProblems);
    connect(&m_signIn, &SignInMonitor::cancelRequested, problems, &ProblemsPanel::stopWatching);
    connect(m_entrance, &Entrance::left, problems, &ProblemsPanel::stopWatching);
    connect(problems, &ProblemsPanel::checkRequested, m_runBar, &RunBar::checkClicked);
    connect(problems, &ProblemsPanel::diagnoseRequested, this, [this](const QString &ns, const QString &symptom) {
        m_runBar->suggestSymptom(symptom);
        startRun(ns);
    });
}

void MainWindow::connectShell()
{
    const AppMenu *menu = m_preferences->menu();
    connect(menu, &AppMenu::kubeconfigWanted, m_entrance, &Entrance::openKubeconfig);
    connect(menu, &AppMenu::reportWanted, this,
            [this] { (new IncidentDialog(m_options, m_shown->run.id, this))->open(); });
    connect(menu, &AppMenu::enlargeToggled, this, [this] { m_activity->setEnlarged(!m_activity->isEnlarged()); });
    connect(m_activity, &ActivityPane::enlargedChanged, m_results, &QWidget::setHidden);
    connect(m_results, &ResultPane::wanted, this, [this] { m_activity->setEnlarged(false); });
    connect(new QShortcut(Qt::CTRL | Qt::Key_5, m_activity), &QShortcut::activated, m_activity->graph(),
            qOverload<>(&QWidget::setFocus));
    m_results->addShortcuts(m_panes);
    connect(m_preferences, &Preferences::remarked, this,
            [this](const Error &remark, Mark mark) { m_banner->tell(remark, mark); });
}

void MainWindow::showReloaded(const Catalogue &catalogue)
{
    if (!catalogue.problem) // Else the contexts stay, as the file may be in the middle of an edit.
        m_runBar->updateContexts(catalogue);
    m_banner->showReloaded(catalogue, m_runBar->target().context);
}

session::Target MainWindow::targetAsItStands() const
{
    session::Target target = m_runBar->target();
    target.demoState = m_demoStates.value(target.demo);
    return target;
}

void MainWindow::watchProblems()
{
    if (!m_runBar->target().isDemo())
        m_preferences->noteClusterChosen();
    m_results->problems()->watch(targetAsItStands(), m_runBar->ns());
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
    m_preferences->menu()->setOffers(false, false);
    m_banner->hide();
    m_interrupted->setShownRun({});
    m_activity->reset();
    m_todo->setItems({});
    m_results->reset(target);
    setWindowTitle(tr("%1 — Podwright").arg(target.title()));
}

void MainWindow::startRun(const std::optional<QString> &ns, bool asksForRequests)
{
    clearRun();
    showWorking(tr("Diagnosing"));
    m_results->turnToDiagnosis();
    session::Target target = targetAsItStands();
    target.checks = m_runBar->checks();
    if (asksForRequests)
        target.sendsRequests = true;
    m_controller.diagnose(target, ns, m_runBar->symptom());
}

void MainWindow::resetDemo()
{
    m_demoStates.remove(m_runBar->target().demo);
    clearRun();
    watchProblems();
}

void MainWindow::openHistory()
{
    auto *dialog = new HistoryDialog(m_options, this);
    connect(dialog, &HistoryDialog::chosen, this, &MainWindow::openRun);
    connect(dialog, &HistoryDialog::forgotten, this, &MainWindow::dropRuns);
    dialog->open();
}

void MainWindow::dropRuns(const QStringList &runIds)
{
    if (m_shown && runIds.contains(m_shown->run.id) && !isBusy())
        clearRun();
    if (!runIds.isEmpty())
        m_interrupted->dropRuns(runIds);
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
    showWorking(tr("Opening the run"));
    m_reopening = true;
    m_results->review()->setHeld(true);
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
    m_countingDown = false;
    setBusy(true);
    m_results->status()->showWorking(activity);
}

void MainWindow::setBusy(bool busy)
{
    m_runBar->setBusy(busy);
    m_interrupted->setBusy(busy);
    m_results->setBusy(busy);
    m_preferences->menu()->setOffers(busy, m_shown.has_value());
}

void MainWindow::showEvents(const QList<strategy::StatusEvent> &events)
{
    m_activity->apply(events);
    if (m_asking)
        m_results->conversation()->follow(events);
    m_results->follow(events);
    for (const strategy::StatusEvent &event : events) {
        if (event.type == strategy::StatusEvent::Type::UndoCountdown && !std::exchange(m_countingDown, true)) {
            m_activity->setEnlarged(false);
            callUser();
        }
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
    const bool reopened = std::exchange(m_reopening, false);
    if (reopened) {
        clearRun();
        m_results->review()->setHeld(false);
    }
    if (shown.events) {
        m_activity->replay(*shown.events);
        if (!run.isAtGate() && !run.hasQuestion())
            m_activity->stopWaiting();
    }
    if (run.target.isDemo())
        m_demoStates[run.target.demo] = run.target.demoState;
    if (run.error && run.state.status == agents::Status::Failed && !shown.undo)
        m_banner->tell(*run.error, Mark::Failed,
                       CheckDialog::Subject{run.target, reopened ? run.state.request.ns : m_runBar->ns()});
    if (reopened)
        followReopened(run);
    if (m_runBar->target().isDemo()) // Nothing else tells the list what a run has made of the demo.
        watchProblems();
    m_shown = shown;
    m_shown->events.reset();
    setBusy(false);
    setWindowTitle(tr("%1 — Podwright").arg(run.target.title()));
    m_runBar->refreshPolicy();
    m_interrupted->setShownRun(run);
    m_todo->showRun(run);
    m_results->showRun(shown); // It may send the next decision.
    if (!isBusy() && !reopened)
        callUser();
}

// Opening a run is no reason to connect to its cluster.
void MainWindow::followReopened(const session::Run &run)
{
    const auto scope = [this] { return std::pair(m_runBar->target().title(), m_runBar->ns()); };
    const auto before = scope();
    m_runBar->follow(run.target, run.state.request);
    if (scope() != before)
        m_results->problems()->setScope(targetAsItStands(), m_runBar->ns());
}

void MainWindow::callUser()
{
    if (isActiveWindow())
        return;
    QApplication::alert(this);
    if (m_preferences->memory().notifications)
        emit attentionNeeded(m_results->status()->heading(), m_results->status()->sentence());
}

void MainWindow::showRefusal(const Error &error)
{
    if (m_asking) {
        finishAsking(fail(error));
        return;
    }
    setBusy(false);
    if (std::exchange(m_reopening, false)) { // The run on show stays.
        if (m_shown)
            m_results->status()->showRun(*m_shown);
        else
            m_results->status()->showReady(m_runBar->target());
        m_results->review()->setHeld(false);
        m_banner->tell(error);
        return;
    }
    m_runBar->refreshPolicy();
    m_activity->graph()->setTree(m_treeAtGate);
    m_todo->showRun(m_shown->run);
    m_results->showRefusal(*m_shown, error);
}

void MainWindow::changeEvent(QEvent *event)
{
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        emit attentionGiven();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_controller.stop();
    m_preferences->saveLayout();
    QMainWindow::closeEvent(event);
}

} // namespace podwright::ui
