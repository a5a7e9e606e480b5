#include "llm/wire/Access.h"

#include "base/Redactor.h"
#include "base/Text.h"
#include "base/UserEnvironment.h"

#include <QFile>

namespace podwright::llm {

namespace {

// Shorter ones are placeholders for servers that want none, and masking them would garble messages.
constexpr qsizetype shortestRealKey = 8;

bool crossesNetworkUnencrypted(const QUrl &base, const QString &proxy)
{

    const QUrl proxyUrl(proxy.contains("://") ? proxy : "http://" + proxy);
    return base.scheme() == "http" && !(isLoopbackHost(base) && (proxy.isEmpty() || isLoopbackHost(proxyUrl)));
}

} // namespace

Result<Access> resolveAccess(const QUrl &base, const AccessSettings &settings)
{
    Access access{.http = {.proxy = settings.proxy}};
    QString key = settings.key.trimmed();
    const bool mayGoUnencrypted = settings.sendKeyOverHttp && !key.isEmpty();
    for (const QString &variable : settings.keyVariables) {
        if (key.isEmpty())
            key = userEnvironment().value(variable).trimmed();
    }
    if (matches(key, "[^ -~]"))
        return invalid(Tr::tr("The key for %1 holds a line break or another odd character. Copy it again.")
                           .arg(base.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment)));
    access.keyWithheld = !key.isEmpty() && !mayGoUnencrypted && crossesNetworkUnencrypted(base, settings.proxy);
    if (!access.keyWithheld)
        access.key = key;

    if (!settings.caFile.isEmpty()) {
        QFile file(settings.caFile);
        if (file.open(QIODevice::ReadOnly))
            access.http.authority = file.read(qint64(8) << 20);
        if (!access.http.authority.contains("-----BEGIN CERTIFICATE-----")) {
            return invalid(Tr::tr("The CA file %1 cannot be read, or holds no certificate. Give a file in PEM format.")
                               .arg(settings.caFile));
        }
    }
    return access;
}

QString maskKey(QString text, const QString &key)
{
    return key.size() < shortestRealKey ? text : text.replace(key, Redactor::mask());
}

} // namespace podwright::llm
