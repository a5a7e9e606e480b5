#pragma once

#include "app/cli/Options.h"

namespace podwright::cli {

ExitStatus listChanges(const Options &options);
ExitStatus planAction(const Options &options);
ExitStatus commitRepair(const Options &options);

} // namespace podwright::cli
