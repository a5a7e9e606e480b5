#pragma once

#include <QTreeWidget>

namespace podwright::ui {

/// Rows of plain text under headings, with a sentence in their place while there are none.
class Table : public QTreeWidget
{
public:
    /// The column `widest` takes the spare room, and the others fit their contents.
    Table(const QString &objectName, const QString &accessibleName, const QStringList &headings, int widest);

    void setPlaceholder(const QString &text);
    /// Each cell is one line, and has its text as a tool tip.
    QTreeWidgetItem *addRow(const QStringList &cells, QTreeWidgetItem *parent = nullptr);
    void fitColumns();

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_widest;
    QString m_placeholder;
};

} // namespace podwright::ui
