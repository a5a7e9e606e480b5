#pragma once

#include <QComboBox>
#include <QKeyEvent>

namespace podwright::ui {

/// Changes only by a choice from its open list. Choosing a context may start its sign-in, which must not happen to
/// each one that the arrow keys or the wheel pass over.
class ContextPicker : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }

    void keyPressEvent(QKeyEvent *event) override
    {
        const bool moves = event->key() >= Qt::Key_Home && event->key() <= Qt::Key_PageDown;
        if (moves || (!event->text().isEmpty() && event->text().front().isPrint()) || event->key() == Qt::Key_F4)
            showPopup();
        else
            event->ignore();
    }
};

} // namespace podwright::ui
