#pragma once

#include "evidence/Scene.h"
#include "sources/live/Mirror.h"

namespace podwright::sources {

/// The objects of one namespace that a function of a scene asks for, kept current. For one thread.
class LiveScene
{
public:
    LiveScene(kube::Cluster &cluster, Redactor &redactor, const ObjectRef &subject, const MonitorTiming &timing);

    /// Calls `look` until it wants nothing more. By then the redactor has seen the namespace's secrets.
    Result<void> settle(const std::function<void(const evidence::Scene &)> &look, const std::stop_token &stop);
    /// Whether anything has changed since settle(). Waits for that until `limit`.
    bool awaitChange(Mirror::Clock::time_point limit, const std::stop_token &stop);

    /// Redacted, as are these.
    std::optional<Message> outage() const;
    const Messages &unread() const { return m_unread; }

private:
    kube::Cluster &m_cluster;
    Redactor &m_redactor;
    const QString m_ns;
    Mirror m_mirror;
    Messages m_unread;
};

} // namespace podwright::sources
