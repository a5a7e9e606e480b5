#include "diagnosis/model/Patient.h"

#include "base/Lists.h"
#include "diagnosis/model/Complaints.h"
#include "diagnosis/model/References.h"

namespace podwright::diagnosis {

namespace {

Container containerAtFault(const Workload &workload, const Trouble &trouble)
{
    const QString name = trouble.containerName();
    if (name.isEmpty())
        return workload.container(workload.podSpec()["containers"].at(0)["name"].text());
    if (Container declared = workload.container(name))
        return declared;
    const Json init = trouble.pod.spec()["initContainers"].find("name", name);
    return {init ? init : trouble.pod.spec()["containers"].find("name", name), {}, bool(init)};
}

} // namespace

Patient::Patient(const Scene &scene, const Workload &workload, const Trouble &trouble)
    : scene(scene)
    , workload(workload)
    , trouble(trouble)
    , container(containerAtFault(workload, trouble))
{}

const Settings &Patient::settings() const
{
    if (!m_settings)
        m_settings.emplace(scene, workload, container);
    return *m_settings;
}

const Log &Patient::log() const
{
    if (m_log)
        return *m_log;
    const Json state = trouble.status["state"];
    m_log.emplace();
    if (trouble.exit && trouble.status["restartCount"].integer() > 0) {
        // Which of the two holds the failed run depends on the moment, so both are read.
        const Log previous = scene.log(trouble.pod, container.name(), true);
        const Log current = scene.log(trouble.pod, container.name());
        m_log = (state["running"] || current.size() < previous.size()) && !previous.isEmpty() ? previous : current;
    } else if (trouble.exit || state["running"]) {
        m_log = scene.log(trouble.pod, container.name());
    }
    return *m_log;
}

const QStringList &Patient::complaints() const
{
    constexpr int recentSeconds = 1800;
    if (m_complaints)
        return *m_complaints;
    const bool ready = is(Trouble::Stage::None);
    m_complaints =
        trouble.exit ? lastWords(log()) : distinctComplaints(log(), scene.now().addSecs(-recentSeconds), !ready);
    if (const QString message = trouble.exit["message"].text(); !message.isEmpty())
        m_complaints->append(message);
    if (ready && !scene.symptom().complains())
        m_complaints->removeIf([this](const QString &line) { return !keepsSaying(line); });
    return *m_complaints;
}

bool Patient::keepsSaying(const QString &line) const
{
    return !is(Trouble::Stage::None) || keepsRepeating(log(), line, scene.now());
}

QString Patient::said(Pattern pattern) const
{
    for (qsizetype i = complaints().size() - 1; i >= 0; --i) {
        if (matches(complaints()[i], pattern))
            return complaints()[i];
    }
    return {};
}

Evidence Patient::citeLog(const QString &line) const
{
    return {Tr::tr("log of %1, container %2").arg(trouble.pod.ref().toString(), container.name()),
            shortened(line, 600),
            {Place::Kind::Log, trouble.pod.ref(), container.name()}};
}

Object Patient::event(const QString &reason, Pattern message) const
{
    if (!trouble.pod)
        return {};
    for (const Object &event : scene.events(trouble.pod)) {
        const QString about = capture(event["involvedObject"]["fieldPath"].text(), R"(\{(.*)\})");
        if (event["reason"] == reason && matches(event["message"].text(), message)
            && (about.isEmpty() || about == container.name()))
            return event;
    }
    return {};
}

Evidence Patient::state() const
{
    QStringList parts{trouble.reason};
    if (trouble.exit)
        parts << Tr::tr("last exit %1 (%2)").arg(trouble.exitCode()).arg(trouble.exit["reason"].text());
    if (const qint64 restarts = trouble.status["restartCount"].integer(); restarts > 0)
        parts << Tr::tr("restarts: %1").arg(restarts);
    if (trouble.status["state"]["running"])
        parts << (trouble.status["ready"].isTrue() ? Tr::tr("ready") : Tr::tr("running, not ready"));
    if (trouble.reason != "CrashLoopBackOff")
        parts << trouble.message;
    if (!trouble.pod)
        parts << Tr::tr("%1 of %2 pods ready").arg(workload.readyCount()).arg(workload.desired());
    parts.removeAll(QString());
    const ObjectRef &subject = trouble.pod ? trouble.pod.ref() : workload.ref();
    return {Tr::tr("status of %1").arg(subject.toString()),
            shortened(parts.join("; "), 600),
            {Place::Kind::Status, subject, trouble.containerName()}};
}

Finding Patient::blame(const QString &rule, const FieldPath &field, const QString &summary) const
{
    Finding finding = blameField(rule, workload.object, field, summary).cite(state());
    finding.secondsToShow = trouble.lifetime();
    for (const Object &service : scene.servicesOf(workload))
        finding.affects(service.ref());
    return finding;
}

Finding Patient::blame(const QString &rule, const Setting &setting, const QString &word, const QString &summary) const
{
    Finding finding = blame(rule, FieldPath(), summary);
    finding.rootCause = setting.holder.ref();
    finding.field = setting.path.toString();
    finding.evidence.prepend(setting.evidence(word));
    return finding.affects(workload.ref());
}

Finding Patient::victimOf(Finding origin) const
{
    const Finding own = blame({}, FieldPath(), {});
    for (const ObjectRef &victim : own.involved())
        origin.affects(victim);
    origin.cite(state());
    origin.secondsToShow = std::max(origin.secondsToShow, own.secondsToShow);
    for (PatchPlan &plan : origin.remedies)
        addRestart(plan, workload, true, Tr::tr("It has given up or sits in back-off, and would not try again soon."));
    return origin;
}

PatchPlan Patient::askFor(const FieldPath &field, const QString &question, const std::optional<QString> &suggestion,
                          bool numeric) const
{
    return change({Edit::ask(field, field.leaf())}, Tr::tr("Set %1 to the value that you give.").arg(field.leaf()))
        .ask({field.leaf(), question, false, suggestion, numeric});
}

const Workload *Patient::otherUserOf(const ObjectRef &object) const
{
    for (const Workload &other : object.ns.isEmpty() ? QList<Workload>() : scene.workloads(object.ns)) {
        // A StatefulSet's claims stay its own while it is scaled down.
        const bool claims =
            object.kind == "PersistentVolumeClaim"
            && anyOf(other.object.spec()["volumeClaimTemplates"].items(), [&](const Json &claim) {
                   return object.name.startsWith(claim["metadata"]["name"].text() + u'-' + other.name() + u'-');
               });
        const bool isOver = other.kind() == "Job" ? hasFinished(other.object, "Complete")
                                                  : other.object.status()["phase"] == "Succeeded";
        if (other.ref() != workload.ref() && !isOver && (claims || refersTo(other, object)))
            return scene.workload(other.ref());
    }
    return nullptr;
}

Revision Patient::goodRevision() const
{
    constexpr int writeSeconds = 30;
    const bool justRepaired =
        scene.request().since.isValid() && scene.isFresh(workload.children.value(0).created().addSecs(writeSeconds));
    return workload.lastGoodRevision(justRepaired);
}

FieldPath Patient::inRevision(const Revision &revision, const FieldPath &field) const
{
    return revision.templatePath / field.toString().mid(workload.templatePath().toString().size() + 1);
}

Json Patient::earlier(const FieldPath &field) const
{
    const Revision revision = goodRevision();
    const Json value = revision ? inRevision(revision, field).get(revision.source.json()) : Json();
    return value == field.get(workload.object.json()) ? Json() : value;
}

Edit Patient::restore(const FieldPath &field) const
{
    const Revision revision = goodRevision();
    return earlier(field) ? Edit::copy(field, revision.source.ref(), inRevision(revision, field)) : Edit::remove(field);
}

} // namespace podwright::diagnosis
