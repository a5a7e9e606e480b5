#include "store/Disk.h"

#include <QDir>
#include <QSaveFile>
#include <QStorageInfo>

namespace podwright::store {

QString ownFolder(const char *variable, QStandardPaths::StandardLocation otherwise)
{
    const QString named = qEnvironmentVariable(variable);
    return QDir(QDir::isAbsolutePath(named) ? named : QStandardPaths::writableLocation(otherwise))
        .filePath("podwright");
}

bool isDiskFull(const QString &path)
{
    // A write that failed has given back the little that it got.
    constexpr qint64 leastBytes = 64 << 10;
    if (!QDir::isAbsolutePath(path))
        return false;
    QFileInfo existing(path);
    while (!existing.exists() && existing.absolutePath() != existing.absoluteFilePath())
        existing = QFileInfo(existing.absolutePath());
    const QStorageInfo disk(existing.absoluteFilePath());
    return disk.bytesTotal() > 0 && !disk.isReadOnly() && disk.bytesAvailable() < leastBytes;
}

Error diskFull(const QString &path)
{
    return {Error::Kind::Storage,
            Tr::tr("The disk is full, so %1 cannot be written. Free some space, and try again.").arg(path)};
}

tl::unexpected<Error> failedWrite(const QString &path, const Message &message, const QString &detail)
{
    return isDiskFull(path) ? fail(diskFull(path)) : fail(Error::Kind::Storage, message, detail);
}

} // namespace podwright::store

namespace podwright {

Result<void> replaceFile(const QString &path, const QByteArray &content)
{
    QSaveFile file(path);
    // commit() alone overlooks a flush that fails, and would put an empty file in the place of the old one.
    if (file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.flush() && file.commit())
        return {};
    return store::failedWrite(path, Tr::tr("%1 could not be written: %2.").arg(path, file.errorString()));
}

Result<void> checkDiskRoom(const QString &path)
{
    return store::isDiskFull(path) ? fail(store::diskFull(path)) : Result<void>();
}

} // namespace podwright
