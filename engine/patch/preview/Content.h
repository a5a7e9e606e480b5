#pragma once

#include "base/Redactor.h"
#include "kube/Object.h"

namespace podwright::patch {

/// An object without its status and the metadata that the server keeps.
Json contentOf(const Json &object);

QString digestOf(const Json &value);
bool holdsMask(const Json &value);

/// What approval binds. With `autoscaled`, the replica count is left out.
QString fingerprintOf(const kube::Object &object, bool autoscaled);

/// The content, without what the server adds on creation and would refuse to be given.
Json recreatable(const kube::Object &object);

/// The content as redacted YAML. A masked value that differs from the one in `previous` is marked as changed.
QString displayed(const Json &object, const Redactor &redactor, const Json &previous = {});

} // namespace podwright::patch
