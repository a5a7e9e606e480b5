#pragma once

#include "ui/review/YamlSyntax.h"
#include "ui/widgets/LongTextEdit.h"

namespace podwright::ui {

/// An editor with line numbers and syntax colours, which can mark the lines that were proposed, and one that was
/// refused. It colours only the lines in sight: a QSyntaxHighlighter would go through a long text all at once.
class YamlEditor : public LongTextEdit
{
    Q_OBJECT

public:
    YamlEditor();

    /// The first line is 1, and 0 marks none. The mark goes with the next change to the text.
    void markLine(int line);
    int markedLine() const { return m_markedLine; }
    /// These marks move with their lines as the text is edited, and go when another is loaded.
    void markProposed(const QList<int> &lines);
    static bool isProposed(const QTextBlock &line);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    YamlBlockTracker trackerBefore(const QTextBlock &block);
    void colorLinesInSight();
    void paintGutter();

    QWidget *m_gutter;
    int m_markedLine = 0;
    int m_coloredFrom = 0;
    QList<YamlBlockTracker> m_trackers; // Before each of the first lines, as far as they have been read.
};

} // namespace podwright::ui
