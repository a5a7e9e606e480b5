#include "Variations.h"
#include "support/Suite.h"

#include <QTest>

namespace podwright::test {

// Users, rights and owners: what a refusal does and does not justify.
class TestAccessRules : public QObject
{
    Q_OBJECT

private slots:
    void openShift_data();
    void openShift() { checkVerdictRow(); }
    void rights_data();
    void rights() { checkVerdictRow(); }
    void files_data();
    void files() { checkVerdictRow(); }
};

void TestAccessRules::openShift_data()
{
    addVerdictColumns();
    const QString range =
        setting("Namespace/shop", "metadata.annotations", "{openshift.io/sa.scc.uid-range: 1000660000/10000}");
    const auto refused = [&](const QString &context, const QString &reasons) {
        return range + setting("Deployment/status-page", "spec.template.spec.securityContext")
               + setting("Deployment/status-page", "spec.template.spec.containers[0].securityContext", context)
               + setting("Event/status-page", "message",
                         inQuotes("Error creating: pods \"status-page-\" is forbidden: unable to validate against any "
                                  "security context constraint: "
                                  "[provider \"anyuid\": Forbidden: not usable by user or serviceaccount, "
                                  + reasons + u']'));
    };
    const QString user = "provider restricted-v2: .containers[0].runAsUser: Invalid value: %1: must be in the ranges: "
                         "[1000660000, 1000669999]";
    const QString advice = "security-constraint Deployment/status-page";
    verdictRow("a user outside the range", "pod-security-refuses-pods", refused("{runAsUser: 1000}", user.arg(1000)),
               advice + " -> apply_patch Deployment runAsUser=1000660000");
    verdictRow("root", "pod-security-refuses-pods", refused("{runAsUser: 0}", user.arg(0)), advice);
    verdictRow("more than a user", "pod-security-refuses-pods",
               refused("{runAsUser: 1000, privileged: true}",
                       user.arg(1000)
                           + ", provider restricted-v2: .containers[0].privileged: Invalid value: true: Privileged "
                             "containers are not allowed"),
               advice);
    const QString root = "run-as-non-root-with-root-image";
    const QString asks = "non-root Deployment/redirector -> apply_patch Deployment runAsUser=ask ?runAsUser";
    verdictRow("a proposed user is in the range", root, range, asks + "=1000660000");
    verdictRow("elsewhere any will do", root, "", asks + "=1000");
    verdictRow("unless it keeps files", root,
               inPodSpec("redirector", "volumes", "[{name: data, hostPath: {path: /srv/data}}]"), asks);
}

void TestAccessRules::rights_data()
{
    addVerdictColumns();
    const auto denied = [](const QString &account, const QString &request, const QString &ns = "shop") {
        const QString line = inQuotes(QString("error: forbidden: User \"system:serviceaccount:%1\" cannot %2 in API "
                                              "group \"\" in the namespace \"%3\"")
                                          .arg(account, request, ns));
        return QString("{log: Pod/flag-sync, lines: [%1, %1]},").arg(line);
    };
    const QString recording = "rbac-verb-missing";
    const QString own = "shop:flag-sync";
    const QString advice = "rbac ServiceAccount/flag-sync";
    verdictRow("reading pods", recording, denied(own, "list resource \"pods\""),
               "rbac Role/flag-sync -> apply_patch Role rules={apiGroups:[],resources:[pods],verbs:[list]}");
    verdictRow("reading Secrets", recording, denied(own, "list resource \"secrets\""), advice);
    verdictRow("running commands", recording, denied(own, "create resource \"pods/exec\""), advice);
    verdictRow("making pods", recording, denied(own, "create resource \"pods\""), advice);
    verdictRow("deleting", recording, denied(own, "delete resource \"configmaps\""), advice);
    verdictRow("another namespace", recording, denied(own, "list resource \"pods\"", "production"), advice);
    verdictRow("a namesake's refusal", recording, denied("other:flag-sync", "list resource \"pods\"", "other"),
               "(noted)");
    verdictRow("the default account is everyone's", recording,
               inPodSpec("flag-sync", "serviceAccountName", "default")
                   + "{drop: ServiceAccount/flag-sync}, {drop: RoleBinding/}, {drop: Role/},"
                   + neighbourPod("serviceAccountName", "default") + denied("shop:default", "list resource \"pods\""),
               "rbac ServiceAccount/default -> create ServiceAccount; create Role "
               "rules=[{apiGroups:[],resources:[pods],verbs:[list]}]; create RoleBinding "
               "roleRef={apiGroup:rbac.authorization.k8s.io,kind:Role,name:flag-sync-list-pods} "
               "subjects=[{kind:ServiceAccount,name:flag-sync,namespace:shop}]; "
               "apply_patch Deployment serviceAccountName=flag-sync serviceAccount=flag-sync");
    verdictRow("a token that no right calls for", "token-turned-off-on-account", "{drop: RoleBinding/}",
               "token-not-mounted Deployment/backup-operator");
}

void TestAccessRules::files_data()
{
    addVerdictColumns();
    const QString crash = "advice-application-bug";
    const auto says = [](const QString &line) {
        return inPodSpec("payouts", "securityContext", "{runAsUser: 1000}")
               + QString("{log: Pod/payouts, lines: ['%1']},").arg(line);
    };
    const auto mounts = [&](const QString &source) {
        return says("open /data/db: permission denied")
               + inPodSpec("payouts", "volumes", QString("[{name: data, %1}]").arg(source))
               + inPodSpec("payouts", "containers[0].volumeMounts", "[{name: data, mountPath: /data}]");
    };
    const QString advice = "volume-permissions Deployment/payouts";
    verdictRow("the node's logs keep their owner", crash,
               mounts("hostPath: {path: /var/log/pods, type: DirectoryOrCreate}"), advice);
    verdictRow("so does a folder that was there before", crash,
               mounts("hostPath: {path: /mnt/archive, type: Directory}"), advice);
    const QString claim = "persistentVolumeClaim: {claimName: ledger}";
    verdictRow("and a claim that another uses", crash,
               mounts(claim) + newObject("v1", "PersistentVolumeClaim", "ledger", "spec: {}")
                   + neighbourPod("volumes", QString("[{name: data, %1}]").arg(claim)),
               advice);
    verdictRow("a file that cannot be read is not hidden", crash,
               says("open /app/config/rates.yaml: permission denied"), "no-scratch-space Deployment/payouts");
    verdictRow("a refusal that no capability lifts", "all-capabilities-dropped",
               "{log: Pod/brochure, lines: ['mount: operation not permitted']}",
               "application-error Deployment/brochure");
}

PODWRIGHT_TEST(TestAccessRules)

} // namespace podwright::test

#include "TestAccessRules.moc"
