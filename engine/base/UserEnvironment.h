#pragma once

#include <QProcessEnvironment>

#include <chrono>
#include <optional>
#include <stop_token>

namespace podwright::inline base {

/// The variables that the user has in a terminal: the process's own, and after adoptLoginShell() also the login
/// shell's. Then it waits for that shell, for 7 s at most, so keep it off the UI thread.
QProcessEnvironment userEnvironment();

/// A program that is started from a desktop icon lacks what the shell's start-up files export. This starts to ask the
/// shell and returns at once. It does nothing when the program was started from a terminal.
void adoptLoginShell();

/// `own`, with the variables that its SHELL adds. Those of `own` stay, except that the shell's PATH goes first.
/// Nothing when the shell fails, or takes longer than `limit`.
std::optional<QProcessEnvironment> withLoginShell(const QProcessEnvironment &own, bool interactive,
                                                  std::chrono::milliseconds limit, const std::stop_token &stop);

} // namespace podwright::inline base
