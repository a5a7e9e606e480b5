#pragma once

#include "ui/connection/CheckDialog.h"
#include "ui/toolbar/Catalogue.h"
#include "ui/widgets/Banner.h"

namespace podwright::ui {

/// The banner under the toolbar, which also reports on the kubeconfig and offers to check a connection.
class ConnectionBanner : public Banner
{
    Q_OBJECT

public:
    ConnectionBanner();

    /// With `toCheck`, it offers to check that connection.
    void tell(const Error &error, Mark mark = Mark::Failed, const std::optional<CheckDialog::Subject> &toCheck = {});
    /// Says why the kubeconfig cannot be used, if it cannot.
    void showLoaded(const Catalogue &catalogue);
    /// Also says when the chosen context is gone, and takes back what no longer holds.
    void showReloaded(const Catalogue &catalogue, const QString &chosenContext);

signals:
    void checkClicked(const podwright::ui::CheckDialog::Subject &subject);

private:
    QPushButton *m_check;
    CheckDialog::Subject m_toCheck;
    QString m_kubeconfigNews;
};

} // namespace podwright::ui
