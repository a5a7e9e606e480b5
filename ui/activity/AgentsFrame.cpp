#include "ui/activity/AgentsFrame.h"

#include "podwright/Engine.h"
#include "ui/activity/ActivityPane.h"
#include "ui/activity/GraphView.h"
#include "ui/activity/TodoStrip.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Controls.h"

#include <QBoxLayout>
#include <QToolButton>

namespace podwright::ui {

AgentsFrame::AgentsFrame(QWidget *content)
    : m_panes(new QSplitter)
    , m_activity(new ActivityPane(agentGraph()))
    , m_todo(new TodoStrip)
    , m_atWork(new Badge(Badge::Style::Bare))
    , m_fold(flatButton("foldAgents", tr("Fold the Agents"), tr("Fold or show the graph and the timeline"), Qt::Key_F9))
{
    m_panes->setObjectName("panes");
    m_atWork->setObjectName("agentAtWork");
    m_panes->addWidget(content);
    m_panes->addWidget(m_activity);
    m_panes->setChildrenCollapsible(false);
    m_panes->setHandleWidth(8);
    auto *strip = new QHBoxLayout;
    strip->addWidget(m_todo, 1);
    strip->addWidget(m_atWork);
    strip->addWidget(m_fold);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_panes, 1);
    column->addLayout(strip);

    connect(m_fold, &QToolButton::clicked, this, [this] { setFolded(!isFolded()); });
    connect(m_activity, &ActivityPane::enlargedChanged, content, &QWidget::setHidden);
    connect(m_activity->graph(), &GraphView::treeChanged, this, &AgentsFrame::showAgentAtWork);
    connect(m_panes, &QSplitter::splitterMoved, this, [this] { m_share = double(m_activity->width()) / width(); });
    onKeys(this, Qt::Key_F11, [this] {
        setFolded(false);
        m_activity->setEnlarged(!m_activity->isEnlarged());
    });
    onKeys(this, Qt::CTRL | Qt::Key_6, [this] {
        setFolded(false);
        m_activity->graph()->setFocus();
    });
    showAgentAtWork();
}

bool AgentsFrame::isFolded() const
{
    return m_activity->isHidden() && m_activity->testAttribute(Qt::WA_WState_ExplicitShowHide);
}

void AgentsFrame::setFolded(bool folded)
{
    if (folded)
        m_activity->setEnlarged(false);
    m_activity->setHidden(folded);
    m_fold->setText(folded ? tr("Show the Agents") : tr("Fold the Agents"));
    m_fold->setAccessibleName(m_fold->text());
    showAgentAtWork();
}

void AgentsFrame::setShare(double share)
{
    m_share = share > 0 && share < 1 ? share : 0;
    shareWidth();
}

void AgentsFrame::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    shareWidth();
}

void AgentsFrame::shareWidth()
{
    const int usual = std::min(width() * 2 / 5, m_activity->graph()->sizeHint().width() + 60);
    const int agents = m_share > 0 ? int(m_share * width()) : usual;
    m_panes->setSizes({width() - agents, agents});
}

void AgentsFrame::showAgentAtWork()
{
    const auto works = [](const AgentTree::Node &node) {
        return node.kind == AgentTree::Kind::Agent && node.mark == Mark::Running;
    };
    const QList<AgentTree::Node> working =
        isFolded() ? filtered(m_activity->graph()->tree().nodes(), works) : QList<AgentTree::Node>();
    m_atWork->setVisible(!working.isEmpty());
    if (!working.isEmpty())
        m_atWork->set(Mark::Running, working.last().title);
}

} // namespace podwright::ui
