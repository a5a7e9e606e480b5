#pragma once

#include <QUrl>

class QWidget;

namespace podwright::ui {

/// The address without its user name, which could pose as the host. Empty unless it is http or https.
QUrl webAddress(const QString &text);
/// In ASCII, so that no name can pass for another.
QString hostOf(const QUrl &address);
/// Opens nothing but a web address. Without a browser, says so beside `source`.
void openInBrowser(const QUrl &address, QWidget *source);

} // namespace podwright::ui
