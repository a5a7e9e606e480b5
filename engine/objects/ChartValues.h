#pragma once

#include "base/FieldPath.h"

namespace podwright::objects {

/// As Helm lays one set of values over another.
Json mergedValues(const Json &lower, const Json &upper);
/// The places of all values, each before those within it.
QList<FieldPath> placesIn(const Json &values);

/// What a value has to become if it is what makes a field, or a part of its text, be as it is. Null if it cannot be.
Json valueAfter(const Json &value, const FieldChange &change);
/// How many of the words of an object's name and of its field a text has. The field's own name counts most.
int affinityOf(const QString &text, const QString &objectName, const FieldPath &field);

} // namespace podwright::objects
