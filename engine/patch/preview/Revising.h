#pragma once

#include "base/Redactor.h"
#include "patch/Review.h"

namespace podwright::patch {

/// Adds to a step the edits that turn the YAML which was shown into that which was typed.
Result<void> reviseStep(PatchStep &step, const QString &shown, const QString &typed, const Redactor &redactor);

/// Gives a refusal the line of `typed` that it is most likely about, unless it has one.
Error atLine(Error refusal, const QString &shown, const QString &typed);

} // namespace podwright::patch
