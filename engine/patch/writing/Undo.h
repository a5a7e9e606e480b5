#pragma once

#include "patch/preview/Preview.h"

namespace podwright::patch {

/// Which pods an undo restarts, of those that the plan restarted.
enum class Restarts { All, FailingOnly };

struct PreparedUndo
{
    PreparedPlan plan;
    bool complete = true; // Else `plan.leftOut` says what has to stay.
};

/// One step for each object that the journal has changed since the position `from`, last change first.
Result<PreparedUndo> prepareUndo(const Site &site, const Journal &journal, qsizetype from, Restarts restarts,
                                 const std::stop_token &stop);

} // namespace podwright::patch
