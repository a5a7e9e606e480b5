#pragma once

#include "ui/activity/RowView.h"
#include "ui/activity/TimelineLog.h"

namespace podwright::ui {

/// How an entry reads. `open` is for a heading whose entries show, or a tool call with its arguments and result.
RowView::Row rowOfEntry(const TimelineLog::Entry &entry, const AgentTree &agents, bool open);
/// `get pods shop`
QString callLine(const QString &tool, const Json &arguments);

} // namespace podwright::ui
