#include "ui/history/HistoryDialog.h"

#include "base/Lists.h"
#include "base/Text.h"
#include "ui/ShownRun.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPainter>
#include <QPushButton>
#include <QTreeWidget>

namespace podwright::ui {

namespace {

constexpr int runsListed = 100;
constexpr int proposerColumn = 5;

QIcon iconOfMark(Mark mark)
{
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintMark(painter, picture.rect(), mark);
    painter.end();
    return picture;
}

QTreeWidgetItem *historyRow(const session::Run &run)
{
    const agents::RunState &state = run.state;
    const auto [mark, standing] = standingOf(run);
    const bool found = state.diagnosis.firstAnswers && !state.diagnosis.findings.isEmpty();
    auto *row = new QTreeWidgetItem(QStringList{
        standing, QLocale().toString(run.created.toLocalTime(), QLocale::ShortFormat), shortened(run.target.title()),
        state.request.ns.isEmpty() ? HistoryDialog::tr("All") : shortened(state.request.ns),
        run.canUndo() ? HistoryDialog::tr("In place") : QString(), shortened(printable(state.proposer), 80),
        shortened(found ? state.diagnosis.findings.first().summary : state.request.symptom)});
    row->setIcon(0, iconOfMark(mark));
    row->setData(0, Qt::UserRole, run.id);
    for (int column = 0; column < row->columnCount(); ++column)
        row->setToolTip(column, plainToolTip(row->text(column)));
    return row;
}

} // namespace

HistoryDialog::HistoryDialog(const session::RunnerOptions &options, QWidget *parent)
    : QDialog(parent)
    , m_list(new QTreeWidget)
    , m_message(new Label(Label::Style::Body, tr("Reading the history…")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("History"));
    identify(this, "historyDialog", windowTitle());
    identify(m_list, "runs", tr("Recent runs"));
    m_list->setHeaderLabels({tr("Status"), tr("Started"), tr("Cluster"), tr("Namespace"), tr("Changes"),
                             tr("Proposed over MCP by"), tr("Problem")});
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    m_open = buttons->button(QDialogButtonBox::Open);
    m_open->setObjectName("openRun");
    m_open->setEnabled(false);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_list, 1);
    column->addWidget(m_message);
    column->addWidget(buttons);
    resize(1040, 440);

    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &HistoryDialog::choose);
    connect(buttons, &QDialogButtonBox::accepted, this, &HistoryDialog::choose);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_reader.start([options](const std::stop_token & /*stop*/) { return session::Runner(options).recent(runsListed); },
                   [this](const Result<QList<session::Run>> &runs) { showRuns(runs); });
}

void HistoryDialog::showRuns(const Result<QList<session::Run>> &runs)
{
    if (!runs || runs->isEmpty()) {
        m_message->showText(runs ? tr("There are no runs yet. Close this, and press Run.") : runs.error().message);
        return;
    }
    m_message->hide();
    for (const session::Run &run : *runs)
        m_list->addTopLevelItem(historyRow(run));
    for (int column = 0; column < m_list->columnCount() - 1; ++column) {
        m_list->resizeColumnToContents(column);
        m_list->setColumnWidth(column, std::min(m_list->columnWidth(column) + 12, width() / 4));
    }
    m_list->setColumnHidden(proposerColumn,
                            allOf(*runs, [](const session::Run &run) { return run.state.proposer.isEmpty(); }));
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_open->setEnabled(true);
    m_open->setDefault(true);
}

void HistoryDialog::choose()
{
    if (const QTreeWidgetItem *row = m_list->currentItem()) {
        accept();
        emit chosen(row->data(0, Qt::UserRole).toString());
    }
}

} // namespace podwright::ui
