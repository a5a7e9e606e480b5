#pragma once

#include "base/Redactor.h"
#include "diagnosis/Finding.h"
#include "diagnosis/Snapshot.h"

namespace podwright::diagnosis {

struct DiagnosisRequest
{
    QString ns; // Empty for all namespaces.
    QString symptom;
    QStringList retryContext; // The gaps of the attempt before. With any, more is read.
    QDateTime since;          // When set, older events, exits and log lines are no evidence.

    static void fields(auto &self, auto &&field)
    {
        field("namespace", self.ns);
        field("symptom", self.symptom);
    }
};

struct RecentChange
{
    QDateTime time;
    ObjectRef object;
    QString what;

    static void fields(auto &self, auto &&field)
    {
        field("time", self.time);
        field("object", self.object);
        field("what", self.what);
    }
};

struct Diagnosis
{
    QList<Finding> findings;   // Best first.
    bool firstAnswers = false; // The first finding is a problem, and the one that the symptom is about.
    QList<RecentChange> changes;
    QStringList gaps; // Why the scope cannot be called healthy, apart from its findings.
    QList<Read>
        wanted; // What the rules looked for and the snapshot lacks. The rest is provisional until this is empty.
};

/// Applies every rule. Pure: the caller reads what is `wanted` and asks again. The text is not yet redacted.
Diagnosis diagnose(const Snapshot &snapshot, const DiagnosisRequest &request);

Diagnosis redacted(Diagnosis diagnosis, const Redactor &redactor);

} // namespace podwright::diagnosis
