#include "Variations.h"
#include "support/Suite.h"

#include <QTest>

namespace podwright::test {

// Autoscalers, quotas and limits: amounts that only the user knows.
class TestAmountRules : public QObject
{
    Q_OBJECT

private slots:
    void autoscalers_data();
    void autoscalers() { checkVerdictRow(); }
    void quotas_data();
    void quotas() { checkVerdictRow(); }
};

void TestAmountRules::autoscalers_data()
{
    addVerdictColumns();
    const QString bare = setting("Pod/ticket-api", "spec.containers[0].resources");
    const QString asks = "autoscaler-requests Deployment/ticket-api -> apply_patch Deployment cpu=ask ?cpu";
    verdictRow("the pod requests it", "hpa-target-missing+",
               bare + inPodSpec("ticket-api", "resources", "{requests: {cpu: 100m}}"));
    verdictRow("the pod requests something else", "hpa-target-missing+",
               bare + inPodSpec("ticket-api", "resources", "{requests: {memory: 64Mi}}"), asks);
    const QString advice = "autoscaler-target HorizontalPodAutoscaler/ticket-api";
    verdictRow("the workload has an autoscaler", "hpa-target-missing",
               newObject("autoscaling/v2", "HorizontalPodAutoscaler", "own",
                         "spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: ticket-api}}"),
               advice);
    verdictRow("the workload would shrink", "hpa-target-missing",
               setting("HorizontalPodAutoscaler/", "spec.maxReplicas", "0"), advice);
    verdictRow("a Rollout is no Deployment", "hpa-target-missing",
               setting("HorizontalPodAutoscaler/", "spec.scaleTargetRef",
                       "{apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: ticket-api}"),
               advice);
}

void TestAmountRules::quotas_data()
{
    addVerdictColumns();
    verdictRow("a limit has no default", "quota-demands-memory-settings", "",
               "quota-unspecified Deployment/notifications -> apply_patch Deployment memory=ask memory=ask "
               "?api.limits.memory ?api.requests.memory=64Mi");
    verdictRow("a quota of none is a decision", "quota-pod-count-used-up",
               setting("ResourceQuota/", "spec.hard.pods", "'0'"), "quota-exceeded ResourceQuota/team-cap");
    verdictRow(
        "a request is not cut to fit a range", "sidecar-limit-above-limit-range",
        setting("StatefulSet/", "spec.template.spec.containers[1].resources.requests.memory", "1Gi"),
        "limit-range StatefulSet/search-index -> apply_patch StatefulSet memory=ask memory=512Mi ?exporter.memory");
    verdictRow("the pod's limit caps a container's", "oom-limit-too-low",
               inPodSpec("payment", "resources", "{limits: {memory: 48Mi}}"),
               "memory-limit Deployment/payment-service -> apply_patch Deployment memory=48Mi");
}

PODWRIGHT_TEST(TestAmountRules)

} // namespace podwright::test

#include "TestAmountRules.moc"
