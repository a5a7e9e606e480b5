#include "kube/config/Entry.h"

#include "base/Text.h"
#include "base/Yaml.h"

#include <QDir>
#include <QFile>

namespace podwright::kube {

int ConfigEntry::line(int repeat) const
{
    const QStringList lines = QString::fromUtf8(fileText).split(u'\n');
    QString list;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (const QString opened = capture(lines[i], R"(^\s*"?(cluster|user|context)s"?\s*:)"); !opened.isEmpty())
            list = opened;
        const QString named = capture(lines[i], R"re((?:^|[\s{])"?name"?\s*:\s*(?:"(.*?)"|'(.*?)'|([^\s,}]+)))re");
        if (list != section || named.isEmpty() || named != name)
            continue;
        if (repeat == 0)
            return int(i + 1);
        --repeat;
    }
    return 0;
}

tl::unexpected<Error> ConfigEntry::wrong(const Message &why, int repeat) const
{
    const int number = line(repeat);
    const Message place = number > 0 ? Tr::tr("%1, line %2").arg(file, QString::number(number)) : Message(file);
    return fail(
        {.message = Tr::tr("The %1 “%2” (%3) cannot be used. %4").arg(section, name, place, why), .line = number});
}

QString ConfigEntry::absolute(const QString &path) const
{
    return QDir::cleanPath(QFileInfo(file).dir().absoluteFilePath(path));
}

Result<QByteArray> ConfigEntry::pem(const QString &key) const
{
    const QString dataKey = key + "-data";
    if (has(key) && has(dataKey))
        return wrong(Tr::tr("It sets both %1 and %1-data. Remove one of them.").arg(key));
    if (has(dataKey)) {
        QByteArray decoded = QByteArray::fromBase64(value[dataKey].text().toLatin1());
        if (!decoded.contains("-----BEGIN"))
            return wrong(Tr::tr("Its %1 is not base64 of a PEM file. Fetch the kubeconfig again.").arg(dataKey));
        return decoded;
    }
    if (!has(key))
        return QByteArray();
    const QString path = value[key].text();
    // A key that was pasted in the place of its path must not be quoted.
    if (path.contains("-----BEGIN") || QByteArray::fromBase64(path.toLatin1()).contains("-----BEGIN"))
        return wrong(Tr::tr("Its %1 holds PEM, where a path belongs. Put that, in base64, under %1-data.").arg(key));
    Result<QByteArray> content = readConfigFile(absolute(path));
    if (!content)
        return wrong(content.error().message);
    if (!content->isEmpty() && !content->contains("-----BEGIN"))
        return wrong(Tr::tr("Its %1, %2, is not a PEM file. Check the path.").arg(key, absolute(path)));
    return content;
}

Result<QByteArray> readConfigFile(const QString &path)
{
    constexpr qint64 maxBytes = qint64(16) << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return invalid(Tr::tr("Cannot read %1: %2. Check the path and its permissions.").arg(path, file.errorString()));
    QByteArray content;
    for (QByteArray part = file.read(1 << 14); !part.isEmpty(); part = file.read(1 << 14)) {
        content += part;
        if (content.size() > maxBytes)
            return invalid(Tr::tr("%1 is over 16 MB, too large for a kubeconfig or a key. Check the path.").arg(path));
    }
    return content;
}

Result<Json> parseConfigText(const QByteArray &text)
{
    // yaml-cpp knows no line that ends in a lone CR, and refuses some JSON, such as escaped surrogate pairs.
    if (text.contains('\r') && !text.contains('\n') && !text.contains('\0'))
        return parseConfigText(QByteArray(text).replace('\r', '\n'));
    return Json::parse(text).or_else([&](const Error &) { return parseLenientYaml(text); });
}

bool fitsHeader(const QByteArray &value)
{
    return std::ranges::none_of(value, [](char c) { return (uchar(c) < ' ' && c != '\t') || c == '\x7f'; });
}

} // namespace podwright::kube
