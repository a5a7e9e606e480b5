#include "ui/object/ActionBar.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSpinBox>

namespace podwright::ui {

ActionBar::ActionBar()
    : m_replicas(new QSpinBox)
{
    using Kind = UserAction::Kind;
    identify(m_replicas, "actionReplicas", tr("Replicas"));
    m_replicas->setToolTip(tr("The number of replicas to scale to"));
    m_replicas->setRange(0, 9999);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    const QList<std::pair<Kind, QString>> actions{{Kind::Restart, tr("Res&tart…")}, {Kind::Rollback, tr("Roll &Back…")},
                                                  {Kind::Suspend, tr("S&uspend…")}, {Kind::Stop, tr("St&op…")},
                                                  {Kind::Edit, tr("&Edit…")},       {Kind::Scale, tr("S&cale…")}};
    for (const auto &[kind, text] : actions) {
        if (kind == Kind::Scale)
            row->addWidget(m_replicas);
        m_buttons[kind] = plainButton("action-" + nameOf(kind), text,
                                      tr("Leads to a diff. Nothing is written until you approve that"));
        row->addWidget(m_buttons[kind]);
        connect(m_buttons[kind], &QPushButton::clicked, this,
                [this, kind = kind] { emit chosen({.kind = kind, .replicas = m_replicas->value()}); });
    }
    offerFor({});
}

void ActionBar::offerFor(const ListedObject &object)
{
    using Kind = UserAction::Kind;
    if (const ListedObject before = std::exchange(m_object, object); before.replicas != object.replicas)
        m_replicas->setValue(object.replicas.value_or(0));
    m_buttons[Kind::Restart]->setVisible(object.isWorkload && object.ref.kind != "CronJob");
    m_buttons[Kind::Rollback]->setVisible(object.hasEarlierRevision);
    m_buttons[Kind::Suspend]->setVisible(object.isBatch);
    m_buttons[Kind::Stop]->setVisible(object.isBatch);
    m_buttons[Kind::Edit]->setVisible(!object.ref.name.isEmpty());
    m_buttons[Kind::Scale]->setVisible(object.replicas.has_value());
    m_replicas->setVisible(object.replicas.has_value());
}

} // namespace podwright::ui
