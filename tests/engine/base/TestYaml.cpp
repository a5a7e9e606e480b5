#include "support/Checks.h"
#include "support/RandomJson.h"
#include "support/Suite.h"

namespace podwright::test {

class TestYaml : public QObject
{
    Q_OBJECT

private slots:
    void reads_data();
    void reads();
    void refuses_data();
    void refuses();
    void namesItsLimits();
    void readsLeniently();
    void writesLikeKubectl();
    void roundTrips();
    void jsonRefusesDeepNesting();
};

void TestYaml::reads_data()
{
    QTest::addColumn<QString>("yaml");
    QTest::addColumn<QString>("json");
    QTest::newRow("YAML 1.1 switches") << "[on, No, y, 'on']" << "[true,false,true,\"on\"]";
    QTest::newRow("file modes are octal") << "[0644, 0o17, 0x1F, 1_000]" << "[420,15,31,1000]";
    QTest::newRow("quantities and versions stay text") << "[128Mi, 1.2.3, 500m]" << "[\"128Mi\",\"1.2.3\",\"500m\"]";
    QTest::newRow("a tag makes a string") << "!!str 80" << "\"80\"";
    QTest::newRow("own keys beat merged ones")
        << "[&a {p: 1, q: 2}, {q: 3, <<: *a}]" << "[{\"p\":1,\"q\":2},{\"p\":1,\"q\":3}]";
    QTest::newRow("nothing is null") << "# only a comment" << "null";
    QTest::newRow("an empty second document") << "a: 1\n---\n" << "{\"a\":1}";
}

void TestYaml::reads()
{
    QFETCH(QString, yaml);
    QFETCH(QString, json);
    QCOMPARE(QString::fromUtf8(fromYaml(yaml).dump()), json);
}

void TestYaml::refuses_data()
{
    QTest::addColumn<QString>("yaml");
    QTest::addColumn<int>("line");
    QTest::newRow("a key twice") << "a: 1\nb: 2\na: hunter2" << 3;
    QTest::newRow("two documents") << "a: 1\n---\nb: hunter2" << 3;
    QTest::newRow("bad indentation") << "a: 1\n b: hunter2" << 2;
    QTest::newRow("a value that reads as an alias") << "a: *hunter2" << 1;
    QTest::newRow("a list that holds itself") << "&a [*a]" << 1;
    QTest::newRow("deep nesting") << QString(5000, u'[') << 1;
    QTest::newRow("a stray comma") << "a: 1\n---\n," << 3;
    QTest::newRow("a list as a key") << "a: 1\n[hunter2]: 2" << 2;
    QTest::newRow("a version that is none") << "%YAML hunter2\n---" << 1;
}

void TestYaml::refuses()
{
    QFETCH(QString, yaml);
    QFETCH(int, line);
    const Result<Json> value = parseYaml(yaml.toUtf8());
    QVERIFY(!value);
    QCOMPARE(value.error().line, line);
    QVERIFY(!value.error().message.contains("hunter2"));
}

void TestYaml::namesItsLimits()
{
    const auto aliased = [](const QByteArray &first, int levels, int times) {
        QByteArray yaml = "- &a0 " + first + '\n';
        for (int level = 1; level <= levels; ++level) {
            yaml += "- &a" + QByteArray::number(level) + " ["
                    + ("*a" + QByteArray::number(level - 1) + ", ").repeated(times) + "]\n";
        }
        return messageOf(parseYaml(yaml));
    };
    QCOMPARE(aliased("x", 4, 10), QString());
    VERIFY_CONTAINS(aliased("x", 9, 10), "500000 values");
    VERIFY_CONTAINS(aliased(QByteArray(10'000, 'x'), 4, 10), "16 MB");
    VERIFY_CONTAINS(aliased("x", 200, 1), "100 levels");
    VERIFY_CONTAINS(messageOf(parseYaml(QByteArray(17 << 20, ' '))), "16 MB");
}

void TestYaml::readsLeniently()
{
    QCOMPARE(parseLenientYaml("a: 1\na: 2\n---\nb: 3").value_or(Json()), fromYaml("a: 2"));
}

void TestYaml::writesLikeKubectl()
{
    const QString yaml =
        "args:\n- --port\n- \"80\"\n- \"on\"\nconf: |\n  a\n\n  b\nempty: {}\nitems:\n- name: a\n  value: 1\n";
    QCOMPARE(toYaml(fromYaml(yaml)), yaml);
}

void TestYaml::roundTrips()
{
    const Json longKey = Json::object({{QString(2000, u'k'), QStringList{"a"}}});
    QCOMPARE(fromYaml(toYaml(Json::array({longKey}))), Json::array({longKey}));
    RandomJson random(1);
    for (int i = 0; i < 5000; ++i) {
        const Json value = random.value(i % 4);
        const Result<Json> back = parseYaml(toYaml(value).toUtf8());
        QVERIFY2(back, value.dump().constData());
        QCOMPARE(*back, value);
    }
}

void TestYaml::jsonRefusesDeepNesting()
{
    QVERIFY(!Json::parse(QByteArray(1000, '[') + QByteArray(1000, ']')));
    VERIFY_OK(Json::parse('"' + QByteArray(1000, '[') + '"'));
}

PODWRIGHT_TEST(TestYaml)

} // namespace podwright::test

#include "TestYaml.moc"
