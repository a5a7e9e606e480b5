#include "ui/history/InterruptionBanner.h"

#include "podwright/Text.h"

#include <QPushButton>

namespace podwright::ui {

namespace {

Result<QList<Run>> recoverInterrupted(const Engine &engine, const std::stop_token &stop)
{
    // A real cluster is asked only when its run is opened, as connecting may start a sign-in that nobody asked for.
    const auto recovered = [&](const Run &run) {
        return run.target.isDemo() ? engine.recover(run.id, stop).value_or(run) : run;
    };
    const auto unsettled = [](const Run &run) { return run.interruption || run.isApplying; };
    return engine.interrupted().map(
        [&](const QList<Run> &runs) { return filtered(mapped(runs, recovered), unsettled); });
}

bool hasStepsToGo(const Run &run)
{
    const std::optional<Interruption> &cut = run.interruption;
    return cut && (!cut->remaining.isEmpty() || !cut->uncertain.isEmpty());
}

} // namespace

InterruptionBanner::InterruptionBanner(const EngineOptions &options)
    : m_open(addButton("openInterrupted", tr("&Open the Run")))
{
    identify(this, "interrupted", tr("Interrupted runs"));
    connect(m_open, &QPushButton::clicked, this, [this] { emit openClicked(waiting().value(0).id); });
    connect(this, &Banner::dismissed, this, [this] { m_runs.clear(); });
    m_finder.start([options](const std::stop_token &stop) { return recoverInterrupted(Engine(options), stop); },
                   [this](const Result<QList<Run>> &found) {
                       m_runs += filtered(found.value_or(QList<Run>()),
                                          [this](const Run &run) { return !m_seen.contains(run.id); });
                       refresh();
                       if (!found) {
                           m_open->hide();
                           report(found.error());
                       }
                   });
}

void InterruptionBanner::setShownRun(const std::optional<Run> &run)
{
    m_shownId = run ? run->id : QString();
    m_seen.insert(m_shownId);
    m_runs.removeIf([this](const Run &known) { return known.id == m_shownId; });
    if (run && hasStepsToGo(*run))
        m_runs.prepend(*run);
    refresh();
}

void InterruptionBanner::dropRuns(const QStringList &runIds)
{
    m_runs.removeIf([&](const Run &known) { return runIds.contains(known.id); });
    refresh();
}

QList<Run> InterruptionBanner::waiting() const
{
    return filtered(m_runs, [this](const Run &run) { return run.id != m_shownId; });
}

void InterruptionBanner::refresh()
{
    const QList<Run> runs = waiting();
    if (runs.isEmpty()) {
        hide();
        return;
    }
    const QString started = QLocale().toString(runs.first().created.toLocalTime(), QLocale::ShortFormat);
    m_open->show();
    report({.message =
                tr("The run of %1 on %2 was interrupted while it changed the cluster. Open it to finish or undo it.")
                    .arg(started, runs.first().target.title()),
            .detail = runs.size() > 1 ? tr("Other interrupted runs: %1").arg(runs.size() - 1) : QString()},
           Mark::Warning);
}

} // namespace podwright::ui
