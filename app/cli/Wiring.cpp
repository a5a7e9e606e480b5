#include "app/cli/Wiring.h"

#include "app/cli/Terminal.h"
#include "app/keychain/Keychain.h"
#include "kube/Kubeconfig.h"
#include "store/RunStore.h"
#include "store/SettingsFile.h"

namespace podwright::cli {

session::Target targetFrom(const Options &options)
{
    return {.kubeconfig = options.demo.isEmpty() ? kube::Kubeconfig::locate(options.kubeconfig) : QStringList(),
            .context = options.context,
            .demo = options.demo,
            .readOnly = options.readOnly,
            .model = options.model,
            .baseUrl = options.baseUrl,
            .sendsRequests = options.noTraffic ? std::optional(false) : std::nullopt,
            .checks = options.checks};
}

session::RunnerOptions runnerOptions()
{
    const auto findKey = [](const auto &config) { return keychain::find(config, stopOnInterrupt()); };
    return {.dataFolder = store::defaultDataFolder(),
            .settingsFile = store::defaultSettingsFile(),
            .keyFor = findKey,
            .serviceKeyFor = findKey};
}

} // namespace podwright::cli
