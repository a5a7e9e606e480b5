#include "ui/incident/IncidentPage.h"

#include "ui/activity/ActivityPane.h"
#include "ui/activity/AgentsFrame.h"
#include "ui/activity/GraphView.h"
#include "ui/activity/TodoStrip.h"
#include "ui/conversation/ConversationPanel.h"
#include "ui/conversation/QuestionCard.h"
#include "ui/diagnosis/DiagnosisView.h"
#include "ui/incident/IncidentSheet.h"
#include "ui/incident/NotesPanel.h"
#include "ui/incident/StatusCard.h"
#include "ui/incident/TrendChart.h"
#include "ui/review/ReviewPanel.h"

#include <QHideEvent>
#include <QToolButton>

namespace podwright::ui {

namespace {

QString activityOf(const Decision &decision)
{
    switch (decision.kind) {
    case Decision::Kind::Approve:
        return IncidentPage::tr("Applying and validating");
    case Decision::Kind::Edit:
        return IncidentPage::tr("Checking your change");
    case Decision::Kind::Undo:
        return IncidentPage::tr("Undoing");
    case Decision::Kind::Answer:
        return IncidentPage::tr("Diagnosing");
    default:
        return decision.text.isEmpty() ? IncidentPage::tr("Ending the run") : IncidentPage::tr("Planning again");
    }
}

} // namespace

IncidentPage::IncidentPage(const EngineOptions &options, const KeyStore &keys)
    : m_status(new StatusCard)
    , m_question(new QuestionCard)
    , m_watch(options)
    , m_controller(options, keys, this)
{
    identify(this, "incident", tr("Incident"));
    arrangePanels();
    connectRun();
    connectIncident();
}

void IncidentPage::diagnose(const Request &request)
{
    m_request = request;
    m_mayWatch = true;
    m_status->showScope(request.target, request.ns);
    m_controller.diagnose(request.target, request.ns, request.symptom);
    showWorking(tr("Diagnosing"));
}

void IncidentPage::plan(const Target &target, const QString &ns, const UserAction &action)
{
    m_request = {target, ns};
    m_mayWatch = true;
    m_controller.plan(target, ns, action);
    showWorking(tr("Planning"));
}

void IncidentPage::open(const QString &runId)
{
    m_isReopened = !m_shown;
    m_controller.open(runId);
    showWorking(tr("Opening the run"));
}

// With the words and the addresses of the last diagnosis, as an action has none.
void IncidentPage::lookAgain(bool asksForRequests)
{
    const auto isDiagnosis = [](const Run &one) {
        return !one.diagnosis.findings.value(0).isAction() && one.proposer.isEmpty();
    };
    const QList<Run> diagnoses = filtered(incident().runs, isDiagnosis);
    const Run asked = isDiagnosis(m_shown->run) || diagnoses.isEmpty() ? m_shown->run : diagnoses.last();
    Target target{.kubeconfig = asked.target.kubeconfig,
                  .context = asked.target.context,
                  .demo = asked.target.demo,
                  .readOnly = asked.target.readOnly,
                  .checks = asked.checks,
                  .incident = incident().id};
    // Consent to requests is for one run. A ban on them lasts.
    if (asksForRequests || asked.target.sendsRequests == false)
        target.sendsRequests = asksForRequests;
    emit diagnoseRequested({target, asked.ns, isDiagnosis(asked) ? asked.symptom : QString()});
}

void IncidentPage::decide(const Decision &decision)
{
    m_controller.decide(m_shown->run.id, decision);
    showWorking(activityOf(decision));
    if (decision.kind == Decision::Kind::Reject && !decision.text.isEmpty() && m_shown->run.model.requests > 0)
        m_status->offerToSkipModel();
    if (decision.kind == Decision::Kind::Approve || decision.kind == Decision::Kind::Undo)
        allowWatching();
}

void IncidentPage::ask(const QString &question)
{
    m_asking = true;
    m_sheet->review()->setHeld(true);
    m_controller.ask(m_shown->run.id, question);
    showWorking(tr("Answering your question"));
}

// A question changes nothing else of the run, so the review stays as the user left it.
void IncidentPage::finishAsking(const Result<Run> &run)
{
    m_asking = false;
    setBusy(false);
    if (run) {
        m_shown->run.conversation = run->conversation;
        m_shown->run.model = run->model;
        m_sheet->conversation()->showAnswer(m_shown->run);
    } else {
        m_sheet->conversation()->showFailure(run.error());
    }
    m_agents->activity()->graph()->setTree(*m_treeAtGate);
    m_status->showRun(*m_shown);
    showIncident();
    m_sheet->review()->setHeld(false); // Last, as it may send a decision.
}

void IncidentPage::showWorking(const QString &activity)
{
    m_treeAtGate = m_agents->activity()->graph()->tree();
    m_countingDown = false;
    m_activity = activity;
    m_status->showWorking(activity);
    setBusy(true);
}

void IncidentPage::setBusy(bool busy)
{
    m_question->setBusy(busy);
    m_sheet->conversation()->setBusy(busy);
    for (QToolButton *tool : {m_lookAgain, m_report, m_close}) {
        tool->clearFocus(); // Qt would pass it on, and the next key would then press something else.
        tool->setEnabled(!busy && m_shown);
    }
    emit changed();
}

void IncidentPage::showEvents(const QList<StatusEvent> &events)
{
    m_agents->activity()->apply(events);
    if (m_asking)
        m_sheet->conversation()->follow(events);
    m_status->follow(events);
    for (const StatusEvent &event : events) {
        if (event.type == StatusEvent::Type::UndoCountdown && !std::exchange(m_countingDown, true)) {
            m_agents->activity()->setEnlarged(false);
            emit wantsUser();
        }
        if (event.type == StatusEvent::Type::Findings)
            m_sheet->showEarlyFindings(event.data);
        if (event.type == StatusEvent::Type::TodoUpdated)
            m_agents->todo()->setItems(fromJson<QList<TodoItem>>(event.data["items"]));
    }
}

void IncidentPage::showResult(const ShownRun &shown)
{
    if (m_asking) {
        finishAsking(shown.run);
        return;
    }
    const bool isFirst = !m_shown;
    const bool isNews = !std::exchange(m_isReopened, false);
    m_request = {shown.run.target, shown.run.ns, shown.run.symptom};
    m_watch.setIncident(shown.incident);
    if (shown.events)
        m_agents->activity()->replay(*shown.events);
    showRun(shown);
    if (isFirst)
        emit began();
    if (!isNews)
        return;
    emit settled();
    m_watch.stop();
    allowWatching();
    if (!isBusy())
        emit wantsUser();
}

void IncidentPage::showRun(const ShownRun &shown)
{
    m_shown = shown;
    m_shown->events.reset();
    m_shown->incident = incident();
    if (!shown.run.hasQuestion() && (!shown.run.isAtGate || m_shown->isRetired()))
        m_agents->activity()->stopWaiting();
    setBusy(false);
    m_agents->todo()->showRun(shown.run, m_shown->isRetired());
    m_question->showRun(shown.run);
    m_status->showRun(*m_shown);
    showIncident();
    m_sheet->showRun(ShownRun(*m_shown)); // It may send the next decision.
}

void IncidentPage::showRefusal(const Error &error)
{
    if (m_asking) {
        finishAsking(fail(error));
        return;
    }
    setBusy(false);
    if (!m_shown) {
        emit refused(error);
        return;
    }
    m_agents->activity()->graph()->setTree(*m_treeAtGate);
    m_agents->todo()->showRun(m_shown->run, m_shown->isRetired());
    m_status->showRun(*m_shown);
    showIncident();
    if (m_shown->run.hasQuestion())
        m_question->showRefusal(error);
    if (m_shown->run.plan)
        m_sheet->review()->showRefusal(error);
    emit settled();
}

void IncidentPage::takeIncident(const Incident &later)
{
    m_watch.setIncident(later);
    showIncident();
}

void IncidentPage::showIncident()
{
    if (!m_shown)
        return;
    const Incident &whole = incident();
    const TrendModel trend = TrendModel::of(whole);
    const QString failure = m_watch.failure();
    m_sheet->chart()->setPlaceholder(failure.isEmpty() ? tr("Reading the logs and the metrics…") : failure);
    m_sheet->chart()->setModel(trend);
    const bool isChartDue = trend.isEmpty() && (m_watch.isWatching() || !failure.isEmpty());
    m_sheet->chart()->setVisible((!trend.isEmpty() && !trend.trend.workloads.isEmpty()) || isChartDue);
    m_sheet->notes()->showIncident(whole, m_shown->run.id);
    for (DiagnosisView *text : m_sheet->texts())
        text->setWorkloads(whole.record.trend.workloads);
    const bool isClosed = whole.record.closed.isValid();
    m_close->setText(isClosed ? tr("Reopen") : tr("Close Incident"));
    m_close->setAccessibleName(m_close->text());
    if (isBusy())
        return;
    const bool wasRetired = m_shown->isRetired();
    const auto stood = standingOf(m_shown->incident, m_shown->run);
    m_shown->incident = whole;
    if (stood != standingOf(whole, m_shown->run)) // Or each reading would take the focus from the card's buttons.
        m_status->showRun(*m_shown);
    m_status->showAftermath(*m_shown, m_watch.isWatching(), failure);
    if (wasRetired != m_shown->isRetired())
        showRun(ShownRun(*m_shown));
}

bool IncidentPage::watchesRepair() const
{
    return m_watch.isWatching() && m_shown->run.status == Status::Resolved && !incident().hasRelapsed();
}

bool IncidentPage::isInUse() const
{
    return isBusy() || watchesRepair() || m_sheet->review()->isEditing() || !m_sheet->notes()->draft().isEmpty();
}

void IncidentPage::allowWatching()
{
    m_mayWatch = true;
    if (m_shown && !m_watch.isWatching() && !m_shown->run.cameToNothing()
        && (isVisible() || isBusy() || m_shown->run.status == Status::Resolved))
        m_watch.watch(m_shown->run.id);
}

void IncidentPage::stop()
{
    m_controller.stop();
}

void IncidentPage::stopWatching()
{
    m_mayWatch = false;
    m_watch.stop();
}

void IncidentPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (m_mayWatch && m_watch.failure().isEmpty())
        allowWatching();
    if (std::exchange(m_previewIsDue, false))
        previewAgain();
    showIncident();
}

// Only a repair is watched out of sight.
void IncidentPage::hideEvent(QHideEvent *event)
{
    QWidget::hideEvent(event);
    if (!event->spontaneous() && !isBusy() && !watchesRepair())
        m_watch.stop();
}

void IncidentPage::setSettings(const UserSettings &settings)
{
    m_sheet->conversation()->setSettings(settings);
}

void IncidentPage::previewAgain()
{
    m_previewIsDue = !isVisible();
    if (isVisible() && !isBusy())
        m_sheet->review()->previewAgain();
}

PageLayout IncidentPage::pageLayout() const
{
    return {m_sheet->review()->isUnified(), m_agents->isFolded(), m_agents->share(), m_agents->activity()->viewState()};
}

void IncidentPage::setPageLayout(const PageLayout &layout)
{
    m_sheet->review()->setUnified(layout.unifiedDiff);
    m_agents->setFolded(layout.agentsFolded);
    m_agents->setShare(layout.agentsShare);
    m_agents->activity()->restoreViewState(layout.activity);
}

} // namespace podwright::ui
