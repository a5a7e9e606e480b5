#include "demo/DemoCluster.h"

#include "demo/Controllers.h"
#include "demo/Network.h"
#include "demo/Observed.h"
#include "demo/Requests.h"

namespace podwright::demo {

namespace {

constexpr int stateFormat = 1;

World startingWorld(const Scenario &scenario, const Json &state)
{
    if (state["format"] != Json(stateFormat) || state["scenario"] != scenario.id)
        return stage(scenario, QDateTime::currentDateTimeUtc());
    World world(scenario.definition["images"]);
    world.restore(state);
    return world;
}

// Worded like the errors of a real cluster.
template<typename T>
Result<T> answered(const std::stop_token &stop, auto &&serve)
{
    if (stop.stop_requested())
        return cancelled();
    return serve().map_error([](const Error &error) {
        return Error{error.kind, Tr::tr("The cluster refused: %1").arg(error.message), error.message};
    });
}

} // namespace

DemoCluster::DemoCluster(const Scenario &scenario, const Json &state)
    : m_scenario(scenario.id)
    , m_world(std::make_unique<World>(startingWorld(scenario, state)))
{}

DemoCluster::~DemoCluster() = default;

World DemoCluster::current() const
{
    const std::scoped_lock lock(m_mutex);
    m_world->advanceTo(QDateTime::currentDateTimeUtc());
    return *m_world;
}

Json DemoCluster::state() const
{
    return current().save().with("format", stateFormat).with("scenario", m_scenario);
}

QDateTime DemoCluster::now() const
{
    return current().now();
}

Result<QList<Object>> DemoCluster::list(const QString &type, const QString &ns, const std::stop_token &stop)
{
    return answered<QList<Object>>(stop, [&] { return serveList(current(), type, ns); });
}

Result<Object> DemoCluster::get(const ObjectRef &ref, const std::stop_token &stop)
{
    return answered<Object>(stop, [&] { return serveGet(current(), ref); });
}

Result<void> DemoCluster::logs(const kube::LogQuery &query, const kube::TextSink &sink, const std::stop_token &stop)
{
    return answered<QString>(stop, [&] { return containerLog(current(), query); }).map([&](const QString &log) {
        sink(log.toUtf8());
    });
}

Result<kube::Reaction> DemoCluster::knock(const kube::Knock &knock, const std::stop_token &stop)
{
    return answered<kube::Reaction>(stop, [&] { return reactionTo(current(), knock); });
}

// It has a metrics server, and no kubelet to ask.
Result<void> DemoCluster::metrics(const kube::MetricsQuery &query, const kube::TextSink &sink,
                                  const std::stop_token &stop)
{
    if (query.source != kube::MetricsQuery::Source::Api)
        return Cluster::metrics(query, sink, stop);
    sink(podMetrics(current(), query.path.section(u'/', -2, -2)).dump());
    return {};
}

Result<QList<kube::ResourceType>> DemoCluster::servedTypes(const std::stop_token & /*stop*/)
{
    return QList<kube::ResourceType>();
}

Result<Object> DemoCluster::dryRun(const kube::Change &change, const std::stop_token &stop)
{
    World scratch = current();
    return answered<Object>(stop, [&] { return serveChange(scratch, change); });
}

Result<bool> DemoCluster::permits(kube::Change::Verb /*verb*/, const ObjectRef & /*target*/,
                                  const std::stop_token & /*stop*/)
{
    return true; // The demo's user is an administrator.
}

Result<Object> DemoCluster::write(const kube::Change &change, const std::stop_token &stop)
{
    const std::scoped_lock lock(m_mutex);
    m_world->advanceTo(QDateTime::currentDateTimeUtc());
    Result<Object> written = answered<Object>(stop, [&] { return serveChange(*m_world, change); });
    if (written)
        reconcile(*m_world);
    return written;
}

} // namespace podwright::demo
