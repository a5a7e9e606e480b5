#include "session/Ledger.h"

#include "base/Moments.h"
#include "evidence/changes/ObjectHistory.h"
#include "kube/Managers.h"
#include "store/Database.h"

#include <QDir>

namespace podwright::session {

using evidence::LedgerEntry;
using store::Database;

namespace {

constexpr int versionsKept = 10; // Of each object.
constexpr int rowsKept = 10'000;
constexpr int daysKept = 30;
constexpr qsizetype longestSettings = qsizetype(32) << 10;
constexpr qsizetype objectsAtOnce = 500;

QString ledgerPath(const QString &dataFolder)
{
    return QDir(dataFolder).filePath("ledger.db");
}

Result<void> inLedger(const QString &path, const std::function<Result<void>(Database &)> &work)
{
    const QStringList schema{
        "CREATE TABLE IF NOT EXISTS entries (serial INTEGER PRIMARY KEY, server TEXT, namespace TEXT, object TEXT, "
        "uid TEXT, version TEXT, settings TEXT, edited INTEGER, author TEXT, firstSeen INTEGER, lastSeen INTEGER)",
        "CREATE INDEX IF NOT EXISTS byPlace ON entries (server, namespace)",
        "CREATE INDEX IF NOT EXISTS byUid ON entries (uid)"};
    const Result<void> done = Database::createPrivately(path).and_then([&] {
        Database database(path);
        return database.run("PRAGMA secure_delete = ON")
            .and_then([&] { return database.prepare(Ledger::formatVersion, schema); })
            .and_then([&](bool) { return work(database); });
    });
    // It holds nothing that a user has made, and begins again.
    return !done && Database::isDamage(done.error()) && QFile::remove(path) ? Result<void>() : done;
}

// A value that is too long stands as a mask, which fits whatever comes later.
Json boundedSettings(const kube::Object &object, const Redactor &redactor)
{
    Json settings = evidence::settingsToKeep(object);
    qsizetype room = longestSettings;
    QList<Json::Member> data = settings["data"].members();
    for (auto &[key, value] : data) {
        value = value.text().size() > room ? Json(Redactor::mask()) : value;
        room -= value.text().size();
    }
    settings = data.isEmpty() ? settings : settings.with("data", Json::object(data));
    return settings.dump().size() > 2 * longestSettings ? Json() : redactor.json(settings);
}

QString versionOf(const kube::Object &object)
{
    // A workload's resource version moves with its status.
    return object.metadata()[objects::workloadKind(object.kind()).name.isEmpty() ? "resourceVersion" : "generation"]
        .text();
}

Result<void> insert(Database &database, const QString &server, const LedgerEntry &entry, const QString &version)
{
    return database
        .run("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
             {server, entry.object.ns, QString::fromUtf8(toJson(entry.object).dump()), entry.uid, version,
              QString::fromUtf8(entry.settings.dump()), entry.edited.toSecsSinceEpoch(), entry.by,
              entry.firstSeen.toSecsSinceEpoch(), entry.firstSeen.toSecsSinceEpoch()})
        .and_then([&] {
            return database.run("DELETE FROM entries WHERE serial IN (SELECT serial FROM entries WHERE uid = ? "
                                "ORDER BY serial DESC LIMIT -1 OFFSET ?)",
                                {entry.uid, versionsKept});
        });
}

Result<void> noteObject(Database &database, const QString &server, const kube::Object &object, const QDateTime &now,
                        const Redactor &redactor)
{
    const Result<Database::Rows> rows =
        database.query("SELECT serial, version, settings FROM entries WHERE uid = ? AND settings <> 'null' "
                       "ORDER BY serial DESC LIMIT 1",
                       {object.uid()});
    if (!rows)
        return fail(rows.error());
    const QVariantList last = rows->value(0);
    const bool isSameVersion = !last.isEmpty() && last[1].toString() == versionOf(object);
    const Json settings = isSameVersion ? Json() : boundedSettings(object, redactor);
    if (isSameVersion || last.value(2).toString() == QString::fromUtf8(settings.dump()))
        return database.run("UPDATE entries SET lastSeen = ?, version = ? WHERE serial = ?",
                            {now.toSecsSinceEpoch(), versionOf(object), last[0]});
    const kube::Manager writer = filtered(managersOf(object), std::not_fn(&kube::Manager::isOfKubernetes)).value(0);
    return settings
               ? insert(database, server, {object.ref(), object.uid(), settings, object.edited(), writer.name, now},
                        versionOf(object))
               : Result<void>();
}

Result<void> eraseWhere(const QString &path, const QString &condition, const QVariantList &values)
{
    if (!QFileInfo::exists(path))
        return {};
    return inLedger(path,
                    [&](Database &database) { return database.run("DELETE FROM entries WHERE " + condition, values); });
}

} // namespace

Ledger::Ledger(const QString &dataFolder, QString server)
    : m_path(dataFolder.isEmpty() || server.isEmpty() ? QString() : ledgerPath(dataFolder))
    , m_server(std::move(server))
{}

Result<evidence::Answer> Ledger::read(const QString &ns) const
{
    evidence::Answer answer;
    if (!QFileInfo::exists(m_path))
        return answer;
    const auto add = [&](const QVariantList &row) {
        const auto json = [&](int i) { return Json::parse(row[i].toString().toUtf8()).value_or(Json()); };
        const auto time = [&](int i) { return utcAt(std::chrono::seconds(row[i].toLongLong())); };
        answer.ledger.append(
            {fromJson<ObjectRef>(json(0)), row[1].toString(), json(2), time(3), row[4].toString(), time(5), time(6)});
    };
    const auto select = [&](Database &database) {
        return database.forEach("SELECT object, uid, settings, edited, author, firstSeen, lastSeen FROM entries "
                                "WHERE server = ? AND namespace = ? ORDER BY serial",
                                {m_server, ns}, add);
    };
    return inLedger(m_path, select).map([&] { return answer; });
}

void Ledger::note(const evidence::Snapshot &snapshot, const Redactor &redactor)
{
    // A watch tells now and then that all is still as it was.
    constexpr int refreshSeconds = 3600;
    if (!m_refreshed.isValid() || m_refreshed.secsTo(snapshot.now) > refreshSeconds) {
        m_noted.clear();
        m_refreshed = snapshot.now;
    }
    QList<kube::Object> news;
    for (const QString &kind : m_path.isEmpty() ? QStringList() : evidence::followedKinds()) {
        for (const QString &ns : snapshot.namespacesOf(kind)) {
            const bool knowsSecrets = snapshot.hasTried(evidence::Query::list("Secret", ns));
            for (const kube::Object &object : knowsSecrets ? snapshot.objects(kind, ns) : QList<kube::Object>()) {
                if (evidence::isFollowed(object) && m_noted.value(object.uid()) != versionOf(object)
                    && news.size() < objectsAtOnce) {
                    news << object;
                    m_noted.insert(object.uid(), versionOf(object));
                }
            }
        }
    }
    if (news.isEmpty())
        return;
    std::ignore = inLedger(m_path, [&](Database &database) {
        return database.transaction([&] {
            Result<void> done;
            for (const kube::Object &object : news)
                done = done.and_then([&] { return noteObject(database, m_server, object, snapshot.now, redactor); });
            return done.and_then([&] {
                return database.run("DELETE FROM entries WHERE lastSeen < ? OR serial IN (SELECT serial FROM entries "
                                    "ORDER BY lastSeen DESC LIMIT -1 OFFSET ?)",
                                    {snapshot.now.addDays(-daysKept).toSecsSinceEpoch(), rowsKept});
            });
        });
    });
}

void Ledger::noteWrites(const QString &runId, const patch::Journal &journal) const
{
    for (const patch::JournalEntry &write : m_path.isEmpty() ? patch::Journal() : journal) {
        if (write.state == patch::JournalEntry::State::Applied && !write.step.isRestart())
            std::ignore = inLedger(m_path, [&](Database &database) {
                return insert(database, m_server,
                              {write.step.target, write.became.uid, {}, write.time, runId, write.time}, {});
            });
    }
}

Result<void> Ledger::forget(const QString &ns) const
{
    return ns.isEmpty() ? eraseWhere(m_path, "server = ?", {m_server})
                        : eraseWhere(m_path, "server = ? AND namespace = ?", {m_server, ns});
}

Result<void> Ledger::forgetBefore(const QString &dataFolder, const QDateTime &limit)
{
    return eraseWhere(ledgerPath(dataFolder), "lastSeen <= ?", {limit.toSecsSinceEpoch()});
}

} // namespace podwright::session
