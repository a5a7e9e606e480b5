#include "ui/history/HistoryDialog.h"

#include "podwright/Engine.h"
#include "ui/history/ForgetDialog.h"
#include "ui/history/ReportDialog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Table.h"
#include "ui/widgets/Times.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace podwright::ui {

namespace {

constexpr qsizetype historyRowsPerPage = 100;

struct HistoryPart
{
    QList<IncidentEntry> entries;
    QStringList unreadable;
};

enum HistoryColumn { ProposerColumn = 6, ProblemColumn };

QStringList cellsOfEntry(const IncidentEntry &entry)
{
    return {entry.standing,
            ago(entry.began),
            entry.cluster,
            entry.ns.isEmpty() ? HistoryDialog::tr("All") : entry.ns,
            entry.hasChangesInPlace ? HistoryDialog::tr("In place") : QString(),
            QString::number(entry.runIds.size()),
            entry.proposer,
            entry.problem};
}

// The runs of one incident go one by one.
Result<Forgotten> forgetEach(const Engine &engine, const QList<ForgetOrder> &orders, const std::stop_token &stop)
{
    Forgotten all;
    for (const ForgetOrder &order : orders) {
        const Result<Forgotten> one = engine.forget(order, stop);
        if (!one && all.runIds.isEmpty())
            return one;
        const Forgotten part = one ? *one : Forgotten{.notes = {one.error().message}};
        all = {all.runIds + part.runIds, all.kept + part.kept, all.bytesFreed + part.bytesFreed,
               all.notes + part.notes};
    }
    return all;
}

} // namespace

HistoryDialog::HistoryDialog(const EngineOptions &options, QWidget *parent)
    : QDialog(parent)
    , m_options(options)
    , m_search(new QLineEdit)
    , m_list(new Table("runs", tr("Past incidents"),
                       {tr("Status"), tr("Started"), tr("Cluster"), tr("Namespace"), tr("Changes"), tr("Runs"),
                        tr("Proposed over MCP by"), tr("Problem")},
                       ProblemColumn))
    , m_message(new Label(Label::Style::Body))
    , m_trouble(new Banner)
    , m_outcome(new Banner)
    , m_more(new QPushButton(tr("Show &More")))
    , m_report(new QPushButton(tr("Incident &Report…")))
    , m_forget(new QPushButton(tr("&Forget…")))
    , m_rowLimit(historyRowsPerPage)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("History"));
    identify(this, "historyDialog", windowTitle());
    identify(m_search, "historySearch", tr("Search all incidents"));
    identify(m_trouble, "historyTrouble", tr("What could not be read"));
    identify(m_more, "moreRuns", tr("Show more incidents"));
    identify(m_report, "reportRun", tr("Report on the chosen incident"));
    identify(m_forget, "forgetRuns", tr("Forget the chosen incident, or old runs"));
    identify(m_outcome, "forgetOutcome", tr("What was forgotten"));
    m_message->setObjectName("historyMessage");
    m_search->setPlaceholderText(tr("Search by symptom, finding, object, cluster, namespace, note, status or id"));
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    m_list->setColumnHidden(ProposerColumn, true);
    arrange();

    addAction(m_search->accessibleName(), QKeySequence::Find, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_choosesWhenFound = false;
        search();
    });
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &HistoryDialog::choose);
    connect(m_report, &QPushButton::clicked, this, &HistoryDialog::openReport);
    connect(m_forget, &QPushButton::clicked, this, &HistoryDialog::askToForget);
    connect(m_more, &QPushButton::clicked, this, [this] {
        const int firstNew = m_list->topLevelItemCount();
        m_rowLimit += historyRowsPerPage;
        m_list->setFocus();
        fillList();
        m_list->setCurrentItem(m_list->topLevelItem(firstNew));
    });
    fillList();
    read();
}

void HistoryDialog::arrange()
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    m_open = buttons->button(QDialogButtonBox::Open);
    identify(m_open, "openRun", tr("Open the chosen incident"));
    m_more->setAutoDefault(false);
    m_report->setAutoDefault(false);
    m_forget->setAutoDefault(false);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_report);
    bottom->addWidget(m_forget);
    bottom->addWidget(m_more);
    bottom->addWidget(buttons, 1);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_search);
    column->addWidget(m_message);
    column->addWidget(m_list, 1);
    column->addWidget(m_trouble);
    column->addWidget(m_outcome);
    column->addLayout(bottom);
    m_open->setDefault(true);
    m_search->setFocus();
    resize(1040, 480);
    connect(buttons, &QDialogButtonBox::accepted, this, &HistoryDialog::choose);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void HistoryDialog::read()
{
    m_reader.startInSteps<HistoryPart>(
        [options = m_options](const std::function<void(const HistoryPart &)> &report, const std::stop_token &stop) {
            const auto onBatch = [&](const RunBatch &batch) {
                report({IncidentEntry::ofRuns(Engine(options), batch.runs), batch.unreadable});
            };
            return Engine(options).readHistory(onBatch, stop);
        },
        [this](const HistoryPart &part) {
            m_entries += part.entries;
            m_unreadable += part.unreadable;
            if (!m_searching) // Else the search at the end of the reading, or after the next part, takes them in.
                search();
        },
        [this](const Result<void> &done) {
            m_reading = false;
            if (!done)
                m_trouble->report(done.error());
            else if (!m_unreadable.isEmpty())
                m_trouble->report({.message = tr("These runs are damaged, and are left out: %1")
                                                  .arg(shortened(printable(m_unreadable.join(", "))))},
                                  Mark::Warning);
            search();
        });
}

