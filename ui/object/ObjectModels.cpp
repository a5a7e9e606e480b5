#include "ui/object/ObjectModels.h"

#include "ui/diagnosis/ChainWords.h"
#include "ui/widgets/Times.h"

namespace podwright::ui {

EventsModel::EventsModel()
    : RowsModel(columns(), &EventRow::id)
{}

QList<EventsModel::Column> EventsModel::columns()
{
    using Row = const EventRow &;
    return {
        {{tr("Reason"), 30}, &EventRow::reason, [](Row event) { return event.isWarning ? Mark::Warning : Mark::Idle; }},
        {{tr("Message")}, &EventRow::message},
        {{tr("Object"), 36}, [](Row event) { return event.object.toString(); }},
        {{tr("Count"), 8}, [](Row event) { return QString::number(event.count); }},
        {{tr("Last"), 16},
         [](Row event) { return ago(event.last); },
         {},
         [](Row event) { return exactTime(event.last); }}};
}

PodsModel::PodsModel()
    : RowsModel(columns(), [](const PodRow &pod) { return pod.ref.name; })
{}

std::pair<Mark, QString> PodsModel::standingOf(const PodRow &pod)
{
    const ChainWords::Look look = ChainWords::lookOf(pod.state);
    return pod.hasCompleted ? std::pair(Mark::Idle, tr("Completed")) : std::pair(look.mark, look.word);
}

QList<PodsModel::Column> PodsModel::columns()
{
    using Row = const PodRow &;
    return {{{tr("State"), 26},
             [](Row pod) { return standingOf(pod).second; },
             [](Row pod) { return standingOf(pod).first; }},
            {{.title = tr("Pod"), .opens = true}, [](Row pod) { return pod.ref.name; }},
            {{tr("Ready"), 14, tr("The containers that are ready")},
             [](Row pod) { return tr("%1 of %2", "ready containers").arg(pod.ready).arg(pod.containers); }},
            {{tr("Restarts"), 10}, [](Row pod) { return QString::number(pod.restarts); }},
            {{tr("Last failure"), 26}, &PodRow::lastExit},
            {{tr("Node"), 36}, &PodRow::node},
            {{tr("Age"), 12},
             [](Row pod) { return ageOf(pod.created); },
             {},
             [](Row pod) { return exactTime(pod.created); }}};
}

} // namespace podwright::ui
