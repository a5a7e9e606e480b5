#include "app/desktop/Desktop.h"

#include <QDBusConnection>
#include <QDBusPendingReply>
#include <QDBusVariant>

namespace podwright::desktop {

struct BusInterface
{
    QString service;
    QString path;
    QString name;

    QDBusPendingCall call(const QString &method, const QVariantList &arguments) const
    {
        QDBusMessage message = QDBusMessage::createMethodCall(service, path, name, method);
        message.setArguments(arguments);
        return QDBusConnection::sessionBus().asyncCall(message);
    }
};

/// The freedesktop.org notification service and settings portal. No call waits for its answer.
class BusDesktop : public Desktop
{
    Q_OBJECT

public:
    BusDesktop()
    {
        qRegisterMetaType<QDBusVariant>(); // Or no slot that takes one can be connected.
        listen(m_notifications, "ActionInvoked", SLOT(onAction(uint)));
        listen(m_settings, "SettingChanged", SLOT(onSetting(QString, QString, QDBusVariant)));
        const QString group = "org.freedesktop.appearance";
        const QString key = "color-scheme";
        whenAnswered<QDBusVariant>(m_settings.call("Read", {group, key}),
                                   [this, group, key](const QDBusVariant &value) { onSetting(group, key, value); });
    }

    void notify(const QString &title, const QString &text) override
    {
        const QString id = "io.podwright.Podwright";
        // Servers read the body as markup, where a quotation mark needs no escape and not all of them know one.
        const QString body = text.toHtmlEscaped().replace("&quot;", "\"");
        const QStringList actions{"default", tr("Show")};
        const int untilDismissed = 0;
        whenAnswered<uint>(m_notifications.call("Notify", {QString("Podwright"), m_shown, id, title, body, actions,
                                                           QVariantMap{{"desktop-entry", id}}, untilDismissed}),
                           [this](uint shown) { m_shown = shown; });
    }

    void withdraw() override
    {
        if (m_shown != 0)
            m_notifications.call("CloseNotification", {std::exchange(m_shown, 0)});
    }

private slots:
    void onAction(uint id)
    {
        if (id == m_shown)
            emit notificationClicked();
    }

    void onSetting(const QString &group, const QString &key, const QDBusVariant &value)
    {
        if (value.variant().canConvert<QDBusVariant>()) // Read wraps its answer twice.
            onSetting(group, key, value.variant().value<QDBusVariant>());
        else if (group == "org.freedesktop.appearance" && key == "color-scheme")
            emit prefersDarkChanged(value.variant().toUInt() == 1);
    }

private:
    void listen(const BusInterface &source, const QString &signal, const char *slot)
    {
        // Naming the service would have Qt wait to learn its owner.
        QDBusConnection::sessionBus().connect({}, source.path, source.name, signal, this, slot);
    }

    template<typename Value>
    void whenAnswered(const QDBusPendingCall &call, const std::function<void(Value)> &use)
    {
        connect(new QDBusPendingCallWatcher(call, this), &QDBusPendingCallWatcher::finished, this,
                [use](QDBusPendingCallWatcher *watcher) {
                    watcher->deleteLater();
                    if (const QDBusPendingReply<Value> reply = *watcher; reply.isValid())
                        use(reply.value());
                });
    }

    const BusInterface m_notifications{"org.freedesktop.Notifications", "/org/freedesktop/Notifications",
                                       "org.freedesktop.Notifications"};
    const BusInterface m_settings{"org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                  "org.freedesktop.portal.Settings"};
    uint m_shown = 0;
};

std::unique_ptr<Desktop> Desktop::create()
{
    return std::make_unique<BusDesktop>();
}

} // namespace podwright::desktop

#include "BusDesktop.moc"
