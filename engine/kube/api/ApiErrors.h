#pragma once

#include "kube/Kubeconfig.h"

namespace podwright::kube {

/// Words a failure to get any answer from the context's server.
Error transportError(const Context &context, const Error &cause);
/// Words an answer that is no success.
Error statusError(const Context &context, const HttpResponse &response);
Error notAnApiServer(const Context &context);
/// For a server that did answer earlier.
Error serverGone(const Context &context, const Error &last);
Error tooSlow(const Context &context, const Error &cause);
Error askedToWait(const Error &refusal, std::chrono::milliseconds pause);

} // namespace podwright::kube
