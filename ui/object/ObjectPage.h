#pragma once

#include "podwright/Engine.h"
#include "ui/Worker.h"
#include "ui/object/ObjectTab.h"

#include <QWidget>

class QPushButton;
class QTabWidget;

namespace podwright::ui {

class ActionBar;
class Badge;
class Banner;
class ChangesPanel;
class EventsModel;
class Label;
class LogPanel;
class ObjectSummary;
class PodsModel;
class RowsView;
class YamlPanel;

/// One object: its logs, events, YAML, changes and pods, and what can be done with it.
class ObjectPage : public QWidget
{
    Q_OBJECT

public:
    explicit ObjectPage(const QString &dataFolder);

    /// Watches it until stop().
    void open(const Target &target, const ObjectRef &object, ObjectTab tab);
    void stop();
    ObjectTab tab() const;
    /// Those of its cluster, of which it shows the worst that it is part of.
    void showProblems(const QList<Problem> &problems);

    /// The owner answers actionChosen() with this, once there is a plan or a refusal.
    void showOutcome(const Result<void> &outcome);

signals:
    void backClicked();
    void objectChosen(const podwright::ObjectRef &object);
    void actionChosen(const QString &ns, const podwright::UserAction &action);
    void diagnoseRequested(const QString &ns, const QString &symptom);

private:
    void layOut();
    QWidget *eventsTab();
    void turnTo(ObjectTab tab);
    void choose(UserAction action);
    void showDetails(const ObjectDetails &details);
    void showStanding(const ObjectDetails &details);

    ObjectRef m_object;
    Label *m_title;
    Badge *m_standing;
    ActionBar *m_actions;
    QPushButton *m_diagnose;
    ObjectSummary *m_summary;
    Banner *m_refusal;
    QTabWidget *m_tabs;
    LogPanel *m_logs;
    EventsModel *m_events;
    RowsView *m_eventView;
    YamlPanel *m_yaml;
    ChangesPanel *m_changes;
    PodsModel *m_pods;
    RowsView *m_podView;
    Worker m_watcher;
};

} // namespace podwright::ui
