#pragma once

#include "patch/export/ExportedStep.h"

namespace podwright::patch {

/// `notes` are comment lines on the plan as a whole.
Result<QString> kubectlScript(const QList<ExportedStep> &steps, const QString &notes, const QString &context,
                              const ClusterIdentity &cluster);
Result<QString> kustomization(const QList<ExportedStep> &steps, const QString &notes, const QString &context);

/// The comment that says which step follows, and why.
QString stepHeading(qsizetype index, const PatchStep &step);

} // namespace podwright::patch
