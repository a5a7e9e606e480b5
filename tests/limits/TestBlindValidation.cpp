#include "engine/Recording.h"
#include "patch/validation/PodAlarm.h"
#include "patch/validation/Validation.h"
#include "podwright/Text.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace podwright::test {

using namespace std::chrono_literals;

// Validation where not everything can be read or watched.
class TestBlindValidation : public QObject
{
    Q_OBJECT

private slots:
    void resolvesOnlyOnWhatItReads_data();
    void resolvesOnlyOnWhatItReads();
    void wakesOnAChangeOfItsPods();
};

namespace {

using kube::Object;

// A repaired cluster, in which one type or the logs are forbidden, and one pod changes as soon as it is watched.
class RepairedCluster : public kube::Cluster
{
public:
    explicit RepairedCluster(QString forbidden)
        : m_forbidden(std::move(forbidden))
    {}

    Result<QList<Object>> list(const QString &type, const QString &ns, const std::stop_token & /*stop*/) override
    {
        if (type == m_forbidden)
            return refusal();
        return filtered(m_recording.objects(), [&](const Object &object) {
            return object.ref().type() == type && (ns.isEmpty() || object.ns() == ns);
        });
    }
    Result<Object> get(const ObjectRef &ref, const std::stop_token & /*stop*/) override
    {
        const QList<Object> found =
            filtered(m_recording.objects(), [&](const Object &object) { return object.ref() == ref; });
        return found.isEmpty() ? Result<Object>(fail(Error::Kind::NotFound, "absent")) : found.first();
    }
    Result<void> logs(const kube::LogQuery & /*query*/, const kube::TextSink & /*sink*/,
                      const std::stop_token & /*stop*/) override
    {
        return m_forbidden == "logs" ? refusal() : Result<void>();
    }
    Error watch(const QString &type, const QString &ns, const kube::WatchHandler &onEvent,
                const std::stop_token &stop) override
    {
        onEvent({kube::WatchEvent::Type::Changed, list(type, ns, stop).value_or(QList<Object>()).mid(0, 1)});
        return refusal().value();
    }
    Result<QList<kube::ResourceType>> servedTypes(const std::stop_token & /*stop*/) override { return {}; }
    Result<Object> dryRun(const kube::Change & /*change*/, const std::stop_token & /*stop*/) override
    {
        return refusal();
    }
    Result<bool> permits(kube::Change::Verb /*verb*/, const ObjectRef & /*target*/,
                         const std::stop_token & /*stop*/) override
    {
        return false;
    }
    QDateTime now() const override { return m_recording.now(); }

private:
    static tl::unexpected<Error> refusal() { return fail(Error::Kind::Forbidden, "forbidden"); }

    const Recording m_recording{"command-misspelt", "repaired"};
    const QString m_forbidden;
};

} // namespace

void TestBlindValidation::resolvesOnlyOnWhatItReads_data()
{
    QTest::addColumn<QString>("forbidden");
    QTest::addColumn<QStringList>("readBefore");
    QTest::addColumn<QStringList>("loggedSigns");
    QTest::addColumn<QString>("outcome");
    const QStringList everything{"Service", "Secret", "logs"};
    const QStringList none;
    QTest::newRow("everything readable") << "" << everything << QStringList{"fatal"} << "The repair works";
    QTest::newRow("never had Secrets") << "Secret" << everything.first(1) << none << "The repair works";
    QTest::newRow("never had logs") << "logs" << everything.first(2) << none << "The repair works";
    QTest::newRow("lost Services") << "Service" << everything << none << "Service objects in shop to be readable";
    QTest::newRow("lost logs") << "logs" << everything << none << "container web to be readable";
    QTest::newRow("a sign in unread logs") << "logs" << none << QStringList{"fatal"} << "logs of Deployment/assets";
    QTest::newRow("no pods") << "Pod" << none << none << "pods of Deployment/assets to be readable";
    QTest::newRow("no ReplicaSets") << "ReplicaSet" << none << none << "pods of Deployment/assets to be readable";
    QTest::newRow("a Deployment by name alone") << "Deployment" << none << none << "The repair works";
}

void TestBlindValidation::resolvesOnlyOnWhatItReads()
{
    QFETCH(QString, forbidden);
    QFETCH(QStringList, readBefore);
    QFETCH(QStringList, loggedSigns);
    QFETCH(QString, outcome);
    RepairedCluster cluster(forbidden);
    Redactor redactor;
    std::stop_source source;
    QString waiting;
    const auto stopWhenWaiting = [&](const QString &sentence) {
        if (sentence.contains("Waiting")) {
            waiting = sentence;
            source.request_stop();
        }
    };
    const patch::ValidationRequest request{.diagnosis = {.ns = "shop", .since = cluster.now()},
                                           .watched = {{"Deployment", "shop", "assets"}},
                                           .window = 20ms,
                                           .confirmation = 10ms,
                                           .loggedSigns = loggedSigns,
                                           .readBefore = readBefore};
    sources::Collector collector(cluster, redactor);
    const auto result = patch::validate(cluster, collector, request, stopWhenWaiting, source.get_token());
    VERIFY_CONTAINS(result ? result->summary.english() : waiting, outcome);
}

void TestBlindValidation::wakesOnAChangeOfItsPods()
{
    RepairedCluster cluster({});
    patch::PodAlarm alarm(cluster, {{"Deployment", "shop", "assets"}});
    QVERIFY(alarm.wait(0ms, 1h, {}));
    // The watch has ended, so time alone ends a wait, or a stop.
    QVERIFY(alarm.wait(0ms, 1ms, {}));
    std::stop_source source;
    source.request_stop();
    QVERIFY(!alarm.wait(1h, 2h, source.get_token()));
}

PODWRIGHT_TEST(TestBlindValidation)

} // namespace podwright::test

#include "TestBlindValidation.moc"
