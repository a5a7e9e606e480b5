#include "ui/shell/Preferences.h"

#include "ui/activity/ActivityPane.h"
#include "ui/review/ReviewPanel.h"
#include "ui/shell/AppMenu.h"

namespace podwright::ui {

Preferences::Preferences(const QString &settingsFile, const Parts &parts)
    : QObject(parts.window)
    , m_file(WindowMemory::fileFor(settingsFile))
    , m_parts(parts)
    , m_memory(WindowMemory::load(m_file))
    , m_menu(new AppMenu(m_memory, parts.window))
{
    applyAppearance(m_memory.appearance);
    restoreLayout();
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

void Preferences::restoreLayout()
{
    QWidget *window = m_parts.window;
    if (!window->restoreGeometry(m_memory.geometry))
        window->resize(QSize(1280, 720));
    m_parts.panes->restoreState(m_memory.panes);
    m_parts.activity->restoreViewState(m_memory.activity);
    m_parts.review->setUnified(m_memory.unifiedDiff);
}

void Preferences::noteClusterChosen()
{
    if (!std::exchange(m_memory.hasChosenCluster, true))
        save();
}

void Preferences::noteRepository(const QString &folder)
{
    if (std::exchange(m_memory.repository, folder) != folder)
        save();
}

void Preferences::setDesktopPrefersDark(bool dark)
{
    if (std::exchange(m_desktopPrefersDark, dark) != dark)
        applyAppearance(m_memory.appearance, dark);
}

void Preferences::saveLayout()
{
    m_memory.geometry = m_parts.window->saveGeometry();
    if (m_parts.panes->isVisible() && !m_parts.activity->isEnlarged())
        m_memory.panes = m_parts.panes->saveState();
    if (m_parts.panes->isVisible()) // Before that, nothing has its size.
        m_memory.activity = m_parts.activity->viewState();
    m_memory.unifiedDiff = m_parts.review->isUnified();
    save();
}

void Preferences::save()
{
    if (const Result<void> saved = m_memory.save(m_file); !saved)
        emit remarked(saved.error(), Mark::Warning);
}

} // namespace podwright::ui
