#include "kube/Kubeconfig.h"

#include "base/Lists.h"
#include "base/Text.h"
#include "base/Yaml.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace podwright::kube {

namespace {

constexpr qint64 maxConfigBytes = qint64(16) << 20;

Result<QByteArray> readConfigFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return invalid(Tr::tr("Cannot read %1: %2. Check the path and its permissions.").arg(path, file.errorString()));
    const QByteArray content = file.read(maxConfigBytes + 1);
    if (content.size() > maxConfigBytes)
        return invalid(Tr::tr("%1 is over 16 MB, too large for a kubeconfig or a key. Check the path.").arg(path));
    return content;
}

QByteArrayList impersonationHeaders(const Json &user)
{
    QByteArrayList headers;
    if (!user["as"].text().isEmpty())
        headers.append("Impersonate-User: " + user["as"].text().toUtf8());
    if (!user["as-uid"].text().isEmpty())
        headers.append("Impersonate-Uid: " + user["as-uid"].text().toUtf8());
    for (const QString &group : user["as-groups"].texts())
        headers.append("Impersonate-Group: " + group.toUtf8());
    for (const auto &[key, values] : user["as-user-extra"].members()) {
        for (const QString &value : values.texts())
            headers.append("Impersonate-Extra-" + QUrl::toPercentEncoding(key) + ": " + value.toUtf8());
    }
    return headers;
}

} // namespace

QStringList Kubeconfig::locate(const QString &explicitPath)
{
    QStringList paths = qEnvironmentVariable("KUBECONFIG").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    if (!explicitPath.isEmpty())
        paths = {explicitPath};
    if (paths.isEmpty())
        paths = {QDir::home().filePath(".kube/config")};
    paths = mapped(paths, [](const QString &path) { return QFileInfo(path).absoluteFilePath(); });
    paths.removeDuplicates();
    return paths;
}

Result<Kubeconfig> Kubeconfig::load(const QStringList &paths)
{
    const QStringList present = filtered(paths, [](const QString &path) { return QFileInfo::exists(path); });
    if (present.isEmpty()) {
        return fail(
            Error::Kind::NotFound,
            Tr::tr("There is no kubeconfig at %1. Name one with --kubeconfig or KUBECONFIG, or try a demo scenario.")
                .arg(paths.join(", ")));
    }
    Kubeconfig config;
    for (const QString &path : present) {
        if (const Result<void> merged = config.merge(path); !merged)
            return fail(merged.error());
    }
    return config;
}

Result<void> Kubeconfig::merge(const QString &path)
{
    const auto malformed = [&](const QString &why) {
        return invalid(Tr::tr("The kubeconfig %1 is malformed. %2 Correct it, or choose another file.").arg(path, why));
    };
    const Result<QByteArray> text = readConfigFile(path);
    if (!text)
        return fail(text.error());
    const Result<Json> file = parseYaml(*text);
    if (!file)
        return malformed(file.error().message);
    if (*file && (!file->isObject() || ((*file)["kind"] && (*file)["kind"] != "Config")))
        return malformed(Tr::tr("It does not hold clusters, users and contexts."));
    if (m_current.isEmpty())
        m_current = (*file)["current-context"].text();

    const QList<std::pair<QString, QMap<QString, Entry> *>> sections{
        {"context", &m_contexts}, {"cluster", &m_clusters}, {"user", &m_users}};
    for (const auto &[section, entries] : sections) {
        const Json list = (*file)[section + u's'];
        if (list && !list.isArray())
            return malformed(Tr::tr("“%1s” is not a list.").arg(section));
        for (const Json &item : list.items()) {
            const QString name = item["name"].text();
            if (entries->value(name).file == path)
                return malformed(Tr::tr("It defines the %1 “%2” twice.").arg(section, name));
            if (!entries->contains(name))
                entries->insert(name, {item[section], path});
        }
    }
    return {};
}

Context Kubeconfig::context(const QString &name) const
{
    const Json entry = m_contexts.value(name).value;
    const QString ns = entry["namespace"].text();
    return {name, m_clusters.value(entry["cluster"].text()).value["server"].text(), entry["user"].text(),
            ns.isEmpty() ? QString("default") : ns};
}

QList<Context> Kubeconfig::contexts() const
{
    return mapped(m_contexts.keys(), [this](const QString &name) { return context(name); });
}

Result<QByteArray> Kubeconfig::readReferenced(const Entry &entry, const QString &key)
{
    const QString path = entry.value[key].text();
    return path.isEmpty() ? QByteArray() : readConfigFile(QFileInfo(entry.file).dir().absoluteFilePath(path));
}

