#pragma once

#include <QStringList>

namespace podwright::objects {

/// What a widely used image does unless it is told otherwise.
struct WellKnownImage
{
    QString program;
    int port = 0;
    QStringList scratchFolders; // It cannot start without writing to these.
    QStringList capabilities;   // It needs these to drop from root to its own user.
    QString dropInFolder;       // Its main configuration file includes the files in here.
};

/// By the last part of the repository; empty for any other image.
WellKnownImage wellKnownImage(const QString &name);
QStringList wellKnownImageNames();

/// The programs that an image is known to hold, by its name and tag. Most images are known to hold none.
QStringList programsIn(const QString &image);

/// Without the tag and the digest.
QString repositoryOf(const QString &image);

} // namespace podwright::objects
