#include "ui/settings/HistoryPage.h"

#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QSpinBox>

namespace podwright::ui {

HistoryPage::HistoryPage()
    : SectionPage("history")
    , m_prunes(new QCheckBox(tr("&Forget runs older than this many days:")))
    , m_days(new QSpinBox)
{
    identify(m_prunes, "pruneHistory", tr("Forget old runs"));
    identify(m_days, "keepDays", tr("Age in days"));
    m_days->setRange(1, 36'500);
    m_days->setEnabled(false);
    auto *row = new QHBoxLayout;
    row->addWidget(m_prunes);
    row->addWidget(m_days);
    row->addStretch();
    auto *column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(new Label(
        Label::Style::Muted, tr("They are erased when the window opens, and after a diagnosis on the command line. A "
                                "run stays if it was interrupted, or while its changes can be undone.")));
    column->addStretch();
    connect(m_prunes, &QCheckBox::toggled, m_days, &QWidget::setEnabled);
}

void HistoryPage::showValues(const Json &values)
{
    const qint64 days = std::min<qint64>(values["keepDays"].integer(), m_days->maximum());
    m_prunes->setChecked(days > 0);
    m_days->setValue(days > 0 ? int(days) : 90);
}

Result<Json> HistoryPage::appliedTo(const Json &values) const
{
    return m_prunes->isChecked() ? values.with("keepDays", m_days->value()) : values.without("keepDays");
}

} // namespace podwright::ui
