#include "server/Stdio.h"

#include "server/Server.h"
#include "tools/mcp/Protocol.h"

#include <QDeadlineTimer>

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace podwright::server {

using namespace std::chrono_literals;

namespace {

constexpr qsizetype maxLineBytes = qsizetype(1) << 20;
constexpr std::chrono::milliseconds lookAtStop = 100ms;
// For a script that closes the input right after its last request.
constexpr std::chrono::seconds graceAtEnd = 5s;

// Returns a private copy of the stream, and points the stream itself at `standIn`.
int takeOver(int stream, int standIn)
{
    const int copy = fcntl(stream, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    dup2(standIn, stream);
    return copy;
}

bool awaitStream(int stream, short event, const std::stop_token &stop)
{
    pollfd wait{stream, event, 0};
    while (stream >= 0 && !stop.stop_requested()) {
        if (poll(&wait, 1, int(lookAtStop.count())) > 0)
            return true;
    }
    return false;
}

// In pieces that a pipe with any room takes whole, so that a client which no longer reads cannot block the end.
bool writeAll(int stream, QByteArrayView bytes, const std::stop_token &stop)
{
    while (!bytes.isEmpty() && awaitStream(stream, POLLOUT, stop)) {
        const ssize_t written = write(stream, bytes.data(), std::min<size_t>(size_t(bytes.size()), PIPE_BUF));
        if (written < 0 && errno != EINTR && errno != EAGAIN)
            return false;
        bytes = bytes.sliced(std::max<ssize_t>(written, 0));
    }
    return bytes.isEmpty();
}

void readAll(int stream, Server &server, const std::stop_token &stop)
{
    tools::mcp::LineReader lines(maxLineBytes);
    QByteArray bytes(qsizetype(1) << 16, Qt::Uninitialized);
    for (bool open = true; open && awaitStream(stream, POLLIN, stop);) {
        const ssize_t count = read(stream, bytes.data(), size_t(bytes.size()));
        open = count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
        for (const auto &line : lines.feed(open ? bytes.first(std::max<ssize_t>(count, 0)) : "\n")) {
            if (line.tooLong)
                server.refuse(QString("A message may have %1 bytes at most.").arg(maxLineBytes));
            else
                server.receive(line.text);
        }
    }
}

} // namespace

void serveOnStdio(const QList<strategy::Tool> &tools, const QString &instructions, const std::stop_token &stop)
{
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    const int input = takeOver(STDIN_FILENO, nothing); // Or a credential plugin could eat a request.
    const int output = takeOver(STDOUT_FILENO, STDERR_FILENO);
    close(nothing);

    const std::stop_source end;
    const std::stop_callback onStop(stop, [&end] { end.request_stop(); });
    Server server(tools, instructions, [&](const Json &message) {
        if (!writeAll(output, message.dump() + '\n', end.get_token()))
            end.request_stop();
    });
    readAll(input, server, end.get_token());
    const QDeadlineTimer grace(graceAtEnd);
    while (!end.stop_requested() && !grace.hasExpired() && !server.waitUntilIdle(lookAtStop)) {}
    end.request_stop();
}

} // namespace podwright::server
