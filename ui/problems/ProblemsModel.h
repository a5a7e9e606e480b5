#pragma once

#include "podwright/Diagnosis.h"
#include "ui/widgets/RowsModel.h"

namespace podwright::ui {

class ProblemsModel : public RowsModel<Problem>
{
    Q_DECLARE_TR_FUNCTIONS(ProblemsModel)

public:
    enum Place { Severity, Summary, Workload, Namespace, Pods, Age };

    /// `now` gives the time by the cluster's clock.
    explicit ProblemsModel(const std::function<QDateTime()> &now);

private:
    static QList<Column> columns(const std::function<QDateTime()> &now);
    static QString severityOf(const Problem &problem);
};

} // namespace podwright::ui
