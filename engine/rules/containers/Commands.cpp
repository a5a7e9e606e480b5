#include "rules/containers/Commands.h"
#include "evidence/Complaints.h"
#include "objects/Images.h"

namespace podwright::rules {

namespace {

Hypothesis notExecutable(const Patient &p, const Setting &script)
{
    const Json mount = filtered(p.container.mounts().items(), [&](const Json &each) {
                           return script.name.startsWith(each["mountPath"].text());
                       }).value(0);
    const FieldPath volume = p.workload.specPath().key("volumes").item("name", mount["name"].text());
    const QString source = filtered(QStringList{"configMap", "secret", "projected"}, [&](const QString &key) {
                               return p.workload.field(volume)[key];
                           }).value(0);
    const FieldPath item = volume.key(source).key("items").item("key", script.path.leaf()).key("mode");
    const FieldPath field = p.workload.field(item) ? item : volume.key(source).key("defaultMode");
    constexpr int executable = 0555;
    return p
        .blame("script-mode", field,
               Tr::tr("%1 cannot run %2: permission denied, as the file is mounted with a mode that is not executable.")
                   .arg(p.title(), script.name))
        .fix(p.change({Edit::set(field, executable)}, Tr::tr("Mount it with the mode 0555.")));
}

Hypothesis flagAsProgram(const Patient &p, const QString &flag)
{
    const QString key = p.container["command"] ? QString("command") : QString("args");
    const FieldPath field = p.container.path.key(key);
    Hypothesis hypothesis = p.blame(
        "flags-in-command", field,
        Tr::tr("The %1 of %2 begins with the flag %3, so the flag is run as the program.").arg(key, p.title(), flag));
    if (const QString program = wellKnownImage(p.container.imageName()).program; !program.isEmpty()) {
        const QList<Edit> moved = p.container["command"] && !p.container["args"]
                                      ? QList{Edit::copy(p.container.path.key("args"), p.workload.ref(), field)}
                                      : QList<Edit>();
        const QStringList command =
            QStringList{program} + (moved.isEmpty() ? p.container["command"].texts() : QStringList());
        return hypothesis.fix(p.change(moved + QList{Edit::set(p.container.path.key("command"), command)},
                                       Tr::tr("Run %1, with the flags as its arguments.").arg(program)));
    }
    if (!p.container["command"])
        return hypothesis.advise(Tr::tr("The image has no entrypoint. Name the program in command."));
    return hypothesis.fix(
        p.change({Edit::remove(field), Edit::set(p.container.path.key("args"), p.container.commandLine())},
                 Tr::tr("Pass the flags as args to the image's own entrypoint.")));
}

Hypothesis unknownProgram(const Patient &p, const QString &program)
{
    const FieldPath command = p.container.path.key("command");
    const Setting holder = filtered(p.settings().all(), [&](const Setting &setting) {
                               return setting.kind != Setting::Kind::Variable && containsWord(setting.value, program);
                           }).value(0);
    const Message summary = Tr::tr("Container %1 of %2 cannot start its command: the executable “%3” is not found.")
                                .arg(p.container.name(), p.title(), program);
    Hypothesis hypothesis = holder ? p.blame("command-not-found", holder, program, summary)
                                   : p.blame("command-not-found", command, summary);
    hypothesis.advise(Tr::tr("Name a program that the image holds, or use an image that holds this one."));
    if (!holder)
        return hypothesis.by(Basis::Report);
    const bool inTemplate = holder.holder.ref() == p.workload.ref();
    const Revision revision = p.goodRevision();
    const Json before =
        revision.podTemplate()["spec"][p.container.path.parent().leaf()].find("name", p.container.name());
    if (inTemplate && before
        && !containsWord(QString::fromUtf8(before["command"].dump() + before["args"].dump()), program)) {
        const QStringList changed = filtered(QStringList{"command", "args"},
                                             [&](const QString &key) { return before[key] != p.container.spec[key]; });
        return hypothesis.fix(
            p.change(mapped(changed, [&](const QString &key) { return p.restore(p.container.path.key(key)); }),
                     Tr::tr("Go back to the command that worked.")));
    }
    if (const FieldPath image = p.container.path.key("image"); p.earlier(image))
        return hypothesis.fix(
            p.change({Edit::set(image, p.earlier(image))}, Tr::tr("Go back to the image that holds it.")));
    const auto rename = [&](const QString &name, const Message &why) {
        return hypothesis.fix(changeSetting(p.workload, holder, Edit::substitute(holder.path, program, name), why));
    };
    if (program.contains(u' ') && holder.path == command.index(0) && p.container["command"].size() == 1)
        return hypothesis.fix(p.change({Edit::set(command, QStringList{"sh", "-c", "exec"}),
                                        Edit::copy(command.index(2), p.workload.ref(), holder.path)},
                                       Tr::tr("Let a shell split the line into a program and its arguments.")));
    const QString base = program.section(u'/', -1);
    const QStringList programs = programsIn(p.container.image());
    if (base == "bash" && runsUnderPlainShell(p, p.container.commandLine().join(u' ')))
        return rename("/bin/sh", Tr::tr("Use the shell that the image has."));
    const QStringList mounted = mapped(p.settings().of(Setting::Kind::File), &Setting::name);
    if (const QStringList moved =
            filtered(mounted, [&](const QString &file) { return file.endsWith(u'/' + base) && file != program; });
        moved.size() == 1)
        return rename(moved.first(), Tr::tr("Run the script where it is mounted."));
    if (const auto file = misspelling(program, mounted))
        return rename(*file, Tr::tr("Run the script that is mounted."));
    if (base != program && programs.contains(base))
        return rename(base, Tr::tr("Let the image's PATH find the program."));
    if (const auto meant = base == "bash" || programs.contains(base) ? std::nullopt : misspelling(base, programs))
        return rename(*meant, Tr::tr("Correct the program's name."));
    return hypothesis.by(Basis::Report);
}

} // namespace

bool runsUnderPlainShell(const Patient &p, const QString &script)
{
    const auto isCalled = [&](const Setting &file) { return script.contains(file.name.section(u'/', -1)); };
    const QString code =
        script + mapped(filtered(p.settings().of(Setting::Kind::File), isCalled), &Setting::value).join(u'\n');
    return programsIn(p.container.image()).contains(QString("sh"))
           && !matches(
               code,
               R"(\[\[|<<<|<\(|&>|\w=\(|(?<!\$)\(\(|\{\w+\.\.\w+\}|\$\{[!\w]+[\[/^,]|/dev/tcp/|\b(pipefail|declare|shopt|mapfile|function|source|BASH_\w+)\b)");
}

Verdict explainCommand(const Patient &p)
{
    const bool byShell = p.trouble.exitCode() == 126 || p.trouble.exitCode() == 127;
    const QString said = p.trouble.exit["message"].text() + u'\n' + p.trouble.message + u'\n'
                         + (byShell || p.trouble.lifetime() < 2 ? p.complaints().join(u'\n') : QString());
    // runc's two wordings, and crun's.
    const auto failure = match(
        said,
        R"re((?|exec: \\?"(.+?)\\?": (.*)|(?m)^exec (\S+): (.*)|executable file `(.+?)` (not found)|the path `(.+?)` exists but it is (not executable)))re");
    const auto shell = match(
        byShell ? said : QString(),
        R"re((?m)(?:sh|exec): (?:(?:line )?\d+: |exec: )*(?:can't execute ')?([^\s:']+)'?: (.*(?:not found|Permission denied|No such file).*))re");
    const QString program = (failure.hasMatch() ? failure : shell).captured(1);
    const QString why = failure.captured(2) + shell.captured(2);
    if (program.isEmpty())
        return {};
    const Setting script = filtered(p.settings().of(Setting::Kind::File), [&](const Setting &file) {
                               return file.name == program || file.name.endsWith(program.mid(1));
                           }).value(0);
    if (matches(why, "(?i)permission denied|not executable") && script)
        return notExecutable(p, script);
    if (program.startsWith(u'-'))
        return flagAsProgram(p, program);
    const bool notFound = matches(why, "(?i)not found|no such file");
    if (const QString first = script.value.section(u'\n', 0, 0);
        notFound && matches(first, R"(^#!.*\bbash\b[^\r]*$)")) {
        Hypothesis hypothesis = p.blame(
            "command-not-found", script, "bash",
            Tr::tr("The script %1 of %2 asks for bash, which is not found in the image.").arg(program, p.title()));
        if (!runsUnderPlainShell(p, script.value))
            return hypothesis.advise(Tr::tr("Use an image that holds bash, or rewrite the script for sh."));
        return hypothesis.fix(changeSetting(p.workload, script, Edit::substitute(script.path, first, "#!/bin/sh"),
                                            Tr::tr("Use the shell that the image has.")));
    }
    return notFound && !script ? unknownProgram(p, program) : Verdict();
}

Verdict explainHook(const Patient &p)
{
    const FieldPath field = p.container.path / "lifecycle.postStart";
    const Event failure = p.workload.field(field) ? p.event("FailedPostStartHook") : Event();
    if (!failure && p.trouble.reason != "PostStartHookError")
        return {};
    Hypothesis hypothesis =
        p.blame("post-start-hook", field,
                Tr::tr("The postStart hook of container %1 in %2 fails, so the container is killed.")
                    .arg(p.container.name(), p.title()))
            .cite(citeEvent(failure));
    if (p.earlier(field))
        return hypothesis.fix(p.change({p.restore(field)}, Tr::tr("Go back to the hook that worked.")));
    const FieldPath command = field / "exec.command";
    const QStringList words = p.workload.field(command).texts();
    const QStringList paths =
        mapped(p.settings().of(Setting::Kind::File), &Setting::name)
        + mapped(p.container.mounts().items(), [](const Json &mount) { return mount["mountPath"].text(); });
    // The kubelet does not say why a hook failed, so only the image can tell that bash is missing.
    const bool lacksBash = matches(p.container.image(), R"(\b(alpine|busybox))");
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (i == 0 && words[i].endsWith("bash") && lacksBash && runsUnderPlainShell(p, words.join(u' ')))
            return hypothesis.fix(
                p.change({Edit::set(command.index(0), "/bin/sh")}, Tr::tr("Use the shell that the image has.")));
        for (const QString &path : captureAll(words[i], R"(/[\w./-]*\w)")) {
            const QStringList namesakes = filtered(paths, [&](const QString &file) {
                return file.section(u'/', -1) == path.section(u'/', -1) && !words[i].contains(file);
            });
            const auto meant = namesakes.size() == 1 ? std::optional(namesakes.first()) : misspelling(path, paths);
            if (meant && !paths.contains(path) && !words[i].contains(*meant))
                return hypothesis.fix(p.change({Edit::substitute(command.index(i), path, *meant)},
                                               Tr::tr("Use %1, which is mounted.").arg(*meant)));
        }
    }
    // The kubelet does not pass on what a hook printed.
    if (const Revision revision = p.goodRevision();
        revision && !QString::fromUtf8(revision.podTemplate().dump()).contains("postStart"))
        return hypothesis.fix(
            p.change({Edit::remove(field)}, Tr::tr("Take out the hook, which the last good revision did not have.")));
    return hypothesis.advise(Tr::tr("Run the hook's command by hand in that image to see why it fails."));
}