void HistoryDialog::search()
{
    const QString query = m_search->text().simplified();
    m_searching = true;
    m_searcher.start(
        [entries = m_entries, query](const std::stop_token & /*stop*/) {
            const QList<IncidentEntry> incidents = folded(entries);
            return std::pair(matchingEntries(incidents, query), incidents.size());
        },
        [this, query](const auto &found) { showMatches(query, found.first, found.second); });
}

void HistoryDialog::showMatches(const QString &query, const QList<IncidentEntry> &matches, qsizetype total)
{
    // For the same query, older runs mostly add to the end, and then the rows and the choice stay.
    const qsizetype listed = m_list->topLevelItemCount();
    if (std::exchange(m_query, query) != query)
        m_rowLimit = historyRowsPerPage;
    if (listed > m_rowLimit
        || mapped(matches.mid(0, listed), &IncidentEntry::runIds)
               != mapped(m_matches.mid(0, listed), &IncidentEntry::runIds))
        m_list->clear();
    m_incidentCount = total;
    m_matches = matches;
    m_searching = false;
    fillList();
    if (m_choosesWhenFound && !matches.isEmpty() && isVisible())
        choose();
}

void HistoryDialog::fillList()
{
    const int before = m_list->topLevelItemCount();
    for (qsizetype i = before; i < std::min(m_matches.size(), m_rowLimit); ++i) {
        const IncidentEntry &entry = m_matches.at(i);
        QTreeWidgetItem *row = m_list->addRow(cellsOfEntry(entry));
        row->setIcon(0, iconOf(entry.mark));
        row->setToolTip(1, exactTime(entry.began));
        if (!entry.proposer.isEmpty())
            m_list->setColumnHidden(ProposerColumn, false);
    }
    if (before == 0 && !m_matches.isEmpty()) {
        m_list->fitColumns();
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }
    m_message->setText(summary());
    m_more->setVisible(m_matches.size() > m_rowLimit);
    m_open->setEnabled(!m_matches.isEmpty());
    m_report->setEnabled(!m_matches.isEmpty());
    m_forget->setEnabled(!m_entries.isEmpty() && !m_forgetting);
}

QString HistoryDialog::summary() const
{
    if (m_reading)
        return tr("Reading the history… Runs so far: %L1").arg(m_entries.size());
    if (m_entries.isEmpty())
        return m_trouble->message().isEmpty() ? tr("There are no runs yet. Close this, and press Run.")
                                              : tr("No run could be read. Close this, and press Run for a new one.");
    if (m_matches.isEmpty())
        return tr("No incident has all of these words. Try fewer or shorter ones.");
    const QString count = m_query.isEmpty()
                              ? tr("Incidents: %L1.").arg(m_incidentCount)
                              : tr("Incidents found: %L1 of %L2.").arg(m_matches.size()).arg(m_incidentCount);
    return m_matches.size() > m_rowLimit ? count + u' ' + tr("The latest %L1 are listed.").arg(m_rowLimit) : count;
}

// The list is steered from the search field, so that typing can go on.
bool HistoryDialog::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (watched == m_search && QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(key)) {
        QCoreApplication::sendEvent(m_list, event);
        return true;
    }
    if (watched == m_search && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        choose();
        return true;
    }
    return QDialog::eventFilter(watched, event);
}

IncidentEntry HistoryDialog::current() const
{
    return m_matches.value(m_list->indexOfTopLevelItem(m_list->currentItem()));
}

void HistoryDialog::choose()
{
    m_choosesWhenFound = m_query != m_search->text().simplified();
    if (const QString runId = current().runId; !runId.isEmpty() && !m_choosesWhenFound && !m_forgetting) {
        accept();
        emit chosen(runId);
    }
}

void HistoryDialog::openReport()
{
    if (const QString incident = current().id; !incident.isEmpty())
        (new ReportDialog(m_options, incident, this))->open();
}

void HistoryDialog::askToForget()
{
    auto *dialog = new ForgetDialog(current().runIds, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { forget(dialog->orders()); });
    dialog->open();
}

void HistoryDialog::forget(const QList<ForgetOrder> &orders)
{
    m_forgetting = true;
    m_search->setFocus();
    m_forget->setEnabled(false);
    m_outcome->report({.message = tr("Forgetting…")}, Mark::Running);
    m_eraser.start([options = m_options,
                    orders](const std::stop_token &stop) { return forgetEach(Engine(options), orders, stop); },
                   [this](const Result<Forgotten> &done) { showForgotten(done); });
}

void HistoryDialog::showForgotten(const Result<Forgotten> &done)
{
    m_forgetting = false;
    if (done) {
        const bool isWhole = done->kept.isEmpty() && done->notes.isEmpty();
        m_outcome->report({.message = printable(done->inWords())}, isWhole ? Mark::Done : Mark::Warning);
        emit forgotten(done->runIds);
    } else {
        m_outcome->report(done.error());
    }
    if (m_closesWith) {
        QDialog::done(*m_closesWith);
        return;
    }
    m_searcher.abandon();
    m_searching = false;
    m_reading = true;
    m_entries.clear();
    m_unreadable.clear();
    m_matches.clear();
    m_list->clear();
    fillList();
    read();
}

void HistoryDialog::done(int result)
{
    m_closesWith = result;
    m_eraser.stop();
    if (!m_forgetting)
        QDialog::done(result);
}

} // namespace podwright::ui
