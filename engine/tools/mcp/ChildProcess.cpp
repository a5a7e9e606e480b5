#include "tools/mcp/ChildProcess.h"

#include "base/Lists.h"

#include <QDir>
#include <QStandardPaths>

#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace podwright::tools::mcp {

using namespace std::chrono_literals;

namespace {

std::vector<char *> pointersTo(QByteArrayList &texts)
{
    std::vector<char *> pointers;
    for (QByteArray &text : texts)
        pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
}

// Returns an errno.
int spawn(pid_t &pid, const QString &program, const Command &command, const std::array<int, 3> &streams)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (size_t i = 0; i < streams.size(); ++i)
        posix_spawn_file_actions_adddup2(&actions, streams[i], int(i));
    posix_spawn_file_actions_addclosefrom_np(&actions, int(streams.size())); // Such as a connection to the cluster.
    if (!command.folder.isEmpty())
        posix_spawn_file_actions_addchdir_np(&actions, QFile::encodeName(command.folder).constData());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

    const auto encoded = [](const QString &text) { return text.toLocal8Bit(); };
    QByteArrayList arguments = mapped(QStringList{program} + command.arguments, encoded);
    QByteArrayList variables = mapped(command.environment.toStringList(), encoded);
    const int failure = posix_spawn(&pid, encoded(program).constData(), &actions, &attributes,
                                    pointersTo(arguments).data(), pointersTo(variables).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

} // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const Command &command)
{
    if (!command.folder.isEmpty() && !QDir(command.folder).exists())
        return invalid(Tr::tr("Its folder “%1” does not exist.").arg(command.folder));
    const QStringList path = command.environment.value("PATH").split(u':', Qt::SkipEmptyParts);
    const QString program = command.program.contains(u'/') ? QDir(command.folder).absoluteFilePath(command.program)
                                                           : QStandardPaths::findExecutable(command.program, path);
    if (program.isEmpty())
        return invalid(
            Tr::tr("Its command “%1” is not on the PATH. Install it, or give its full path.").arg(command.program));

    std::unique_ptr<ChildProcess> child(new ChildProcess);
    std::array<int, 3> theirs{-1, -1, -1};
    int failure = 0;
    for (size_t i = 0; i < theirs.size() && failure == 0; ++i) {
        std::array<int, 2> ends{-1, -1};
        const int made =
            i == 0 ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) : pipe2(ends.data(), O_CLOEXEC);
        failure = made == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0 ? 0 : errno;
        child->m_streams[i] = ends[0];
        theirs[i] = ends[1];
    }
    if (failure == 0)
        failure = spawn(child->m_pid, program, command, theirs);
    std::ranges::for_each(theirs, close);
    if (failure != 0) {
        child->m_pid = 0;
        return invalid(Tr::tr("Its command “%1” cannot be started: %2.").arg(program, qt_error_string(failure)));
    }
    return child;
}

ChildProcess::~ChildProcess()
{
    end(0ms);
    std::ranges::for_each(m_streams, close);
}

std::optional<QString> ChildProcess::awaitEnd(std::chrono::milliseconds limit) const
{
    for (const Clock::time_point deadline = Clock::now() + limit;; std::this_thread::sleep_for(5ms)) {
        // It is not reaped yet, so that its id cannot pass to another group before that is signalled.
        siginfo_t info{};
        if (waitid(P_PID, id_t(m_pid), &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0)
            return (info.si_code == CLD_EXITED ? Tr::tr("It ended with status %1.")
                                               : Tr::tr("It was ended by signal %1."))
                .arg(info.si_status);
        if (Clock::now() >= deadline)
            return {};
    }
}

void ChildProcess::end(std::chrono::milliseconds grace)
{
    if (m_pid <= 0)
        return;
    shutdown(input(), SHUT_WR);
    if (!awaitEnd(grace)) {
        kill(-m_pid, SIGTERM);
        std::ignore = awaitEnd(300ms);
    }
    kill(-m_pid, SIGKILL); // Also what a launcher such as npx has left behind.
    while (waitpid(m_pid, nullptr, 0) < 0 && errno == EINTR) {}
    m_pid = 0;
}

} // namespace podwright::tools::mcp
