#pragma once

#include "podwright/Diagnosis.h"
#include "ui/widgets/RowsModel.h"

namespace podwright::ui {

class WorkloadsModel : public RowsModel<WorkloadRow>
{
    Q_DECLARE_TR_FUNCTIONS(WorkloadsModel)

public:
    enum Place { State, Name, Kind, Namespace, Ready, Restarts, Errors, Image, Changed };

    /// `now` gives the time by the cluster's clock.
    explicit WorkloadsModel(const std::function<QDateTime()> &now);

    static std::pair<Mark, QString> standingOf(const WorkloadRow &row);
    /// `2 of 3`, or for a Job, how many of its pods run.
    static QString readinessOf(const WorkloadRow &row);

private:
    static QList<Column> columns(const std::function<QDateTime()> &now);
};

} // namespace podwright::ui
