#include "ui/widgets/Theme.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPainter>
#include <QPixmapCache>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace podwright::ui {

namespace {

QColor byTheme(QRgb light, QRgb dark)
{
    return QColor::fromRgb(surfaceColor().lightness() < 128 ? dark : light);
}

class SoftSelection : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setColor(QPalette::Highlight,
                                 tinted(colorOf(Mark::Info), option->widget->hasFocus() ? 0.3F : 0.15F));
        option->palette.setBrush(QPalette::HighlightedText, option->palette.text());
    }
};

// Marks are drawn on a grid of 16 by 16.
void paintOutlinedMark(QPainter &painter, Mark mark, int turn)
{
    const QRectF ring(1.5, 1.5, 13, 13);
    if (mark == Mark::Running) {
        painter.drawArc(ring, -turn * 16, 270 * 16);
        painter.drawEllipse(QPointF(8, 8), 1, 1);
        return;
    }
    painter.drawEllipse(ring);
    if (mark == Mark::Skipped)
        painter.drawLine(QLineF(4, 12, 12, 4));
    if (mark == Mark::Paused)
        painter.drawLines(QList<QLineF>{{6.3, 5.5, 6.3, 10.5}, {9.7, 5.5, 9.7, 10.5}});
}

QList<QLineF> strokesOf(Mark mark)
{
    switch (mark) {
    case Mark::Done:
        return {{4.7, 8.3, 7, 10.6}, {7, 10.6, 11.3, 5.7}};
    case Mark::Failed:
        return {{5.4, 5.4, 10.6, 10.6}, {10.6, 5.4, 5.4, 10.6}};
    case Mark::Waiting:
        return {{8, 4.2, 8, 8.2}, {8, 8.2, 10.7, 9.8}};
    case Mark::Warning:
        return {{8, 6, 8, 9.4}, {8, 12.1, 8, 12.2}};
    case Mark::Info:
        return {{8, 4.6, 8, 4.7}, {8, 7.6, 8, 11.5}};
    default:
        return {};
    }
}

void paintFilledMark(QPainter &painter, Mark mark)
{
    painter.setBrush(colorOf(mark));
    if (mark == Mark::Warning)
        painter.drawPolygon(QPolygonF({{8, 1.7}, {15, 14}, {1, 14}}));
    else
        painter.drawEllipse(QRectF(1.5, 1.5, 13, 13));
    painter.setPen(QPen(surfaceColor(), 1.7, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(strokesOf(mark));
    if (mark == Mark::Stopped)
        painter.fillRect(QRectF(5, 5, 6, 6), surfaceColor());
}

} // namespace

QColor colorOf(Mark mark)
{
    switch (mark) {
    case Mark::Running:
    case Mark::Paused:
    case Mark::Info:
        return byTheme(0x0969DA, 0x58A6FF);
    case Mark::Waiting:
    case Mark::Warning:
        return byTheme(0xB76E00, 0xE3B341);
    case Mark::Done:
        return byTheme(0x1A7F37, 0x56D364);
    case Mark::Failed:
        return byTheme(0xCF222E, 0xFF7B72);
    default:
        return mutedColor();
    }
}

QColor inkColor()
{
    return QApplication::palette().color(QPalette::Active, QPalette::Text);
}

QColor mutedColor()
{
    return tinted(inkColor(), 0.62F);
}

QColor keyColor()
{
    return byTheme(0x0550AE, 0x79C0FF);
}

QColor lineColor()
{
    return tinted(inkColor(), 0.18F);
}

QColor surfaceColor()
{
    return QApplication::palette().color(QPalette::Active, QPalette::Base);
}

QColor tinted(const QColor &color, float share)
{
    const QColor surface = surfaceColor();
    return QColor::fromRgbF(std::lerp(surface.redF(), color.redF(), share),
                            std::lerp(surface.greenF(), color.greenF(), share),
                            std::lerp(surface.blueF(), color.blueF(), share));
}

QFont scaledFont(qreal factor, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(scaledFont(0.95).pointSizeF());
    return font;
}

void paintMark(QPainter &painter, const QRectF &box, Mark mark, int turn)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / 16, box.height() / 16);
    painter.setPen(QPen(colorOf(mark), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    if (mark == Mark::Idle || mark == Mark::Running || mark == Mark::Paused || mark == Mark::Skipped)
        paintOutlinedMark(painter, mark, turn);
    else
        paintFilledMark(painter, mark);
    painter.restore();
}

QIcon iconOf(Mark mark)
{
    const QString key = QString("mark %1 %2").arg(int(mark)).arg(surfaceColor().name());
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(48, 48);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintMark(painter, picture.rect(), mark);
        painter.end();
        QPixmapCache::insert(key, picture);
    }
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected); // Its colour is part of what it says.
    return icon;
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

void setPlainToolTip(QWidget *widget, const QString &text)
{
    widget->setToolTip(plainToolTip(text));
    widget->setAccessibleDescription(text);
}

void identify(QWidget *widget, const QString &objectName, const QString &accessibleName)
{
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    // On Linux, Qt reports a combo box's value as its name.
    if (auto *picker = qobject_cast<QComboBox *>(widget)) {
        picker->setAccessibleDescription(accessibleName);
        if (picker->isEditable())
            picker->lineEdit()->setAccessibleName(accessibleName);
    }
}

void softenSelection(QAbstractItemView *view)
{
    view->setItemDelegate(new SoftSelection(view));
}

void emphasise(QAbstractButton *button, const QColor &color)
{
    QPalette palette;
    for (const QPalette::ColorGroup group : {QPalette::Active, QPalette::Inactive}) {
        palette.setColor(group, QPalette::Button, color);
        palette.setColor(group, QPalette::ButtonText, Qt::white);
    }
    button->setPalette(palette);
    button->setFont(scaledFont(1, QFont::DemiBold));
}

} // namespace podwright::ui
