#include "sources/live/LiveScene.h"

#include "sources/Collector.h"

namespace podwright::sources {

LiveScene::LiveScene(kube::Cluster &cluster, Redactor &redactor, const ObjectRef &subject, const MonitorTiming &timing)
    : m_cluster(cluster)
    , m_redactor(redactor)
    , m_ns(subject.ns)
    , m_mirror(cluster, redactor, false, timing)
{
    m_mirror.setBlamed({subject.type()});
}

Result<void> LiveScene::settle(const std::function<void(const evidence::Scene &)> &look, const std::stop_token &stop)
{
    while (!stop.stop_requested()) {
        // To go on after a refusal would run a credential plugin again and again.
        if (m_mirror.takeRefusal()) {
            if (Result<void> allowed = Collector(m_cluster, m_redactor).checkScope(m_ns, stop); !allowed)
                return allowed;
        }
        m_mirror.forgetChanges();
        Snapshot snapshot;
        snapshot.now = m_cluster.now();
        m_mirror.copy(m_mirror.held(), snapshot);
        const evidence::Scene scene(snapshot, {.ns = m_ns, .isSampled = true});
        for (const QString &kind :
             m_ns.isEmpty() ? QStringList() : QStringList{"Service", "Secret", "ConfigMap", "Pod"})
            scene.knows(kind, m_ns);
        look(scene);
        if (scene.wantedCount() == 0) {
            m_unread = mapped(snapshot.unread(), &Unread::what);
            return {};
        }
        m_mirror.hold(scene.wanted(), stop);
    }
    return cancelled();
}

bool LiveScene::awaitChange(Mirror::Clock::time_point limit, const std::stop_token &stop)
{
    const Mirror::Clock::time_point refresh = m_mirror.nextRefresh();
    if (refresh <= Mirror::Clock::now() && !m_mirror.hasRefusal())
        m_mirror.refresh(stop);
    return m_mirror.awaitChange(std::min(limit, refresh), stop);
}

std::optional<Message> LiveScene::outage() const
{
    const std::optional<Error> cause = m_mirror.outage();
    return cause ? std::optional(m_redactor.text(cause->message)) : std::nullopt;
}

} // namespace podwright::sources
