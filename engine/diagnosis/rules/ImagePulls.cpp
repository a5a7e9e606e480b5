#include "diagnosis/model/Images.h"
#include "diagnosis/rules/Rules.h"

namespace podwright::diagnosis {

namespace {

QString registryOf(const QString &image)
{
    const QString first = image.section(u'/', 0, 0);
    return image.contains(u'/') && matches(first, "[.:]|^localhost$") ? first : QString("docker.io");
}

bool opensRegistry(const Object &secret, const QString &registry)
{
    const Json logins = Json::parse(storedValue(secret, ".dockerconfigjson").toUtf8()).value_or(Json())["auths"];
    return anyOf(logins.keys(), [&](const QString &server) {
        return capture(server, R"(^(?:https?://)?(?:index\.)?([^/]+))") == registry;
    });
}

std::optional<QString> likelyImage(const Patient &p, const QString &image)
{
    const QString repository = repositoryOf(image);
    QStringList running;
    for (const Object &pod : filtered(p.scene.all("Pod", p.ns()), isReady)) {
        for (const Json &container : pod.spec()["containers"].items())
            appendNew(running, container["image"].text());
    }
    static const QStringList tagWords{"alpine", "latest", "stable", "slim", "bookworm", "bullseye", "jammy", "noble"};
    for (const QString &word : captureAll(image.mid(repository.size()), "[a-z]{4,}")) {
        if (const auto meant = tagWords.contains(word) ? std::nullopt : nearMiss(word, tagWords))
            return repository + image.mid(repository.size()).replace(word, *meant);
    }
    const QStringList repositories = mapped(running, repositoryOf) + wellKnownImageNames();
    if (const auto meant = repositories.contains(repository) ? std::nullopt : nearMiss(repository, repositories);
        meant && editDistance(*meant, repository) <= 2)
        return *meant + image.mid(repository.size());
    if (const QString tidy = image.toLower().remove(u' '); tidy != image && p.trouble.reason == "InvalidImageName")
        return tidy;
    const QStringList siblings = filtered(running, [&](const QString &other) {
        return repositoryOf(other) == repository && other != image && editDistance(other, image) <= 2;
    });
    return siblings.size() == 1 ? std::optional(siblings.first()) : std::nullopt;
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
        const auto saysMissing = [&](const Object &event) {
            const QString message = event["message"].text();
            return message.contains(u'"' + image.text() + u'"') && matches(message, "not found|manifest unknown");
        };
        if (image && image != p.container["image"] && !anyOf(p.scene.all("Event", p.ns()), saysMissing))
            return revision;
    }
    return {};
}

Finding wrongImage(const Patient &p, const QString &summary)
{
    const FieldPath field = p.container.path.key("image");
    Finding finding = p.blame("image-not-found", field, summary);
    if (const Revision revision = revisionWithImage(p, field)) {
        const QString before = p.inRevision(revision, field).get(revision.source.json()).text();
        finding.summary += u' ' + Tr::tr("An earlier revision had %1.").arg(before);
        return finding
            .cite({revision.source.ref().toString(),
                   before,
                   {Place::Kind::Field, revision.source.ref(), p.inRevision(revision, field).toString()}})
            .fix(p.change({Edit::set(field, before)},
                          Tr::tr("Go back to that image, and keep the release's other changes.")));
    }
    return finding.fix(p.askFor(field, Tr::tr("Which image should container %1 run?").arg(p.container.name()),
                                likelyImage(p, p.container["image"].text())));
}

Finding refusedPull(const Patient &p, const QString &image)
{
    const QString registry = registryOf(image);
    const FieldPath field = p.workload.specPath().key("imagePullSecrets");
    const Json listed = p.workload.podSpec()["imagePullSecrets"];
    const QList<Object> logins =
        filtered(p.scene.all("Secret", p.ns()), [&](const Object &secret) { return opensRegistry(secret, registry); });
    const QList<Object> unused = filtered(logins, [&](const Object &secret) {
        return !p.trouble.pod.spec()["imagePullSecrets"].find("name", secret.name());
    });
    Finding finding =
        p.blame("pull-secret", field,
                Tr::tr("%1 refuses to serve %2 to %3 without valid credentials.").arg(registry, image, p.title()));
    qsizetype slot = 0; // A name that leads nowhere gives up its place.
    while (slot < listed.size() && !p.scene.lacks({"Secret", p.ns(), listed.at(slot)["name"].text()}))
        ++slot;
    if (slot < listed.size())
        finding.summary += u' ' + Tr::tr("Its pull secret %1 does not exist.").arg(listed.at(slot)["name"].text());
    const auto refer = [&](const QString &name) {
        return p.change({Edit::set(field.index(slot), Json::object({{"name", name}}))},
                        Tr::tr("Pull with Secret/%1.").arg(name));
    };
    if (!unused.isEmpty()) {
        finding.summary +=
            u' ' + Tr::tr("The pull secret %1 has them, but the pod does not refer to it.").arg(unused.first().name());
        return finding.fix(refer(unused.first().name()));
    }
    // Docker Hub answers for a repository that does not exist as for a private one.
    if (const Json before = p.earlier(p.container.path.key("image"));
        (before && repositoryOf(before.text()) != repositoryOf(image))
        || (registry == "docker.io" && likelyImage(p, image)))
        return wrongImage(p, Tr::tr("The image %1 of %2 does not exist, or is private.").arg(image, p.title()));

    if (!p.scene.knows("Secret", p.ns()))
        return finding.advise(Tr::tr("Secrets could not be read. Check that the pod refers to a pull secret with a "
                                     "valid login for %1.")
                                  .arg(registry));
    const Edit login = Edit::ask(FieldPath::of("data").key(".dockerconfigjson"), "dockerconfigjson");
    const QString unborn = slot < listed.size() ? listed.at(slot)["name"].text() : p.workload.name() + "-pull";
    const QString why = Tr::tr("Store the registry login that you give.");
    PatchPlan plan =
        logins.isEmpty()
            ? createObject({"Secret", p.ns(), unborn},
                           {login, Edit::set(FieldPath::of("type"), "kubernetes.io/dockerconfigjson")}, why)
            : patchObject(logins.first().ref(), {login}, why);
    if (logins.isEmpty() && slot == listed.size())
        plan.steps += refer(unborn).steps;
    addRestart(plan, p.workload, true, Tr::tr("Pull again without waiting for the back-off."));
    return finding.fix(
        plan.ask({"dockerconfigjson",
                  Tr::tr("What is the .dockerconfigjson (a Docker config.json) for %1?").arg(registry), true}));
}

} // namespace

