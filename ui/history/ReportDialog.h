#pragma once

#include "podwright/Engine.h"
#include "ui/widgets/ExportingDialog.h"

namespace podwright::ui {

/// Gives an incident as one Markdown report, to read, copy or save. Deletes itself when it is closed.
class ReportDialog : public ExportingDialog
{
    Q_OBJECT

public:
    ReportDialog(const EngineOptions &options, const QString &incidentId, QWidget *parent);
};

} // namespace podwright::ui
