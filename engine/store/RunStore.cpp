#include "store/RunStore.h"
#include "podwright/Settings.h"

#include "base/Text.h"
#include "store/Disk.h"

#include <QDir>
#include <QFile>
#include <QStandardPaths>
#include <QUrl>

namespace podwright::store {

namespace {

QString databasePath(const QString &folder)
{
    return QDir(folder).filePath("runs.db");
}

// Gives the file's new name, or nothing.
QString setAside(const QString &folder)
{
    const QString aside =
        databasePath(folder) + QDateTime::currentDateTimeUtc().toString("'.damaged-'yyyyMMdd-HHmmsszzz");
    return QFile::rename(databasePath(folder), aside) ? aside : QString();
}

} // namespace

RunStore::RunStore(const QString &folder)
    : m_folder(folder)
    , m_database(databasePath(folder))
{}

Result<std::unique_ptr<RunStore>> RunStore::open(const QString &folder)
{
    const auto attempt = [&] {
        return Database::createPrivately(databasePath(folder)).and_then([&] {
            std::unique_ptr<RunStore> store(new RunStore(folder));
            return store->prepare().map([&] { return std::move(store); });
        });
    };
    auto store = attempt();
    if (store || !Database::isDamage(store.error()))
        return store;
    const QString aside = setAside(folder);
    if (aside.isEmpty())
        return store;
    qWarning().noquote() << Tr::tr("The run history was damaged. It is kept as %1, and a new one begins.").arg(aside);
    return attempt();
}

Result<void> RunStore::prepare()
{
    const Result<Database::Rows> stored = m_database.query("PRAGMA user_version");
    if (!stored)
        return fail(stored.error());
    const int version = stored->value(0).value(0).toInt();
    if (version > formatVersion) {
        return invalid(Tr::tr("The run history %1 has format %2, and this Podwright reads up to %3. Upgrade Podwright.")
                           .arg(databasePath(m_folder))
                           .arg(version)
                           .arg(formatVersion));
    }
    if (version == formatVersion)
        return {};
    return m_database.transaction([this]() -> Result<void> {
        for (const QString &sql : QStringList{"CREATE TABLE IF NOT EXISTS runs (serial INTEGER PRIMARY KEY, id TEXT "
                                              "UNIQUE NOT NULL, record TEXT NOT NULL)",
                                              "CREATE TABLE IF NOT EXISTS events (serial INTEGER PRIMARY KEY, run TEXT "
                                              "NOT NULL, event TEXT NOT NULL)",
                                              "CREATE INDEX IF NOT EXISTS events_by_run ON events (run)",
                                              QString("PRAGMA user_version = %1").arg(formatVersion)}) {
            if (const auto done = m_database.query(sql); !done)
                return fail(done.error());
        }
        return {};
    });
}

// Damage deep in the file shows only when that page is read.
Error RunStore::setAsideIfDamaged(const Error &error) const
{
    const QString aside = Database::isDamage(error) ? setAside(m_folder) : QString();
    if (aside.isEmpty())
        return error;
    return {Error::Kind::Storage,
            Tr::tr("The run history is damaged. It is kept as %1, and the next run begins a new one.").arg(aside)};
}

Result<void> RunStore::save(const QString &id, const Json &record, const QList<Json> &newEvents)
{
    return m_database
        .transaction([&]() -> Result<void> {
            auto done = m_database.query(
                "INSERT INTO runs (id, record) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET record = excluded.record",
                {id, QString::fromUtf8(record.dump())});
            for (qsizetype i = 0; done && i < newEvents.size(); ++i)
                done = m_database.query("INSERT INTO events (run, event) VALUES (?, ?)",
                                        {id, QString::fromUtf8(newEvents[i].dump())});
            return done.map([](const Database::Rows &) {});
        })
        .map_error([this](const Error &error) { return setAsideIfDamaged(error); });
}

Result<QList<RunStore::Row>> RunStore::readRows(const QString &sql, const QVariantList &values)
{
    const Result<Database::Rows> rows = m_database.query(sql, values);
    if (!rows)
        return fail(setAsideIfDamaged(rows.error()));
    return mapped(*rows, [](const QVariantList &row) {
        return Row{row.value(0).toLongLong(), row.value(1).toString(),
                   Json::parse(row.value(2).toString().toUtf8()).value_or(Json())};
    });
}

Result<QList<Json>> RunStore::readRecords(const QString &sql, const QVariantList &values)
{
    return readRows(sql, values).map([this](const QList<Row> &rows) {
        QList<Json> records;
        for (const Row &row : rows) {
            if (row.record)
                records.append(row.record);
            else
                qWarning().noquote() << Tr::tr("A record of run %1 in %2 is damaged, and is left out.")
                                            .arg(printable(row.id), databasePath(m_folder));
        }
        return records;
    });
}

Result<Json> RunStore::load(const QString &id)
{
    return readRows("SELECT serial, id, record FROM runs WHERE id = ?", {id})
        .and_then([&](const QList<Row> &found) -> Result<Json> {
            if (found.isEmpty())
                return fail(Error::Kind::NotFound,
                            Tr::tr("There is no run “%1”. List them with: podwright-cli runs").arg(id));
            if (!found.first().record)
                return fail(Error::Kind::Storage, Tr::tr("A record in %1 is damaged.").arg(databasePath(m_folder)));
            return found.first().record;
        });
}

Result<QList<Json>> RunStore::events(const QString &id)
{
    return readRecords("SELECT serial, run, event FROM events WHERE run = ? ORDER BY serial", {id});
}

Result<QList<Json>> RunStore::recent(int limit)
{
    return readRecords("SELECT serial, id, record FROM runs ORDER BY serial DESC LIMIT ?", {limit});
}

Result<QList<RunStore::Row>> RunStore::rowsBefore(qint64 serial, int limit)
{
    return readRows("SELECT serial, id, record FROM runs WHERE serial < ? ORDER BY serial DESC LIMIT ?",
                    {serial, limit});
}

Result<QList<Json>> RunStore::containing(const QString &text)
{
    return containingAll({text}, -1);
}

Result<QList<Json>> RunStore::containingAll(const QStringList &texts, int limit)
{
    const QString conditions = QStringList(texts.size(), "instr(record, ?) > 0").join(" AND ");
    return readRecords("SELECT serial, id, record FROM runs WHERE " + conditions + " ORDER BY serial DESC LIMIT ?",
                       QVariantList(texts.begin(), texts.end()) << limit);
}

Result<std::unique_ptr<QLockFile>> RunStore::lock(const QString &id) const
{
    auto file = std::make_unique<QLockFile>(
        QDir(m_folder).filePath(QString::fromLatin1(QUrl::toPercentEncoding(id)) + ".lock"));
    // A living holder also has the system's lock, which keeps the file at any age. The age is for a file that names no
    // process which could be looked for: one killed as it took the lock, or in another container.
    file->setStaleLockTime(std::chrono::seconds(2));
    if (file->tryLock(0))
        return file;
    if (file->error() != QLockFile::LockFailedError)
        return failedWrite(m_folder, Tr::tr("Cannot write to %1. Check its permissions.").arg(m_folder));
    return fail(Error::Kind::Conflict, Tr::tr("Run %1 is in use by another Podwright. Wait for it to finish.").arg(id));
}

} // namespace podwright::store

namespace podwright {

QString defaultDataFolder()
{
    return store::ownFolder("XDG_DATA_HOME", QStandardPaths::GenericDataLocation);
}

} // namespace podwright
