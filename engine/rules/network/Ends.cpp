#include "diagnosis/application/Sighting.h"
#include "plan/Rewriting.h"
#include "rules/Rules.h"

namespace podwright::rules {

// What a caller takes for granted about the other end, other than its name and port.
namespace {

bool servesTls(const Patient &p, const Service &service, int port)
{
    const Json target = service.ports().find("port", QString::number(port))["targetPort"];
    return anyOf(p.scene.backends(service), [&](const Workload *backend) {
        return anyOf(backend->containers(), [&](const Container &container) {
            const QStringList secure = captureAll(settingsOf(p.scene, *backend, container).text(),
                                                  R"((?m)^[^#\n]*\b(?:listen|bind) +(?:\S*:)?(\d+) +(?:\w+ +)*ssl\b)");
            return secure.contains(QString::number(target ? container.resolvePort(target) : port));
        });
    });
}

Verdict explainScheme(const Patient &p)
{
    const QString toPlain =
        p.standing(R"((?i)wrong.version.number|packet.length.too.long|unrecognized SSL message|HTTP response to HTTPS)"
                   R"(|not look like a TLS|record.layer.failure)");
    const QString toSecure = p.standing(R"((?i)HTTP request (was sent )?to (an )?HTTPS|\b400\b|bad request)");
    QList<Address> wrong;
    for (const Address &address : toPlain.isEmpty() && !p.isInQuestion() ? QList<Address>() : p.addresses()) {
        const Service service = serviceAt(p.scene, address.host, p.ns());
        const auto uses = [&](const QString &scheme) {
            return address.hostSetting.value.contains(scheme + address.host);
        };
        if (service
            && (toPlain.isEmpty() ? uses("http://") && servesTls(p, service, address.port)
                                  : uses("https://") && !servesTls(p, service, address.port)))
            wrong << address;
    }
    if (wrong.size() > 1)
        wrong.removeIf([&](const Address &address) { return !containsWord(toPlain + toSecure, address.host); });
    if (wrong.size() != 1)
        return {};
    const Address &address = wrong.first();
    const Setting &setting = address.hostSetting;
    const QString used = toPlain.isEmpty() ? QString("http") : QString("https");
    const QString served = toPlain.isEmpty() ? QString("https") : QString("http");
    const QString spelt =
        used + "://" + (setting.value.contains(address.toString()) ? address.toString() : address.host);
    PatchPlan plan = changeSetting(
        p.workload, setting, Edit::substitute(setting.path, spelt, served + "://" + address.toString()),
        toPlain.isEmpty()
            ? Tr::tr("Call it with https.")
            : Tr::tr("Call it with http. That is not encrypted: if it has to be, give the server TLS instead."));
    if (!toPlain.isEmpty())
        plan.steps.first().risk = PatchStep::Risk::High;
    return p
        .blame("dependency-scheme", setting, spelt,
               (toPlain.isEmpty()
                    ? Tr::tr("%1 calls %2 with the scheme http, but that port speaks only TLS (https).")
                    : Tr::tr("%1 calls %2 with the scheme https, but that port speaks plain http, without TLS."))
                   .arg(p.title(), address.toString()))
        .cite(p.citeLog(toPlain.isEmpty() ? toSecure : toPlain))
        .by(toPlain.isEmpty() && toSecure.isEmpty() ? Basis::Inference : Basis::Mechanism)
        .fix(plan);
}

// With a path of its own, even a bare slash, proxy_pass replaces the prefix of its location. Without one it keeps it.
Verdict explainPathPrefix(const Patient &p)
{
    const Sighting missed = sightingOf(p.scene, p.workload, "4xx");
    const QString path = missed.signal.part.section(u' ', -1);
    if (missed.container != p.container.name() || !matches(missed.evidence.value(0).text, R"(\b404\b)"))
        return {};
    for (const Setting &file : p.settings().of(Setting::Kind::File)) {
        for (const QRegularExpressionMatch &route :
             Pattern(R"(\blocation\s+(?:\^~\s*)?(/[\w./-]+)\s*\{[^{}]*?\bproxy_pass\s+https?://[\w.:-]+(/?)\s*;)")
                 .compiled()
                 .globalMatch(file.value)) {
            const QString prefix = route.captured(1);
            const bool strips = route.capturedLength(2) > 0;
            const auto hasWorked = [&](const LoggedRoute &one) {
                return one.successes.count > 0 && one.name.contains(u' ' + prefix);
            };
            if (!path.startsWith(prefix) || anyOf(p.digest().routes, hasWorked))
                continue;
            // The other end tells by its probes whether its own paths have the prefix.
            const QList<const Workload *> backends = calledWorkloads(p.scene, p.workload);
            const bool expectsPrefix = anyOf(backends, [&](const Workload *backend) {
                return anyOf(backend->containers(), [&](const Container &container) {
                    return container["readinessProbe"]["httpGet"]["path"].text().startsWith(prefix)
                           || settingsOf(p.scene, *backend, container)
                                  .text()
                                  .contains(patternWith(R"(["'\s=]{prefix})", {{"prefix", prefix}}));
                });
            });
            if (strips != expectsPrefix && (!strips || prefix.endsWith(u'/')))
                continue;
            Rewriter rewriter(p.workload, p.container, p.settings());
            if (!expectsPrefix && !prefix.endsWith(u'/'))
                rewriter.replace({file, route.capturedEnd(1), 0}, "/");
            if (strips == expectsPrefix)
                rewriter.replace({file, route.capturedStart(2), route.capturedLength(2)},
                                 strips ? QString() : QString("/"));
            Hypothesis hypothesis = p.blame(
                "path-prefix", file, "proxy_pass",
                (expectsPrefix ? Tr::tr("The trailing slash of proxy_pass in %1 strips the path prefix %2, which the "
                                        "backend expects, so that answers 404.")
                               : Tr::tr("proxy_pass in %1 does not strip the path prefix %2 cleanly, for want of a "
                                        "trailing slash, and the backend has no such paths, so it answers 404."))
                    .arg(file.describe(), prefix));
            for (const Workload *backend : backends)
                hypothesis.affects(backend->ref());
            return hypothesis.by(Basis::Inference)
                .fix(rewriter.plan(Tr::tr("Pass the path on as the backend knows it.")));
        }
    }
    return {};
}

bool isReplica(const Scene &scene, const Workload &workload)
{
    return anyOf(workload.containers(), [&](const Container &container) {
        return matches(
            settingsOf(scene, workload, container).text(),
            R"((?m)^[^#\n]*(\b(replicaof|slaveof) (?!no one)|primary_conninfo|pg_basebackup|(?<![\w-])(--)?read[_-]only(?! *= *(0|off|OFF))))");
    });
}

Verdict explainWriteToReplica(const Patient &p)
{
    const QString line = p.standing(R"((?i)read.?only (replica|slave|transaction)|--(super-)?read-only option)");
    for (const Address &address : line.isEmpty() ? QList<Address>() : p.addresses()) {
        const Service service = serviceAt(p.scene, address.host, p.ns());
        const auto copies = [&](const Workload *one) { return isReplica(p.scene, *one); };
        const Workload *replica = filtered(p.scene.backends(service), copies).value(0);
        const QList<const Workload *> primaries =
            replica ? filtered(calledWorkloads(p.scene, *replica), std::not_fn(copies)) : QList<const Workload *>();
        if (primaries.size() != 1)
            continue;
        const Workload &primary = *primaries.first();
        if (service.selects(primary.podLabels())) {
            const FieldPath field = FieldPath::of("spec.selector");
            return p.victimOf(
                blameField("replica-write", service, field,
                           Tr::tr("The selector of %1 matches the read-only replica %2 as well as the primary, so some "
                                  "writes go to the replica.")
                               .arg(service.ref().toString(), replica->ref().toString()))
                    .cite(p.citeLog(line))
                    .fix(patchObject(service.ref(), {Edit::set(field, primary.ownLabels())},
                                     Tr::tr("Select only the pods of %1.").arg(primary.ref().toString()))));
        }
        const Service right = filtered(p.scene.servicesOf(primary), [&](const Service &other) {
                                  return !other.selects(replica->podLabels());
                              }).value(0);
        const Setting &setting = address.hostSetting;
        if (!right || !setting)
            continue;
        Rewriter rewriter(p.workload, p.container, p.settings());
        rewriter.replace({setting, setting.value.lastIndexOf(address.host), service.name().size()}, right.name());
        return p
            .blame("replica-write", setting, address.host,
                   Tr::tr("%1 writes to %2, which leads to a read-only replica. The primary is behind %3.")
                       .arg(p.title(), service.ref().toString(), right.ref().toString()))
            .cite(p.citeLog(line))
            .fix(rewriter.plan(Tr::tr("Call %1 instead.").arg(right.name())));
    }
    return {};
}

} // namespace

PODWRIGHT_RULES(endRules)
{
    return {{"dependency-scheme",
             Tr::tr("A caller and its server disagree on TLS"),
             "dependency-address",
             {{explainScheme, Layer::Access, speakingStages()}}},
            {"path-prefix",
             Tr::tr("A proxy and its backend disagree on a path's prefix"),
             "ingress",
             {{explainPathPrefix, Layer::Access, {Stage::None}}}},
            {"replica-write",
             Tr::tr("Writes go to a read-only replica"),
             "service-selector",
             {{explainWriteToReplica, Layer::Variables, speakingStages()}}}};
}

} // namespace podwright::rules
