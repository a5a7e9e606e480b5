#pragma once

#include "diagnosis/Plan.h"

namespace podwright::patch {

using diagnosis::PatchPlan;
using diagnosis::PatchStep;

/// The answers to a plan's inputs, by name. They may be secret, so they are never stored.
using Values = QMap<QString, QString>;

/// What one step would do to its object. The texts are redacted YAML, without status and server-kept metadata.
struct StepPreview
{
    enum class Check {
        DryRun,     // `proposed` is the server's own result.
        NeedsInput, // Computed here, with placeholders, as a value is still missing.
        ReadOnly,   // Computed here, as nothing but reads may be sent.
    };
    QString live;     // Empty for an object that is to be created.
    QString proposed; // Empty for one that goes away.
    Check check = Check::DryRun;
    QString uid;         // Approval holds for this object,
    QString fingerprint; // and for this content of it.

    static void fields(auto &self, auto &&field)
    {
        field("live", self.live);
        field("proposed", self.proposed);
        field("check", self.check);
        field("uid", self.uid);
        field("fingerprint", self.fingerprint);
    }
};

inline QStringList enumNames(StepPreview::Check /*tag*/)
{
    return {"dry_run", "needs_input", "read_only"};
}

/// A plan as a person is shown it at the gate.
struct Review
{
    QString id; // Changes with the plan and with the objects that it touches.
    PatchPlan plan;
    QList<StepPreview> previews; // One for each step.

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("plan", self.plan);
        field("previews", self.previews);
    }
};

} // namespace podwright::patch
