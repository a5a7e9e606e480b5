#pragma once

#include <QPlainTextEdit>

namespace podwright::ui {

/// A field that grows with its text, up to a few lines. Enter submits, and Shift+Enter begins a new line.
class GrowingEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    GrowingEdit();

    /// Shows only the first line, until the field is used again.
    void fold();

signals:
    void submitted();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void setFolded(bool folded);
    void fit();

    bool m_isFolded = false;
};

} // namespace podwright::ui
