#include "store/Database.h"

#include "store/Disk.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace podwright::store {

Database::Database(const QString &path)
    : m_path(path)
    , m_connection(QUuid::createUuid().toString())
{
    if (!QCoreApplication::instance())
        return;
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
    database.setDatabaseName(path);
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=10000;QSQLITE_OPEN_URI");
}

Database::~Database()
{
    if (QCoreApplication::instance())
        QSqlDatabase::removeDatabase(m_connection);
}

Result<Database::Rows> Database::query(const QString &sql, const QVariantList &values)
{
    Rows rows;
    return forEach(sql, values, [&](const QVariantList &row) { rows.append(row); }).map([&] { return rows; });
}

Result<void> Database::run(const QString &sql, const QVariantList &values)
{
    return forEach(sql, values, [](const QVariantList &) {});
}

Result<void> Database::forEach(const QString &sql, const QVariantList &values,
                               const std::function<void(const QVariantList &)> &onRow)
{
    const auto failed = [this](const QSqlError &error) {
        // SQLITE_FULL. A journal that finds no room has other codes, and none of them may pass for damage.
        if (error.nativeErrorCode() == "13")
            return fail(diskFull(m_path));
        return failedWrite(m_path,
                           Tr::tr("The database %1 cannot be used: %2. Check its permissions.")
                               .arg(m_path, error.databaseText().isEmpty() ? error.text() : error.databaseText()),
                           error.nativeErrorCode());
    };
    if (!QCoreApplication::instance())
        return invalid(
            "Podwright needs a QCoreApplication to load its database driver. Create one at the start of main().");
    const QSqlDatabase database = QSqlDatabase::database(m_connection);
    if (!database.isOpen())
        return failed(database.lastError());
    QSqlQuery statement(database);
    statement.setForwardOnly(true);
    if (!statement.prepare(sql))
        return failed(statement.lastError());
    for (const QVariant &value : values)
        statement.addBindValue(value);
    if (!statement.exec())
        return failed(statement.lastError());
    const int columns = statement.record().count();
    while (statement.next()) {
        QVariantList row;
        for (int column = 0; column < columns; ++column)
            row.append(statement.value(column));
        onRow(row);
    }
    if (statement.lastError().isValid())
        return failed(statement.lastError());
    return {};
}

Result<void> Database::transaction(const std::function<Result<void>()> &work)
{
    if (const Result<Rows> begun = query("BEGIN IMMEDIATE"); !begun)
        return fail(begun.error());
    const Result<Rows> done = work().and_then([this] { return query("COMMIT"); });
    if (done)
        return {};
    std::ignore = query("ROLLBACK");
    return fail(done.error());
}

Result<bool> Database::prepare(int version, const QStringList &schema)
{
    const Result<Rows> rows = query("PRAGMA user_version");
    if (!rows)
        return fail(rows.error());
    const int stored = rows->value(0).value(0).toInt();
    if (stored > version) {
        return invalid(Tr::tr("The database %1 has format %2, and this Podwright reads up to %3. Upgrade Podwright.")
                           .arg(m_path, QString::number(stored), QString::number(version)));
    }
    if (stored == version || schema.isEmpty())
        return stored == version;
    const auto create = [&] {
        Result<void> done;
        for (const QString &sql : schema + QStringList{QString("PRAGMA user_version = %1").arg(version)})
            done = done.and_then([&] { return run(sql); });
        return done;
    };
    return transaction(create).map([] { return true; });
}

Result<void> Database::createPrivately(const QString &path)
{
    constexpr auto ownerOnly = QFile::ReadOwner | QFile::WriteOwner;
    const QString folder = QFileInfo(path).absolutePath();
    if (!QFileInfo::exists(folder) && QDir().mkpath(folder))
        QFile::setPermissions(folder, ownerOnly | QFile::ExeOwner);
    // Closing a second handle on an existing database would drop this process's SQLite locks.
    QFile file(path);
    if (file.permissions() & (QFile::ReadGroup | QFile::WriteGroup | QFile::ReadOther | QFile::WriteOther))
        file.setPermissions(ownerOnly); // As after a copy or a restore.
    if (file.exists() || file.open(QIODevice::WriteOnly | QIODevice::NewOnly, ownerOnly) || file.exists())
        return {};
    return failedWrite(path,
                       Tr::tr("The database %1 cannot be created: %2. Make that folder writable, or set XDG_DATA_HOME.")
                           .arg(path, file.errorString()));
}

bool Database::isDamage(const Error &error)
{
    // SQLITE_CORRUPT and SQLITE_NOTADB.
    return error.kind == Error::Kind::Storage && (error.detail == "11" || error.detail == "26");
}

} // namespace podwright::store
