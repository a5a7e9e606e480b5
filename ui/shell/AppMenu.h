#pragma once

#include "podwright/Cluster.h"
#include "ui/shell/WindowMemory.h"

#include <QMenu>

namespace podwright::ui {

/// The menu at the end of the toolbar. Its shortcuts work in the whole window.
class AppMenu : public QMenu
{
    Q_OBJECT

public:
    AppMenu(const WindowMemory &memory, QWidget *window);

    /// Until then, nothing is offered that needs one.
    void setCluster(const Target &target);

signals:
    void kubeconfigWanted();
    void objectWanted();
    void checkWanted();
    void appearanceChosen(podwright::ui::Appearance appearance);
    void languageChosen(const QString &language);
    void notificationsToggled(bool on);

private:
    QAction *addCommand(const QString &objectName, const QString &text, const QKeySequence &keys = {});
    void addAppearances(Appearance chosen);
    void addLanguages(const QString &chosen);
    void showAbout();

    QAction *m_object;
    QAction *m_check;
};

} // namespace podwright::ui
