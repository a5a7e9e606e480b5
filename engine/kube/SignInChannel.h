#pragma once

#include "kube/SignIn.h"

namespace podwright::kube {

/// Tells the listener, if there is one.
void reportSignIn(const SignInStatus &status);

/// Lets plugins ask their questions on the process's terminal. For the command line only.
void lendTerminalToPlugins();
bool isTerminalLent();

} // namespace podwright::kube
