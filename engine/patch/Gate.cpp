#include "patch/Gate.h"

#include "base/Lists.h"
#include "base/Text.h"
#include "base/Yaml.h"
#include "patch/Edits.h"

namespace podwright::patch {

using diagnosis::Edit;

namespace {

bool bindsSame(const StepPreview &a, const StepPreview &b)
{
    return a.uid == b.uid && a.fingerprint == b.fingerprint;
}

// The server names a field, and the person needs a line: the first changed one that spells the field's name.
int lineOfRefusal(const Error &refusal, const QString &shown, const QString &typed)
{
    const QStringList before = shown.split(u'\n');
    const QStringList lines = typed.split(u'\n');
    int firstChanged = 0;
    for (int i = 0; i < lines.size(); ++i) {
        if (lines[i].trimmed().isEmpty() || before.contains(lines[i]))
            continue;
        if (containsWord(refusal.message, capture(lines[i], R"(([\w./-]+):)")))
            return i + 1;
        firstChanged = firstChanged > 0 ? firstChanged : i + 1;
    }
    return firstChanged;
}

} // namespace

Result<std::variant<ApprovedPlan, Review>> Gate::approve(const Review &seen, const Values &values,
                                                         const std::stop_token &stop) const
{
    if (m_previewer.isReadOnly())
        return invalid(
            Tr::tr("This run is read-only, so its plan cannot be applied. Diagnose again without --read-only."));
    const Result<QList<PreparedStep>> steps = m_previewer.prepare(seen.plan, values, stop);
    if (!steps)
        return fail(steps.error());
    Review fresh = reviewOf(*steps, seen.plan.inputs);
    if (!unanswered(seen.plan, values).isEmpty() || !std::ranges::equal(seen.previews, fresh.previews, bindsSame))
        return fresh;
    return ApprovedPlan(seen.id, *steps);
}

Result<void> Gate::reviseStep(PatchStep &step, const QString &shown, const QString &typed) const
{
    const Result<Json> before = parseYaml(shown.toUtf8());
    const Result<Json> after = parseYaml(typed.toUtf8());
    if (!after || !before)
        return fail(after ? before.error() : after.error());
    if (!before->isObject() || !after->isObject())
        return invalid(Tr::tr("The proposed YAML of %1 must be one object.").arg(step.target.toString()));
    const Json masked = m_previewer.redactor().json(*after);
    for (const FieldChange &change : changedFields(*before, *after)) {
        // Edits are stored with the run.
        if (change.after != change.path.get(masked))
            return invalid(Tr::tr("%1 looks like a credential, which Podwright does not store. Keep it in a Secret, "
                                  "and give it in an input field.")
                               .arg(change.path.toString()));
        step.edits.removeIf([&](const Edit &edit) {
            return edit.op == Edit::Op::Ask && FieldPath::of(edit.path).startsWith(change.path);
        });
        step.edits.append(Edit::set(change.path, change.after));
    }
    return {};
}

Result<Review> Gate::revise(const Review &seen, const QMap<qsizetype, QString> &proposed, const Values &values,
                            const std::stop_token &stop) const
{
    PatchPlan plan = seen.plan;
    const auto atLine = [&](Error error, qsizetype index) {
        if (error.line == 0 && error.kind == Error::Kind::Invalid)
            error.line = lineOfRefusal(error, seen.previews.value(index).proposed, proposed.value(index));
        return error;
    };
    for (const auto &[index, typed] : proposed.asKeyValueRange()) {
        if (index < 0 || index >= plan.steps.size())
            return invalid(Tr::tr("The plan has no step %1.").arg(index + 1));
        if (const Result<void> revised = reviseStep(plan.steps[index], seen.previews[index].proposed, typed); !revised)
            return fail(atLine(revised.error(), index));
    }
    Values asked = values;
    plan.inputs.removeIf([&](const diagnosis::Input &input) {
        const auto asks = [&](const Edit &edit) { return edit.op == Edit::Op::Ask && edit.argument == input.name; };
        const bool needed = anyOf(plan.steps, [&](const PatchStep &step) { return anyOf(step.edits, asks); });
        if (!needed)
            asked.remove(input.name);
        return !needed;
    });
    return m_previewer.review(plan, asked, stop).map_error([&](const Error &error) {
        return atLine(error, proposed.keys().value(0));
    });
}

} // namespace podwright::patch
