#include "ui/activity/ActivityPane.h"

#include "podwright/Text.h"
#include "ui/activity/GraphView.h"
#include "ui/activity/NodeDetails.h"
#include "ui/activity/RequestText.h"
#include "ui/activity/RequestsDialog.h"
#include "ui/activity/Timeline.h"
#include "ui/widgets/TitledCard.h"

#include <QScopedValueRollback>
#include <QToolButton>

namespace podwright::ui {

namespace {

constexpr qsizetype maxEventsAtOnce = 2000;
constexpr int activityStateVersion = 1;

double firstShareOf(const QSplitter &splitter)
{
    const QList<int> sizes = splitter.sizes();
    return double(sizes[0]) / std::max(1, sizes[0] + sizes[1]);
}

void giveFirstShare(QSplitter &splitter, double share)
{
    constexpr int whole = 100'000; // More than any screen has, so that only the proportion counts.
    splitter.setSizes({int(share * whole), int((1 - share) * whole)});
}

} // namespace

ActivityPane::ActivityPane(const strategy::Shape &agents)
    : QSplitter(Qt::Vertical)
    , m_graph(new GraphView(agents))
    , m_details(new NodeDetails)
    , m_timeline(new Timeline(m_graph->tree()))
    , m_side(new QSplitter(Qt::Vertical))
{
    addWidget(graphCard());
    addWidget(m_side);
    m_side->addWidget(detailsCard());
    m_side->addWidget(timelineCard());
    m_side->widget(0)->hide();
    m_side->setMinimumHeight(fontMetrics().height() * 11); // Room to read a model's text as it streams.
    for (QSplitter *splitter : {static_cast<QSplitter *>(this), m_side}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(8);
    }
    shareRoom();
    offerOverview();

    connect(this, &QSplitter::splitterMoved, this,
            [this] { m_shares[isEnlarged() ? QString("graphWidth") : QString("graphHeight")] = firstShareOf(*this); });
    connect(m_side, &QSplitter::splitterMoved, this, [this] { m_shares["detailsHeight"] = firstShareOf(*m_side); });
    connect(m_graph, &GraphView::selectionChanged, this, &ActivityPane::followSelection);
    connect(m_graph, &GraphView::treeChanged, this, &ActivityPane::updateDetails);
    connect(m_graph, &GraphView::expansionChanged, this, &ActivityPane::offerOverview);
    connect(m_timeline, &Timeline::entryChosen, this, &ActivityPane::followEntry);
    connect(m_timeline, &Timeline::updated, this, &ActivityPane::timelineUpdated);
    m_backlogTimer.setInterval(50);
    m_backlogTimer.setSingleShot(true);
    m_backlogTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_backlogTimer, &QTimer::timeout, this, [this] {
        if (m_backlog.isEmpty())
            return;
        showNextBatch();
        m_backlogTimer.start(); // Also after the last, as live events may be due at any moment.
    });
}

QWidget *ActivityPane::graphCard()
{
    auto *card = new TitledCard(tr("Agents"), m_graph);
    m_overview = card->addButton("collapseAll", tr("Overview"), tr("Collapse all agents"));
    connect(m_overview, &QToolButton::clicked, this, [this] {
        m_graph->setFocus();
        m_graph->setExpandedIds({});
    });
    connect(card->addButton("zoomOut", "−", tr("Zoom out")), &QToolButton::clicked, m_graph, &GraphView::zoomOut);
    connect(card->addButton("zoomIn", "+", tr("Zoom in")), &QToolButton::clicked, m_graph, &GraphView::zoomIn);
    connect(card->addButton("fit", tr("Fit"), tr("Fit the graph")), &QToolButton::clicked, m_graph, &GraphView::fit);
    m_enlarge = card->addButton("enlarge", tr("Enlarge"), tr("Give the graph the whole page"));
    connect(m_enlarge, &QToolButton::clicked, this, [this] { setEnlarged(!isEnlarged()); });
    return card;
}

