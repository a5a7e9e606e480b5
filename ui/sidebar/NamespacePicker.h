#pragma once

#include "podwright/Engine.h"
#include "ui/Worker.h"

#include <QComboBox>

namespace podwright::ui {

/// Offers a cluster's namespaces and "All namespaces", and takes a typed name when they cannot be listed.
class NamespacePicker : public QComboBox
{
    Q_OBJECT

public:
    NamespacePicker();

    /// Starts on `ns`, as chosen() gives it. Connects to nothing until list() is called or the list is opened.
    void setTarget(const Target &target, const std::optional<QString> &ns);
    /// On a worker thread.
    void list();
    /// The next time that the list is opened, it is read again.
    void expire() { m_asked = false; }
    /// The same, and stops a listing.
    void forget();
    void showPopup() override;
    /// As Engine::diagnose() takes it.
    std::optional<QString> chosen() const;

signals:
    /// The user has picked another from the list, or finished typing one.
    void chosenAnew();

private:
    void noteChoice();
    void offer(const QStringList &names, const QString &text, const QString &remark = {});
    void showListing(const Result<QStringList> &names);

    Target m_target;
    std::optional<QString> m_settled; // The last that was announced or set.
    bool m_asked = false;
    Worker m_lister;
};

} // namespace podwright::ui
