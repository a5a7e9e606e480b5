#pragma once

#include "app/cli/Options.h"
#include "session/Runner.h"

namespace podwright::cli {

bool meansYes(const QString &answer);
Result<QString> readTextFile(const QString &path, qint64 maxMegabytes);

/// The decision that the flags spell out, with the files that they name read.
Result<agents::Decision> decisionFrom(const Options &options, agents::Decision::Kind kind);

/// Shows what the decision would do and asks on the terminal. Cancelled when the person declines.
Result<agents::Decision> askToApply(const session::Runner &runner, const QString &runId, agents::Decision decision);
Result<agents::Decision> askToUndo(const session::Runner &runner, const QString &runId, agents::Decision decision);

} // namespace podwright::cli
