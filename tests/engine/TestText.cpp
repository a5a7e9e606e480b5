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
    QTest::newRow("two fit equally") << "redis" << "redis-master redis-replica" << "";
    QTest::newRow("short names allow no slip") << "db" << "dc web" << "";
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
