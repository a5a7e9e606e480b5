#include "session/Forgetting.h"

#include "base/Text.h"
#include "session/Ledger.h"
#include "session/Settings.h"
#include "session/incidents/Incidents.h"
#include "store/IncidentStore.h"
#include "store/RunStore.h"

namespace podwright::session {

namespace {

// Each holds a lock, and so an open file.
constexpr qsizetype runsErasedAtOnce = 100;

QString whyKept(const KeptRun &kept)
{
    switch (kept.reason) {
    case KeptRun::Reason::InUse:
        return Tr::tr("Run %1 is kept, as a Podwright is working on it.").arg(kept.runId);
    case KeptRun::Reason::Interrupted:
        return Tr::tr("Run %1 is kept, as it was interrupted, and is yet to be finished or undone.").arg(kept.runId);
    case KeptRun::Reason::CanUndo:
        break;
    }
    return Tr::tr("Run %1 is kept, as its changes are in place, and could not be undone without it.").arg(kept.runId);
}

// Without the citations of these runs as past incidents, and without their ids.
Json withoutMentions(const Json &value, const QSet<QString> &ids)
{
    if (value.isString()) {
        QString text = value.text();
        for (const QString &id : captureAll(text, R"(\b[\da-f]{10}\b)"))
            text = ids.contains(id) ? text.replace(id, "…") : text;
        return text;
    }
    if (value.isArray()) {
        const auto stays = [&](const Json &item) {
            return item["kind"] != "incident" || !ids.contains(item["target"].text());
        };
        return Json::array(
            mapped(filtered(value.items(), stays), [&](const Json &item) { return withoutMentions(item, ids); }));
    }
    const auto cleaned = [&](const Json::Member &member) {
        return Json::Member{member.first, withoutMentions(member.second, ids)};
    };
    return value.isObject() ? Json::object(mapped(value.members(), cleaned)) : value;
}

class Forgetter
{
public:
    Forgetter(store::RunStore &store, QString folder, const ForgetOrder &order)
        : m_store(store)
        , m_folder(std::move(folder))
        , m_order(order)
        , m_limit(QDateTime::currentDateTimeUtc().addSecs(-order.olderThan.count()))
    {}

    Result<Forgotten> run(const std::stop_token &stop)
    {
        const qint64 sizeBefore = m_store.fileSize();
        const Result<QStringList> ids = m_order.runId.isEmpty()
                                            ? m_store.idsWhereBefore("created", toJson(m_limit).text())
                                            : Result<QStringList>(QStringList{m_order.runId});
        if (!ids)
            return fail(ids.error());
        if (m_order.runId.isEmpty())
            noteFailure(Ledger::forgetBefore(m_folder, m_limit));
        Result<void> done;
        for (qsizetype i = 0; done && i < ids->size() && !stop.stop_requested(); i += runsErasedAtOnce)
            done = eraseSome(ids->mid(i, runsErasedAtOnce));
        if (m_result.runIds.isEmpty())
            return done.map([&] { return m_result; });
        for (const Result<void> &step : {done, dropMentions(), trimIncidents(), m_store.compact()})
            noteFailure(step);
        for (const QString &file : m_store.filesSetAside())
            m_result.notes << Tr::tr("%1 is an earlier, damaged history. Delete it yourself.").arg(file);
        m_result.bytesFreed = std::max<qint64>(0, sizeBefore - m_store.fileSize());
        return m_result;
    }

private:
    void noteFailure(const Result<void> &step)
    {
        if (!step)
            m_result.notes << Tr::tr("Traces may remain. %1").arg(step.error().message);
    }

    Result<void> eraseSome(const QStringList &ids)
    {
        std::vector<std::unique_ptr<QLockFile>> locks;
        QStringList erased;
        for (const QString &id : ids) {
            // Locked before it is read, so that it cannot begin to write after it was judged.
            auto lock = m_store.lock(id);
            if (!lock && lock.error().kind != Error::Kind::Conflict)
                return fail(lock.error());
            if (!lock) {
                m_result.kept.append({id, KeptRun::Reason::InUse});
                continue;
            }
            locks.push_back(std::move(*lock));
            // A damaged record can be forgotten too.
            const Result<Json> record = m_store.load(id);
            const bool isMissing = !record && record.error().kind == Error::Kind::NotFound;
            if (!record && (isMissing ? !m_order.runId.isEmpty() : !record.error().detail.isEmpty()))
                return fail(record.error());
            const Run run = fromJson<Run>(record.value_or(Json()));
            if (isMissing || !judge(id, run))
                continue;
            erased << id;
            m_incidents << (run.incident.isEmpty() ? id : run.incident);
            if (!m_order.runId.isEmpty())
                noteFailure(Ledger(m_folder, run.target.server).forget(run.state.request.ns));
        }
        return erased.isEmpty() ? Result<void>() : m_store.erase(erased).map([&] { m_result.runIds += erased; });
    }

