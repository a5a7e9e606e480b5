#pragma once

#include "kube/Object.h"
#include "kube/ResourceType.h"

#include <functional>
#include <stop_token>

namespace podwright::kube {

struct LogQuery
{
    QString ns;
    QString pod;
    QString container;
    bool previous = false;
    int tailLines = 200;
    qsizetype limitBytes = qsizetype(1) << 20; // Where it is cut off, which loses the newest lines.
    QDateTime since;
    bool follow = false; // Then it goes on, with no limit on bytes, for some minutes or until the container ends.
};

/// Gets a long text piece by piece, and says whether to go on.
using TextSink = std::function<bool(QByteArrayView)>;

/// A request to a pod, which the API server passes on.
struct Knock
{
    QString ns;
    QString pod;
    int port = 0;
    QString path; // To GET, in its encoded form. With none, a connection is opened and closed.
    bool overTls = false;
    bool fromInside = false; // To the pod's own loopback, by port-forward. Only so can a bare connection be made.
};

/// What came of it. No more of a reply is kept.
struct Reaction
{
    enum class Outcome { Answered, Accepted, Refused, Silent, Dropped, OnLoopbackOnly };
    Outcome outcome = Outcome::Answered;
    int status = 0;
};

struct MetricsQuery
{
    enum class Source { Api, Kubelet, Prometheus };
    Source source = Source::Api;
    QString path; // On the API server, with its query.
};

/// One request that changes one object.
struct Change
{
    enum class Verb { Patch, Create, Delete, Evict };
    Verb verb = Verb::Patch;
    ObjectRef target;
    Json body;               // A JSON Patch, or the object to create.
    QString uid;             // Precondition of Delete and Evict.
    QString resourceVersion; // Precondition of Patch and Delete: Conflict when the object has moved on.
    QString manager;         // The name that it is recorded under, if not the program's own.
};

struct WatchEvent
{
    /// Listed has every object and replaces all that came before. After Interrupted, what the caller holds may be out
    /// of date until the next Listed. The others have one object.
    enum class Type { Listed, Changed, Removed, Interrupted };
    Type type = Type::Listed;
    QList<Object> objects;
    Error cause; // Of an interruption.
};
using WatchHandler = std::function<void(const WatchEvent &)>;

/// A cluster that can be read, and asked what a change would do, but not changed.
/// Calls block, may come from any thread, and return Cancelled soon after a stop is requested.
class Cluster
{
public:
    Cluster() = default;
    virtual ~Cluster() = default;
    Q_DISABLE_COPY_MOVE(Cluster)

    /// `type` as in ObjectRef::type(); an empty `ns` means all namespaces.
    virtual Result<QList<Object>> list(const QString &type, const QString &ns, const std::stop_token &stop) = 0;
    virtual Result<Object> get(const ObjectRef &ref, const std::stop_token &stop) = 0;
    /// Each line begins with its RFC 3339 time and a space.
    virtual Result<void> logs(const LogQuery &query, const TextSink &sink, const std::stop_token &stop) = 0;
    /// An error means that nothing was learnt about the pod.
    virtual Result<Reaction> knock(const Knock & /*knock*/, const std::stop_token & /*stop*/)
    {
        return invalid(Tr::tr("This cluster passes no requests on."));
    }
    virtual Result<void> metrics(const MetricsQuery & /*query*/, const TextSink & /*sink*/,
                                 const std::stop_token & /*stop*/)
    {
        return invalid(Tr::tr("This cluster has no metrics."));
    }
    /// Lists, and then reports changes on the calling thread, through any passing fault. Returns why it has ended: a
    /// stop, or a cluster or user that cannot watch.
    virtual Error watch(const QString & /*type*/, const QString & /*ns*/, const WatchHandler & /*onEvent*/,
                        const std::stop_token & /*stop*/)
    {
        return {Error::Kind::Invalid, Tr::tr("This cluster cannot be watched.")};
    }
    /// The kinds that the cluster serves outside the core group.
    virtual Result<QList<ResourceType>> servedTypes(const std::stop_token &stop) = 0;
    /// The object as it would be stored; none for Delete and Evict.
    virtual Result<Object> dryRun(const Change &change, const std::stop_token &stop) = 0;
    /// Whether the user has the permission, whatever admission would say.
    virtual Result<bool> permits(Change::Verb verb, const ObjectRef &target, const std::stop_token &stop) = 0;
    /// The cluster's own clock, as far as it is known, so that a wrong local clock ages no evidence.
    virtual QDateTime now() const = 0;
};

class WritableCluster : public Cluster
{
public:
    virtual Result<Object> write(const Change &change, const std::stop_token &stop) = 0;
};

} // namespace podwright::kube
