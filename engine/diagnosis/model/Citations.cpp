#include "diagnosis/model/Citations.h"

#include "base/Redactor.h"
#include "base/Text.h"

namespace podwright::diagnosis {

Evidence citeField(const Object &object, const FieldPath &path)
{
    // Masked in its surroundings, as only they show that a value is a credential.
    const Json value = path.get(Redactor().json(object.manifest()));
    const QString text = value.isObject() || value.isArray() ? QString::fromUtf8(value.dump()) : value.text();
    return {object.ref().toString() + u' ' + path.toString(),
            value ? shortened(text, 600) : Tr::tr("not set"),
            {Place::Kind::Field, object.ref(), path.toString()}};
}

Evidence citeEvent(const Object &event)
{
    const Json subject = event["involvedObject"];
    return {Tr::tr("event %1 of %2/%3").arg(event["reason"].text(), subject["kind"].text(), subject["name"].text()),
            shortened(event["message"].text(), 600),
            {Place::Kind::Event, event.ref()}};
}

Evidence citeNames(const QString &type, const QString &ns, const QStringList &names)
{
    return {Read::list(type, ns).describe(), names.isEmpty() ? Tr::tr("none") : shortened(names.join(", "))};
}

Finding blameField(const QString &rule, const Object &object, const FieldPath &field, const QString &summary)
{
    Finding finding{.rule = rule, .summary = summary, .rootCause = object.ref(), .field = field.toString()};
    if (!field.isEmpty())
        finding.cite(citeField(object, field));
    return finding;
}

} // namespace podwright::diagnosis
