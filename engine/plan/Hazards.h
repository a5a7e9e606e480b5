#pragma once

#include "evidence/Snapshot.h"
#include "plan/Plan.h"

namespace podwright::plan {

/// A side effect that a person should know of before approving a step.
struct Hazard
{
    enum class Kind {
        Restarts,
        Downtime,
        Budget,
        Shared,
        ClusterWide,
        ImageGoesBack,
        RunsAgain,
        LosesLocalData,
        InterruptsWork,
        TakesBack,
        FaultReturns
    };
    Kind kind = Kind::Restarts;
    PatchStep::Risk risk = PatchStep::Risk::Low; // The step's risk is at least this.
    Message text;

    /// Whether it destroys something that no undo brings back.
    bool isLoss() const { return kind == Kind::LosesLocalData || kind == Kind::InterruptsWork; }

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("risk", self.risk);
        field("text", self.text);
    }
};

inline QStringList enumNames(Hazard::Kind /*tag*/)
{
    return {"restarts",   "downtime",         "budget",          "shared",     "cluster_wide", "image_goes_back",
            "runs_again", "loses_local_data", "interrupts_work", "takes_back", "fault_returns"};
}

/// A step with its object as it is, and as it would be. Either is null where there is none.
struct StepEffect
{
    PatchStep step;
    Json before;
    Json after;
};

struct HazardAssessment
{
    QList<QList<Hazard>> steps; // Gravest first, for each step.
    QList<Query> wanted;        // As in Diagnosis.
};

HazardAssessment assessHazards(const Snapshot &snapshot, const QList<StepEffect> &plan);

} // namespace podwright::plan
