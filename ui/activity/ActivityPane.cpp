#include "ui/activity/ActivityPane.h"

#include "ui/activity/GraphView.h"
#include "ui/activity/RequestText.h"
#include "ui/activity/RequestsDialog.h"
#include "ui/activity/Timeline.h"
#include "ui/widgets/TitledCard.h"

#include <QToolButton>

namespace podwright::ui {

ActivityPane::ActivityPane(const strategy::Shape &agents)
    : QSplitter(Qt::Vertical)
    , m_graph(new GraphView(agents))
    , m_timeline(new Timeline(m_graph->tree()))
{
    auto *graph = new TitledCard(tr("Agents"), m_graph);
    connect(graph->addButton("zoomOut", "−", tr("Zoom out")), &QToolButton::clicked, m_graph, &GraphView::zoomOut);
    connect(graph->addButton("zoomIn", "+", tr("Zoom in")), &QToolButton::clicked, m_graph, &GraphView::zoomIn);
    connect(graph->addButton("fit", tr("Fit"), tr("Fit the graph")), &QToolButton::clicked, m_graph, &GraphView::fit);

    auto *timeline = new TitledCard(tr("Timeline"), m_timeline);
    timeline->setMinimumHeight(fontMetrics().height() * 13); // Room to read a model's text as it streams.
    QToolButton *jump = timeline->addButton("jumpToLatest", tr("Jump to Latest"), tr("Follow the end of the timeline"));
    jump->hide();
    connect(jump, &QToolButton::clicked, m_timeline, &Timeline::jumpToLatest);
    connect(m_timeline, &Timeline::followingChanged, jump, &QWidget::setHidden);
    m_tokens = timeline->addButton("tokens", {}, tr("See exactly what was sent to models and other services"));
    m_tokens->hide();
    connect(m_tokens, &QToolButton::clicked, this, [this] { openRequests({}); });
    connect(m_timeline, &Timeline::requestClicked, this, &ActivityPane::openRequests);

    addWidget(graph);
    addWidget(timeline);
    setStretchFactor(1, 1);
    setChildrenCollapsible(false);
    setHandleWidth(8);
}

void ActivityPane::apply(const QList<strategy::StatusEvent> &events)
{
    m_graph->apply(events);
    m_timeline->apply(events);
    emit timelineUpdated();
    for (const strategy::StatusEvent &event : events) {
        if (isRequest(event))
            setRequests(m_requests + QList{event});
    }
}

void ActivityPane::reset()
{
    m_graph->reset();
    m_timeline->reset();
    setRequests({});
}

void ActivityPane::replay(const QList<strategy::StatusEvent> &events)
{
    reset();
    apply(events);
}

void ActivityPane::setEnlarged(bool enlarged)
{
    if (enlarged == isEnlarged())
        return;
    setOrientation(enlarged ? Qt::Horizontal : Qt::Vertical);
    emit enlargedChanged(enlarged);
}

QVariantMap ActivityPane::viewState() const
{
    return {{"version", 1}, {"enlarged", isEnlarged()}};
}

void ActivityPane::restoreViewState(const QVariantMap &state)
{
    setEnlarged(state.value("enlarged").toBool());
}

void ActivityPane::setRequests(const QList<strategy::StatusEvent> &requests)
{
    m_requests = requests;
    qint64 total = 0;
    for (const strategy::StatusEvent &request : requests)
        total += fromJson<llm::Usage>(request.data["usage"]).total();
    m_tokens->setText(total > 0 ? tr("What Was Sent (%L1 tokens in all)…").arg(total) : tr("What Was Sent…"));
    m_tokens->setVisible(!requests.isEmpty());
}

void ActivityPane::openRequests(const Json &chosen)
{
    (new RequestsDialog(m_requests, chosen, m_graph->tree(), this))->open();
}

} // namespace podwright::ui
