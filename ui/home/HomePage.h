#pragma once

#include "ui/home/WorkloadsModel.h"
#include "ui/object/ObjectTab.h"
#include "ui/widgets/RowsView.h"

class QPushButton;

namespace podwright::ui {

class Badge;
class Label;
class ProblemsPanel;
class ScopeWatch;

/// The workloads of the watched scope, worst first, under its problems.
class HomePage : public QWidget
{
    Q_OBJECT

public:
    struct Place
    {
        QString filter;
        RowsView::Place workloads;
        RowsView::Place problems;
    };

    explicit HomePage(ScopeWatch *watch);

    ProblemsPanel *problems() const { return m_problems; }
    Place place() const;
    /// For the rows that come next.
    void returnTo(const Place &place);

signals:
    void objectChosen(const podwright::ObjectRef &object, podwright::ui::ObjectTab tab);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showReport();
    void showStatus();
    void openSelected();

    ScopeWatch *m_watch;
    Label *m_title;
    Badge *m_status;
    QLineEdit *m_filter;
    QPushButton *m_pause;
    ProblemsPanel *m_problems;
    Label *m_count;
    WorkloadsModel *m_model;
    RowsView *m_table;
};

} // namespace podwright::ui
