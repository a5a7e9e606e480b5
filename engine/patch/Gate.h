#pragma once

#include "patch/writing/Undo.h"

namespace podwright::patch {

/// The only thing that the Writer accepts, and only the Gate can make one.
class ApprovedPlan
{
public:
    enum class Purpose { Repair, Undo, PartialUndo };

    /// For the rollback of a plan, it has only the id and what is left out.
    const Review &review() const { return m_review; }
    const QList<PreparedStep> &steps() const { return m_steps; }
    Purpose purpose() const { return m_purpose; }
    bool undoes() const { return m_purpose != Purpose::Repair; }

private:
    friend class Gate;
    ApprovedPlan(Review review, QList<PreparedStep> steps, Purpose purpose)
        : m_review(std::move(review))
        , m_steps(std::move(steps))
        , m_purpose(purpose)
    {}

    Review m_review;
    QList<PreparedStep> m_steps;
    Purpose m_purpose;
};

/// The plan may be written, or has to be seen again.
using Approval = std::variant<Review, ApprovedPlan>;

/// What a person gives with an approval.
struct Consent
{
    QString planId; // Empty for whichever is on offer.
    QString confirmedContext;
    Values values;
    bool partial = false;
};

/// What a person changes in a plan. Steps go by index.
struct Revision
{
    QMap<qsizetype, QString> proposed;
    QList<qsizetype> dropped;
    Values values;
};

/// Turns a person's decisions about a review into the next review, or into an approval.
class Gate
{
public:
    explicit Gate(Site site)
        : m_site(std::move(site))
    {}

    /// Previews again what `written` has left of the plan. If anything is not as the person saw it, gives the fresh
    /// review instead.
    Result<Approval> approve(const Review &seen, const Journal &written, const Consent &consent,
                             const std::stop_token &stop) const;
    Result<Review> revise(const Review &seen, const Revision &revision, const std::stop_token &stop) const;

    Result<Review> previewUndo(const Journal &journal, const std::stop_token &stop) const;
    Result<ApprovedPlan> approveUndo(const Journal &journal, const Consent &consent, const std::stop_token &stop) const;
    /// Whoever approves a plan approves that its writes, from the position `from` on, are taken back if it fails.
    Result<ApprovedPlan> rollBack(const ApprovedPlan &plan, const Journal &journal, qsizetype from,
                                  const std::stop_token &stop) const;

private:
    Result<void> admit(const Consent &consent) const;
    Result<ApprovedPlan> draftUndo(const Journal &journal, const std::stop_token &stop) const;

    const Site m_site;
};

} // namespace podwright::patch
