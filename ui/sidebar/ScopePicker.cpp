#include "ui/sidebar/ScopePicker.h"

#include "ui/ClusterKey.h"
#include "ui/sidebar/ChoiceList.h"
#include "ui/sidebar/NamespacePicker.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace podwright::ui {

ScopePicker::ScopePicker()
    : m_contexts(new ChoiceList("clusters", tr("Clusters")))
    , m_demo(new QWidget)
    , m_scenario(new QComboBox)
    , m_namespace(new NamespacePicker)
{
    identify(m_scenario, "scenario", tr("Demo scenario"));
    for (QComboBox *picker : {m_scenario, static_cast<QComboBox *>(m_namespace)}) {
        picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        picker->setMinimumContentsLength(6);
    }
    QToolButton *reset = flatButton("reset", tr("Reset"), tr("Break the demo cluster again"));
    auto *demo = new QHBoxLayout(m_demo);
    demo->setContentsMargins({});
    demo->setSpacing(2);
    demo->addWidget(m_scenario, 1);
    demo->addWidget(reset);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(new Label(Label::Style::Caption, tr("Clusters")));
    column->addWidget(m_contexts);
    column->addWidget(m_demo);
    column->addSpacing(4);
    column->addWidget(new Label(Label::Style::Caption, tr("Namespace")));
    column->addWidget(m_namespace);

    m_contexts->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_contexts, &QWidget::customContextMenuRequested, this, &ScopePicker::offerMenu);
    connect(m_contexts, &ChoiceList::chosen, this, &ScopePicker::choose);
    connect(m_scenario, &QComboBox::currentIndexChanged, this, [this] { choose(m_contexts->count() - 1); });
    connect(reset, &QToolButton::clicked, this, &ScopePicker::resetClicked);
    connect(m_namespace, &NamespacePicker::chosenAnew, this, &ScopePicker::namespaceChosen);
    onKeys(this, Qt::CTRL | Qt::Key_K, [this] { m_contexts->setFocus(); });
    onKeys(this, Qt::CTRL | Qt::Key_N, [this] {
        m_namespace->setFocus();
        m_namespace->showPopup();
    });
}

void ScopePicker::setCatalogue(const Catalogue &catalogue)
{
    m_catalogue = catalogue;
    fill();
    adoptTarget(catalogue.ns);
    m_namespace->list();
    emit targetChosen();
}

void ScopePicker::updateContexts(const Catalogue &catalogue)
{
    m_catalogue.scenario = m_scenario->currentData().toString();
    m_catalogue.contexts = catalogue.contexts;
    m_catalogue.keepChosen();
    fill();
    m_namespace->expire();
}

void ScopePicker::stopListing()
{
    m_namespace->forget();
}

void ScopePicker::fill()
{
    constexpr int mostInSight = 7;
    const QSignalBlocker quiet(m_scenario);
    const int rowHeight = fontMetrics().height() + 7;
    m_contexts->clear();
    m_scenario->clear();
    const auto add = [&](const QString &text, const QString &tip) {
        auto *item = new QListWidgetItem(text, m_contexts);
        item->setToolTip(plainToolTip(text + u'\n' + tip));
        item->setSizeHint({0, rowHeight});
    };
    for (const ListedContext &context : std::as_const(m_catalogue.contexts))
        add(m_catalogue.titleOf(context),
            tr("%1 as %2").arg(context.server, context.user) + u'\n' + context.kubeconfig.join(u'\n'));
    add(tr("Demo"), tr("A simulated cluster inside Podwright"));
    m_contexts->setFixedHeight((std::min(m_contexts->count(), mostInSight) * rowHeight)
                               + (2 * m_contexts->frameWidth()));
    for (const Scenario &scenario : std::as_const(m_catalogue.scenarios)) {
        m_scenario->addItem(scenario.id, scenario.id);
        m_scenario->setItemData(m_scenario->count() - 1, plainToolTip(scenario.title), Qt::ToolTipRole);
    }
    m_scenario->view()->setMinimumWidth(m_scenario->view()->sizeHintForColumn(0) + 30);
    m_scenario->setCurrentIndex(std::max(0, m_scenario->findData(m_catalogue.scenario)));
    m_contexts->setChosenRow(target().isDemo() ? m_contexts->count() - 1 : int(m_catalogue.indexOf(target())));
}

void ScopePicker::choose(int row)
{
    m_catalogue.chosen = m_catalogue.contexts.value(row).target();
    m_contexts->setChosenRow(row);
    adoptTarget({});
    m_namespace->list();
    emit targetChosen();
}

void ScopePicker::adoptTarget(const QString &ns)
{
    if (!m_key.isEmpty())
        m_namespaces[m_key] = m_namespace->chosen();
    m_key = keyOfCluster(target());
    const QString ownNs = target().isDemo() ? m_catalogue.scenarios.value(m_scenario->currentIndex()).ns
                                            : m_catalogue.contexts.value(m_catalogue.indexOf(target())).ns;
    const std::optional<QString> usual = ownNs.isEmpty() ? std::nullopt : std::optional(ownNs);
    m_namespace->setTarget(target(), ns.isEmpty() ? m_namespaces.value(m_key, usual) : ns);
    m_demo->setVisible(target().isDemo());
}

bool ScopePicker::follow(const Run &run)
{
    const int row = run.target.isDemo() ? m_contexts->count() - 1 : int(m_catalogue.indexOf(run.target));
    const int scenario = run.target.isDemo() ? m_scenario->findData(run.target.demo) : m_scenario->currentIndex();
    const QString key = keyOfCluster(run.target);
    const std::optional<QString> chosen = key == m_key ? ns() : m_namespaces.value(key);
    const bool isInScope = run.ns.isEmpty() || chosen == QString() || chosen == run.ns;
    if (row < 0 || scenario < 0 || (key == m_key && isInScope))
        return false;
    const QSignalBlocker quiet(m_scenario);
    m_catalogue.chosen = m_catalogue.contexts.value(row).target();
    m_contexts->setChosenRow(row);
    m_scenario->setCurrentIndex(scenario);
    adoptTarget(isInScope ? QString() : run.ns);
    return true;
}

void ScopePicker::offerMenu(const QPoint &point)
{
    const ListedContext context = m_catalogue.contexts.value(m_contexts->currentRow());
    if (context.name.isEmpty())
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setObjectName("contextMenu");
    menu->addAction(tr("Guards and Consent…"), this, [this, context] { emit guardsWanted(context.name); });
    if (context.isOpened)
        menu->addAction(tr("Stop Listing This Kubeconfig"), this,
                        [this, context] { emit fileDropped(context.kubeconfig.first()); });
    menu->popup(m_contexts->viewport()->mapToGlobal(point));
}

Target ScopePicker::target() const
{
    return m_catalogue.chosen.context.isEmpty() ? Target{.demo = m_scenario->currentData().toString()}
                                                : m_catalogue.chosen;
}

std::optional<QString> ScopePicker::ns() const
{
    return m_namespace->chosen();
}

QString ScopePicker::demoSymptom() const
{
    return target().isDemo() ? m_catalogue.scenarios.value(m_scenario->currentIndex()).symptom.simplified() : QString();
}

QStringList ScopePicker::contextNames() const
{
    return mapped(m_catalogue.contexts, &ListedContext::name);
}

} // namespace podwright::ui
