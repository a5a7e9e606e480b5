#include "demo/Fate.h"
#include "demo/Observed.h"

namespace podwright::demo {

namespace {

constexpr qint64 eventLifetimeSeconds = 3600;

class EventWriter
{
public:
    EventWriter(const World &world, const Object &pod)
        : m_world(world)
        , m_pod(pod)
    {}

    QList<Object> write()
    {
        if (!m_pod.spec()["nodeName"]) {
            warn("FailedScheduling", schedulingFailure(m_world, m_pod), m_pod.created());
            return m_events;
        }
        note(
            "Scheduled",
            QString("Successfully assigned %1/%2 to %3").arg(m_pod.ns(), m_pod.name(), m_pod.spec()["nodeName"].text()),
            m_pod.created());
        for (const Json &container : m_pod.spec()["containers"].items())
            writeFor(container);
        return m_events;
    }

private:
    void writeFor(const Json &container)
    {
        const QString name = container["name"].text();
        const QString image = container["image"].text();
        const Fate fate = fateOf(m_world, m_pod, container);
        const Stint stint = stintOf(m_world, m_pod, container);
        m_fieldPath = QString("spec.containers{%1}").arg(name);
        if (fate.kind == Fate::Kind::Unmounted) {
            m_fieldPath.clear();
            warn("FailedMount", fate.message, stint.began);
        } else if (fate.kind == Fate::Kind::NotPulled) {
            warn("Failed", QString("Failed to pull image \"%1\": %2").arg(image, fate.message), stint.began);
            warn("Failed", "Error: ImagePullBackOff", stint.began);
        } else if (fate.kind == Fate::Kind::Unconfigured || fate.kind == Fate::Kind::NotExecutable) {
            warn("Failed", "Error: " + fate.message, stint.began);
        } else {
            note("Started", "Started container " + name, fate.crashes() ? stint.lastCrash : stint.began);
        }
        if (fate.kind == Fate::Kind::Killed || fate.kind == Fate::Kind::Unready)
            warn("Unhealthy", fate.message, stint.began);
        if (fate.kind == Fate::Kind::Killed) {
            const QString probe = fate.message.section(u' ', 0, 0).toLower();
            note("Killing", QString("Container %1 failed %2 probe, will be restarted").arg(name, probe),
                 stint.lastCrash);
        }
        if (fate.crashes()) {
            warn("BackOff",
                 QString("Back-off restarting failed container %1 in pod %2_%3(%4)")
                     .arg(name, m_pod.name(), m_pod.ns(), m_pod.uid()),
                 stint.began);
        }
    }

    void note(const QString &reason, const QString &message, const QDateTime &time)
    {
        if (time.secsTo(m_world.now()) < eventLifetimeSeconds)
            add("Normal", reason, message, time, time);
    }

    // A warning repeats for as long as its cause lasts.
    void warn(const QString &reason, const QString &message, const QDateTime &first)
    {
        add("Warning", reason, message, first, m_world.now());
    }

    void add(const char *type, const QString &reason, const QString &message, const QDateTime &first,
             const QDateTime &last)
    {
        const Json subject = Json::object({{"apiVersion", "v1"},
                                           {"kind", "Pod"},
                                           {"namespace", m_pod.ns()},
                                           {"name", m_pod.name()},
                                           {"uid", m_pod.uid()}});
        const Json metadata =
            Json::object({{"name", m_pod.name() + u'.' + nameSuffix(QString(m_fieldPath + message).toUtf8(), 16)},
                          {"namespace", m_pod.ns()},
                          {"creationTimestamp", timestamp(first)}});
        m_events.emplaceBack(Json::object(
            {{"apiVersion", "v1"},
             {"kind", "Event"},
             {"metadata", metadata},
             {"involvedObject", m_fieldPath.isEmpty() ? subject : subject.with("fieldPath", m_fieldPath)},
             {"type", type},
             {"reason", reason},
             {"message", message},
             {"source", Json::object().with("component", reason.contains("Schedul") ? "default-scheduler" : "kubelet")},
             {"count", 1 + (first.secsTo(last) / 15)},
             {"firstTimestamp", timestamp(first)},
             {"lastTimestamp", timestamp(last)}}));
    }

    const World &m_world;
    const Object &m_pod;
    QString m_fieldPath;
    QList<Object> m_events;
};

} // namespace

QList<Object> podEvents(const World &world, const QString &ns)
{
    QList<Object> events;
    for (const Object &pod : world.all("Pod", ns))
        events += EventWriter(world, pod).write();
    return events;
}

} // namespace podwright::demo
