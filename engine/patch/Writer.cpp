#include "patch/Writer.h"

#include "base/Lists.h"
#include "base/Sleep.h"
#include "patch/Content.h"

namespace podwright::patch {

using kube::Object;
using namespace std::chrono_literals;

namespace {

constexpr auto writerPoll = 500ms;
constexpr int maxWriterPolls = 360;

// After any other failure, the request may have been carried out all the same.
bool isRefusal(const Error &error)
{
    return QList{Error::Kind::Unauthorized, Error::Kind::Forbidden, Error::Kind::NotFound, Error::Kind::Conflict,
                 Error::Kind::Invalid}
        .contains(error.kind);
}

} // namespace

Result<void> Writer::writeIfUnchanged(const PreparedStep &prepared, const std::stop_token &stop) const
{
    constexpr int maxAttempts = 8;
    kube::Change change = prepared.changes.first();
    Result<Object> written;
    for (int attempt = 0; attempt < maxAttempts; ++attempt) {
        const Result<Object> live = m_cluster->get(change.target, stop);
        if (!live)
            return fail(live.error());
        if (live->uid() != prepared.preview.uid
            || fingerprintOf(*live, prepared.autoscaled) != prepared.preview.fingerprint)
            return fail(Error::Kind::Conflict,
                        Tr::tr("%1 was changed after it was approved.").arg(change.target.toString()));
        change.resourceVersion = live->metadata()["resourceVersion"].text();
        written = m_cluster->write(change, stop);
        if (written || written.error().kind != Error::Kind::Conflict)
            break;
    }
    return written.map([](const Object &) {});
}

// Takes no stop token: giving up between the two halves would lose the object.
Result<void> Writer::recreate(const PreparedStep &prepared) const
{
    Result<Object> created = m_cluster->write(prepared.changes.last(), {});
    const auto mayYetWork = [&] {
        return !created && (created.error().kind == Error::Kind::Conflict || created.error().isTransient());
    };
    for (int poll = 0; poll < maxWriterPolls && mayYetWork(); ++poll) {
        sleepFor(writerPoll, {});
        const Result<Object> present = m_cluster->get(prepared.step.target, {});
        if (present && present->uid() != prepared.preview.uid)
            break;
        if (!present)
            created = m_cluster->write(prepared.changes.last(), {});
    }
    if (created)
        return {};
    return fail(Error::Kind::BadReply,
                Tr::tr("%1 was deleted and could not be created again; the run's journal has its YAML. %2")
                    .arg(prepared.step.target.toString(), created.error().message));
}

// Ready pods go one at a time, or a restart would take the whole workload down.
Result<void> Writer::awaitSiblings(const kube::ObjectRef &pod, qsizetype restarted, const std::stop_token &stop) const
{
    const auto ready = [](const Object &other) {
        return other.condition("Ready")["status"] == "True" && !other.isTerminating();
    };
    for (int poll = 0; poll < maxWriterPolls; ++poll) {
        const QList<Object> pods = m_cluster->list("Pod", pod.ns, stop).value_or(QList<Object>());
        const Object next = filtered(pods, [&](const Object &other) { return other.ref() == pod; }).value(0);
        const auto isSuccessor = [&](const Object &other) {
            return other.owner() == next.owner() && ready(other) && other.created() > next.created();
        };
        if (!ready(next) || filtered(pods, isSuccessor).size() >= restarted)
            return {};
        if (!sleepFor(writerPoll, stop))
            return cancelled();
    }
    return invalid(Tr::tr("No restarted pod became ready, so %1 is left running.").arg(pod.toString()));
}

Result<void> Writer::write(const PreparedStep &prepared, const std::stop_token &stop) const
{
    const PatchStep::Action action = prepared.step.action;
    if (action == PatchStep::Action::ApplyPatch)
        return writeIfUnchanged(prepared, stop);
    if (action == PatchStep::Action::Replace)
        return writeIfUnchanged(prepared, {}).and_then([&] { return recreate(prepared); });
    if (action == PatchStep::Action::Delete) {
        const Result<void> deleted = writeIfUnchanged(prepared, stop);
        return !deleted && deleted.error().kind == Error::Kind::NotFound ? Result<void>() : deleted;
    }
    const Result<Object> written = m_cluster->write(prepared.changes.first(), stop);
    // An earlier step may have had the controller remove or replace the pod already.
    const bool gone = !written && action == PatchStep::Action::RestartPod
                      && QList{Error::Kind::NotFound, Error::Kind::Conflict}.contains(written.error().kind);
    return written || gone ? Result<void>() : fail(written.error());
}

Result<void> Writer::apply(const ApprovedPlan &plan, qsizetype index, const Journal &journal,
                           const std::stop_token &stop) const
{
    const PreparedStep &prepared = plan.steps().at(index);
    const auto restartsSibling = [&](const PreparedStep &earlier) {
        return earlier.step.action == PatchStep::Action::RestartPod
               && earlier.step.target.name.section(u'-', 0, -2) == prepared.step.target.name.section(u'-', 0, -2);
    };
    if (const qsizetype restarted = filtered(plan.steps().first(index), restartsSibling).size();
        restartsSibling(prepared) && restarted > 0) {
        if (Result<void> waited = awaitSiblings(prepared.step.target, restarted, stop); !waited)
            return waited;
    }
    if (stop.stop_requested())
        return cancelled();
    JournalEntry entry{plan.id(), prepared.step, prepared.preview.live, JournalEntry::State::Intended,
                       m_cluster->now()};
    if (Result<void> stored = journal(entry); !stored)
        return stored;
    Result<void> written = write(prepared, stop);
    if (!written && !isRefusal(written.error()))
        return written;
    entry.state = written ? JournalEntry::State::Applied : JournalEntry::State::Refused;
    const Result<void> stored = journal(entry);
    return written ? stored : written;
}

} // namespace podwright::patch
