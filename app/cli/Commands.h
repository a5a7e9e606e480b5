#pragma once

#include "app/cli/Options.h"

namespace podwright::cli {

/// Carries out the command and prints its result.
ExitStatus execute(const Options &options);

} // namespace podwright::cli
