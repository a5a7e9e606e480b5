#include "ui/shell/WindowMemory.h"

#include "podwright/Settings.h"

#include <QDir>
#include <QSettings>

namespace podwright::ui {

namespace {

const QStringList &appearanceNames()
{
    static const QStringList names{"system", "light", "dark"};
    return names;
}

bool isOfNewerFormat(const QSettings &stored)
{
    return stored.value("version").toInt() > WindowMemory::formatVersion;
}

} // namespace

QString WindowMemory::fileFor(const QString &settingsFile)
{
    return settingsFile.isEmpty() ? QString() : QFileInfo(settingsFile).dir().filePath("window.ini");
}

WindowMemory WindowMemory::load(const QString &file)
{
    const QSettings stored(file, QSettings::IniFormat);
    if (file.isEmpty() || isOfNewerFormat(stored))
        return {};
    return {Appearance(std::max<qsizetype>(0, appearanceNames().indexOf(stored.value("appearance").toString()))),
            stored.value("language").toString(),
            stored.value("notifications", true).toBool(),
            stored.value("hasChosenCluster").toBool(),
            stored.value("geometry").toByteArray(),
            stored.value("sidebarWidth").toInt(),
            {stored.value("unifiedDiff").toBool(), stored.value("agentsFolded").toBool(),
             stored.value("agentsShare").toDouble(), stored.value("activity").toMap()},
            stored.value("repository").toString(),
            stored.value("kubeconfigs").toStringList()};
}

Result<void> WindowMemory::save(const QString &file) const
{
    QSettings stored(file, QSettings::IniFormat);
    if (file.isEmpty() || isOfNewerFormat(stored))
        return {};
    // QSettings would leave an empty file.
    if (Result<void> room = checkDiskRoom(file); !room)
        return room;
    stored.setValue("version", formatVersion);
    stored.setValue("appearance", appearanceNames()[int(appearance)]);
    stored.setValue("language", language);
    stored.setValue("notifications", notifications);
    stored.setValue("unifiedDiff", incidentPage.unifiedDiff);
    stored.setValue("agentsFolded", incidentPage.agentsFolded);
    stored.setValue("agentsShare", incidentPage.agentsShare);
    stored.setValue("hasChosenCluster", hasChosenCluster);
    stored.setValue("geometry", geometry);
    stored.setValue("sidebarWidth", sidebarWidth);
    stored.setValue("activity", incidentPage.activity);
    stored.setValue("repository", repository);
    stored.setValue("kubeconfigs", kubeconfigs);
    stored.sync();
    if (stored.status() == QSettings::AccessError)
        return fail(Error::Kind::Storage,
                    Tr::tr("%1 cannot be written, so this choice lasts only until the window closes.").arg(file));
    return {};
}

} // namespace podwright::ui
