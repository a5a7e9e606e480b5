#include "base/Lists.h"
#include "patch/Kubectl.h"
#include "patch/owners/Owner.h"

namespace podwright::patch {

namespace {

std::optional<kube::ObjectRef> fluxRecordOf(const kube::Object &object, const QString &kind, const QString &group)
{
    const kube::ObjectRef ref{kind, object.labels()[group + "/namespace"].text(),
                              object.labels()[group + "/name"].text(), group};
    return ref.ns.isEmpty() || ref.name.isEmpty() ? std::nullopt : std::optional(ref);
}

// Flux takes its switches from labels and annotations alike.
bool isMarkedAs(const kube::Object &object, const char *key, const QString &value)
{
    return object.labels()[key].text().toLower() == value || object.annotations()[key].text().toLower() == value;
}

kube::ObjectRef fluxSourceRef(const Json &reference, const QString &usualNamespace)
{
    return {reference["kind"].text(), reference["namespace"] ? reference["namespace"].text() : usualNamespace,
            reference["name"].text(), "source.toolkit.fluxcd.io"};
}

void addFluxSource(Owner &owner, const OwnerQuery &query)
{
    const auto specOf = [&](const kube::ObjectRef &ref) {
        return query.cluster.get(ref, query.stop).value_or(kube::Object()).spec();
    };
    const Json spec = owner.record.spec();
    Json chart = spec["chart"]["spec"];
    const Json direct = spec["chartRef"] ? spec["chartRef"] : spec["sourceRef"];
    kube::ObjectRef ref = fluxSourceRef(chart ? chart["sourceRef"] : direct, owner.record.ns());
    if (ref.name.isEmpty())
        return;
    Json source = specOf(ref);
    if (ref.kind == "HelmChart" && source) {
        chart = source;
        ref = fluxSourceRef(chart["sourceRef"], ref.ns);
        source = specOf(ref);
    }
    QString revision = ref.kind == "HelmRepository" ? chart["version"].text() : QString();
    // In Flux's own order of precedence.
    for (const char *key : {"digest", "commit", "name", "semver", "tag", "branch"}) {
        if (revision.isEmpty())
            revision = source["ref"][key].text();
    }
    owner.source.repository = withoutCredentials(source["url"].text());
    owner.source.path = spec["path"].text();
    const QString place =
        describeSource(source["url"] ? owner.source.repository : Tr::tr("the %1 %2/%3").arg(ref.kind, ref.ns, ref.name),
                       owner.source.path, chart["chart"].text(), revision);
    owner.place = owner.record.kind() == "HelmRelease" ? Tr::tr("the HelmRelease's values for %1").arg(place) : place;
}

QStringList ignoredByRelease(const kube::Object &release, const kube::ObjectRef &ref)
{
    const Json self =
        Json::object({{"group", apiGroupOf(ref)}, {"kind", ref.kind}, {"name", ref.name}, {"namespace", ref.ns}});
    QStringList pointers;
    for (const Json &rule : release.spec()["driftDetection"]["ignore"].items()) {
        // A target that is a pattern or a selector counts as no match, which errs towards a warning.
        if (allOf(rule["target"].without("version").members(),
                  [&](const Json::Member &term) { return self[term.first] == term.second; }))
            pointers += rule["paths"].texts();
    }
    return pointers;
}

// Empty when the record corrects the change by itself.
QString fluxForbearance(const kube::Object &record, const OwnerQuery &query)
{
    const kube::Object &object = query.object;
    if (record.kind() == "HelmRelease") {
        if (record.spec()["driftDetection"]["mode"] != "enabled"
            || isMarkedAs(object, "helm.toolkit.fluxcd.io/driftDetection", "disabled")
            || query.changesOnly(ignoredByRelease(record, object.ref())))
            return Tr::tr("The %1 may undo this change at its next upgrade.");
    } else if (isMarkedAs(object, "kustomize.toolkit.fluxcd.io/reconcile", "disabled")
               || isMarkedAs(object, "kustomize.toolkit.fluxcd.io/ssa", "ignore")
               || isMarkedAs(object, "kustomize.toolkit.fluxcd.io/ssa", "ifnotpresent")) {
        return Tr::tr("The %1 is told to leave this object alone. The change lasts until that ends, or until the "
                      "object is created again.");
    }
    return record.spec()["suspend"].isTrue() ? Tr::tr("The %1 is paused, and will undo this change once it is resumed.")
                                             : QString();
}

} // namespace

std::optional<Owner> findFluxOwner(const OwnerQuery &query)
{
    std::optional<kube::ObjectRef> ref = fluxRecordOf(query.object, "HelmRelease", "helm.toolkit.fluxcd.io");
    if (!ref)
        ref = fluxRecordOf(query.object, "Kustomization", "kustomize.toolkit.fluxcd.io");
    if (!ref)
        return {};
    Owner owner{.source = {.tool = "Flux", .owner = Tr::tr("Flux %1 %2/%3").arg(ref->kind, ref->ns, ref->name)},
                .place = Tr::tr("its source")};
    if (ref->kind == "HelmRelease")
        owner.source.release = query.object.annotations()["meta.helm.sh/release-name"].text();
    const Result<kube::Object> record = query.cluster.get(*ref, query.stop);
    if (!record) {
        owner.intent = unknownIntent(owner.source.owner, record.error());
        return owner;
    }
    owner.record = *record;
    addFluxSource(owner, query);
    if (const QString forbearance = fluxForbearance(*record, query); !forbearance.isEmpty()) {
        owner.source.reverts = SourceChange::Reverts::AtNextDeployment;
        owner.intent = forbearance.arg(owner.source.owner);
        return owner;
    }
    const QString interval = record->spec()["interval"].text();
    owner.source.reverts = SourceChange::Reverts::ByItself;
    owner.intent = interval.isEmpty()
                       ? Tr::tr("The %1 will undo this change by itself.").arg(owner.source.owner)
                       : Tr::tr("The %1 will undo this change by itself, within %2.").arg(owner.source.owner, interval);
    owner.source.pause = pauseStep(owner, FieldPath::of("spec.suspend"), true, query.context);
    return owner;
}

} // namespace podwright::patch
