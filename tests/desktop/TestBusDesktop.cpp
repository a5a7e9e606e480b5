#include "app/desktop/Desktop.h"
#include "support/Suite.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QProcess>
#include <QSignalSpy>

using podwright::desktop::Desktop;

class NotificationServer : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    static constexpr uint id = 7;
    QStringList calls;

public slots:
    // Named as in the interface.
    uint Notify(const QString & /*application*/, uint replaces, const QString & /*icon*/, const QString &title,
                const QString &body, const QStringList & /*actions*/, const QVariantMap & /*hints*/, int /*timeout*/)
    {
        calls.append(QString("show %1: %2, in place of %3").arg(title, body).arg(replaces));
        return id;
    }

    void CloseNotification(uint closed) { calls.append(QString("close %1").arg(closed)); }
};

// Against a bus daemon of its own.
class TestBusDesktop : public QObject
{
    Q_OBJECT

    static QDBusConnection otherSide() { return QDBusConnection::connectToBus(QDBusConnection::SessionBus, "other"); }

    /// Returns once the bus has all that the desktop has asked of it so far.
    static void settle()
    {
        QDBusConnection::sessionBus().call(
            QDBusMessage::createMethodCall("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "GetId"));
        QCoreApplication::processEvents();
    }

    static void announce(const QString &key, uint value)
    {
        otherSide().send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                                    "org.freedesktop.portal.Settings", "SettingChanged")
                         << QString("org.freedesktop.appearance") << key << QVariant::fromValue(QDBusVariant(value)));
    }

    static void click(uint id)
    {
        otherSide().send(QDBusMessage::createSignal("/org/freedesktop/Notifications", "org.freedesktop.Notifications",
                                                    "ActionInvoked")
                         << id << QString("default"));
    }

    QProcess m_bus;

private slots:
    void initTestCase()
    {
        m_bus.start("dbus-daemon", {"--nofork", "--print-address", "--config-file", BUS_CONFIG});
        QVERIFY2(m_bus.waitForReadyRead(), "dbus-daemon did not start.");
        qputenv("DBUS_SESSION_BUS_ADDRESS", m_bus.readLine().trimmed());
    }

    void cleanupTestCase()
    {
        QDBusConnection::disconnectFromBus("other");
        m_bus.terminate();
        m_bus.waitForFinished();
    }

    // First, as in the program nothing has used D-Bus before.
    void followsTheAppearanceAsItChanges()
    {
        const std::unique_ptr<Desktop> desktop = Desktop::create();
        const QSignalSpy changes(desktop.get(), &Desktop::prefersDarkChanged);
        settle();
        announce("contrast", 1);
        for (const uint scheme : {1U, 2U, 0U})
            announce("color-scheme", scheme);
        QTRY_COMPARE(QList<QVariantList>(changes), QList<QVariantList>({{true}, {false}, {false}}));
    }

    void showsOneNotificationAndHearsItsClick()
    {
        NotificationServer server;
        QVERIFY(otherSide().registerObject("/org/freedesktop/Notifications", &server, QDBusConnection::ExportAllSlots));
        QVERIFY(otherSide().registerService("org.freedesktop.Notifications"));
        const std::unique_ptr<Desktop> desktop = Desktop::create();
        QSignalSpy clicks(desktop.get(), &Desktop::notificationClicked);
        settle();
        desktop->notify("Waiting", "<b>\"cart\"</b>");
        QTRY_COMPARE(server.calls, QStringList{"show Waiting: &lt;b&gt;\"cart\"&lt;/b&gt;, in place of 0"});
        // The server's answer and its signals come in the order in which it sent them.
        click(NotificationServer::id + 1);
        click(NotificationServer::id);
        QVERIFY(clicks.wait());
        desktop->notify("Resolved", "It works.");
        desktop->withdraw();
        QTRY_COMPARE(server.calls.mid(1), QStringList({"show Resolved: It works., in place of 7", "close 7"}));
        QCOMPARE(clicks.size(), 1);
    }
};

PODWRIGHT_TEST(TestBusDesktop)
#include "TestBusDesktop.moc"
