#pragma once

#include "base/Redactor.h"
#include "evidence/logs/LogDigest.h"
#include "podwright/Watching.h"

namespace podwright::sources {

/// Of several logs, each with the name of its pod. Errors come first, and of each sort the most frequent.
QList<LogGroup> groupsOf(const QList<std::pair<QString, evidence::LogDigest>> &logs, const Redactor &redactor);

} // namespace podwright::sources
