#include "rules/storage/Paths.h"

namespace podwright::rules {

QString pathInComplaint(const Patient &p, const QString &line)
{
    const QStringList paths = captureAll(line, R"((?<![\w:/.])(/[\w.@+-][\w./@+-]*\w)(?!:\d|[\w/]|: line))");
    const QString relative =
        capture(line, R"((?:file|open|create|mkdir|directory|:) ['"]?(\w[\w./-]*)['"]?(?:: | \(in server root|\s*$))");
    return paths.isEmpty() && p.container["workingDir"] && !relative.isEmpty()
               ? p.container["workingDir"].text() + u'/' + relative
               : paths.value(paths.size() - 1);
}

bool liesIn(const QString &path, const QString &folder)
{
    return path == folder || path.startsWith(folder.endsWith(u'/') ? folder : folder + u'/');
}

qsizetype mountCovering(const Container &container, const QString &path)
{
    const Json mounts = container.mounts();
    qsizetype found = -1;
    for (qsizetype i = 0; i < mounts.size(); ++i) {
        if (liesIn(path, mounts.at(i)["mountPath"].text())
            && mounts.at(i)["mountPath"].text().size() > mounts.at(found)["mountPath"].text().size())
            found = i;
    }
    return found;
}

bool isSystemFolder(const QString &folder)
{
    return matches(folder,
                   "^(|/(etc|usr|bin|sbin|lib|opt|app|srv|home|var|var/lib|var/cache|usr/local|usr/share|etc/nginx))$");
}

} // namespace podwright::rules
