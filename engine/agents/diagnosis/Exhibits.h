#pragma once

#include "agents/Kit.h"

namespace podwright::agents {

/// A model's finding with its exhibit. A quotation opens where one of the rules' `findings` cites it, or else within
/// the text that the model was shown.
Finding withQuotationsShown(ReadingKit kit, Finding finding, const QList<Finding> &findings);

} // namespace podwright::agents
