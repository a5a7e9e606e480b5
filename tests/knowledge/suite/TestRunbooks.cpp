#include "Corpus.h"
#include "Fixtures.h"
#include "Scoring.h"
#include "base/Parallel.h"

#include <atomic>

namespace podwright::knowledge {

class TestRunbooks : public QObject
{
    Q_OBJECT

private slots:
    void answersUsersQueries_data();
    void answersUsersQueries();
    void keepsItsMeaningAmongManyDocuments();
    void findsTheRunbookOfAFinding_data();
    void findsTheRunbookOfAFinding();
    void forgivesSpelling_data();
    void forgivesSpelling();
    void isUnsureOffTopic_data();
    void isUnsureOffTopic();
    void runbooksShareOneOutline();
    void searchesFromManyThreads();

private:
    const Library m_library{{}};
};

void TestRunbooks::answersUsersQueries_data()
{
    QTest::addColumn<QString>("set");
    QTest::newRow("tuning") << "tuning";
    QTest::newRow("held out") << "held-out";
}

// Names no query, so that the held-out set stays unseen.
void TestRunbooks::answersUsersQueries()
{
    QFETCH(QString, set);
    const Score score(answersTo(set, m_library));
    QVERIFY(score.onTopic >= 60 && score.offTopic >= 20);
    QVERIFY2(score.topThree >= 0.9 * score.onTopic, qPrintable(score.text()));
    QVERIFY2(score.confident >= 0.7 * score.onTopic, qPrintable(score.text()));
    QVERIFY2(score.wronglyConfident <= 0.1 * score.offTopic, qPrintable(score.text()));
}

void TestRunbooks::keepsItsMeaningAmongManyDocuments()
{
    const Desk desk;
    const QString page = desk.write("vault.md", vaultPage);
    Corpus().write(desk.docs(), 300);
    QCOMPARE(countsOf(desk.library().add(desk.docs(), {}, {})), "301 0 0 0");
    const Score score(answersTo("tuning", desk.library()));
    QVERIFY2(score.topThree >= 0.85 * score.onTopic, qPrintable(score.text()));
    QVERIFY2(score.wronglyConfident <= 0.15 * score.offTopic, qPrintable(score.text()));
    const Hit hit = bestHit(desk.library(), "the vault stays sealed after a pod restart");
    QCOMPARE(hit.path, page);
    QVERIFY(hit.confidence > lowConfidence);
}

void TestRunbooks::findsTheRunbookOfAFinding_data()
{
    QTest::addColumn<QString>("query");
    QTest::newRow("memory-limit")
        << "memory-limit Container app of Deployment/cart is OOM-killed at its memory limit of 32Mi.";
    QTest::newRow("image-pull")
        << "image-pull Deployment/catalog cannot pull the image catalog:1.9.O, as the tag does not exist.";
    QTest::newRow("probe")
        << "probe-target The readiness probe of Deployment/web asks for /healthz, which answers 404.";
    QTest::newRow("service-selector")
        << "service-selector Service/inventory selects app=inventroy, which no pod has, so it has no endpoints.";
    QTest::newRow("service-port")
        << "target-port Service/web sends to targetPort 8080, but its pods listen on port 80.";
    QTest::newRow("missing-reference")
        << "missing-reference Deployment/mailer needs Secret/smtp, which does not exist.";
    QTest::newRow("scheduling")
        << "node-selector Deployment/search cannot be scheduled: no node has the label pool=fast.";
    QTest::newRow("requests-and-quota") << "quota Deployment/web cannot create pods: exceeded quota, requests.cpu.";
    QTest::newRow("dependency-address")
        << "wrong-host Deployment/payments calls paymnets-db, which does not resolve: no such host.";
    QTest::newRow("crash-loop")
        << "application-error Container app of Deployment/api exits with code 1 on an error of its own.";
    QTest::newRow("volume-claim")
        << "storage-class PersistentVolumeClaim/data names the StorageClass fats, which does not exist.";
    QTest::newRow("permissions") << "forbidden ServiceAccount/agent may not list pods, as its Role lacks the verb.";
    QTest::newRow("tls-certificate")
        << "certificate-expired The TLS certificate of Deployment/gateway expired last week.";
}

void TestRunbooks::findsTheRunbookOfAFinding()
{
    QFETCH(QString, query);
    const QList<Hit> hits = m_library.search(query, 3, {}).value().hits;
    QCOMPARE(hits.value(0).id, QString::fromLatin1(QTest::currentDataTag()));
    QVERIFY2(hits[0].confidence > 0.5 && hits[0].confidence < 1, qPrintable(QString::number(hits[0].confidence)));
    QVERIFY(hits.size() <= 3 && std::ranges::is_sorted(hits, std::greater(), &Hit::confidence));
    QVERIFY(hits[0].path.isEmpty() && hits[0].excerpt.size() <= 600);
    VERIFY_CONTAINS(m_library.read(hits[0].id, {}).value().text,
                    QString("## " + hits[0].heading + u'\n' + hits[0].excerpt.chopped(1)));
}

void TestRunbooks::forgivesSpelling_data()
{
    QTest::addColumn<QString>("query");
    QTest::addColumn<QString>("id");
    QTest::newRow("one word for several") << "crashloopbackoff" << "crash-loop";
    QTest::newRow("several words for one") << "storage class" << "volume-claim";
    QTest::newRow("swapped letters") << "finalzier" << "finalizer";
    QTest::newRow("a short form") << "netpol" << "network-policy";
    QTest::newRow("a count of replicas") << "0/0" << "scaled-to-zero";
}

void TestRunbooks::forgivesSpelling()
{
    QFETCH(QString, query);
    QFETCH(QString, id);
    QCOMPARE(bestHit(m_library, query).id, id);
}

void TestRunbooks::isUnsureOffTopic_data()
{
    QTest::addColumn<QString>("query");
    QTest::newRow("cooking") << "How long does a loaf of bread need in the oven?";
    QTest::newRow("an uncovered fault") << "Kafka consumer group rebalances endlessly and partition offsets lag";
    QTest::newRow("empty") << "";
    QTest::newRow("search syntax") << "\"a\" NEAR(b c) AND OR NOT title: ^d * - ' \"";
    QTest::newRow("other scripts") << "ポッド 😀 ошибка";
    QTest::newRow("very long") << QString("word ").repeated(100'000);
}

void TestRunbooks::isUnsureOffTopic()
{
    QFETCH(QString, query);
    const auto found = m_library.search(query, 3, {});
    VERIFY_OK(found);
    QCOMPARE(found->notes, QStringList());
    const double confidence = found->hits.value(0).confidence;
    QVERIFY2(confidence < lowConfidence, qPrintable(QString::number(confidence)));
}

void TestRunbooks::runbooksShareOneOutline()
{
    const QFileInfoList files = QDir(":/runbooks").entryInfoList();
    QVERIFY(files.size() >= 40);
    const QRegularExpression outline(
        "(?s)^# .+\n## Recognise\n.+\n## Confirm\n.+\n## Fix\n.+\n## Tempting wrong fixes\n.");
    for (const QFileInfo &entry : files) {
        const QString text = m_library.read(entry.baseName(), {}).value().text;
        QCOMPARE(text.toUtf8(), contentOf(entry.filePath()));
        QVERIFY2(text.contains(outline), qPrintable(entry.fileName()));
    }
    QVERIFY(test::failedWith(m_library.read("../prompts/inspect", {}), Error::Kind::NotFound));
}

void TestRunbooks::searchesFromManyThreads()
{
    std::atomic<int> found = 0;
    inParallel(24, [&](qsizetype) { found += bestHit(m_library, "OOMKilled").id == "memory-limit" ? 1 : 0; });
    QCOMPARE(found.load(), 24);
}

PODWRIGHT_TEST(TestRunbooks)

} // namespace podwright::knowledge

#include "TestRunbooks.moc"