QWidget *ActivityPane::detailsCard()
{
    auto *card = new TitledCard(tr("Details"), m_details);
    m_earlierVisit = card->addButton("earlierVisit", tr("‹ Earlier"), tr("Show the visit before this one"));
    m_laterVisit = card->addButton("laterVisit", tr("Later ›"), tr("Show the visit after this one"));
    connect(m_earlierVisit, &QToolButton::clicked, this, [this] { turnToVisit(shownVisit() - 1); });
    connect(m_laterVisit, &QToolButton::clicked, this, [this] { turnToVisit(shownVisit() + 1); });
    connect(card->addButton("closeDetails", tr("Close"), tr("Close the details")), &QToolButton::clicked, this, [this] {
        m_graph->setFocus();
        m_graph->select(-1);
    });
    return card;
}

QWidget *ActivityPane::timelineCard()
{
    auto *card = new TitledCard(tr("Timeline"), m_timeline);
    QToolButton *jump = card->addButton("jumpToLatest", tr("Jump to Latest"), tr("Follow the end of the timeline"));
    jump->hide();
    connect(jump, &QToolButton::clicked, m_timeline, &Timeline::jumpToLatest);
    connect(m_timeline, &Timeline::followingChanged, jump, &QWidget::setHidden);
    m_tokens = card->addButton("tokens", {}, tr("See exactly what was sent to models and other services"));
    m_tokens->hide();
    m_tokens->setMinimumWidth(fontMetrics().averageCharWidth() * 16); // Or it could widen the pane during a run.
    connect(m_tokens, &QToolButton::clicked, this, [this] { openRequests({}); });
    connect(m_timeline, &Timeline::requestClicked, this, &ActivityPane::openRequests);
    return card;
}

void ActivityPane::apply(const QList<StatusEvent> &events)
{
    enqueue({events});
}

void ActivityPane::replay(const QList<StatusEvent> &events)
{
    reset();
    enqueue({events, 0, [this] {
                 AgentTree tree = m_graph->tree();
                 tree.stopRunning();
                 m_graph->setTree(tree);
                 m_timeline->stopCalls();
             }});
}

void ActivityPane::stopWaiting()
{
    enqueue({{}, 0, [this] {
                 AgentTree tree = m_graph->tree();
                 tree.stopWaiting();
                 m_graph->setTree(tree);
                 m_timeline->stopWaiting();
             }});
}

void ActivityPane::enqueue(const Backlog &backlog)
{
    addRequests(backlog.events);
    m_backlog.append(backlog);
    if (!m_backlogTimer.isActive())
        showNextBatch();
}

void ActivityPane::showNextBatch()
{
    QList<StatusEvent> batch;
    std::function<void()> then;
    while (!m_backlog.isEmpty() && batch.size() < maxEventsAtOnce && !then) {
        Backlog &first = m_backlog.first();
        const qsizetype count = std::min(maxEventsAtOnce - batch.size(), first.events.size() - first.next);
        batch += first.events.mid(first.next, count);
        first.next += count;
        if (first.next == first.events.size())
            then = m_backlog.takeFirst().then;
    }
    m_graph->apply(batch);
    m_timeline->apply(batch);
    if (then)
        then();
    if (!m_backlog.isEmpty())
        m_backlogTimer.start();
}

void ActivityPane::reset()
{
    m_backlog.clear();
    m_backlogTimer.stop();
    m_graph->reset();
    m_timeline->reset();
    setRequests({});
}

void ActivityPane::setRequests(const QList<StatusEvent> &requests)
{
    m_requests.clear();
    m_tokenTotal = 0;
    addRequests(requests);
}

void ActivityPane::addRequests(const QList<StatusEvent> &events)
{
    for (const StatusEvent &request : filtered(events, isRequest)) {
        m_requests.append(request);
        m_tokenTotal += fromJson<TokenUsage>(request.data["usage"]).total();
    }
    m_tokens->setText(m_tokenTotal > 0 ? tr("What Was Sent (%L1 tokens in all)…").arg(m_tokenTotal)
                                       : tr("What Was Sent…"));
    m_tokens->setVisible(!m_requests.isEmpty());
}

void ActivityPane::openRequests(const Json &chosen)
{
    (new RequestsDialog(m_requests, chosen, m_graph->tree(), this))->open();
}

