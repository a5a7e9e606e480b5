#pragma once

#include "ui/sidebar/Catalogue.h"
#include "ui/widgets/Banner.h"

namespace podwright::ui {

/// The banner under the toolbar, which also reports on the kubeconfigs.
class ConnectionBanner : public Banner
{
    Q_OBJECT

public:
    ConnectionBanner();

    /// Says why a kubeconfig cannot be used, if it cannot.
    void showLoaded(const Catalogue &catalogue);
    /// Also says when the chosen context is gone, and takes back what no longer holds.
    void showReloaded(const Catalogue &catalogue, const Target &chosen, bool isByHand);

private:
    QString m_kubeconfigNews;
};

} // namespace podwright::ui
