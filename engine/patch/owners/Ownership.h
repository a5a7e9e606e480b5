#pragma once

#include "kube/Cluster.h"
#include "plan/Plan.h"

namespace podwright::patch {

/// A change to an object that Helm, Argo CD or Flux deploys, as it has to be made at its source.
struct SourceChange
{
    enum class Reverts { Unknown, AtNextDeployment, ByItself, WhenRecreated, Never };
    struct Field
    {
        QString path;
        Json value; // Null when it is removed.

        static void fields(auto &self, auto &&field)
        {
            field("path", self.path);
            field("value", self.value);
        }
    };

    kube::ObjectRef object;
    QString tool;  // Helm, Argo CD or Flux.
    Message owner; // `Argo CD application shop`
    Reverts reverts = Reverts::Unknown;
    QString repository; // These three are empty where they do not apply or could not be read.
    QString path;
    QString release;
    QList<Field> changes;
    Message summary;                      // For people: what the owner will do, and what to change where.
    std::optional<plan::PatchStep> pause; // Stops the owner from reverting; with a reminder to resume.
    QStringList commands;                 // For a Helm release: an upgrade with the value, and a rollback.
    kube::Object record;                  // The Application, Kustomization or HelmRelease. Not stored.

    static void fields(auto &self, auto &&field)
    {
        field("object", self.object);
        field("tool", self.tool);
        field("owner", self.owner);
        field("reverts", self.reverts);
        field("repository", self.repository);
        field("path", self.path);
        field("release", self.release);
        field("changes", self.changes);
        field("summary", self.summary);
        field("commands", self.commands);
    }
};

inline QStringList enumNames(SourceChange::Reverts /*tag*/)
{
    return {"unknown", "at_next_deployment", "by_itself", "when_recreated", "never"};
}

/// Nothing when no such tool owns the object. Sends reads only. `changes` are already redacted.
/// `context` is for the command that resumes a paused sync.
std::optional<SourceChange> findSourceChange(kube::Cluster &cluster, const kube::Object &object,
                                             const QList<FieldChange> &changes, const std::stop_token &stop,
                                             const QString &context = {});

} // namespace podwright::patch
