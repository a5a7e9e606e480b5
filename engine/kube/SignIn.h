#pragma once

#include <QString>
#include <functional>

namespace podwright::kube {

/// What a credential plugin says while a request waits for it: often an address to open, or a code to type.
struct SignInStatus
{
    QString context;
    QString command;
    QString text; // All that it has said so far, printable.
    bool ended = false;
};

/// One for the process, as plugins and their credentials are shared by all its runs. Called on any thread, first when a
/// plugin says something or has run for two seconds. Once this returns, the listener before is no longer called.
void setSignInListener(std::function<void(const SignInStatus &)> listener);

} // namespace podwright::kube
