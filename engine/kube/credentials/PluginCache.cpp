#include "kube/credentials/ExecPlugin.h"

#include <QDeadlineTimer>

#include <condition_variable>
#include <map>
#include <optional>

namespace podwright::kube {

namespace {

/// For how long one connection does not run a plugin again that has just been of no help.
constexpr std::chrono::seconds pluginPause{15};

struct PluginCache
{
    struct Slot
    {
        std::optional<ExecPlugin::Issued> issued;
        Error failure;
        int failures = 0;
    };

    std::mutex mutex; // Also guards the members of each PluginCredentials.
    std::condition_variable_any changed;
    bool isRunning = false;
    std::map<QByteArray, Slot> byPlugin;
};

PluginCache &pluginCache()
{
    static PluginCache cache;
    return cache;
}

class PluginCredentials : public CredentialSource
{
public:
    explicit PluginCredentials(ExecPlugin plugin)
        : m_plugin(std::move(plugin))
        , m_key(m_plugin.exec.dump() + m_plugin.cluster.dump())
    {}

    Result<Credentials> current(const std::stop_token &stop) override
    {
        PluginCache &cache = pluginCache();
        std::unique_lock lock(cache.mutex);
        PluginCache::Slot &slot = cache.byPlugin[m_key];
        const int failuresBefore = slot.failures;
        const auto isValid = [&] {
            return slot.issued
                   && (!slot.issued->expires.isValid() || slot.issued->expires > QDateTime::currentDateTimeUtc());
        };
        const auto hasFailed = [&] { return slot.failures != failuresBefore || !m_afterFailure.hasExpired(); };
        while (!isValid()) {
            if (slot.failures != failuresBefore)
                m_afterFailure.setRemainingTime(pluginPause);
            if (hasFailed())
                return fail(slot.failure);
            if (stop.stop_requested())
                return cancelled();
            if (!cache.isRunning)
                return runInTurn(slot, lock, stop);
            cache.changed.wait(lock, stop, [&] { return isValid() || hasFailed() || !cache.isRunning; });
        }
        return slot.issued->credentials;
    }

    void refused(const Credentials &credentials) override
    {
        const std::scoped_lock lock(pluginCache().mutex);
        PluginCache::Slot &slot = pluginCache().byPlugin[m_key];
        if (slot.issued && slot.issued->credentials == credentials && m_afterRenewal.hasExpired()) {
            slot.issued.reset();
            m_renews = true;
        }
    }

private:
    Result<Credentials> runInTurn(PluginCache::Slot &slot, std::unique_lock<std::mutex> &lock,
                                  const std::stop_token &stop)
    {
        pluginCache().isRunning = true;
        lock.unlock();
        const Result<ExecPlugin::Issued> issued = m_plugin.run(stop);
        lock.lock();
        pluginCache().isRunning = false;
        pluginCache().changed.notify_all();

        if (std::exchange(m_renews, false))
            m_afterRenewal.setRemainingTime(pluginPause);
        if (!issued) {
            if (issued.error().kind != Error::Kind::Cancelled) {
                slot.failure = issued.error();
                ++slot.failures;
                m_afterFailure.setRemainingTime(pluginPause);
            }
            return fail(issued.error());
        }
        slot.issued = *issued;
        // With a wrong clock all that is issued looks expired, and each request would start a process.
        if (const QDateTime now = QDateTime::currentDateTimeUtc(); issued->expires.isValid() && issued->expires <= now)
            slot.issued->expires = now.addSecs(pluginPause.count());
        return issued->credentials;
    }

    const ExecPlugin m_plugin;
    const QByteArray m_key;
    QDeadlineTimer m_afterFailure{0};
    QDeadlineTimer m_afterRenewal{0};
    bool m_renews = false;
};

} // namespace

std::shared_ptr<CredentialSource> pluginCredentials(const ExecPlugin &plugin)
{
    return std::make_shared<PluginCredentials>(plugin);
}

} // namespace podwright::kube
