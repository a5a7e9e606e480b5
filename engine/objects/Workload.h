#pragma once

#include "base/FieldPath.h"
#include "objects/Kinds.h"
#include "objects/Views.h"

#include <functional>

namespace podwright::objects {

struct Container
{
    Json spec;
    FieldPath path; // In the workload; empty for a container that was injected into the pod.
    bool isInit = false;

    explicit operator bool() const { return bool(spec); }
    QString name() const { return spec["name"].text(); }
    Json operator[](const char *key) const { return spec[key]; }
    QString image() const { return spec["image"].text(); }
    Json mounts() const { return spec["volumeMounts"]; }
    Json limit(const QString &resource) const { return spec["resources"]["limits"][resource]; }
    /// `redis` for `docker.io/library/redis:7`.
    QString imageName() const;
    QStringList commandLine() const { return spec["command"].texts() + spec["args"].texts(); }
    /// A port given by number or by name; zero when the name is not declared.
    int resolvePort(const Json &port) const;
};

/// A pod template that a workload had earlier.
struct Revision
{
    Object source;
    FieldPath templatePath; // In the source.

    explicit operator bool() const { return bool(source); }
    Json podTemplate() const;
};

/// One view of everything that makes pods: Deployment, StatefulSet, DaemonSet, Job, CronJob, a ReplicaSet or a bare
/// Pod.
struct Workload
{
    Object object;
    QList<Pod> pods;        // Made from the present template, newest first; none that are terminating.
    QList<Pod> oldPods;     // All its other pods.
    QList<Object> children; // Its ReplicaSets, ControllerRevisions or Jobs, newest first.

    const ObjectRef &ref() const { return object.ref(); }
    const QString &kind() const { return object.kind(); }
    const QString &ns() const { return object.ns(); }
    const QString &name() const { return object.name(); }

    const WorkloadKind &traits() const { return workloadKind(kind()); }
    QList<Pod> allPods() const { return pods + oldPods; }
    Json field(const FieldPath &path) const { return path.get(object.json()); }
    const FieldPath &templatePath() const { return traits().templatePath; }
    FieldPath specPath() const { return templatePath().key("spec"); }
    Json podTemplate() const { return templatePath().get(object.json()); }
    Json podSpec() const { return podTemplate()["spec"]; }
    Json podLabels() const { return podTemplate()["metadata"]["labels"]; }
    /// The labels that pick out its pods.
    Json ownLabels() const
    {
        return object.spec()["selector"]["matchLabels"] ? object.spec()["selector"]["matchLabels"] : podLabels();
    }
    QString serviceAccount() const;
    /// Init containers first.
    QList<Container> containers() const;
    Container container(const QString &name) const;

    QList<Json> volumes() const { return podSpec()["volumes"].items(); }
    Json volume(const QString &name) const { return podSpec()["volumes"].find("name", name); }
    /// The container's own, or else the pod's.
    Json securitySetting(const Container &container, const char *key) const;

    bool isBatch() const { return traits().isBatch; }
    /// A Deployment that starts new pods while old ones still run.
    bool surges() const { return object.spec()["strategy"]["type"] == "RollingUpdate"; }
    /// A Job or a bare pod that has done its work.
    bool hasCompleted() const { return hasFinished(object, "Complete") || Pod(object).hasSucceeded(); }
    /// The Job itself, or a CronJob's latest one if that still has the present template.
    Object job() const;
    int desired() const;
    int readyCount() const;
    bool isScaledToZero() const { return object.spec()["replicas"] == Json(0); }
    /// As `kubectl rollout status` decides it.
    bool isRolledOut() const;
    /// The template to go back to: the newest earlier one that still has ready pods, else the one just before.
    Revision lastGoodRevision(bool previousFailed = false) const;
};

/// The pod template in a ReplicaSet, a Job or a ControllerRevision.
Revision revisionIn(const Object &child);
/// Groups the pods of one namespace under their workloads. `objectsOf` gives the objects of a type.
QList<Workload> assembleWorkloads(const std::function<QList<Object>(const QString &)> &objectsOf);

} // namespace podwright::objects
