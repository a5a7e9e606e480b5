#pragma once

#include <QTableView>

namespace podwright::ui {

/// Rows of one line, with a sentence in their place while there are none. Only what is in sight costs time.
class DenseTable : public QTableView
{
public:
    DenseTable(const QString &objectName, const QString &accessibleName);

    void setPlaceholder(const QString &text);
    /// That shows so many rows whole.
    int heightFor(int rows) const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_placeholder;
};

} // namespace podwright::ui
