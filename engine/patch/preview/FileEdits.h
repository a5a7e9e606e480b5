#pragma once

#include "patch/Review.h"

namespace podwright::patch {

/// Leaves of a ConfigMap's files only the lines around what the step changes. A file may hold a secret that the
/// redactor cannot recognise, and a preview is stored, printed and exported.
void foldFiles(StepPreview &preview, const PatchStep &step);

/// The substitutions that make a person's change to a text of which some lines are masked or left out. Nothing when
/// they have touched one of those lines, or when no line around the change says where it goes.
std::optional<QList<plan::Edit>> editsBetweenMasks(const FieldChange &change);

} // namespace podwright::patch
