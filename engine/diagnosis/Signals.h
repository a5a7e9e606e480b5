#pragma once

#include "diagnosis/Patient.h"
#include "diagnosis/application/Sighting.h"

namespace podwright::diagnosis {

// Where signals come from. None of this knows a cause.

Signal signalOfTrouble(const Patient &p);
std::optional<Signal> signalOfOwnError(const Patient &p);
/// For a problem that a rule has found where nothing else had shown one.
Signal signalShownBy(const Scene &scene, const Hypothesis &hypothesis);

/// Goals that objects have not reached, and warnings that keep coming, once that has lasted or is complained of.
QList<Sighting> signalsOfObjects(const Scene &scene, const QString &ns);

} // namespace podwright::diagnosis
