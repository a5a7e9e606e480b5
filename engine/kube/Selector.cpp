#include "kube/Selector.h"

#include "base/Lists.h"

namespace podwright::kube {

bool hasLabels(const Json &labels, const Json &wanted)
{
    return allOf(wanted.members(), [&](const Json::Member &label) { return labels[label.first] == label.second; });
}

bool meetsRequirement(const Json &labels, const Json &requirement)
{
    const Json value = labels[requirement["key"].text()];
    const Json comparison = requirement["operator"];
    if (comparison == "Exists" || comparison == "DoesNotExist")
        return bool(value) == (comparison == "Exists");
    if (comparison == "Gt" || comparison == "Lt") {
        bool isNumber = false;
        const qint64 number = value.text().toLongLong(&isNumber);
        const qint64 bound = requirement["values"].at(0).text().toLongLong();
        return isNumber && (comparison == "Gt" ? number > bound : number < bound);
    }
    return requirement["values"].items().contains(value) == (comparison == "In");
}

bool selects(const Json &selector, const Json &labels)
{
    return selector && hasLabels(labels, selector["matchLabels"])
           && allOf(selector["matchExpressions"].items(),
                    [&](const Json &term) { return meetsRequirement(labels, term); });
}

QString describeLabels(const Json &labels)
{
    const auto pair = [](const Json::Member &label) { return QString(label.first + u'=' + label.second.text()); };
    return mapped(labels.members(), pair).join(", ");
}

} // namespace podwright::kube
