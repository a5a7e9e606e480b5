#pragma once

#include "podwright/Engine.h"
#include "ui/Worker.h"
#include "ui/history/IncidentEntry.h"

#include <QDialog>

class QLineEdit;

namespace podwright::ui {

class Banner;
class Label;
class Table;

/// Lists and searches the incidents of both programs, to choose one. Deletes itself when it is closed.
/// The runs are read once, and the newest show while the older ones are still being read.
class HistoryDialog : public QDialog
{
    Q_OBJECT

public:
    HistoryDialog(const EngineOptions &options, QWidget *parent);

signals:
    void chosen(const QString &runId);
    void forgotten(const QStringList &runIds);

public slots:
    /// Waits for runs that are being forgotten, so that the window hears of them.
    void done(int result) override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void arrange();
    void read();
    void search();
    void showMatches(const QString &query, const QList<IncidentEntry> &matches, qsizetype total);
    void fillList();
    QString summary() const;
    IncidentEntry current() const;
    void choose();
    void openReport();
    void askToForget();
    void forget(const QList<ForgetOrder> &orders);
    void showForgotten(const Result<Forgotten> &done);

    const EngineOptions m_options;
    QLineEdit *m_search;
    Table *m_list;
    Label *m_message;
    Banner *m_trouble;
    Banner *m_outcome;
    QPushButton *m_more;
    QPushButton *m_report;
    QPushButton *m_forget;
    QPushButton *m_open = nullptr;

    QList<IncidentEntry> m_entries; // One for each run.
    qsizetype m_incidentCount = 0;
    QStringList m_unreadable;
    bool m_reading = true;
    QString m_query; // That the matches are for.
    QList<IncidentEntry> m_matches;
    qsizetype m_rowLimit = 0;
    bool m_searching = false;
    bool m_choosesWhenFound = false; // Enter was faster than the search.
    Worker m_reader;
    Worker m_searcher;
    bool m_forgetting = false;
    std::optional<int> m_closesWith;
    Worker m_eraser;
};

} // namespace podwright::ui
