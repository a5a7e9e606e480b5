#pragma once

#include "base/Redactor.h"
#include "patch/Journal.h"
#include "patch/Vault.h"

namespace podwright::patch {

/// What a step does to its object. It may hold secret values.
struct Transition
{
    Json before; // Null when the object is created.
    Json sent;   // With the step's edits.
    Json after;  // As the server stores that: with its defaults, and in its spelling.
    bool autoscaled = false;
};

/// The fields that a step changes, from their new values back to their old ones.
QList<FieldChange> inverseChanges(const Transition &transition);

/// Secret values that it needs go to the vault.
Reversal reversalOf(const PatchStep &step, const Transition &transition, const Redactor &redactor, Vault &vault);

/// Whether a later process could carry out these edits.
bool outlivesProcess(const QList<plan::Edit> &edits);

} // namespace podwright::patch
