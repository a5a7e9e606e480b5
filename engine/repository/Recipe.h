#pragma once

#include "base/FieldPath.h"
#include "objects/Release.h"
#include "repository/Checkout.h"

#include <stop_token>

namespace podwright::repository {

using kube::Object;

/// What a repair has changed in one object, and what the cluster tells of where that object comes from.
struct Repair
{
    Object live;
    QList<FieldChange> changes; // None holds a secret.
    Object deployed;            // Its manifest as it was last deployed, if that is known.
    Object owner;               // The Application, Kustomization or HelmRelease.
    objects::Release release;
    QStringList hints; // The names of the namespace and the context, which tell environments apart.
};

/// An edit that may make a change. Only a render tells whether it does.
struct Attempt
{
    Files files;
    Message caution; // Whom else it reaches.
};

/// One way in which files of the repository become objects.
class Recipe
{
public:
    Recipe(Checkout &checkout, std::stop_token stop)
        : m_checkout(checkout)
        , m_stop(std::move(stop))
    {}
    virtual ~Recipe() = default;
    Q_DISABLE_COPY_MOVE(Recipe)

    /// `kustomize build overlays/prod`
    virtual QString title() const = 0;
    /// Of the checkout as it is now. An object has a namespace only if its source names one.
    virtual Result<QList<Object>> render() const = 0;
    /// The likeliest and narrowest first. `change.before` is as it is rendered.
    virtual QList<Attempt> attemptsAt(const Object &rendered, const FieldChange &change) const = 0;
    /// Why none may work, where the recipe knows.
    virtual Message obstacleTo(const FieldChange & /*change*/) const { return {}; }

protected:
    Checkout &checkout() const { return m_checkout; }
    const std::stop_token &stop() const { return m_stop; }

private:
    Checkout &m_checkout;
    const std::stop_token m_stop;
};

using Recipes = QList<std::shared_ptr<Recipe>>;

/// The plain files and the kustomizations under a folder that may hold the object.
Result<Recipes> manifestRecipes(Checkout &checkout, const Repair &repair, const QString &folder,
                                const std::stop_token &stop);
/// For a Helm release, or a source of an Argo CD application that is a chart.
Result<Recipes> helmRecipes(Checkout &checkout, const Repair &repair, const std::stop_token &stop);

} // namespace podwright::repository
