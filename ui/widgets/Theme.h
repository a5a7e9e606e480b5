#pragma once

#include <QColor>
#include <QFont>

class QAbstractButton;
class QAbstractItemView;
class QIcon;
class QPainter;
class QRectF;
class QWidget;

namespace podwright::ui {

/// The one vocabulary of states. Each has a shape as well as a colour.
enum class Mark { Idle, Running, Paused, Waiting, Done, Skipped, Stopped, Failed, Warning, Info };

// Colours follow the application's palette, so ask for them when painting.
QColor colorOf(Mark mark);
QColor inkColor();
QColor mutedColor();
QColor keyColor(); // Of the keys in YAML.
QColor lineColor();
QColor surfaceColor();
/// The surface with a share of `color` in it.
QColor tinted(const QColor &color, float share);

QFont scaledFont(qreal factor, QFont::Weight weight = QFont::Normal);
QFont codeFont();

/// `turn`, in degrees, rotates the Running mark.
void paintMark(QPainter &painter, const QRectF &box, Mark mark, int turn = 0);
QIcon iconOf(Mark mark);

/// Qt guesses whether a tool tip is HTML; this one shows `text` as it is.
QString plainToolTip(const QString &text);
/// Also describes the widget with `text`, or a screen reader would read out the tool tip's markup.
void setPlainToolTip(QWidget *widget, const QString &text);

/// Names a control for tests and for screen readers. Make a combo box editable before.
void identify(QWidget *widget, const QString &objectName, const QString &accessibleName);
/// Has the view tint its selection, so that the marks and colours in it can still be told.
void softenSelection(QAbstractItemView *view);
/// Colours the button that leads on.
void emphasise(QAbstractButton *button, const QColor &color);

} // namespace podwright::ui
