#pragma once

#include "diagnosis/Exhibit.h"

namespace podwright::diagnosis {

/// Where in a snapshot a piece of evidence is.
struct Place
{
    enum class Kind { None, Field, Status, Log, Event };
    Kind kind = Kind::None;
    kube::ObjectRef object; // For a log, the pod.
    QString part;           // The path of a field, or the container of a log.
};

struct Evidence
{
    QString source; // The field, event or log that was read. It is translated, so code asks `place`.
    QString text;
    Place place; // Not stored.

    bool operator==(const Evidence &other) const { return source == other.source && text == other.text; }
    static void fields(auto &self, auto &&field)
    {
        field("source", self.source);
        field("text", self.text);
    }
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

/// One root cause, with its victims folded under it.
struct Finding
{
    enum class Severity { Critical, Warning, Info };

    QString rule;
    Severity severity = Severity::Critical;
    QString summary;
    double confidence = 0.9;
    kube::ObjectRef rootCause;
    QString field;
    QList<kube::ObjectRef> affected;
    QList<Evidence> evidence;
    QList<PatchPlan> remedies; // Best first.
    QString advice;            // The next step, when a person has to take it.
    QStringList gaps;          // Set when something is broken and the cause is unknown.
    QStringList runbooks;      // Their titles.
    QList<Citation> citations;
    int secondsToShow = 0;          // How long a fresh pod ran before it failed.
    int relevance = 0;              // To the user's symptom; zero when the symptom does not touch it.
    QString model;                  // That found it; empty for a rule's.
    QStringList loggedSigns;        // Of a model's finding, which no rule can watch: what the logs must stop saying.
    bool unseen = false;            // No rule saw anything wrong where it is.
    std::optional<Exhibit> exhibit; // For the leading findings of a final diagnosis.

    bool isProblem() const { return severity != Severity::Info; }
    bool isExplained() const { return gaps.isEmpty(); }
    QList<kube::ObjectRef> involved() const { return QList{rootCause} + affected; }

    Finding &cite(const Evidence &item)
    {
        if (!item.text.isEmpty() && !evidence.contains(item))
            evidence.append(item);
        return *this;
    }
    Finding &affects(const kube::ObjectRef &victim)
    {
        if (victim != rootCause && !affected.contains(victim))
            affected.append(victim);
        return *this;
    }
    Finding &fix(const PatchPlan &plan)
    {
        if (!plan.steps.isEmpty())
            remedies.append(plan);
        return *this;
    }
    Finding &advise(const QString &nextStep)
    {
        advice = nextStep;
        return *this;
    }
    Finding &rate(Severity newSeverity, double newConfidence)
    {
        severity = newSeverity;
        confidence = newConfidence;
        return *this;
    }

    static void fields(auto &self, auto &&field)
    {
        field("rule", self.rule);
        field("severity", self.severity);
        field("summary", self.summary);
        field("confidence", self.confidence);
        field("rootCause", self.rootCause);
        field("field", self.field);
        field("affected", self.affected);
        field("evidence", self.evidence);
        field("remedies", self.remedies);
        field("advice", self.advice);
        field("gaps", self.gaps);
        field("runbooks", self.runbooks);
        field("citations", self.citations);
        field("secondsToShow", self.secondsToShow);
        field("relevance", self.relevance);
        field("model", self.model);
        field("loggedSigns", self.loggedSigns);
        field("unseen", self.unseen);
        field("exhibit", self.exhibit);
    }
};

inline QStringList enumNames(Finding::Severity /*tag*/)
{
    return {"critical", "warning", "info"};
}

} // namespace podwright::diagnosis
