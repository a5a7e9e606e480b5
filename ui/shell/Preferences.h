#pragma once

#include "ui/shell/WindowMemory.h"
#include "ui/widgets/Theme.h"

#include <QObject>

class QSplitter;

namespace podwright::ui {

class ActivityPane;
class AppMenu;
class ReviewPanel;

/// Gives a window the layout and the choices that it last had, and keeps those that are made in its menu.
class Preferences : public QObject
{
    Q_OBJECT

public:
    struct Parts
    {
        QWidget *window;
        QSplitter *panes;
        ActivityPane *activity;
        ReviewPanel *review;
    };

    Preferences(const QString &settingsFile, const Parts &parts);

    const WindowMemory &memory() const { return m_memory; }
    AppMenu *menu() const { return m_menu; }
    void noteClusterChosen();
    void noteRepository(const QString &folder);
    void setDesktopPrefersDark(bool dark);
    void saveLayout();

signals:
    void remarked(const podwright::Error &remark, podwright::ui::Mark mark);

private:
    void restoreLayout();
    void save();

    const QString m_file;
    const Parts m_parts;
    WindowMemory m_memory;
    AppMenu *m_menu;
    bool m_desktopPrefersDark = false;
};

} // namespace podwright::ui
