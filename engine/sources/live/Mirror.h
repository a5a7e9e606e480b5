#pragma once

#include "base/Redactor.h"
#include "sources/Source.h"
#include "sources/live/MonitorTiming.h"

#include <condition_variable>
#include <thread>

namespace podwright::sources {

/// Holds the lists and objects that the rules have asked for, and keeps them current: by a watch where one is worth its
/// connection, and else by reading again after a long while. It shows the redactor all that arrives.
/// For one thread. Its watches have their own, which end with it.
class Mirror
{
public:
    using Clock = std::chrono::steady_clock;

    Mirror(kube::Cluster &cluster, Redactor &redactor, bool allNamespaces, const MonitorTiming &timing);
    ~Mirror();
    Q_DISABLE_COPY_MOVE(Mirror)

    /// Waits for those that it does not hold yet. Returns the reads that answer them, which may be wider.
    QList<Query> hold(const QList<Query> &wanted, const std::stop_token &stop);
    QList<Query> held() const;
    void keepOnly(const QList<Query> &reads);
    void copy(const QList<Query> &reads, evidence::Snapshot &snapshot) const;

    /// Objects of these types are read again sooner.
    void setBlamed(const QSet<QString> &types) { m_blamed = types; }
    /// Reads again what is due, and starts the watches that have ended again.
    void refresh(const std::stop_token &stop);
    Clock::time_point nextRefresh() const;

    /// Whether anything has changed since forgetChanges(). Waits for that until `limit`.
    bool awaitChange(Clock::time_point limit, const std::stop_token &stop);
    void forgetChanges();

    /// Why a list that was current is so no longer.
    std::optional<Error> outage() const;
    /// The kinds whose watch has ended, though they could be listed.
    QStringList unwatched() const;
    /// Whether credentials or a certificate were refused since takeRefusal().
    bool hasRefusal() const;
    bool takeRefusal();

private:
    struct Source;

    Query route(const Query &read) const;
    bool deservesWatch(const Source &source) const;
    Clock::time_point dueTime(const Source &source) const;
    void load(const QList<Source *> &sources, const std::stop_token &stop);
    void startWatch(Source &source);
    void follow(Source &source, const std::stop_token &stop);
    void readOnce(Source &source, const std::stop_token &stop);
    void apply(Source &source, const kube::WatchEvent &event);
    void noteFailure(Source &source, const Error &error);
    void announce();

    kube::Cluster &m_cluster;
    Redactor &m_redactor;
    const bool m_allNamespaces;
    const MonitorTiming m_timing;
    QSet<QString> m_blamed;

    mutable std::mutex m_mutex; // Guards the two flags, and what the sources hold.
    std::condition_variable_any m_news;
    bool m_changed = false;
    bool m_refused = false;
    QHash<Query, std::shared_ptr<Source>> m_sources;
};

} // namespace podwright::sources
