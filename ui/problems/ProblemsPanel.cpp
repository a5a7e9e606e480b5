#include "ui/problems/ProblemsPanel.h"

namespace podwright::ui {

ProblemsPanel::ProblemsPanel() = default;
void ProblemsPanel::watch(const session::Target &, const std::optional<QString> &) {}
void ProblemsPanel::stopWatching() {}
void ProblemsPanel::setScope(const session::Target &, const std::optional<QString> &) {}
void ProblemsPanel::setBusy(bool) {}

} // namespace podwright::ui
