#include "ui/MainWindow.h"

#include "ui/Desk.h"
#include "ui/connection/ConnectionBanner.h"
#include "ui/connection/SignInCard.h"
#include "ui/history/InterruptionBanner.h"
#include "ui/incident/CallBanner.h"
#include "ui/incident/StatusCard.h"
#include "ui/shell/AppMenu.h"
#include "ui/shell/Dialogs.h"
#include "ui/shell/Entrance.h"
#include "ui/shell/Preferences.h"
#include "ui/sidebar/IncidentList.h"
#include "ui/sidebar/ScopePicker.h"
#include "ui/sidebar/Sidebar.h"
#include "ui/toolbar/RunBar.h"

#include <QApplication>
#include <QBoxLayout>
#include <QSplitter>

namespace podwright::ui {

MainWindow::MainWindow(const EngineOptions &options, const StartOptions &start, const KeyStore &keys)
    : m_preferences(new Preferences(options.settingsFile, this))
    , m_dialogs(new Dialogs(options, keys, &m_signIn, m_preferences, this))
    , m_sidebar(new Sidebar(options))
    , m_runBar(new RunBar(options.settingsFile, m_preferences->menu()))
    , m_banner(new ConnectionBanner)
    , m_interrupted(new InterruptionBanner(options))
    , m_call(new CallBanner)
    , m_desk(new Desk(options, keys, m_preferences->memory().incidentPage))
    , m_panes(new QSplitter)
    , m_entrance(new Entrance(arrangePanels(), start, m_preferences->memory()))
{
    setWindowTitle(tr("Podwright"));
    QPalette colors; // Some dark desktop palettes leave placeholders black.
    colors.setColor(QPalette::PlaceholderText, QColor(0x858585));
    setPalette(colors);
    setCentralWidget(m_entrance);
    connectScope();
    connectConnection();
    connectIncidents();
    connectDialogs();
    // Broken settings, or a broken history, are reported by those who need them.
    m_pruner.start([options](const std::stop_token &stop) { return Engine(options).pruneHistory(stop); },
                   [this](const Result<Forgotten> &done) { dropRuns(done ? done->runIds : QStringList()); });
}

// As the pages go, they must not call on what has gone before them.
MainWindow::~MainWindow()
{
    for (const QObject *child : findChildren<QObject *>())
        child->disconnect(this);
}

QWidget *MainWindow::arrangePanels()
{
    auto *work = new QWidget;
    auto *column = new QVBoxLayout(work);
    column->setContentsMargins({});
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_runBar, m_banner, new SignInCard(&m_signIn), m_interrupted, m_call})
        column->addWidget(part);
    column->addWidget(m_desk, 1);
    m_panes->setObjectName("sidebarPanes");
    m_panes->setContentsMargins(8, 6, 8, 6);
    m_panes->addWidget(m_sidebar);
    m_panes->addWidget(work);
    m_panes->setChildrenCollapsible(false);
    m_panes->setHandleWidth(8);
    m_panes->setStretchFactor(1, 1);
    const int remembered = m_preferences->memory().sidebarWidth;
    m_panes->setSizes({remembered > 0 ? remembered : fontMetrics().height() * 13, 1});
    return m_panes;
}

void MainWindow::connectScope()
{
    ScopePicker *scope = m_sidebar->scope();
    const auto enter = [this, scope] { m_desk->enter(scope->target(), scope->ns()); };
    connect(scope, &ScopePicker::targetChosen, this, &MainWindow::showScope);
    connect(scope, &ScopePicker::targetChosen, this, enter);
    connect(scope, &ScopePicker::namespaceChosen, this, enter);
    connect(scope, &ScopePicker::resetClicked, m_desk, &Desk::resetDemo);
    connect(m_desk, &Desk::runOpened, this, [this, scope](const Run &run) {
        if (scope->follow(run)) {
            showScope();
            m_desk->moveTo(scope->target(), scope->ns());
        }
    });
    connect(m_sidebar, &Sidebar::workloadsChosen, m_desk, &Desk::showWorkloads);
    connect(m_sidebar, &Sidebar::changesChosen, m_desk, &Desk::showChanges);
    connect(m_desk->watch(), &ScopeWatch::changed, this, &MainWindow::showState);
    connect(m_runBar, &RunBar::runRequested, this, [this, scope](const Target &target, const QString &symptom) {
        m_banner->hide();
        m_desk->incidents()->diagnose({target, scope->ns(), symptom});
    });
}

