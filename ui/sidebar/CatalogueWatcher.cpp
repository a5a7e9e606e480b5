#include "ui/sidebar/CatalogueWatcher.h"

#include "podwright/Text.h"

#include <QFileInfo>

namespace podwright::ui {

namespace {

QString nearestFolderOf(const QString &path)
{
    QFileInfo folder(QFileInfo(path).absolutePath());
    while (!folder.isDir() && folder.absolutePath() != folder.absoluteFilePath())
        folder = QFileInfo(folder.absolutePath());
    return folder.absoluteFilePath();
}

} // namespace

CatalogueWatcher::CatalogueWatcher(StartOptions start, QStringList openedFiles)
    : m_start(std::move(start))
    , m_openedFiles(std::move(openedFiles))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(200); // For the writer to finish.
    connect(&m_pause, &QTimer::timeout, this, &CatalogueWatcher::lookNow);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &CatalogueWatcher::lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &CatalogueWatcher::lookSoon);
    lookNow();
}

CatalogueWatcher::Look CatalogueWatcher::look(const StartOptions &start, const QStringList &openedFiles,
                                              const std::optional<QString> &lastStamp)
{
    Look seen;
    for (const QString &path : locateKubeconfig(start.kubeconfig) + openedFiles) {
        // A watch ends with its file, so the folders are watched too.
        const QFileInfo file(path);
        appendNew(seen.paths, nearestFolderOf(path));
        if (file.isSymLink())
            appendNew(seen.paths, nearestFolderOf(file.symLinkTarget()));
        if (!file.exists())
            continue;
        appendNew(seen.paths, file.canonicalFilePath());
        seen.stamp += QString("%1 %2 %3 %4\n")
                          .arg(file.size())
                          .arg(file.lastModified().toMSecsSinceEpoch())
                          .arg(file.metadataChangeTime().toMSecsSinceEpoch())
                          .arg(file.canonicalFilePath());
    }
    if (seen.stamp != lastStamp)
        seen.catalogue = Catalogue::load(start, openedFiles);
    return seen;
}

void CatalogueWatcher::setOpenedFiles(const QStringList &files)
{
    m_openedFiles = files;
    m_stamp.reset();
    m_looking = false; // A look in hand is abandoned.
    lookNow();
}

void CatalogueWatcher::lookSoon()
{
    if (!m_pause.isActive())
        m_pause.start();
}

void CatalogueWatcher::lookNow()
{
    if (std::exchange(m_looking, true)) {
        lookSoon();
        return;
    }
    m_reader.start([start = m_start, files = m_openedFiles,
                    stamp = m_stamp](const std::stop_token & /*stop*/) { return look(start, files, stamp); },
                   [this](const Look &seen) { adopt(seen); });
}

void CatalogueWatcher::adopt(const Look &seen)
{
    m_looking = false;
    // A path may name another file by now, so a change renews all watches.
    for (const QString &path : m_watcher.files() + m_watcher.directories()) {
        if (seen.catalogue || !seen.paths.contains(path))
            m_watcher.removePath(path);
    }
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    for (const QString &path : seen.paths) {
        if (!watched.contains(path) && m_watcher.addPath(path))
            lookSoon(); // It may have changed before the watch began.
    }
    const bool isFirst = !std::exchange(m_stamp, seen.stamp);
    m_start = {.kubeconfig = m_start.kubeconfig};
    if (isFirst) {
        m_openedFiles = seen.catalogue->openedFiles;
        emit loaded(*seen.catalogue);
    } else if (seen.catalogue) {
        emit reloaded(*seen.catalogue);
    }
}

} // namespace podwright::ui
