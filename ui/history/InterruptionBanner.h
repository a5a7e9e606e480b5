#pragma once

#include "podwright/Engine.h"
#include "ui/Worker.h"
#include "ui/widgets/Banner.h"

namespace podwright::ui {

/// Calls the user back to interrupted runs, apart from the one on show.
class InterruptionBanner : public Banner
{
    Q_OBJECT

public:
    /// Looks for them, and reads their objects back, on a worker thread.
    explicit InterruptionBanner(const EngineOptions &options);

    void setShownRun(const std::optional<Run> &run);
    void dropRuns(const QStringList &runIds);

signals:
    void openClicked(const QString &runId);

private:
    QList<Run> waiting() const;
    void refresh();

    QPushButton *m_open;
    QList<Run> m_runs;
    QSet<QString> m_seen; // Of these, the window knows more than the search at its start.
    QString m_shownId;
    Worker m_finder;
};

} // namespace podwright::ui
