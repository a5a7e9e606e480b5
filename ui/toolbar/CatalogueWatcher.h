#pragma once

#include "ui/Worker.h"
#include "ui/toolbar/Catalogue.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace podwright::ui {

/// Loads the catalogue on a worker thread, and again whenever a kubeconfig file is written, replaced, created or
/// deleted. It connects to no cluster.
class CatalogueWatcher : public QObject
{
    Q_OBJECT

public:
    explicit CatalogueWatcher(StartOptions start);

    /// Turns to another kubeconfig, and emits loaded() for it.
    void use(const QString &kubeconfig);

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
    static Look look(const StartOptions &start, const std::optional<QString> &lastStamp);
    void lookSoon();
    void lookNow();
    void adopt(const Look &seen);

    StartOptions m_start;
    std::optional<QString> m_stamp;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
    bool m_looking = false;
    Worker m_reader;
};

} // namespace podwright::ui
