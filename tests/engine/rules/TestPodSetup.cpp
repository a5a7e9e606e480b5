#include "Variations.h"
#include "support/Suite.h"

#include <QTest>

namespace podwright::test {

// Pods that get no network or no disk, and what a release may be blamed for.
class TestPodSetup : public QObject
{
    Q_OBJECT

private slots:
    void networks_data();
    void networks() { checkVerdictRow(); }
    void disks_data();
    void disks() { checkVerdictRow(); }
    void releases_data();
    void releases() { checkVerdictRow(); }
};

namespace {

// A new pod of `portal` hangs in ContainerCreating after a release of another image.
QString setupFails(const QString &reason, const QString &message)
{
    return earlierPod("portal", "containers: [{name: web, image: 'registry.lab/team/web:1.0'}]")
           + setting("Pod/portal", "status.containerStatuses[0].state", "{waiting: {reason: ContainerCreating}}")
           + setting("Event/portal", "reason", reason) + setting("Event/portal", "message", inQuotes(message));
}

} // namespace

void TestPodSetup::networks_data()
{
    addVerdictColumns();
    const auto row = [](const char *behaviour, const QString &message, const QString &verdict,
                        const QString &more = {}) {
        verdictRow(behaviour, "pull-secret-not-referenced",
                   setupFails("FailedCreatePodSandBox",
                              "Failed to create pod sandbox: rpc error: code = Unknown desc = " + message)
                       + more,
                   verdict);
    };
    const QString containerd = "failed to setup network for sandbox \"5f\": ";
    const QString network = "pod-network Node/lab-node";
    row("the range is used up",
        containerd + "failed to allocate for range 0: no IP addresses available in range set: 10.244.0.1-10.244.0.254",
        network);
    row("the plugin misses a file", containerd + "stat /var/lib/calico/nodename: no such file or directory", network);
    row("CRI-O", "failed to create pod network sandbox k8s_portal: error adding pod to CNI network", network);
    row("the node knows why", containerd + "not ready", "node-unhealthy Node/lab-node",
        setting("Node/", "status.conditions[type=Ready].status", "'False'"));
}

void TestPodSetup::disks_data()
{
    addVerdictColumns();
    const QString recording = "pull-secret-not-referenced";
    const QString claim = newObject("v1", "PersistentVolumeClaim", "data", "spec: {volumeName: pvc-1}");
    const auto held = [&](const QString &beginning, const QString &end) {
        return claim + setupFails("FailedAttachVolume", beginning + " for volume \"pvc-1\" Volume is already " + end);
    };
    const QString stopsOld =
        "volume-attach Deployment/portal -> apply_patch Deployment rollingUpdate={maxSurge:0,maxUnavailable:1}";
    const QString advice = "volume-attach PersistentVolumeClaim/data";
    const QString byOld = held("Multi-Attach error", "used by pod(s) before-x");
    const QString moving =
        held("Multi-Attach error", "exclusively attached to one node and can't be attached to another");
    verdictRow("its old pod holds it", recording, byOld, stopsOld);
    verdictRow("in newer words", recording, held("Waiting for detach", "used by pod(s) before-x"), stopsOld);
    verdictRow("other replicas would go on holding it", recording,
               byOld + setting("Deployment/portal", "spec.replicas", "2"), advice);
    verdictRow("a stranger holds it too", recording, held("Multi-Attach error", "used by pod(s) before-x, backup-7"),
               advice);
    verdictRow("it is on its way", recording, moving, "(in-progress)");
    verdictRow(
        "a mount fails", recording,
        setupFails("FailedMount", "MountVolume.SetUp failed for volume \"pvc-1\" : mount.nfs: Connection timed out"),
        "unexplained Deployment/portal");
}

void TestPodSetup::releases_data()
{
    addVerdictColumns();
    const QString crash = "advice-application-bug";
    const QString released = earlierRevision("payouts", "containers: [{name: app, image: 'payouts:1'}]")
                             + inPodSpec("payouts", "containers[0].name", "app")
                             + setting("Pod/payouts", "status.containerStatuses[0].name", "app")
                             + inPodSpec("payouts", "containers[0].command")
                             + inPodSpec("payouts", "containers[0].args")
                             + "{log: Pod/payouts, lines: ['panic: ledger is corrupt']},";
    const QString ownError = "application-error Deployment/payouts";
    verdictRow("it fails since the release", crash, released,
               "bad-release Deployment/payouts -> apply_patch Deployment image=copy");
    verdictRow("it began to fail a day later", crash, released + "{wait: 86400}", ownError);
    verdictRow("it has failed for all of that day", crash,
               released + "{wait: 86400}," + setting("Pod/payouts", "status.containerStatuses[0].restartCount", "280"),
               "bad-release Deployment/payouts -> apply_patch Deployment image=copy");
    verdictRow("the revision before fails too", "bad-release-with-innocent-change",
               setting("Pod/checkout-69", "status.conditions[type=Ready].status", "'False'")
                   + setting("Pod/checkout-69", "status.containerStatuses[0].state", "{terminated: {exitCode: 1}}"),
               "application-error Deployment/checkout");
}

PODWRIGHT_TEST(TestPodSetup)

} // namespace podwright::test

#include "TestPodSetup.moc"
