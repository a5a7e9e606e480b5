#pragma once

#include "podwright/Engine.h"
#include "ui/widgets/Theme.h"

namespace podwright::ui {

/// What a list shows of an incident, and finds it by: small enough to keep for every one. For any thread.
struct IncidentEntry
{
    Q_DECLARE_TR_FUNCTIONS(IncidentEntry)

public:
    /// One for each run, which folded() then joins. Reads the incidents' records.
    static QList<IncidentEntry> ofRuns(const Engine &engine, const QList<Run> &runs);
    static IncidentEntry of(const Run &run, const IncidentRecord &record);
    /// A few words for a run that has found nothing yet.
    static QString titleFor(const QString &symptom, const QString &ns);

    QString id;
    QString runId; // That says where it stands.
    QStringList runIds;
    Mark mark = Mark::Idle;
    QString standing;
    QString title;
    QString problem;
    QString cluster;
    QString ns;
    QString proposer;
    QDateTime began;
    QDateTime lastActive;
    bool isOpen = false;
    bool hasChangesInPlace = false;
    bool cameToSomething = false;
    bool namesCause = false;
    QString searched; // In folded case.
};

/// One for each incident, of entries that are newest first.
QList<IncidentEntry> folded(const QList<IncidentEntry> &runs);
/// Those that hold every word of the query, in any case and order.
QList<IncidentEntry> matchingEntries(const QList<IncidentEntry> &entries, const QString &query);

} // namespace podwright::ui
