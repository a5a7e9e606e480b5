#pragma once

#include "base/Json.h"

namespace podwright::cli {

/// A report for people. It is made from the JSON one, so the two cannot disagree.
QString textReport(const Json &report);

} // namespace podwright::cli
