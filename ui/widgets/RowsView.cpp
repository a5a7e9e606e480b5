#include "ui/widgets/RowsView.h"

#include "ui/widgets/Times.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>

namespace podwright::ui {

RowsView::RowsView(const QString &objectName, const QString &accessibleName, KeyedModel *model)
    : DenseTable(objectName, accessibleName)
    , m_model(model)
{
    model->setParent(this);
    QTableView::setModel(model);
    for (int column = 0; column < model->columnCount({}); ++column) {
        if (model->heading(column).widest == 0)
            horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    }
    connect(model, &QAbstractItemModel::modelAboutToBeReset, this, [this] {
        m_wasEmpty = m_model->rowCount() == 0;
        m_place = place();
    });
    connect(model, &QAbstractItemModel::modelReset, this, &RowsView::restorePlace);
    connect(model, &QAbstractItemModel::dataChanged, this, [this] {
        fitColumns();
        emit selectedChanged();
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &RowsView::selectedChanged);
    // Not activated(), which some desktops emit for any single click.
    connect(this, &QAbstractItemView::doubleClicked, this, &RowsView::chosen);
    connect(this, &QAbstractItemView::clicked, this, [this](const QModelIndex &cell) {
        if (m_model->heading(cell.column()).opens)
            emit chosen();
    });
    keepTimesCurrent(this, [this] {
        fitColumns();
        viewport()->update();
    });
}

int RowsView::selectedRow() const
{
    const QItemSelection selection = selectionModel()->selection();
    return selection.isEmpty() ? -1 : selection.first().top();
}

RowsView::Place RowsView::place() const
{
    if (m_model->rowCount() == 0)
        return m_place;
    const int top = verticalScrollBar()->value();
    return {m_model->keyOf(selectedRow()), top > 0 ? m_model->keyOf(top) : QString(), top};
}

void RowsView::returnTo(const Place &place)
{
    m_place = place;
}

void RowsView::restorePlace()
{
    // When the selected record is gone, no other takes its place, so that Enter cannot choose one unread.
    const bool isSought = m_wasEmpty || (m_filter && m_filter->hasFocus());
    const int row = std::max(m_model->rowOf(m_place.selected), isSought ? 0 : -1);
    executeDelayedItemsLayout();
    selectionModel()->setCurrentIndex(m_model->index(row, 0),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    updateGeometries();
    const int top = m_place.top.isEmpty() ? 0 : m_model->rowOf(m_place.top);
    verticalScrollBar()->setValue(top >= 0 ? top : m_place.scrolled);
    fitColumns();
    emit selectedChanged();
}

void RowsView::fitColumns()
{
    constexpr int rowsMeasured = 40;
    const QFontMetrics metrics = fontMetrics();
    const int rows = m_model->rowCount();
    for (int column = 0; column < m_model->columnCount({}); ++column) {
        const int limit = m_model->heading(column).widest * metrics.averageCharWidth();
        if (limit == 0 || isColumnHidden(column))
            continue;
        int widest = 0;
        // The first rows are the worst, and so have the longest things to say.
        for (int row = 0; row < rows; row += row < rowsMeasured / 2 ? 1 : 1 + (2 * rows / rowsMeasured)) {
            const QModelIndex cell = m_model->index(row, column);
            const int icon = cell.data(Qt::DecorationRole).isValid() ? metrics.height() * 3 / 2 : 0;
            widest = std::max(widest, icon + metrics.horizontalAdvance(cell.data().toString()));
        }
        setColumnWidth(column, std::max(std::min({widest + metrics.height(), limit, width() / 3}),
                                        horizontalHeader()->sectionSizeHint(column) + 4));
    }
}

void RowsView::steerFrom(QLineEdit *filter)
{
    m_filter = filter;
    filter->installEventFilter(this);
}

bool RowsView::eventFilter(QObject *watched, QEvent *event)
{
    const int key =
        watched == m_filter && event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Escape && !m_filter->text().isEmpty())
        m_filter->clear();
    else if ((key == Qt::Key_Down || key == Qt::Key_Return || key == Qt::Key_Enter) && isVisible()
             && m_model->rowCount() > 0)
        setFocus();
    else
        return DenseTable::eventFilter(watched, event);
    return true;
}

void RowsView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Home || key == Qt::Key_End)
        selectRow(key == Qt::Key_Home ? 0 : m_model->rowCount() - 1);
    else if (key != Qt::Key_Return && key != Qt::Key_Enter)
        DenseTable::keyPressEvent(event);
    else if (!event->isAutoRepeat() && selectedRow() >= 0)
        emit chosen();
}

void RowsView::resizeEvent(QResizeEvent *event)
{
    DenseTable::resizeEvent(event);
    fitColumns();
}

} // namespace podwright::ui
