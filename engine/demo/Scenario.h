#pragma once

#include "base/Json.h"

namespace podwright::demo {

/// A broken application for the demo cluster, from resources/scenarios/.
struct Scenario
{
    QString id;
    QString title;
    QString symptom;
    QString ns;
    Json definition;
};

/// In the order in which to offer them.
QList<Scenario> scenarios();
Result<Scenario> findScenario(const QString &id);

} // namespace podwright::demo