void MainWindow::connectConnection()
{
    ScopePicker *scope = m_sidebar->scope();
    connect(m_entrance, &Entrance::entered, scope, &ScopePicker::setCatalogue);
    connect(m_entrance, &Entrance::entered, m_banner, &ConnectionBanner::showLoaded);
    connect(m_entrance, &Entrance::entered, m_runBar, &RunBar::askForSymptom);
    connect(m_entrance, &Entrance::demoWanted, m_runBar, &RunBar::run);
    connect(m_entrance, &Entrance::reloaded, this, [this, scope](const Catalogue &catalogue, bool isByHand) {
        if (!catalogue.problem || isByHand) // Else the contexts stay, as a file may be in the middle of an edit.
            scope->updateContexts(catalogue);
        m_banner->showReloaded(catalogue, scope->target(), isByHand);
    });
    connect(m_entrance, &Entrance::filesChanged, this,
            [this](const QStringList &files) { m_preferences->note(&WindowMemory::kubeconfigs, files); });
    connect(scope, &ScopePicker::fileDropped, m_entrance, &Entrance::dropKubeconfig);
    connect(m_preferences->menu(), &AppMenu::kubeconfigWanted, m_entrance, &Entrance::openKubeconfig);
    connect(&m_signIn, &SignInMonitor::cancelRequested, this, [this, scope] {
        m_desk->stopConnecting(m_signIn.waiting().value_or(SignInStatus{scope->target().context}).context);
        scope->stopListing();
    });
    const auto tell = [this](const Error &error) { m_banner->report(error); };
    connect(m_runBar, &RunBar::readingFailed, this, tell);
    connect(m_desk, &Desk::refused, this, tell);
    connect(m_preferences, &Preferences::remarked, this,
            [this](const Error &remark, Mark mark) { m_banner->report(remark, mark); });
}

void MainWindow::connectIncidents()
{
    OpenIncidents *incidents = m_desk->incidents();
    connect(incidents, &OpenIncidents::created, this, &MainWindow::connectIncident);
    connect(incidents, &OpenIncidents::changed, this, &MainWindow::showState);
    connect(incidents, &OpenIncidents::settled, this, [this](const IncidentPage *page) {
        m_interrupted->setShownRun(page->run());
        m_sidebar->incidents()->reload();
        m_runBar->refreshPolicy();
        showState();
    });
    connect(m_sidebar->incidents(), &IncidentList::incidentChosen, m_desk, &Desk::openIncident);
    connect(m_interrupted, &InterruptionBanner::openClicked, incidents, &OpenIncidents::open);
    connect(incidents, &OpenIncidents::dropped, m_call, &CallBanner::withdraw);
    connect(m_call, &CallBanner::answered, m_desk, &Desk::showIncident);
    connect(m_runBar, &RunBar::settingsRead, incidents, &OpenIncidents::setSettings);
}

void MainWindow::connectIncident(IncidentPage *page)
{
    connect(page, &IncidentPage::wantsUser, this, [this, page] { callUser(page); });
    connect(page, &IncidentPage::stepChosen, this, [this, page](NextStep step) { takeStep(page, step); });
    connect(page, &IncidentPage::runbookChosen, m_dialogs, &Dialogs::openRunbook);
    connect(page, &IncidentPage::reportWanted, this, [this, page] { m_dialogs->openReport(page->incident().id); });
    connect(page, &IncidentPage::commitWanted, this, [this, page] { m_dialogs->openCommit(page->run()->id); });
}

