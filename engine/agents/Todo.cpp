#include "agents/Todo.h"

namespace podwright::agents {

namespace {

void reportTasks(const strategy::Context &context, const RunState &state)
{
    context.report(strategy::StatusEvent::Type::TodoUpdated, {}, Json::object({{"items", toJson(state.todo)}}));
}

} // namespace

void beginTask(const strategy::Context &context, RunState &state, Task task)
{
    state.todo = {{Tr::tr("Find the root cause")},
                  {Tr::tr("Plan the smallest fix")},
                  {Tr::tr("Get approval")},
                  {Tr::tr("Apply it")},
                  {Tr::tr("Confirm that it worked")}};
    for (qsizetype i = 0; i <= qsizetype(task); ++i)
        state.todo[i].state = i < qsizetype(task) ? TodoItem::State::Done : TodoItem::State::Active;
    reportTasks(context, state);
}

void closeTasks(const strategy::Context &context, RunState &state, Status end)
{
    const bool diagnosedOnly = end == Status::AdviceOnly && state.todo.value(0).state == TodoItem::State::Active;
    const bool succeeded = end == Status::Healthy || end == Status::Resolved || diagnosedOnly;
    for (TodoItem &item : state.todo) {
        if (item.state != TodoItem::State::Done)
            item.state =
                succeeded && item.state == TodoItem::State::Active ? TodoItem::State::Done : TodoItem::State::Skipped;
    }
    for (qsizetype i = 0; i < state.todo.size(); ++i) {
        if (isTakenBack(Task(i), end))
            state.todo[i].state = TodoItem::State::Skipped;
    }
    reportTasks(context, state);
}

bool isTakenBack(Task task, Status status)
{
    return (task == Task::Apply && status == Status::Undone) || (task == Task::Validate && status != Status::Resolved);
}

} // namespace podwright::agents
