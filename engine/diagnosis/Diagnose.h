#pragma once

#include "base/Redactor.h"
#include "diagnosis/Finding.h"
#include "diagnosis/RecentChanges.h"

namespace podwright::diagnosis {

struct Diagnosis
{
    QList<Finding> findings;   // Best first.
    bool firstAnswers = false; // The first finding is a problem, and the one that the symptom is about.
    Message impact;            // Of the first finding. Without a problem, how much was observed.
    QList<RecentChange> changes;
    Messages gaps; // Why the scope cannot be called healthy, apart from its findings.
    QList<Query>
        wanted; // What the rules looked for and the snapshot lacks. The rest is provisional until this is empty.
    bool isExhaustive = false; // A retry would read nothing more, and so come to the same.
};

/// Applies every rule. Pure: the caller reads what is `wanted` and asks again. The text is not yet redacted.
Diagnosis diagnose(const Snapshot &snapshot, const DiagnosisRequest &request, const std::stop_token &stop = {});

Diagnosis redacted(Diagnosis diagnosis, const Redactor &redactor);

} // namespace podwright::diagnosis
