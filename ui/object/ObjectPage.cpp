#include "ui/object/ObjectPage.h"

#include "ui/changes/ChangesPanel.h"
#include "ui/home/WorkloadsModel.h"
#include "ui/object/ActionBar.h"
#include "ui/object/LogPanel.h"
#include "ui/object/ObjectModels.h"
#include "ui/object/ObjectSummary.h"
#include "ui/object/YamlPanel.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/RowsView.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTabWidget>
#include <QToolButton>

namespace podwright::ui {

namespace {

bool mayHavePods(const ObjectRef &object)
{
    static const QStringList kinds{"Deployment", "StatefulSet", "DaemonSet", "CronJob",
                                   "Job",        "ReplicaSet",  "Pod",       "Service"};
    return kinds.contains(object.type());
}

} // namespace

ObjectPage::ObjectPage(const QString &dataFolder)
    : m_title(new Label(Label::Style::Title))
    , m_standing(new Badge(Badge::Style::Pill))
    , m_actions(new ActionBar)
    , m_diagnose(plainButton("diagnoseObject", tr("Diagnose"),
                             tr("Starts a run about this object. Nothing is changed before you approve")))
    , m_summary(new ObjectSummary)
    , m_refusal(new Banner)
    , m_tabs(new QTabWidget)
    , m_logs(new LogPanel)
    , m_events(new EventsModel)
    , m_eventView(new RowsView("events", tr("Events, newest first"), m_events))
    , m_yaml(new YamlPanel)
    , m_changes(new ChangesPanel(dataFolder))
    , m_pods(new PodsModel)
    , m_podView(new RowsView("pods", tr("Pods"), m_pods))
{
    identify(this, "objectPage", tr("Object"));
    identify(m_tabs, "objectTabs", tr("Views of the object"));
    identify(m_refusal, "actionRefusal", tr("What went wrong"));
    m_title->setObjectName("objectTitle");
    m_standing->setObjectName("objectStanding");
    layOut();
    connect(m_summary, &PageText::objectClicked, this, &ObjectPage::objectChosen);
    connect(m_changes, &ChangesPanel::objectChosen, this, &ObjectPage::objectChosen);
    connect(m_changes, &ChangesPanel::actionChosen, this, &ObjectPage::actionChosen);
    connect(m_podView, &RowsView::chosen, this,
            [this] { emit objectChosen(m_pods->at(m_podView->selectedRow())->ref); });
    connect(m_eventView, &RowsView::chosen, this,
            [this] { emit objectChosen(m_events->at(m_eventView->selectedRow())->object); });
    connect(m_diagnose, &QPushButton::clicked, this,
            [this] { emit diagnoseRequested(m_object.ns, "check " + m_object.name); });
    connect(m_actions, &ActionBar::chosen, this, [this](const UserAction &action) {
        if (action.kind != UserAction::Kind::Edit) {
            choose(action);
            return;
        }
        turnTo(ObjectTab::Yaml);
        m_yaml->beginEdit();
    });
    connect(m_yaml, &YamlPanel::previewClicked, this,
            [this](const QString &yaml) { choose({.kind = UserAction::Kind::Edit, .yaml = yaml}); });
    connect(m_yaml, &YamlPanel::failed, this, [this](const Error &error) { m_refusal->report(error); });
    for (int tab = 0; tab < m_tabs->count(); ++tab)
        onKeys(this, Qt::CTRL | Qt::Key(Qt::Key_1 + tab), [this, tab] { turnTo(ObjectTab(tab)); });
}

void ObjectPage::layOut()
{
    QToolButton *back = flatButton("back", tr("‹ Back"), tr("To the page before (Alt+Left)"));
    connect(back, &QToolButton::clicked, this, &ObjectPage::backClicked);
    auto *heading = new QHBoxLayout;
    heading->addWidget(back);
    heading->addWidget(m_title);
    heading->addWidget(m_standing);
    heading->addStretch(1);
    heading->addWidget(m_actions);
    heading->addWidget(m_diagnose);
    m_tabs->addTab(m_logs, tr("Logs"));
    m_tabs->addTab(eventsTab(), tr("Events"));
    m_tabs->addTab(m_yaml, tr("YAML"));
    m_tabs->addTab(m_changes, tr("Changes"));
    m_tabs->addTab(m_podView, tr("Pods"));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(m_summary);
    column->addWidget(m_refusal);
    column->addWidget(m_tabs, 1);
}

QWidget *ObjectPage::eventsTab()
{
    auto *tab = new QWidget;
    auto *message = new Label(Label::Style::Body);
    message->setObjectName("eventMessage");
    connect(m_eventView, &RowsView::selectedChanged, message, [this, message] {
        message->showText(shortened(m_events->at(m_eventView->selectedRow()).value_or(EventRow()).message, 1200));
    });
    auto *column = new QVBoxLayout(tab);
    column->addWidget(m_eventView, 1);
    column->addWidget(message);
    tab->setFocusProxy(m_eventView);
    return tab;
}

void ObjectPage::open(const Target &target, const ObjectRef &object, ObjectTab tab)
{
    m_object = object;
    m_title->setText(object.toString());
    m_refusal->hide();
    m_logs->stop();
    m_yaml->open(target, object);
    m_changes->open(target, object.ns, {object});
    showDetails({});
    m_standing->set(Mark::Running, tr("Reading"));
    for (RowsView *view : {m_eventView, m_podView}) {
        view->returnTo({});
        view->setPlaceholder({});
    }
    m_diagnose->setVisible(mayHavePods(object));
    m_tabs->setTabVisible(int(ObjectTab::Logs), mayHavePods(object));
    m_tabs->setTabVisible(int(ObjectTab::Pods), mayHavePods(object));
    turnTo(m_yaml->isEditing() ? ObjectTab::Yaml : tab);
    m_logs->open(target, object);
    m_watcher.startInSteps<ObjectDetails>(
        [target, object](const auto &sink, const std::stop_token &stop) {
            return Engine().watchObject(target, object, sink, stop);
        },
        [this](const ObjectDetails &details) { showDetails(details); },
        [this](const Result<void> &end) {
            if (end)
                return;
            m_standing->set(Mark::Warning, tr("Not connected"));
            m_refusal->report(end.error());
        });
}

void ObjectPage::stop()
{
    m_watcher.abandon();
    m_logs->stop();
    m_changes->stop();
}

ObjectTab ObjectPage::tab() const
{
    return ObjectTab(m_tabs->currentIndex());
}

void ObjectPage::turnTo(ObjectTab tab)
{
    if (tab == ObjectTab::Usual || !m_tabs->isTabVisible(int(tab)))
        tab = mayHavePods(m_object) ? ObjectTab::Logs : ObjectTab::Yaml;
    m_tabs->setCurrentIndex(int(tab));
    setFocusProxy(m_tabs->currentWidget());
    setFocus();
}

void ObjectPage::showDetails(const ObjectDetails &details)
{
    m_actions->offerFor(details.exists ? details.listed : ListedObject());
    m_summary->showDetails(details);
    m_logs->offerContainers(details.containers);
    m_events->setRows(details.events);
    m_pods->setRows(details.pods);
    m_yaml->showLive(details.yaml);
    const auto isSetting = [](const ObjectRef &ref) { return ref.kind == "ConfigMap" || ref.kind == "Secret"; };
    m_changes->setObjects(QList{m_object} + filtered(details.related, isSetting));
    m_eventView->setPlaceholder(tr("There are no events. A cluster keeps them for about an hour."));
    m_podView->setPlaceholder(tr("It has no pods."));
    const qsizetype warnings = std::ranges::count_if(details.events, &EventRow::isWarning);
    m_tabs->setTabIcon(int(ObjectTab::Events), warnings > 0 ? iconOf(Mark::Warning) : QIcon());
    m_tabs->setTabText(int(ObjectTab::Pods),
                       details.pods.isEmpty() ? tr("Pods") : tr("Pods (%L1)").arg(details.pods.size()));
    showStanding(details);
}

void ObjectPage::showProblems(const QList<Problem> &problems)
{
    const auto isPart = [this](const Problem &one) {
        return one.rootCause == m_object || one.workloads.contains(m_object);
    };
    m_summary->showProblem(filtered(problems, isPart).value(0).summary);
}

void ObjectPage::showStanding(const ObjectDetails &details)
{
    std::pair standing(Mark::Info, tr("Exists"));
    if (details.outage)
        standing = {Mark::Warning, tr("Out of date")};
    else if (!details.exists)
        standing = {Mark::Warning, details.unread.isEmpty() ? tr("Does not exist") : tr("Cannot be read")};
    else if (details.workload)
        standing = WorkloadsModel::standingOf(*details.workload);
    else if (m_object.kind == "Pod" && !details.pods.isEmpty())
        standing = PodsModel::standingOf(details.pods.first());
    // Its pods run, which says nothing of what they do.
    m_standing->set(standing.first == Mark::Done ? Mark::Info : standing.first,
                    m_object.ns.isEmpty() ? standing.second : tr("%1 in %2").arg(standing.second, m_object.ns));
    setPlainToolTip(m_standing, details.outage.value_or(Message()));
}

void ObjectPage::choose(UserAction action)
{
    action.subject = m_object.type() + u'/' + m_object.name;
    m_refusal->report({.message = tr("Planning…")}, Mark::Running);
    emit actionChosen(m_object.ns, action);
}

void ObjectPage::showOutcome(const Result<void> &outcome)
{
    if (outcome) {
        m_refusal->hide();
        m_yaml->endEdit();
        return;
    }
    m_refusal->report(outcome.error());
    if (m_yaml->isEditing())
        m_yaml->markLine(outcome.error().line);
}

} // namespace podwright::ui
