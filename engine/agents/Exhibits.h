#pragma once

#include "agents/Workspace.h"

namespace podwright::agents {

/// A model's finding with its exhibit. A quotation opens where one of the rules' `findings` cites it, or else within
/// the text that the model was shown.
Finding withQuotationsShown(Workspace &workspace, Finding finding, const QList<Finding> &findings);

} // namespace podwright::agents
