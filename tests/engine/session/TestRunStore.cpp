#include "base/Parallel.h"
#include "store/Disk.h"
#include "store/RunStore.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <QTemporaryDir>
#include <atomic>
#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace podwright::store {

class TestRunStore : public QObject
{
    Q_OBJECT

private slots:
    void keepsRunsAndEventsAcrossOpenings();
    void isPrivateToItsOwner();
    void setsADamagedFileAside();
    void refusesANewerFormat();
    void explainsAFolderThatCannotBeMade();
    void locksOneRunAtATime();
    void keepsALivingHoldersLockAndTakesAnAbandonedOne();
    void setsAsideDamageDeepInTheFile();
    void takesWritersFromManyThreads();
    void rollsBackAFailedTransaction();
    void callsAFullDatabaseAFullDisk();
    void keepsAFileWhoseSuccessorFindsNoRoom();
};

void TestRunStore::keepsRunsAndEventsAcrossOpenings()
{
    const QTemporaryDir folder;
    {
        const auto store = RunStore::open(folder.path());
        VERIFY_OK(store);
        VERIFY_OK((*store)->save("a", "first", {1, 2}));
        VERIFY_OK((*store)->save("b'; --", "other ‹run›", {9}));
        VERIFY_OK((*store)->save("a", "second", {3}));
    }
    const auto store = RunStore::open(folder.path());
    VERIFY_OK(store);
    QCOMPARE((*store)->load("a").value(), Json("second"));
    QCOMPARE((*store)->events("a").value(), (QList<Json>{1, 2, 3}));
    QCOMPARE((*store)->recent(5).value(), (QList<Json>{"other ‹run›", "second"}));
    QCOMPARE((*store)->recent(1).value().size(), 1);
    QVERIFY(test::failedWith((*store)->load("c"), Error::Kind::NotFound));
}

void TestRunStore::isPrivateToItsOwner()
{
    const QTemporaryDir folder;
    VERIFY_OK(RunStore::open(folder.filePath("new/data")));
    for (const QString &path : QStringList{"new/data", "new/data/runs.db"})
        QVERIFY(!QFile::permissions(folder.filePath(path)).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
}

void TestRunStore::setsADamagedFileAside()
{
    const QTemporaryDir folder;
    QFile file(folder.filePath("runs.db"));
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(QByteArray(4096, 'x'));
    file.close();
    QTest::ignoreMessage(QtWarningMsg, QRegularExpression("history was damaged"));
    VERIFY_OK(RunStore::open(folder.path()));
    const QFileInfoList aside = QDir(folder.path()).entryInfoList({"runs.db.damaged-*"});
    QCOMPARE(aside.value(0).size(), 4096);
}

void TestRunStore::refusesANewerFormat()
{
    const QTemporaryDir folder;
    VERIFY_OK(Database(folder.filePath("runs.db")).query("PRAGMA user_version = 99"));
    VERIFY_CONTAINS(test::messageOf(RunStore::open(folder.path())), "Upgrade Podwright");
}

void TestRunStore::explainsAFolderThatCannotBeMade()
{
    const QTemporaryDir folder;
    QVERIFY(QFile(folder.filePath("file")).open(QIODevice::WriteOnly));
    VERIFY_CONTAINS(test::messageOf(RunStore::open(folder.filePath("file/data"))), "XDG_DATA_HOME");
}

void TestRunStore::locksOneRunAtATime()
{
    const QTemporaryDir folder;
    const auto store = RunStore::open(folder.path());
    VERIFY_OK(store);
    auto held = (*store)->lock("a/b");
    VERIFY_OK(held);
    QVERIFY(test::failedWith((*store)->lock("a/b"), Error::Kind::Conflict));
    VERIFY_OK((*store)->lock("c"));
    held->reset();
    VERIFY_OK((*store)->lock("a/b"));
}

void TestRunStore::keepsALivingHoldersLockAndTakesAnAbandonedOne()
{
    const QTemporaryDir folder;
    const auto store = RunStore::open(folder.path());
    const auto age = [&](const QString &name) {
        QFile file(folder.filePath(name));
        return file.open(QIODevice::Append)
               && file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime);
    };
    const auto held = (*store)->lock("busy");
    QVERIFY(held && age("busy.lock") && age("killed.lock"));
    QVERIFY(test::failedWith((*store)->lock("busy"), Error::Kind::Conflict));
    VERIFY_OK((*store)->lock("killed"));
}

void TestRunStore::setsAsideDamageDeepInTheFile()
{
    const QTemporaryDir folder;
    VERIFY_OK(RunStore::open(folder.path()).value()->save("a", Json::object().with("id", "a")));
    QFile file(folder.filePath("runs.db"));
    QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(4096) && file.write(QByteArray(8192, 'x')) > 0);
    file.close();
    VERIFY_CONTAINS(test::messageOf(RunStore::open(folder.path()).value()->load("a")), "is kept as");
    QCOMPARE(QDir(folder.path()).entryList({"runs.db.damaged-*"}).size(), 1);
    VERIFY_OK(RunStore::open(folder.path()).value()->save("b", Json::object()));
}

void TestRunStore::takesWritersFromManyThreads()
{
    const QTemporaryDir folder;
    std::atomic<int> saved = 0;
    inParallel(6, [&](qsizetype i) {
        if (const auto store = RunStore::open(folder.path()); store && (*store)->save(QString::number(i), i))
            ++saved;
    });
    QCOMPARE(saved.load(), 6);
    QCOMPARE(RunStore::open(folder.path()).value()->recent(10).value().size(), 6);
}

void TestRunStore::rollsBackAFailedTransaction()
{
    Database database(":memory:");
    VERIFY_OK(database.query("CREATE TABLE notes (text)"));
    QVERIFY(!database.transaction([&]() -> Result<void> {
        std::ignore = database.query("INSERT INTO notes VALUES (?)", {1});
        return invalid("no");
    }));
    QCOMPARE(database.query("SELECT * FROM notes").value().size(), 0);
}

void TestRunStore::callsAFullDatabaseAFullDisk()
{
    const QTemporaryDir folder;
    Database database(folder.filePath("small.db"));
    VERIFY_OK(database.run("CREATE TABLE t (b BLOB)"));
    VERIFY_OK(database.run("PRAGMA max_page_count = 4"));
    const Result<void> filled = database.run("INSERT INTO t VALUES (zeroblob(1000000))");
    VERIFY_CONTAINS(test::messageOf(filled), "The disk is full");
    QVERIFY(!Database::isDamage(filled.error()));
}

void TestRunStore::keepsAFileWhoseSuccessorFindsNoRoom()
{
#ifdef Q_OS_UNIX
    const QTemporaryDir folder;
    QFile file(folder.filePath("config.yaml"));
    VERIFY_OK(replaceFile(file.fileName(), "old"));
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit none{0, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &none);
    const bool replaced = replaceFile(file.fileName(), "new").has_value();
    setrlimit(RLIMIT_FSIZE, &usual);
    std::ignore = std::signal(SIGXFSZ, handler);
    QVERIFY(!replaced);
    QVERIFY(file.open(QIODevice::ReadOnly));
    QCOMPARE(file.readAll(), "old");
#else
    QSKIP("Needs a limit on the size of files.");
#endif
}

PODWRIGHT_TEST(TestRunStore)

} // namespace podwright::store

#include "TestRunStore.moc"
