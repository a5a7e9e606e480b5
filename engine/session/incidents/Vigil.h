#pragma once

#include "podwright/Engine.h"

namespace podwright::session {

/// See Engine::watchIncident().
Result<void> watchIncident(const EngineOptions &options, const QString &runId,
                           const std::function<void(const IncidentRecord &)> &sink, const std::stop_token &stop);

} // namespace podwright::session
