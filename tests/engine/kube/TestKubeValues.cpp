#include "kube/Object.h"
#include "kube/Quantity.h"
#include "kube/ResourceType.h"
#include "kube/Selector.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace podwright::kube {

class TestKubeValues : public QObject
{
    Q_OBJECT

private slots:
    void parsesQuantities_data();
    void parsesQuantities();
    void formatsQuantities();
    void selectsLabels_data();
    void selectsLabels();
    void knowsPaths();
    void tellsCustomKindsFromNamesakes();
};

void TestKubeValues::parsesQuantities_data()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<double>("amount"); // -1 when it is no quantity.
    QTest::newRow("binary") << "1.5Ki" << 1536.0;
    QTest::newRow("decimal") << "128M" << 128e6;
    QTest::newRow("milli") << "100m" << 0.1;
    QTest::newRow("exponent") << "1e3" << 1000.0;
    QTest::newRow("exa is no exponent") << "1E" << 1e18;
    QTest::newRow("beyond a double") << QString(400, u'9') << -1.0;
    for (const char *text : {"", "Mi", "128MB", "1K", "1 Gi", "1mi", "1\n"})
        QTest::addRow("refuses '%s'", QByteArray(text).toPercentEncoding().constData()) << text << -1.0;
}

void TestKubeValues::parsesQuantities()
{
    QFETCH(QString, text);
    QFETCH(double, amount);
    QCOMPARE(parseQuantity(text).value_or(-1), amount);
}

void TestKubeValues::formatsQuantities()
{
    QCOMPARE(formatQuantity(0.1 + 0.2, "cpu"), "300m");
    QCOMPARE(formatQuantity(2, "requests.cpu"), "2");
    QCOMPARE(formatQuantity((64 * mebibyte) + 1024, "memory"), "65Mi");
    QCOMPARE(formatQuantity(2048 * mebibyte, "limits.memory"), "2Gi");
    QCOMPARE(formatQuantity(3, "pods"), "3");
    QCOMPARE(formatQuantity(quantityOf("4Ei"), "cpu"), "9000000000000000");
}

void TestKubeValues::selectsLabels_data()
{
    QTest::addColumn<QString>("selector");
    QTest::addColumn<bool>("selected");
    const auto term = [](const QString &inner) { return QString("{matchExpressions: [{%1}]}").arg(inner); };
    QTest::newRow("null selects nothing") << "null" << false;
    QTest::newRow("empty selects everything") << "{}" << true;
    QTest::newRow("a subset") << "{matchLabels: {app: web}}" << true;
    QTest::newRow("one label too many") << "{matchLabels: {app: web, tier: front}}" << false;
    QTest::newRow("In") << term("key: app, operator: In, values: [db, web]") << true;
    QTest::newRow("NotIn") << term("key: app, operator: NotIn, values: [web]") << false;
    QTest::newRow("NotIn holds without the key") << term("key: tier, operator: NotIn, values: [web]") << true;
    QTest::newRow("Exists") << term("key: tier, operator: Exists") << false;
    QTest::newRow("DoesNotExist") << term("key: tier, operator: DoesNotExist") << true;
    QTest::newRow("Gt compares numbers") << term("key: cores, operator: Gt, values: ['8']") << true;
    QTest::newRow("Lt fails without the key") << term("key: tier, operator: Lt, values: ['8']") << false;
    QTest::newRow("Lt fails on a word") << term("key: app, operator: Lt, values: ['8']") << false;
}

void TestKubeValues::selectsLabels()
{
    QFETCH(QString, selector);
    QFETCH(bool, selected);
    QCOMPARE(selects(test::fromYaml(selector), test::fromYaml("{app: web, cores: '16'}")), selected);
}

void TestKubeValues::knowsPaths()
{
    QCOMPARE(builtInType("Pod")->path("shop"), "/api/v1/namespaces/shop/pods");
    QCOMPARE(builtInType("Node")->path("shop"), "/api/v1/nodes");
    QCOMPARE(builtInType("NetworkPolicy")->path({}), "/apis/networking.k8s.io/v1/networkpolicies");
    QCOMPARE(builtInType("StorageClass")->path({}), "/apis/storage.k8s.io/v1/storageclasses");
}

void TestKubeValues::tellsCustomKindsFromNamesakes()
{
    const Object pod(
        test::fromYaml("{apiVersion: v1, kind: Pod, metadata: {name: a, namespace: shop, ownerReferences: ["
                       "{apiVersion: v1, kind: Node, name: other}, "
                       "{apiVersion: serving.example/v1, kind: Service, name: b, controller: true}]}}"));
    QCOMPARE(pod.ref().type(), "Pod");
    QCOMPARE(pod.owner()->type(), "Service.serving.example");
}

PODWRIGHT_TEST(TestKubeValues)

} // namespace podwright::kube

#include "TestKubeValues.moc"
