#pragma once

#include <QMenu>

namespace bogie {

/// Sets the icon, and the theme and the language that the user last chose.
void restoreAppearance();
/// Fills a menu with the choice of both. `languageChanged` is called when the window should be built anew.
void addAppearanceMenus(QMenu& menu, const std::function<void()>& languageChanged);

} // namespace bogie
