#include "ui/widgets/Label.h"

#include "ui/widgets/Theme.h"

#include <QEvent>

namespace podwright::ui {

Label::Label(Style style, const QString &text)
    : m_style(style)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    if (style == Style::Caption) {
        setFont(scaledFont(0.92, QFont::DemiBold));
    } else if (style == Style::Title) {
        setFont(scaledFont(1.25, QFont::DemiBold));
        setTextInteractionFlags(Qt::TextSelectableByMouse);
        setMinimumWidth(1);
    } else {
        setWordWrap(true);
        setTextInteractionFlags(Qt::TextSelectableByMouse);
        setMinimumWidth(1); // One long word must not widen the window.
    }
    if (style == Style::Strong)
        setFont(scaledFont(1, QFont::DemiBold));
    followPalette();
}

void Label::showText(const QString &text)
{
    setText(text);
    setVisible(!text.isEmpty());
}

// A selectable QLabel lays its text out anew for each answer, and nested layouts ask dozens of times.
int Label::heightForWidth(int width) const
{
    constexpr qsizetype mostKept = 16;
    const Shape shape{text(), font(), contentsMargins(), wordWrap()};
    if (std::exchange(m_measured, shape) != shape || m_heights.size() >= mostKept)
        m_heights.clear();
    if (!m_heights.contains(width))
        m_heights.insert(width, QLabel::heightForWidth(width));
    return m_heights.value(width);
}

void Label::changeEvent(QEvent *event)
{
    QLabel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        followPalette();
}

void Label::followPalette()
{
    const bool muted = m_style == Style::Muted || m_style == Style::Caption;
    if (!muted || palette().color(QPalette::WindowText) == mutedColor())
        return;
    QPalette colors;
    colors.setColor(QPalette::WindowText, mutedColor());
    colors.setColor(QPalette::Text, mutedColor());
    setPalette(colors);
}

} // namespace podwright::ui
