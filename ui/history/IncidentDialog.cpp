#include "ui/history/IncidentDialog.h"

namespace podwright::ui {

IncidentDialog::IncidentDialog(const session::RunnerOptions & /*options*/, const QString & /*runId*/, QWidget *parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
}

} // namespace podwright::ui
