#include "store/SettingsFile.h"

#include "base/Text.h"
#include "base/Yaml.h"
#include "store/Disk.h"

#include <QDir>
#include <QStandardPaths>
#include <QStringDecoder>

namespace podwright::store {

namespace {

constexpr int settingsVersion = 1;

Result<QByteArray> settingsText(const QString &path)
{
    constexpr qint64 maxBytes = 1 << 20;
    QFile file(path);
    if (path.isEmpty() || (!file.exists() && !QFileInfo(path).isSymLink()))
        return QByteArray();
    if (!file.open(QIODevice::ReadOnly))
        return fail(Error::Kind::Storage,
                    Tr::tr("The settings in %1 cannot be read: %2.").arg(path, file.errorString()));
    if (file.size() > maxBytes)
        return invalid(Tr::tr("The settings file %1 is over 1 MB.").arg(path));
    return file.readAll();
}

} // namespace

Result<Json> readSettings(const QString &path)
{
    const Result<QByteArray> text = settingsText(path);
    if (!text)
        return fail(text.error());
    const Result<Json> settings = parseYaml(*text);
    if (!settings)
        return invalid(Tr::tr("The settings in %1 cannot be read. %2").arg(path, settings.error().message));
    if (*settings && !settings->isObject())
        return invalid(Tr::tr("The settings in %1 must be a map of keys and values.").arg(path));
    if (const qint64 version = (*settings)["version"].integer(); version > settingsVersion)
        return invalid(
            Tr::tr("The settings in %1 have version %2, and this Podwright reads up to %3. Upgrade Podwright.")
                .arg(path)
                .arg(version)
                .arg(settingsVersion));
    return *settings ? *settings : Json::object();
}

Result<void> writeSettings(const QString &path, const Json &settings)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    return settingsText(path)
        .and_then([&](const QByteArray &old) {
            const auto encoding = QStringConverter::encodingForData(old).value_or(QStringConverter::Utf8);
            QStringDecoder decoder(encoding);
            const QString text = decoder.decode(old);
            return matches(text, R"((^|\s)#)") ? replaceFile(path + ".bak", old) : Result<void>();
        })
        .and_then([&] { return replaceFile(path, toYaml(settings.with("version", settingsVersion)).toUtf8()); });
}

} // namespace podwright::store

namespace podwright {

QString defaultSettingsFile()
{
    return store::ownFolder("XDG_CONFIG_HOME", QStandardPaths::GenericConfigLocation) + "/config.yaml";
}

} // namespace podwright
