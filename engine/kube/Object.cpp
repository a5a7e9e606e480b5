#include "kube/Object.h"

#include "kube/Managers.h"
#include "kube/ResourceType.h"

namespace podwright::kube {

namespace {

ObjectRef makeRef(const QString &apiVersion, const QString &kind, const QString &ns, const QString &name)
{
    const QString group = groupOf(apiVersion);
    const auto known = builtInType(kind);
    const bool custom = !group.isEmpty() && (!known || groupOf(known->apiVersion) != group);
    return {kind, known && !custom && !known->namespaced ? QString() : ns, name,
            custom ? std::optional(group) : std::nullopt};
}

} // namespace

Object::Object(const Json &json)
    : Object(json["apiVersion"].text(), json["kind"].text(), json)
{}

Object::Object(const QString &apiVersion, const QString &kind, Json json)
    : m_ref(makeRef(apiVersion, kind, json["metadata"]["namespace"].text(), json["metadata"]["name"].text()))
    , m_apiVersion(apiVersion)
    , m_json(std::move(json))
{}

Json Object::manifest() const
{
    return !m_json || m_json["kind"] ? m_json : m_json.with("apiVersion", m_apiVersion).with("kind", kind());
}

QDateTime Object::edited() const
{
    QDateTime latest = created();
    for (const Json &entry : metadata()["managedFields"].items()) {
        if (!entry["subresource"] || entry["subresource"] == "scale")
            latest = std::max(latest, entry["time"].time());
    }
    return latest;
}

QDateTime Object::keyEdited(const QString &key) const
{
    QDateTime latest;
    for (const Json &entry : metadata()["managedFields"].items()) {
        if (entry["fieldsV1"]["f:data"]["f:" + key] || entry["fieldsV1"][handedBackKey()]["f:data"]["f:" + key])
            latest = std::max(latest, entry["time"].time());
    }
    return latest.isValid() ? latest : edited();
}

std::optional<ObjectRef> Object::owner() const
{
    for (const Json &owner : metadata()["ownerReferences"].items()) {
        if (owner["controller"].isTrue())
            return makeRef(owner["apiVersion"].text(), owner["kind"].text(), ns(), owner["name"].text());
    }
    return {};
}

QByteArray decodeSecretValue(const Json &encoded)
{
    return QByteArray::fromBase64(encoded.text().toLatin1());
}

Json encodeSecretValue(const QByteArray &value)
{
    return QString::fromLatin1(value.toBase64());
}

} // namespace podwright::kube
