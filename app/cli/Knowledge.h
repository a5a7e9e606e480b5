#pragma once

#include "app/cli/Options.h"

namespace podwright::cli {

ExitStatus useKnowledge(const Options &options);

} // namespace podwright::cli
