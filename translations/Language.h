#pragma once

#include <QStringList>

namespace podwright {

/// The codes of the built-in catalogues, "en" first.
QStringList shippedLanguages();

/// Translates all text that is made from now on, Qt's own included, and sets the default QLocale to match.
/// An empty or unknown code stands for the first of the system's languages that is shipped, or else English.
/// Call it on the main thread, once the application object exists. A later call replaces an earlier one.
void installLanguage(const QString &code);

} // namespace podwright
