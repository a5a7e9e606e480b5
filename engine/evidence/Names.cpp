#include "evidence/Names.h"

namespace podwright::evidence {

namespace {

void collectNames(const Json &value, QSet<QString> &names)
{
    for (const Json &item : value.items())
        collectNames(item, names);
    for (const auto &[key, member] : value.members()) {
        if (member.isString() && (key == "name" || key.endsWith("Name")))
            names.insert(member.text().toLower());
        else
            collectNames(member, names);
    }
}

} // namespace

QSet<QString> namesIn(const Snapshot &snapshot)
{
    QSet<QString> names;
    for (const QString &type : snapshot.types()) {
        for (const Object &object : type == "Event" ? QList<Object>() : snapshot.objects(type, {})) {
            names << object.name().toLower() << object.ns();
            for (const auto &[key, value] : object.labels().members())
                names.insert(value.text().toLower());
            collectNames(object.spec(), names);
        }
    }
    return names;
}

} // namespace podwright::evidence
