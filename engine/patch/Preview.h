#pragma once

#include "base/Redactor.h"
#include "kube/Cluster.h"
#include "patch/Review.h"

namespace podwright::patch {

/// A step with its requests worked out. It may hold secret values, so it never leaves memory.
struct PreparedStep
{
    PatchStep step;
    StepPreview preview;
    QList<kube::Change> changes; // Two for a replacement, else one.
    bool autoscaled = false;
};

/// Works out what plans would do, with reads and dry runs.
class Previewer
{
public:
    Previewer(kube::Cluster &cluster, Redactor &redactor, bool readOnly)
        : m_cluster(cluster)
        , m_redactor(redactor)
        , m_readOnly(readOnly)
    {}

    /// Leaves out a restart or deletion that is no longer needed, and a restart that a budget refuses while other
    /// steps remain. Any other refusal fails the whole plan.
    Result<QList<PreparedStep>> prepare(const PatchPlan &plan, const Values &given, const std::stop_token &stop) const;
    Result<Review> review(const PatchPlan &plan, const Values &given, const std::stop_token &stop) const;

    const Redactor &redactor() const { return m_redactor; }
    bool isReadOnly() const { return m_readOnly; }

private:
    Result<PreparedStep> prepareStep(const PatchStep &step, const PatchPlan &plan, const Values &values,
                                     const std::stop_token &stop) const;
    Result<Json> dryRun(const QList<kube::Change> &changes, const std::stop_token &stop) const;
    bool isAutoscaled(const kube::Object &object, const std::stop_token &stop) const;
    void learnSecrets(const PatchPlan &plan, const Values &values, const std::stop_token &stop) const;

    kube::Cluster &m_cluster;
    Redactor &m_redactor;
    bool m_readOnly;
};

Review reviewOf(const QList<PreparedStep> &steps, const QList<diagnosis::Input> &inputs);

} // namespace podwright::patch
