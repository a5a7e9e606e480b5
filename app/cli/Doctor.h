#pragma once

#include "app/cli/Options.h"

namespace podwright::cli {

ExitStatus runDoctor(const Options &options);

} // namespace podwright::cli
