#include "kube/Managers.h"
#include "patch/writing/HandBack.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace podwright::test {

// tests/cluster/safety/test_next_deployment.py shows what the real server and Helm make of these entries.
class TestHandBack : public QObject
{
    Q_OBJECT

private slots:
    void returnsFieldsToWhoeverAppliedThem();
    void leavesAloneAnApplierThatHasMovedOn();
    void stillShowsWhatWasWrittenAndWhen();

private:
    static Json entry(const QString &manager, const QString &operation, int minute, const QString &keys)
    {
        return fromYaml(
            QString("{manager: %1, operation: %2, time: '2026-01-01T00:0%3:00Z', fieldsV1: {'f:data': {%4}}}")
                .arg(manager, operation, QString::number(minute), keys));
    }
    static kube::Object managedBy(const Json &entries)
    {
        return kube::Object(fromYaml("{apiVersion: v1, kind: ConfigMap}")
                                .with("metadata", Json::object().with("managedFields", entries)));
    }

    const Json m_helm = entry("helm", "Apply", 1, "'f:a': {}, 'f:b': {}");
    const Json m_colleague = entry("kubectl-edit", "Update", 2, "'f:c': {}");
    const Json m_ours = entry("podwright", "Update", 3, "'f:a': {}");
    const Json m_oursAfter = m_ours.with("fieldsV1", fromYaml("{'f:handedBack': {'f:data': {'f:a': {}}}}"));
};

void TestHandBack::returnsFieldsToWhoeverAppliedThem()
{
    const QList<Json> appliers = patch::appliersOf(managedBy(Json::array({m_helm, m_colleague})));
    const kube::Object patched = managedBy(Json::array({entry("helm", "Apply", 1, "'f:b': {}"), m_colleague, m_ours}));
    const Json after = Json::array({m_helm, m_colleague, m_oursAfter});
    QVERIFY(patch::holdsFields(patched));
    QCOMPARE(patch::handedBack(patched, appliers), after);
    QVERIFY(!patch::holdsFields(managedBy(after)));
    QCOMPARE(patch::handedBack(managedBy(after), appliers), after);
    // As after a replacement.
    QCOMPARE(patch::handedBack(managedBy(Json::array(QList<Json>{m_ours})), appliers),
             Json::array({m_oursAfter, m_helm}));
}

void TestHandBack::leavesAloneAnApplierThatHasMovedOn()
{
    const Json upgraded = entry("helm", "Apply", 4, "'f:z': {}");
    QCOMPARE(patch::handedBack(managedBy(Json::array({upgraded, m_ours})), {m_helm}),
             Json::array({upgraded, m_oursAfter}));
}

void TestHandBack::stillShowsWhatWasWrittenAndWhen()
{
    const kube::Object object = managedBy(Json::array({m_helm, m_oursAfter}));
    QCOMPARE(object.edited(), m_ours["time"].time());
    QCOMPARE(object.keyEdited("a"), m_ours["time"].time());
    QCOMPARE(object.keyEdited("b"), m_helm["time"].time());
    QCOMPARE(managersOf(object, FieldPath::of("data.a")).value(0).name, "podwright");
}

PODWRIGHT_TEST(TestHandBack)

} // namespace podwright::test

#include "TestHandBack.moc"
