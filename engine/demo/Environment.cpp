#include "demo/Environment.h"

namespace podwright::demo {

namespace {

Result<Environment> entriesOf(const World &world, const ObjectRef &source, bool optional)
{
    const Object object = world.find(source);
    if (!object && !optional)
        return invalid(QString("%1 \"%2\" not found").arg(source.kind.toLower(), source.name));
    Environment entries;
    for (const auto &[key, value] : object["data"].members())
        entries.insert(key, source.kind == "Secret" ? QString::fromUtf8(kube::decodeSecretValue(value)) : value.text());
    return entries;
}

Result<QString> valueOfVariable(const World &world, const QString &ns, const Json &variable)
{
    const Json secret = variable["valueFrom"]["secretKeyRef"];
    const Json reference = secret ? secret : variable["valueFrom"]["configMapKeyRef"];
    if (!reference)
        return variable["value"].text();
    const ObjectRef source{secret ? QString("Secret") : QString("ConfigMap"), ns, reference["name"].text()};
    const QString key = reference["key"].text();
    const bool optional = reference["optional"].isTrue();
    return entriesOf(world, source, optional).and_then([&](const Environment &entries) -> Result<QString> {
        if (!entries.contains(key) && !optional)
            return invalid(QString("couldn't find key %1 in %2 %3/%4").arg(key, source.kind, ns, source.name));
        return entries.value(key);
    });
}

} // namespace

Result<Environment> environmentOf(const World &world, const Object &pod, const Json &container)
{
    Environment environment;
    for (const Json &from : container["envFrom"].items()) {
        const Json reference = from["secretRef"] ? from["secretRef"] : from["configMapRef"];
        const QString kind = from["secretRef"] ? QString("Secret") : QString("ConfigMap");
        const auto entries =
            entriesOf(world, {kind, pod.ns(), reference["name"].text()}, reference["optional"].isTrue());
        if (!entries)
            return fail(entries.error());
        for (const auto &[key, value] : entries->asKeyValueRange())
            environment.insert(from["prefix"].text() + key, value);
    }
    for (const Json &variable : container["env"].items()) {
        const Result<QString> value = valueOfVariable(world, pod.ns(), variable);
        if (!value)
            return fail(value.error());
        environment.insert(variable["name"].text(), *value);
    }
    return environment;
}

QString mountFailure(const World &world, const Object &pod)
{
    for (const Json &volume : pod.spec()["volumes"].items()) {
        const Json source = volume["secret"] ? volume["secret"] : volume["configMap"];
        const ObjectRef ref = volume["secret"] ? ObjectRef{"Secret", pod.ns(), source["secretName"].text()}
                                               : ObjectRef{"ConfigMap", pod.ns(), source["name"].text()};
        if (const auto entries = entriesOf(world, ref, !source || source["optional"].isTrue()); !entries) {
            return QString("MountVolume.SetUp failed for volume \"%1\" : %2")
                .arg(volume["name"].text(), entries.error().message);
        }
    }
    return {};
}

} // namespace podwright::demo
