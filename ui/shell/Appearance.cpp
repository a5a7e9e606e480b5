#include "ui/shell/Appearance.h"

#include <QApplication>
#include <QStyle>
#include <QToolTip>

namespace podwright::ui {

namespace {

struct Shades
{
    QRgb window, base, alternate, button, text, faint, highlight, link;
};

constexpr Shades lightShades{0xEFF0F2, 0xFFFFFF, 0xF6F8FA, 0xF0F1F3, 0x1F2328, 0x8C959F, 0x0969DA, 0x0969DA};
constexpr Shades darkShades{0x22272E, 0x161B22, 0x1C2128, 0x333A44, 0xE6EDF3, 0x7D8590, 0x1F6FEB, 0x58A6FF};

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

void useStyle(const QString &name)
{
    if (QApplication::style()->name().compare(name, Qt::CaseInsensitive) != 0)
        QApplication::setStyle(name);
}

} // namespace

void applyAppearance(Appearance appearance, bool desktopPrefersDark)
{
    static const QString desktopStyle = QApplication::style()->name();
    static const bool desktopIsDark = QApplication::palette().color(QPalette::Base).lightness() < 128;
    static bool overridden = false;
    if (appearance == Appearance::System && desktopPrefersDark && !desktopIsDark)
        appearance = Appearance::Dark;
    const bool own = appearance != Appearance::System;
    if (!std::exchange(overridden, own) && !own)
        return;
    useStyle(own ? QString("fusion") : desktopStyle); // Native styles ignore much of a palette.
    QPalette palette = paletteOfShades(appearance == Appearance::Dark ? darkShades : lightShades);
    if (!own)
        palette.setResolveMask(0); // Every colour then comes from the desktop again.
    QApplication::setPalette(palette);
    QToolTip::setPalette(QApplication::palette());
}

} // namespace podwright::ui