    // Whether the run is to go.
    bool judge(const QString &id, const Run &run)
    {
        const auto isRecent = [this](const patch::JournalEntry &entry) { return entry.time >= m_limit; };
        if (m_order.runId.isEmpty() && anyOf(run.state.journal, isRecent))
            return false;
        const bool isCut = run.state.applying || run.state.interruption;
        if (m_order.force || (!isCut && !run.canUndo()))
            return true;
        m_result.kept.append({id, isCut ? KeptRun::Reason::Interrupted : KeptRun::Reason::CanUndo});
        return false;
    }

    Result<void> dropMentions()
    {
        const QSet<QString> ids(m_result.runIds.begin(), m_result.runIds.end());
        const auto cleaned = [&](const Json &value) { return withoutMentions(value, ids); };
        return m_store.containing(ids.size() == 1 ? m_result.runIds.first() : QString(R"("kind":"incident")"))
            .and_then([&](const QList<Json> &records) {
                Result<void> done;
                for (const Json &record : records) {
                    if (done && cleaned(record) != record)
                        done = m_store.rewrite(record["id"].text(), cleaned);
                }
                return done;
            });
    }

    // The notes of an incident stay until its last run goes.
    Result<void> trimIncidents()
    {
        const QSet<QString> ids(m_result.runIds.begin(), m_result.runIds.end());
        return store::IncidentStore(m_folder).changeAll([&](const QString &incident, const Json &record) {
            if (!m_incidents.contains(incident))
                return withoutMentions(record, ids);
            const Result<QList<Run>> left = runsOfIncident(m_store, incident);
            return !left && left.error().kind == Error::Kind::NotFound ? Json()
                                                                       : record.without("trend").without("aftermath");
        });
    }

    store::RunStore &m_store;
    const QString m_folder;
    const ForgetOrder &m_order;
    const QDateTime m_limit;
    Forgotten m_result;
    QSet<QString> m_incidents; // Of the erased runs.
};

} // namespace

Result<Forgotten> forget(const EngineOptions &options, const ForgetOrder &order, const std::stop_token &stop)
{
    return store::RunStore::open(options.dataFolder).and_then([&](const auto &store) {
        return Forgetter(*store, options.dataFolder, order).run(stop);
    });
}

Result<Forgotten> pruneHistory(const EngineOptions &options, const std::stop_token &stop)
{
    return UserSettings::load(options.settingsFile).and_then([&](const UserSettings &settings) -> Result<Forgotten> {
        constexpr qint64 longest = 36'500;
        const qint64 days = std::min(settings.section("history")["keepDays"].integer(), longest);
        return days < 1 ? Forgotten() : forget(options, {.olderThan = std::chrono::days(days)}, stop);
    });
}

} // namespace podwright::session

namespace podwright {

bool Forgotten::needsForce() const
{
    return anyOf(kept, [](const KeptRun &run) { return run.reason != KeptRun::Reason::InUse; });
}

QString Forgotten::inWords() const
{
    constexpr qsizetype keptNamed = 5;
    QStringList lines;
    if (runIds.size() == 1)
        lines << Tr::tr("Run %1 is forgotten. Space freed: %2.").arg(runIds.first(), describeSize(bytesFreed));
    else if (!runIds.isEmpty())
        lines << Tr::tr("Runs forgotten: %1. Space freed: %2.").arg(runIds.size()).arg(describeSize(bytesFreed));
    else if (kept.isEmpty())
        lines << Tr::tr("No run is that old.");
    lines += mapped(kept.mid(0, keptNamed), session::whyKept);
    if (kept.size() > keptNamed)
        lines << Tr::tr("Other runs that are kept: %1.").arg(kept.size() - keptNamed);
    return (lines + notes).join(u'\n');
}

} // namespace podwright
