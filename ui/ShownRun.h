#pragma once

#include "patch/preview/Diff.h"
#include "session/Runner.h"
#include "ui/widgets/Theme.h"

namespace podwright::ui {

/// A run with what the window needs to show it, computed off the window's thread.
struct ShownRun
{
    /// What the user is asked.
    enum class Stage { Outcome, Gate, Interrupted, Undo };
    using Diffs = QList<QList<patch::DiffRow>>; // One for each preview of a review.

    static ShownRun of(const session::Run &run, const std::optional<patch::Review> &undo = {});

    Stage stage() const;
    bool offersUndo() const;
    /// The undo while there is one, else the run's plan. Without steps when there is neither.
    patch::Review review() const { return undo ? *undo : run.state.review.value_or(patch::Review()); }
    const Diffs &diffs() const { return undo ? undoDiffs : planDiffs; }

    session::Run run;
    Diffs planDiffs;
    std::optional<patch::Review> undo; // Previewed, and neither approved nor cancelled yet.
    Diffs undoDiffs;
    std::optional<QList<strategy::StatusEvent>> events; // Only of a run that was read from the history.
    bool canCommit = false;
};

/// Where a run stands, as a mark and a few words.
std::pair<Mark, QString> standingOf(const session::Run &run);

} // namespace podwright::ui
