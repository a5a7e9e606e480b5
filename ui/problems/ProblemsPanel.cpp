#include "ui/problems/ProblemsPanel.h"

#include "ui/home/ScopeWatch.h"
#include "ui/problems/ProblemDetails.h"
#include "ui/problems/ProblemsModel.h"
#include "ui/problems/ProblemsWording.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/RowsView.h"

#include <QBoxLayout>
#include <QPushButton>

namespace podwright::ui {

ProblemsPanel::ProblemsPanel(ScopeWatch *watch)
    : m_watch(watch)
    , m_caveat(new ProblemsNotice("problemsCaveat"))
    , m_verdict(new ProblemsNotice("problemsVerdict"))
    , m_listing(new QWidget)
    , m_count(new Label(Label::Style::Caption))
    , m_model(new ProblemsModel([watch] { return watch->now(); }))
    , m_list(new RowsView("problemList", tr("Problems, worst first"), m_model))
    , m_details(new ProblemDetails)
    , m_diagnose(plainButton(
          "diagnoseProblem", tr("Diagnose"),
          tr("Starts a run for the selected problem, as Enter does. Nothing is changed before you approve.")))
    , m_open(plainButton("openProblem", tr("Open"), tr("See the logs, events and YAML of its workload")))
    , m_silence(plainButton(
          "silenceProblem", tr("Silence…"),
          tr("Plans an annotation that accepts this finding, for the whole team. It stays listed, as silenced.")))
    , m_notes(new Label(Label::Style::Muted))
{
    identify(this, "problems", tr("Problems"));
    m_notes->setObjectName("problemNotes");
    emphasise(m_diagnose, QColor(0x0960C8));
    setFocusProxy(m_list);
    layOut();
    connect(watch, &ScopeWatch::changed, this, [this] {
        m_list->setColumnHidden(ProblemsModel::Namespace, !m_watch->report().ns.isEmpty());
        m_model->setRows(m_watch->report().problems);
        showState();
    });
    connect(m_list, &RowsView::selectedChanged, this, &ProblemsPanel::showSelected);
    connect(m_list, &RowsView::chosen, this, &ProblemsPanel::diagnoseSelected);
    connect(m_diagnose, &QPushButton::clicked, this, &ProblemsPanel::diagnoseSelected);
    connect(m_open, &QPushButton::clicked, this,
            [this] { emit objectChosen(selected().value_or(Problem()).subject()); });
    connect(m_silence, &QPushButton::clicked, this, &ProblemsPanel::silenceSelected);
    for (const ProblemsNotice *notice : {m_caveat, m_verdict}) {
        connect(notice, &ProblemsNotice::restartClicked, watch, &ScopeWatch::restart);
        connect(notice, &ProblemsNotice::checkClicked, this, &ProblemsPanel::checkRequested);
        connect(notice, &ProblemsNotice::clearClicked, this, &ProblemsPanel::clearClicked);
    }
    showState();
}

void ProblemsPanel::layOut()
{
    auto *buttons = new QVBoxLayout;
    for (QPushButton *button : {m_diagnose, m_open, m_silence})
        buttons->addWidget(button);
    buttons->addStretch();
    auto *chosen = new QHBoxLayout;
    chosen->addWidget(m_details, 1);
    chosen->addLayout(buttons);
    m_details->setFixedHeight(fontMetrics().height() * 10);
    auto *listing = new QVBoxLayout(m_listing);
    listing->setContentsMargins({});
    listing->addWidget(m_count);
    listing->addWidget(m_list);
    listing->addLayout(chosen);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QWidget *part : std::initializer_list<QWidget *>{m_caveat, m_verdict, m_listing, m_notes})
        column->addWidget(part);
}

void ProblemsPanel::setFilter(const QString &text)
{
    m_filter = text;
    m_model->setFilter(text);
    if (!selected())
        m_list->selectRow(0);
    showState();
}

std::optional<Problem> ProblemsPanel::selected() const
{
    return m_model->at(m_list->selectedRow());
}

void ProblemsPanel::diagnoseSelected()
{
    if (const std::optional<Problem> problem = selected())
        emit diagnoseRequested(problem->ns, problem->symptom);
}

void ProblemsPanel::silenceSelected()
{
    if (const std::optional<Problem> problem = selected()) {
        const ObjectRef &subject = problem->subject();
        emit actionChosen(subject.ns, {.kind = UserAction::Kind::Silence,
                                       .subject = subject.type() + u'/' + subject.name,
                                       .rule = problem->rule});
    }
}

void ProblemsPanel::showSelected()
{
    const std::optional<Problem> problem = selected();
    m_details->showProblem(problem);
    for (QPushButton *button : {m_diagnose, m_open, m_silence})
        button->setEnabled(problem.has_value());
}

void ProblemsPanel::showState()
{
    constexpr int mostRowsInSight = 5;
    using Phase = ScopeWatch::Phase;
    const ProblemReport &report = m_watch->report();
    const bool retries = m_watch->phase() != Phase::Failed;
    ProblemsState caveat;
    ProblemsState verdict; // In the place of the list.
    if (m_watch->phase() == Phase::Stopped || m_watch->phase() == Phase::Paused) {
        verdict = ProblemsWording::notWatching(m_watch->target().has_value());
    } else if (!report.isRead) {
        verdict = report.outage ? ProblemsWording::unreachable(*report.outage, retries) : ProblemsWording::loading();
    } else if (report.outage) {
        // An all-clear that is out of date is none.
        (report.problems.isEmpty() ? verdict : caveat) =
            ProblemsWording::outOfDate(*report.outage, retries, m_watch->outageBegan());
    } else {
        if (report.problems.isEmpty())
            verdict = ProblemsWording::noProblems(report);
        if (!report.problems.isEmpty() || report.unread.isEmpty())
            caveat = ProblemsWording::incomplete(report);
    }
    if (verdict.title.isEmpty() && m_model->rowCount() == 0)
        verdict = ProblemsWording::filteredOut(m_filter);
    m_caveat->say(caveat);
    m_verdict->say(verdict);
    m_count->setText(tr("Problems (%L1)").arg(report.problems.size()));
    m_list->setFixedHeight(m_list->heightFor(std::min(m_model->rowCount(), mostRowsInSight)));
    m_listing->setVisible(verdict.title.isEmpty());
    m_notes->showText(ProblemsWording::notes(report));
    showSelected();
}

} // namespace podwright::ui
