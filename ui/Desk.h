#pragma once

#include "ui/history/IncidentEntry.h"
#include "ui/home/HomePage.h"
#include "ui/home/ScopeWatch.h"
#include "ui/incident/OpenIncidents.h"

#include <QStackedWidget>

namespace podwright::ui {

class ChangesPanel;
class ObjectPage;

/// The pages, one of them in front, and the way back from each. Every cluster keeps its own way and its own place.
class Desk : public QStackedWidget
{
    Q_OBJECT

public:
    Desk(const EngineOptions &options, const KeyStore &keys, const PageLayout &layout);
    ~Desk() override;
    Q_DISABLE_COPY_MOVE(Desk)

    /// Watches that scope. Another cluster comes back as it was left, and another namespace shows its workloads.
    void enter(const Target &target, const std::optional<QString> &ns);
    /// The same, and connects to nothing.
    void moveTo(const Target &target, const std::optional<QString> &ns);
    void showWorkloads();
    void showChanges();
    void openObject(const ObjectRef &object, ObjectTab tab = ObjectTab::Usual);
    /// Whatever cluster the page in front is about.
    void openObjectOfScope(const ObjectRef &object);
    void openIncident(const IncidentEntry &entry);
    void showIncident(IncidentPage *page);
    void back();
    void resetDemo();
    /// Ends all that may wait for a sign-in to that context.
    void stopConnecting(const QString &context);

    ScopeWatch *watch() { return &m_watch; }
    OpenIncidents *incidents() const { return m_incidents; }
    /// Null while another page is in front.
    IncidentPage *incidentInFront() const { return qobject_cast<IncidentPage *>(currentWidget()); }
    bool showsWorkloads() const { return currentWidget() == m_home; }
    bool showsChanges() const;
    /// With what the runs have made of a demo.
    Target target() const { return m_incidents->asItStands(m_target); }
    PageLayout pageLayout() const;

    /// For the sidebar.
    QList<IncidentEntry> incidentsAtWork() const;
    /// Empty for none. A run that has no incident yet has an id all the same.
    static QString idOf(const IncidentPage *page);

signals:
    /// A stored run is about to come in front, and may be of another cluster.
    void runOpened(const podwright::Run &run);
    void refused(const podwright::Error &error);
    void checkRequested();

private:
    struct Spot
    {
        QPointer<QWidget> page;
        Target target; // Of an object. An action on it joins that target's incident.
        ObjectRef object;
        ObjectTab tab = ObjectTab::Usual;
    };
    struct Place
    {
        QList<Spot> trail; // The last is in front.
        HomePage::Place home;
    };

    void connectPages();
    void connectIncident(IncidentPage *page);
    void visit(const Spot &spot);
    void leaveFront();
    void showFront();
    /// That of the page in front, with its incident if that is open.
    Target targetInFront() const;
    void plan(const QString &ns, const UserAction &action);
    void showLiveProblems();

    Target m_target;
    std::optional<QString> m_ns;
    QList<Spot> m_trail;
    QHash<QString, Place> m_places; // Of the other clusters.
    PageLayout m_layout;
    ScopeWatch m_watch;
    HomePage *m_home;
    ChangesPanel *m_changes = nullptr; // These two are made when they are first needed.
    ObjectPage *m_object = nullptr;
    const QString m_dataFolder;
    OpenIncidents *m_incidents;
};

} // namespace podwright::ui
