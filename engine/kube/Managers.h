#pragma once

#include "base/FieldPath.h"
#include "kube/Object.h"

namespace podwright::kube {

/// A client that wrote to an object, as the server recorded it.
struct Manager
{
    QString name;
    QDateTime time;       // Of its latest write.
    bool scales = false;  // It came through the scale subresource, as an autoscaler does.
    bool applies = false; // By a server-side apply.

    /// The server takes the name from the User-Agent.
    bool isPodwright() const { return name == "podwright"; }
    bool isOfKubernetes() const { return name.startsWith("kube-") || name == "kubelet" || name == "k3s"; }
};

/// Under this key, which no object has, Podwright's entry lists the fields that it has written and no longer holds.
inline QString handedBackKey()
{
    return "f:handedBack";
}

/// Tells that request from a change, in an audit log.
inline QString handBackManager()
{
    return "podwright-hand-back";
}

/// Those who last set the field or something within it, latest first. Writes to the status do not count.
QList<Manager> managersOf(const Object &object, const FieldPath &field = {});
/// The fields that managers of this name have set. A map or a list item that one has added counts as one.
QList<FieldPath> fieldsSetBy(const Object &object, const QString &manager);
/// Whether the manager holds this map or list as one value, so that a change within it is a change of all of it.
bool ownsAsOneValue(const Object &object, const QString &manager, const FieldPath &field);

} // namespace podwright::kube
