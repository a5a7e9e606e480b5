#pragma once

#include "ui/widgets/DenseTable.h"
#include "ui/widgets/RowsModel.h"

namespace podwright::ui {

/// Shows a KeyedModel. The selection and the top row stay with their records as rows come and go.
class RowsView : public DenseTable
{
    Q_OBJECT

public:
    struct Place
    {
        QString selected;
        QString top; // Empty at the very top, where the reader is to see what comes first.
        int scrolled = 0;
    };

    /// It owns the model.
    RowsView(const QString &objectName, const QString &accessibleName, KeyedModel *model);

    /// -1 for none.
    int selectedRow() const;
    Place place() const;
    /// For the rows that come next, if there are none yet.
    void returnTo(const Place &place);
    /// Lets Down and Enter lead here from the field, and Esc clear that.
    void steerFrom(QLineEdit *filter);

signals:
    /// Another row is selected, or what it says may have changed.
    void selectedChanged();
    /// By Enter, a double click, or a click on a link.
    void chosen();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void restorePlace();
    void fitColumns();

    KeyedModel *m_model;
    QLineEdit *m_filter = nullptr;
    Place m_place;
    bool m_wasEmpty = true;
};

} // namespace podwright::ui
