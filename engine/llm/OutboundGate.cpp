#include "llm/OutboundGate.h"

#include "llm/Exchange.h"
#include "llm/wire/ServiceClient.h"

namespace podwright::llm {

OutboundGate::OutboundGate(const Redactor &redactor, qint64 tokenBudget)
    : m_redactor(redactor)
    , m_budget(tokenBudget)
{}

OutboundGate::~OutboundGate() = default;

Result<ChatReply> OutboundGate::complete(const ModelConfig &model, const ChatRequest &request,
                                         const ChatListener &listener, const std::stop_token &stop)
{
    return clientFor(model).and_then([&](Client *client) {
        const Clearance clearance;
        return Exchange({clearance, *client, m_redactor, m_budget, listener, stop}, request).run();
    });
}

Result<QStringList> OutboundGate::listModels(const ModelConfig &model, const std::stop_token &stop)
{
    return Endpoint::resolve(model).and_then(
        [&](const Endpoint &endpoint) { return Client(endpoint).listModels(stop); });
}

Result<ServiceReply> OutboundGate::call(const ServiceConfig &service, const ServiceRequest &request,
                                        const ChatListener &listener, const std::stop_token &stop)
{
    ServiceRequest clean = request;
    clean.body = m_redactor.json(request.body);
    for (auto &[name, value] : clean.query)
        value = m_redactor.text(value);
    return clientFor(service).and_then(
        [&](ServiceClient *client) { return client->send(Clearance(), clean, listener, stop); });
}

Result<ServiceClient *> OutboundGate::clientFor(const ServiceConfig &service)
{
    const std::scoped_lock lock(m_mutex);
    for (const std::unique_ptr<ServiceClient> &client : m_services) {
        if (client->config() == service)
            return client.get();
    }
    return ServiceClient::create(service).map(
        [&](std::unique_ptr<ServiceClient> client) { return m_services.emplace_back(std::move(client)).get(); });
}

Result<Client *> OutboundGate::clientFor(const ModelConfig &model)
{
    const std::scoped_lock lock(m_mutex);
    for (const std::unique_ptr<Client> &client : m_clients) {
        if (client->endpoint().config == model)
            return client.get();
    }
    return Endpoint::resolve(model).map(
        [&](const Endpoint &endpoint) { return m_clients.emplace_back(std::make_unique<Client>(endpoint)).get(); });
}

} // namespace podwright::llm
