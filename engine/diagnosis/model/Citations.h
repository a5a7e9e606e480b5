#pragma once

#include "diagnosis/Finding.h"
#include "diagnosis/Snapshot.h"

namespace podwright::diagnosis {

Evidence citeField(const Object &object, const FieldPath &path);
Evidence citeEvent(const Object &event);
/// The names that a list has, to show that another is not among them.
Evidence citeNames(const QString &type, const QString &ns, const QStringList &names);

/// A finding about a field of an object, citing that field.
Finding blameField(const QString &rule, const Object &object, const FieldPath &field, const QString &summary);

} // namespace podwright::diagnosis
