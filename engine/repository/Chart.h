#pragma once

#include "repository/Recipe.h"

namespace podwright::repository {

/// A chart that is ready to be rendered.
struct Chart
{
    QString path;                  // On disk.
    std::optional<QString> folder; // In the repository, if it is there.
    Json fixedDefaults;            // The default values that no file of its folder gives.

    Json defaults(const Checkout &checkout) const;
};

/// With its dependencies: those in the repository, and those that the user's working tree has built.
Result<Chart> chartInRepository(const Checkout &checkout, const QString &folder, const std::stop_token &stop);
/// As Helm has stored it with the release.
Result<Chart> chartOfRelease(const Checkout &checkout, const objects::Release &release);
/// Has helm fetch what a source of an Argo CD application names.
Result<Chart> chartOfSource(const Checkout &checkout, const Json &source, const std::stop_token &stop);

} // namespace podwright::repository
