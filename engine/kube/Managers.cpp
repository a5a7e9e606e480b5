#include "kube/Managers.h"

#include "base/Lists.h"

namespace podwright::kube {

namespace {

// The parts of a manager's field set that stand for the path. A position matches any item, as the set has none.
QList<Json> fieldSetsAt(const Json &fields, const FieldPath &path)
{
    if (path.isEmpty())
        return {fields};
    const bool byKey = path == path.parent().key(path.leaf());
    const bool byName = path == path.parent().item("name", path.leaf());
    QList<Json> found;
    for (const Json &parent : fieldSetsAt(fields, path.parent())) {
        if (!byKey && parent.isEmpty())
            found.append(parent); // A list that is owned as a whole.
        for (const auto &[key, child] : parent.members()) {
            const Json name = Json::parse(key.mid(2).toUtf8()).value_or(Json())["name"];
            if (byKey ? key == "f:" + path.leaf() : key.startsWith("k:") && (!byName || !name || name == path.leaf()))
                found.append(child);
        }
    }
    return found;
}

} // namespace

QList<Manager> managersOf(const Object &object, const FieldPath &field)
{
    QList<Manager> managers;
    for (const Json &entry : object.metadata()["managedFields"].items()) {
        const Json fields = entry["fieldsV1"];
        if (entry["subresource"] != "status"
            && (!fieldSetsAt(fields, field).isEmpty() || !fieldSetsAt(fields[handedBackKey()], field).isEmpty()))
            managers.append({entry["manager"].text(), entry["time"].time(), entry["subresource"] == "scale",
                             entry["operation"] == "Apply"});
    }
    std::ranges::stable_sort(managers, std::greater(), &Manager::time);
    return managers;
}

bool ownsAsOneValue(const Object &object, const QString &manager, const FieldPath &field)
{
    return anyOf(object.metadata()["managedFields"].items(), [&](const Json &entry) {
        return entry["manager"] == manager && anyOf(fieldSetsAt(entry["fieldsV1"], field), &Json::isEmpty);
    });
}

} // namespace podwright::kube
