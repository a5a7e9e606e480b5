#include "base/Parallel.h"
#include "knowledge/Runbooks.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <QDir>
#include <atomic>

namespace podwright::knowledge {

class TestRunbooks : public QObject
{
    Q_OBJECT

private slots:
    void findsTheRunbook_data();
    void findsTheRunbook();
    void isUnsureOffTopic_data();
    void isUnsureOffTopic();
    void runbooksShareOneOutline();
    void searchesFromManyThreads();
};

void TestRunbooks::findsTheRunbook_data()
{
    QTest::addColumn<QString>("query");
    QTest::newRow("memory-limit")
        << "memory-limit Container app of Deployment/cart is OOM-killed at its memory limit of 32Mi.";
    QTest::newRow("image-pull")
        << "image-pull Deployment/catalog cannot pull the image catalog:1.9.O, as the tag does not exist.";
    QTest::newRow("probe") << "probe-target The liveness probe of Deployment/web asks for /healthz, which answers 404.";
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
}

void TestRunbooks::findsTheRunbook()
{
    QFETCH(QString, query);
    const QList<RunbookHit> hits = searchRunbooks(query, 3).value();
    QCOMPARE(hits.value(0).id, QString::fromLatin1(QTest::currentDataTag()));
    QVERIFY2(hits.first().confidence > 0.5 && hits.first().confidence < 1,
             qPrintable(QString::number(hits.first().confidence)));
    QVERIFY(hits.size() <= 3 && std::ranges::is_sorted(hits, std::greater(), &RunbookHit::confidence));
}

void TestRunbooks::isUnsureOffTopic_data()
{
    QTest::addColumn<QString>("query");
    QTest::newRow("cooking") << "How long does a loaf of bread need in the oven?";
    QTest::newRow("an uncovered fault")
        << "certificate-expired The TLS certificate of Deployment/gateway expired last week.";
    QTest::newRow("empty") << "";
    QTest::newRow("search syntax") << "\"a\" NEAR(b c) AND OR NOT title: ^d * - ' \"";
    QTest::newRow("other scripts") << "ポッド 😀 ошибка";
    QTest::newRow("very long") << QString("word ").repeated(100'000);
}

void TestRunbooks::isUnsureOffTopic()
{
    QFETCH(QString, query);
    const auto hits = searchRunbooks(query, 3);
    VERIFY_OK(hits);
    QVERIFY2(hits->value(0).confidence < 0.4, qPrintable(QString::number(hits->value(0).confidence)));
}

void TestRunbooks::runbooksShareOneOutline()
{
    const QFileInfoList files = QDir(":/runbooks").entryInfoList();
    QVERIFY(!files.isEmpty());
    const QRegularExpression outline(
        "(?s)^# .+\n## Recognise\n.+\n## Confirm\n.+\n## Fix\n.+\n## Tempting wrong fixes\n.");
    for (const QFileInfo &entry : files) {
        QFile file(entry.filePath());
        QVERIFY2(file.open(QIODevice::ReadOnly) && QString::fromUtf8(file.readAll()).contains(outline),
                 qPrintable(entry.fileName()));
    }
}

void TestRunbooks::searchesFromManyThreads()
{
    std::atomic<int> found = 0;
    inParallel(
        24, [&](qsizetype) { found += searchRunbooks("OOMKilled", 1).value().value(0).id == "memory-limit" ? 1 : 0; });
    QCOMPARE(found.load(), 24);
}

PODWRIGHT_TEST(TestRunbooks)

} // namespace podwright::knowledge

#include "TestRunbooks.moc"
