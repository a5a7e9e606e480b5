#include "ui/shell/Appearance.h"

#include <QApplication>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace podwright::ui {

namespace {

struct Shades
{
    QRgb window, base, alternate, button, text, faint, highlight, link;
};

constexpr Shades lightShades{0xEFF0F2, 0xFFFFFF, 0xF6F8FA, 0xF0F1F3, 0x1F2328, 0x8C959F, 0x0969DA, 0x0969DA};
constexpr Shades darkShades{0x1A1F26, 0x0D1117, 0x161B22, 0x2A313B, 0xE6EDF3, 0x848D97, 0x1F6FEB, 0x58A6FF};

QPalette paletteOfShades(const Shades &shades)
{
    QPalette palette{QColor(shades.button), QColor(shades.window)};
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::AlternateBase, shades.alternate);
    palette.setColor(QPalette::ToolTipBase, shades.alternate);
    palette.setColor(QPalette::Highlight, shades.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, shades.link);
    palette.setColor(QPalette::PlaceholderText, shades.faint);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, shades.faint);
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, shades.window);
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent); // Or disabled text is embossed.
    return palette;
}

/// Fusion, as native styles ignore much of a palette. Its icons for standard buttons are black, so it goes without.
class PlainFusion : public QProxyStyle
{
public:
    PlainFusion()
        : QProxyStyle("fusion")
    {}

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        const auto draw = [&](const QStyleOption &changed) {
            QProxyStyle::drawPrimitive(element, &changed, painter, widget);
        };
        const auto *box = qstyleoption_cast<const QStyleOptionButton *>(option);
        const auto *field = qstyleoption_cast<const QStyleOptionFrame *>(option);
        if (const auto *page = qstyleoption_cast<const QStyleOptionTabWidgetFrame *>(option))
            draw(inWindowColor(*page));
        else if (box && element == PE_IndicatorCheckBox)
            draw(outlined(*box));
        else if (field && element == PE_FrameLineEdit)
            draw(outlined(*field));
        else
            draw(*option);
    }

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        if (const auto *tab = qstyleoption_cast<const QStyleOptionTab *>(option)) {
            const QStyleOptionTab shaded = inWindowColor(*tab);
            QProxyStyle::drawControl(element, &shaded, painter, widget);
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

private:
    // Fusion darkens the window's colour for an outline, which does not show on a dark one.
    template<typename Option>
    static Option outlined(Option option)
    {
        if (option.palette.color(QPalette::Window).lightness() < 128)
            option.palette.setColor(QPalette::Window, QColor(darkShades.faint));
        return option;
    }

    // Fusion paints tabs and their pages like buttons, and in the dark no outline tells a button from its page.
    template<typename Option>
    static Option inWindowColor(Option option)
    {
        option.palette.setColor(QPalette::Button, option.palette.color(QPalette::Window));
        return option;
    }
};

} // namespace

void applyAppearance(Appearance appearance, bool desktopPrefersDark)
{
    static const QString desktopStyle = QApplication::style()->name();
    static const bool desktopIsDark = QApplication::palette().color(QPalette::Base).lightness() < 128;
    static bool overridden = false;
    if (appearance == Appearance::System && desktopPrefersDark && !desktopIsDark)
        appearance = Appearance::Dark;
    const bool own = appearance != Appearance::System;
    const bool wasOwn = std::exchange(overridden, own);
    if (!wasOwn && !own)
        return;
    if (!wasOwn)
        QApplication::setStyle(new PlainFusion);
    else if (!own)
        QApplication::setStyle(desktopStyle);
    QPalette palette = paletteOfShades(appearance == Appearance::Dark ? darkShades : lightShades);
    if (!own)
        palette.setResolveMask(0); // Every colour then comes from the desktop again.
    QApplication::setPalette(palette);
    QToolTip::setPalette(QApplication::palette());
}

} // namespace podwright::ui
