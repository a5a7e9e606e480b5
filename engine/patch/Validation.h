#pragma once

#include "diagnosis/Recovery.h"
#include "kube/Cluster.h"
#include "patch/Journal.h"

#include <chrono>

namespace podwright::patch {

struct ValidationRequest
{
    diagnosis::DiagnosisRequest diagnosis; // Its `since` is the time of the write.
    QList<kube::ObjectRef> watched;
    std::chrono::milliseconds window;       // For how long they must stay healthy.
    std::chrono::milliseconds confirmation; // For how long a fault must show before it is believed.
    QList<diagnosis::Availability> baseline;
    Journal written; // These changes have to stay in place.
    QList<SourceChange> owners;
    QStringList loggedSigns;
    QStringList readBefore; // The diagnosis's inventory. A rule's silence proves nothing while any of it is unread.
    diagnosis::Outdated outdated;
};

struct ValidationResult
{
    bool resolved = false;
    QString summary;
    QList<diagnosis::Finding>
        findings;         // What is still wrong with the watched objects, on evidence newer than the write.
    bool harmful = false; // A workload fails, and less of it serves than before.
    QString revertedBy;
    QString explanation;    // A model's, which decides nothing.
    bool unchanged = false; // The very symptom that the plan was for still shows.

    static void fields(auto &self, auto &&field)
    {
        field("resolved", self.resolved);
        field("summary", self.summary);
        field("harmful", self.harmful);
        field("revertedBy", self.revertedBy);
        field("explanation", self.explanation);
        field("unchanged", self.unchanged);
    }
};

/// Watches the cluster until the objects have recovered and stayed so, have plainly not, or time is up.
/// `progress` gets a sentence whenever the situation changes.
Result<ValidationResult> validate(kube::Cluster &cluster, Redactor &redactor, const ValidationRequest &request,
                                  const std::function<void(const QString &)> &progress, const std::stop_token &stop);

} // namespace podwright::patch
