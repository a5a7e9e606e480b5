#include "ui/sidebar/ChoiceList.h"

#include "ui/widgets/Theme.h"

#include <QKeyEvent>

namespace podwright::ui {

ChoiceList::ChoiceList(const QString &objectName, const QString &accessibleName)
{
    identify(this, objectName, accessibleName);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    softenSelection(this);
    setTextElideMode(Qt::ElideMiddle);
}

void ChoiceList::setChosenRow(int row)
{
    selectionModel()->select(model()->index(row, 0), QItemSelectionModel::ClearAndSelect);
    if (row >= 0 && !hasFocus())
        setCurrentRow(row, QItemSelectionModel::NoUpdate);
}

int ChoiceList::chosenRow() const
{
    return selectionModel()->selectedIndexes().value(0).row();
}

QItemSelectionModel::SelectionFlags ChoiceList::selectionCommand(const QModelIndex & /*index*/,
                                                                 const QEvent * /*event*/) const
{
    return QItemSelectionModel::NoUpdate;
}

void ChoiceList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter && event->key() != Qt::Key_Space)
        QListWidget::keyPressEvent(event);
    else if (currentRow() >= 0 && !event->isAutoRepeat())
        emit chosen(currentRow());
}

void ChoiceList::mouseReleaseEvent(QMouseEvent *event)
{
    QListWidget::mouseReleaseEvent(event);
    if (const int row = indexAt(event->pos()).row(); row >= 0 && event->button() == Qt::LeftButton)
        emit chosen(row);
}

} // namespace podwright::ui
