#include "patch/Preview.h"

#include "base/Lists.h"
#include "patch/Content.h"
#include "patch/Edits.h"

#include <QCryptographicHash>

namespace podwright::patch {

using kube::Change;
using kube::Object;
using Action = PatchStep::Action;

namespace {

Json blankObject(const kube::ObjectRef &ref)
{
    const Json metadata = Json::object({{"name", ref.name}});
    return Json::object({{"apiVersion", kube::builtInType(ref.kind).value_or(kube::ResourceType()).apiVersion},
                         {"kind", ref.kind},
                         {"metadata", ref.ns.isEmpty() ? metadata : metadata.with("namespace", ref.ns)}});
}

Result<void> checkAllowed(const PatchStep &step, const Object &live)
{
    const bool destroys = step.action == Action::Replace || step.action == Action::Delete;
    const bool holdsData = live.kind() == "Namespace"
                           || live.spec()["persistentVolumeClaimRetentionPolicy"]["whenDeleted"] == "Delete"
                           || live.kind() == "PersistentVolume"
                           || (live.kind() == "PersistentVolumeClaim" && live.status()["phase"] != "Pending");
    if (destroys && holdsData)
        return invalid(Tr::tr("%1 may hold data, so Podwright never deletes it.").arg(live.ref().toString()));
    if (step.action == Action::RestartPod && !live.owner())
        return invalid(Tr::tr("Nothing would bring %1 back, so it cannot be restarted.").arg(live.ref().toString()));
    return {};
}

QList<Change> changesFor(const PatchStep &step, const Object &live, const Json &edited)
{
    const QString version = live.metadata()["resourceVersion"].text();
    const Change create{Change::Verb::Create, step.target, edited};
    const Change remove{Change::Verb::Delete, step.target, {}, live.uid()};
    switch (step.action) {
    case Action::ApplyPatch:
        return {{Change::Verb::Patch, step.target, live.manifest().patchTo(edited), live.uid(), version}};
    case Action::RestartPod:
        return {{Change::Verb::Evict, step.target, {}, live.uid()}};
    case Action::Create:
        return {create};
    case Action::Replace:
        return {remove, create};
    case Action::Delete:
        break;
    }
    return {remove};
}

Json renamed(const Json &object, const QString &from, const QString &to)
{
    // A Job's name is in its labels too.
    const auto quoted = [](const QString &name) { return Json(name).dump(); };
    const bool isGenerated = from.endsWith("-dryrun");
    return isGenerated ? Json::parse(object.dump().replace(quoted(from), quoted(to))).value_or(object)
                       : object.with("metadata", object["metadata"].with("name", to));
}

} // namespace

void Previewer::learnSecrets(const PatchPlan &plan, const Values &values, const std::stop_token &stop) const
{
    for (const diagnosis::Input &input : plan.inputs) {
        if (input.secret)
            m_redactor.learn(values.value(input.name));
    }
    QSet<QString> namespaces;
    for (const PatchStep &step : plan.steps) {
        namespaces.insert(step.target.ns);
        m_redactor.allow(step.target.name);
    }
    namespaces.remove({});
    // A process that resumes a run has not seen them yet.
    for (const QString &ns : namespaces) {
        m_redactor.allow(ns);
        for (const Object &service : m_cluster.list("Service", ns, stop).value_or(QList<Object>()))
            m_redactor.allow(service.name());
        for (const Object &secret : m_cluster.list("Secret", ns, stop).value_or(QList<Object>()))
            m_redactor.learnFrom(secret.manifest());
    }
}

bool Previewer::isAutoscaled(const Object &object, const std::stop_token &stop) const
{
    return object.spec()["replicas"].integer() > 0
           && anyOf(m_cluster.list("HorizontalPodAutoscaler", object.ns(), stop).value_or(QList<Object>()),
                    [&](const Object &scaler) {
                        return scaler.spec()["scaleTargetRef"]["kind"] == object.kind()
                               && scaler.spec()["scaleTargetRef"]["name"] == object.name();
                    });
}

Result<Json> Previewer::dryRun(const QList<Change> &changes, const std::stop_token &stop) const
{
    if (changes.size() == 1)
        return m_cluster.dryRun(changes.first(), stop).map(&Object::manifest);
    // The old object is still there, so its successor is tried under another name.
    Change create = changes.last();
    const QString name = create.target.name;
    create.target.name = name.left(50) + "-dryrun";
    create.body = renamed(create.body, name, create.target.name);
    return m_cluster.dryRun(changes.first(), stop)
        .and_then([&](const Object &) { return m_cluster.dryRun(create, stop); })
        .map([&](const Object &result) {
            return recreatable(Object(renamed(result.manifest(), create.target.name, name)));
        });
}

Result<PreparedStep> Previewer::prepareStep(const PatchStep &step, const PatchPlan &plan, const Values &values,
                                            const std::stop_token &stop) const
{
    const Result<Object> live = step.action == Action::Create ? Object() : m_cluster.get(step.target, stop);
    if (const Result<void> allowed = live.and_then([&](const Object &object) { return checkAllowed(step, object); });
        !allowed)
        return fail(allowed.error());
    m_redactor.learnFrom(live->manifest());
    const Json before = step.action == Action::Replace ? recreatable(*live) : live->manifest();
    const Result<Json> edited =
        applyEdits(before ? before : blankObject(step.target), step.edits, {m_cluster, plan.inputs, values, stop});
    if (!edited)
        return fail(edited.error());
    if (Object(*edited).ref() != step.target)
        return invalid(Tr::tr("The kind, name and namespace of %1 cannot be changed.").arg(step.target.toString()));

    const bool removes = step.action == Action::RestartPod || step.action == Action::Delete;
    PreparedStep prepared{step, {}, changesFor(step, *live, *edited), isAutoscaled(*live, stop)};
    if (prepared.autoscaled && (*edited)["spec"]["replicas"] != before["spec"]["replicas"])
        return invalid(
            Tr::tr("An autoscaler owns the replicas of %1. Change its bounds instead.").arg(step.target.toString()));
    StepPreview &preview = prepared.preview;
    if (m_readOnly)
        preview.check = StepPreview::Check::ReadOnly;
    else if (anyOf(step.edits, [&](const diagnosis::Edit &edit) {
                 return edit.op == diagnosis::Edit::Op::Ask && !values.contains(edit.argument);
             }))
        preview.check = StepPreview::Check::NeedsInput;
    const Result<Json> after = preview.check == StepPreview::Check::DryRun ? dryRun(prepared.changes, stop) : edited;
    if (!after)
        return fail(after.error());
    preview.live = displayed(before, m_redactor);
    preview.proposed = removes ? QString() : displayed(*after, m_redactor, before);
    preview.uid = live->uid();
    preview.fingerprint =
        *live && step.action != Action::RestartPod ? fingerprintOf(*live, prepared.autoscaled) : QString();
    return prepared;
}

Result<QList<PreparedStep>> Previewer::prepare(const PatchPlan &plan, const Values &given,
                                               const std::stop_token &stop) const
{
    constexpr int maxAttempts = 5;
    if (plan.steps.size() > PatchPlan::maxSteps)
        return invalid(Tr::tr("A plan may have at most %1 steps.").arg(PatchPlan::maxSteps));
    const Result<Values> values = withDefaults(plan, given);
    if (!values)
        return fail(values.error());
    learnSecrets(plan, *values, stop);
    QList<PreparedStep> steps;
    for (const PatchStep &step : plan.steps) {
        Result<PreparedStep> prepared = prepareStep(step, plan, *values, stop);
        // A status update between the read and the dry run is a conflict too.
        for (int attempt = 1; attempt < maxAttempts && !prepared && prepared.error().kind == Error::Kind::Conflict;
             ++attempt)
            prepared = prepareStep(step, plan, *values, stop);
        if (prepared) {
            steps.append(*prepared);
            continue;
        }
        const bool gone = prepared.error().kind == Error::Kind::NotFound
                          && (step.action == Action::RestartPod || step.action == Action::Delete);
        const bool heldByBudget = step.action == Action::RestartPod && !steps.isEmpty()
                                  && prepared.error().detail.contains("disruption budget");
        if (!gone && !heldByBudget)
            return fail(prepared.error());
    }
    if (steps.isEmpty())
        return fail(Error::Kind::Conflict, Tr::tr("The objects of the plan are gone. Diagnose again."));
    return steps;
}

Result<Review> Previewer::review(const PatchPlan &plan, const Values &given, const std::stop_token &stop) const
{
    return prepare(plan, given, stop).map([&](const QList<PreparedStep> &steps) {
        return reviewOf(steps, plan.inputs);
    });
}

Review reviewOf(const QList<PreparedStep> &steps, const QList<diagnosis::Input> &inputs)
{
    Review review{{}, {mapped(steps, &PreparedStep::step), inputs}, mapped(steps, &PreparedStep::preview)};
    review.id = QString::fromLatin1(
        QCryptographicHash::hash(toJson(review).dump(), QCryptographicHash::Sha256).toHex().left(10));
    return review;
}

} // namespace podwright::patch
