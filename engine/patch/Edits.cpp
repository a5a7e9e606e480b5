#include "patch/Edits.h"

#include "base/Lists.h"
#include "base/Redactor.h"
#include "base/Text.h"

namespace podwright::patch {

using diagnosis::Edit;
using diagnosis::Input;

namespace {

Json answerFor(const QString &name, const EditSources &sources)
{
    if (!sources.values.contains(name))
        return QString("<%1>").arg(name);
    const QString value = sources.values[name];
    const bool numeric = anyOf(sources.inputs, [&](const Input &input) { return input.name == name && input.numeric; });
    return numeric && matches(value, R"(\A\d{1,15}\z)") ? Json(value.toLongLong()) : Json(value);
}

Result<Json> copiedValue(const Edit &edit, const EditSources &sources)
{
    const kube::ObjectRef source = edit.source.value_or(kube::ObjectRef());
    return sources.cluster.get(source, sources.stop).and_then([&](const kube::Object &object) -> Result<Json> {
        if (const Json value = FieldPath::parse(edit.argument).value_or(FieldPath()).get(object.json()))
            return value;
        return fail(Error::Kind::Conflict,
                    Tr::tr("%1 no longer has %2. Diagnose again.").arg(source.toString(), edit.argument));
    });
}

Result<Json> newValue(const Edit &edit, const Json &old, bool encoded, const EditSources &sources)
{
    const QString text = encoded ? QString::fromUtf8(kube::decodeSecretValue(old)) : old.text();
    const auto stored = [encoded](const Json &value) {
        return encoded && value ? kube::encodeSecretValue(value.text().toUtf8()) : value;
    };
    switch (edit.op) {
    case Edit::Op::Set:
        return stored(edit.value);
    case Edit::Op::Ask:
        return stored(answerFor(edit.argument, sources));
    case Edit::Op::Trim:
        return stored(text.trimmed());
    case Edit::Op::Substitute:
        if (!containsWord(text, edit.argument))
            return fail(Error::Kind::Conflict,
                        Tr::tr("%1 no longer holds the text that was to be replaced. Diagnose again.").arg(edit.path));
        return stored(replaceWord(text, edit.argument, edit.value.text()));
    case Edit::Op::Copy:
        break;
    }
    return copiedValue(edit, sources);
}

} // namespace

Result<Json> applyEdits(Json object, const QList<Edit> &edits, const EditSources &sources)
{
    for (const Edit &edit : edits) {
        if (edit.value.dump().contains(Redactor::mask().toUtf8()))
            return invalid(Tr::tr("%1 would be set to a masked value. Leave that field as it is, or replace all of it.")
                               .arg(edit.path));
        const Result<Json> edited = FieldPath::parse(edit.path).and_then([&](const FieldPath &path) {
            const bool encoded = object["kind"] == "Secret" && path.parent() == FieldPath::of("data");
            return newValue(edit, path.get(object), encoded, sources).and_then([&](const Json &value) {
                return path.set(object, value);
            });
        });
        if (!edited)
            return edited;
        object = *edited;
    }
    return object;
}

Result<Values> withDefaults(const PatchPlan &plan, const Values &given)
{
    const QStringList names = mapped(plan.inputs, &Input::name);
    Values values;
    for (const auto &[name, value] : given.asKeyValueRange()) {
        if (!names.contains(name))
            return invalid(Tr::tr("The plan does not ask for “%1”. It asks for: %2.")
                               .arg(name, names.isEmpty() ? Tr::tr("nothing") : names.join(", ")));
        if (!value.isEmpty())
            values.insert(name, value);
    }
    for (const Input &input : plan.inputs) {
        if (input.suggestion && !values.contains(input.name))
            values.insert(input.name, *input.suggestion);
    }
    return values;
}

QList<Input> unanswered(const PatchPlan &plan, const Values &values)
{
    return filtered(plan.inputs,
                    [&](const Input &input) { return !input.suggestion && values.value(input.name).isEmpty(); });
}

} // namespace podwright::patch
