#include "app/desktop/Desktop.h"

#include <QApplication>
#include <QSystemTrayIcon>

namespace podwright::desktop {

namespace {

class TrayDesktop : public Desktop
{
public:
    TrayDesktop()
        : m_icon(QApplication::windowIcon())
    {
        connect(&m_icon, &QSystemTrayIcon::messageClicked, this, &Desktop::notificationClicked);
        connect(&m_icon, &QSystemTrayIcon::activated, this, &Desktop::notificationClicked);
    }

    void notify(const QString &title, const QString &text) override
    {
        m_icon.show();
        m_icon.showMessage(title, text);
    }
    void withdraw() override { m_icon.hide(); }

private:
    QSystemTrayIcon m_icon;
};

} // namespace

std::unique_ptr<Desktop> Desktop::create()
{
    return std::make_unique<TrayDesktop>();
}

} // namespace podwright::desktop
