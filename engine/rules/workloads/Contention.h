#pragma once

#include "rules/Rules.h"

namespace podwright::rules {

/// A volume that the container writes to while a pod of an earlier revision still runs on it; empty when there is none.
QString volumeSharedWithOldPod(const Patient &p);

} // namespace podwright::rules
