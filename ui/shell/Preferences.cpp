#include "ui/shell/Preferences.h"

#include "ui/shell/AppMenu.h"

namespace podwright::ui {

Preferences::Preferences(const QString &settingsFile, QWidget *window)
    : QObject(window)
    , m_file(WindowMemory::fileFor(settingsFile))
    , m_window(window)
    , m_memory(WindowMemory::load(m_file))
    , m_menu(new AppMenu(m_memory, window))
{
    applyAppearance(m_memory.appearance);
    if (!window->restoreGeometry(m_memory.geometry))
        window->resize(QSize(1280, 720));
    connect(m_menu, &AppMenu::appearanceChosen, this, [this](Appearance appearance) {
        m_memory.appearance = appearance;
        applyAppearance(appearance, m_desktopPrefersDark);
        save();
    });
    connect(m_menu, &AppMenu::languageChosen, this, [this](const QString &language) {
        m_memory.language = language;
        emit remarked({.message = tr("The language changes the next time that you start Podwright.")}, Mark::Info);
        save();
    });
    connect(m_menu, &AppMenu::notificationsToggled, this, [this](bool on) {
        m_memory.notifications = on;
        save();
    });
}

void Preferences::setDesktopPrefersDark(bool dark)
{
    if (std::exchange(m_desktopPrefersDark, dark) != dark)
        applyAppearance(m_memory.appearance, dark);
}

void Preferences::saveLayout(const PageLayout &incidentPage, int sidebarWidth)
{
    m_memory.geometry = m_window->saveGeometry();
    m_memory.incidentPage = incidentPage;
    if (sidebarWidth > 0)
        m_memory.sidebarWidth = sidebarWidth;
    save();
}

void Preferences::save()
{
    if (const Result<void> saved = m_memory.save(m_file); !saved)
        emit remarked(saved.error(), Mark::Warning);
}

} // namespace podwright::ui
