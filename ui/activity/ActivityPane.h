#pragma once

#include "strategy/Strategy.h"

#include <QSplitter>

class QToolButton;

namespace podwright::ui {

class GraphView;
class Timeline;

/// How the run goes: the agent graph above the timeline.
class ActivityPane : public QSplitter
{
    Q_OBJECT

public:
    explicit ActivityPane(const strategy::Shape &agents);

    GraphView *graph() const { return m_graph; }
    void apply(const QList<strategy::StatusEvent> &events);
    void reset();
    /// Shows a stored run in the place of what is there. Nothing is left running, and apply() goes on from it.
    void replay(const QList<strategy::StatusEvent> &events);
    /// Replaces the requests that apply() has gathered.
    void setRequests(const QList<strategy::StatusEvent> &requests);

    /// While it is enlarged, the pane expects the whole window, and shows the graph beside the timeline.
    void setEnlarged(bool enlarged);
    bool isEnlarged() const { return orientation() == Qt::Horizontal; }

    /// The layout to remember. Values that restoreViewState() does not understand are ignored.
    QVariantMap viewState() const;
    void restoreViewState(const QVariantMap &state);

signals:
    void enlargedChanged(bool enlarged);
    /// Once for each change of the timeline.
    void timelineUpdated();

private:
    void openRequests(const Json &chosen);

    GraphView *m_graph;
    Timeline *m_timeline;
    QToolButton *m_tokens = nullptr;
    QList<strategy::StatusEvent> m_requests;
};

} // namespace podwright::ui
