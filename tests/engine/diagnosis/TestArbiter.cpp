#include "Variations.h"
#include "agents/patching/Ineffective.h"
#include "diagnosis/Arbiter.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace podwright::diagnosis {

namespace {

Candidate causeIn(const QString &name, Basis basis, Layer layer = Layer::Program)
{
    const ObjectRef root{"ConfigMap", "shop", name};
    Hypothesis cause{.rule = name, .summary = name, .rootCause = root};
    cause.cite({"field", "a", {Place::Kind::Field, root}}).cite({"log", "b", {Place::Kind::Log}});
    return {cause.by(basis).fix(patchObject(root, {Edit::set(FieldPath::of("data.a"), "b")}, "Set a.")), layer};
}

Case crashOf(const QString &name, const QList<Candidate> &candidates)
{
    return {.signal = Signal{Signal::Kind::State, {"Deployment", "shop", name}, "crashing", "It exits."},
            .candidates = candidates};
}

QList<Finding> judge(const QList<Case> &cases)
{
    return arbitrate(Scene({}), cases);
}

QString standing(const Finding &finding)
{
    const auto rated = [](const Hypothesis &cause) { return QString(cause.rule + u' ' + nameOf(cause.certainty)); };
    return (QStringList{rated(finding)} + mapped(finding.alternatives, rated)).join(", ");
}

QString signalsIn(const Diagnosis &found)
{
    QStringList seen;
    for (const Finding &finding : found.findings) {
        for (const Signal &signal : finding.observed)
            seen << QString("%1 %2 %3").arg(nameOf(signal.kind), signal.object.toString(), signal.type);
    }
    return seen.join(", ");
}

} // namespace

class TestArbiter : public QObject
{
    Q_OBJECT

private slots:
    void theOrderOfSpeakingDecidesNothing()
    {
        const Candidate release = causeIn("release", Basis::Timing);
        const Candidate lock = causeIn("lock", Basis::Mechanism);
        for (const QList<Candidate> &order : {QList{release, lock}, QList{lock, release}}) {
            const Finding finding = judge({crashOf("web", order)}).first();
            QCOMPARE(standing(finding), "lock confirmed, release likely");
            VERIFY_CONTAINS(finding.lead, "the other is only what changed just before");
        }
    }

    void anEqualRivalLeavesNeitherConfirmed()
    {
        const Finding finding =
            judge({crashOf("web", {causeIn("a", Basis::Mechanism), causeIn("b", Basis::Mechanism)})}).first();
        QCOMPARE(standing(finding), "a likely, b likely");
        QCOMPARE(finding.lead, "Nothing that was read tells the two apart.");
        QCOMPARE(finding.confidence, 0.7);
    }

    void whatAPodMeetsFirstLeads()
    {
        const Case web = crashOf("web", {causeIn("a-probe", Basis::Mechanism, Layer::Probes),
                                         causeIn("variable", Basis::Mechanism, Layer::Variables)});
        QCOMPARE(standing(judge({web}).first()), "variable confirmed, a-probe likely");
    }

    void aCauseOfTwoSignalsBeatsACauseOfOne()
    {
        const Candidate shared = causeIn("shared", Basis::Inference);
        const QList<Finding> findings =
            judge({crashOf("web", {causeIn("own", Basis::Inference), shared}), crashOf("worker", {shared})});
        QCOMPARE(findings.size(), 1);
        QCOMPARE(standing(findings.first()), "shared likely, own likely");
        QCOMPARE(findings.first().observed.size(), 2);
    }

    void aPossibleCauseHasNoPlanForOneClick()
    {
        const Finding finding = judge({crashOf("web", {causeIn("guess", Basis::Elimination)})}).first();
        QCOMPARE(standing(finding), "guess possible");
        QVERIFY(finding.remedies.isEmpty());
        QCOMPARE(finding.advice, "This is not certain. If you can confirm it: Set a.");
    }

    void aSignalThatNoRuleKnowsIsAFinding()
    {
        const auto balancer = [](const QString &status) {
            return test::Recording("oom-limit-too-low", "repaired")
                .change("{symptom: ''}, {wait: 3600},"
                        + test::newObject("v1", "Service", "front", "spec: {type: LoadBalancer}, status: " + status,
                                          "creationTimestamp: '2026-01-01T00:00:00Z'"))
                .diagnose();
        };
        const Diagnosis found = balancer("{}");
        QCOMPARE(signalsIn(found), "goal Service/front status.loadBalancer");
        const Finding finding = found.findings.first();
        QVERIFY(!finding.isExplained() && !finding.advice.isEmpty() && !finding.evidence.isEmpty());
        QCOMPARE(signalsIn(balancer("{loadBalancer: {ingress: [{ip: 192.0.2.1}]}}")), "");
    }

    void aCrashIsASignalUntilItIsRepaired()
    {
        QCOMPARE(signalsIn(test::Recording("oom-limit-too-low", "staged").diagnose()),
                 "state Deployment/payment-service crashing");
        QCOMPARE(signalsIn(test::Recording("oom-limit-too-low", "repaired").diagnose()), "");
    }

    void aFaultThatWasKnownAllAlongDoesNotCondemnTheFirstRepair()
    {
        const Finding port{causeIn("port", Basis::Mechanism).hypothesis};
        const Finding image{causeIn("image", Basis::Mechanism).hypothesis};
        QVERIFY(agents::showsSameSymptom({port}, image));
        QVERIFY(!agents::showsSameSymptom({port, image}, image));
    }
};

PODWRIGHT_TEST(TestArbiter)

} // namespace podwright::diagnosis

#include "TestArbiter.moc"
