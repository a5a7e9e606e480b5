#include "ui/home/HomePage.h"

#include "ui/home/ScopeWatch.h"
#include "ui/problems/ProblemsPanel.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace podwright::ui {

HomePage::HomePage(ScopeWatch *watch)
    : m_watch(watch)
    , m_title(new Label(Label::Style::Title))
    , m_status(new Badge(Badge::Style::Pill))
    , m_filter(searchField("filter", tr("Filter")))
    , m_pause(plainButton("pauseWatch", tr("Pause"), tr("Stops watching, and closes the connections to the cluster.")))
    , m_problems(new ProblemsPanel(watch))
    , m_count(new Label(Label::Style::Caption))
    , m_model(new WorkloadsModel([watch] { return watch->now(); }))
    , m_table(new RowsView("workloads", tr("Workloads, worst first"), m_model))
{
    identify(this, "home", tr("Workloads"));
    m_status->setObjectName("watchStatus");
    m_count->setObjectName("workloadCount");
    m_table->steerFrom(m_filter);
    setFocusProxy(m_table);
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_title);
    heading->addWidget(m_status);
    heading->addStretch(2);
    heading->addWidget(m_filter, 1);
    heading->addWidget(m_pause);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(m_problems);
    column->addWidget(m_count);
    column->addWidget(m_table, 1);

    connect(watch, &ScopeWatch::changed, this, &HomePage::showReport);
    connect(m_pause, &QPushButton::clicked, watch, [this] {
        m_table->setFocus();
        m_watch->pause();
    });
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_problems->setFilter(text);
        m_model->setFilter(text);
        showStatus();
    });
    connect(m_problems, &ProblemsPanel::clearClicked, m_filter, [this] {
        m_filter->setFocus();
        m_filter->clear();
    });
    connect(m_problems, &ProblemsPanel::objectChosen, this,
            [this](const ObjectRef &object) { emit objectChosen(object, ObjectTab::Usual); });
    connect(m_table, &RowsView::chosen, this, &HomePage::openSelected);
    onKeys(this, Qt::CTRL | Qt::Key_1, [this] { m_problems->setFocus(); });
    onKeys(this, Qt::CTRL | Qt::Key_2, [this] { m_table->setFocus(); });
    showReport();
}

HomePage::Place HomePage::place() const
{
    return {m_filter->text(), m_table->place(), m_problems->list()->place()};
}

void HomePage::returnTo(const Place &place)
{
    m_filter->setText(place.filter);
    m_table->returnTo(place.workloads);
    m_problems->list()->returnTo(place.problems);
}

void HomePage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    showReport();
}

void HomePage::showReport()
{
    const ProblemReport &report = m_watch->report();
    m_table->setColumnHidden(WorkloadsModel::Namespace, !report.isRead || !report.ns.isEmpty());
    if (isVisible() || report.workloads.isEmpty())
        m_model->setRows(report.workloads);
    showStatus();
}

void HomePage::showStatus()
{
    const ProblemReport &report = m_watch->report();
    const bool isDemo = m_watch->target() && m_watch->target()->isDemo();
    const QString ns = report.isRead ? report.ns : m_watch->ns().value_or(tr("Workloads"));
    m_title->setText(ns.isEmpty() ? tr("All namespaces") : ns);
    if (m_watch->phase() == ScopeWatch::Phase::Connecting)
        m_status->set(Mark::Running, tr("Reading"));
    else if (report.outage)
        m_status->set(Mark::Warning, report.isRead ? tr("Out of date") : tr("Not connected"));
    else if (!m_watch->isAtWork())
        m_status->set(Mark::Idle, tr("Not connected"));
    else if (isDemo)
        m_status->set(Mark::Info, tr("Demo cluster"));
    else if (!report.unwatched.isEmpty())
        m_status->set(Mark::Waiting, tr("Not live"));
    else
        m_status->set(Mark::Info, tr("Live"));
    m_pause->setVisible(m_watch->isAtWork() && !isDemo);
    const qsizetype total = m_model->total();
    m_count->setText(m_model->rowCount() == total ? tr("Workloads (%L1)").arg(total)
                                                  : tr("Workloads (%L1 of %L2)").arg(m_model->rowCount()).arg(total));
    m_count->setVisible(report.isRead);
    m_table->setPlaceholder(total > 0 ? tr("No workload matches the filter.") : QString());
}

void HomePage::openSelected()
{
    using State = ChainCard::State;
    if (const std::optional<WorkloadRow> row = m_model->at(m_table->selectedRow())) {
        const bool neverRan =
            QList{State::NoImage, State::Unscheduled, State::NotStarted, State::NoPods}.contains(row->trouble);
        emit objectChosen(row->ref, neverRan || row->desired == 0 ? ObjectTab::Events : ObjectTab::Logs);
    }
}

} // namespace podwright::ui
