#include "sources/Source.h"

namespace podwright::sources {

Result<Answer> ask(kube::Cluster &cluster, const Query &query, const std::stop_token &stop)
{
    switch (query.kind) {
    case Query::Kind::List:
        return cluster.list(query.type, query.ns, stop).map([](const QList<kube::Object> &all) { return Answer{all}; });
    case Query::Kind::Get: {
        const Result<kube::Object> object = cluster.get({query.type, query.ns, query.name}, stop);
        if (!object && object.error().kind == Error::Kind::NotFound)
            return Answer();
        return object.map([](const kube::Object &found) { return Answer{{found}}; });
    }
    case Query::Kind::Log:
        return cluster.logs({query.ns, query.name, query.container, query.previous, query.lines}, stop)
            .map([](const QString &text) { return Answer{.log = text}; });
    case Query::Kind::CustomTypes:
        break;
    }
    return cluster.servedTypes(stop).map([](const QList<kube::ResourceType> &types) { return Answer{.types = types}; });
}

} // namespace podwright::sources
