#include "base/Lists.h"
#include "tools/mcp/ChildProcess.h"

#include <QFile>

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace podwright::tools::mcp {

using namespace std::chrono_literals;

// A pipe or a pair of sockets. Our end never blocks.
struct Channel
{
    int ours = -1;
    int theirs = -1;

    Channel() = default;
    ~Channel()
    {
        closeTheirs();
        if (ours >= 0)
            close(ours);
    }
    Q_DISABLE_COPY_MOVE(Channel)

    bool open(bool asSockets)
    {
        std::array<int, 2> ends{-1, -1};
#ifdef Q_OS_DARWIN
        const int made = asSockets ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) : pipe(ends.data());
        for (size_t i = 0; i < ends.size() && made == 0; ++i)
            fcntl(ends[i], F_SETFD, FD_CLOEXEC);
#else
        const int made =
            asSockets ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) : pipe2(ends.data(), O_CLOEXEC);
#endif
        ours = ends[0];
        theirs = ends[1];
        return made == 0 && fcntl(ours, F_SETFL, O_NONBLOCK) == 0;
    }

    void closeTheirs()
    {
        if (theirs >= 0)
            close(std::exchange(theirs, -1));
    }
};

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
    // It inherits nothing else, such as a connection to the cluster.
#ifdef Q_OS_DARWIN
    constexpr short flags = POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_CLOEXEC_DEFAULT;
#else
    constexpr short flags = POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF;
    posix_spawn_file_actions_addclosefrom_np(&actions, int(streams.size()));
#endif
    if (!command.folder.isEmpty())
        posix_spawn_file_actions_addchdir_np(&actions, QFile::encodeName(command.folder).constData());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, flags);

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

struct ChildProcess::Native
{
    pid_t pid = 0;
    Channel input; // Sockets, so that a write to a dead process need raise no signal.
    Channel output;
    Channel errors;
    Channel alarm; // Both ends stay here.
};

ChildProcess::ChildProcess()
    : m_native(std::make_unique<Native>())
{}

ChildProcess::~ChildProcess()
{
    end(0ms);
}

int ChildProcess::launch(const QString &program, const Command &command)
{
    auto &[pid, input, output, errors, alarm] = *m_native;
    if (!input.open(true) || !output.open(false) || !errors.open(false) || !alarm.open(false)
        || fcntl(alarm.theirs, F_SETFL, O_NONBLOCK) != 0)
        return errno;
    const int failure = spawn(pid, program, command, {input.theirs, output.theirs, errors.theirs});
    for (Channel *channel : {&input, &output, &errors})
        channel->closeTheirs();
    if (failure != 0)
        pid = 0;
    return failure;
}

std::optional<QByteArray> ChildProcess::read(Stream stream)
{
    const Channel &channel = stream == Stream::Output ? m_native->output : m_native->errors;
    QByteArray bytes(qsizetype(1) << 16, Qt::Uninitialized);
    const ssize_t count = ::read(channel.ours, bytes.data(), size_t(bytes.size()));
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        return {};
    bytes.resize(std::max<ssize_t>(count, 0));
    return bytes;
}

std::optional<qsizetype> ChildProcess::write(QByteArrayView bytes)
{
    const ssize_t sent = send(m_native->input.ours, bytes.data(), size_t(bytes.size()), MSG_NOSIGNAL);
    if (sent < 0 && errno != EAGAIN && errno != EINTR)
        return {};
    return std::max<qsizetype>(sent, 0);
}

void ChildProcess::awaitStreams(bool errors, bool input, std::chrono::milliseconds limit)
{
    std::array<pollfd, 4> waits{{{m_native->output.ours, POLLIN, 0},
                                 {errors ? m_native->errors.ours : -1, POLLIN, 0},
                                 {input ? m_native->input.ours : -1, POLLOUT, 0},
                                 {m_native->alarm.ours, POLLIN, 0}}};
    poll(waits.data(), nfds_t(waits.size()), int(limit.count()));
    std::array<char, 256> wakings{};
    std::ignore = ::read(m_native->alarm.ours, wakings.data(), wakings.size());
}

void ChildProcess::wake()
{
    std::ignore = ::write(m_native->alarm.theirs, "!", 1);
}

std::optional<QString> ChildProcess::awaitEnd(std::chrono::milliseconds limit) const
{
    for (const Clock::time_point deadline = Clock::now() + limit;; std::this_thread::sleep_for(5ms)) {
        // It is not reaped yet, so that its id cannot pass to another group before that is signalled.
        siginfo_t info{};
        if (waitid(P_PID, id_t(m_native->pid), &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0)
            return (info.si_code == CLD_EXITED ? Tr::tr("It ended with status %1.")
                                               : Tr::tr("It was ended by signal %1."))
                .arg(info.si_status);
        if (Clock::now() >= deadline)
            return {};
    }
}

void ChildProcess::end(std::chrono::milliseconds grace)
{
    if (m_native->pid <= 0)
        return;
    shutdown(m_native->input.ours, SHUT_WR);
    if (!awaitEnd(grace)) {
        kill(-m_native->pid, SIGTERM);
        std::ignore = awaitEnd(300ms);
    }
    kill(-m_native->pid, SIGKILL); // Also what a launcher such as npx has left behind.
    while (waitpid(m_native->pid, nullptr, 0) < 0 && errno == EINTR) {}
    m_native->pid = 0;
}

} // namespace podwright::tools::mcp
