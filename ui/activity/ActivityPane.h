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
    /// Replaces the requests that apply() has gathered.
    void setRequests(const QList<strategy::StatusEvent> &requests);

private:
    void openRequests(const Json &chosen);

    GraphView *m_graph;
    Timeline *m_timeline;
    QToolButton *m_tokens = nullptr;
    QList<strategy::StatusEvent> m_requests;
};

} // namespace podwright::ui
