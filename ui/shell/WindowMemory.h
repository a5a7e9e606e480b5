#pragma once

#include "podwright/Message.h"
#include "ui/incident/PageLayout.h"
#include "ui/shell/Appearance.h"

namespace podwright::ui {

/// What the window remembers from one start to the next. It holds nothing that a run depends on.
struct WindowMemory
{
    static constexpr int formatVersion = 1;

    /// Beside the settings; none without them.
    static QString fileFor(const QString &settingsFile);
    /// The defaults when the file is missing, damaged or of a newer format.
    static WindowMemory load(const QString &file);
    /// Leaves a file of a newer format as it is.
    Result<void> save(const QString &file) const;

    Appearance appearance = Appearance::System;
    QString language; // Empty for the system's.
    bool notifications = true;
    bool hasChosenCluster = false;
    QByteArray geometry;
    int sidebarWidth = 0;
    PageLayout incidentPage;
    QString repository;      // The clone that a repair was last committed to.
    QStringList kubeconfigs; // That the user has opened.
};

} // namespace podwright::ui
