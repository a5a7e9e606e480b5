#pragma once

namespace podwright::ui {

enum class Appearance { System, Light, Dark };

/// Colours the whole application, at any time. `System` keeps the desktop's palette, unless that is light while
/// the desktop asks for dark windows: Qt 6.4 does not follow that wish by itself.
void applyAppearance(Appearance appearance, bool desktopPrefersDark = false);

} // namespace podwright::ui
