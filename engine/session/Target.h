#pragma once

#include "kube/Cluster.h"

namespace podwright::session {

/// Which cluster a run is about: a context of a kubeconfig, or a demo scenario.
struct Target
{
    QStringList kubeconfig; // From Kubeconfig::locate().
    QString context;        // Empty for the current one; a run fills it in.
    QString server;         // Filled in by a run.
    QString demo;           // The scenario's id.
    Json demoState;         // Null for the scenario as it starts, broken. A run leaves the state after it here.
    bool readOnly = false;
    QString model; // PROVIDER/NAME, which is consent to use it; `none`; or empty for what the settings say.
    QString baseUrl;
    std::optional<bool> sendsRequests; // For this run. When unset, the settings decide.
    QStringList checks;                // Addresses to try, which asks for requests too.

    bool isDemo() const { return !demo.isEmpty(); }
    /// The context's name, or `Demo: oomkilled`. Never translated, as settings are filed under it.
    QString title() const;

    static void fields(auto &self, auto &&field)
    {
        field("kubeconfig", self.kubeconfig);
        field("context", self.context);
        field("server", self.server);
        field("demo", self.demo);
        field("demoState", self.demoState);
        field("readOnly", self.readOnly);
        field("model", self.model);
        field("baseUrl", self.baseUrl);
        field("sendsRequests", self.sendsRequests);
    }
};

struct Connection
{
    std::shared_ptr<kube::WritableCluster> cluster;
    QString defaultNamespace;
    std::function<Json()> demoState; // Gives null for a real cluster.
};

/// Reads the kubeconfig and completes `target`. Sends nothing yet.
Result<Connection> connectTo(Target &target);

/// Blocks on the network.
Result<QStringList> listNamespaces(Target target, const std::stop_token &stop);

} // namespace podwright::session
