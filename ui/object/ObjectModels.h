#pragma once

#include "podwright/Watching.h"
#include "ui/widgets/RowsModel.h"

namespace podwright::ui {

class EventsModel : public RowsModel<EventRow>
{
    Q_DECLARE_TR_FUNCTIONS(EventsModel)

public:
    EventsModel();

private:
    static QList<Column> columns();
};

class PodsModel : public RowsModel<PodRow>
{
    Q_DECLARE_TR_FUNCTIONS(PodsModel)

public:
    PodsModel();

    static std::pair<Mark, QString> standingOf(const PodRow &pod);

private:
    static QList<Column> columns();
};

} // namespace podwright::ui
