#pragma once

#include "base/Redactor.h"
#include "objects/Manifests.h"

namespace podwright::sources {

/// Has the redactor learn the secrets that an object holds, and with `allowName`, that its name is none.
inline void showToRedactor(Redactor &redactor, const kube::Object &object, bool allowName = true)
{
    if (object.kind() == "Secret") {
        redactor.learnFrom(objects::settingsIn(object).with("kind", "Secret"));
    } else if (object.kind() != "Event") {
        if (allowName)
            redactor.allow(object.name());
        redactor.learnFrom(object.json());
    }
}

} // namespace podwright::sources
