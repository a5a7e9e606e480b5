#pragma once

#include "diagnosis/Diagnose.h"

namespace podwright::test {

/// A cluster that `tests/cluster/faults/record` saved from the lab, in the namespace `shop`.
class Recording
{
public:
    /// `state` is `staged` or `repaired`.
    Recording(const QString &name, const QString &state);

    /// Applies a YAML list of changes, each one of:
    /// `{add: OBJECT}`, `{drop: Kind/name}`, `{in: Kind/name, set: PATH, to: VALUE}`, `{log: Pod/name, lines: [...]}`,
    /// `{forbid: Kind}`, `{wait: SECONDS}` and `{symptom: TEXT}`. A name may be the beginning of one.
    Recording &change(const QString &yaml);
    Recording &applyAll(const Json &changes);

    /// Refuses these reads too.
    Recording &deny(std::function<bool(const evidence::Query &)> isDenied);

    /// Answers the rules' reads until they want no more. `asked` gets each of them.
    diagnosis::Diagnosis diagnose(QList<evidence::Query> *asked = nullptr) const;
    /// The same, leaving what was read in `snapshot`.
    diagnosis::Diagnosis diagnose(evidence::Snapshot &snapshot, QList<evidence::Query> *asked = nullptr) const;
    const QList<kube::Object> &objects() const { return m_objects; }
    QDateTime now() const { return m_now; }

private:
    void apply(const Json &change);
    void answer(evidence::Snapshot &snapshot, const evidence::Query &read) const;

    QString m_symptom;
    QDateTime m_now;
    QList<kube::Object> m_objects;
    QList<Json> m_logs;
    QStringList m_forbidden;
    std::function<bool(const evidence::Query &)> m_isDenied;
};

/// `rule Kind/name` for the first problem, then ` -> ` and the steps of its remedy; empty when there is no problem.
QString verdictOf(const diagnosis::Diagnosis &diagnosis);

} // namespace podwright::test
