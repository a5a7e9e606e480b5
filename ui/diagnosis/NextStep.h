#pragma once

namespace podwright::ui {

/// Where a page that has no answer can send its reader.
enum class NextStep { Workloads, Changes, Address, Model, Connection };

} // namespace podwright::ui
