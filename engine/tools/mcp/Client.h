#pragma once

#include "tools/mcp/Entry.h"

#include <atomic>
#include <condition_variable>

namespace podwright::tools::mcp {

/// Talks to one server in whichever revision it speaks. The server is started or reached on first use, and again after
/// it has hung or died. For any number of threads at once. Errors are worded as a Transport's.
class Client
{
public:
    Client(Route route, std::chrono::seconds timeout)
        : m_route(std::move(route))
        , m_timeout(timeout)
    {}

    /// The server's definitions, from all pages.
    Result<QList<Json>> listTools(const std::stop_token &stop);
    /// The result, which may have `isError`. A call that may have arrived is never sent again.
    Result<Json> callTool(const Json &definition, const Json &arguments, const std::stop_token &stop);

    bool usesHttp() const { return std::holds_alternative<Endpoint>(m_route); }

private:
    struct Session
    {
        std::shared_ptr<Transport> transport;
        bool stateless = false;
    };

    Result<Json> request(const QString &method, const Json &params, const QByteArrayList &headers,
                         const std::stop_token &stop);
    Result<Json> exchange(const Session &session, const QString &method, const Json &params,
                          const QByteArrayList &headers, const Patience &patience);
    Result<Session> currentSession(const std::stop_token &stop);
    Result<Session> connect(const std::stop_token &stop);
    Result<std::shared_ptr<Transport>> open() const;
    Result<bool> isStateless(const std::shared_ptr<Transport> &transport, const Patience &patience);
    Result<Session> shakeHands(const std::shared_ptr<Transport> &transport, const std::stop_token &stop);

    const Route m_route;
    const std::chrono::seconds m_timeout;
    std::atomic<qint64> m_lastId = 0;
    std::mutex m_mutex;
    std::condition_variable_any m_connected;
    Session m_session;
    bool m_connecting = false;
    bool m_neededHandshake = false; // Only the thread that connects touches it.
};

} // namespace podwright::tools::mcp
