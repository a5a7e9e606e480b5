#pragma once

#include "base/FieldPath.h"
#include "kube/Object.h"

namespace podwright::objects {

// An object as its author wrote it, without the server's defaults and in any spelling.

/// The objects of a YAML stream, also those within a List. One that names no namespace is put in `ns`.
Result<QList<kube::Object>> manifestsIn(const QByteArray &yaml, const QString &ns);

FieldPath lastAppliedPath();
/// What kubectl or Argo CD last applied on the client. False when the object does not tell.
kube::Object lastApplied(const kube::Object &object);

/// What decides an object's behaviour: no status, and of its metadata only the annotations of an Ingress.
/// A Secret's `stringData` is folded into its `data`.
Json settingsIn(const kube::Object &object);

/// Whether a field is as a manifest has it. The server adds defaults, respells quantities and drops what is empty.
bool isAsDeclared(const Json &actual, const Json &declared, const FieldPath &field);
/// The same for a value that a plan sets. A manifest that is silent has only what is off or absent.
bool declares(const kube::Object &manifest, const FieldPath &field, const Json &value);

} // namespace podwright::objects
