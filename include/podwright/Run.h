#pragma once

// A run, and the history of runs.

#include "podwright/Diagnosis.h"
#include "podwright/Plan.h"

namespace podwright {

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
    Cancelled,
    Undone
};

inline QStringList enumNames(Status /*tag*/)
{
    return {"failed",   "healthy",      "awaiting_approval", "needs_input", "advice_only", "cannot_diagnose",
            "resolved", "not_resolved", "rejected",          "cancelled",   "undone"};
}

/// A few words for it: "Awaiting approval".
Message describeStatus(Status status);

enum class Task { Diagnose, Plan, Approve, Apply, Validate, LookInto };

inline QStringList enumNames(Task /*tag*/)
{
    return {"diagnose", "plan", "approve", "apply", "validate", "look_into"};
}

struct TodoItem
{
    enum class State { Open, Active, Done, Skipped };
    Message title;
    Task task = Task::Diagnose;
    State state = State::Open;

    static void fields(auto &self, auto &&field)
    {
        field("title", self.title);
        field("task", self.task);
        field("state", self.state);
    }
};

inline QStringList enumNames(TodoItem::State /*tag*/)
{
    return {"open", "active", "done", "skipped"};
}

/// The cause that leads for some signals, with its victims.
struct Finding : Cause
{
    Severity severity = Severity::Critical;
    QList<ObjectRef> affected;
    QList<Quotation> evidence;
    QList<Signal> observed;
    Message impact;
    Message advice;
    QList<Cause> alternatives; // Best first.
    Message lead;              // Why it beat the first of them.
    Messages gaps;             // Set when nothing explains the signals.
    QList<ObjectRef> suspects; // What then may have to do with them.
    QList<Citation> citations;
    QStringList runbooks; // Their titles.
    QString model;        // That found it; empty for a rule's.
    bool silenced = false;
    Exhibit exhibit; // Of the first finding.

    QList<ObjectRef> involved() const { return QList{rootCause} + affected; }
    bool isExplained() const { return gaps.isEmpty(); }
    /// It stands for what the user asked to have done, and for no fault.
    bool isAction() const { return rule == "action"; }
};

struct Diagnosis
{
    QList<Finding> findings;   // Best first.
    bool firstAnswers = false; // The first finding is a problem, and the one that the symptom is about.
    Message impact;
    QList<RecentChange> changes;
    QList<Unread> unread;
    QStringList checked;
    Messages gaps;
    Messages starting;    // On workloads that are neither ready nor failing yet.
    bool partial = false; // The inspection hit its cap.
    QString explanation;  // A model's.
    QStringList doubts;   // Why a model's finding was set aside.

    /// Of the data of a Findings event, which has the rules' result while a model is still at work.
    static Diagnosis early(const Json &data);
};

/// A signal from before the repair, measured again.
struct SignalCheck
{
    QString what;
    Message before;
    Message after;

    static void fields(auto &self, auto &&field)
    {
        field("what", self.what);
        field("before", self.before);
        field("after", self.after);
    }
};

/// `Before: … Now: …`
QString describeCheck(const SignalCheck &check);

/// What was seen after a write.
struct Validation
{
    bool resolved = false;
    Message summary;
    QString explanation; // A model's, which decides nothing.
    QList<SignalCheck> checks;
};

/// Where an apply or an undo was cut short. Each list names steps, such as `apply_patch ConfigMap/web`.
struct Interruption
{
    bool undoing = false; // An undo was under way, so `remaining` is what is still in place, and only Undo goes on.
    QStringList applied;
    QStringList remaining;
    QStringList uncertain; // Sent, and the cluster could not be read back, or the object was changed since.

    static void fields(auto &self, auto &&field)
    {
        field("undoing", self.undoing);
        field("applied", self.applied);
        field("remaining", self.remaining);
        field("uncertain", self.uncertain);
    }
};

/// `Patch ConfigMap/web` for one of those, in the user's language.
Message titleInWords(const QString &title);

struct Exchange
{
    QString question;
    QString answer;
    bool fromEvidence = false; // Code gave the answer, and no model.

    static void fields(auto &self, auto &&field)
    {
        field("question", self.question);
        field("answer", self.answer);
        field("fromEvidence", self.fromEvidence);
    }
};

/// What a run has asked of models.
struct ModelUse
{
    QStringList models;
    int requests = 0;
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    Messages notes; // Where their part is missing, and why.

    static void fields(auto &self, auto &&field)
    {
        field("models", self.models);
        field("requests", self.requests);
        field("inputTokens", self.inputTokens);
        field("outputTokens", self.outputTokens);
        field("notes", self.notes);
    }
};

/// A change that a run has sent to the cluster.
struct Write
{
    QDateTime time;
    Message title; // `Patch ConfigMap/web`
    bool undoes = false;
};

