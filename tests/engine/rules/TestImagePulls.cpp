#include "Variations.h"
#include "support/Suite.h"

#include <QTest>

namespace podwright::test {

// Failed pulls, in the words of containerd and CRI-O.
class TestImagePulls : public QObject
{
    Q_OBJECT

private slots:
    void causes_data();
    void causes() { checkVerdictRow(); }
    void remedies_data();
    void remedies() { checkVerdictRow(); }
};

namespace {

QString pullFails(const QString &reason)
{
    return setting("Event/portal", "message",
                   inQuotes("Failed to pull image \"registry.lab/team/web:1.1\": " + reason));
}

// The base64 of {"auths":{"registry.lab":{}}}.
QString labLogin(const QString &name)
{
    return newObject("v1", "Secret", name, "data: {.dockerconfigjson: eyJhdXRocyI6eyJyZWdpc3RyeS5sYWIiOnt9fX0=}");
}

QString pullsWithTeamLogin(const QString &image)
{
    return newObject("batch/v1", "CronJob", "other",
                     QString("spec: {jobTemplate: {spec: {template: {spec: {imagePullSecrets: [{name: team-registry}], "
                             "containers: [{name: a, image: '%1'}]}}}}}")
                         .arg(image));
}

} // namespace

void TestImagePulls::causes_data()
{
    addVerdictColumns();
    const auto row = [](const char *behaviour, const QString &reason, const QString &verdict) {
        verdictRow(behaviour, "pull-secret-not-referenced",
                   earlierPod("portal", "containers: [{name: web, image: 'registry.lab/team/web:1.0'}]")
                       + pullFails(reason),
                   verdict);
    };
    const QString goesBack =
        "image-not-found Deployment/portal -> apply_patch Deployment image=registry.lab/team/web:1.0";
    const QString logsIn =
        "pull-secret Deployment/portal -> apply_patch Deployment imagePullSecrets={name:team-registry}";
    row("AKS tries anonymously too",
        "[rpc error: code = NotFound desc = failed to pull and unpack image: failed to resolve reference: "
        "registry.lab/team/web:1.1: not found, failed to pull and unpack image: failed to authorize: failed to fetch "
        "anonymous token: unexpected status from GET request: 401 Unauthorized]",
        goesBack);
    row("only the anonymous refusal",
        "failed to authorize: failed to fetch anonymous token: unexpected status: 401 Unauthorized", logsIn);
    row("CRI-O misses the tag", "reading manifest 1.1 in registry.lab/team/web: manifest unknown", goesBack);
    row("CRI-O is refused", "reading manifest 1.1 in registry.lab/team/web: requested access to the resource is denied",
        logsIn);
    row("CRI-O is just denied", "reading manifest 1.1 in registry.lab/team/web: denied", logsIn);
    row("a file is denied", "failed to extract layer sha256:0a: open /var/lib/containerd/tmp: permission denied",
        "pull-failed Deployment/portal");
    row("another platform",
        "rpc error: code = NotFound desc = failed to pull and unpack image: no match for platform in manifest: not "
        "found",
        "image-platform Deployment/portal");
    row("another platform in an index",
        "choosing image instance: no image found in image index for architecture arm64, variant v8, OS linux",
        "image-platform Deployment/portal");
    row("another platform in a list", "no image found in manifest list for architecture arm64",
        "image-platform Deployment/portal");
    row("a full disk",
        "failed to extract layer sha256:0a: write /var/lib/containerd/x: no space left on device: unknown",
        "image-disk-full Node/lab-node");
    row("status 429", "unexpected status code: 429 Too Many Requests", "registry-rate-limit Deployment/portal");
    row("a limit that speaks of logins",
        "toomanyrequests: You have reached your pull rate limit. Increase it with authentication",
        "registry-rate-limit Deployment/portal");
    row("CRI-O's limit", "reading manifest 1.1 in registry.lab/team/web: too many requests to registry",
        "registry-rate-limit Deployment/portal");
    row("an outage during a release", "dial tcp 10.0.0.4:443: i/o timeout", "registry-unreachable Deployment/portal");
    row("a layer is not found", "rpc error: code = NotFound desc = content digest sha256:0a: not found",
        "pull-failed Deployment/portal");
}

void TestImagePulls::remedies_data()
{
    addVerdictColumns();
    const QString refused = "pull-secret-not-referenced";
    const QString patched = "pull-secret Deployment/portal -> apply_patch Deployment ";
    const QString asksWhich = patched + "imagePullSecrets={name:} name=ask ?imagePullSecret";
    verdictRow("two logins", refused, labLogin("billing"), asksWhich);
    verdictRow("another team's login", refused, pullsWithTeamLogin("registry.lab/billing/api:1"), asksWhich);
    verdictRow("the same team's login", refused, pullsWithTeamLogin("registry.lab/team/api:1"),
               patched + "imagePullSecrets={name:team-registry}");
    verdictRow("the account's logins stay", refused,
               newObject("v1", "Secret", "hub", "data: {}")
                   + setting("Pod/portal", "spec.imagePullSecrets", "[{name: hub}]"),
               patched + "imagePullSecrets=[{name:hub}] imagePullSecrets={name:team-registry}");
    const QString usesLogin =
        inPodSpec("portal", "imagePullSecrets", "[{name: team-registry}]")
        + setting("Pod/portal", "status.containerStatuses[0].state.waiting.reason", "ErrImagePull");
    verdictRow("its own login is replaced", refused, usesLogin,
               "pull-secret Deployment/portal -> apply_patch Secret .dockerconfigjson=ask; restart_pod Deployment "
               "?dockerconfigjson");
    verdictRow(
        "a shared login is not", refused, usesLogin + pullsWithTeamLogin("registry.lab/team/api:1"),
        "pull-secret Deployment/portal -> create Secret .dockerconfigjson=ask type=kubernetes.io/dockerconfigjson; "
        "apply_patch Deployment imagePullSecrets={name:portal-pull} ?dockerconfigjson");
    const QString missing = pullFails("registry.lab/team/web:1.1: not found");
    const QString asksImage = "image-not-found Deployment/portal -> apply_patch Deployment image=ask ?image";
    verdictRow(
        "an image that has run is not rolled back", refused,
        missing + earlierRevision("portal", "containers: [{name: web, image: 'registry.lab/team/web:0.1'}]")
            + setting("Deployment/portal", "status.conditions[type=Progressing].reason", "NewReplicaSetAvailable"),
        asksImage);
    verdictRow("a neighbour's version is no default", refused,
               missing + neighbourPod("containers[0].image", "'registry.lab/team/web:1.2'"), asksImage);
    verdictRow("a misspelt tag is one", "image-tag-typo", "",
               "image-not-found Deployment/storefront -> apply_patch Deployment image=ask ?image=nginx:1.27-alpine");
    verdictRow("a local build is not fetched from Docker Hub", refused,
               inPodSpec("portal", "containers[0].image", "'team/web:dev'")
                   + setting("Pod/portal", "status.containerStatuses[0].state.waiting.reason", "ErrImageNeverPull"),
               "pull-policy Deployment/portal");
}

PODWRIGHT_TEST(TestImagePulls)

} // namespace podwright::test

#include "TestImagePulls.moc"
