#include "ui/history/ForgetDialog.h"

#include "ui/widgets/Label.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace podwright::ui {

ForgetDialog::ForgetDialog(const QStringList &runIds, QWidget *parent)
    : QDialog(parent)
    , m_runIds(runIds)
    , m_one(new QRadioButton(tr("&The chosen incident, with its runs and notes")))
    , m_days(new QSpinBox)
    , m_force(new QCheckBox(tr("&Even if interrupted, or if changes could still be undone")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Forget Runs"));
    auto *old = new QRadioButton(tr("&All runs older than this many days:"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *confirm = buttons->addButton(tr("&Forget"), QDialogButtonBox::AcceptRole);
    identify(this, "forgetDialog", windowTitle());
    identify(m_one, "forgetChosen", tr("Forget the chosen incident"));
    identify(old, "forgetOld", tr("Forget old runs"));
    identify(m_days, "forgetDays", tr("Age in days"));
    identify(m_force, "forgetForce", QString(m_force->text()).remove(u'&'));
    identify(confirm, "confirmForget", tr("Forget for good"));
    m_days->setRange(0, 36'500);
    m_days->setValue(30);

    auto *age = new QHBoxLayout;
    age->addWidget(old);
    age->addWidget(m_days);
    age->addStretch();
    auto *column = new QVBoxLayout(this);
    column->addWidget(
        new Label(Label::Style::Body, tr("A forgotten run is erased from this machine for good, and can no "
                                         "longer be applied or undone. The cluster stays as it is.")));
    column->addWidget(m_one);
    column->addLayout(age);
    column->addSpacing(8);
    column->addWidget(m_force);
    column->addStretch();
    column->addWidget(buttons);
    // Enter must not erase.
    confirm->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    m_one->setEnabled(!runIds.isEmpty());
    (runIds.isEmpty() ? old : m_one)->setChecked(true);
    m_days->setEnabled(old->isChecked());
    resize(500, 210);

    connect(old, &QRadioButton::toggled, m_days, &QWidget::setEnabled);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QList<ForgetOrder> ForgetDialog::orders() const
{
    return mapped(m_one->isChecked() ? m_runIds : QStringList{QString()}, [this](const QString &runId) {
        return ForgetOrder{runId, std::chrono::days(m_days->value()), m_force->isChecked()};
    });
}

} // namespace podwright::ui
