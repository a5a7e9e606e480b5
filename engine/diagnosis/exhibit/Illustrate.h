#pragma once

#include "base/Redactor.h"
#include "diagnosis/Finding.h"
#include "evidence/Snapshot.h"

namespace podwright::diagnosis {

/// Only so many pieces of a finding's evidence get an excerpt, from the first on.
inline constexpr int maxExcerpts = 12;

/// Gives an exhibit to the findings that can lead: the first, and a model's. They are already redacted. This costs far
/// more than a rule does, so it is for the final diagnosis alone.
QList<Finding> illustrated(QList<Finding> findings, const Snapshot &snapshot, const Redactor &redactor);

} // namespace podwright::diagnosis
