#pragma once

#include "diagnosis/Diagnose.h"
#include "diagnosis/model/Symptom.h"
#include "diagnosis/model/Workload.h"

#include <map>

namespace podwright::diagnosis {

/// How rules see a snapshot. Asking for something that has not been read gives nothing and notes it as wanted, so
/// each rule decides what is worth reading, and the rules still do no I/O.
class Scene
{
public:
    Scene(const Snapshot &snapshot, const DiagnosisRequest &request);

    const DiagnosisRequest &request() const { return m_request; }
    const Symptom &symptom() const { return m_symptom; }
    QDateTime now() const { return m_snapshot.now; }
    qint64 secondsSince(const QDateTime &time) const { return time.isValid() ? time.secsTo(now()) : 0; }
    /// Whether something that happened then still counts as evidence.
    bool isFresh(const QDateTime &time) const { return !m_request.since.isValid() || time >= m_request.since; }
    bool isRetry() const { return !m_request.retryContext.isEmpty(); }

    /// False when the list could not be read, or not yet.
    bool knows(const QString &type, const QString &ns = {}) const;
    QList<Object> all(const QString &type, const QString &ns = {}) const;
    QStringList names(const QString &type, const QString &ns = {}) const;
    Object find(const ObjectRef &ref) const;
    /// Reads just this object, for a user who may not list its kind.
    Object fetch(const ObjectRef &ref) const;
    /// Known to be absent, which is more than not found.
    bool lacks(const ObjectRef &ref) const { return knows(ref.type(), ref.ns) && !find(ref); }
    /// Asked for, and refused or failed. Marks nothing as wanted.
    bool couldNotRead(const Read &read) const { return m_snapshot.hasTried(read) && !m_snapshot.has(read); }
    QList<kube::ResourceType> customTypes() const;

    /// The fresh events of this very object, newest first.
    QList<Object> events(const Object &object) const;
    Object event(const Object &object, const QString &reason) const;
    /// Fresh lines only.
    Log log(const Object &pod, const QString &container, bool previous = false) const;

    /// Of one namespace. The references stay valid as long as the scene.
    const QList<Workload> &workloads(const QString &ns) const;
    const Workload *workload(const ObjectRef &ref) const;
    /// The workloads whose pods a Service selects, or would if they had any.
    QList<const Workload *> backends(const Object &service) const;
    QList<Object> servicesOf(const Workload &workload) const;
    /// The namespaces in scope that hold anything.
    QStringList namespaces() const;

    QList<Read> wanted() const;

    /// Marks an object as being followed, to end cycles. False when it already is.
    bool enter(const ObjectRef &ref) const;
    void leave(const ObjectRef &ref) const { m_following.remove(ref); }

private:
    using Label = std::pair<QString, QString>;

    bool require(const Read &read) const;
    QList<const Workload *> bearersOfRarest(const Json &labels, const QString &ns) const;

    const Snapshot &m_snapshot;
    const DiagnosisRequest &m_request;
    const Symptom m_symptom;
    mutable QList<Read> m_wanted;
    mutable std::map<QString, QList<Workload>> m_workloads;
    mutable QHash<QString, QHash<QString, QList<Object>>> m_events;          // By namespace and UID.
    mutable QHash<QString, QHash<Label, QList<const Workload *>>> m_bearers; // By namespace.
    mutable QSet<ObjectRef> m_following;
};

QDateTime lastSeen(const Object &event);

} // namespace podwright::diagnosis
