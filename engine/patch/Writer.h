#pragma once

#include "patch/Gate.h"
#include "patch/Journal.h"

namespace podwright::patch {

/// The one holder of a cluster that can be written to.
class Writer
{
public:
    /// Stores an entry durably. It is called before each step with Intended, and after it with the outcome.
    using Journal = std::function<Result<void>(const JournalEntry &)>;

    explicit Writer(std::shared_ptr<kube::WritableCluster> cluster)
        : m_cluster(std::move(cluster))
    {}

    /// Writes one step, provided that its object is still as approved.
    Result<void> apply(const ApprovedPlan &plan, qsizetype index, const Journal &journal,
                       const std::stop_token &stop) const;

private:
    Result<void> write(const PreparedStep &prepared, const std::stop_token &stop) const;
    Result<void> writeIfUnchanged(const PreparedStep &prepared, const std::stop_token &stop) const;
    Result<void> recreate(const PreparedStep &prepared) const;
    Result<void> awaitSiblings(const kube::ObjectRef &pod, qsizetype restarted, const std::stop_token &stop) const;

    std::shared_ptr<kube::WritableCluster> m_cluster;
};

} // namespace podwright::patch
