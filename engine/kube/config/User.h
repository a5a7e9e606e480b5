#pragma once

#include "kube/Kubeconfig.h"

namespace podwright::kube {

Result<QByteArrayList> impersonationHeaders(const ConfigEntry &user);

/// Gives an endpoint, whose server and trust are set, the user's way to sign in. Runs nothing yet.
Result<void> addCredentials(const ConfigEntry &user, const ConfigEntry &cluster, Endpoint &endpoint);

} // namespace podwright::kube
