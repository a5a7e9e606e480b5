#pragma once

#include "base/FieldPath.h"

namespace podwright::objects {

/// A kind of object that makes pods, or is one.
struct WorkloadKind
{
    QString name;
    FieldPath templatePath;
    QString childKind; // Holds its revisions or its runs.
    bool childOwnsPods = false;
    bool isBatch = false;
    bool rollsOut = false; // It replaces its pods when its template changes.
};

/// Each comes before the kinds that it owns.
const QList<WorkloadKind> &workloadKinds();
/// Without a name for any other kind.
const WorkloadKind &workloadKind(const QString &name);
QStringList workloadKindNames();
/// The types from which workloads are put together.
QStringList workloadParts();
/// The namespace that an object of this type is in, for one that is named from `ns`: none if it is cluster-scoped.
QString homeOf(const QString &type, const QString &ns);

} // namespace podwright::objects
