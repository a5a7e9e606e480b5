#include "base/Processes.h"

#include <QProcess>

#include <csignal>
#include <unistd.h>

namespace podwright::inline base {

namespace {

void signalProcess(const QProcess &process, bool withGroup, int signal)
{
    if (const auto id = pid_t(process.processId()); id > 0)
        kill(withGroup ? -id : id, signal);
}

} // namespace

bool isTerminal(std::FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

void giveOwnGroup(QProcess &process)
{
    process.setChildProcessModifier([] { setsid(); });
}

void askToEnd(QProcess &process, bool withGroup)
{
    signalProcess(process, withGroup, SIGTERM);
}

void forceToEnd(QProcess &process, bool withGroup)
{
    signalProcess(process, withGroup, SIGKILL);
}

} // namespace podwright::inline base
