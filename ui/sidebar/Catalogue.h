#pragma once

#include "podwright/Cluster.h"

namespace podwright::ui {

/// The command line's choices. Each may be empty.
struct StartOptions
{
    QString kubeconfig;
    QString context;
    QString ns;
    QString demo;
    bool mayWelcome = false; // Until a real cluster has been chosen once, ask what to start on.
};

struct ListedContext : KubeContext
{
    QStringList kubeconfig;
    bool isOpened = false; // From a file that the user has opened, beside the usual ones.

    Target target() const { return {.kubeconfig = kubeconfig, .context = name}; }
};

/// What the sidebar offers, and which of it to start on.
struct Catalogue
{
    /// Reads files, so it belongs on a worker thread. What cannot be used becomes `problem`.
    static Catalogue load(const StartOptions &options, const QStringList &openedFiles);
    /// An unknown context stays the choice, and fails when used, so that no other cluster silently takes its place.
    void keepChosen();
    /// -1 for the demo, and for a context that is not listed.
    qsizetype indexOf(const Target &target) const;
    /// With its file's name, where the context's own does not tell it from another.
    QString titleOf(const ListedContext &context) const;

    QStringList kubeconfig;
    QStringList openedFiles; // That could be read.
    QList<ListedContext> contexts;
    QList<Scenario> scenarios;
    Target chosen; // Without a context for the demo.
    QString scenario;
    QString ns; // Empty for the context's or the scenario's own.
    std::optional<Error> problem;
    bool problemIsExpected = false; // No kubeconfig was named, and there is none.
};

} // namespace podwright::ui
