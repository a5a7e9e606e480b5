#include "ui/object/LogPanel.h"

#include "ui/object/LogLinesModel.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/RowsView.h"
#include "ui/widgets/Times.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace podwright::ui {

LogPanel::LogPanel()
    : m_grouped(flatButton("groupedLog", tr("&Grouped"), tr("A row for each kind of record, errors first")))
    , m_raw(flatButton("rawLog", tr("Ra&w"), tr("Every line, in the order of time")))
    , m_container(new QComboBox)
    , m_previous(new QCheckBox(tr("Pre&vious")))
    , m_follow(new QCheckBox(tr("&Follow")))
    , m_search(searchField("logSearch", tr("Search")))
    , m_status(new Badge(Badge::Style::Bare))
    , m_views(new QStackedWidget)
    , m_groups(createGroups())
    , m_groupView(new RowsView("logGroups", tr("Kinds of records, errors first"), m_groups))
    , m_lines(new LogLinesModel)
    , m_lineView(new DenseTable("logLines", tr("Lines of the log")))
    , m_record(new QPlainTextEdit)
{
    identify(this, "logs", tr("Logs"));
    identify(m_container, "logContainer", tr("Container"));
    identify(m_previous, "previousLog", tr("The log from before the last restart"));
    identify(m_follow, "followLog", tr("Follow the end of the log"));
    identify(m_record, "logRecord", tr("The selected record in full"));
    m_previous->setToolTip(m_previous->accessibleName());
    m_status->setObjectName("logStatus");
    m_record->setReadOnly(true);
    m_record->setFont(codeFont());
    m_groupView->steerFrom(m_search);
    setUpLines();
    layOut();
    for (QToolButton *mode : {m_grouped, m_raw}) {
        mode->setCheckable(true);
        connect(mode, &QToolButton::clicked, this, [this, mode] {
            setRaw(mode == m_raw);
            m_views->currentWidget()->setFocus();
        });
    }
    connect(m_container, &QComboBox::activated, this, &LogPanel::read);
    connect(m_previous, &QCheckBox::clicked, this, &LogPanel::read);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_groups->setFilter(text);
        m_lines->setSearch(text);
        m_lineView->scrollToBottom();
    });
    connect(m_groupView, &RowsView::selectedChanged, this, &LogPanel::showSelected);
    connect(m_groupView, &RowsView::chosen, this, [this] {
        m_follow->setChecked(true); // Lines that are held may end before its last record.
        const int row = m_lines->rowOf(m_groups->at(m_groupView->selectedRow()).value_or(LogGroup()));
        setRaw(true);
        m_lineView->setFocus();
        m_lineView->selectRow(row);
        m_lineView->scrollTo(m_lineView->currentIndex(), QAbstractItemView::PositionAtCenter);
    });
    setRaw(false);
}

RowsModel<LogGroup> *LogPanel::createGroups()
{
    using Row = const LogGroup &;
    return new RowsModel<LogGroup>({{{tr("Count"), 16},
                                     [](Row group) { return QLocale().toString(group.count); },
                                     [](Row group) { return group.isError ? Mark::Failed : Mark::Idle; }},
                                    {{.title = tr("Record"), .isCode = true}, &LogGroup::summary},
                                    {{tr("First"), 16, tr("In the part of the log that was read")},
                                     [](Row group) { return ago(group.first); },
                                     {},
                                     [](Row group) { return exactTime(group.first); }},
                                    {{tr("Last"), 16},
                                     [](Row group) { return ago(group.last); },
                                     {},
                                     [](Row group) { return exactTime(group.last); }},
                                    {{tr("Pods"), 8}, [](Row group) { return QString::number(group.pods); }}},
                                   &LogGroup::key,
                                   [](Row group) -> QString { return group.summary + u'\n' + group.example; });
}

void LogPanel::setUpLines()
{
    m_lines->setParent(this);
    m_lineView->setModel(m_lines);
    m_lineView->setFont(codeFont());
    m_lineView->setSelectionMode(QAbstractItemView::ContiguousSelection);
    m_lineView->horizontalHeader()->hide();
    m_lineView->horizontalHeader()->setStretchLastSection(true);
    m_lineView->verticalHeader()->setDefaultSectionSize(m_lineView->fontMetrics().height() + 3);
    m_lineView->setColumnWidth(LogLinesModel::Time, m_lineView->fontMetrics().horizontalAdvance(u'0') * 10);
    connect(m_follow, &QCheckBox::toggled, this, [this](bool follows) {
        m_lines->setHeld(!follows);
        if (follows)
            m_lineView->scrollToBottom();
        showSelected();
    });
    // Whoever scrolls back or selects a line wants to read it.
    const QScrollBar *bar = m_lineView->verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this, [this, bar] {
        if (bar->sliderPosition() < bar->maximum())
            m_follow->setChecked(false);
    });
    connect(m_lineView->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_lineView->selectionModel()->hasSelection())
            m_follow->setChecked(false);
        showSelected();
    });
    new QShortcut(QKeySequence::Copy, m_lineView, [this] { copyLines(); }, Qt::WidgetShortcut);
}

