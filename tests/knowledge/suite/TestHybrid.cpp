#include "FakeServices.h"
#include "Fixtures.h"

namespace podwright::knowledge {

class TestHybrid : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_desk = std::make_unique<Desk>();
        m_services = std::make_unique<FakeServices>();
        m_page = m_desk->write("vault.md", vaultPage);
    }
    void findsByMeaningWhateverTheModelsScale_data();
    void findsByMeaningWhateverTheModelsScale();
    void embedsEachTextOnceForEachModel();
    void standsOnWordsWhenEmbeddingsFail();
    void servesATeammateWhoHasNoFile();
    void keepsPineconeInStep();
    void makesUpForWhatPineconeMissed();
    void sharesOnlyWhatIsAdded();

private:
    FakeServices::State &state() const { return m_services->state(); }
    Library hybrid() const { return m_desk->library(m_services->embeddingsOnly()); }
    Library sharing() const { return m_desk->library(m_services->withPinecone()); }
    QString addTo(const Library &library) const { return countsOf(library.add(m_desk->docs(), {}, {})); }

    const QString m_german = "Tresor versiegelt, Neustart: Verwahrer entsiegeln";
    std::unique_ptr<Desk> m_desk;
    std::unique_ptr<FakeServices> m_services;
    QString m_page;
};

void TestHybrid::findsByMeaningWhateverTheModelsScale_data()
{
    QTest::addColumn<double>("shift");
    QTest::newRow("unrelated texts at 0") << 0.0;
    QTest::newRow("unrelated texts at 0.8") << 2.0;
}

void TestHybrid::findsByMeaningWhateverTheModelsScale()
{
    QFETCH(double, shift);
    state().shift = shift;
    QCOMPARE(addTo(hybrid()), "1 0 0 0");
    QCOMPARE(bestHit(m_desk->library(), m_german).path, "");
    const Hit hit = bestHit(hybrid(), m_german);
    QCOMPARE(hit.path, m_page);
    QVERIFY2(hit.confidence > lowConfidence, qPrintable(QString::number(hit.confidence)));
    QCOMPARE(bestHit(hybrid(), "OOMKilled at the memory limit").id, "memory-limit");
    const double offTopic = bestHit(hybrid(), "cheap flights to Lisbon").confidence;
    QVERIFY2(offTopic < lowConfidence, qPrintable(QString::number(offTopic)));
}

void TestHybrid::embedsEachTextOnceForEachModel()
{
    QCOMPARE(addTo(hybrid()), "1 0 0 0");
    QCOMPARE(bestHit(hybrid(), m_german).path, m_page);
    QVERIFY(std::exchange(state().embedded, 0) > 100);
    QCOMPARE(addTo(hybrid()), "0 0 1 0");
    QCOMPARE(bestHit(hybrid(), m_german).path, m_page);
    QCOMPARE(state().embedded, 1);
    QCOMPARE(QFile::permissions(m_desk->data("vectors.db")) & 0x77, QFile::Permissions());

    Remote other = m_services->embeddingsOnly();
    other.embeddings.model = "large";
    VERIFY_CONTAINS(m_desk->library(other).search(m_german, 1, {})->notes.join(u' '), "words alone (1 of 1)");

    state().dimension = 32; // Another model under the old name.
    VERIFY_CONTAINS(hybrid().search(m_german, 1, {})->notes.join(u' '), "words alone (1 of 1)");
    QCOMPARE(addTo(hybrid()), "0 0 1 0");
    QCOMPARE(bestHit(hybrid(), m_german).path, m_page);
}

void TestHybrid::standsOnWordsWhenEmbeddingsFail()
{
    state().failing = "/v1";
    VERIFY_CONTAINS(addTo(sharing()), "1 0 0 0The documents can be found by their words");
    const Found found = sharing().search("unseal the vault", 3, {}).value();
    QCOMPARE(found.hits.value(0).confidence, bestHit(m_desk->library(), "unseal the vault").confidence);
    QCOMPARE(found.hits.value(0).path, m_page);
    VERIFY_CONTAINS(found.notes.join(u' '), "HTTP 503");
    state().failing.clear();
    QCOMPARE(addTo(sharing()), "0 0 1 0");
    QCOMPARE(state().records.size(), 1);
}