void ActivityPane::followSelection()
{
    const qsizetype node = m_graph->selected();
    m_timeline->markNode(node);
    if (node < 0) {
        m_side->widget(0)->hide();
        if (std::exchange(m_leftTheEnd, false))
            m_timeline->jumpToLatest();
        return;
    }
    // In a narrow pane, the details would push away the entry that the user is reading.
    if (!m_followingEntry || isEnlarged())
        openDetails();
    m_leftTheEnd = !m_followingEntry && (m_leftTheEnd || m_timeline->isFollowing());
    if (!m_followingEntry)
        turnToVisit(m_graph->tree().nodes()[node].visits.size() - 1);
}

void ActivityPane::openDetails()
{
    if (m_graph->selected() < 0 || !m_side->widget(0)->isHidden())
        return;
    m_side->widget(0)->show();
    giveFirstShare(*m_side, m_shares.value("detailsHeight", 0.58));
}

void ActivityPane::followEntry(qsizetype node, qint64 time)
{
    const QScopedValueRollback following(m_followingEntry, true);
    m_graph->select(node);
    if (node < 0)
        return;
    const QList<AgentTree::Visit> &visits = m_graph->tree().nodes()[node].visits;
    turnToVisit(std::ranges::count_if(visits, [&](const AgentTree::Visit &visit) { return visit.began <= time; }) - 1);
}

void ActivityPane::turnToVisit(qsizetype visit)
{
    const QList<AgentTree::Visit> &visits = m_graph->tree().nodes()[m_graph->selected()].visits;
    m_visit = visit >= 0 && visit + 1 < visits.size() ? std::optional(visit) : std::nullopt;
    updateDetails();
    if (!m_followingEntry)
        m_timeline->goToMarked(visits.value(visit).began);
}

qsizetype ActivityPane::shownVisit() const
{
    const qsizetype latest = m_graph->tree().nodes()[m_graph->selected()].visits.size() - 1;
    return std::min(m_visit.value_or(latest), latest);
}

void ActivityPane::updateDetails()
{
    if (m_graph->selected() < 0)
        return;
    const qsizetype visits = m_graph->tree().nodes()[m_graph->selected()].visits.size();
    m_details->present(m_graph->tree(), m_graph->selected(), shownVisit());
    m_earlierVisit->setVisible(visits > 1);
    m_laterVisit->setVisible(visits > 1);
    m_earlierVisit->setEnabled(shownVisit() > 0);
    m_laterVisit->setEnabled(shownVisit() + 1 < visits);
}

void ActivityPane::offerOverview()
{
    m_overview->setVisible(!m_graph->expandedIds().isEmpty());
}

void ActivityPane::setEnlarged(bool enlarged)
{
    if (enlarged == isEnlarged())
        return;
    setOrientation(enlarged ? Qt::Horizontal : Qt::Vertical);
    const QString purpose = enlarged ? tr("Show the results again") : tr("Give the graph the whole page");
    m_enlarge->setText(enlarged ? tr("Back to Results") : tr("Enlarge"));
    m_enlarge->setToolTip(purpose);
    m_enlarge->setAccessibleName(purpose);
    shareRoom();
    if (enlarged)
        openDetails();
    emit enlargedChanged(enlarged);
}

void ActivityPane::shareRoom()
{
    // On a tall screen, more than the overview needs would only be taken from the timeline.
    const double usualHeight = std::min(0.64, std::min(460.0, 0.86 * width()) / std::max(1, height()));
    giveFirstShare(*this,
                   isEnlarged() ? m_shares.value("graphWidth", 0.66) : m_shares.value("graphHeight", usualHeight));
}

void ActivityPane::resizeEvent(QResizeEvent *event)
{
    QSplitter::resizeEvent(event);
    shareRoom();
}

QVariantMap ActivityPane::viewState() const
{
    QVariantMap state{{"version", activityStateVersion}, {"expanded", m_graph->expandedIds()}};
    for (const auto &[key, share] : m_shares.asKeyValueRange())
        state[key] = share;
    return state;
}

void ActivityPane::restoreViewState(const QVariantMap &state)
{
    if (state.value("version").toInt() != activityStateVersion)
        return;
    for (const QString &key : QStringList{"graphWidth", "graphHeight", "detailsHeight"}) {
        if (const double share = state.value(key).toDouble(); share > 0 && share < 1)
            m_shares[key] = share;
    }
    m_graph->setExpandedIds(state.value("expanded").toStringList());
    shareRoom();
}

} // namespace podwright::ui
