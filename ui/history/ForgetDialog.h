#pragma once

#include "podwright/Engine.h"

#include <QDialog>

class QCheckBox;
class QRadioButton;
class QSpinBox;

namespace podwright::ui {

/// Asks which runs to forget. Deletes itself when it is closed.
class ForgetDialog : public QDialog
{
    Q_OBJECT

public:
    /// `runIds` are those of the chosen incident, if there is one.
    ForgetDialog(const QStringList &runIds, QWidget *parent);

    QList<ForgetOrder> orders() const;

private:
    const QStringList m_runIds;
    QRadioButton *m_one;
    QSpinBox *m_days;
    QCheckBox *m_force;
};

} // namespace podwright::ui
