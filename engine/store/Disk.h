#pragma once

#include "podwright/Settings.h"

#include <QStandardPaths>

namespace podwright::store {

/// Podwright's folder under the one that the variable names, on every system. Qt heeds XDG's variables only on Linux.
QString ownFolder(const char *variable, QStandardPaths::StandardLocation otherwise);

/// Whether the disk that holds this file, or would hold it, has no room left to speak of.
bool isDiskFull(const QString &path);
Error diskFull(const QString &path);
/// For a write that has failed: a full disk if that is what there is, or else this message.
tl::unexpected<Error> failedWrite(const QString &path, const Message &message, const QString &detail = {});

} // namespace podwright::store
