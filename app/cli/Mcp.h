#pragma once

#include "app/cli/Options.h"

namespace podwright::cli {

ExitStatus serveMcp(const Options &options);

} // namespace podwright::cli
