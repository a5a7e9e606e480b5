#include "kube/Quantity.h"
#include "objects/Resources.h"
#include "rules/Rules.h"

namespace podwright::rules {

using kube::formatQuantity;
using kube::quantityOf;

namespace {

QString sideOf(const QString &term)
{
    return term.startsWith("limits.") ? QString("limits") : QString("requests");
}

QString resourceOf(const QString &term)
{
    return term.startsWith("limits.") || term.startsWith("requests.") ? term.section(u'.', 1) : term;
}

double quotaRoom(const Object &quota, const QString &term)
{
    return quantityOf(quota.spec()["hard"][term]) - quantityOf(quota.status()["used"][term]);
}

Hypothesis demandsAmounts(const Patient &p, const Object &quota)
{
    const QStringList terms =
        captureAll(p.trouble.message.section("must specify", 1), R"(\b((?:(?:limits|requests)\.)?(?:cpu|memory))\b)");
    QList<Edit> edits;
    QList<Input> inputs;
    for (const Container &container : p.workload.containers()) {
        for (const QString &term : terms) {
            const QString resource = resourceOf(term);
            const FieldPath field = resourcePath(container, sideOf(term), resource);
            if (p.workload.field(field))
                continue;
            const double usual = resource == "cpu" ? 0.05 : 64 * kube::mebibyte;
            const double share =
                quotaRoom(quota, term) / double((p.workload.desired() + 1) * p.workload.containers().size());
            double amount = std::min(usual, share > 0 ? share : usual);
            if (const double limit = quantityOf(container["resources"]["limits"][resource]); limit > 0)
                amount = std::min(amount, limit);
            const QString name = QString("%1.%2.%3").arg(container.name(), sideOf(term), resource);
            edits << Edit::ask(field, name);
            // A limit that is guessed too low kills or starves the program.
            inputs.append(
                {name, Tr::tr("What should %1.%2 of container %3 be?").arg(sideOf(term), resource, container.name()),
                 false, sideOf(term) == "limits" ? std::nullopt : std::optional(formatQuantity(amount, resource))});
        }
    }
    PatchPlan plan = p.change(edits, Tr::tr("State the amounts that the quota asks for."));
    plan.inputs = inputs;
    return p
        .blame("quota-unspecified", p.container.path.key("resources"),
               Tr::tr("%1 refuses the pods of %2, because they do not state %3.")
                   .arg(quota.ref().toString(), p.title(), terms.join(", ")))
        .cite(citeField(quota, FieldPath::of("spec.hard")))
        .fix(plan);
}

Verdict usedUp(const Patient &p, const Object &quota)
{
    const int missing = std::max<int>(1, p.workload.desired() - int(p.workload.pods.size()));
    // Old pods give their share back one by one, so a rollout needs room for only one more.
    const int extra = std::max(1, missing - int(p.workload.oldPods.size()));
    QList<Edit> raises;
    QList<Edit> reverts;
    Messages terms;
    bool forbidden = false; // Not even one such pod is allowed, which is a decision and no shortage.
    for (const auto &request : Pattern(R"(([\w./-]+)=([\w.]+))")
                                   .compiled()
                                   .globalMatch(capture(p.trouble.message, "requested: (.*?), used:"))) {
        const QString term = request.captured(1);
        const double each = quantityOf(request.captured(2));
        if (quotaRoom(quota, term) >= each)
            continue;
        forbidden = forbidden || each > quantityOf(quota.spec()["hard"][term]);
        terms << Tr::tr("%1 (%2 of %3 used, %4 more for each pod)")
                     .arg(term, quota.status()["used"][term].text(), quota.spec()["hard"][term].text(),
                          request.captured(2));
        raises << Edit::set(FieldPath::of("spec.hard").key(term),
                            formatQuantity(quantityOf(quota.status()["used"][term]) + (extra * each), term));
        for (const Container &container : p.workload.containers()) {
            const FieldPath field = resourcePath(container, sideOf(term), resourceOf(term));
            if (const double before = quantityOf(p.earlier(field));
                before > 0 && before < quantityOf(p.workload.field(field)) && before <= quotaRoom(quota, term))
                reverts << p.restore(field);
        }
    }
    if (terms.isEmpty())
        return {};
    const Message summary = Tr::tr("%1 is used up, so it refuses more pods of %2: exceeded quota for %3.")
                                .arg(quota.ref().toString(), p.title(), terms.join(", "));
    if (reverts.size() >= raises.size())
        return p.blame("quota-exceeded", FieldPath::of(reverts.first().path), summary)
            .fix(p.change(reverts, Tr::tr("Ask for the amounts that the revision before had.")));
    if (forbidden)
        return p.victimOf(
            blameField("quota-exceeded", quota, FieldPath::of("spec.hard"), summary)
                .advise(Tr::tr(
                    "One pod asks for more than the whole quota. Check its amounts, or ask whoever set the quota.")));
    PatchPlan plan = patchObject(
        quota.ref(), raises, Tr::tr("Raise the quota by just what the missing pods need. Check with whoever set it."));
    plan.steps.first().risk = PatchStep::Risk::Medium;
    return p.victimOf(blameField("quota-exceeded", quota, FieldPath::of("spec.hard"), summary).fix(plan));
}

// Moves each amount of one container to the nearest that the range allows.
QList<Edit> clampToRange(const Container &container, const Json &limit, Messages &conflicts, QList<Input> &inputs)
{
    QList<Edit> edits;
    for (const QString &resource : QStringList{"cpu", "memory", "ephemeral-storage"}) {
        const Json own = container["resources"];
        const double low = quantityOf(limit["min"][resource]);
        const double high = limit["max"][resource] ? quantityOf(limit["max"][resource]) : 1e30;
        const double cap = quantityOf(own["limits"][resource] ? own["limits"][resource] : limit["default"][resource]);
        const double request = own["requests"][resource] || own["limits"][resource]
                                   ? containerAmount(container.spec, "requests", resource)
                                   : quantityOf(limit["defaultRequest"][resource]);
        double newRequest = std::clamp(request, low, high);
        const double newCap = cap > 0 ? std::clamp(std::max(cap, newRequest), low, high) : 0;
        if (const double ratio = quantityOf(limit["maxLimitRequestRatio"][resource]); ratio > 0)
            newRequest = std::max(newRequest, newCap / ratio);
        for (const auto &[side, before, after] :
             {std::tuple(QString("requests"), request, newRequest), std::tuple(QString("limits"), cap, newCap)}) {
            if (before == after || (side == "requests" && !own["requests"][resource] && after == newCap))
                continue;
            const FieldPath field = resourcePath(container, side, resource);
            // A request states a need, and only the user knows whether less will do.
            if (side == "requests" && after < before) {
                inputs.append({container.name() + u'.' + resource,
                               Tr::tr("How much %1 should container %2 request?").arg(resource, container.name())});
                edits << Edit::ask(field, inputs.last().name);
            } else {
                edits << Edit::set(field, formatQuantity(after, resource));
            }
            conflicts << Tr::tr("%1.%2 is %3 where %4 would pass")
                             .arg(side, resource, formatQuantity(before, resource), formatQuantity(after, resource));
        }
    }
    return edits;
}

} // namespace

Verdict explainQuota(const Patient &p)
{
    const QString name = capture(p.trouble.message, R"((?:failed|exceeded) quota: ([\w.-]+))");
    const Object quota = name.isEmpty() ? Object() : p.scene.find({"ResourceQuota", p.ns(), name});
    if (!quota)
        return {};
    return p.trouble.message.contains("must specify") ? demandsAmounts(p, quota) : usedUp(p, quota);
}

Verdict explainLimitRange(const Patient &p)
{
    if (!matches(p.trouble.message, "usage per (Container|Pod)|limit to request ratio|must be less than or equal to"))
        return {};
    for (const Object &range : p.scene.all("LimitRange", p.ns())) {
        Messages conflicts;
        QList<Edit> edits;
        QList<Input> inputs;
        for (const Json &limit : range.spec()["limits"].items()) {
            const bool applies =
                limit["type"] == "Container" || (limit["type"] == "Pod" && p.workload.containers().size() == 1);
            for (const Container &container : applies ? p.workload.containers() : QList<Container>())
                edits += clampToRange(container, limit, conflicts, inputs);
        }
        if (!edits.isEmpty()) {
            PatchPlan plan = p.change(edits, Tr::tr("Use amounts inside the range."));
            plan.inputs = inputs;
            return p
                .blame("limit-range", FieldPath::of(edits.first().path),
                       Tr::tr("%1 refuses the pods of %2: %3.")
                           .arg(range.ref().toString(), p.title(), conflicts.join("; ")))
                .cite(citeField(range, FieldPath::of("spec.limits")))
                .fix(plan);
        }
    }
    return {};
}

PODWRIGHT_RULES(quotaRules)
{
    const Examination quota{explainQuota, Layer::Startup, {Stage::NoPods}};
    return {{"quota-exceeded", Tr::tr("A quota is used up"), "requests-and-quota", {quota}},
            {"quota-unspecified",
             Tr::tr("A quota wants amounts that the pod does not state"),
             "requests-and-quota",
             {quota}},
            {"limit-range",
             Tr::tr("The pod's amounts are outside a LimitRange"),
             "requests-and-quota",
             {{explainLimitRange, Layer::Startup, {Stage::NoPods}}}}};
}

} // namespace podwright::rules
