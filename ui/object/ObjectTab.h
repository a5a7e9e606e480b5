#pragma once

namespace podwright::ui {

/// Usual is the logs of what has pods, and the YAML of anything else.
enum class ObjectTab { Logs, Events, Yaml, Changes, Pods, Usual };

} // namespace podwright::ui
