#pragma once

#include <QKeySequence>

class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QToolButton;
class QWidget;

namespace podwright::ui {

// Small controls that several pages have.

/// Neither Enter nor the second half of a double click presses it.
QPushButton *plainButton(const QString &objectName, const QString &text, const QString &purpose = {},
                         const QKeySequence &keys = {});
QToolButton *flatButton(const QString &objectName, const QString &text, const QString &purpose = {},
                        const QKeySequence &keys = {});
/// Ctrl+F leads to it while it is in sight.
QLineEdit *searchField(const QString &objectName, const QString &name);
/// One that finds its text in the editor as it is typed. Enter goes to the next match, and Shift+Enter back.
QLineEdit *findField(QPlainTextEdit *editor);

/// While the widget is in sight.
void onKeys(QWidget *widget, const QKeySequence &keys, const std::function<void()> &act);

} // namespace podwright::ui
