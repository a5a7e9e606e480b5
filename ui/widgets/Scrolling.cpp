#include "ui/widgets/Scrolling.h"

#include <QScrollArea>
#include <QScrollBar>

namespace podwright::ui {

QScrollArea *scrollAreaAround(const QWidget *widget)
{
    for (QWidget *above = widget->parentWidget(); above; above = above->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(above))
            return area;
    }
    return nullptr;
}

void scrollIntoSight(const QWidget *widget, const QRect &area)
{
    const QScrollArea *around = scrollAreaAround(widget);
    if (!around)
        return;
    QScrollBar *bar = around->verticalScrollBar();
    const int top = widget->mapTo(around->widget(), area.topLeft()).y();
    bar->setValue(std::min(top, std::max(top + area.height() - around->viewport()->height(), bar->value())));
}

} // namespace podwright::ui
