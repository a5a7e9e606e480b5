#include "patch/preview/PreparedStep.h"

#include "kube/Managers.h"
#include "patch/preview/Content.h"
#include "patch/preview/Edits.h"
#include "patch/preview/FileEdits.h"
#include "patch/preview/Restart.h"
#include "patch/writing/HandBack.h"
#include "patch/writing/SafeCopy.h"

namespace podwright::patch {

using kube::Change;
using kube::Object;
using Action = PatchStep::Action;

namespace {

Json blankObject(const ObjectRef &ref)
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
    case Action::Create:
        return {create};
    case Action::Replace:
        return {remove, create};
    case Action::RestartPod: // See prepareRestart().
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

bool isAutoscaled(kube::Cluster &cluster, const Object &object, const std::stop_token &stop)
{
    if (object.spec()["replicas"].integer() == 0)
        return false;
    const Result<QList<Object>> scalers = cluster.list("HorizontalPodAutoscaler", object.ns(), stop);
    // For a user who may not list them, the object still shows who scaled it.
    if (!scalers)
        return anyOf(managersOf(object), [](const kube::Manager &manager) {
            return manager.scales && manager.name == "kube-controller-manager";
        });
    return anyOf(*scalers, [&](const Object &scaler) {
        const Json target = scaler.spec()["scaleTargetRef"];
        return target["kind"] == object.kind() && target["name"] == object.name();
    });
}

Result<Json> tryOnServer(kube::Cluster &cluster, const QList<Change> &changes, const std::stop_token &stop)
{
    if (changes.size() == 1)
        return cluster.dryRun(changes.first(), stop).map(&Object::manifest);
    // The old object is still there, so its successor is tried under another name.
    Change create = changes.last();
    const QString name = create.target.name;
    create.target.name = name.left(50) + "-dryrun";
    create.body = renamed(create.body, name, create.target.name);
    return cluster.dryRun(changes.first(), stop)
        .and_then([&](const Object &) { return cluster.dryRun(create, stop); })
        .map([&](const Object &result) {
            return recreatable(Object(renamed(result.manifest(), create.target.name, name)));
        });
}

// A dry run needs the permission of the real write, so the server is asked only where there was none, or it failed.
Result<void> check(const Site &site, PreparedStep &prepared, bool needsInput, const std::stop_token &stop)
{
    using Check = StepPreview::Check;
    if (site.policy.readOnly) {
        prepared.preview.check = Check::ReadOnly;
        return {};
    }
    const Result<Json> result =
        needsInput ? prepared.transition.sent : tryOnServer(site.cluster, prepared.changes, stop);
    const auto isDenied = [&](const Change &change) {
        return !site.cluster.permits(change.verb, change.target, stop).value_or(true);
    };
    if ((needsInput || (!result && result.error().kind == Error::Kind::Forbidden))
        && anyOf(prepared.changes, isDenied)) {
        prepared.preview.check = Check::NotPermitted;
        return {};
    }
    prepared.preview.check = needsInput ? Check::NeedsInput : Check::DryRun;
    return result.map([&](const Json &after) { prepared.transition.after = after; });
}

void describeUndo(const Site &site, PreparedStep &prepared, const std::stop_token &stop)
{
    Vault scratch;
    const Reversal reversal = reversalOf(prepared.step, prepared.transition, site.redactor, scratch);
    prepared.preview.undoable = reversal.undoable;
    prepared.preview.undoNote = reversal.note;
    // The other steps are undone with the verbs that apply them.
    const bool creates = prepared.step.action == Action::Create;
    if (site.policy.readOnly || reversal.undoable == Undoable::NoChange
        || (!creates && prepared.step.action != Action::Delete)
        || site.cluster.permits(creates ? Change::Verb::Delete : Change::Verb::Create, prepared.step.target, stop)
               .value_or(true))
        return;
    prepared.preview.undoable = Undoable::Never;
    prepared.preview.undoNote = creates ? Tr::tr("You cannot undo this, as you may not delete it.")
                                        : Tr::tr("You cannot undo this, as you may not create it.");
}

Result<void> addSafeCopy(const Site &site, PreparedStep &prepared, const std::stop_token &stop)
{
    if (prepared.step.action != Action::Replace)
        return {};
    Vault scratch;
    const Reversal reversal = reversalOf(prepared.step, prepared.transition, site.redactor, scratch);
    StepPreview &preview = prepared.preview;
    preview.keepsCopy = !outlivesProcess(reversal.original);
    if (!preview.keepsCopy)
        return {};
    preview.notes << Tr::tr("It holds a secret, so this step keeps a copy in a Secret named %1… in its namespace, and "
                            "deletes that once the object is back.")
                         .arg(safeCopyPrefix());
    // Such a plan is for someone else to apply.
    if (preview.check == StepPreview::Check::ReadOnly || preview.check == StepPreview::Check::NotPermitted)
        return {};
    return checkSafeCopy(site.cluster, prepared.step.target, safeCopyOf(prepared.step.target, reversal, scratch), stop);
}

Message handBackNote(const Site &site, const PreparedStep &prepared, const std::stop_token &stop)
{
    const bool asks = prepared.step.action != Action::ApplyPatch && !site.policy.readOnly
                      && prepared.preview.check != StepPreview::Check::NotPermitted;
    return !asks || site.cluster.permits(Change::Verb::Patch, prepared.step.target, stop).value_or(true)
               ? Tr::tr("Podwright then hands the fields back to whatever deploys this object, so that the next "
                        "deployment meets no conflict.")
               : Tr::tr("You may not patch it, so its fields cannot be handed back, and a server-side apply will need "
                        "--force-conflicts.");
}

Result<PreparedStep> prepareOn(const Site &site, const PatchStep &step, const Object &live, const EditSources &sources)
{
    site.redactor.learnFrom(live.manifest());
    if (step.isRestart()) {
        return prepareRestart(site, step, live, sources.stop).map([&](PreparedStep restart) {
            describeUndo(site, restart, sources.stop);
            return restart;
        });
    }
    const Json before = step.action == Action::Replace ? recreatable(live) : live.manifest();
    // Taken first, so that a source which changes in between reads as drift.
    const Result<QString> copied =
        checkAllowed(step, live).and_then([&] { return fingerprintOfSources(step.edits, sources); });
    const Result<Json> edited =
        copied ? applyEdits(before ? before : blankObject(step.target), step.edits, sources) : fail(copied.error());
    if (!edited)
        return fail(edited.error());
    if (Object(*edited).ref() != step.target)
        return invalid(Tr::tr("The kind, name and namespace of %1 cannot be changed.").arg(step.target.toString()));
    const bool autoscaled = isAutoscaled(site.cluster, live, sources.stop);
    if (autoscaled && (*edited)["spec"]["replicas"] != before["spec"]["replicas"])
        return invalid(
            Tr::tr("An autoscaler owns the replicas of %1. Change its bounds instead.").arg(step.target.toString()));

    PreparedStep prepared{step, {}, changesFor(step, live, *edited), {before, *edited, *edited, autoscaled}};
    const bool needsInput = anyOf(step.edits, [&](const plan::Edit &edit) {
        return edit.op == plan::Edit::Op::Ask && !sources.values.contains(edit.argument);
    });
    if (const Result<void> checked = check(site, prepared, needsInput, sources.stop); !checked)
        return fail(checked.error());
    if (step.action == Action::Delete)
        prepared.transition.after = {};
    StepPreview &preview = prepared.preview;
    preview.live = displayed(before, site.redactor);
    preview.proposed = displayed(prepared.transition.after, site.redactor, before);
    foldFiles(preview, step);
    preview.uid = live.uid();
    preview.fingerprint = live ? fingerprintOf(live, autoscaled) : QString();
    preview.sources = *copied;
    describeUndo(site, prepared, sources.stop);
    if (const Result<void> safe = addSafeCopy(site, prepared, sources.stop); !safe)
        return fail(safe.error());
    if (step.action != Action::Delete) {
        prepared.appliers = appliersOf(live);
        preview.notes << handBackNote(site, prepared, sources.stop);
    }
    return prepared;
}

} // namespace

Result<PreparedStep> prepareStep(const Site &site, const PatchStep &step, const QList<Input> &inputs,
                                 const Values &values, const std::stop_token &stop)
{
    constexpr int maxAttempts = 5;
    for (int attempt = 1;; ++attempt) {
        const Result<Object> live = step.action == Action::Create ? Object() : site.cluster.get(step.target, stop);
        Result<PreparedStep> prepared = live.and_then([&](const Object &object) {
            return prepareOn(site, step, object, {site.cluster, inputs, values, site.vault, stop});
        });
        // A status update between the read and the dry run is a conflict too.
        if (prepared || attempt == maxAttempts || prepared.error().reason != "Conflict")
            return prepared;
    }
}

} // namespace podwright::patch
