#pragma once

#include "objects/Workload.h"

namespace podwright::objects {

/// A place where a pod template names another object.
struct Reference
{
    ObjectRef target;
    FieldPath namePath;
    QString key; // Of a ConfigMap or Secret, when only that one is taken.
    FieldPath keyPath;
    bool optional = false;
    QString volume; // When it is the source of one.
};

/// To ConfigMaps, Secrets, claims, its account and its classes. Pull secrets count as optional.
QList<Reference> referencesOf(const Workload &workload);
bool refersTo(const Workload &workload, const ObjectRef &target);

} // namespace podwright::objects
