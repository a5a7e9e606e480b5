#include "base/Resemblance.h"
#include "base/Text.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace podwright::test {

class TestText : public QObject
{
    Q_OBJECT

private slots:
    void findsNearMiss_data();
    void findsNearMiss();
    void wordsEndAtPunctuationButNotHyphens();
    void shortensBetweenWords();
    void dropsTerminalEscapes();
};

void TestText::findsNearMiss_data()
{
    QTest::addColumn<QString>("wanted");
    QTest::addColumn<QString>("candidates");
    QTest::addColumn<QString>("expected");
    QTest::newRow("swapped letters") << "paymnets-db" << "payments-db storefront" << "payments-db";
    QTest::newRow("other separators") << "DB_HOST" << "db-host db-port" << "db-host";
    QTest::newRow("a word less") << "redis" << "redis-master web" << "redis-master";
    QTest::newRow("an abbreviation") << "app-conf" << "app-configuration" << "app-configuration";
    QTest::newRow("the nearer of two") << "catalog" << "catalogs catalog-cache" << "catalogs";
    QTest::newRow("two fit equally") << "redis" << "redis-cache redis-queue" << "";
    QTest::newRow("short names allow no slip") << "db" << "dc web" << "";
    QTest::newRow("another region") << "orders-db-us" << "orders-db-eu" << "";
    QTest::newRow("another region, spelt out") << "warehouse-east" << "warehouse-west" << "";
    QTest::newRow("another region, run together") << "ordersdbus" << "ordersdbeu" << "";
    QTest::newRow("another number") << "postgres-data-2" << "postgres-data-1" << "";
    QTest::newRow("a number more") << "postgres-data2" << "postgres-data" << "";
    QTest::newRow("another version of a program") << "python3" << "python" << "";
    QTest::newRow("another shard") << "ledger-shard-b" << "ledger-shard-a" << "";
    QTest::newRow("another short word") << "gateway-fra" << "gateway-gra" << "";
    QTest::newRow("an environment less") << "redis-staging" << "redis" << "";
    QTest::newRow("an environment more") << "redisUrl" << "redisUrlProd" << "";
    QTest::newRow("only the replica") << "redis" << "redis-replica" << "";
    QTest::newRow("the administrator's") << "db-password" << "db-admin-password" << "";
    QTest::newRow("a misspelt environment") << "prodution" << "production" << "production";
    QTest::newRow("a slip beside a number") << "paymnets-v2" << "payments-v2 payments-v1" << "payments-v2";
    QTest::newRow("a generated suffix") << "pages" << "pages-7h2k9c5mfd" << "pages-7h2k9c5mfd";
    QTest::newRow("not itself") << "cart" << "cart" << "";
    QTest::newRow("unrelated") << "frontend" << "backend" << "";
    QTest::newRow("nothing wanted") << "" << "web" << "";
}

void TestText::findsNearMiss()
{
    QFETCH(QString, wanted);
    QFETCH(QString, candidates);
    QFETCH(QString, expected);
    QCOMPARE(nearMiss(wanted, candidates.split(u' ')).value_or(QString()), expected);
}

void TestText::wordsEndAtPunctuationButNotHyphens()
{
    QVERIFY(containsWord("lookup db.shop failed", "db"));
    QVERIFY(!containsWord("lookup db-main failed", "db"));
    QCOMPARE(replaceWord("db db-main db:1", "db", "db2"), "db2 db-main db2:1");
}

void TestText::shortensBetweenWords()
{
    QCOMPARE(shortened("one\n two three", 13), "one two three");
    QCOMPARE(shortened("one two three", 10), "one two…");
}

void TestText::dropsTerminalEscapes()
{
    QCOMPARE(printable("\x1b[31mred\x1b[0m\r\n\x1b]0;title\x07\tnext"), "red\n\tnext");
}

PODWRIGHT_TEST(TestText)

} // namespace podwright::test

#include "TestText.moc"
