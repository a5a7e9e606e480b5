#pragma once

#include <QListWidget>

namespace podwright::ui {

/// A list in which only a click or Enter chooses. Choosing a context may start its sign-in, which must not happen to
/// each one that the arrow keys pass over.
class ChoiceList : public QListWidget
{
    Q_OBJECT

public:
    ChoiceList(const QString &objectName, const QString &accessibleName);

    /// Highlights that row, or with -1 none. Emits nothing.
    void setChosenRow(int row);
    int chosenRow() const;

signals:
    void chosen(int row);

protected:
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex &index, const QEvent *event) const override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
};

} // namespace podwright::ui
