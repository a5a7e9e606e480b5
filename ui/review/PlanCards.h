#pragma once

#include "ui/ShownRun.h"
#include "ui/widgets/Card.h"

namespace podwright::ui {

// The caller owns the cards.

/// What comes before the steps: where the plan was cut short, what is left out, and what its validation sends.
QList<Card *> createLeadingCards(const ShownRun &shown);
/// What comes after them: what to change at the source, for the fix to last.
QList<Card *> createSourceCards(const ShownRun &shown);

} // namespace podwright::ui
