#pragma once

#include "app/cli/Options.h"
#include "session/Runner.h"

namespace podwright::cli {

session::Target targetFrom(const Options &options);
/// The user's own folders and keychain.
session::RunnerOptions runnerOptions();

} // namespace podwright::cli
