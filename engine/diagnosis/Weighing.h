#pragma once

#include "diagnosis/Case.h"

namespace podwright::diagnosis {

/// Compares the candidates of one case. Nothing else ranks a hypothesis or says how certain it is.
class Scales
{
public:
    /// Counts how many of the cases each cause would explain.
    Scales(const Scene &scene, const QList<Case> &cases);

    /// Best first, and one for each cause.
    void sort(Case &open) const;
    Message whyLeads(const Case &open, const Candidate &leader, const Candidate &other) const;
    /// `rival` is the best other cause, if there is one.
    static Certainty certaintyOf(const Candidate &candidate, const Candidate *rival);

private:
    /// The measures, in the order in which they decide. Less is better.
    using Weight = std::array<qsizetype, 7>;
    Weight weigh(const Case &open, const Candidate &candidate) const;

    const Scene &m_scene;
    QHash<QString, int> m_explained;
};

QString causeOf(const Hypothesis &hypothesis);

} // namespace podwright::diagnosis