Result<QByteArray> Kubeconfig::dataOrFile(const Entry &entry, const QString &key)
{
    const QString data = entry.value[key + "-data"].text();
    if (data.isEmpty())
        return readReferenced(entry, key);
    if (!entry.value[key].text().isEmpty())
        return invalid(Tr::tr("%1 sets both %2 and %2-data. Remove one of them.").arg(entry.file, key));
    const QByteArray pem = QByteArray::fromBase64(data.toLatin1());
    if (!pem.contains("-----BEGIN"))
        return invalid(
            Tr::tr("%2-data in %1 is not base64 of a PEM file. Fetch the kubeconfig again.").arg(entry.file, key));
    return pem;
}

Result<void> Kubeconfig::addCredentials(const Entry &user, Endpoint &endpoint)
{
    const Result<QByteArray> certificate = dataOrFile(user, "client-certificate");
    const Result<QByteArray> key = dataOrFile(user, "client-key");
    const Result<QByteArray> tokenFile = readReferenced(user, "tokenFile");
    for (const auto *part : {&certificate, &key, &tokenFile}) {
        if (!*part)
            return fail(part->error());
    }
    if (!certificate->isEmpty() && key->isEmpty())
        return invalid(
            Tr::tr("User “%1” has a client certificate but no key. Add client-key.").arg(endpoint.context.user));
    endpoint.http.clientCertificate = *certificate;
    endpoint.http.clientKey = *key;

    const QByteArray token = (tokenFile->isEmpty() ? user.value["token"].text().toUtf8() : *tokenFile).trimmed();
    const QString basic = user.value["username"].text() + u':' + user.value["password"].text();
    if (!token.isEmpty()) {
        endpoint.headers.append("Authorization: Bearer " + token);
    } else if (basic.size() > 1) {
        endpoint.headers.append("Authorization: Basic " + basic.toUtf8().toBase64());
    } else if (certificate->isEmpty() && (user.value["exec"] || user.value["auth-provider"])) {
        return invalid(Tr::tr("User “%1” signs in through a plugin, which Podwright cannot run. Use a context with a "
                              "token or a client certificate.")
                           .arg(endpoint.context.user));
    }
    return {};
}

Result<Endpoint> Kubeconfig::endpoint(const QString &contextName) const
{
    const QString name = contextName.isEmpty() ? m_current : contextName;
    if (m_contexts.isEmpty())
        return invalid(Tr::tr("The kubeconfig has no contexts. Fetch one from your cluster, or try a demo scenario."));
    const QString choices = m_contexts.keys().join(", ");
    if (name.isEmpty())
        return invalid(Tr::tr("The kubeconfig has no current context. Choose one of: %1.").arg(choices));
    if (!m_contexts.contains(name))
        return invalid(Tr::tr("The kubeconfig has no context “%1”. Choose one of: %2.").arg(name, choices));

    Endpoint endpoint{.context = context(name)};
    const Entry cluster = m_clusters.value(m_contexts[name].value["cluster"].text());
    const Entry user = m_users.value(endpoint.context.user);
    const Result<QByteArray> authority = dataOrFile(cluster, "certificate-authority");
    if (!authority)
        return fail(authority.error());
    endpoint.http = {.authority = *authority,
                     .skipVerification = cluster.value["insecure-skip-tls-verify"].isTrue(),
                     .serverName = cluster.value["tls-server-name"].text(),
                     .proxy = cluster.value["proxy-url"].text()};
    if (endpoint.http.skipVerification && !authority->isEmpty())
        return invalid(
            Tr::tr("Context “%1” sets both a certificate authority and insecure-skip-tls-verify. Remove one.")
                .arg(name));

    QString &server = endpoint.context.server;
    if (!server.isEmpty() && !server.contains("://")) {
        const bool tls = !authority->isEmpty() || endpoint.http.skipVerification || user.value["client-certificate"]
                         || user.value["client-certificate-data"];
        server.prepend(tls ? QString("https://") : QString("http://"));
    }
    server.remove(Pattern("/+$").compiled());
    if (!matches(server, "^https?://") || QUrl(server, QUrl::StrictMode).host().isEmpty())
        return invalid(Tr::tr("Context “%1” has no valid server address. Check its cluster in %2.")
                           .arg(name, m_contexts[name].file));

    endpoint.headers = impersonationHeaders(user.value);
    // Like kubectl, never send credentials in the clear.
    if (const auto added = server.startsWith("https") ? addCredentials(user, endpoint) : Result<void>(); !added)
        return fail(added.error());
    if (anyOf(endpoint.headers,
              [](const QByteArray &header) { return header.contains('\n') || header.contains('\r'); }))
        return invalid(
            Tr::tr("The credentials of user “%1” hold a line break. Put each on one line.").arg(endpoint.context.user));
    return endpoint;
}

} // namespace podwright::kube
