#pragma once

#include "rules/Rules.h"

namespace podwright::rules {

/// Whether the image is known to hold sh, and the script needs nothing of bash's own.
bool runsUnderPlainShell(const Patient &p, const QString &script);

} // namespace podwright::rules
