#include "ui/connection/ConnectionBanner.h"

namespace podwright::ui {

ConnectionBanner::ConnectionBanner()
{
    identify(this, "banner", tr("Problem"));
}

void ConnectionBanner::showLoaded(const Catalogue &catalogue)
{
    if (!catalogue.problem)
        return;
    report(*catalogue.problem, catalogue.problemIsExpected ? Mark::Info : Mark::Failed);
    m_kubeconfigNews = message();
}

void ConnectionBanner::showReloaded(const Catalogue &catalogue, const Target &chosen, bool isByHand)
{
    if (catalogue.problem)
        showLoaded(catalogue);
    else if (!chosen.isDemo() && catalogue.indexOf(chosen) < 0)
        report({.message = tr("The context “%1” is no longer in the kubeconfig. Choose another.").arg(chosen.context)},
               Mark::Warning);
    else if (isByHand || (!m_kubeconfigNews.isEmpty() && message() == m_kubeconfigNews))
        report({.message = tr("The contexts have changed, and are listed under Clusters.")}, Mark::Info);
    else
        return;
    m_kubeconfigNews = message();
}

} // namespace podwright::ui
