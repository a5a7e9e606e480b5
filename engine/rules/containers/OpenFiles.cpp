#include "rules/Rules.h"

namespace podwright::rules {

namespace {

Verdict explainOpenFiles(const Patient &p)
{
    // With "in system" it is ENFILE: the node's table is full, and not this process's.
    const QString line = p.said(R"((?i)too many open files(?! in system)|\bEMFILE\b)");
    if (line.isEmpty())
        return {};
    const Message advice = matches(line, "(?i)inotify|fsnotify")
                               ? Tr::tr("It cannot create a file watcher. Raise fs.inotify.max_user_instances on the "
                                        "node, where all processes of one user share that limit.")
                               : Tr::tr("Look for a descriptor leak or too many connections. The limit comes from the "
                                        "node's container runtime, and Kubernetes has no field for it.");
    return p.blame("open-files", {}, Tr::tr("%1 has run out of file descriptors.").arg(p.title()))
        .by(Basis::Report)
        .cite(p.citeLog(line))
        .advise(advice);
}

} // namespace

PODWRIGHT_RULES(openFilesRules)
{
    // Without descriptors, calls and probes fail too, so this comes before their layers.
    return {{"open-files",
             Tr::tr("A process has too many open files"),
             {},
             {{explainOpenFiles, Layer::Files, startedStages()}}}};
}

} // namespace podwright::rules
