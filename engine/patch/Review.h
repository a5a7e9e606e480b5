#pragma once

#include "patch/Policy.h"
#include "patch/owners/Ownership.h"
#include "plan/Hazards.h"

namespace podwright::patch {

using plan::PatchPlan;
using plan::PatchStep;

/// The answers to a plan's inputs, by name. They may be secret, so they are never stored.
using Values = QMap<QString, QString>;

/// Whether a step can be taken back.
enum class Undoable {
    Never,
    Always,
    UntilExit, // What it overwrites is secret, and so kept in memory only.
    NoChange,  // A restart cannot be taken back, and leaves nothing to put back.
    Partly,    // Its fields can be put back, and what it destroys cannot.
};

inline QStringList enumNames(Undoable /*tag*/)
{
    return {"never", "always", "until_exit", "no_change", "partly"};
}

/// One of the pods that a restart evicts.
struct ListedPod
{
    QString name;
    QString uid;
    QString ownerUid;
    bool ready = false;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("uid", self.uid);
        field("ownerUid", self.ownerUid);
        field("ready", self.ready);
    }
};

/// What one step would do to its object. The texts are redacted YAML, without status and server-kept metadata.
struct StepPreview
{
    enum class Check {
        DryRun,       // `proposed` is the server's own result.
        NeedsInput,   // Computed here, with placeholders, as a value is still missing.
        ReadOnly,     // Computed here, as nothing but reads may be sent.
        NotPermitted, // Computed here, as the user may not make this change.
    };
    QString live;     // Empty for an object that is to be created.
    QString proposed; // Empty for one that goes away.
    Check check = Check::DryRun;
    QString uid;         // Approval holds for this object,
    QString fingerprint; // for this content of it,
    QString sources;     // and for these values of what it copies from other objects.
    QList<plan::Hazard> hazards;
    Undoable undoable = Undoable::Always;
    Message undoNote;       // Why it is not Always.
    QList<ListedPod> pods;  // Of a restart, in the order of their eviction.
    Messages notes;         // The other writes that belong to the step.
    bool keepsCopy = false; // One of them is a safe copy.

    static void fields(auto &self, auto &&field)
    {
        field("live", self.live);
        field("proposed", self.proposed);
        field("check", self.check);
        field("uid", self.uid);
        field("fingerprint", self.fingerprint);
        field("sources", self.sources);
        field("hazards", self.hazards);
        field("undoable", self.undoable);
        field("undoNote", self.undoNote);
        field("pods", self.pods);
        field("notes", self.notes);
        field("keepsCopy", self.keepsCopy);
    }
};

inline QStringList enumNames(StepPreview::Check /*tag*/)
{
    return {"dry_run", "needs_input", "read_only", "not_permitted"};
}

struct ClusterIdentity
{
    QString address;
    QString uid; // Of the namespace kube-system; empty when the user may not read it.

    /// A tunnel may move, so the address decides only when there is nothing better.
    bool isSameCluster(const ClusterIdentity &other) const
    {
        return uid.isEmpty() || other.uid.isEmpty() ? address == other.address : uid == other.uid;
    }

    static void fields(auto &self, auto &&field)
    {
        field("address", self.address);
        field("uid", self.uid);
    }
};

/// A plan as a person is shown it at the gate.
struct Review
{
    QString id; // Changes with the plan and with the objects that it touches.
    PatchPlan plan;
    QList<StepPreview> previews; // One for each step.
    ClusterIdentity cluster;
    Policy policy;                     // As it was at the preview.
    QList<SourceChange> sourceChanges; // Shown before the steps.
    Messages leftOut;                  // Sentences on what the plan does not do, and why.
    Message fault;                     // The summary of the finding that it is approved for.

    StepPreview previewOf(const PatchStep &step) const
    {
        const auto isIt = [&](const PatchStep &own) { return own.sharesPlaceWith(step); };
        return previews.value(std::ranges::find_if(plan.steps, isIt) - plan.steps.begin());
    }

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("plan", self.plan);
        field("previews", self.previews);
        field("cluster", self.cluster);
        field("policy", self.policy);
        field("sourceChanges", self.sourceChanges);
        field("leftOut", self.leftOut);
        field("fault", self.fault);
    }
};

} // namespace podwright::patch
