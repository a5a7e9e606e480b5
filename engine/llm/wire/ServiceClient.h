#pragma once

#include "llm/OutboundGate.h"
#include "llm/wire/Access.h"
#include "llm/wire/Client.h"

namespace podwright::llm {

/// Speaks to one service. Safe to use from any thread.
class ServiceClient
{
public:
    static Result<std::unique_ptr<ServiceClient>> create(const ServiceConfig &config);
    ServiceClient(ServiceConfig config, QUrl base, const Access &access);

    const ServiceConfig &config() const { return m_config; }
    Result<ServiceReply> send(const Clearance &clearance, const ServiceRequest &request, const ChatListener &listener,
                              const std::stop_token &stop);

private:
    struct Silence
    {
        Error error;
        std::chrono::steady_clock::time_point until;
    };

    std::optional<Error> recentSilence();
    HttpRequest httpRequest(const ServiceRequest &request) const;
    Result<ServiceReply> replyTo(const Result<HttpResponse> &response) const;

    const ServiceConfig m_config;
    const QUrl m_base;
    const QString m_key;
    HttpClient m_http;
    std::mutex m_mutex;
    Silence m_silence;
};

} // namespace podwright::llm
