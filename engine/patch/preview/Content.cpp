#include "patch/preview/Content.h"

#include "base/FieldPath.h"
#include "base/Yaml.h"

#include <QCryptographicHash>

namespace podwright::patch {

namespace {

Json withoutFields(Json object, const QStringList &paths)
{
    for (const QString &path : paths)
        object = FieldPath::of(path).set(object, {}).value_or(object);
    return object;
}

} // namespace

Json contentOf(const Json &object)
{
    Json content = withoutFields(object, {"status", "metadata.managedFields", "metadata.resourceVersion",
                                          "metadata.uid", "metadata.generation", "metadata.creationTimestamp",
                                          R"(metadata.annotations["deployment.kubernetes.io/revision"])",
                                          R"(metadata.annotations["deprecated.daemonset.template.generation"])"});
    return content["metadata"]["annotations"].isEmpty() ? withoutFields(content, {"metadata.annotations"}) : content;
}

QString digestOf(const Json &value)
{
    return QString::fromLatin1(QCryptographicHash::hash(value.dump(), QCryptographicHash::Sha256).toHex());
}

bool holdsMask(const Json &value)
{
    return value.dump().contains(Redactor::mask().toUtf8());
}

QString fingerprintOf(const kube::Object &object, bool autoscaled)
{
    // A Secret has no status, so its version says the same, and a hash would let its values be guessed.
    if (object.kind() == "Secret")
        return object.metadata()["resourceVersion"].text();
    return digestOf(
        withoutFields(contentOf(object.manifest()), autoscaled ? QStringList{"spec.replicas"} : QStringList()));
}

Json recreatable(const kube::Object &object)
{
    QStringList added{"metadata.finalizers"};
    if (object.kind() == "Pod") {
        added << "spec.priority" << "spec.preemptionPolicy" << "spec.ephemeralContainers";
        if (!object.metadata()["managedFields"].dump().contains("f:nodeName"))
            added << "spec.nodeName"; // The scheduler's choice, not the author's.
    } else if (object.kind() == "Job" && !object.spec()["manualSelector"].isTrue()) {
        added << "spec.selector";
        for (const QString &label : QStringList{"controller-uid", "job-name"}) {
            for (const QString &labels : QStringList{"metadata.labels", "spec.template.metadata.labels"})
                added << labels + u'.' + label << QString(R"(%1["batch.kubernetes.io/%2"])").arg(labels, label);
        }
    }
    return withoutFields(contentOf(object.manifest()), added);
}

QString displayed(const Json &object, const Redactor &redactor, const Json &previous)
{
    if (!object)
        return {};
    const Json content = withoutFields(contentOf(object),
                                       {R"(metadata.annotations["kubectl.kubernetes.io/last-applied-configuration"])"});
    Json shown = redactor.json(content["metadata"]["annotations"].isEmpty() ? contentOf(content) : content);
    for (const FieldChange &change : previous ? changedFields(contentOf(previous), content) : QList<FieldChange>()) {
        const Json masked = change.path.get(shown);
        if (change.before && masked.isString() && masked == change.path.get(redactor.json(previous)))
            shown = change.path.set(shown, QString(masked.text() + " (changed)")).value_or(shown);
    }
    return toYaml(shown);
}

} // namespace podwright::patch
