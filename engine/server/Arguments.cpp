#include "server/Arguments.h"

#include "base/Redactor.h"
#include "base/Text.h"

namespace podwright::server {

namespace {

bool hasType(const Json &value, const Json &type)
{
    return !type || (type == "string" && value.isString()) || (type == "integer" && value.isNumber())
           || (type == "boolean" && value.isBool()) || (type == "array" && value.isArray())
           || (type == "object" && value.isObject());
}

QString misfitOfMembers(const Json &schema, const Json &value, const QString &path)
{
    const Json properties = schema["properties"];
    const QString prefix = path.isEmpty() ? path : path + u'.';
    for (const auto &[key, member] : value.members()) {
        if (!properties[key])
            return QString("There is no argument \"%1%2\". These exist: %3.")
                .arg(prefix, shortened(Redactor().text(key), 60),
                     properties.isEmpty() ? QString("none") : properties.keys().join(", "));
        if (QString misfit = member ? misfitOfArguments(properties[key], member, prefix + key) : QString();
            !misfit.isEmpty())
            return misfit;
    }
    for (const QString &key : schema["required"].texts()) {
        if (!value[key])
            return QString("The argument \"%1%2\" is missing.").arg(prefix, key);
    }
    return {};
}

} // namespace

QString misfitOfArguments(const Json &schema, const Json &value, const QString &path)
{
    if (!hasType(value, schema["type"]))
        return QString("\"%1\" must be of the type %2.").arg(path, schema["type"].text());
    if (schema["enum"] && !schema["enum"].items().contains(value))
        return QString("\"%1\" must be one of: %2.").arg(path, schema["enum"].texts().join(", "));
    for (qsizetype i = 0; schema["items"] && i < value.size(); ++i) {
        if (QString misfit = misfitOfArguments(schema["items"], value.at(i), path + QString("[%1]").arg(i));
            !misfit.isEmpty())
            return misfit;
    }
    return schema["properties"] ? misfitOfMembers(schema, value, path) : QString();
}

} // namespace podwright::server
