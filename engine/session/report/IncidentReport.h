#pragma once

#include "podwright/Incident.h"
#include "session/Runner.h"

namespace podwright::session {

/// All that is known of an incident.
struct IncidentStory
{
    struct Part
    {
        Run run;
        QList<StatusEvent> events;
        bool isRetired = false;
    };

    QString current; // The ids of the run that says where it stands,
    QString lead;    // and of the one that says what it is about.
    bool hasRelapsed = false;
    IncidentRecord record;
    QList<Part> parts; // Oldest first.
};

/// One report on all its runs.
QString incidentReport(const IncidentStory &story);

/// A run of any status as a Markdown incident report. Sections with nothing to tell are left out.
QString incidentReport(const Run &run, const QList<StatusEvent> &events);

/// Of the run as it is stored. Blocks, and asks no cluster.
Result<QString> storedIncidentReport(const Runner &runner, const QString &runId);

} // namespace podwright::session
