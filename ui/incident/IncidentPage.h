#pragma once

#include "ui/activity/AgentTree.h"
#include "ui/diagnosis/NextStep.h"
#include "ui/incident/IncidentWatch.h"
#include "ui/incident/PageLayout.h"
#include "ui/incident/RunController.h"
#include "ui/object/ObjectTab.h"

#include <QWidget>

class QToolButton;

namespace podwright::ui {

class AgentsFrame;
class IncidentSheet;
class QuestionCard;
class StatusCard;

/// One run of an incident, from its start on: it passes the user's decisions to the engine, and the run's events and
/// results to its panels. Each page works by itself. Destroying it stops the engine, and waits for that.
class IncidentPage : public QWidget
{
    Q_OBJECT

public:
    struct Request
    {
        Target target;
        std::optional<QString> ns;
        QString symptom;
    };

    IncidentPage(const EngineOptions &options, const KeyStore &keys);

    // A page begins with one of these.
    void diagnose(const Request &request);
    void plan(const Target &target, const QString &ns, const UserAction &action);
    /// It does not connect to the run's cluster, unless the run was interrupted.
    void open(const QString &runId);

    const Request &request() const { return m_request; }
    /// As the engine last returned it.
    std::optional<Run> run() const { return m_shown ? std::optional(m_shown->run) : std::nullopt; }
    const Incident &incident() const { return m_watch.incident(); }
    bool isBusy() const { return m_controller.isBusy(); }
    /// What it does while it is busy.
    QString activity() const { return m_activity; }
    /// It is busy, watches a repair, or holds something that the user has typed.
    bool isInUse() const;
    StatusCard *status() const { return m_status; }
    IncidentSheet *sheet() const { return m_sheet; }
    AgentsFrame *agents() const { return m_agents; }

    void stop();
    void stopWatching();
    /// Lets it read its cluster for the chart.
    void allowWatching();
    void setSettings(const UserSettings &settings);
    /// For when the guards may have changed under its preview. It waits until the page is in sight.
    void previewAgain();
    /// A later run of the incident may have retired its plan.
    void takeIncident(const Incident &later);

    PageLayout pageLayout() const;
    void setPageLayout(const PageLayout &layout);

signals:
    /// The engine has begun or ended some work, or the incident stands otherwise.
    void changed();
    /// It has a run to show for the first time.
    void began();
    /// In the place of that, when it could not plan or open one.
    void refused(const podwright::Error &error);
    /// The run has come to a result or to the gate.
    void settled();
    /// It waits for the user, has ended, is about to undo, or has come back.
    void wantsUser();

    void diagnoseRequested(const podwright::ui::IncidentPage::Request &request);
    void actionChosen(const QString &ns, const podwright::UserAction &action);
    void objectChosen(const podwright::ObjectRef &object, podwright::ui::ObjectTab tab);
    void runChosen(const QString &runId);
    void runbookChosen(const podwright::Citation &citation);
    void stepChosen(podwright::ui::NextStep step);
    void reportWanted();
    void commitWanted();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    // In IncidentWiring.cpp.
    QLayout *arrangeTools();
    void arrangePanels();
    void connectRun();
    void connectIncident();

    void lookAgain(bool asksForRequests);
    void decide(const Decision &decision);
    void ask(const QString &question);
    void finishAsking(const Result<Run> &run);
    void showWorking(const QString &activity);
    void setBusy(bool busy);
    void showEvents(const QList<StatusEvent> &events);
    void showResult(const ShownRun &shown);
    void showRun(const ShownRun &shown);
    void showRefusal(const Error &error);
    void showIncident();
    bool watchesRepair() const;

    Request m_request;
    std::optional<ShownRun> m_shown;
    QString m_activity;
    bool m_isReopened = false;
    bool m_mayWatch = false;
    bool m_previewIsDue = false;
    bool m_countingDown = false; // To an automatic undo.
    bool m_asking = false;       // An answer to a follow-up question is on its way.

    StatusCard *m_status;
    QuestionCard *m_question;
    QToolButton *m_lookAgain = nullptr;
    QToolButton *m_report = nullptr;
    QToolButton *m_close = nullptr;
    IncidentSheet *m_sheet = nullptr;
    AgentsFrame *m_agents = nullptr;
    std::optional<AgentTree> m_treeAtGate; // To go back to when a decision is refused.

    IncidentWatch m_watch;
    RunController m_controller;
};

} // namespace podwright::ui
