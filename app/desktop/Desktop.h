#pragma once

#include <QObject>

#include <memory>

namespace podwright::desktop {

/// What the window needs of the desktop around it. Without such a service, nothing happens.
class Desktop : public QObject
{
    Q_OBJECT

public:
    /// Over D-Bus where Qt has it, and else through a tray icon.
    static std::unique_ptr<Desktop> create();

    /// Plain text. It replaces the notification before it.
    virtual void notify(const QString &title, const QString &text) = 0;
    virtual void withdraw() = 0;

signals:
    void notificationClicked();
    void prefersDarkChanged(bool dark);
};

} // namespace podwright::desktop
