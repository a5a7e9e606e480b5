#pragma once

#include "ui/shell/WindowMemory.h"
#include "ui/widgets/Theme.h"

#include <QObject>

namespace podwright::ui {

class AppMenu;

/// Gives a window the size and the looks that it last had, and keeps the choices that are made in it.
class Preferences : public QObject
{
    Q_OBJECT

public:
    Preferences(const QString &settingsFile, QWidget *window);

    const WindowMemory &memory() const { return m_memory; }
    AppMenu *menu() const { return m_menu; }
    template<typename T>
    void note(T WindowMemory::*choice, const T &value)
    {
        if (std::exchange(m_memory.*choice, value) != value)
            save();
    }
    void setDesktopPrefersDark(bool dark);
    /// A width of zero leaves the remembered one.
    void saveLayout(const PageLayout &incidentPage, int sidebarWidth);

signals:
    void remarked(const podwright::Error &remark, podwright::ui::Mark mark);

private:
    void save();

    const QString m_file;
    QWidget *m_window;
    WindowMemory m_memory;
    AppMenu *m_menu;
    bool m_desktopPrefersDark = false;
};

} // namespace podwright::ui
