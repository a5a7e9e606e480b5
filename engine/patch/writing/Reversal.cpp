#include "patch/writing/Reversal.h"

#include "base/Text.h"
#include "patch/preview/Content.h"

namespace podwright::patch {

using plan::Edit;

namespace {

// An object with its masked twin, to tell which of its values may be stored.
struct Classified
{
    Json plain;
    Json masked;

    bool isSecret(const FieldPath &path) const
    {
        return path.get(plain) && (!path.get(masked) || holdsMask(path.get(masked)));
    }
    Edit restoring(const FieldPath &path, Vault &vault) const
    {
        if (isSecret(path))
            return {Edit::Op::Recall, path.toString(), {}, vault.keep(path.get(plain))};
        return Edit::set(path, path.get(plain));
    }
};

// Annotations always differ key by key, as the server keeps some of its own among them.
Json comparable(const Json &object)
{
    const Json content = contentOf(object);
    const Json metadata = content["metadata"];
    return metadata["annotations"] ? content : content.with("metadata", metadata.with("annotations", Json::object()));
}

// The members of a map, or the named items of a list, that was added whole. Others may add theirs to it later.
QList<FieldChange> addedMembers(const FieldChange &change)
{
    if (change.after || change.path != change.path.parent().key(change.path.leaf()))
        return {};
    const Json nothing = change.before.isArray() ? Json::array() : Json::object();
    const QList<FieldChange> members = changedFields(change.before, nothing, change.path);
    return members.value(0).path == change.path ? QList<FieldChange>() : members;
}

// A word swapped within a secret text can be swapped back without the text.
std::optional<Edit> swappedBack(const PatchStep &step, const FieldChange &change)
{
    const auto textOf = [&](const Json &value) {
        return step.target.kind == "Secret" ? QString::fromUtf8(kube::decodeSecretValue(value)) : value.text();
    };
    for (const Edit &edit : step.edits) {
        if (edit.op == Edit::Op::Substitute && edit.path == change.path.toString() && !edit.value.text().isEmpty()
            && replaceWord(textOf(change.before), edit.value.text(), edit.argument) == textOf(change.after))
            return Edit::substitute(change.path, edit.value.text(), edit.argument);
    }
    return {};
}

struct Inverter
{
    const PatchStep &step;
    Classified before;
    Classified after;
    Vault &vault;

    void add(const FieldChange &change, Reversal &reversal) const
    {
        if (const QList<FieldChange> members = addedMembers(change); !members.isEmpty()) {
            for (const FieldChange &member : members)
                add(member, reversal);
            reversal.edits.append({Edit::Op::Prune, change.path.toString()});
            return;
        }
        if (after.isSecret(change.path))
            reversal.secretFields.append(change.path.toString());
        else
            reversal.edits.append({Edit::Op::Expect, change.path.toString(), change.before});
        const std::optional<Edit> swap = before.isSecret(change.path) ? swappedBack(step, change) : std::nullopt;
        reversal.edits.append(swap ? *swap : before.restoring(change.path, vault));
    }
};

QList<Edit> rebuilding(const Json &object, const Redactor &redactor, Vault &vault)
{
    const auto lastApplied =
        FieldPath::of(R"(metadata.annotations["kubectl.kubernetes.io/last-applied-configuration"])");
    Json content = recreatable(kube::Object(object));
    // It repeats the object, so where that has no secret this usually has none either.
    const Result<Json> applied = Json::parse(lastApplied.get(content).text().toUtf8());
    content = lastApplied.set(content, {}).value_or(content);
    const Classified classified{content, redactor.json(content)};
    QList<Edit> edits =
        mapped(content.keys(), [&](const QString &key) { return classified.restoring(FieldPath().key(key), vault); });
    if (applied && !holdsMask(redactor.json(*applied)))
        edits.append(Edit::set(lastApplied, lastApplied.get(object)));
    return edits;
}

void judge(const PatchStep &step, const kube::Object &object, Reversal &reversal)
{
    const auto limit = [&](Undoable undoable, const Message &note) {
        reversal.undoable = undoable;
        reversal.note = note;
    };
    const bool deletes = step.action == PatchStep::Action::Delete;
    reversal.undoable = Undoable::Always;
    if (step.action == PatchStep::Action::RestartPod
        || (step.action == PatchStep::Action::Replace && step.edits.isEmpty()))
        limit(Undoable::NoChange, Tr::tr("A restart cannot be taken back, and changes no setting."));
    else if (object.isTerminating())
        limit(Undoable::Never, Tr::tr("This cannot be undone, as the object is being deleted."));
    else if (deletes && object.owner())
        limit(Undoable::NoChange, Tr::tr("This cannot be taken back: only its controller makes another."));
    else if (step.action == PatchStep::Action::Create
             && (step.target.kind.startsWith("PersistentVolume") || step.target.kind == "Namespace"))
        limit(Undoable::Never,
              Tr::tr("This cannot be undone once it is in use, as Podwright deletes nothing that may hold data."));
    else if (!outlivesProcess(deletes ? reversal.original : reversal.edits))
        limit(Undoable::UntilExit,
              Tr::tr("What this overwrites is secret and is not stored, so it cannot be undone once Podwright exits."));
}

} // namespace

bool outlivesProcess(const QList<Edit> &edits)
{
    return !anyOf(edits, [](const Edit &edit) { return edit.op == Edit::Op::Recall; });
}

QList<FieldChange> inverseChanges(const Transition &transition)
{
    const Json before = comparable(transition.before);
    const QList<FieldChange> sent = changedFields(before, comparable(transition.sent));
    // What admission stamps on the metadata, and what an autoscaler does meanwhile, is not ours to take back.
    const auto isOurs = [&](const FieldChange &change) {
        const bool others = matches(change.path.toString(), R"((^|\.)metadata\b)")
                            || (transition.autoscaled && change.path == FieldPath::of("spec.replicas"));
        return !others || anyOf(sent, [&](const FieldChange &ours) {
            return ours.path.startsWith(change.path) || change.path.startsWith(ours.path);
        });
    };
    return filtered(changedFields(comparable(transition.after), before), isOurs);
}

Reversal reversalOf(const PatchStep &step, const Transition &transition, const Redactor &redactor, Vault &vault)
{
    using Action = PatchStep::Action;
    const kube::Object object(transition.before);
    Reversal reversal;
    if (step.action == Action::ApplyPatch || step.action == Action::Replace) {
        const Inverter inverter{step,
                                {transition.before, redactor.json(transition.before)},
                                {transition.after, redactor.json(transition.after)},
                                vault};
        for (const FieldChange &change : inverseChanges(transition))
            inverter.add(change, reversal);
    }
    if (step.action == Action::Replace || (step.action == Action::Delete && !object.owner()))
        reversal.original = rebuilding(transition.before, redactor, vault);
    if (step.action == Action::RestartPod)
        reversal.controller = object.kind() == "Pod" ? object.owner() : object.ref();
    judge(step, object, reversal);
    return reversal;
}

} // namespace podwright::patch
