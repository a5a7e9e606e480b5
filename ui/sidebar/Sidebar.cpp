#include "ui/sidebar/Sidebar.h"

#include "ui/sidebar/IncidentList.h"
#include "ui/sidebar/ScopePicker.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QToolButton>

namespace podwright::ui {

Sidebar::Sidebar(const EngineOptions &options)
    : m_scope(new ScopePicker)
    , m_pages(new ChoiceList("pages", tr("Pages of this namespace")))
    , m_incidents(new IncidentList(options))
{
    identify(this, "sidebar", tr("Sidebar"));
    const int rowHeight = fontMetrics().height() + 9;
    for (const QString &name : {tr("Workloads"), tr("Changes")})
        (new QListWidgetItem(name, m_pages))->setSizeHint({0, rowHeight});
    m_pages->setFixedHeight((2 * rowHeight) + (2 * m_pages->frameWidth()));
    QToolButton *history = flatButton("history", tr("History…"), tr("Search all incidents"), Qt::CTRL | Qt::Key_H);
    auto *heading = new QHBoxLayout;
    heading->addWidget(new Label(Label::Style::Caption, tr("Incidents")), 1);
    heading->addWidget(history);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_scope);
    column->addWidget(m_pages);
    column->addLayout(heading);
    column->addWidget(m_incidents, 1);

    connect(m_pages, &ChoiceList::chosen, this,
            [this](int row) { emit(this->*(row == 0 ? &Sidebar::workloadsChosen : &Sidebar::changesChosen))(); });
    connect(history, &QToolButton::clicked, this, &Sidebar::historyClicked);
    onKeys(this, Qt::CTRL | Qt::Key_0, [this] { emit workloadsChosen(); });
    onKeys(this, Qt::CTRL | Qt::Key_G, [this] { emit changesChosen(); });
    onKeys(this, Qt::CTRL | Qt::Key_I, [this] { m_incidents->setFocus(); });
}

void Sidebar::markPage(Page page)
{
    m_pages->setChosenRow(page == Page::Other ? -1 : int(page));
}

void Sidebar::showProblemCount(std::optional<int> count)
{
    m_pages->item(0)->setText(count > 0 ? tr("Workloads · Problems: %L1").arg(*count) : tr("Workloads"));
}

} // namespace podwright::ui
