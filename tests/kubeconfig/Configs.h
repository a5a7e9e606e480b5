#pragma once

#include "kube/Kubeconfig.h"

#include <QFile>
#include <QTemporaryDir>

namespace podwright::kube {

/// The file is executable too. Returns its path.
inline QString writeConfig(const QTemporaryDir &folder, const QString &name, const QString &content)
{
    QFile file(folder.filePath(name));
    if (file.open(QIODevice::WriteOnly))
        file.write(content.toUtf8());
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return file.fileName();
}

inline QString configWith(const QString &cluster, const QString &user)
{
    return QString("{current-context: main, contexts: [{name: main, context: {cluster: c, user: u}}], "
                   "clusters: [{name: c, cluster: {%1}}], users: [{name: u, user: {%2}}]}")
        .arg(cluster, user);
}

inline Result<Endpoint> currentEndpoint(const QStringList &paths)
{
    return Kubeconfig::load(paths).and_then([](const Kubeconfig &config) { return config.endpoint({}); });
}

/// The header's value, or the error's message.
inline QString authorizationOf(const Endpoint &endpoint, const std::stop_token &stop = {})
{
    const Result<Credentials> credentials = endpoint.credentials->current(stop);
    return credentials ? QString::fromUtf8(credentials->authorization) : credentials.error().message.english();
}

} // namespace podwright::kube
