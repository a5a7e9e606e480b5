#pragma once

#include "diagnosis/Diagnose.h"

namespace podwright::diagnosis {

/// A symptom that means one finding, and reads the same in every language: `[NAMESPACE/]KIND/NAME #RULE[ FIELD]`, such
/// as `Deployment/payments #memory-limit`. The namespace is left out when it is `ns`, that of the run.
QString pointerTo(const Finding &finding, const QString &ns, bool withField);
bool isPointer(const QString &symptom);

/// Nothing unless the symptom is a pointer. The rules then work as without a symptom, and the finding that is meant
/// comes first; failing that, another problem of the same object. No other finding answers the symptom.
std::optional<Diagnosis> diagnosePointer(const Snapshot &snapshot, const DiagnosisRequest &request,
                                         const std::stop_token &stop);

} // namespace podwright::diagnosis