Verdict explainImagePull(const Patient &p)
{
    const QString image = p.container["image"].text();
    if (p.trouble.reason == "ErrImageNeverPull") {
        const FieldPath policy = p.container.path.key("imagePullPolicy");
        return p
            .blame("pull-policy", policy,
                   Tr::tr("%1 has imagePullPolicy Never, and the node does not hold %2.").arg(p.title(), image))
            .fix(p.change({Edit::set(policy, "IfNotPresent")}, Tr::tr("Let the node pull the image.")));
    }
    if (p.trouble.reason == "InvalidImageName")
        return wrongImage(p, Tr::tr("The image “%1” of %2 is not a valid image name.").arg(image, p.title()));
    if (p.trouble.reason != "ErrImagePull" && p.trouble.reason != "ImagePullBackOff")
        return {};
    const Object failure = p.event("Failed", "Failed to pull");
    if (!failure && p.scene.request().since.isValid())
        return {}; // The status may be older than the repair.
    const QString said = QString(failure["message"].text() + u' ' + p.trouble.message).remove(image);
    Finding finding;
    if (matches(said, R"((?i)unauthori[sz]ed|authorization|authentication|no basic auth|access denied|\b40[13] )")) {
        finding = refusedPull(p, image);
    } else if (matches(said, R"((?i)no such host|\blookup |dial tcp|timeout|toomanyrequests|\b(429|50\d) |x509)")
               && !p.earlier(p.container.path.key("image")) && !likelyImage(p, image)) {
        finding =
            p.blame("registry-unreachable", p.container.path.key("image"),
                    Tr::tr("The node cannot pull %1 for %2, as the registry %3 cannot be resolved or reached, or is "
                           "turning it away.")
                        .arg(image, p.title(), registryOf(image)))
                .advise(Tr::tr("Check the registry's name, its status and rate limits, and the node's route to it."));
    } else if (!p.scene.knows("Event", p.ns()) && !matches(said, "(?i)not ?found|manifest unknown")) {
        return {}; // An older kubelet gives its reason in an event alone.
    } else {
        finding = wrongImage(p, Tr::tr("The image %1 of %2 does not exist in its registry.").arg(image, p.title()));
    }
    return finding.cite(citeEvent(failure));
}

} // namespace podwright::diagnosis
