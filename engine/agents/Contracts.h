#pragma once

#include "diagnosis/Diagnose.h"
#include "patch/Journal.h"
#include "patch/Review.h"
#include "patch/Validation.h"

namespace podwright::agents {

using diagnosis::DiagnosisRequest;
using diagnosis::Finding;
using patch::ValidationResult;

enum class Status {
    Failed,
    Healthy,
    AwaitingApproval,
    NeedsInput,
    AdviceOnly,
    CannotDiagnose,
    Resolved,
    NotResolved,
    Rejected,
    Cancelled
};

inline QStringList enumNames(Status /*tag*/)
{
    return {"failed",          "healthy",  "awaiting_approval", "needs_input", "advice_only",
            "cannot_diagnose", "resolved", "not_resolved",      "rejected",    "cancelled"};
}

struct TodoItem
{
    enum class State { Open, Active, Done, Skipped };
    QString title;
    State state = State::Open;

    static void fields(auto &self, auto &&field)
    {
        field("title", self.title);
        field("state", self.state);
    }
};

inline QStringList enumNames(TodoItem::State /*tag*/)
{
    return {"open", "active", "done", "skipped"};
}

struct QualityAssessment
{
    bool passed = false;
    double confidence = 0;
    QStringList gaps;
    QString recommendation;

    static void fields(auto &self, auto &&field)
    {
        field("passed", self.passed);
        field("confidence", self.confidence);
        field("gaps", self.gaps);
        field("recommendation", self.recommendation);
    }
};

struct DiagnosisResult
{
    QList<Finding> findings;   // Best first, and redacted.
    bool firstAnswers = false; // The first finding is a problem, and the one that the symptom is about.
    QList<diagnosis::RecentChange> changes;
    QList<diagnosis::Unread> unread;
    QStringList checked;
    QStringList gaps;
    bool partial = false; // The inspection hit its cap.
    QualityAssessment quality;

    static void fields(auto &self, auto &&field)
    {
        field("findings", self.findings);
        field("firstAnswers", self.firstAnswers);
        field("changes", self.changes);
        field("unread", self.unread);
        field("checked", self.checked);
        field("gaps", self.gaps);
        field("partial", self.partial);
        field("quality", self.quality);
    }
};

/// A person's answer at the gate.
struct Decision
{
    enum class Kind { Approve, Edit, Reject };
    Kind kind = Kind::Reject;
    QString planId; // When set, the decision is refused for any other plan.
    patch::Values values;
    QMap<qsizetype, QString> proposed; // For Edit: the changed YAML of some steps, by index.
};

/// All that a run has to remember to be shown, or resumed by another process.
struct RunState
{
    Status status = Status::Failed;
    DiagnosisRequest request;
    QList<TodoItem> todo;
    int attempts = 0;
    DiagnosisResult diagnosis;
    std::optional<patch::Review> review; // At the gate, the plan on offer; afterwards, the last one.
    QList<patch::JournalEntry> journal;
    std::optional<ValidationResult> validation;
    QString pausePoint; // Set while the run waits for a person.
    QString notice;     // Why the run is at the gate again, or ended as it did.

    static void fields(auto &self, auto &&field)
    {
        field("status", self.status);
        field("request", self.request);
        field("todo", self.todo);
        field("attempts", self.attempts);
        field("diagnosis", self.diagnosis);
        field("review", self.review);
        field("journal", self.journal);
        field("validation", self.validation);
        field("pausePoint", self.pausePoint);
        field("notice", self.notice);
    }
};

} // namespace podwright::agents
