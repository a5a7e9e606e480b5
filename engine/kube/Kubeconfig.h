#pragma once

#include "base/Http.h"
#include "base/Json.h"

namespace podwright::kube {

struct Context
{
    QString name;
    QString server;
    QString user;
    QString ns;
};

/// All that is needed to talk to one context's API server.
struct Endpoint
{
    Context context;
    HttpOptions http;
    QByteArrayList headers; // Credentials and impersonation.
};

/// The user's kubeconfig files, merged as kubectl merges them. They are only ever read.
class Kubeconfig
{
public:
    /// The given file alone; else those of KUBECONFIG; else ~/.kube/config. Absolute paths.
    static QStringList locate(const QString &explicitPath = {});
    /// Missing files are skipped, as long as one exists.
    static Result<Kubeconfig> load(const QStringList &paths);

    QString currentContext() const { return m_current; }
    QList<Context> contexts() const;
    /// Checks only this context, its cluster and its user. An empty name means the current context.
    Result<Endpoint> endpoint(const QString &contextName) const;

private:
    struct Entry
    {
        Json value;
        QString file;
    };
    Result<void> merge(const QString &path);
    Context context(const QString &name) const;
    static Result<QByteArray> dataOrFile(const Entry &entry, const QString &key);
    static Result<QByteArray> readReferenced(const Entry &entry, const QString &key);
    static Result<void> addCredentials(const Entry &user, Endpoint &endpoint);

    QString m_current;
    QMap<QString, Entry> m_contexts;
    QMap<QString, Entry> m_clusters;
    QMap<QString, Entry> m_users;
};

} // namespace podwright::kube
