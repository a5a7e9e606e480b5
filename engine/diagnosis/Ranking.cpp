#include "diagnosis/Ranking.h"

#include "base/Lists.h"
#include "base/Text.h"
#include "diagnosis/model/Addresses.h"
#include "diagnosis/model/References.h"

namespace podwright::diagnosis {

namespace {

constexpr int calledByNamed = 55;
constexpr int linkedToNamed = 20;

void absorb(Finding &kept, const Finding &other)
{
    for (const ObjectRef &victim : other.affected)
        kept.affects(victim);
    for (const Evidence &item : other.evidence)
        kept.cite(item);
    kept.rate(std::min(kept.severity, other.severity), std::max(kept.confidence, other.confidence));
    kept.secondsToShow = std::max(kept.secondsToShow, other.secondsToShow);
    // Each victim brings the steps that it needs after the repair, whichever of the remedies is taken.
    for (qsizetype i = 0; i < kept.remedies.size(); ++i) {
        PatchPlan &own = kept.remedies[i];
        const PatchPlan theirs = other.remedies.value(i);
        if (i == 0 || theirs.steps.value(0).sharesPlaceWith(own.steps.first()))
            own.join(theirs, 1);
    }
}

// The Services that a workload calls or serves, and the configuration and claims that it uses.
QList<ObjectRef> linksOf(const Scene &scene, const Workload &workload)
{
    QList<ObjectRef> links = mapped(scene.servicesOf(workload), &Object::ref);
    for (const Address &address : configuredAddresses(scene, workload)) {
        if (const HostMeaning meaning = interpretHost(scene, address.host, workload.ns()); meaning.isInternal())
            links << meaning.service;
    }
    return links
           + mapped(filtered(referencesOf(workload),
                             [](const Reference &reference) { return reference.target.name != "default"; }),
                    &Reference::target);
}

// How near each object is to the workloads that the symptom names.
QHash<ObjectRef, int> neighbourhood(const Scene &scene, const QList<const Workload *> &named)
{
    QHash<ObjectRef, int> near;
    QList<std::pair<const Workload *, int>> queue =
        mapped(named, [](const Workload *workload) { return std::pair(workload, calledByNamed); });
    QHash<const Workload *, QList<ObjectRef>> links;
    const auto linked = [&](const Workload *workload) {
        return links.contains(workload) ? links[workload] : links[workload] = linksOf(scene, *workload);
    };
    for (qsizetype i = 0; i < queue.size(); ++i) {
        const auto [workload, score] = queue[i];
        if (near.contains(workload->ref()))
            continue;
        near.insert(workload->ref(), score);
        const QList<ObjectRef> own = linked(workload);
        for (const ObjectRef &link : own)
            near.insert(link, std::max(near.value(link), score));
        for (const Workload &other : scene.workloads(workload->ns())) {
            if (!near.contains(other.ref())
                && anyOf(linked(&other), [&](const ObjectRef &link) { return own.contains(link); }))
                queue.append({&other, std::max(linkedToNamed, score - 10)});
        }
    }
    return near;
}

// A summary is translated, so it is searched only for the names in it. A state is known by its rule or its evidence.
bool showsQuotedTerm(const Finding &finding, const Symptom &symptom)
{
    static const QHash<QString, QString> statesOfRules{{"rbac", "forbidden"},
                                                       {"memory-limit", "oom"},
                                                       {"storage-eviction", "evicted"},
                                                       {"node-pressure", "evicted"},
                                                       {"finalizer", "terminating"}};
    const QString cited = mapped(finding.evidence, &Evidence::text).join(u' ');
    const auto holdsOne = [&](const QString &text, Pattern terms) {
        return anyOf(captureAll(symptom.text(), terms),
                     [&](const QString &term) { return text.contains(term, Qt::CaseInsensitive); });
    };
    return holdsOne(finding.summary + cited, R"(\b[A-Za-z]+[A-Z][a-z]+\w*|\w+\.\w+\.\w+)")
           || holdsOne(statesOfRules.value(finding.rule) + u' ' + cited,
                       R"((?i)\b(?:pending|evicted|terminating|forbidden|oom)\b)");
}

} // namespace

QList<Finding> merged(const QList<Finding> &findings)
{
    QList<Finding> distinct;
    for (const Finding &finding : findings) {
        const auto same = std::ranges::find_if(distinct, [&](const Finding &kept) {
            return kept.rootCause == finding.rootCause && kept.rule == finding.rule && kept.field == finding.field;
        });
        if (same == distinct.end())
            distinct.append(finding);
        else
            absorb(*same, finding);
    }
    // An operator's object often just repeats that its workload fails.
    const QList<Finding> all = distinct;
    distinct.removeIf([&](const Finding &finding) {
        return finding.rule == "custom-condition" && anyOf(all, [&](const Finding &other) {
                   return other.rootCause == finding.rootCause && other.rule != finding.rule && other.isProblem();
               });
    });
    return distinct;
}

QList<const Workload *> namedWorkloads(const Scene &scene, const QStringList &namespaces)
{
    QList<const Workload *> named;
    for (const QString &ns : scene.symptom().text().isEmpty() ? QStringList() : namespaces) {
        for (const Workload &workload : scene.workloads(ns)) {
            if (scene.symptom().names(workload.name()))
                named.append(&workload);
        }
    }
    return named;
}

void rank(QList<Finding> &findings, const Scene &scene, const QStringList &namespaces)
{
    const Symptom &symptom = scene.symptom();
    const QHash<ObjectRef, int> near = anyOf(findings, &Finding::isProblem)
                                           ? neighbourhood(scene, namedWorkloads(scene, namespaces).mid(0, 10))
                                           : QHash<ObjectRef, int>();
    for (Finding &finding : findings) {
        for (const ObjectRef &ref : finding.involved())
            finding.relevance = std::max({finding.relevance, symptom.mentions(ref.name), near.value(ref)});
        // The state that the user quotes, such as CrashLoopBackOff, decides between findings that are otherwise level.
        if (showsQuotedTerm(finding, symptom))
            finding.relevance += 10;
    }
    std::ranges::stable_sort(findings, std::greater(), [](const Finding &finding) {
        return std::tuple(finding.isProblem(), finding.relevance, finding.isExplained(), -int(finding.severity),
                          finding.confidence, finding.affected.size());
    });
}

} // namespace podwright::diagnosis
