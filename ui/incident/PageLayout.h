#pragma once

#include <QVariantMap>

namespace podwright::ui {

/// How the user has arranged an incident's page. The next page begins the same.
struct PageLayout
{
    bool unifiedDiff = false;
    bool agentsFolded = false;
    double agentsShare = 0; // Of the width. Zero for the usual.
    QVariantMap activity;
};

} // namespace podwright::ui
