#include "ui/settings/ServiceWording.h"

#include "ui/widgets/WebLink.h"

namespace podwright::ui {

QString searchDestination(const llm::ServiceConfig &service)
{
    return Tr::tr("%1 at %2")
        .arg(service.name == "tavily" ? QString("Tavily") : QString("SearXNG"), hostOf(QUrl(service.baseUrl)));
}

QString knowledgeDestination(const knowledge::Remote &remote)
{
    QString embeddings =
        Tr::tr("%1 at %2").arg(remote.embeddings.model, hostOf(QUrl(remote.embeddings.service.baseUrl)));
    if (!remote.pinecone)
        return embeddings;
    return Tr::tr("%1, and the Pinecone index %2").arg(embeddings, remote.pinecone->index);
}

QString mcpDestination(const tools::McpServer &server)
{
    const Json &entry = server.entry;
    if (entry["command"])
        return Redactor().text((QStringList{entry["command"].text()} + entry["args"].texts()).join(u' '));
    return Redactor().text((entry["url"] ? entry["url"] : entry["serverUrl"]).text());
}

} // namespace podwright::ui
