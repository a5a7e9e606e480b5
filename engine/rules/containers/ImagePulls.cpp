#include "objects/Images.h"
#include "rules/Rules.h"

namespace podwright::rules {

namespace {

QString registryOf(const QString &image)
{
    const QString first = image.section(u'/', 0, 0);
    return image.contains(u'/') && matches(first, "[.:]|^localhost$") ? first : QString("docker.io");
}

// The registries, or the paths within them, for which a Secret has a login.
QStringList loginScopes(const Object &secret)
{
    const Json logins = Json::parse(storedValue(secret, ".dockerconfigjson").toUtf8()).value_or(Json())["auths"];
    return mapped(logins.keys(), [](const QString &server) {
        return capture(server, R"(^(?:https?://)?(?:index\.)?(.*?)(?:/v[12])?/?$)");
    });
}

bool opensImage(const Object &secret, const QString &image)
{
    return anyOf(loginScopes(secret),
                 [&](const QString &scope) { return scope == registryOf(image) || image.startsWith(scope + u'/'); });
}

QStringList imagesOf(const Pod &pod)
{
    return mapped(pod.spec()["initContainers"].items() + pod.spec()["containers"].items(),
                  [](const Json &container) { return container["image"].text(); });
}

// What the pods of other workloads pull with this Secret.
QStringList pulledByOthers(const Patient &p, const Object &secret)
{
    QStringList images;
    for (const Workload &other : p.scene.workloads(p.ns())) {
        const Pod pod = other.pods.value(0, Pod(Object("v1", "Pod", other.podTemplate())));
        if (other.ref() != p.workload.ref() && pod.spec()["imagePullSecrets"].find("name", secret.name()))
            images += filtered(imagesOf(pod), [&](const QString &image) { return opensImage(secret, image); });
    }
    return images;
}

// Runtimes say "not found" of platforms and layers too, so it has to be said of this very image.
bool saysMissing(const QString &message, const QString &image)
{
    const QString name = image.contains(u'@') ? image.mid(image.indexOf(u'@')) : image.section(u'/', -1);
    return matches(message, "(?i)(manifest|name) unknown")
           || anyOf(QStringList{": not found", "\": not found", ":latest: not found", " not found"},
                    [&](const QString &ending) { return message.contains(name + ending); });
}

std::optional<QString> likelyImage(const Patient &p, const QString &image)
{
    const QString repository = repositoryOf(image);
    QStringList running;
    for (const Pod &pod : filtered(p.scene.pods(p.ns()), &Pod::isReady))
        running += imagesOf(pod);
    static const QStringList tagWords{"alpine", "latest", "stable", "slim", "bookworm", "bullseye", "jammy", "noble"};
    for (const QString &word : captureAll(image.mid(repository.size()), "[a-z]{4,}")) {
        if (const auto meant = slipFor(word, tagWords))
            return repository + image.mid(repository.size()).replace(word, *meant);
    }
    // Another workload's repository is meant only if it runs this very tag.
    const QStringList sameTag = filtered(running, [&](const QString &other) {
        return other == repositoryOf(other) + image.mid(repository.size()) || repositoryOf(other) == repository;
    });
    if (const auto meant = slipFor(repository, mapped(sameTag, repositoryOf) + wellKnownImageNames()))
        return *meant + image.mid(repository.size());
    if (const QString tidy = image.toLower().remove(u' '); tidy != image && p.trouble.reason == "InvalidImageName")
        return tidy;
    return {};
}

// Several releases in a row may have named images that do not exist.
Revision revisionWithImage(const Patient &p, const FieldPath &field)
{
    if (!p.earlier(field))
        return {};
    const Revision good = p.goodRevision();
    const QList<Revision> older =
        mapped(p.workload.children.mid(1), [&](const Object &child) { return Revision{child, good.templatePath}; });
    for (const Revision &revision : QList{good} + older) {
        const Json image = p.inRevision(revision, field).get(revision.source.json());
        const auto reportsIt = [&](const Event &event) {
            const QString message = event.message();
            return message.contains(u'"' + image.text() + u'"') && saysMissing(message, image.text());
        };
        if (image && image != p.container["image"] && !anyOf(p.scene.eventsIn(p.ns()), reportsIt))
            return revision;
    }
    return {};
}

Hypothesis offerImage(const Patient &p, const QString &rule, const Message &summary)
{
    const FieldPath field = p.container.path.key("image");
    const Message question = Tr::tr("Which image should container %1 run?").arg(p.container.name());
    Hypothesis hypothesis = p.blame(rule, field, summary);
    // An image that has run was lost later. Going back would be a downgrade that nobody asked for.
    if (anyOf(p.workload.pods, &Pod::isReady)
        || p.workload.object.condition("Progressing")["reason"] == "NewReplicaSetAvailable")
        return hypothesis.fix(p.askFor(field, question, {}))
            .advise(Tr::tr("If the image was removed from its registry, push it again."));
    if (const Revision revision = revisionWithImage(p, field)) {
        const QString before = p.inRevision(revision, field).get(revision.source.json()).text();
        hypothesis.summary += u' ' + Tr::tr("An earlier revision had %1.").arg(before);
        return hypothesis
            .cite({revision.source.ref().toString(),
                   before,
                   {Place::Kind::Field, revision.source.ref(), p.inRevision(revision, field).toString()}})
            .fix(p.change({Edit::set(field, before)},
                          Tr::tr("Go back to that image, and keep the release's other changes.")));
    }
    return hypothesis.fix(p.askFor(field, question, likelyImage(p, p.container.image())));
}

// Adds a pull secret, or asks for one. A name that leads nowhere gives up its place, and the account's
// are kept, as a pod with a list of its own no longer inherits them.
QList<Edit> pullWith(const Patient &p, const std::optional<QString> &name)
{
    const FieldPath field = p.workload.specPath().key("imagePullSecrets");
    const Json listed = p.workload.podSpec()["imagePullSecrets"];
    const Json inForce = listed.isEmpty() ? p.trouble.pod.spec()["imagePullSecrets"] : listed;
    qsizetype slot = 0;
    while (slot < inForce.size() && !p.scene.lacks({"Secret", p.ns(), inForce.at(slot)["name"].text()}))
        ++slot;
    QList<Edit> edits;
    if (listed.isEmpty() && !inForce.isEmpty())
        edits << Edit::set(field, inForce);
    edits << Edit::set(field.index(slot), Json::object({{"name", name.value_or(QString())}}));
    if (!name)
        edits << Edit::ask(field.index(slot).key("name"), "imagePullSecret");
    return edits;
}

Hypothesis referToLogin(const Patient &p, Hypothesis hypothesis, const QList<Object> &logins)
{
    const QString project = repositoryOf(p.container.image()).section(u'/', 0, -2);
    // A login with which others pull from elsewhere in the registry is theirs.
    const QList<Object> ours = filtered(logins, [&](const Object &secret) {
        const QStringList images = pulledByOthers(p, secret);
        return images.isEmpty() || anyOf(images, [&](const QString &image) {
                   return repositoryOf(image).section(u'/', 0, -2) == project;
               });
    });
    if (ours.size() == 1) {
        const QString name = ours.first().name();
        hypothesis.summary += u' ' + Tr::tr("The pull secret %1 has them, but the pod does not refer to it.").arg(name);
        return hypothesis.fix(p.change(pullWith(p, name), Tr::tr("Pull with Secret/%1.").arg(name)));
    }
    return hypothesis
        .fix(p.change(pullWith(p, {}), Tr::tr("Pull with the Secret that you choose."))
                 .ask({"imagePullSecret",
                       Tr::tr("Which pull secret is meant for this workload? These have a login for the registry: %1")
                           .arg(mapped(logins, &Object::name).join(", "))}))
        .advise(Tr::tr("If none of the logins is its own, create a pull secret for it."));
}

Hypothesis refusedPull(const Patient &p, const QString &image)
{
    const QString registry = registryOf(image);
    const FieldPath field = p.workload.specPath().key("imagePullSecrets");
    const QList<Object> logins =
        filtered(p.scene.all("Secret", p.ns()), [&](const Object &secret) { return opensImage(secret, image); });
    const QList<Object> unused = filtered(logins, [&](const Object &secret) {
        return !p.trouble.pod.spec()["imagePullSecrets"].find("name", secret.name());
    });
    Hypothesis hypothesis =
        p.blame("pull-secret", field,
                Tr::tr("%1 refuses to serve %2 to %3 without valid credentials.").arg(registry, image, p.title()));
    const QString absent =
        filtered(mapped(p.workload.field(field).items(), [](const Json &entry) { return entry["name"].text(); }),
                 [&](const QString &name) { return p.scene.lacks({"Secret", p.ns(), name}); })
            .value(0);
    if (!absent.isEmpty())
        hypothesis.summary += u' ' + Tr::tr("Its pull secret %1 does not exist.").arg(absent);
    if (!unused.isEmpty())
        return referToLogin(p, hypothesis, unused);
    // Some registries, Docker Hub among them, answer for a repository that does not exist as for a private one.
    if (slipFor(repositoryOf(image), {repositoryOf(p.earlier(p.container.path.key("image")).text())})
        || (registry == "docker.io" && likelyImage(p, image)))
        return offerImage(p, "image-not-found",
                          Tr::tr("The image %1 of %2 does not exist, or is private.").arg(image, p.title()));

    if (!p.scene.knows("Secret", p.ns()))
        return hypothesis.advise(Tr::tr("Secrets could not be read. Check that the pod refers to a pull secret with a "
                                        "valid login for %1.")
                                     .arg(registry));
    const Edit login = Edit::ask(FieldPath::of("data").key(".dockerconfigjson"), "dockerconfigjson");
    const ObjectRef unborn{"Secret", p.ns(), absent.isEmpty() ? p.workload.name() + "-pull" : absent};
    const Message why = Tr::tr("Store the registry login that you give.");
    // A login that serves other workloads or registries may be good for those, and is not overwritten.
    const Object own = filtered(logins, [&](const Object &secret) {
                           return loginScopes(secret).size() == 1 && pulledByOthers(p, secret).isEmpty();
                       }).value(0);
    if (!own && p.scene.find(unborn))
        return hypothesis.advise(Tr::tr("Give the pod a pull secret with a valid login for %1.").arg(registry));
    PatchPlan plan =
        own ? patchObject(own.ref(), {login}, why)
            : createObject(unborn, {login, Edit::set(FieldPath::of("type"), "kubernetes.io/dockerconfigjson")}, why);
    if (!own && absent.isEmpty())
        plan.steps += p.change(pullWith(p, unborn.name), Tr::tr("Pull with Secret/%1.").arg(unborn.name)).steps;
    addRestart(plan, p.workload, true, Tr::tr("Pull again without waiting for the back-off."));
    return hypothesis.fix(
        plan.ask({"dockerconfigjson",
                  Tr::tr("What is the .dockerconfigjson (a Docker config.json) for %1?").arg(registry), true}));
}

Hypothesis unreachableRegistry(const Patient &p, const QString &image, const QString &said)
{
    const FieldPath field = p.container.path.key("image");
    const Message summary =
        Tr::tr("The node cannot pull %1 for %2, as the registry %3 cannot be resolved or reached, or is "
               "turning it away.")
            .arg(image, p.title(), registryOf(image));
    // The image is at fault only if it names a host that does not exist, in the place of another.
    const QString other = p.earlier(field) ? p.earlier(field).text() : likelyImage(p, image).value_or(image);
    Hypothesis hypothesis = said.contains("no such host") && registryOf(other) != registryOf(image)
                                ? offerImage(p, "registry-unreachable", summary)
                                : p.blame("registry-unreachable", field, summary);
    return hypothesis.advise(Tr::tr("Check the registry's name and status, and the node's route to it."));
}

Hypothesis neverPulled(const Patient &p, const QString &image)
{
    const FieldPath policy = p.container.path.key("imagePullPolicy");
    Hypothesis hypothesis =
        p.blame("pull-policy", policy,
                Tr::tr("%1 has imagePullPolicy Never, and the node does not hold %2.").arg(p.title(), image));
    // On Docker Hub, the name of a local build may belong to anyone.
    if (registryOf(image) == "docker.io"
        && !wellKnownImageNames().contains(
            repositoryOf(image).remove(Pattern(R"(^(docker\.io/)?(library/)?)").compiled())))
        return hypothesis.advise(
            Tr::tr("Load the image onto the node, or push it to a registry and name that in the image."));
    return hypothesis.fix(p.change({Edit::set(policy, "IfNotPresent")}, Tr::tr("Let the node pull the image.")));
}

Verdict failedPull(const Patient &p, const QString &image, const QString &message)
{
    const FieldPath field = p.container.path.key("image");
    const ObjectRef node{"Node", {}, p.trouble.pod.nodeName()};
    const QString said = QString(message).remove(image);
    if (matches(said, "no match for platform|no image found in (image index|manifest list)|no matching manifest")) {
        return p
            .blame("image-platform", field,
                   Tr::tr("The image %1 of %2 is not built for the processor or system of %3.")
                       .arg(image, p.title(), node.toString()))
            .advise(Tr::tr("Build the image for that platform too, or select nodes of the platform that it has."));
    }
    if (said.contains("no space left on device")) {
        Hypothesis full{
            .rule = "image-disk-full",
            .summary =
                Tr::tr("%1 has no space left to unpack the image %2 of %3.").arg(node.toString(), image, p.title()),
            .rootCause = node};
        return p.victimOf(full.advise(Tr::tr("Have the cluster's administrator free or enlarge the node's disk.")));
    }
    // Some nodes try again without a login, and add the refusal that they get for that.
    if (saysMissing(message, image))
        return offerImage(p, "image-not-found",
                          Tr::tr("The image %1 of %2 does not exist in its registry.").arg(image, p.title()));
    if (matches(said, "(?i)too ?many ?requests|rate limit|QPS exceeded")) {
        return p
            .blame("registry-rate-limit", field,
                   Tr::tr("The pull of %1 for %2 is held back by a rate limit for %3.")
                       .arg(image, p.title(), registryOf(image)))
            .advise(
                Tr::tr("Wait, as the node tries again. For a higher limit, pull with a login or through a mirror."));
    }
    if (matches(
            said,
            R"((?i)unauthori[sz]ed|authorization|authentication|no basic auth|(?<!permission )\bdenied\b|\b40[13] )"))
        return refusedPull(p, image);
    if (matches(said, R"((?i)no such host|\blookup |dial tcp|timeout|\b50\d |x509)"))
        return unreachableRegistry(p, image, said);
    if (!p.scene.knows("Event", p.ns()))
        return {}; // An older kubelet gives its reason in an event alone.
    return p
        .blame("pull-failed", field,
               Tr::tr("The node cannot pull %1 for %2: %3").arg(image, p.title(), shortened(message, 400)))
        .by(Basis::Report)
        .advise(
            Tr::tr("Try to pull the image by hand, and take this message to whoever runs the registry or the node."));
}

} // namespace

Verdict explainImagePull(const Patient &p)
{
    const QString image = p.container.image();
    if (p.trouble.reason == "ErrImageNeverPull")
        return neverPulled(p, image);
    if (p.trouble.reason == "InvalidImageName")
        return offerImage(p, "image-not-found",
                          Tr::tr("The image “%1” of %2 is not a valid image name.").arg(image, p.title()));
    if (p.trouble.reason != "ErrImagePull" && p.trouble.reason != "ImagePullBackOff")
        return {};
    const Event failure = p.event("Failed", "Failed to pull");
    if (!failure && p.scene.isAfterRepair())
        return {}; // The status may be older than the repair.
    Verdict verdict = failedPull(p, image, failure ? failure["message"].text() : p.trouble.message);
    return verdict ? verdict->cite(citeEvent(failure)) : verdict;
}

PODWRIGHT_RULES(imageRules)
{
    const Examination pull{explainImagePull, Layer::Startup, {Stage::CannotStart}};
    return {{"image-not-found", Tr::tr("An image or its tag does not exist"), "image-pull", {pull}},
            {"image-platform", Tr::tr("An image is not built for the node's platform"), "image-pull", {pull}},
            {"image-disk-full", Tr::tr("A node has no space for an image"), "node-unhealthy", {pull}},
            {"pull-policy", Tr::tr("An image is never pulled, and the node does not hold it"), "image-pull", {pull}},
            {"pull-secret", Tr::tr("A registry wants a login"), "pull-secret", {pull}},
            {"registry-unreachable", Tr::tr("A registry cannot be reached"), "registry-unreachable", {pull}},
            {"registry-rate-limit", Tr::tr("A registry limits the rate of pulls"), "registry-unreachable", {pull}},
            {"pull-failed", Tr::tr("A pull fails in some other way"), "image-pull", {pull}}};
}

} // namespace podwright::rules
