#include "diagnosis/model/Addresses.h"
#include "diagnosis/model/Complaints.h"
#include "diagnosis/model/Listening.h"
#include "diagnosis/rules/Rules.h"

namespace podwright::diagnosis {

namespace {

struct Call
{
    Address address;
    QString line; // The complaint about it; empty when the caller is silent.

    bool lookupFails() const { return isLookupFailure(line); }
};

Finding blameAddress(const Patient &p, const Call &call, const Setting &setting, const QString &word,
                     const QString &rule, const QString &summary)
{
    Finding finding =
        setting ? p.blame(rule, setting, word, summary + u' ' + Tr::tr("It is set by %1.").arg(setting.describe()))
                : p.blame(rule, FieldPath(), summary);
    return finding.cite(p.citeLog(call.line)).rate(Severity::Critical, call.line.isEmpty() ? 0.65 : 0.9);
}

Finding redirect(const Patient &p, const Call &call, const QString &host, const QString &summary)
{
    const Setting &setting = call.address.hostSetting;
    Finding finding = blameAddress(p, call, setting, call.address.host, "dependency-host", summary);
    if (!setting)
        return finding.advise(
            Tr::tr("The name is not in its settings, so it is built into the image. Change it there to %1.").arg(host));
    // A bare word such as "redis" may also be the URL's scheme or user, so its surroundings go with it.
    QString word = call.address.host;
    for (const QString &before : QStringList{"://", "@"}) {
        if (setting.value.contains(before + call.address.host))
            word = (before == "@" ? before : capture(setting.value, R"(\w+://)")) + call.address.host;
    }
    if (!containsWord(setting.value, word))
        word = call.address.host;
    return finding.fix(changeSetting(
        p.workload, setting, Edit::substitute(setting.path, word, word.chopped(call.address.host.size()) + host),
        Tr::tr("Call %1 instead.").arg(host)));
}

QList<int> portsOf(const Object &service)
{
    return mapped(service.spec()["ports"].items(), [](const Json &entry) { return int(entry["port"].integer()); });
}

// Nothing forwards for a headless Service, so there it is the pods' own ports that count. Empty when unknown.
QList<int> reachablePorts(const Scene &scene, const Object &service, bool callsFail)
{
    if (service.spec()["clusterIP"] != "None")
        return portsOf(service);
    const Workload *backend = scene.backends(service).value(0);
    return backend && callsFail ? findServedPorts(scene, *backend, true).likely : QList<int>();
}

// Services of the caller's namespace that offer the port, and are not the caller's own.
QList<Object> offering(const Patient &p, int port)
{
    const QStringList own = mapped(p.scene.servicesOf(p.workload), &Object::name);
    return filtered(p.scene.all("Service", p.ns()), [&](const Object &service) {
        return portsOf(service).contains(port) && !own.contains(service.name());
    });
}

Verdict restoreEarlier(const Patient &p, const Call &call, const QString &summary)
{
    const Setting &setting = call.address.hostSetting;
    if (!setting || setting.holder.ref() != p.workload.ref() || !p.earlier(setting.path)
        || containsWord(p.earlier(setting.path).text(), call.address.host))
        return {};
    return blameAddress(p, call, setting, call.address.host, "dependency-host", summary)
        .fix(p.change({p.restore(setting.path)}, Tr::tr("Put back the address that the revision before had.")));
}

// Staging's and production's, or two tenants' copies of one application, must not be joined.
bool mayCallAcross(const QString &from, const QString &to)
{
    const QString theirs = environmentOf(to);
    const auto stem = [](const QString &ns) {
        return filtered(wordsOfName(ns), [](const QString &word) { return !areVariants(word, {}); });
    };
    return (theirs.isEmpty() || theirs == environmentOf(from)) && stem(from) != stem(to);
}

Verdict inOtherNamespace(const Patient &p, const Call &call, const HostMeaning &meaning, const QString &missing)
{
    const ObjectRef &wanted = meaning.service;
    const auto isMisspelt = [&](const Object &service) {
        return wanted.ns != p.ns() && misspelling(wanted.ns, {service.ns()});
    };
    QList<Object> namesakes = filtered(p.scene.all("Service"), [&](const Object &service) {
        // A namespace that runs the same caller is another copy of the application, with data of its own.
        const auto runsTheCaller = [&] { return p.scene.find({p.workload.kind(), service.ns(), p.workload.name()}); };
        return service.name() == wanted.name
               && (service.ns() == p.ns() || isMisspelt(service)
                   || (mayCallAcross(p.ns(), service.ns()) && mayCallAcross(wanted.ns, service.ns())
                       && !runsTheCaller()));
    });
    const auto narrow = [&](auto &&keep) {
        if (const QList<Object> kept = filtered(namesakes, keep); !kept.isEmpty())
            namesakes = kept;
    };
    narrow([&](const Object &service) { return portsOf(service).contains(call.address.port); });
    narrow([&](const Object &service) {
        return service.ns() == p.ns() || isMisspelt(service) || nearMiss(wanted.ns, {service.ns()})
               || p.scene.symptom().mentions(service.ns()) == 100;
    });
    if (namesakes.size() != 1)
        return {};
    const QString ns = namesakes.first().ns();
    const QString suffix = capture(call.address.host, R"(\.svc(?:\..*)?$)");
    const QString host = (meaning.pod.isEmpty() ? QString() : meaning.pod + u'.') + wanted.name + u'.' + ns + suffix;
    Finding finding =
        redirect(p, call, host, missing + u' ' + Tr::tr("A Service of that name is in the namespace %1.").arg(ns));
    if (ns == p.ns() || finding.remedies.isEmpty())
        return finding;
    PatchStep &step = finding.remedies.first().steps.first();
    step.risk = PatchStep::Risk::High;
    step.why += u' '
                + Tr::tr("Only the name ties the two. Make sure that %1 is meant to use the data of the namespace %2.")
                      .arg(p.title(), ns);
    return finding.rate(finding.severity, 0.6);
}

// Whether another workload has this Service among its addresses.
bool isCalledByAnother(const Patient &p, const QString &service)
{
    return anyOf(p.scene.workloads(p.ns()), [&](const Workload &other) {
        return other.ref() != p.workload.ref()
               && anyOf(configuredAddresses(p.scene, other), [&](const Address &address) {
                      return interpretHost(p.scene, address.host, p.ns()).service
                             == ObjectRef{"Service", p.ns(), service};
                  });
    });
}

Verdict missingService(const Patient &p, const Call &call, const HostMeaning &meaning)
{
    const ObjectRef &wanted = meaning.service;
    const QString missing = Tr::tr("%1 calls the host %2, which does not resolve: there is no such Service.")
                                .arg(p.title(), call.address.host);
    const QStringList own =
        meaning.pod.isEmpty() ? mapped(p.scene.servicesOf(p.workload), &Object::name) : QStringList();
    const QStringList names =
        filtered(p.scene.names("Service", wanted.ns), [&](const QString &name) { return !own.contains(name); });
    const auto rename = [&](const QString &name) {
        return redirect(p, call, replaceWord(call.address.host, wanted.name, name),
                        missing + u' ' + Tr::tr("There is Service/%1.").arg(name))
            .cite(citeNames("Service", wanted.ns, names));
    };
    if (Verdict restored = restoreEarlier(p, call, missing))
        return restored;
    // A workload that lost its Service is a surer sign than a similar name.
    if (Verdict deleted = explainDeletedService(p.scene, wanted, call.address.port))
        return p.victimOf(deleted->cite(p.citeLog(call.line)));
    if (const auto meant = misspelling(wanted.name, names))
        return rename(*meant);
    // `orders-db` is not `db`, if `db` has callers of its own.
    const auto near = nearMiss(wanted.name, names);
    if (near && wanted.ns == p.ns() && !isCalledByAnother(p, *near))
        return rename(*near);
    if (call.line.isEmpty())
        return {};
    // A call to a Service that does not exist fails at the lookup. Any other error is not about this word.
    if (!call.lookupFails() && !anyOf(configuredAddresses(p.settings()), [&](const Address &address) {
            return address.host == call.address.host;
        }))
        return {};
    if (Verdict elsewhere = inOtherNamespace(p, call, meaning, missing))
        return elsewhere;
    if (!p.keepsSaying(call.line) || !seesWholeWorkloads(p.scene, wanted.ns))
        return {};
    // A server that nobody calls and a caller without one belong together, unless their names say otherwise.
    if (const QList<Object> only = offering(p, call.address.port);
        only.size() == 1 && !QList{80, 443, 8080}.contains(call.address.port) && wanted.ns == p.ns()
        && !areVariants(wanted.name, only.first().name()) && !isCalledByAnother(p, only.first().name())) {
        Finding finding = rename(only.first().name());
        if (!finding.remedies.isEmpty())
            finding.remedies.first().steps.first().risk = PatchStep::Risk::High;
        return finding.rate(finding.severity, 0.6);
    }
    return blameAddress(p, call, call.address.hostSetting, call.address.host, "dependency-missing", missing)
        .rate(p.is(Stage::None) && !p.scene.symptom().complains() ? Severity::Info : Severity::Critical, 0.7)
        .cite(citeNames("Service", wanted.ns, names))
        .advise(Tr::tr("Deploy %1, or set the address of the service that replaced it.").arg(wanted.name));
}

Finding wrongCallPort(const Patient &p, const Call &call, const Object &service, const QList<int> &offered)
{
    const QString used = QString::number(call.address.port);
    const Json viaTarget =
        service.spec()["clusterIP"] == "None" ? Json() : service.spec()["ports"].find("targetPort", used);
    const int right =
        viaTarget ? int(viaTarget["port"].integer())
                  : std::ranges::min(offered, {}, [&](int port) { return editDistance(QString::number(port), used); });
    const QString summary = Tr::tr("%1 calls %2 on port %3, but that Service offers port %4.")
                                .arg(p.title(), call.address.host, used)
                                .arg(right);
    const bool spelt = call.address.portSetting
                       && (call.address.portSetting.value.contains(call.address.toString())
                           || !call.address.hostSetting.value.contains("://"));
    const Setting &setting = spelt ? call.address.portSetting : call.address.hostSetting;
    Finding finding = blameAddress(p, call, setting, spelt ? used : call.address.host, "dependency-port", summary)
                          .cite(citeField(service, FieldPath::of("spec.ports")));
    if (!setting)
        return finding.advise(
            Tr::tr("The port is not in its settings, so it is built into the image. Change it there."));
    if (!viaTarget && offered.size() > 1 && editDistance(QString::number(right), used) > 1)
        return finding.advise(Tr::tr("The Service offers several ports. Call the one that is meant."));
    const QString corrected = QString("%1:%2").arg(call.address.host).arg(right);
    Edit edit =
        Edit::substitute(setting.path, spelt ? used : call.address.host, spelt ? QString::number(right) : corrected);
    if (setting.value.contains(call.address.toString()))
        edit = Edit::substitute(setting.path, call.address.toString(), corrected);
    return finding.fix(changeSetting(p.workload, setting, edit, Tr::tr("Call port %1.").arg(right)));
}

Verdict outsideCall(const Patient &p, const Call &call)
{
    const Address &address = call.address;
    if (call.line.isEmpty() || !p.keepsSaying(call.line) || (!address.hostSetting && !call.lookupFails()))
        return {};
    const QString summary =
        (call.lookupFails() ? Tr::tr("%1 cannot resolve the host %2.") : Tr::tr("%1 cannot reach %2."))
            .arg(p.title(), address.toString());
    if (Verdict restored = restoreEarlier(p, call, summary))
        return restored;
    const bool local = isLoopback(address.host);
    // An address outside that is down is no reason to use some other server, but nothing in the pod serves localhost.
    if (const QList<Object> only = offering(p, address.port);
        only.size() == 1 && local && p.trouble.pod.spec()["containers"].size() == 1
        && !anyOf(p.workload.containers(), [](const Container &each) { return each["restartPolicy"]; }))
        return redirect(p, call, only.first().name(),
                        summary + u' ' + Tr::tr("Service/%1 offers that port.").arg(only.first().name()));
    if (local)
        return {};
    if (Verdict resolver = call.lookupFails() ? explainResolver(p, address.host) : Verdict())
        return resolver->cite(p.citeLog(call.line));
    Finding finding =
        p.blame("outside-dependency", FieldPath(),
                summary + u' ' + Tr::tr("It lies outside the cluster. The log says: %1").arg(shortened(call.line)))
            .cite(p.citeLog(call.line));
    if (address.hostSetting)
        finding.cite(address.hostSetting.evidence(address.host));
    return finding.rate(p.is(Stage::None) && !p.scene.symptom().complains() ? Severity::Info : Severity::Critical, 0.7)
        .advise(Tr::tr("Check the name with whoever runs %1, and whether it is up and allows this cluster in.")
                    .arg(address.host));
}

Verdict examineCall(const Patient &p, const Call &call)
{
    const HostMeaning meaning = interpretHost(p.scene, call.address.host, p.ns());
    if (!meaning.isInternal())
        return outsideCall(p, call);
    if (p.scene.lacks(meaning.service))
        return missingService(p, call, meaning);
    const Object service = p.scene.find(meaning.service);
    if (!service || service.spec()["type"] == "ExternalName")
        return service ? outsideCall(p, call) : Verdict();

    if (Verdict resolver =
            call.line.isEmpty() || call.lookupFails() ? explainResolver(p, call.address.host) : Verdict())
        return resolver->cite(p.citeLog(call.line));
    const QList<int> offered = reachablePorts(p.scene, service, !call.line.isEmpty());
    if (call.address.port > 0 && !offered.isEmpty() && !offered.contains(call.address.port))
        return wrongCallPort(p, call, service, offered);
    Verdict origin = explainService(p.scene, service, true, call.address.port);
    if (!origin || !origin->isProblem()) {
        if (const Verdict blocked = explainBlockedCall(p.scene, p.workload, service, call.address.port))
            origin = blocked;
    }
    // A peer that waits for its own Service is no victim of itself.
    if (!origin || (origin->rootCause == p.workload.ref() && origin->rule != "loopback-only"))
        return {};
    return p.victimOf(origin->cite(p.citeLog(call.line)));
}

QList<Call> failedCalls(const Patient &p, const QString &line)
{
    const QList<Address> configured = configuredAddresses(p.settings());
    const QList<Address> named = addressesInComplaint(line, p.settings());
    QList<Call> calls;
    for (const Address &address : configured) {
        const ObjectRef service = interpretHost(p.scene, address.host, p.ns()).service;
        const auto isSame = [&](const Address &said) {
            // A resolver may turn the name into a pod's address, which only the port then ties to it.
            const bool byPort = matches(said.host, R"(^(?!127\.)[\d.]+$)") && said.port > 0 && said.port == address.port
                                && !interpretHost(p.scene, said.host, p.ns()).isInternal() && !service.name.isEmpty();
            const bool sameHost =
                byPort || said.host == address.host || said.host.startsWith(address.host + u'.')
                || (isLoopback(said.host) && isLoopback(address.host))
                || (!service.name.isEmpty() && interpretHost(p.scene, said.host, p.ns()).service == service);
            return sameHost && (said.port == 0 || address.port == 0 || said.port == address.port);
        };
        if (const QList<Address> same = filtered(named, isSame);
            !same.isEmpty() || (named.isEmpty() && containsWord(line, address.host))) {
            calls.append({address, line});
            if (address.port == 0)
                calls.last().address = {address.host, same.value(0).port, address.hostSetting,
                                        same.value(0).portSetting};
        }
    }
    const QList<Address> called =
        filtered(named, [&](const Address &address) { return isCalledIn(line, address.host); });
    return calls.isEmpty() ? mapped(called, [&](const Address &address) { return Call{address, line}; }) : calls;
}

// The dependency is fine now, and the caller has not tried since.
Verdict waitingInBackOff(const Patient &p, const Call &call)
{
    const Object service = p.scene.find(interpretHost(p.scene, call.address.host, p.ns()).service);
    QDateTime up = service.edited();
    for (const Workload *backend : p.scene.backends(service)) {
        for (const Object &pod : filtered(backend->pods, isReady))
            up = std::max(up, pod.condition("Ready")["lastTransitionTime"].time());
    }
    if (!p.trouble.exit || p.trouble.runsAgain || !up.isValid() || up.addSecs(2) < p.trouble.exit["startedAt"].time())
        return {};
    Finding finding = p.blame("back-off", FieldPath(),
                              Tr::tr("%1 failed while %2 was unavailable. That is back, but it has not tried again.")
                                  .arg(p.title(), service.ref().toString()));
    PatchPlan plan;
    addRestart(plan, p.workload, true, Tr::tr("Try again now."));
    const bool retriesSoon = plan.steps.isEmpty() || (p.scene.request().since.isValid() && !p.workload.isBatch());
    return finding.cite(p.citeLog(call.line))
        .rate(retriesSoon ? Severity::Info : Severity::Warning, 0.6)
        .fix(plan)
        .advise(Tr::tr("Wait for its next attempt."));
}

} // namespace

Verdict explainFailedCall(const Patient &p)
{
    QList<Call> calls;
    for (const QString &line : p.complaints()) {
        const auto namesHost = [&] {
            return soundsLikeFailure(line) && anyOf(configuredAddresses(p.settings()), [&](const Address &address) {
                       return line.contains(address.toString());
                   });
        };
        if (isConnectionFailure(line) || namesHost())
            calls = failedCalls(p, line) + calls;
    }
    Verdict mild;
    for (const Call &call : calls) {
        const Verdict verdict = examineCall(p, call);
        if (verdict && verdict->isProblem())
            return verdict;
        if (!mild && interpretHost(p.scene, call.address.host, p.ns()).isInternal())
            mild = verdict ? verdict : waitingInBackOff(p, call);
    }
    return p.is(Stage::None) ? Verdict() : mild;
}

Verdict explainSilentCall(const Patient &p)
{
    const QStringList failures = filtered(p.complaints(), [](const QString &line) {
        return isConnectionFailure(line) || matches(line, R"(\b50[234]\b)");
    });
    const QString vague = failures.value(failures.size() - 1);
    const bool reported = p.scene.symptom().complains() && p.scene.symptom().names(p.workload.name());
    const bool blamesOthers = !vague.isEmpty() && p.keepsSaying(vague);
    const bool hasOwnError = p.is(Stage::Crashing) && anyOf(p.complaints(), soundsLikeFailure);
    const bool mayJustBeSlow = p.is(Stage::Starting) && !p.container.isInit && !p.event("Unhealthy");
    if (!blamesOthers && (hasOwnError || mayJustBeSlow || (p.is(Stage::None) && !reported)))
        return {};
    const QList<Address> addresses = configuredAddresses(p.settings());
    for (const Address &address : addresses) {
        // With one dependency, a complaint that names none is about that one.
        const bool isTheOne =
            blamesOthers && addresses.size() == 1 && addressesInComplaint(vague, p.settings()).isEmpty();
        if (Verdict verdict = examineCall(p, {address, isTheOne ? vague : QString()}); verdict && verdict->isProblem())
            return verdict->cite(p.citeLog(vague));
    }
    return {};
}

Verdict explainDuplicateVariable(const Patient &p)
{
    const Json env = p.container["env"];
    for (qsizetype later = env.size() - 1; later > 0; --later) {
        const QString name = env.at(later)["name"].text();
        const Json first = env.find("name", name);
        const QString value = env.at(later)["value"].text();
        if (first == env.at(later) || value.contains("$(" + name + u')'))
            continue;
        const QString host = capture(value, R"(^(?:\w+://)?([\w.-]+))");
        const bool implicated = anyOf(
            p.complaints(), [&](const QString &line) { return containsWord(line, host) || containsWord(line, name); });
        const bool reported = p.scene.symptom().reportsFailure() && p.scene.symptom().names(p.workload.name());
        if (!implicated && !(reported && p.is(Stage::None)))
            continue;
        const FieldPath field = p.container.path.key("env").index(later);
        Finding finding =
            p.blame("duplicate-variable", field,
                    Tr::tr("%1 sets the variable %2 twice. The later, duplicate entry wins over the first.")
                        .arg(p.title(), name));
        // Charts override a default in just this way, so the later entry goes only when its value is what fails.
        if (!implicated)
            return finding.rate(Severity::Info, 0.4).advise(Tr::tr("Remove the entry that is not meant."));
        return finding.rate(Severity::Critical, 0.7)
            .fix(p.change({Edit::remove(field)}, Tr::tr("Remove the later entry.")));
    }
    return {};
}

} // namespace podwright::diagnosis
