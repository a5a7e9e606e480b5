#include "session/incidents/Incidents.h"

#include "store/IncidentStore.h"

#include <QRandomGenerator>

namespace podwright::session {

namespace {

constexpr int runsLookedBack = 30;
constexpr qint64 secondsOfOneTrouble = 7200;

bool isOnSameCluster(const Target &one, const Target &other)
{
    return one.server == other.server && one.context == other.context && one.demo == other.demo;
}

bool hasSameCause(const agents::Finding &one, const agents::Finding &other)
{
    return !one.isAction() && one.rule == other.rule && one.rootCause == other.rootCause;
}

// Once a trouble is over, only its own cause brings it back: another may well show in the same signals.
bool continues(const Run &run, const Run &earlier, bool isOver)
{
    const agents::Finding *now = subjectOf(run);
    const agents::Finding *then = subjectOf(earlier);
    if (now && then && hasSameCause(*now, *then))
        return true;
    if (now && then) {
        const auto wasSeen = [&](const Signal &signal) {
            return anyOf(then->observed, [&](const Signal &other) { return other.isSameAs(signal); });
        };
        return !isOver
               && (now->isAction() || then->isAction() ? (then->involved() + then->suspects).contains(now->rootCause)
                                                       : anyOf(now->observed, wasSeen));
    }
    const agents::DiagnosisRequest &asked = run.state.request;
    return (!now || !isOver) && !(now && now->isAction()) && !(then && then->isAction())
           && asked.ns == earlier.state.request.ns && asked.symptom == earlier.state.request.symptom;
}

} // namespace

const agents::Finding *subjectOf(const Run &run)
{
    const QList<agents::Finding> &findings = run.state.diagnosis.findings;
    return !findings.isEmpty() && (run.state.diagnosis.firstAnswers || run.state.review) ? &findings.first() : nullptr;
}

QString incidentFor(const Run &run, store::RunStore &store, const QString &dataFolder)
{
    QHash<QString, bool> isOver; // By the latest run of each that has a result.
    for (const Json &record : store.containingAll({R"("incident":")"}, runsLookedBack).value_or(QList<Json>())) {
        const Run earlier = fromJson<Run>(record);
        if (earlier.incident.isEmpty() || !isOnSameCluster(earlier.target, run.target)
            || earlier.lastActive().secsTo(run.created) > secondsOfOneTrouble)
            continue;
        const Status status = earlier.state.status;
        if (!isOver.contains(earlier.incident) && status != Status::Failed && status != Status::Cancelled)
            isOver[earlier.incident] = status == Status::Resolved || status == Status::Healthy;
        const auto isClosed = [&] {
            return loadRecords(dataFolder, {earlier.incident})
                .value_or(QList<IncidentRecord>())
                .value(0)
                .closed.isValid();
        };
        if (continues(run, earlier, isOver.value(earlier.incident)) && !isClosed())
            return earlier.incident;
    }
    // Longer than the id of a run, which stands for the incident of a run that has none.
    return QString("%1").arg(QRandomGenerator::global()->generate64() >> 16U, 12, 16, QChar(u'0'));
}

Result<QList<Run>> runsOfIncident(store::RunStore &store, const QString &incidentId)
{
    Result<QList<Json>> records = store.containing(QString(R"("incident":"%1")").arg(incidentId));
    if (const Result<Json> first = store.load(incidentId); records && (first || records->isEmpty()))
        records = first.map([&](const Json &record) { return *records + QList{record}; });
    return records.and_then(runsFrom).map(
        [](const QList<Run> &runs) { return QList<Run>(runs.rbegin(), runs.rend()); });
}

Result<QList<IncidentRecord>> loadRecords(const QString &dataFolder, const QStringList &incidentIds)
{
    return store::IncidentStore(dataFolder).load(incidentIds).map([](const QList<Json> &records) {
        return mapped(records, fromJson<IncidentRecord>);
    });
}

Result<IncidentRecord> changeRecord(const QString &dataFolder, const QString &incidentId,
                                    const std::function<void(IncidentRecord &)> &change)
{
    const auto changed = [&](const Json &stored) {
        auto record = fromJson<IncidentRecord>(stored);
        change(record);
        return toJson(record, Prose::Stored);
    };
    return store::IncidentStore(dataFolder).change(incidentId, changed).map(fromJson<IncidentRecord>);
}

} // namespace podwright::session
