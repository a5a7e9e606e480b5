#include "Recording.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <QFile>

namespace podwright::test {

// Each row is a fault case as it was recorded on the lab. Its near miss is the same cluster once repaired, with the
// old warnings, restarts and revisions still there.
class TestRules : public QObject
{
    Q_OBJECT

private slots:
    void findsTheCauseAndFallsSilentOnceRepaired_data();
    void findsTheCauseAndFallsSilentOnceRepaired();
};

void TestRules::findsTheCauseAndFallsSilentOnceRepaired_data()
{
    QTest::addColumn<QString>("verdict");
    QTest::addColumn<QString>("afterRepair");
    QFile table(SNAPSHOT_FOLDER "/verdicts.yaml");
    QVERIFY(table.open(QIODevice::ReadOnly));
    for (const auto &[name, row] : fromYaml(QString::fromUtf8(table.readAll())).members())
        QTest::newRow(qPrintable(name)) << row["staged"].text() << row["afterRepair"].text();
}

void TestRules::findsTheCauseAndFallsSilentOnceRepaired()
{
    QFETCH(QString, verdict);
    QFETCH(QString, afterRepair);
    const QString name = QString::fromLatin1(QTest::currentDataTag());
    QCOMPARE(verdictOf(Recording(name, "staged").diagnose()), verdict);
    if (verdict.contains("->"))
        QCOMPARE(verdictOf(Recording(name, "repaired").diagnose()), afterRepair);
}

PODWRIGHT_TEST(TestRules)

} // namespace podwright::test

#include "TestRules.moc"