/// A diagnosis, and what has come of it. It is a redacted copy: the run itself is in the history, under its id.
struct Run
{
    struct Record;

    QString id;
    QString incident;
    QDateTime created;
    QDateTime lastActive; // When it last came to a result or to the gate.
    Target target;
    QString ns; // Empty for all namespaces.
    QString symptom;
    QStringList checks;

    Status status = Status::Failed;
    Message headline;           // The status alone can mislead: "Found nothing wrong", "Still starting".
    Message notice;             // Why the run is at the gate again, or ended as it did.
    std::optional<Error> error; // With the status Failed.
    QList<TodoItem> todo;
    Diagnosis diagnosis;

    std::optional<Plan> plan;      // At the gate, the one on offer; afterwards, the last one.
    std::optional<Plan> remaining; // What an approval would now carry out, if the run takes one.
    Messages requests;             // That validating the plan sends to pods.
    QList<ObjectRef> written;      // The object of each write that was sent.
    QList<Write> writes;           // In the same order.
    std::optional<Validation> validation;
    std::optional<Interruption> interruption;
    Messages reminders;     // What a person still has to do, such as resuming a sync.
    QStringList rejections; // The reasons that a person gave for rejecting plans.

    QString question; // An agent's, while the run waits for the Answer.
    QList<Exchange> conversation;
    QStringList offeredQuestions; // That Engine::ask() answers with no model.
    ModelUse model;
    QStringList serviceNotes; // Where the part of a service, a tool or an agent is missing, and why.
    Message settingsNote;     // On guards that match no context, and on rules that were left out.
    QString proposer;         // Of a Proposal, in its own words.

    bool isAtGate = false;
    bool isApplying = false;       // By another process, or by one that was killed.
    bool canUndo = false;          // Something that it wrote is still in place, as far as it knows.
    bool canResume = false;        // It has paused a GitOps tool.
    bool withheldRequests = false; // As the context is protected.
    std::shared_ptr<const Record> record;

    bool hasQuestion() const { return !question.isEmpty(); }
    /// Whether Approve would go on with an interrupted plan.
    bool canFinish() const { return interruption && !interruption->undoing; }
    bool canCommit() const;
    /// It wrote nothing, and failed, was stopped, or was an action that the user thought better of.
    bool cameToNothing() const;
    /// That of the run, or else that of its first finding.
    QString namespaceInQuestion() const { return ns.isEmpty() ? diagnosis.findings.value(0).rootCause.ns : ns; }
    /// What `podwright-cli show -o json` prints.
    Json report(Prose prose = Prose::English) const;
};

/// The same parts of a report, by themselves.
Json failureReport(const Error &error);
Json changesReport(const QList<RecentChange> &changes, Prose prose = Prose::English);

/// Some runs that follow one another in the history.
struct RunBatch
{
    QList<Run> runs;        // Newest first. One that is too new to open has what can be told of it.
    QStringList unreadable; // The ids of damaged records.
};

struct ForgetOrder
{
    QString runId;                    // One run, or else
    std::chrono::seconds olderThan{}; // all that began, and last wrote, longer ago than this.
    bool force = false;               // Also those that were interrupted, or can still be undone.
};

struct KeptRun
{
    enum class Reason { InUse, Interrupted, CanUndo };
    QString runId;
    Reason reason = Reason::InUse;

    static void fields(auto &self, auto &&field)
    {
        field("runId", self.runId);
        field("reason", self.reason);
    }
};

inline QStringList enumNames(KeptRun::Reason /*tag*/)
{
    return {"in_use", "interrupted", "can_undo"};
}

struct Forgotten
{
    QStringList runIds;
    QList<KeptRun> kept;
    qint64 bytesFreed = 0;
    QStringList notes; // On what may still hold a trace.

    /// Whether an order with `force` would forget more.
    bool needsForce() const;
    /// What was done and what was not, a sentence to a line.
    QString inWords() const;
};

/// A run's repair as a change to a repository, for a person to approve. All that it shows is redacted.
struct CommitDraft
{
    struct File
    {
        QString path;
        QString before;
        QString after;
    };
    struct Prepared;

    QString runId;
    QString base; // The branch that it goes on top of.
    QString message;
    QList<File> files; // None when the source has the repair already.
    Message summary;   // How it was proved, or why there is nothing to commit.
    QStringList derived;
    Messages notes;
    bool canResume = false; // The run has paused a GitOps tool.
    std::shared_ptr<const Prepared> prepared;
};

struct Committed
{
    QString branch;
    QString commit;
    bool isPushed = false;
    QString pullRequest;              // An address, if the remote's is known.
    std::optional<Error> pushFailure; // The commit is there all the same.
};

} // namespace podwright
