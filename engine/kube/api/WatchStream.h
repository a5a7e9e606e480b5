#pragma once

#include "kube/Cluster.h"

namespace podwright::kube {

/// Reads the body of one watch request, which may arrive split at any byte.
class WatchStream
{
public:
    WatchStream(ResourceType type, QString resourceVersion, qsizetype maxEventBytes);

    /// The changes that these bytes complete. None follow a failure.
    QList<WatchEvent> feed(QByteArrayView bytes);
    /// From which the next request goes on.
    const QString &resourceVersion() const { return m_resourceVersion; }
    /// Conflict when the version has expired, and BadReply when the body is no watch. Both call for a new list.
    const std::optional<Error> &failure() const { return m_failure; }

private:
    void readLine(const QByteArray &line, QList<WatchEvent> &events);

    const ResourceType m_type;
    const qsizetype m_maxEventBytes;
    QString m_resourceVersion;
    QByteArray m_line;
    std::optional<Error> m_failure;
};

} // namespace podwright::kube
