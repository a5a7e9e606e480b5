#pragma once

#include "app/cli/Options.h"

namespace podwright::cli {

ExitStatus forgetRuns(const Options &options);

/// Forgets what the settings say is too old, and says so on standard error.
void pruneRuns();

} // namespace podwright::cli
