#pragma once

#include "base/Error.h"

#include <QVariant>

namespace podwright::store {

/// One SQLite connection, for the thread that opened it.
class Database
{
public:
    using Rows = QList<QVariantList>;

    /// `:memory:` opens a private, empty database.
    explicit Database(const QString &path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    Result<Rows> query(const QString &sql, const QVariantList &values = {});
    /// Takes the write lock, and keeps the changes of `work` only if it succeeds.
    Result<void> transaction(const std::function<Result<void>()> &work);

    /// Whether SQLite failed because the file is not a sound database.
    static bool isDamage(const Error &error);

private:
    const QString m_path;
    const QString m_connection;
};

} // namespace podwright::store
