#include "ui/history/ReportDialog.h"

#include "podwright/Engine.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Theme.h"

namespace podwright::ui {

ReportDialog::ReportDialog(const EngineOptions &options, const QString &incidentId, QWidget *parent)
    : ExportingDialog(tr("Incident report in Markdown"), parent)
{
    setWindowTitle(tr("Incident Report"));
    identify(this, "incidentDialog", windowTitle());
    addAboveText(new Label(Label::Style::Body, tr("This Markdown quotes logs and objects of the cluster. Secrets are "
                                                  "masked; read it before you share it.")));
    resize(860, 600);
    produce([options, incidentId] { return Engine(options).reportOn(incidentId); },
            QString("incident-%1.md").arg(incidentId));
}

} // namespace podwright::ui
