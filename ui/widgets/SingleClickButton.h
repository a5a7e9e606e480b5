#pragma once

#include <QPainter>
#include <QPushButton>

namespace podwright::ui {

/// For a button that may appear where another was just pressed: the second half of a double click does not press it.
/// Nor does Enter.
class SingleClickButton : public QPushButton
{
public:
    explicit SingleClickButton(const QString &text)
        : QPushButton(text)
    {
        setAutoDefault(false);
    }

    void offer(bool visible, bool enabled = true)
    {
        // Qt would pass the focus on to the next button, which may be Apply.
        if (!visible || !enabled)
            clearFocus();
        setVisible(visible);
        setEnabled(enabled);
    }

protected:
    void mouseDoubleClickEvent(QMouseEvent * /*event*/) override {}

    // The style's own mark is lost on a coloured button.
    void paintEvent(QPaintEvent *event) override
    {
        QPushButton::paintEvent(event);
        if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
            QPainter painter(this);
            painter.setPen(QPen(palette().buttonText(), 2));
            painter.drawRect(rect().adjusted(4, 4, -4, -4));
        }
    }
};

} // namespace podwright::ui
