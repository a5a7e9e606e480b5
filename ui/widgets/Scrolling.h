#pragma once

#include <QRect>

class QScrollArea;
class QWidget;

namespace podwright::ui {

/// The nearest one that holds the widget. Null for none.
QScrollArea *scrollAreaAround(const QWidget *widget);
/// Has that show this part of the widget; of a part that is too high, its top.
void scrollIntoSight(const QWidget *widget, const QRect &area);

} // namespace podwright::ui