void MainWindow::connectDialogs()
{
    const ScopePicker *scope = m_sidebar->scope();
    const AppMenu *menu = m_preferences->menu();
    OpenIncidents *incidents = m_desk->incidents();
    const auto openSettings = [this, scope](const QString &context) {
        m_dialogs->openSettings(context, scope->contextNames());
    };
    connect(m_runBar, &RunBar::settingsClicked, this, [scope, openSettings] { openSettings(scope->target().title()); });
    connect(scope, &ScopePicker::guardsWanted, this, openSettings);
    connect(m_sidebar, &Sidebar::historyClicked, m_dialogs, &Dialogs::openHistory);
    connect(menu, &AppMenu::objectWanted, this,
            [this, scope] { m_dialogs->pickObject(m_desk->target(), scope->ns()); });
    connect(menu, &AppMenu::checkWanted, this, &MainWindow::checkConnection);
    connect(m_desk, &Desk::checkRequested, this, &MainWindow::checkConnection);
    connect(m_dialogs, &Dialogs::runChosen, incidents, &OpenIncidents::open);
    connect(m_dialogs, &Dialogs::forgotten, this, &MainWindow::dropRuns);
    connect(m_dialogs, &Dialogs::objectChosen, m_desk, &Desk::openObjectOfScope);
    connect(m_dialogs, &Dialogs::resumeWanted, this, [this, incidents](const QString &runId) {
        incidents->plan(m_desk->target(), {}, {UserAction::Kind::Resume, runId});
    });
    connect(m_dialogs, &Dialogs::settingsSaved, m_runBar, &RunBar::refreshPolicy);
    connect(m_dialogs, &Dialogs::settingsSaved, incidents, &OpenIncidents::previewAgain);
}

void MainWindow::showScope()
{
    const ScopePicker *scope = m_sidebar->scope();
    m_banner->hide();
    m_runBar->setTarget(scope->target(), scope->demoSymptom());
    m_preferences->menu()->setCluster(scope->target());
    if (!scope->target().isDemo())
        m_preferences->note(&WindowMemory::hasChosenCluster, true);
}

void MainWindow::showState()
{
    const IncidentPage *page = m_desk->incidentInFront();
    const std::optional<int> problems = m_desk->watch()->problemCount();
    const QString cluster = m_desk->target().title();
    setWindowTitle(problems > 0 ? tr("(%L1) %2 — Podwright").arg(*problems).arg(cluster)
                                : tr("%1 — Podwright").arg(cluster));
    using Page = Sidebar::Page;
    m_sidebar->markPage(m_desk->showsWorkloads() ? Page::Workloads
                        : m_desk->showsChanges() ? Page::Changes
                                                 : Page::Other);
    m_sidebar->showProblemCount(problems);
    m_sidebar->incidents()->showState(m_desk->incidentsAtWork(), Desk::idOf(page), cluster);
    m_interrupted->setShownRun(page ? page->run() : std::nullopt);
    m_call->withdraw(page);
}

void MainWindow::checkConnection()
{
    m_dialogs->openCheck({m_sidebar->scope()->target(), m_sidebar->scope()->ns()});
}

void MainWindow::takeStep(const IncidentPage *page, NextStep step)
{
    const IncidentPage::Request &request = page->request();
    switch (step) {
    case NextStep::Workloads:
        return m_desk->showWorkloads();
    case NextStep::Changes:
        return m_desk->showChanges();
    case NextStep::Address:
        return m_runBar->askForAddress(request.symptom);
    case NextStep::Model:
        return m_dialogs->openSettings(request.target.title(), m_sidebar->scope()->contextNames(), true);
    case NextStep::Connection:
        return m_dialogs->openCheck({request.target, request.ns == QString() ? m_sidebar->scope()->ns() : request.ns});
    }
}

void MainWindow::callUser(IncidentPage *page)
{
    if (page != m_desk->incidentInFront())
        m_call->call(page);
    if (isActiveWindow())
        return;
    QApplication::alert(this);
    if (m_preferences->memory().notifications)
        emit attentionNeeded(page->status()->heading(), page->status()->sentence());
}

void MainWindow::dropRuns(const QStringList &runIds)
{
    m_desk->incidents()->dropRuns(runIds);
    if (!runIds.isEmpty())
        m_interrupted->dropRuns(runIds);
    m_sidebar->incidents()->reload();
}

void MainWindow::changeEvent(QEvent *event)
{
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        m_sidebar->incidents()->reload(); // The command line or an assistant may have added to them.
        emit attentionGiven();
    }
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_desk->incidents()->stop();
    m_preferences->saveLayout(m_desk->pageLayout(), m_panes->isVisible() ? m_sidebar->width() : 0);
    QMainWindow::closeEvent(event);
}

} // namespace podwright::ui