Verdict explainEarlyExit(const Patient &p)
{
    const bool mayBeKilled =
        (p.container["livenessProbe"] || p.container["startupProbe"]) && !p.scene.knows("Event", p.ns());
    if (p.trouble.exitCode() != 0 || p.trouble.runsAgain || p.event("Killing", "probe") || mayBeKilled)
        return {};
    const Message summary =
        Tr::tr("Container %1 of %2 exits with code 0 as soon as it has started, and is restarted for ever.")
            .arg(p.container.name(), p.title());
    const Message background =
        Tr::tr("Its server goes into the background as a daemon, where it has to stay in the foreground.");
    const auto inForeground = [&](const Setting &setting, const Edit &edit) {
        return p.blame("exits-at-once", setting, edit.argument, summary + u' ' + background)
            .fix(changeSetting(p.workload, setting, edit, Tr::tr("Keep the server in the foreground.")));
    };
    const QList<Setting> words = p.settings().of(Setting::Kind::Argument);
    for (const Setting &setting : p.settings().all()) {
        if (const QString flag = capture(setting.value, R"(daemon(?:ize)? +(?:yes|on))"); !flag.isEmpty())
            return inForeground(setting, Edit::substitute(setting.path, flag,
                                                          QString(flag).replace("yes", "no").replace(" on", " off")));
        if (const qsizetype at = p.container.commandLine().indexOf(QString("--daemonize"));
            at >= 0 && setting.path == words.value(at + 1).path)
            return inForeground(setting, Edit::set(setting.path, "no"));
    }
    const Setting last = words.value(words.size() - 1);
    const QString line = p.container.commandLine().join(u' ');
    if (const QString job = capture(last.value, R"([^\n;]*\S\s*&(?=\s*\z))"); !job.isEmpty())
        return inForeground(last, Edit::substitute(last.path, job.trimmed(), job.chopped(1).trimmed()));
    const bool direct = words.value(0).value.endsWith("nginx") || words.value(0).value.endsWith("httpd");
    for (const auto &[program, flags] : {std::pair(QString("nginx"), QStringList{"-g", "daemon off;"}),
                                         std::pair(QString("httpd"), QStringList{"-f"})}) {
        const QString call =
            filtered(
                captureAll(last.value, R"((?:^|[;&\n] *)((?:exec +)?[\w/]+(?: +-[^;&|\n]*)?)(?= *(?:;|&&|\n|\z)))"),
                [&](const QString &each) { return containsWord(each.section(" -", 0, 0), program); })
                .value(0);
        if (line.contains(flags.last()) || !containsWord(line, program)
            || (!direct && (call.isEmpty() || last.value.count(call) > 1 + last.value.count(u'/' + call))))
            continue;
        if (direct)
            return inForeground(
                last, Edit::set(last.path.parent(), last.path.parent().get(p.workload.object.json()).texts() + flags));
        const QString suffix = flags.size() > 1 ? QString(" -g 'daemon off;'") : QString(" -f");
        const QString context = capture(last.value, R"([;&\n] *(?=(?:exec +)?(?:nginx|httpd)\b))");
        return last.value == call || context.isEmpty()
                   ? inForeground(last, Edit::substitute(last.path, call, call + suffix))
                   : inForeground(last, Edit::substitute(last.path, context + call, context + call + suffix));
    }
    return p.blame("exits-at-once", p.container.path.key("command"), summary)
        .cite(p.citeLog(p.tellingLine()))
        .by(Basis::Report)
        .advise(Tr::tr("If it is a one-off task, run it as a Job or an init container. If it is a server, give it a "
                       "command that stays in the foreground."));
}

PODWRIGHT_RULES(commandRules)
{
    const Examination command{explainCommand, Layer::Startup, {Stage::CannotStart, Stage::Crashing, Stage::NotReady}};
    return {{"command-not-found",
             Tr::tr("The image does not hold the container's program"),
             "command-not-found",
             {command}},
            {"flags-in-command", Tr::tr("A flag is run as the program"), "command-not-found", {command}},
            {"script-mode", Tr::tr("A mounted script is not executable"), "command-not-found", {command}},
            {"post-start-hook",
             Tr::tr("A postStart hook fails"),
             "lifecycle-hook",
             {{explainHook, Layer::Startup, {Stage::CannotStart, Stage::Crashing, Stage::NotReady}}}},
            {"exits-at-once",
             Tr::tr("A container that should keep running exits with code 0"),
             "exits-at-once",
             {{explainEarlyExit, Layer::Program, {Stage::Crashing}}}}};
}

} // namespace podwright::rules
