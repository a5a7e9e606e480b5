#include "ui/widgets/DenseTable.h"

#include "ui/widgets/Theme.h"

#include <QHeaderView>
#include <QPainter>

namespace podwright::ui {

DenseTable::DenseTable(const QString &objectName, const QString &accessibleName)
{
    identify(this, objectName, accessibleName);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    softenSelection(this);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerItem);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize(QSize(1, 1) * (fontMetrics().height() - 1));
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
}

void DenseTable::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    setAccessibleDescription(text);
    viewport()->update();
}

int DenseTable::heightFor(int rows) const
{
    return horizontalHeader()->sizeHint().height() + (rows * verticalHeader()->defaultSectionSize())
           + (2 * frameWidth());
}

void DenseTable::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(mutedColor());
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

} // namespace podwright::ui
