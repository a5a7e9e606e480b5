#pragma once

#include "podwright/Engine.h"
#include "ui/widgets/Theme.h"

namespace podwright::ui {

/// A run with what the window needs to show it, computed off the window's thread.
struct ShownRun
{
    /// What the user is asked.
    enum class Stage { Outcome, Gate, Interrupted, Undo };
    using Diffs = QList<QList<DiffRow>>; // One for each step of a plan.

    static ShownRun of(const Run &run, const std::optional<Plan> &undo = {});

    Stage stage() const;
    bool isRetired() const { return incident.hasRetired(run); }
    bool offersUndo() const;
    /// The undo while there is one, else the run's plan. Without steps when there is neither.
    Plan review() const { return undo ? *undo : run.plan.value_or(Plan()); }
    const Diffs &diffs() const { return undo ? undoDiffs : planDiffs; }

    Run run;
    Diffs planDiffs;
    std::optional<Plan> undo; // Previewed, and neither approved nor cancelled yet.
    Diffs undoDiffs;
    std::optional<QList<StatusEvent>> events; // Only of a run that was read from the history.
    bool canCommit = false;
    Incident incident;
};

/// Where a run stands, as a mark and a few words.
std::pair<Mark, QString> standingOf(const Run &run);
/// The same, given what has since become of its incident.
std::pair<Mark, QString> standingOf(const Incident &incident, const Run &run);
/// Whether its impact is still to be expected.
bool isBeforeRepair(const Run &run);
/// A few words, and a sentence on what they mean.
std::pair<QString, QString> certaintyInWords(Certainty certainty);

} // namespace podwright::ui
