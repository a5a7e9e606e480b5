#include "Variations.h"
#include "support/Suite.h"

#include <QTest>

namespace podwright::test {

// NetworkPolicies, judged against the cluster's real DNS.
class TestPolicyRules : public QObject
{
    Q_OBJECT

private slots:
    void lookups_data();
    void lookups() { checkVerdictRow(); }
    void calls_data();
    void calls() { checkVerdictRow(); }
};

namespace {

QString workerEgress(const QString &rules)
{
    return newObject(
        "networking.k8s.io/v1", "NetworkPolicy", "guard",
        QString("spec: {policyTypes: [Egress], podSelector: {matchLabels: {app: worker}}, egress: [%1]}").arg(rules));
}

QString workerSays(const QString &line)
{
    return QString("{log: Pod/worker, lines: ['%1', '%1']},").arg(line);
}

QString dnsServer(const QString &ns, const QString &service, const QString &label, const QString &port)
{
    return newObject("v1", "Namespace", ns, "spec: {}", QString("labels: {name: %1}").arg(ns))
           + newObject("v1", "Service", service,
                       QString("spec: {selector: {%1}, ports: [{port: 53, protocol: UDP, targetPort: dns}, {port: 53, "
                               "protocol: TCP, targetPort: dns-tcp}]}")
                           .arg(label),
                       "namespace: " + ns)
           + newObject("v1", "Pod", "dns",
                       QString("spec: {containers: [{name: dns, ports: [{name: dns, containerPort: %1, protocol: UDP}, "
                               "{name: dns-tcp, containerPort: %1, protocol: TCP}]}]}, "
                               "status: {conditions: [{type: Ready, status: 'True'}]}")
                           .arg(port),
                       QString("namespace: %1, labels: {%2}").arg(ns, label));
}

} // namespace

void TestPolicyRules::lookups_data()
{
    addVerdictColumns();
    const QString calls = "dependency-port-wrong-in-configmap+";
    const QString timesOut = workerSays("getaddrinfo EAI_AGAIN jobs-queue");
    const QString usual = dnsServer("kube-system", "kube-dns", "k8s-app: kube-dns", "53");
    const QString openShift =
        dnsServer("openshift-dns", "dns-default", "dns.operator.openshift.io/daemonset-dns: default", "5353");
    const QString queue = "{to: [{podSelector: {}}]},";
    const auto allows = [&](const QString &ns, const QString &port) {
        return workerEgress(
            queue
            + QString("{to: [{namespaceSelector: {matchLabels: {name: %1}}}], ports: [{port: %2, protocol: UDP}]}")
                  .arg(ns, port));
    };
    const QString blamed = "network-policy-dns NetworkPolicy/guard -> apply_patch NetworkPolicy egress=";
    verdictRow("blocked", calls, usual + timesOut + workerEgress(queue),
               blamed
                   + "{ports:[{port:53,protocol:UDP},{port:53,protocol:TCP}],to:[{namespaceSelector:{matchLabels:{"
                     "kubernetes.io/metadata.name:kube-system}},podSelector:{matchLabels:{k8s-app:kube-dns}}}]}");
    verdictRow("allowed by a label added by hand", calls, usual + timesOut + allows("kube-system", "53"));
    verdictRow("allowed on OpenShift", calls, openShift + timesOut + allows("openshift-dns", "5353"));
    verdictRow("the Service's port is not the pod's", calls, openShift + timesOut + allows("openshift-dns", "53"),
               blamed
                   + "{ports:[{port:5353,protocol:UDP},{port:5353,protocol:TCP}],to:[{namespaceSelector:{matchLabels:{"
                     "kubernetes.io/metadata.name:openshift-dns}},"
                     "podSelector:{matchLabels:{dns.operator.openshift.io/daemonset-dns:default}}}]}");
    verdictRow("the DNS is not to be seen", calls, timesOut + workerEgress(queue));
    verdictRow("its namespace cannot be read", calls,
               usual + timesOut + allows("kube-system", "53") + "{forbid: Namespace}");
    verdictRow("no lookup has failed", calls, usual + workerEgress(queue) + "{symptom: worker is broken}");
    verdictRow("the server has answered", calls,
               usual + workerEgress(queue) + workerSays("lookup jobs-queue: no such host"));
}

void TestPolicyRules::calls_data()
{
    addVerdictColumns();
    const QString blocked = workerSays("dial tcp jobs-queue:6379: i/o timeout");
    verdictRow(
        "a policy for several workloads is not opened for all", "dependency-port-wrong-in-configmap+",
        blocked
            + newObject(
                "networking.k8s.io/v1", "NetworkPolicy", "guard",
                "spec: {policyTypes: [Ingress], podSelector: {matchExpressions: [{key: app, operator: Exists}]}}"),
        "network-policy NetworkPolicy/guard -> create NetworkPolicy matchLabels={app:jobs-queue} policyTypes=[Ingress] "
        "ingress=[{from:[{podSelector:{matchLabels:{app:worker}}}],ports:[{port:6379,protocol:TCP}]}]");
}

PODWRIGHT_TEST(TestPolicyRules)

} // namespace podwright::test

#include "TestPolicyRules.moc"
