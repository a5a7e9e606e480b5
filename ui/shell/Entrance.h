#pragma once

#include "ui/toolbar/CatalogueWatcher.h"

#include <QStackedWidget>

namespace podwright::ui {

class WelcomePage;

/// Shows the welcome page in the place of the panels until it is settled which cluster they are about.
class Entrance : public QStackedWidget
{
    Q_OBJECT

public:
    Entrance(QWidget *panels, const StartOptions &start, bool hasChosenCluster);

    /// Asks for a file, and then offers its contexts.
    void openKubeconfig();

signals:
    /// The panels are on show. `catalogue` names the cluster to start on, and has no problem that the user has seen.
    void entered(const podwright::ui::Catalogue &catalogue);
    /// Follows entered().
    void demoWanted();
    /// The kubeconfig has changed while the panels are on show.
    void reloaded(const podwright::ui::Catalogue &catalogue);
    /// The welcome page is about to come back.
    void left();

private:
    void adopt(const Catalogue &catalogue);
    void offer(const Catalogue &catalogue);
    void enterOn(const QString &context);

    enum class Asking { Never, WithoutContext, Always };
    Asking m_asking = Asking::Never;
    WelcomePage *m_welcome;
    Catalogue m_offered;
    CatalogueWatcher m_watcher;
};

} // namespace podwright::ui
