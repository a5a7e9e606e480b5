#pragma once

#include "session/Target.h"

#include <QWidget>

namespace podwright::ui {

/// The problems of one scope, worst first, kept current while it is watched. No call waits for the network.
class ProblemsPanel : public QWidget
{
    Q_OBJECT

public:
    ProblemsPanel();

    /// `ns` as in Runner::diagnose. Does nothing when exactly this is watched already.
    void watch(const session::Target &target, const std::optional<QString> &ns);
    /// Leaves a sentence, and a button that starts again.
    void stopWatching();
    /// The same, with this scope for the button. Connects to nothing.
    void setScope(const session::Target &target, const std::optional<QString> &ns);
    /// While a run is in hand, nothing can be diagnosed.
    void setBusy(bool busy);

signals:
    void diagnoseRequested(const QString &ns, const QString &symptom);
    /// -1 while it is unknown.
    void countChanged(int problems);
    void checkRequested();
};

} // namespace podwright::ui
