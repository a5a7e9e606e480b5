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

void TestYaml::writesLikeKubectl()
{
    const QString yaml =
        "args:\n- --port\n- \"80\"\n- \"on\"\nconf: |\n  a\n\n  b\nempty: {}\nitems:\n- name: a\n  value: 1\n";
    QCOMPARE(toYaml(fromYaml(yaml)), yaml);
}

void TestYaml::roundTrips()
{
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
