#include "evidence/Evidence.h"

#include "base/Redactor.h"
#include "base/Text.h"

namespace podwright::evidence {

Evidence citeField(const Object &object, const FieldPath &path)
{
    // Masked in its surroundings, as only they show that a value is a credential.
    Json surroundings = object.manifest();
    for (const QString &part : QStringList{"metadata", "spec", "status"})
        surroundings = path.toString().startsWith(part) ? surroundings : surroundings.without(part);
    const Json value = path.get(Redactor().json(surroundings));
    const QString text = value.isObject() || value.isArray() ? QString::fromUtf8(value.dump()) : value.text();
    return {QString(object.ref().toString() + u' ' + path.toString()),
            value ? Message(shortened(text, 600)) : Tr::tr("not set"),
            {Place::Kind::Field, object.ref(), path.toString()}};
}

Evidence citeEvent(const Event &event)
{
    const Json subject = event.subject();
    return {Tr::tr("event %1 of %2/%3").arg(event.reason(), subject["kind"].text(), subject["name"].text()),
            shortened(event.message(), 600),
            {Place::Kind::Event, event.ref()}};
}

Evidence citeLog(const ObjectRef &pod, const QString &container, const QString &line)
{
    return {Tr::tr("log of %1, container %2").arg(pod.toString(), container),
            shortened(line, 600),
            {Place::Kind::Log, pod, container}};
}

Evidence citeNames(const QString &type, const QString &ns, const QStringList &names)
{
    return {Query::list(type, ns).describe(),
            names.isEmpty() ? Tr::tr("none") : Message(shortened(names.join(", "))),
            {Place::Kind::None, {type, ns}}};
}

} // namespace podwright::evidence
