#pragma once

#include "ui/Worker.h"
#include "ui/sidebar/Catalogue.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace podwright::ui {

/// Loads the catalogue on a worker thread, and again whenever a kubeconfig file is written, replaced, created or
/// deleted. It connects to no cluster.
class CatalogueWatcher : public QObject
{
    Q_OBJECT

public:
    CatalogueWatcher(StartOptions start, QStringList openedFiles);

    /// The kubeconfigs beside the usual ones. Setting them emits loaded(), and lets go of those that cannot be read.
    const QStringList &openedFiles() const { return m_openedFiles; }
    void setOpenedFiles(const QStringList &files);

signals:
    void loaded(const podwright::ui::Catalogue &catalogue);
    /// What it would start on no longer matters.
    void reloaded(const podwright::ui::Catalogue &catalogue);

private:
    struct Look
    {
        QString stamp; // Differs once a file has changed.
        QStringList paths;
        std::optional<Catalogue> catalogue; // None when the stamp is as before.
    };
    static Look look(const StartOptions &start, const QStringList &openedFiles,
                     const std::optional<QString> &lastStamp);
    void lookSoon();
    void lookNow();
    void adopt(const Look &seen);

    StartOptions m_start;
    QStringList m_openedFiles;
    std::optional<QString> m_stamp;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
    bool m_looking = false;
    Worker m_reader;
};

} // namespace podwright::ui
