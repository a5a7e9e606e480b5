#pragma once

#include <QString>
#include <optional>
#include <stop_token>

namespace podwright::cli {

void printOut(const QString &text);
void printErr(const QString &text);
/// Why some of standard output was lost. Empty when none was.
QString outputFailure();

bool hasTerminal();
/// Asks on the terminal. Nothing at the end of input.
std::optional<QString> prompt(const QString &question, bool secret = false);
/// Standard input, to its end.
QString readInput();

/// From now on, the first Ctrl-C or SIGTERM requests a stop, and a second one ends the process. A terminal that
/// closes requests a stop too.
std::stop_token stopOnInterrupt();

} // namespace podwright::cli
