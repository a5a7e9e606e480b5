#include "InShop.h"
#include "session/Ledger.h"
#include "store/Database.h"
#include "support/Suite.h"

#include <QTemporaryDir>

namespace podwright::session {

class TestLedger : public QObject
{
    Q_OBJECT

    const QString m_server = "https://127.0.0.1:1";
    std::unique_ptr<QTemporaryDir> m_folder;
    int m_version = 0;

    void see(const QString &data, int daysAgo = 0, bool knowsSecrets = true)
    {
        evidence::Snapshot snapshot;
        snapshot.now = QDateTime::currentDateTimeUtc().addDays(-daysAgo);
        const QString yaml = "{kind: ConfigMap, metadata: {name: a, uid: a, resourceVersion: '%1'}, data: %2}";
        snapshot.add(evidence::Query::list("ConfigMap", "shop"),
                     evidence::Answer{{test::inShop(yaml.arg(++m_version).arg(data))}});
        if (knowsSecrets)
            snapshot.add(evidence::Query::list("Secret", "shop"), evidence::Answer());
        Ledger(m_folder->path(), m_server).note(snapshot, Redactor());
    }

    QStringList kept() const
    {
        return mapped(
            Ledger(m_folder->path(), m_server).read("shop").value().ledger,
            [](const evidence::LedgerEntry &entry) { return entry.settings["data"].textMap().values().join(u' '); });
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void keepsEachContentOnceAndTheLatestTen()
    {
        for (int i = 0; i < 24; ++i)
            see(QString("{A: '%1'}").arg(i / 2));
        QCOMPARE(kept(), QStringList({"2", "3", "4", "5", "6", "7", "8", "9", "10", "11"}));
        QVERIFY(Ledger(m_folder->path(), "https://127.0.0.1:2").read("shop").value().ledger.isEmpty());
    }

    void masksSecretsAndLongValues()
    {
        see(QString("{A: open, LONG: %1, PASSWORD: plum}").arg(QString(40'000, u'x')));
        QCOMPARE(kept(), QStringList{"open " + Redactor::mask() + u' ' + Redactor::mask()});
    }

    void keepsNothingWhileTheSecretsAreUnasked()
    {
        see("{A: open}", 0, false);
        QCOMPARE(kept(), QStringList());
    }

    void dropsWhatIsOld()
    {
        see("{A: a}", 31);
        see("{A: b}", 9);
        see("{A: c}");
        QCOMPARE(kept(), QStringList({"b", "c"}));
        VERIFY_OK(Ledger::forgetBefore(m_folder->path(), QDateTime::currentDateTimeUtc().addDays(-7)));
        QCOMPARE(kept(), QStringList{"c"});
    }

    void leavesANewerFormatAlone()
    {
        see("{A: a}");
        store::Database database(m_folder->filePath("ledger.db"));
        VERIFY_OK(database.run("PRAGMA user_version = 2"));
        see("{A: b}");
        VERIFY_CONTAINS(test::messageOf(Ledger(m_folder->path(), m_server).read("shop")), "Upgrade Podwright");
        QCOMPARE(database.query("SELECT serial FROM entries").value().size(), 1);
    }

    void beginsAgainWhenItIsDamaged()
    {
        QFile file(m_folder->filePath("ledger.db"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(QByteArray(4096, 'x')) > 0 && file.flush());
        QCOMPARE(kept(), QStringList());
        see("{A: a}");
        QCOMPARE(kept(), QStringList{"a"});
    }
};

PODWRIGHT_TEST(TestLedger)

} // namespace podwright::session

#include "TestLedger.moc"