void LogPanel::layOut()
{
    auto *controls = new QHBoxLayout;
    for (QWidget *control : std::initializer_list<QWidget *>{m_grouped, m_raw, m_container, m_previous, m_follow})
        controls->addWidget(control);
    controls->addStretch(1);
    controls->addWidget(m_search, 1);
    m_views->addWidget(m_groupView);
    m_views->addWidget(m_lineView);
    auto *split = new QSplitter(Qt::Vertical);
    split->setChildrenCollapsible(false);
    split->addWidget(m_views);
    split->addWidget(m_record);
    split->setSizes({2000, 1000});
    auto *column = new QVBoxLayout(this);
    column->addLayout(controls);
    column->addWidget(split, 1);
    column->addWidget(m_status);
}

void LogPanel::open(const Target &target, const ObjectRef &object)
{
    stop();
    m_target = target;
    m_object = object;
    m_container->clear();
    offerContainers({});
    m_previous->setChecked(false);
    m_search->clear();
    if (isVisible())
        read();
}

void LogPanel::stop()
{
    m_reader.abandon();
    m_isReading = false;
    m_skipped = 0;
    m_groups->setRows({});
    m_groupView->returnTo({});
    m_lines->clear();
}

void LogPanel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (!m_isReading && m_target)
        read();
}

void LogPanel::offerContainers(const QStringList &containers)
{
    if (m_container->count() == 0)
        m_container->addItem(tr("All containers"));
    for (const QString &name : containers) {
        if (m_container->findData(name) < 0)
            m_container->addItem(name, name);
    }
    const bool hasSeveral = m_container->count() > 2;
    m_container->setVisible(hasSeveral);
    m_lines->setNamesContainers(hasSeveral);
    m_lineView->setColumnWidth(LogLinesModel::Source,
                               m_lineView->fontMetrics().horizontalAdvance(u'0') * (hasSeveral ? 20 : 7));
}

void LogPanel::read()
{
    stop();
    m_isReading = true;
    m_follow->setChecked(true);
    m_status->set(Mark::Running, tr("Reading…"));
    for (DenseTable *view : {static_cast<DenseTable *>(m_groupView), m_lineView})
        view->setPlaceholder({});
    const LogOrder order{m_object, m_container->currentData().toString(), m_previous->isChecked()};
    m_reader.startInSteps<LogNews>(
        [target = *m_target, order](const auto &sink, const std::stop_token &stop) {
            return Engine().followLogs(target, order, sink, stop);
        },
        [this](const LogNews &news) { take(news); },
        [this](const Result<void> &end) {
            if (!end)
                m_status->set(Mark::Failed, shortened(end.error().message));
        });
}

void LogPanel::take(const LogNews &news)
{
    m_lines->append(news.lines);
    if (m_follow->isChecked() && m_lineView->isVisible())
        m_lineView->scrollToBottom();
    if (news.groups)
        m_groups->setRows(*news.groups);
    m_skipped += news.skipped;
    QStringList remarks = news.notes;
    if (m_skipped > 0)
        remarks << tr("Lines that came too fast to be shown, and count only in the groups: %L1.").arg(m_skipped);
    const QString pods = tr("Pods read: %1 of %2.").arg(news.pods).arg(news.allPods);
    m_status->set(remarks.isEmpty() ? Mark::Info : Mark::Warning, shortened(pods + u' ' + remarks.join(u' '), 400));
    setPlainToolTip(m_status, remarks.join(u'\n'));
    const QString why = m_groups->total() > 0 ? tr("Nothing matches the search.") : tr("Nothing has been logged.");
    for (DenseTable *view : {static_cast<DenseTable *>(m_groupView), m_lineView})
        view->setPlaceholder(news.notes.isEmpty() ? why : QString(news.notes.first()));
}

void LogPanel::setRaw(bool raw)
{
    m_grouped->setChecked(!raw);
    m_raw->setChecked(raw);
    m_follow->setVisible(raw);
    m_views->setCurrentIndex(raw ? 1 : 0);
    setFocusProxy(m_views->currentWidget());
    showSelected();
    if (m_follow->isChecked())
        m_lineView->scrollToBottom();
}

void LogPanel::showSelected()
{
    const QItemSelection lines = m_lineView->selectionModel()->selection();
    const LogGroup group = m_groups->at(m_groupView->selectedRow()).value_or(LogGroup());
    QString text = group.example.isEmpty() ? group.summary : group.example;
    if (m_raw->isChecked())
        text = lines.isEmpty() ? QString() : m_lines->line(lines.first().top()).text;
    m_record->setVisible(!text.isEmpty());
    // A newer example must not take the place of one that is being read or copied.
    if (text != m_record->toPlainText() && !m_record->hasFocus() && !m_record->underMouse())
        m_record->setPlainText(text);
}

void LogPanel::copyLines() const
{
    QStringList lines;
    for (const QItemSelectionRange &range : m_lineView->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            lines << m_lines->line(row).text;
    }
    QApplication::clipboard()->setText(lines.join(u'\n'));
}

} // namespace podwright::ui
