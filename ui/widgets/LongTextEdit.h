#pragma once

#include <QPlainTextEdit>
#include <QTimer>

namespace podwright::ui {

/// A plain editor that takes in a long text piece by piece, so that the window goes on answering.
class LongTextEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    LongTextEdit();

    /// A short text is loaded when this returns. Until then, nothing can be typed.
    void load(const QString &text);
    bool isLoading() const { return m_loading; }
    /// The whole text, also while it loads. Unlike toPlainText(), it keeps a no-break space.
    QString text() const;
    /// Instead of setReadOnly().
    void setLocked(bool locked);

signals:
    void loaded();

private:
    void loadPiece();

    QString m_given;
    qsizetype m_taken = 0;
    bool m_loading = false;
    bool m_locked = false;
    QTimer m_nextPiece;
};

} // namespace podwright::ui
