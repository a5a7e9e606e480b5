#include "ui/widgets/Controls.h"

#include "podwright/Message.h"
#include "ui/widgets/SingleClickButton.h"
#include "ui/widgets/Theme.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QToolButton>

namespace podwright::ui {

namespace {

template<typename Button>
Button *described(Button *button, const QString &objectName, const QString &text, const QString &purpose,
                  const QKeySequence &keys)
{
    identify(button, objectName, QString(text).remove(u'&'));
    button->setText(text);
    const QString what = purpose.isEmpty() ? button->accessibleName() : purpose;
    button->setToolTip(keys.isEmpty() ? purpose
                                      : QString("%1 (%2)").arg(what, keys.toString(QKeySequence::NativeText)));
    if (!keys.isEmpty())
        onKeys(button, keys, [button] { button->click(); });
    return button;
}

// From the end, it goes on at the beginning.
bool findAround(QPlainTextEdit &editor, const QString &text, QTextDocument::FindFlags flags)
{
    if (text.isEmpty() || editor.find(text, flags))
        return true;
    const int from = flags.testFlag(QTextDocument::FindBackward) ? editor.document()->characterCount() - 1 : 0;
    const QTextCursor found = editor.document()->find(text, from, flags);
    if (!found.isNull())
        editor.setTextCursor(found);
    return !found.isNull();
}

} // namespace

QPushButton *plainButton(const QString &objectName, const QString &text, const QString &purpose,
                         const QKeySequence &keys)
{
    return described(new SingleClickButton(text), objectName, text, purpose, keys);
}

QToolButton *flatButton(const QString &objectName, const QString &text, const QString &purpose,
                        const QKeySequence &keys)
{
    QToolButton *button = described(new QToolButton, objectName, text, purpose, keys);
    button->setAutoRaise(true);
    return button;
}

QLineEdit *searchField(const QString &objectName, const QString &name)
{
    auto *field = new QLineEdit;
    identify(field, objectName, name);
    field->setPlaceholderText(
        QString("%1 (%2)").arg(name, QKeySequence(QKeySequence::Find).toString(QKeySequence::NativeText)));
    field->setClearButtonEnabled(true);
    field->setMaxLength(200);
    onKeys(field, QKeySequence::Find, [field] {
        field->setFocus();
        field->selectAll();
    });
    return field;
}

QLineEdit *findField(QPlainTextEdit *editor)
{
    QLineEdit *field = searchField("findInText", Tr::tr("Find"));
    const auto find = [field, editor](QTextDocument::FindFlags flags) {
        const bool isFound = findAround(*editor, field->text(), flags);
        QPalette colors;
        if (!isFound)
            colors.setColor(QPalette::Text, colorOf(Mark::Failed));
        field->setPalette(colors);
        field->setAccessibleDescription(isFound ? Message() : Tr::tr("Not found"));
    };
    QObject::connect(field, &QLineEdit::textChanged, editor, [editor, find] {
        QTextCursor cursor = editor->textCursor();
        cursor.setPosition(cursor.selectionStart());
        editor->setTextCursor(cursor);
        find({});
    });
    QObject::connect(field, &QLineEdit::returnPressed, editor, [find] { find({}); });
    new QShortcut(Qt::SHIFT | Qt::Key_Return, field, [find] { find(QTextDocument::FindBackward); }, Qt::WidgetShortcut);
    new QShortcut(Qt::Key_Escape, field, [editor] { editor->setFocus(); }, Qt::WidgetShortcut);
    return field;
}

void onKeys(QWidget *widget, const QKeySequence &keys, const std::function<void()> &act)
{
    auto *shortcut = new QShortcut(keys, widget);
    shortcut->setAutoRepeat(false);
    QObject::connect(shortcut, &QShortcut::activated, widget, act);
}

} // namespace podwright::ui
