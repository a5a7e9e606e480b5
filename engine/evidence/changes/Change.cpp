#include "evidence/changes/Change.h"

#include "base/Redactor.h"
#include "base/Text.h"
#include "objects/Manifests.h"

namespace podwright::evidence {

namespace {

// What is secret shows in a value's key, in its variable's name, or in the flag before it.
Json maskedInPlace(const Object &live, const FieldPath &path, const Json &value)
{
    if (!value)
        return value;
    const FieldPath parent = path.parent();
    if (path.endsInIndex()) {
        const FieldPath within = path.mid(path.size() - 2);
        const Json neighbours = parent.parent().get(live.json());
        const Json words = Json::object({{"command", neighbours["command"]}, {parent.leaf(), parent.get(live.json())}});
        if (const Result<Json> placed = within.set(words, value))
            return within.get(Redactor().json(*placed));
    }
    const QString name = path.leaf() == "value" ? parent.leaf() : path.leaf();
    return Redactor().json(Json::object({{name, value}}))[name];
}

std::pair<Json, Json> differingLines(const QString &from, const QString &to)
{
    constexpr qsizetype longest = 2000;
    QStringList old = from.split(u'\n');
    QStringList fresh = to.split(u'\n');
    const auto same = std::ranges::mismatch(old, fresh).in1 - old.begin();
    old.remove(0, same);
    fresh.remove(0, same);
    while (!old.isEmpty() && !fresh.isEmpty() && old.last() == fresh.last()) {
        old.removeLast();
        fresh.removeLast();
    }
    if (old.isEmpty() && fresh.isEmpty())
        return {Redactor::mask(), Redactor::mask()};
    const auto joined = [](const QStringList &lines) {
        const QString text = lines.join(u'\n');
        return text.size() > longest ? text.left(text.lastIndexOf(u'\n', longest) + 1) + "…" : text;
    };
    return {joined(old), joined(fresh)};
}

} // namespace

QString ChangedField::name(const Object &live) const
{
    const Json list = path.endsInIndex() ? path.parent().get(live.json()) : Json();
    if (const QString flag = list ? list.at(path.positionIn(list) - 1).text() : QString();
        matches(flag, R"(\A--[\w.-]+\z)"))
        return flag;
    const QString parent = path.parent().leaf();
    if (object.kind == "Release")
        return path.mid(1).toString();
    if (path.leaf() == "value")
        return parent;
    return parent == "limits" || parent == "requests" || parent.endsWith("Probe") ? parent + u'.' + path.leaf()
                                                                                  : path.leaf();
}

bool ChangedField::standsIn(const Object &live) const
{
    const Json now = path.get(live.json());
    return live && (fitsMasked(to, now) || isAsDeclared(now, to, path));
}

bool ChangedField::wasSecret(const Object &live) const
{
    return maskedInPlace(live, path, from).dump().contains(Redactor::mask().toUtf8());
}

std::pair<Json, Json> ChangedField::shown(const Object &live) const
{
    const Json old = maskedInPlace(live, path, from);
    const Json fresh = maskedInPlace(live, path, to);
    if (!old.text().contains(u'\n') && !fresh.text().contains(u'\n'))
        return {old, fresh};
    const auto [oldLines, freshLines] = differingLines(old.text(), fresh.text());
    return {old ? oldLines : Json(), fresh ? freshLines : Json()};
}

Message ChangedField::describe(const Object &live) const
{
    if (path.isEmpty())
        return (to ? Tr::tr("added %1") : Tr::tr("removed %1")).arg(object.toString());
    const auto [old, fresh] = shown(live);
    if (fresh == Redactor::mask() && (old || !isFromKnown))
        return name(live);
    if (!isFromKnown)
        return Tr::tr("%1 to %2").arg(name(live), valueInWords(fresh));
    return Tr::tr("%1 from %2 to %3").arg(name(live), valueInWords(old), valueInWords(fresh));
}

bool fitsMasked(const Json &masked, const Json &plain)
{
    const QStringList parts = masked.text().split(Redactor::mask());
    if (parts.size() == 1 || !plain)
        return masked == plain;
    const QString text = plain.text();
    qsizetype at = 0;
    for (const QString &part : parts) {
        at = text.indexOf(part, at);
        if (at < 0)
            return false;
        at += part.size();
    }
    return text.startsWith(parts.first()) && text.endsWith(parts.last());
}

Message valueInWords(const Json &value)
{
    constexpr qsizetype longest = 80;
    const Json plain = value["name"] && value["value"] ? value["value"] : value;
    const QString text = plain.isString() ? plain.text() : QString::fromUtf8(plain.dump());
    return !value || text.trimmed().isEmpty() ? Tr::tr("nothing") : Message(shortened(text, longest));
}

} // namespace podwright::evidence
