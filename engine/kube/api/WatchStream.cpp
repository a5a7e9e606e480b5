#include "kube/api/WatchStream.h"

#include "base/Text.h"

namespace podwright::kube {

WatchStream::WatchStream(ResourceType type, QString resourceVersion, qsizetype maxEventBytes)
    : m_type(std::move(type))
    , m_maxEventBytes(maxEventBytes)
    , m_resourceVersion(std::move(resourceVersion))
{}

QList<WatchEvent> WatchStream::feed(QByteArrayView bytes)
{
    QList<WatchEvent> events;
    while (!bytes.isEmpty() && !m_failure) {
        const qsizetype end = bytes.indexOf('\n');
        m_line += end < 0 ? bytes : bytes.first(end);
        bytes = bytes.sliced(end < 0 ? bytes.size() : end + 1);
        if (m_line.size() > m_maxEventBytes) {
            m_failure = {Error::Kind::BadReply,
                         Tr::tr("A watched %1 is larger than %2.").arg(m_type.kind, describeSize(m_maxEventBytes))};
        } else if (end >= 0) {
            readLine(std::exchange(m_line, {}).trimmed(), events);
        }
    }
    return events;
}

void WatchStream::readLine(const QByteArray &line, QList<WatchEvent> &events)
{
    if (line.isEmpty())
        return;
    const Json event = Json::parse(line).value_or(Json());
    const Json type = event["type"];
    const Json object = event["object"];
    const QString version = object["metadata"]["resourceVersion"].text();
    if (type == "ERROR") {
        const QString said = shortened(object["message"].text(), 1000);
        m_failure = {object["code"].integer() == 410 ? Error::Kind::Conflict : Error::Kind::Throttled,
                     Tr::tr("The cluster ended the watch: %1").arg(said), said};
    } else if (version.isEmpty()
               || (type != "ADDED" && type != "MODIFIED" && type != "DELETED" && type != "BOOKMARK")) {
        m_failure = {Error::Kind::BadReply, Tr::tr("The cluster's answer to a watch is no stream of changes.")};
    } else {
        m_resourceVersion = version;
        if (type != "BOOKMARK") {
            events.append({type == "DELETED" ? WatchEvent::Type::Removed : WatchEvent::Type::Changed,
                           {Object(m_type.apiVersion, m_type.kind, object)}});
        }
    }
}

} // namespace podwright::kube
