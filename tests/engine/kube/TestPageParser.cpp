#include "kube/api/PageParser.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace podwright::kube {

class TestPageParser : public QObject
{
    Q_OBJECT

    static void compareParsers(const QByteArray &text)
    {
        const Result<Json> expected = Json::parse(text);
        const Result<Json> page = parsePage(text);
        QVERIFY2(page.has_value() == expected.has_value(), text.constData());
        QCOMPARE(page.value_or(Json()).dump(), expected.value_or(Json()).dump());
    }

private slots:
    void storesEqualPartsOnce()
    {
        const QByteArray text = R"({"items":[{"name":"a","spec":{"ports":[80]}},{"name":"b","spec":{"ports":[80]}}]})";
        for (const Json &page : {parsePage(text).value(), Json::parse(text).value()}) {
            QCOMPARE(page["items"].at(0)["spec"].identity(), page["items"].at(1)["spec"].identity());
            QCOMPARE(page["items"].at(1)["name"].text(), "b");
        }
    }

    void agreesWithTheGeneralParser()
    {
        const QByteArrayList values{"18446744073709551615",
                                    "1e400",
                                    "-0",
                                    "1.0",
                                    "01",
                                    "nul",
                                    "tru",
                                    "{}",
                                    "[]",
                                    "[1,]",
                                    "{\"a\":1,\"a\":2}",
                                    R"("\ud83d\ude00\u0000")",
                                    R"("\ud83d")",
                                    "\"\xff\"",
                                    "\"\xef\xbb\xbf\"",
                                    "{\"a\" 1}",
                                    "[1}",
                                    "{\"\":null}",
                                    QByteArray(100, '[') + QByteArray(100, ']'),
                                    QByteArray(999, '[') + QByteArray(999, ']')};
        for (const QByteArray &value : values)
            compareParsers(R"({"items":[{"a":[)" + value + R"(],"b":[)" + value + "]}]}");
        for (const QByteArray &text : QByteArrayList{"", "[]", "{} {}", "{}x", "{\"a\":1}}", " {} \n"})
            compareParsers(text);
    }

    void agreesOnPagesThatAreDamagedAnywhere()
    {
        const QByteArray item = R"({"m":{"l":{"a":"x\n","b":[true,null,-1.5e3,{}]},"n":12},"s":[[],"é"]})";
        const QByteArray page = R"({"items":[)" + item + ", " + item + "]}";
        for (qsizetype at = 0; at < page.size(); ++at) {
            compareParsers(page.left(at));
            compareParsers(QByteArray(page).remove(at, 1));
            for (const char stray : QByteArray("{}[]\",:\\1 "))
                compareParsers(QByteArray(page).insert(at, stray));
        }
    }
};

PODWRIGHT_TEST(TestPageParser)

} // namespace podwright::kube

#include "TestPageParser.moc"
