#pragma once

#include "ui/shell/WindowMemory.h"
#include "ui/sidebar/CatalogueWatcher.h"

#include <QStackedWidget>

namespace podwright::ui {

class WelcomePage;

/// Shows the welcome page in the place of the panels until it is settled which cluster they are about.
class Entrance : public QStackedWidget
{
    Q_OBJECT

public:
    Entrance(QWidget *panels, const StartOptions &start, const WindowMemory &memory);

    /// Asks for a file, and then offers its contexts beside the others.
    void openKubeconfig();
    void dropKubeconfig(const QString &file);

signals:
    /// The panels are on show. `catalogue` names the cluster to start on, and has no problem that the user has seen.
    void entered(const podwright::ui::Catalogue &catalogue);
    /// Follows entered().
    void demoWanted();
    /// A kubeconfig has changed while the panels are on show, or by hand, one was opened or dropped.
    void reloaded(const podwright::ui::Catalogue &catalogue, bool isByHand);
    /// The opened files to remember.
    void filesChanged(const QStringList &kubeconfigs);

private:
    void adopt(const Catalogue &catalogue);
    void offer(const Catalogue &catalogue);
    void enterOn(const Target &target);

    enum class Asking { Never, WithoutContext, Always };
    Asking m_asking = Asking::Never;
    bool m_hasEntered = false;
    WelcomePage *m_welcome;
    Catalogue m_offered;
    CatalogueWatcher m_watcher;
};

} // namespace podwright::ui
