#include "diagnosis/rules/Rules.h"
#include "kube/Quantity.h"

namespace podwright::diagnosis {

using kube::quantityOf;

Verdict explainHostPath(const Patient &p)
{
    const auto failure =
        match(p.trouble.message, R"re(volume "([^"]+)".*hostPath type check failed: (\S+) is not a ([\w ]+))re");
    const FieldPath source = p.workload.specPath().key("volumes").item("name", failure.captured(1)).key("hostPath");
    if (!failure.hasMatch() || !source.get(p.workload.object.json()))
        return {};
    const QString path = failure.captured(2);
    Finding finding = p.blame("host-path", source,
                              Tr::tr("The hostPath %1 of %2 is not a %3 on the node, so its type check fails.")
                                  .arg(path, p.title(), failure.captured(3)));
    if (p.earlier(source))
        return finding.fix(p.change({p.restore(source)}, Tr::tr("Put the volume back as it was.")));
    QStringList known{"/var/log", "/var/log/pods", "/var/log/containers", "/var/lib", "/var/run", "/etc", "/proc",
                      "/sys",     "/tmp",          "/run/containerd"};
    for (const Workload &other : p.scene.workloads(p.ns())) {
        for (const Json &volume : &other == &p.workload ? QList<Json>() : other.podSpec()["volumes"].items())
            known << volume["hostPath"]["path"].text();
    }
    const bool wantsFolder = failure.captured(3).startsWith("directory");
    if (known.contains(path) && !wantsFolder)
        return finding.fix(
            p.change({Edit::set(source.key("type"), "Directory")}, Tr::tr("Mount it as the directory that it is.")));
    if (wantsFolder
        && matches(
            path, R"(\.(conf|crt|pem|json|ya?ml|txt)$|^/etc/(hosts|hostname|localtime|os-release|machine-id|passwd)$)"))
        return finding.fix(
            p.change({Edit::set(source.key("type"), "File")}, Tr::tr("Mount it as the file that it is.")));
    const auto meant = nearMiss(path, known);
    return finding.fix(p.askFor(source.key("path"), Tr::tr("Which hostPath path on the node is meant?"),
                                meant && editDistance(*meant, path) <= 2 ? meant : std::nullopt));
}

Verdict explainFullVolume(const Patient &p)
{
    const QString line = p.said("(?i)no space left|ENOSPC|disk (is )?full");
    if (line.isEmpty() || !p.keepsSaying(line))
        return {};
    QList<Json> mounts = filtered(p.container["volumeMounts"].items(), [&](const Json &mount) {
        const Json volume = p.workload.podSpec()["volumes"].find("name", mount["name"].text());
        return volume["emptyDir"]["sizeLimit"] || volume["persistentVolumeClaim"] || !volume;
    });
    if (const auto named = filtered(
            mounts, [&](const Json &mount) { return p.complaints().join(u' ').contains(mount["mountPath"].text()); });
        !named.isEmpty())
        mounts = named;
    if (mounts.size() != 1)
        return {};
    const QString name = mounts.first()["name"].text();
    const QString summary = Tr::tr("The volume %1 of %2 is full at %3: no space left on device.");
    const FieldPath limit = p.workload.specPath().key("volumes").item("name", name) / "emptyDir.sizeLimit";
    if (const Json size = limit.get(p.workload.object.json())) {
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
    Finding finding =
        blameField("volume-full", claim, field, summary.arg(name, p.title(), field.get(claim.json()).text()))
            .cite(p.citeLog(line));
    if (p.scene.find({"StorageClass", {}, claim.spec()["storageClassName"].text()})["allowVolumeExpansion"].isTrue())
        finding.fix(patchObject(
            claim.ref(), {Edit::set(field, kube::formatQuantity(2 * quantityOf(field.get(claim.json())), "storage"))},
            Tr::tr("Double the volume. It cannot be made smaller again.")));
    if (!p.scene.knows("StorageClass"))
        return p.victimOf(
            finding.advise(Tr::tr("Request more storage, if its class can expand volumes. That could not be read.")));
    return p.victimOf(finding.advise(
        Tr::tr("Its class cannot expand volumes. Move the data to a larger one, or have its owner free some space.")));
}

} // namespace podwright::diagnosis
