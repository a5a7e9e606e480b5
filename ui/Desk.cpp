#include "ui/Desk.h"

#include "ui/ClusterKey.h"
#include "ui/changes/ChangesPanel.h"
#include "ui/incident/StatusCard.h"
#include "ui/object/ObjectPage.h"
#include "ui/problems/ProblemsPanel.h"

#include <QShortcut>
#include <QTimer>

namespace podwright::ui {

namespace {

constexpr qsizetype longestTrail = 30;

} // namespace

Desk::Desk(const EngineOptions &options, const KeyStore &keys, const PageLayout &layout)
    : m_layout(layout)
    , m_watch(options)
    , m_home(new HomePage(&m_watch))
    , m_dataFolder(options.dataFolder)
    , m_incidents(new OpenIncidents(options, keys, this))
{
    addWidget(m_home);
    m_trail = {{m_home}};
    connectPages();
    new QShortcut(Qt::ALT | Qt::Key_Left, this, [this] { back(); });
}

// The pages go first, as they use the watch.
Desk::~Desk()
{
    m_incidents->stop();
    blockSignals(true);
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

void Desk::connectPages()
{
    const auto diagnose = [this](const QString &ns, const QString &symptom) {
        m_incidents->diagnose({m_target, ns, symptom});
    };
    connect(m_home, &HomePage::objectChosen, this, &Desk::openObject);
    connect(m_home->problems(), &ProblemsPanel::diagnoseRequested, this, diagnose);
    connect(m_home->problems(), &ProblemsPanel::actionChosen, this, &Desk::plan);
    connect(m_home->problems(), &ProblemsPanel::checkRequested, this, &Desk::checkRequested);
    connect(&m_watch, &ScopeWatch::changed, this, &Desk::showLiveProblems);

    connect(m_incidents, &OpenIncidents::created, this, &Desk::connectIncident);
    connect(m_incidents, &OpenIncidents::ready, this, [this](IncidentPage *page) {
        if (m_object && currentWidget() == m_object)
            m_object->showOutcome({});
        showIncident(page);
    });
    connect(m_incidents, &OpenIncidents::refused, this, [this](const Error &error) {
        if (m_object && currentWidget() == m_object)
            m_object->showOutcome(fail(error));
        else
            emit refused(error);
    });
    connect(m_incidents, &OpenIncidents::settled, this, [this] {
        if (m_target.isDemo() && m_watch.isAtWork()) // Nothing else tells the watch what a run has made of the demo.
            m_watch.watch(target(), m_ns);
    });
    connect(m_incidents, &OpenIncidents::dropped, this, [this](const IncidentPage *page, IncidentPage *heir) {
        const bool wasInFront = page == currentWidget();
        if (wasInFront)
            leaveFront();
        for (QList<Spot> *trail :
             QList{&m_trail} + mapped(m_places.keys(), [this](const QString &key) { return &m_places[key].trail; })) {
            for (Spot &spot : *trail)
                spot.page = spot.page == page ? heir : spot.page.data();
            trail->removeIf([](const Spot &spot) { return !spot.page; });
        }
        if (wasInFront)
            showFront();
    });
}

void Desk::connectIncident(IncidentPage *page)
{
    connect(page, &IncidentPage::diagnoseRequested, m_incidents, &OpenIncidents::diagnose);
    connect(page, &IncidentPage::actionChosen, this, &Desk::plan);
    connect(page, &IncidentPage::objectChosen, this, &Desk::openObject);
    connect(page, &IncidentPage::runChosen, m_incidents, &OpenIncidents::open);
    connect(page, &IncidentPage::changed, this, &Desk::showLiveProblems);
}

void Desk::enter(const Target &target, const std::optional<QString> &ns)
{
    const bool isOtherCluster = !isSameCluster(target, m_target);
    moveTo(target, ns);
    m_watch.watch(this->target(), ns);
    if (!isOtherCluster && !showsChanges())
        visit({m_home});
    else
        showFront();
}

void Desk::moveTo(const Target &target, const std::optional<QString> &ns)
{
    const bool isOtherCluster = !isSameCluster(target, m_target);
    if (!isOtherCluster && ns == m_ns)
        return;
    Place place{m_trail};
    if (isOtherCluster) {
        leaveFront();
        m_places[keyOfCluster(m_target)] = {m_trail, m_home->place()};
        place = m_places.value(keyOfCluster(target), {{{m_home}}});
    }
    m_target = target;
    m_ns = ns;
    m_trail = place.trail;
    const bool staysWatched = !isOtherCluster && m_watch.isAtWork();
    m_watch.setScope(this->target(), ns);
    if (staysWatched)
        m_watch.restart();
    m_home->returnTo(place.home);
}

void Desk::showWorkloads()
{
    m_watch.watch(target(), m_ns);
    visit({m_home});
}

void Desk::showChanges()
{
    if (!m_changes) {
        addWidget(m_changes = new ChangesPanel(m_dataFolder));
        connect(m_changes, &ChangesPanel::actionChosen, this, &Desk::plan);
        connect(m_changes, &ChangesPanel::objectChosen, this,
                [this](const ObjectRef &object) { openObject(object, ObjectTab::Changes); });
    }
    const Target front = targetInFront();
    visit({m_changes, isSameCluster(front, m_target) ? front : m_target});
}

bool Desk::showsChanges() const
{
    return m_changes && currentWidget() == m_changes;
}

void Desk::openObject(const ObjectRef &object, ObjectTab tab)
{
    if (!m_object) {
        addWidget(m_object = new ObjectPage(m_dataFolder));
        connect(m_object, &ObjectPage::backClicked, this, &Desk::back);
        connect(m_object, &ObjectPage::objectChosen, this, [this](const ObjectRef &other) { openObject(other); });
        connect(m_object, &ObjectPage::actionChosen, this, &Desk::plan);
        connect(m_object, &ObjectPage::diagnoseRequested, this, [this](const QString &ns, const QString &symptom) {
            m_incidents->diagnose({targetInFront(), ns, symptom});
        });
    }
    visit({m_object, targetInFront(), object, tab});
}

void Desk::openObjectOfScope(const ObjectRef &object)
{
    if (!isSameCluster(targetInFront(), m_target))
        visit({m_home});
    openObject(object);
}

void Desk::openIncident(const IncidentEntry &entry)
{
    const auto isIt = [&](const IncidentPage *page) {
        return idOf(page) == entry.id
               && (page->isBusy() || (page->run()->id == entry.runId && page->run()->lastActive >= entry.lastActive));
    };
    if (const QList<IncidentPage *> open = filtered(m_incidents->pages(), isIt); !open.isEmpty())
        showIncident(open.last());
    else
        m_incidents->open(entry.runId);
}

void Desk::showIncident(IncidentPage *page)
{
    const IncidentPage::Request &request = page->request();
    emit runOpened({.target = request.target, .ns = request.ns.value_or(QString())});
    visit({page});
}

Target Desk::targetInFront() const
{
    const IncidentPage *page = incidentInFront();
    if (!page)
        return showsWorkloads() ? m_target : m_trail.last().target;
    const Target &its = page->request().target;
    return {.kubeconfig = its.kubeconfig,
            .context = its.context,
            .demo = its.demo,
            .readOnly = its.readOnly,
            .incident = page->run() && page->incident().isOpen() ? page->incident().id : QString()};
}

void Desk::plan(const QString &ns, const UserAction &action)
{
    m_incidents->plan(targetInFront(), ns, action);
}

void Desk::visit(const Spot &spot)
{
    leaveFront();
    if (spot.page == m_home)
        m_trail.clear();
    m_trail.removeIf([&](const Spot &old) { return old.page == spot.page && old.object == spot.object; });
    if (m_trail.size() > longestTrail)
        m_trail.removeAt(1);
    m_trail << spot;
    showFront();
}

void Desk::back()
{
    if (m_trail.size() < 2)
        return;
    leaveFront();
    m_trail.removeLast();
    showFront();
}

void Desk::leaveFront()
{
    m_layout = pageLayout();
    if (m_object && currentWidget() == m_object) {
        if (m_trail.last().page == m_object)
            m_trail.last().tab = m_object->tab();
        m_object->stop();
    }
}

void Desk::showFront()
{
    // To fill a page, lay it out and paint it in one turn of the event loop would hold up the window.
    setUpdatesEnabled(false);
    QTimer::singleShot(1, Qt::PreciseTimer, this, [this] { setUpdatesEnabled(true); });
    const Spot spot = m_trail.last();
    if (auto *page = qobject_cast<IncidentPage *>(spot.page)) {
        page->setPageLayout(m_layout);
        m_incidents->noteShown(page);
    }
    if (spot.page == m_object)
        m_object->open(m_incidents->asItStands(spot.target), spot.object, spot.tab);
    else if (spot.page == m_changes)
        m_changes->open(target(), m_ns);
    setCurrentWidget(spot.page);
    spot.page->setFocus();
    // A stored run is no reason to connect to its cluster, but this one is connected already.
    if (IncidentPage *page = incidentInFront();
        page && m_watch.isAtWork() && isSameCluster(page->request().target, m_target))
        page->allowWatching();
    showLiveProblems();
    emit m_incidents->changed();
}

void Desk::showLiveProblems()
{
    if (const IncidentPage *page = incidentInFront(); page && page->run())
        page->status()->showLiveProblems(m_watch.problemsWithin(*page->run()));
    if (m_object && currentWidget() == m_object && m_trail.last().page == m_object) {
        const bool isWatched = m_watch.target() && isSameCluster(*m_watch.target(), m_trail.last().target);
        m_object->showProblems(isWatched ? m_watch.report().problems : QList<Problem>());
    }
}

void Desk::resetDemo()
{
    m_incidents->resetDemo(m_target.demo);
    showWorkloads();
}

void Desk::stopConnecting(const QString &context)
{
    m_incidents->stop(context);
    if (context != m_target.context)
        return;
    m_watch.stop();
    if (m_object)
        m_object->stop();
    if (m_changes)
        m_changes->stop();
}

PageLayout Desk::pageLayout() const
{
    return incidentInFront() ? incidentInFront()->pageLayout() : m_layout;
}

QString Desk::idOf(const IncidentPage *page)
{
    if (!page)
        return {};
    const QString id = page->run() ? page->incident().id : page->request().target.incident;
    return id.isEmpty() ? QString::number(quintptr(page)) : id;
}

QList<IncidentEntry> Desk::incidentsAtWork() const
{
    return folded(mapped(filtered(m_incidents->pages(), &IncidentPage::isBusy), [](const IncidentPage *page) {
        const IncidentPage::Request &request = page->request();
        const QString ns = request.ns.value_or(QString());
        IncidentEntry entry = page->run() ? IncidentEntry::of(page->incident().lead(), {})
                                          : IncidentEntry{.title = IncidentEntry::titleFor(request.symptom, ns),
                                                          .cluster = request.target.title(),
                                                          .ns = ns,
                                                          .began = QDateTime::currentDateTimeUtc()};
        entry.id = idOf(page);
        entry.mark = Mark::Running;
        entry.standing = page->activity();
        return entry;
    }));
}

} // namespace podwright::ui
