#include "server/StandardStreams.h"

#include <climits>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace podwright::server {

namespace {

// Returns a private copy of the stream, and points the stream itself at `standIn`.
int takeOver(int stream, int standIn)
{
    const int copy = fcntl(stream, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    dup2(standIn, stream);
    return copy;
}

bool awaitStream(int stream, short event, const std::stop_token &stop)
{
    constexpr int millisecondsBetweenLooksAtStop = 100;
    pollfd wait{stream, event, 0};
    while (stream >= 0 && !stop.stop_requested()) {
        if (poll(&wait, 1, millisecondsBetweenLooksAtStop) > 0)
            return true;
    }
    return false;
}

} // namespace

StandardStreams::StandardStreams()
{
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    m_input = takeOver(STDIN_FILENO, nothing);
    m_output = takeOver(STDOUT_FILENO, STDERR_FILENO);
    close(nothing);
}

std::optional<QByteArray> StandardStreams::read(const std::stop_token &stop) const
{
    if (!awaitStream(m_input, POLLIN, stop))
        return {};
    QByteArray bytes(qsizetype(1) << 16, Qt::Uninitialized);
    const ssize_t count = ::read(m_input, bytes.data(), size_t(bytes.size()));
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
        return {};
    bytes.resize(std::max<ssize_t>(count, 0));
    return bytes;
}

bool StandardStreams::write(QByteArrayView bytes, const std::stop_token &stop) const
{
    // In pieces that a pipe with any room takes whole.
    while (!bytes.isEmpty() && awaitStream(m_output, POLLOUT, stop)) {
        const ssize_t written = ::write(m_output, bytes.data(), std::min<size_t>(size_t(bytes.size()), PIPE_BUF));
        if (written < 0 && errno != EINTR && errno != EAGAIN)
            return false;
        bytes = bytes.sliced(std::max<ssize_t>(written, 0));
    }
    return bytes.isEmpty();
}

} // namespace podwright::server