void TestHybrid::servesATeammateWhoHasNoFile()
{
    const QByteArray text = vaultPage + QByteArray("\n## Rota\nAsk the rota, with token=abc123def.\n").repeated(45);
    m_desk->write("vault.md", text);
    QCOMPARE(addTo(sharing()), "1 0 0 0");
    QVERIFY(!state().bodies.contains("abc123def") && !state().bodies.contains(m_desk->docs().toUtf8()));

    const Desk other;
    const Library teammate = other.library(m_services->withPinecone());
    const Hit hit = bestHit(teammate, "unseal the vault");
    QCOMPARE(QStringList({hit.title, hit.path}), QStringList({"Vault is sealed", "vault.md"}));
    QVERIFY(hit.confidence > lowConfidence);
    QCOMPARE(teammate.read(hit.id, {}).value().text, sharing().read(hit.id, {}).value().text);
    QVERIFY(!QFileInfo::exists(other.data()));

    // The same file, added from another folder, is listed once, and as the local one.
    const QString copy = other.write("vault.md", text);
    VERIFY_OK(teammate.add(copy, {}, {}));
    const QStringList paths = mapped(teammate.search("unseal the vault", 5, {})->hits, &Hit::path);
    QCOMPARE(filtered(paths, [](const QString &path) { return !path.isEmpty(); }), QStringList{copy});
}

void TestHybrid::keepsPineconeInStep()
{
    m_desk->write("rota.md", "# Rota\nOne.\n# Nights\nTwo.\n# Days\nThree.");
    QCOMPARE(addTo(sharing()), "2 0 0 0");
    QCOMPARE(addTo(sharing()), "0 0 2 0");
    QCOMPARE(state().upserted, 4);
    m_desk->write("rota.md", "# Rota\nOnly this.");
    QCOMPARE(addTo(sharing()), "0 1 1 0");
    QCOMPARE(state().records.size(), 2);
    QVERIFY(QFile::remove(m_page));
    QCOMPARE(addTo(sharing()), "0 0 1 1");
    QCOMPARE(state().records.size(), 1);
    const QString id = state().records.firstKey().section(u'#', 0, 0);
    QCOMPARE(countsOf(sharing().remove(m_desk->docs(), {})), "0 0 0 1");
    QCOMPARE(state().records.size(), 0);
    QVERIFY(test::failedWith(sharing().read(id, {}), Error::Kind::NotFound));
}

void TestHybrid::makesUpForWhatPineconeMissed()
{
    state().failing = "/vectors";
    VERIFY_CONTAINS(addTo(sharing()), "HTTP 503");
    state().failing = "/query";
    QCOMPARE(addTo(sharing()), "0 0 1 0");
    const Found found = sharing().search(m_german, 1, {}).value();
    QCOMPARE(found.hits.value(0).path, m_page);
    VERIFY_CONTAINS(found.notes.join(u' '), "The shared documents were not searched");

    VERIFY_CONTAINS(countsOf(hybrid().remove(m_page, {})), "still in Pinecone");
    state().failing = "/vectors";
    VERIFY_CONTAINS(countsOf(sharing().remove(m_page, {})), "HTTP 503");
    QCOMPARE(state().records.size(), 1);
    state().failing.clear();
    QCOMPARE(countsOf(sharing().remove(m_page, {})), "0 0 0 0");
    QCOMPARE(state().records.size(), 0);
}

void TestHybrid::sharesOnlyWhatIsAdded()
{
    VERIFY_OK(m_desk->library().add(m_desk->write("../diary.md", "My own musings."), {}, {}));
    QCOMPARE(addTo(sharing()), "1 0 0 0");
    VERIFY_OK(sharing().search("vault", 1, {}));
    QVERIFY(state().bodies.contains("keyholders") && !state().bodies.contains("musings"));
}

PODWRIGHT_TEST(TestHybrid)

} // namespace podwright::knowledge

#include "TestHybrid.moc"
