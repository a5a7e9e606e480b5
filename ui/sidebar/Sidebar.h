#pragma once

#include "podwright/Engine.h"

#include <QWidget>

namespace podwright::ui {

class ChoiceList;
class IncidentList;
class ScopePicker;

/// Where the user is, and where they can go: clusters, namespaces, the scope's own pages, and incidents.
class Sidebar : public QWidget
{
    Q_OBJECT

public:
    enum class Page { Workloads, Changes, Other };

    explicit Sidebar(const EngineOptions &options);

    ScopePicker *scope() const { return m_scope; }
    IncidentList *incidents() const { return m_incidents; }
    void markPage(Page page);
    /// Nothing while it is not known.
    void showProblemCount(std::optional<int> count);

signals:
    void workloadsChosen();
    void changesChosen();
    void historyClicked();

private:
    ScopePicker *m_scope;
    ChoiceList *m_pages;
    IncidentList *m_incidents;
};

} // namespace podwright::ui
