#pragma once

#include <cstdio>

class QProcess;

/// What Qt leaves to each platform.
namespace podwright::inline base {

bool isTerminal(std::FILE *stream);

/// Before its start: parts the process from the terminal, and makes it the leader of all that it starts.
void giveOwnGroup(QProcess &process);

/// These do nothing to a process that has ended. `withGroup` needs giveOwnGroup().
void askToEnd(QProcess &process, bool withGroup);
void forceToEnd(QProcess &process, bool withGroup);

} // namespace podwright::inline base
