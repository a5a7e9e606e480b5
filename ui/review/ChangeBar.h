#pragma once

#include <QWidget>

class QToolButton;

namespace podwright::ui {

class Label;

/// Above the steps: goes from one difference to the next, and switches the diffs between two columns and one.
/// Its shortcuts work anywhere in the window for as long as it shows.
class ChangeBar : public QWidget
{
    Q_OBJECT

public:
    ChangeBar();

    /// The first is 0, and -1 is before any was gone to.
    void setPosition(qsizetype current, qsizetype count);
    void setUnified(bool unified);
    bool isUnified() const { return m_isUnified; }

signals:
    /// By 1 or -1.
    void moveRequested(int by, bool takesFocus);
    void unifiedClicked(bool unified);

private:
    QToolButton *createMover(const QString &objectName, const QString &name, const QKeySequence &keys, int by);

    Label *m_position;
    QToolButton *m_split;
    QToolButton *m_unified;
    bool m_isUnified = false;
};

} // namespace podwright::ui
