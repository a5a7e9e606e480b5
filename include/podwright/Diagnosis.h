#pragma once

// The parts of a diagnosis, the list of problems, and rules of your own.

#include "podwright/Cluster.h"
#include "podwright/Text.h"

namespace podwright {

enum class Severity { Critical, Warning, Info };

inline QStringList enumNames(Severity /*tag*/)
{
    return {"critical", "warning", "info"};
}

enum class Certainty { Likely, Confirmed, Possible };

inline QStringList enumNames(Certainty /*tag*/)
{
    return {"likely", "confirmed", "possible"};
}

/// `confirmed`, `likely` or `possible`, translated.
QString describeCertainty(Certainty certainty);

/// An observed departure from working. It needs no explanation, and can be measured again.
struct Signal
{
    enum class Kind { State, Goal, Log, Request, Metric };

    Kind kind = Kind::State;
    ObjectRef object;
    QString type; // Tells it from the object's other signals, in no language: `crashing`, `condition/Ready`.
    Message summary;
    int count = 1;
    QDateTime since; // Invalid when the cluster does not tell.

    QString part;  // The route, port, address, container or claim, where an object can have several of a type.
    int outOf = 0; // Of how many requests it is `count`.

    // For measuring it again.
    int spacing = 1;      // It showed in one of so many records.
    int beatSeconds = 0;  // How often it came, if it does so without being called.
    double level = 0;     // That a duration or a size had reached.
    bool isFaint = false; // It is one only because the user says that something is wrong.

    /// Whether it needs a proof of its own. The `error` of a failing pod comes and goes with that pod's state.
    bool isOfApplication() const { return kind >= Kind::Log && type != "error"; }
    bool isSameAs(const Signal &other) const
    {
        return object == other.object && type == other.type && part == other.part;
    }

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("object", self.object);
        field("type", self.type);
        field("summary", self.summary);
        field("count", self.count);
        field("since", self.since);
        field("part", self.part);
        field("outOf", self.outOf);
        field("spacing", self.spacing);
        field("beatSeconds", self.beatSeconds);
        field("level", self.level);
        field("faint", self.isFaint);
    }
};

inline QStringList enumNames(Signal::Kind /*tag*/)
{
    return {"state", "goal", "log", "request", "metric"};
}

/// Something that was read, as a finding quotes it.
struct Quotation
{
    Message source; // The field, event or log.
    Message text;

    bool operator==(const Quotation &) const = default;
};

/// Something to read about a finding.
struct Citation
{
    enum class Kind { Runbook, Web, Incident };
    Kind kind = Kind::Runbook;
    QString title;
    QString target; // The id of a runbook, an http or https address, or the id of a run.
    QString text;   // An excerpt; for an incident, what repaired it.

    bool operator==(const Citation &) const = default;
    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("title", self.title);
        field("target", self.target);
        field("text", self.text);
    }
};

inline QStringList enumNames(Citation::Kind /*tag*/)
{
    return {"runbook", "web", "incident"};
}

/// An object on the way from a fault to its victims, or several alike. The cards of a chain form a tree.
struct ChainCard
{
    /// What the card before is to this one: a ConfigMap is `ReadBy` a Deployment, which `Owns` pods.
    enum class Link {
        Affects, // No more is known.
        Owns,
        OwnedBy,
        ReadBy,
        MountedBy,
        UsedBy,
        Uses,
        Selects,
        SelectedBy,
        CalledBy,
        Hosts,
        Serves,
        Scales,
        ScaledBy,
        Limits,
        Grants,
    };
    enum class State {
        Affected, // No more is known.
        AtFault,
        Missing,
        Crashing,
        OutOfMemory,
        NoImage,
        Unscheduled,
        NotStarted,
        NotReady,
        Failed,
        Pending,
        Terminating,
        Down,
        Degraded,
        NoPods,
        NoEndpoints,
        Running,
    };

    ObjectRef object; // The first of them. Without a kind, the card counts objects of several kinds.
    int count = 1;
    int parent = -1; // The index of the card before, which is lower than its own. None for the origin.
    Link link = Link::Affects;
    State state = State::Affected;
    QStringList otherNames; // Of a few more of them.

    static void fields(auto &self, auto &&field)
    {
        field("object", self.object);
        field("count", self.count);
        field("parent", self.parent);
        field("link", self.link);
        field("state", self.state);
        field("otherNames", self.otherNames);
    }
};

QStringList enumNames(ChainCard::Link tag);
QStringList enumNames(ChainCard::State tag);

/// The redacted lines around a piece of evidence, as they were read.
struct Excerpt
{
    enum class Kind { Text, Object, Log, Event };
    Kind kind = Kind::Text;
    int evidence = 0; // Its index in the finding.
    QStringList lines;
    int linesBefore = 0; // Left out.
    int linesAfter = 0;
    int markStart = 0; // An index into `lines`.
    int markCount = 0;
    bool absent = false;             // The cited field is not set, and the mark is on what would hold it.
    std::optional<ObjectRef> object; // Where to see more of it: for a pod's log or event, its workload.

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("evidence", self.evidence);
        field("lines", self.lines);
        field("linesBefore", self.linesBefore);
        field("linesAfter", self.linesAfter);
        field("markStart", self.markStart);
        field("markCount", self.markCount);
        field("absent", self.absent);
        field("object", self.object);
    }
};

