#pragma once

#include "ui/shell/WindowMemory.h"

#include <QMenu>

namespace podwright::ui {

/// The menu at the end of the toolbar. Its shortcuts work in the whole window.
class AppMenu : public QMenu
{
    Q_OBJECT

public:
    AppMenu(const WindowMemory &memory, QWidget *window);

    /// While the engine works, the cluster cannot be changed and the run is not complete.
    void setOffers(bool busy, bool hasRun);

signals:
    void kubeconfigWanted();
    void reportWanted();
    void enlargeToggled();
    void appearanceChosen(podwright::ui::Appearance appearance);
    void languageChosen(const QString &language);
    void notificationsToggled(bool on);

private:
    QAction *addCommand(const QString &objectName, const QString &text, const QKeySequence &keys = {});
    void addAppearances(Appearance chosen);
    void addLanguages(const QString &chosen);
    void showAbout();

    QAction *m_kubeconfig;
    QAction *m_report;
};

} // namespace podwright::ui
