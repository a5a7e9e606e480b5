#pragma once

#include "patch/Preview.h"

namespace podwright::patch {

/// The only thing that the Writer accepts, and only the Gate can make one.
class ApprovedPlan
{
public:
    const QString &id() const { return m_id; }
    const QList<PreparedStep> &steps() const { return m_steps; }

private:
    friend class Gate;
    ApprovedPlan(QString id, QList<PreparedStep> steps)
        : m_id(std::move(id))
        , m_steps(std::move(steps))
    {}

    QString m_id;
    QList<PreparedStep> m_steps;
};

/// Turns a person's decisions about a review into the next review, or into an approval.
class Gate
{
public:
    explicit Gate(const Previewer &previewer)
        : m_previewer(previewer)
    {}

    /// Previews again with the values. If an object is not as the person saw it, gives the fresh review instead.
    Result<std::variant<ApprovedPlan, Review>> approve(const Review &seen, const Values &values,
                                                       const std::stop_token &stop) const;

    /// Takes the changes in the proposed YAML of some steps, by index, into the plan, and previews again.
    Result<Review> revise(const Review &seen, const QMap<qsizetype, QString> &proposed, const Values &values,
                          const std::stop_token &stop) const;

private:
    Result<void> reviseStep(PatchStep &step, const QString &shown, const QString &typed) const;

    const Previewer &m_previewer;
};

} // namespace podwright::patch
