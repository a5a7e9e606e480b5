#include "sources/Source.h"
#include "sources/Logs.h"
#include "sources/Metrics.h"

namespace podwright::sources {

namespace {

// The proxy dials the pod's address, and a forwarded port its loopback. The second way tells a server that is bound
// to loopback from none, and a control plane behind a firewall from a server that hangs.
Result<kube::Reaction> sendRequest(kube::Cluster &cluster, const Query &query, const std::stop_token &stop)
{
    using Outcome = kube::Reaction::Outcome;
    kube::Knock knock{query.ns, query.name, query.port, query.path, query.scheme == "https", query.scheme.isEmpty()};
    Result<kube::Reaction> first = cluster.knock(knock, stop);
    const bool isRefused = first && first->outcome == Outcome::Refused;
    if (knock.fromInside || (first ? !isRefused : first.error().kind != Error::Kind::Unreachable || knock.overTls))
        return first;
    knock.fromInside = true;
    if (isRefused)
        knock.path.clear();
    const Result<kube::Reaction> second = cluster.knock(knock, stop);
    if (isRefused)
        return second && second->outcome == Outcome::Accepted ? kube::Reaction{Outcome::OnLoopbackOnly} : first;
    // A server that is bound to the pod's address alone refuses that too.
    return second && second->outcome != Outcome::Refused ? second : first;
}

} // namespace

Result<Answer> ask(kube::Cluster &cluster, const Query &query, const std::stop_token &stop,
                   const FurtherSources &further)
{
    const auto measured = [](const QList<evidence::Sample> &samples) { return Answer{.samples = samples}; };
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
        return readLog(cluster, query, stop).map([](const evidence::LogDigest &log) { return Answer{.log = log}; });
    case Query::Kind::Request:
        return sendRequest(cluster, query, stop).map([](const kube::Reaction &got) { return Answer{.reaction = got}; });
    case Query::Kind::Usage:
        return readUsage(cluster, query, further.metrics, stop).map(measured);
    case Query::Kind::History:
        return readHistory(cluster, query.ns, further.metrics, stop).map(measured);
    case Query::Kind::Release:
        return cluster.get({"Secret", query.ns, query.name}, stop)
            .and_then(objects::Release::unpacked)
            .map([](const objects::Release &release) { return Answer{.release = release}; });
    case Query::Kind::Ledger:
        return further.ledger ? further.ledger(query.ns) : Answer();
    case Query::Kind::CustomTypes:
        break;
    }
    return cluster.servedTypes(stop).map([](const QList<kube::ResourceType> &types) { return Answer{.types = types}; });
}

} // namespace podwright::sources
