#pragma once

#include "knowledge/Remote.h"

#include <QThread>

class QTcpSocket;

namespace podwright::knowledge {

/// An embeddings service and a Pinecone index on one loopback port, which keep state as the real ones do. A text's
/// vector counts its words, and knows five German ones.
class FakeServices
{
public:
    struct State
    {
        int dimension = 48;
        double shift = 0;  // Makes all vectors alike, as some models do.
        QString failing;   // Paths that begin so get a 503.
        int embedded = 0;  // Texts.
        int upserted = 0;  // Records.
        QByteArray bodies; // Of all requests.
        QMap<QString, Json> records;
    };

    FakeServices();
    ~FakeServices();
    Q_DISABLE_COPY_MOVE(FakeServices)

    Remote embeddingsOnly() const;
    Remote withPinecone() const;
    /// For use between calls.
    State &state();

private:
    void serve(QTcpSocket &socket);
    Json answer(const QUrl &url, const Json &body);
    Json vectorOf(const QString &text) const;
    Json nearest(const Json &query) const;

    std::mutex m_mutex;
    State m_state;
    QString m_host;
    std::unique_ptr<QThread> m_thread;
};

} // namespace podwright::knowledge
