#pragma once

#include "diagnosis/Rule.h"
#include "diagnosis/application/Sighting.h"

namespace podwright::diagnosis {

struct Candidate
{
    Hypothesis hypothesis;
    Layer layer = Layer::Controller;
    qsizetype lineFromEnd = 0; // How many complaints follow the one that it cites.
};

/// One object's signal, with all that the rules have to say about it.
struct Case
{
    const Workload *workload = nullptr;
    std::optional<Trouble> trouble;
    std::optional<Signal> signal; // Without one, whatever problem a rule finds here is the signal.
    QList<Evidence> evidence;     // Of a signal that is no workload's.
    QList<Candidate> candidates;
    std::optional<Signal> error; // What a failing pod's log says.
    QList<Sighting> sightings;   // The problems of a workload whose pods are ready. The first is its signal.
};

/// With `hearReady`, a workload that looks well is examined by its logs, its answers and its metrics.
Case examine(const Scene &scene, const Workload &workload, bool hearReady);
/// The cases of everything else in a namespace, or with an empty name, of what is in none.
QList<Case> examineObjects(const Scene &scene, const QString &ns);

} // namespace podwright::diagnosis
