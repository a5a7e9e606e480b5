#include "store/IncidentStore.h"

#include "store/Database.h"

#include <QDir>

namespace podwright::store {

namespace {

Result<void> inIncidents(const QString &path, const std::function<Result<void>(Database &)> &work)
{
    return Database::createPrivately(path).and_then([&] {
        Database database(path);
        return database.run("PRAGMA secure_delete = ON")
            .and_then([&] {
                return database.prepare(
                    IncidentStore::formatVersion,
                    {"CREATE TABLE IF NOT EXISTS incidents (id TEXT PRIMARY KEY, record TEXT NOT NULL)"});
            })
            .and_then([&](bool) { return work(database); });
    });
}

Result<Json> readIncident(Database &database, const QString &id)
{
    return database.query("SELECT record FROM incidents WHERE id = ?", {id}).and_then([](const Database::Rows &rows) {
        return rows.isEmpty() ? Json() : Json::parse(rows.first().value(0).toString().toUtf8());
    });
}

Result<void> rewriteIncident(Database &database, const QString &id, const std::function<Json(const Json &)> &changed)
{
    return readIncident(database, id).and_then([&](const Json &before) {
        const Json after = changed(before);
        if (after == before)
            return Result<void>();
        return after ? database.run("REPLACE INTO incidents VALUES (?, ?)", {id, QString::fromUtf8(after.dump())})
                     : database.run("DELETE FROM incidents WHERE id = ?", {id});
    });
}

} // namespace

IncidentStore::IncidentStore(const QString &folder)
    : m_path(QDir(folder).filePath("incidents.db"))
{}

Result<QList<Json>> IncidentStore::load(const QStringList &ids) const
{
    QList<Json> records(ids.size());
    const auto read = [&](Database &database) {
        Result<void> done;
        for (qsizetype i = 0; done && i < ids.size(); ++i)
            done = readIncident(database, ids[i]).map([&](const Json &record) { records[i] = record; });
        return done;
    };
    return (QFileInfo::exists(m_path) ? inIncidents(m_path, read) : Result<void>()).map([&] { return records; });
}

Result<Json> IncidentStore::change(const QString &id, const std::function<Json(const Json &)> &changed) const
{
    Json after;
    const auto rewrite = [&](Database &database) {
        return database.transaction(
            [&] { return rewriteIncident(database, id, [&](const Json &before) { return after = changed(before); }); });
    };
    return inIncidents(m_path, rewrite).map([&] { return after; });
}

Result<void> IncidentStore::changeAll(const std::function<Json(const QString &, const Json &)> &changed) const
{
    const auto rewrite = [&](Database &database) {
        return database.transaction([&] {
            return database.query("SELECT id FROM incidents").and_then([&](const Database::Rows &rows) {
                Result<void> done;
                for (qsizetype i = 0; done && i < rows.size(); ++i) {
                    const QString id = rows[i].value(0).toString();
                    done = rewriteIncident(database, id, std::bind_front(changed, id));
                }
                return done;
            });
        });
    };
    return QFileInfo::exists(m_path) ? inIncidents(m_path, rewrite) : Result<void>();
}

} // namespace podwright::store
