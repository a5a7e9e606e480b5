#pragma once

#include "inspect/Problems.h"
#include "ui/widgets/Theme.h"

#include <QAbstractTableModel>
#include <QElapsedTimer>

namespace podwright::ui {

/// The problems that pass a filter, a row for each.
class ProblemsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Severity, Summary, Workload, Namespace, Pods, Age, ColumnCount };

    /// `now` is by the cluster's clock. The model is reset only if rows come, go or move.
    void setProblems(const QList<inspect::Problem> &problems, const QDateTime &now);
    /// Each of its words must be in the row, in any column but the numbers.
    void setFilter(const QString &text);
    void refreshAges();

    const inspect::Problem &problem(int row) const { return m_problems[m_rows[row]]; }
    /// -1 when there is none.
    int rowOf(const std::function<bool(const inspect::Problem &)> &isMeant) const;

    static Mark markOf(const inspect::Problem &problem);
    static QString severityOf(const inspect::Problem &problem);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void show(const QList<inspect::Problem> &problems);
    bool passes(const inspect::Problem &problem) const;
    QString cell(const inspect::Problem &problem, int column) const;
    QString ageOf(const inspect::Problem &problem) const;

    QList<inspect::Problem> m_problems;
    QList<qsizetype> m_rows;
    QStringList m_words;
    QDateTime m_reportedAt;
    QElapsedTimer m_sinceReport;
};

} // namespace podwright::ui
