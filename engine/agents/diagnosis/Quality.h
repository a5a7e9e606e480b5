#pragma once

#include "agents/Contracts.h"

namespace podwright::agents {

/// The end of a diagnosis that its retries have not made good enough.
struct GiveUp
{
    Messages gaps;
};

/// The diagnosis team's view of its own result: was enough read, and is the main fault explained?
QualityAssessment selfValidate(const DiagnosisResult &result);

/// The receiver's view. It ignores the producer's assessment, and checks that the claims stand on evidence.
QualityAssessment checkDiagnosisQuality(const DiagnosisResult &result);

} // namespace podwright::agents