QStringList enumNames(Excerpt::Kind tag);

/// What shows a finding to a person without the cluster. It is kept with the run, and is in no report or prompt.
struct Exhibit
{
    int version = 1;
    QList<ChainCard> chain; // The origin first.
    QList<Excerpt> excerpts;

    static void fields(auto &self, auto &&field)
    {
        field("version", self.version);
        field("chain", self.chain);
        field("excerpts", self.excerpts);
    }
};

/// Why something fails.
struct Cause
{
    QString rule;
    Message summary;
    Certainty certainty = Certainty::Likely;
    ObjectRef rootCause;
    QString field;
    Message remedy; // In words: its plan, or else the next step.
};

/// One row of the problem list: a finding, with all the replicas and victims that it accounts for. Redacted.
struct Problem
{
    QString rule;
    QString key; // The same for as long as the finding lasts.
    Severity severity = Severity::Critical;
    QString summary;
    QString impact;
    QString advice;
    QList<Quotation> evidence;
    ObjectRef rootCause;
    QList<ObjectRef> workloads; // That fail or are at fault; none for, say, an Ingress.
    int podsAffected = 0;       // That fail or are missing,
    int pods = 0;               // of these.
    int workloadsDown = 0;      // Meant to serve, and without a pod that does.
    QDateTime since;            // As far as the cluster tells, by its clock. Invalid when it does not.
    QString ns;                 // A run in this namespace,
    QString symptom;            // with this symptom, is about this finding.

    const ObjectRef &subject() const { return workloads.isEmpty() ? rootCause : workloads.first(); }
    bool operator==(const Problem &) const = default;
};

/// How one workload stands. Redacted.
struct WorkloadRow
{
    /// Worst first. A Troubled one has all its pods, and is part of a problem. An Idle one has done its work.
    enum class Health { Down, Degraded, Troubled, Starting, Unknown, Stopped, Running, Idle };

    ObjectRef ref;
    Health health = Health::Running;
    ChainCard::State trouble = ChainCard::State::Affected; // How its pods fail, while it is down or degraded.
    int ready = 0;
    std::optional<int> desired; // None for a Job or a CronJob.
    int restarts = 0;
    std::optional<double> errorsPerMinute; // Estimated from the log of one replica, once that has had its turn.
    QStringList images;
    QDateTime changed;
    ObjectRef changedObject; // Itself, or a ConfigMap or a Secret that it reads.

    bool operator==(const WorkloadRow &) const = default;
};

/// What is wrong in a scope, and how far that can be relied on. Redacted.
struct ProblemReport
{
    QString ns;                       // Empty for all namespaces.
    bool isRead = false;              // False until the cluster has answered.
    QList<Problem> problems;          // By severity, then workloads that are down, then pods affected.
    QStringList silenced;             // The summaries of those that the team has accepted.
    Message rulesNote;                // On a file of the team's rules that was left out.
    QList<WorkloadRow> workloads;     // Worst first.
    std::optional<QString> whyNoPods; // Set when pods could not be listed, without which little can be said.
    int starting = 0;                 // Workloads that are not ready yet, and have not failed.
    QList<Unread> unread;
    QStringList unwatched;       // Kinds that could be listed but not watched.
    std::optional<Error> outage; // While it lasts, the rest is as it was last known.
    QDateTime now;               // The cluster's clock.

    /// Whether a reader would see no difference, apart from the time.
    bool saysTheSame(const ProblemReport &other) const;
};

using ProblemSink = std::function<void(const ProblemReport &)>;

/// After how long a watch reads again what it cannot follow.
inline constexpr std::chrono::minutes problemRefresh{5};

/// A cause that a rule or an agent of yours has found.
struct Suspicion
{
    QString summary;  // The fault, in a sentence.
    ObjectRef object; // At fault. A rule may leave it out, for the workload itself.
    QString field;    // Such as `spec.template.spec.containers[name=app].image`. It is cited as evidence.
    Json value;       // That the field should have, which makes a plan. Null for none.
    QString advice;   // What a person should do.
};

/// One workload, as a rule of yours sees it. It is not redacted, and holds only during the call.
struct WorkloadFacts
{
    ObjectRef ref;
    Json manifest;
    QList<Json> pods;
    bool isFailing = false;
    /// The last lines of its first container, or of the one that fails.
    std::function<QStringList()> log;
    /// Another object of its namespace, such as a ConfigMap. Null for one that does not exist, and for any Secret.
    std::function<Json(const QString &kind, const QString &name)> find;
};

/// It must do no I/O. What `log` and `find` ask for is empty at first, and the rule runs again once that is read.
struct CustomRule
{
    QString id;
    QString title;
    std::function<std::optional<Suspicion>(const WorkloadFacts &)> examine;
};

} // namespace podwright
