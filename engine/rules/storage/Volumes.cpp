#include "diagnosis/application/Sighting.h"
#include "kube/Quantity.h"
#include "rules/storage/Paths.h"

namespace podwright::rules {

using kube::quantityOf;

Verdict explainHostPath(const Patient &p)
{
    const auto failure =
        match(p.trouble.message, R"re(volume "([^"]+)".*hostPath type check failed: (\S+) is not a ([\w ]+))re");
    const FieldPath source = p.workload.specPath().key("volumes").item("name", failure.captured(1)).key("hostPath");
    if (!failure.hasMatch() || !p.workload.field(source))
        return {};
    const QString path = failure.captured(2);
    Hypothesis hypothesis = p.blame("host-path", source,
                                    Tr::tr("The hostPath %1 of %2 is not a %3 on the node, so its type check fails.")
                                        .arg(path, p.title(), failure.captured(3)));
    if (p.earlier(source))
        return hypothesis.fix(p.change({p.restore(source)}, Tr::tr("Put the volume back as it was.")));
    // Only what every node has: a folder that another workload mounts holds the data of that one.
    static const QStringList known{
        "/var/log", "/var/log/pods", "/var/log/containers", "/var/lib", "/var/run", "/etc", "/proc",
        "/sys",     "/tmp",          "/run/containerd"};
    const bool wantsFolder = failure.captured(3).startsWith("directory");
    if (known.contains(path) && !wantsFolder)
        return hypothesis.fix(
            p.change({Edit::set(source.key("type"), "Directory")}, Tr::tr("Mount it as the directory that it is.")));
    if (wantsFolder
        && matches(
            path, R"(\.(conf|crt|pem|json|ya?ml|txt)$|^/etc/(hosts|hostname|localtime|os-release|machine-id|passwd)$)"))
        return hypothesis.fix(
            p.change({Edit::set(source.key("type"), "File")}, Tr::tr("Mount it as the file that it is.")));
    return hypothesis.fix(
        p.askFor(source.key("path"), Tr::tr("Which hostPath path on the node is meant?"), slipFor(path, known)));
}

Verdict explainFullVolume(const Patient &p)
{
    QString line = p.said("(?i)no space left|ENOSPC|disk (is )?full");
    // The kernel gives the same error when file watches or semaphores run out.
    if (!p.keepsSaying(line) || matches(line, "(?i)inotify|watch|semget|semaphore|shared memory"))
        line.clear();
    const Sighting measured = p.is(Stage::None) ? sightingOf(p.scene, p.workload, "volume") : Sighting();
    if (line.isEmpty() && measured.container != p.container.name())
        return {};
    QList<Json> mounts = filtered(p.container.mounts().items(), [&](const Json &mount) {
        const Json volume = p.workload.volume(mount["name"].text());
        return volume["emptyDir"]["sizeLimit"] || volume["persistentVolumeClaim"] || !volume;
    });
    const QString path = pathInComplaint(p, line);
    const Json written = p.container.mounts().at(mountCovering(p.container, path));
    const QList<Json> named = filtered(mounts, [&](const Json &mount) {
        if (measured.is("volume"))
            return p.trouble.pod.spec()["volumes"].find("name",
                                                        mount["name"].text())["persistentVolumeClaim"]["claimName"]
                   == measured.signal.part;
        return path.isEmpty() || matches(path, R"(\.(go|py|js|rb|java)$)")
                   ? p.complaints().join(u' ').contains(mount["mountPath"].text())
                   : mount == written;
    });
    if (!named.isEmpty() || !path.isEmpty())
        mounts = named;
    if (mounts.size() != 1)
        return {};
    const QString name = mounts.first()["name"].text();
    const Message summary = Tr::tr("The volume %1 of %2 is full at %3: no space left on device.");
    const FieldPath limit = p.workload.specPath().key("volumes").item("name", name) / "emptyDir.sizeLimit";
    if (const Json size = p.workload.field(limit)) {
        const QString raised = kube::formatQuantity(
            std::max({4 * quantityOf(size), 64 * kube::mebibyte, quantityOf(p.earlier(limit))}), "storage");
        return p.blame("volume-full", limit, summary.arg(name, p.title(), size.text()))
            .cite(p.citeLog(line))
            .fix(p.change({Edit::set(limit, raised)}, Tr::tr("Raise its sizeLimit to %1.").arg(raised)));
    }
    const Object claim =
        p.scene.find({"PersistentVolumeClaim", p.ns(),
                      p.trouble.pod.spec()["volumes"].find("name", name)["persistentVolumeClaim"]["claimName"].text()});
    const FieldPath field = FieldPath::of("spec.resources.requests.storage");
    if (!claim)
        return {};
    Hypothesis hypothesis = blameField("volume-full", claim, field,
                                       line.isEmpty() ? measured.signal.summary
                                                      : summary.arg(name, p.title(), field.get(claim.json()).text()))
                                .cite(p.citeLog(line));
    const double requested = quantityOf(field.get(claim.json()));
    if (const double present = quantityOf(claim.status()["capacity"]["storage"]); present > 0 && present < requested)
        return p.victimOf(hypothesis.advise(
            Tr::tr("A larger size is requested already. See the claim's events for why it has not grown.")));
    if (p.scene.find({"StorageClass", {}, claim.spec()["storageClassName"].text()})["allowVolumeExpansion"].isTrue()) {
        // Growth is for good, so it has a default only if the log shows that this is the disk that is full.
        if (named.isEmpty())
            return p.victimOf(hypothesis.fix(
                patchObject(claim.ref(), {Edit::ask(field, "storage")},
                            Tr::tr("Enlarge the volume. It cannot be made smaller again."))
                    .ask({"storage", Tr::tr("The log does not name the disk. If it is %1, which size should that have?")
                                         .arg(claim.name())})));
        return p.victimOf(
            hypothesis.fix(patchObject(claim.ref(), {Edit::set(field, kube::formatQuantity(2 * requested, "storage"))},
                                       Tr::tr("Double the volume. It cannot be made smaller again."))));
    }
    if (!p.scene.knows("StorageClass"))
        return p.victimOf(hypothesis.advise(
            Tr::tr("Request more storage, if its class can expand volumes. That could not be read.")));
    return p.victimOf(hypothesis.advise(
        Tr::tr("Its class cannot expand volumes. Move the data to a larger one, or have its owner free some space.")));
}

PODWRIGHT_RULES(volumeRules)
{
    return {{"host-path",
             Tr::tr("A hostPath is not what the pod says it is"),
             "volume-mount",
             {{explainHostPath, Layer::Startup, {Stage::CannotStart}}}},
            {"volume-full",
             Tr::tr("A volume is full"),
             "volume-full",
             {{explainFullVolume, Layer::Files, speakingStages()}}}};
}

} // namespace podwright::rules
