#include "diagnosis/model/Resources.h"

#include "kube/Quantity.h"

#include <cmath>

namespace podwright::diagnosis {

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

double limitCeiling(const Scene &scene, const Workload &workload, const Container &container, const QString &resource)
{
    const Json podLimit = workload.podSpec()["resources"]["limits"][resource];
    double ceiling = podLimit ? kube::quantityOf(podLimit) : HUGE_VAL;
    for (const Object &range : scene.all("LimitRange", workload.ns())) {
        for (const Json &limit : range.spec()["limits"].items()) {
            if (limit["max"][resource])
                ceiling = std::min(ceiling, kube::quantityOf(limit["max"][resource]));
        }
    }
    const QString term = "limits." + resource;
    const double own = containerAmount(container.spec, "limits", resource);
    for (const Object &quota : scene.all("ResourceQuota", workload.ns())) {
        if (!quota.spec()["hard"][term])
            continue;
        const double free =
            kube::quantityOf(quota.spec()["hard"][term]) - kube::quantityOf(quota.status()["used"][term]);
        const double shared = own + (free / std::max(1, workload.desired()));
        // A rolling update starts a new pod while the old ones still count.
        const bool surges = workload.object.spec()["strategy"]["type"] == "RollingUpdate";
        ceiling = std::min(ceiling, surges ? std::min(shared, free) : shared);
    }
    return ceiling;
}

} // namespace podwright::diagnosis
