#pragma once

#include "ui/Worker.h"
#include "ui/history/IncidentEntry.h"
#include "ui/sidebar/ChoiceList.h"

namespace podwright::ui {

/// Those at work first, then the open ones of the last day, then the others. An entry at work takes the place of its
/// incident's stored one.
QList<IncidentEntry> inSidebarOrder(const QList<IncidentEntry> &atWork, const QList<IncidentEntry> &stored,
                                    const QDateTime &now);

/// The latest incidents of both programs.
class IncidentList : public ChoiceList
{
    Q_OBJECT

public:
    explicit IncidentList(EngineOptions options);

    /// On a worker thread.
    void reload();
    /// `shownId` is that of the incident on show. An entry names its cluster only when that is not `cluster`.
    void showState(const QList<IncidentEntry> &atWork, const QString &shownId, const QString &cluster);

signals:
    void incidentChosen(const podwright::ui::IncidentEntry &entry);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void fill();

    const EngineOptions m_options;
    QList<IncidentEntry> m_stored;
    QList<IncidentEntry> m_atWork;
    QList<IncidentEntry> m_listed;
    QString m_shownId;
    QString m_cluster;
    QString m_placeholder;
    Worker m_reader;
};

} // namespace podwright::ui
