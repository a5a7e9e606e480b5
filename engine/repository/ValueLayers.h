#pragma once

#include "repository/Recipe.h"

namespace podwright::repository {

/// One place in the repository that gives a chart values.
struct ValueLayer
{
    QString file;
    qsizetype document = 0;
    FieldPath at;          // Empty for a values file.
    bool isShared = false; // Other environments may read it too.

    Json valuesIn(const Checkout &checkout) const;
    QList<Attempt> setting(const Checkout &checkout, const FieldPath &path, const Json &value) const;
};

struct ValueLayers
{
    QList<ValueLayer> layers; // The last one wins.
    Json elsewhere;           // What was given besides them, as with --set.
    bool hasOtherEnvironments = false;
};

/// Helm stores a release's values, and not where they came from. These are the files that account for them.
Result<ValueLayers> layersOfRelease(const Checkout &checkout, const Repair &repair, const Json &defaults);
/// As an Argo CD application lists them.
Result<ValueLayers> layersOfApplication(const Checkout &checkout, const Repair &repair,
                                        const std::optional<Document> &declaration, const Json &defaults);

} // namespace podwright::repository
