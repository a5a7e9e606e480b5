#include "session/Services.h"

#include "base/Text.h"

#include <QUrl>

namespace podwright::session {

namespace {

Result<llm::ServiceConfig> serviceFrom(const Json &values, const QString &name, const QString &usualUrl,
                                       const QStringList &keyVariables)
{
    const QString given = values["baseUrl"].text().trimmed();
    const QString url = given.isEmpty() ? usualUrl : given;
    if (!matches(url, "^https?://[^/]"))
        return invalid(Tr::tr("The baseUrl of %1 must be an address that begins with https:// or http://.").arg(name));
    if (Redactor().text(url).contains(Redactor::mask()))
        return invalid(
            Tr::tr("The address of %1 holds a credential. Keep the key in the keychain or the environment.").arg(name));
    return llm::ServiceConfig{name,
                              url,
                              {},
                              keyVariables,
                              values["sendKeyOverHttp"].isTrue(),
                              values["proxy"].text(),
                              values["caFile"].text()};
}

Result<llm::ServiceConfig> tavilyFrom(const Json &values)
{
    return serviceFrom(values, "tavily", "https://api.tavily.com", {"TAVILY_API_KEY"});
}

Result<llm::ServiceConfig> controlPlaneFrom(const Json &values)
{
    return serviceFrom(values, "pinecone", "https://api.pinecone.io", {"PINECONE_API_KEY"});
}

} // namespace

Result<std::optional<llm::ServiceConfig>> searchServiceFrom(const Json &values)
{
    const QString name = values["service"].text();
    if (name.isEmpty() || name == "none")
        return std::nullopt;
    if (name == "tavily")
        return tavilyFrom(values);
    if (name == "searxng")
        return serviceFrom(values, name, {}, {});
    return invalid(Tr::tr("search.service must be tavily or searxng."));
}

Result<std::optional<knowledge::EmbeddingsConfig>> embeddingsFrom(const Json &values)
{
    if (values["name"].text().isEmpty())
        return std::nullopt;
    Result<llm::ModelConfig> model = llm::parseModel(values["name"].text());
    if (!model)
        return fail(model.error());
    if (model->provider == llm::Provider::Anthropic)
        return invalid(Tr::tr("Anthropic offers no embeddings. Name a model of openai, gemini or ollama."));
    model->baseUrl = values["baseUrl"].text();

    return serviceFrom(values, "embeddings", model->usualUrl(), model->keyVariables())
        .map([&](llm::ServiceConfig service) {
            // People paste the address in whichever form their server's manual gives.
            QUrl url(service.baseUrl);
            const QString path = url.path().remove(Pattern("(/embeddings|/api(/embed(dings)?)?)?/*$").compiled());
            url.setPath(!path.isEmpty()                            ? path
                        : model->provider == llm::Provider::Gemini ? QString("/v1beta/openai")
                                                                   : QString("/v1"));
            service.baseUrl = url.toString();
            return std::optional(knowledge::EmbeddingsConfig{service, model->model});
        });
}

Result<std::optional<knowledge::PineconeConfig>> pineconeFrom(const Json &values)
{
    knowledge::PineconeConfig config{.index = values["index"].text(), .ns = values["namespace"].text()};
    if (config.index.isEmpty())
        return std::nullopt;
    if (!matches(config.index, R"(\A[a-z0-9]([a-z0-9-]{0,43}[a-z0-9])?\z)"))
        return invalid(Tr::tr("The name of a Pinecone index has at most 45 lower-case letters, digits and hyphens."));
    const qint64 dimension = values["dimension"] ? values["dimension"].integer() : config.dimension;
    if (dimension < 1 || dimension > 20'000)
        return invalid(Tr::tr("The dimension of a Pinecone index lies between 1 and 20000."));
    config.dimension = int(dimension);
    return controlPlaneFrom(values).map([&](const llm::ServiceConfig &service) {
        config.service = service;
        return std::optional(config);
    });
}

Result<llm::ServiceConfig> keyedService(const Settings &settings, const QString &name, const QString &baseUrl)
{
    const bool isInUse = name != "tavily" || settings.section("search")["service"] == name;
    const Json set = name == "tavily" ? settings.section("search") : settings.section("knowledge")[name];
    const Json values = set.with("baseUrl", baseUrl.isEmpty() && isInUse ? set["baseUrl"].text() : baseUrl);
    if (name == "tavily")
        return tavilyFrom(values);
    if (name == "pinecone")
        return controlPlaneFrom(values);
    return embeddingsFrom(values).and_then([](const std::optional<knowledge::EmbeddingsConfig> &config) {
        return config ? Result<llm::ServiceConfig>(config->service)
                      : invalid(Tr::tr("First name a model under knowledge.embeddings in the settings."));
    });
}

Result<std::optional<knowledge::Remote>> remoteFrom(const Json &values, const RunnerOptions &options)
{
    const auto embeddings = embeddingsFrom(values["embeddings"]);
    const auto pinecone = embeddings ? pineconeFrom(values["pinecone"]) : fail(embeddings.error());
    if (!pinecone)
        return fail(pinecone.error());
    if (!*embeddings && *pinecone)
        return invalid(Tr::tr("Pinecone needs an embeddings model. Name one under knowledge.embeddings."));
    if (!*embeddings)
        return std::nullopt;
    knowledge::Remote remote{**embeddings, *pinecone};
    if (options.serviceKeyFor) {
        remote.embeddings.service.key = options.serviceKeyFor(remote.embeddings.service);
        if (remote.pinecone)
            remote.pinecone->service.key = options.serviceKeyFor(remote.pinecone->service);
    }
    return remote;
}

Result<agents::Reach> reachFor(const Settings &settings, const QString &context, const RunnerOptions &options,
                               const std::shared_ptr<llm::OutboundGate> &gate, const llm::ChatListener &libraryListener)
{
    const auto allowed = [&](Settings::Reach reach, const QString &section) {
        return settings.allows(context, reach) ? settings.section(section) : Json();
    };
    auto remote = remoteFrom(allowed(Settings::Reach::KnowledgeServices, "knowledge"), options);
    const auto search = remote ? searchServiceFrom(settings.section("search")) : fail(remote.error());
    const auto servers =
        search ? tools::parseMcpServers(allowed(Settings::Reach::McpServers, "mcpServers")) : fail(search.error());
    if (!servers)
        return fail(servers.error());
    if (std::optional<knowledge::Remote> &services = *remote) {
        services->gate = gate;
        services->listener = libraryListener;
    }
    agents::Reach reach{
        .library = knowledge::Library(options.dataFolder, *remote), .search = *search, .mcpServers = *servers};
    if (reach.search && !settings.allows(context, Settings::Reach::WebSearch)) {
        reach.search.reset();
        reach.searchObstacle = Tr::tr("Web search is not turned on for “%1”.").arg(context);
    }
    if (reach.search && options.serviceKeyFor && !reach.search->keyVariables.isEmpty())
        reach.search->key = options.serviceKeyFor(*reach.search);
    return reach;
}

Result<knowledge::Library> openLibrary(const RunnerOptions &options)
{
    static const Redactor byPattern; // Outside a run, no Secret has been read.
    return Settings::load(options.settingsFile)
        .and_then([&](const Settings &settings) { return remoteFrom(settings.section("knowledge"), options); })
        .map([&](std::optional<knowledge::Remote> remote) {
            if (remote)
                remote->gate = std::make_shared<llm::OutboundGate>(byPattern, 0);
            return knowledge::Library(options.dataFolder, remote);
        });
}

} // namespace podwright::session
