#include "objects/Resources.h"

#include "kube/Quantity.h"

#include <cmath>

namespace podwright::objects {

double containerAmount(const Json &container, const QString &side, const QString &resource)
{
    const Json own = container["resources"][side][resource];
    return kube::quantityOf(own ? own : container["resources"]["limits"][resource]);
}

double podTotal(const Json &podSpec, const QString &side, const QString &resource)
{
    double together = 0;
    double largestInit = 0;
    for (const Json &container : podSpec["initContainers"].items()) {
        if (container["restartPolicy"] == "Always")
            together += containerAmount(container, side, resource);
        else // The sidecars before it already run.
            largestInit = std::max(largestInit, together + containerAmount(container, side, resource));
    }
    for (const Json &container : podSpec["containers"].items())
        together += containerAmount(container, side, resource);
    const Json podLevel = podSpec["resources"][side][resource];
    return (podLevel ? kube::quantityOf(podLevel) : std::max(together, largestInit))
           + kube::quantityOf(podSpec["overhead"][resource]);
}

FieldPath resourcePath(const Container &container, const QString &side, const QString &resource)
{
    return container.path.key("resources").key(side).key(resource);
}

} // namespace podwright::objects
