#include "podwright/Engine.h"

#include "server/Server.h"
#include "server/StandardStreams.h"
#include "tools/mcp/Protocol.h"

#include <QDeadlineTimer>

namespace podwright::server {

using namespace std::chrono_literals;

namespace {

constexpr qsizetype maxLineBytes = qsizetype(1) << 20;
constexpr std::chrono::milliseconds lookAtStop = 100ms;
// For a script that closes the input right after its last request.
constexpr std::chrono::seconds graceAtEnd = 5s;

void readAll(const StandardStreams &streams, Server &server, const std::stop_token &stop)
{
    tools::mcp::LineReader lines(maxLineBytes);
    for (bool open = true; open;) {
        const std::optional<QByteArray> bytes = streams.read(stop);
        open = bytes.has_value();
        if (!open && stop.stop_requested())
            return;
        for (const auto &line : lines.feed(bytes.value_or("\n"))) {
            if (line.tooLong)
                server.refuse(QString("A message may have %1 bytes at most.").arg(maxLineBytes));
            else
                server.receive(line.text);
        }
    }
}

} // namespace

} // namespace podwright::server

namespace podwright {

void serveOnStdio(const QList<strategy::Tool> &tools, const QString &instructions, const std::stop_token &stop)
{
    const server::StandardStreams streams;
    std::stop_source end;
    const std::stop_callback onStop(stop, [&end] { end.request_stop(); });
    server::Server listener(tools, instructions, [&](const Json &message) {
        if (!streams.write(message.dump() + '\n', end.get_token()))
            end.request_stop();
    });
    server::readAll(streams, listener, end.get_token());
    const QDeadlineTimer grace(server::graceAtEnd);
    while (!end.stop_requested() && !grace.hasExpired() && !listener.waitUntilIdle(server::lookAtStop)) {}
    end.request_stop();
}

} // namespace podwright
