#include "diagnosis/model/Images.h"
#include "diagnosis/rules/Rules.h"

namespace podwright::diagnosis {

namespace {

// The path that a complaint is about: the last one that is not a source file in a stack frame.
QString pathInComplaint(const Patient &p, const QString &line)
{
    const QStringList paths = captureAll(line, R"((?<![\w:/.])(/[\w.@+-][\w./@+-]*\w)(?!:\d|[\w/]|: line))");
    const QString relative =
        capture(line, R"((?:file|open|create|mkdir|directory|:) ['"]?(\w[\w./-]*)['"]?(?:: | \(in server root|\s*$))");
    return paths.isEmpty() && p.container["workingDir"] && !relative.isEmpty()
               ? p.container["workingDir"].text() + u'/' + relative
               : paths.value(paths.size() - 1);
}

bool liesIn(const QString &path, const QString &folder)
{
    return path == folder || path.startsWith(folder.endsWith(u'/') ? folder : folder + u'/');
}

// The position of the deepest mount that covers the path; -1 when none does.
qsizetype mountCovering(const Container &container, const QString &path)
{
    const Json mounts = container["volumeMounts"];
    qsizetype found = -1;
    for (qsizetype i = 0; i < mounts.size(); ++i) {
        if (liesIn(path, mounts.at(i)["mountPath"].text())
            && mounts.at(i)["mountPath"].text().size() > mounts.at(found)["mountPath"].text().size())
            found = i;
    }
    return found;
}

bool isSystemFolder(const QString &folder)
{
    return matches(folder,
                   "^(|/(etc|usr|bin|sbin|lib|opt|app|srv|home|var|var/lib|var/cache|usr/local|usr/share|etc/nginx))$");
}

QStringList scratchFoldersFor(const Patient &p, const QString &line, const QString &path)
{
    const QStringList known = wellKnownImage(p.container.imageName()).scratchFolders;
    QStringList folders = known;
    if (!anyOf(known, [&](const QString &folder) { return liesIn(path, folder); })) {
        const QString parent = path.section(u'/', 0, -2);
        const bool isFolder = matches(line, "(?i)mkdir|create directory") && isSystemFolder(parent);
        folders = QStringList{liesIn(path, "/tmp") ? QString("/tmp") : isFolder ? path : parent};
        if (p.container.commandLine().join(u' ').contains(wellKnownImage(p.container.imageName()).program))
            folders += known;
    }
    return filtered(folders, [&](const QString &folder) {
        return !isSystemFolder(folder) && mountCovering(p.container, folder) < 0;
    });
}

PatchPlan addScratch(const Patient &p, const QStringList &folders)
{
    QList<Edit> edits;
    qsizetype slot = p.container["volumeMounts"].size();
    for (const QString &folder : folders) {
        const QString name =
            QString("scratch" + folder.toLower().replace(Pattern("[^a-z0-9]+").compiled(), "-")).left(60);
        edits << Edit::set(p.workload.specPath().key("volumes").item("name", name),
                           Json::object({{"name", name}, {"emptyDir", Json::object()}}))
              << Edit::set(p.container.path.key("volumeMounts").index(slot++),
                           Json::object({{"name", name}, {"mountPath", folder}}));
    }
    return p.change(edits, Tr::tr("Give it empty, writable volumes at %1. Its security settings stay as they are.")
                               .arg(folders.join(", ")));
}

Verdict unwritableVolume(const Patient &p, const QString &path, qsizetype index, qint64 user)
{
    const Json mount = p.container["volumeMounts"].at(index);
    const Json volume = p.trouble.pod.spec()["volumes"].find("name", mount["name"].text());
    const Object claim =
        volume["persistentVolumeClaim"]
            ? p.scene.find({"PersistentVolumeClaim", p.ns(), volume["persistentVolumeClaim"]["claimName"].text()})
            : Object();
    const bool onHost =
        volume["hostPath"]
        || (claim && p.scene.find({"PersistentVolume", {}, claim.spec()["volumeName"].text()}).spec()["hostPath"]);
    const FieldPath group = p.workload.specPath() / "securityContext.fsGroup";
    Finding finding =
        p.blame("volume-permissions", group,
                Tr::tr("%1 runs as user %2 and gets permission denied on %3, in a volume that another user owns.")
                    .arg(p.title())
                    .arg(user)
                    .arg(path));
    if (!onHost)
        return p.workload.podSpec()["securityContext"]["fsGroup"]
                   ? Verdict()
                   : finding.fix(p.change({Edit::set(group, user)},
                                          Tr::tr("Let the kubelet give the volume to group %1.").arg(user)));
    if (p.workload.container("own-volume")
        || isSystemFolder(volume["hostPath"] ? volume["hostPath"]["path"].text() : path))
        return {};
    // The kubelet never applies fsGroup to a folder of the node.
    const Json context = Json::object(
        {{"runAsUser", 0},
         {"runAsNonRoot", false},
         {"allowPrivilegeEscalation", false},
         {"readOnlyRootFilesystem", true},
         {"capabilities",
          Json::object({{"drop", QStringList{"ALL"}}, {"add", QStringList{"CHOWN", "DAC_READ_SEARCH"}}})}});
    const Json init =
        Json::object({{"name", "own-volume"},
                      {"image", p.container["image"]},
                      {"command", QStringList{"chown", "-R", QString::number(user), mount["mountPath"].text()}},
                      {"volumeMounts", Json::array({mount})},
                      {"securityContext", context}});
    if (p.container.isInit)
        return finding.advise(Tr::tr("Give the folder on the node to user %1.").arg(user));
    PatchPlan plan = p.change({Edit::set(p.workload.specPath().key("initContainers").item("name", "own-volume"), init)},
                              Tr::tr("fsGroup does not apply to hostPath, so an init container with only the right to "
                                     "do so gives the folder to user %1.")
                                  .arg(user));
    plan.steps.first().risk = PatchStep::Risk::High;
    return finding.fix(plan);
}

Verdict wrongSubPath(const Patient &p)
{
    const Json mounts = p.container["volumeMounts"];
    for (qsizetype i = 0; i < mounts.size(); ++i) {
        const Json volume = p.workload.podSpec()["volumes"].find("name", mounts.at(i)["name"].text());
        if (!volume["configMap"] && !volume["secret"])
            continue;
        const Object holder = volume["secret"]
                                  ? p.scene.find({"Secret", p.ns(), volume["secret"]["secretName"].text()})
                                  : p.scene.find({"ConfigMap", p.ns(), volume["configMap"]["name"].text()});
        const Json items = (volume["secret"] ? volume["secret"] : volume["configMap"])["items"];
        const QStringList files =
            items ? mapped(items.items(), [](const Json &item) { return item["path"].text(); }) : storedKeys(holder);
        const QString subPath = mounts.at(i)["subPath"].text();
        const QString place = mounts.at(i)["mountPath"].text();
        const bool meantAsFile = !subPath.isEmpty() || files.contains(place.section(u'/', -1));
        if (!holder || !meantAsFile || files.contains(subPath))
            continue;
        const FieldPath field = p.container.path.key("volumeMounts").index(i).key("subPath");
        Finding finding = p.blame(
            "sub-path", field,
            Tr::tr(
                "The subPath “%1” in %2 is not a key of %3, so a directory is mounted at %4 where a file is expected.")
                .arg(subPath, p.title(), holder.ref().toString(), place));
        const QStringList alike = filtered(files, [&](const QString &file) {
            return files.size() == 1 || file.section(u'.', -1) == place.section(u'.', -1);
        });
        const QString meant = files.contains(place.section(u'/', -1))
                                  ? place.section(u'/', -1)
                                  : nearMiss(subPath, files).value_or(alike.size() == 1 ? alike.first() : QString());
        return finding.fix(
            meant.isEmpty()
                ? p.askFor(field, Tr::tr("Which key is meant as subPath? There are: %1.").arg(files.join(", ")), {})
                : p.change({Edit::set(field, meant)}, Tr::tr("Mount the key %1.").arg(meant)));
    }
    return {};
}

// A folder that is mounted to add files hides those that the image had there.
Finding hidingMount(const Patient &p, const QString &path, qsizetype index, const QList<Setting> &files)
{
    const FieldPath field = p.container.path.key("volumeMounts").index(index);
    const Json mount = p.container["volumeMounts"].at(index);
    QList<Edit> edits;
    for (const Setting &file : files) {
        const qsizetype slot = edits.isEmpty() ? index : p.container["volumeMounts"].size() + edits.size() - 1;
        edits << Edit::set(
            field.parent().index(slot),
            mount.with("mountPath", file.name).with("subPath", file.name.mid(mount["mountPath"].text().size() + 1)));
    }
    return p
        .blame("mount-hides-files", field,
               Tr::tr("The volume that %1 mounts over %2 hides the image's own files there, such as %3.")
                   .arg(p.title(), mount["mountPath"].text(), path))
        .fix(p.change(edits, Tr::tr("Mount the single files, and leave the rest of the folder visible.")));
}

Verdict misplacedFile(const Patient &p, const QString &path)
{
    const QList<Setting> files = p.settings().of(Setting::Kind::File);
    const QStringList names = mapped(files, &Setting::name);
    if (path.isEmpty() || names.contains(path))
        return {};
    const Setting mention = p.settings().holding(path).value(0);
    const QStringList namesakes =
        filtered(names, [&](const QString &name) { return name.section(u'/', -1) == path.section(u'/', -1); });
    const QStringList siblings =
        filtered(names, [&](const QString &name) { return name.section(u'/', 0, -2) == path.section(u'/', 0, -2); });
    const auto near =
        nearMiss(path.section(u'/', -1), mapped(siblings, [](const QString &name) { return name.section(u'/', -1); }));
    const QString meant = near                    ? path.section(u'/', 0, -2) + u'/' + *near
                          : namesakes.size() == 1 ? namesakes.first()
                                                  : QString();
    const QString summary =
        Tr::tr("%1 looks for the file %2, which is not found: it is mounted as %3.").arg(p.title(), path, meant);
    if (!meant.isEmpty() && !near) {
        const qsizetype index = mountCovering(p.container, meant);
        const FieldPath field = p.container.path.key("volumeMounts").index(index).key("mountPath");
        const bool single = bool(p.container["volumeMounts"].at(index)["subPath"]);
        if (single || !isSystemFolder(path.section(u'/', 0, -2)))
            return p.blame("mount-path", field, summary)
                .fix(p.change({Edit::set(field, single ? path : path.section(u'/', 0, -2))},
                              Tr::tr("Mount it where it is looked for.")));
    }
    if (!meant.isEmpty() && mention)
        return p.blame("mount-path", mention, path, summary)
            .fix(changeSetting(p.workload, mention, Edit::substitute(mention.path, path, meant),
                               Tr::tr("Use the file that is mounted.")));
    const qsizetype index = mountCovering(p.container, path);
    const QString folder = p.container["volumeMounts"].at(index)["mountPath"].text();
    const QList<Setting> added = filtered(files, [&](const Setting &file) { return liesIn(file.name, folder); });
    const bool imageHasFolder = isSystemFolder(folder) || matches(folder, "^/(usr|bin|etc/(nginx|ssl|apache2))");
    return index >= 0 && !added.isEmpty() && imageHasFolder && !p.container["volumeMounts"].at(index)["subPath"]
               ? hidingMount(p, path, index, added)
               : Verdict();
}

} // namespace

Verdict explainUnwritablePath(const Patient &p)
{
    const QString line = p.said("(?i)read-only file ?system|EROFS|permission denied|EACCES");
    if (line.isEmpty() || !p.keepsSaying(line))
        return {};
    const QString path = pathInComplaint(p, line);
    const qsizetype index = mountCovering(p.container, path);
    const bool readOnly = matches(line, "(?i)read-only|EROFS");
    const Json context = p.container["securityContext"];
    const qint64 user =
        (context["runAsUser"] ? context["runAsUser"] : p.workload.podSpec()["securityContext"]["runAsUser"]).integer();
    if (const QString port = capture(line, R"((?i)(?:bind|listen).*:(\d{1,3})\b)");
        !readOnly && !port.isEmpty() && user > 0) {
        const FieldPath field = p.workload.specPath() / "securityContext.sysctls";
        return p
            .blame("privileged-port", field,
                   Tr::tr("%1 runs as the non-root user %2 and gets permission denied when it binds port %3.")
                       .arg(p.title())
                       .arg(user)
                       .arg(port))
            .cite(p.citeLog(line))
            .fix(p.change({Edit::set(field.item("name", "net.ipv4.ip_unprivileged_port_start"),
                                     Json::object({{"name", "net.ipv4.ip_unprivileged_port_start"}, {"value", port}}))},
                          Tr::tr("Let any user bind that port within this pod.")));
    }
    const FieldPath flag = p.container.path.key("volumeMounts").index(index).key("readOnly");
    if (readOnly && index >= 0 && flag.get(p.workload.object.json()).isTrue()) {
        const Json volume =
            p.workload.podSpec()["volumes"].find("name", p.container["volumeMounts"].at(index)["name"].text());
        Finding finding = p.blame("read-only-mount", flag,
                                  Tr::tr("%1 writes to %2, but that volume is mounted read-only.").arg(p.title(), path))
                              .cite(p.citeLog(line));
        if (volume["emptyDir"] || volume["persistentVolumeClaim"])
            finding.fix(p.change({Edit::remove(flag)}, Tr::tr("Mount it writable.")));
        return finding.advise(Tr::tr("Have it write somewhere else."));
    }
    if (Verdict owned = !readOnly && index >= 0 && user > 0 ? unwritableVolume(p, path, index, user) : Verdict())
        return owned->cite(p.citeLog(line));
    const bool explained = readOnly ? context["readOnlyRootFilesystem"].isTrue() : user > 0;
    if (path.isEmpty() && explained && !wellKnownImage(p.container.imageName()).scratchFolders.isEmpty())
        return p
            .blame("no-scratch-space", p.container.path.key("securityContext"),
                   Tr::tr("%1 cannot write its working files: %2").arg(p.title(), shortened(line)))
            .fix(addScratch(p, scratchFoldersFor(p, line, path)));
    if (path.isEmpty() || index >= 0 || !explained)
        return {};
    const QString summary =
        readOnly ? Tr::tr("%1 has a read-only root file system and no writable volume for %2.")
                 : Tr::tr("%1 runs as a non-root user on an image built for root, and gets permission denied on %2.");
    return p.blame("no-scratch-space", p.container.path.key("securityContext"), summary.arg(p.title(), path))
        .cite(p.citeLog(line))
        .fix(addScratch(p, scratchFoldersFor(p, line, path)))
        .advise(Tr::tr("Have it write to a folder that can be a volume."));
}

Verdict explainDroppedCapability(const Patient &p)
{
    const QString line = p.said(R"((?i)operation not permitted|EPERM|bind.*permission denied)");
    const FieldPath field = p.container.path / "securityContext.capabilities";
    const Json capabilities = field.get(p.workload.object.json());
    const bool isRoot =
        (p.container["securityContext"]["runAsUser"] ? p.container["securityContext"]
                                                     : p.workload.podSpec()["securityContext"])["runAsUser"]
            .integer()
        == 0;
    if (line.isEmpty() || capabilities["drop"].isEmpty() || !isRoot || !p.keepsSaying(line))
        return {};
    static const QList<std::pair<QString, QStringList>> byCall{{"chown", {"CHOWN"}},
                                                               {"setgid", {"SETGID", "SETUID"}},
                                                               {"setuid", {"SETGID", "SETUID"}},
                                                               {"groups", {"SETGID", "SETUID"}},
                                                               {"bind", {"NET_BIND_SERVICE"}},
                                                               {"chmod", {"FOWNER"}}};
    QStringList needed = wellKnownImage(p.container.imageName()).capabilities;
    for (const auto &[call, names] : byCall)
        needed += line.contains(call, Qt::CaseInsensitive) ? names : QStringList();
    needed.removeDuplicates();
    needed.removeIf([&](const QString &name) {
        return capabilities["add"].texts().contains(name)
               || !(capabilities["drop"].texts().contains(name)
                    || capabilities["drop"].texts().contains(QString("ALL"), Qt::CaseInsensitive));
    });
    if (needed.isEmpty())
        return {};
    return p
        .blame("dropped-capability", field,
               Tr::tr("%1 drops capabilities that it needs (%2), so an operation is not permitted.")
                   .arg(p.title(), needed.join(", ")))
        .cite(p.citeLog(line))
        .fix(p.change({Edit::set(field.key("add"), capabilities["add"].texts() + needed)},
                      Tr::tr("Add back just these. The rest stay dropped.")));
}

Verdict explainMissingFile(const Patient &p)
{
    const QString line = p.said("(?i)no such file|ENOENT|(is|not) a directory|EISDIR|FileNotFound|(can't|cannot|could "
                                "not) (open|find|read)|file .*(not found|does not exist)|: not found");
    const bool reported = p.scene.symptom().complains() && p.scene.symptom().names(p.workload.name());
    // A wrong subPath is a fault whatever the container makes of it.
    if (Verdict subPath =
            p.trouble.stage > Stage::Starting || !line.isEmpty() || reported ? wrongSubPath(p) : Verdict())
        return subPath->cite(p.citeLog(line));
    Verdict misplaced = line.isEmpty() || !p.keepsSaying(line) ? Verdict() : misplacedFile(p, pathInComplaint(p, line));
    return misplaced ? misplaced->cite(p.citeLog(line)) : misplaced;
}

} // namespace podwright::diagnosis
