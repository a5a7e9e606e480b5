#pragma once

#include "podwright/Engine.h"

#include <QWidget>

class QPushButton;

namespace podwright::ui {

class Label;
class ProblemDetails;
class ProblemsModel;
class ProblemsNotice;
class RowsView;
class ScopeWatch;

/// The problems of the watched scope, worst first, or a sentence on why there are none. It takes little height.
class ProblemsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ProblemsPanel(ScopeWatch *watch);

    void setFilter(const QString &text);
    RowsView *list() const { return m_list; }

signals:
    void diagnoseRequested(const QString &ns, const QString &symptom);
    void actionChosen(const QString &ns, const podwright::UserAction &action);
    void objectChosen(const podwright::ObjectRef &object);
    void checkRequested();
    void clearClicked();

private:
    void layOut();
    std::optional<Problem> selected() const;
    void diagnoseSelected();
    void silenceSelected();
    void showState();
    void showSelected();

    ScopeWatch *m_watch;
    QString m_filter;
    ProblemsNotice *m_caveat;
    ProblemsNotice *m_verdict;
    QWidget *m_listing;
    Label *m_count;
    ProblemsModel *m_model;
    RowsView *m_list;
    ProblemDetails *m_details;
    QPushButton *m_diagnose;
    QPushButton *m_open;
    QPushButton *m_silence;
    Label *m_notes;
};

} // namespace podwright::ui
