#include "kube/Selector.h"
#include "rules/scheduling/Rejections.h"

namespace podwright::rules {

namespace {

using NodeLabel = std::pair<QString, QString>;

// A nodeSelector's entry in the form of an affinity's term.
Json requirementOf(const Misfit &misfit, const Json &value)
{
    return misfit.kind == Misfit::Kind::Affinity
               ? value
               : Json::object({{"key", misfit.key}, {"operator", "In"}, {"values", QStringList{value.text()}}});
}

bool namesPlatform(const QString &key)
{
    return matches(key, R"(kubernetes\.io/(arch|os)$)");
}

QStringList nodeValuesOf(const Scene &scene, const QString &key)
{
    QStringList values;
    for (const Object &node : scene.all("Node")) {
        if (node.labels()[key])
            appendNew(values, node.labels()[key].text());
    }
    return values;
}

// The label of some node that the term misspells, in its key or in its value.
std::optional<NodeLabel> misspeltLabel(const Scene &scene, const Json &term)
{
    static const QStringList platforms{"linux", "windows", "amd64", "arm64", "arm", "ppc64le", "s390x", "riscv64"};
    const QString key = term["key"].text();
    const QString wanted = term["values"].at(0).text();
    if (term["operator"] != "In" || term["values"].size() != 1)
        return {};
    const QStringList values = nodeValuesOf(scene, key);
    if (values.isEmpty()) {
        QStringList keys;
        for (const Object &node : scene.all("Node"))
            keys += filtered(node.labels().keys(), [&](const QString &own) { return node.labels()[own] == wanted; });
        const auto meant = slipFor(key, keys);
        return meant ? std::optional(NodeLabel(*meant, wanted)) : std::nullopt;
    }
    // Machines and places have names that lie close together.
    if (matches(key, "(?i)(hostname|zone|region|instance-[a-z]+|machine-family)$"))
        return {};
    const auto meant = slipFor(wanted, namesPlatform(key) ? platforms : values);
    return meant && values.contains(*meant) ? std::optional(NodeLabel(key, *meant)) : std::nullopt;
}

// Whether the pod would be as well off on any node. A toleration beside the term shows a pool that is set apart.
bool mayRunAnywhere(const Patient &p, const Json &term)
{
    const QString key = term["key"].text();
    const QStringList values = term["values"].texts();
    const Json spec = p.workload.podSpec();
    const bool usesNode = spec["hostNetwork"].isTrue()
                          || anyOf(spec["volumes"].items(), [](const Json &volume) { return volume["hostPath"]; });
    const bool setApart =
        anyOf(spec["tolerations"].items(),
              [&](const Json &each) { return each["key"] == key || values.contains(each["value"].text()); })
        || matches(
            key + u'=' + values.join(u' '),
            R"((?i)dedicated|isolat|restrict|complian|confidential|secur|tenant|\b(pci|hipaa|fips|env|environment)\b)");
    // An autoscaler's pool may only be empty for now.
    const bool mayGrow = p.event("NotTriggerScaleUp") || p.event("FailedScheduling", "(?i)nodepool|provisioner");
    return !usesNode && !setApart && !mayGrow && p.workload.kind() != "DaemonSet";
}

PatchPlan dropTerm(const Patient &p, const Misfit &misfit)
{
    // An empty list of terms matches no node, so the lists that become empty go too.
    FieldPath dropped = p.workload.specPath() + misfit.field;
    while (misfit.kind == Misfit::Kind::Affinity && dropped.parent().get(p.workload.object.json()).size() == 1
           && dropped.leaf() != "affinity")
        dropped = dropped.parent();
    PatchPlan plan = p.change({Edit::remove(dropped)}, Tr::tr("Drop this one term, as no node has such a label."));
    plan.steps.first().risk = PatchStep::Risk::Medium;
    return plan;
}

// The place of a toleration that was written for this taint, and has a slip or the wrong effect.
qsizetype attemptAt(const Json &tolerations, const Json &taint)
{
    const auto means = [](const Json &ours, const Json &theirs) {
        return ours.text() == theirs.text() || slipFor(ours.text(), {theirs.text()});
    };
    for (qsizetype i = 0; i < tolerations.size(); ++i) {
        const Json own = tolerations.at(i);
        if (means(own["key"], taint["key"]) && (!own["value"] || means(own["value"], taint["value"])))
            return i;
    }
    return -1;
}

// Whether the pod asks for nodes by the label that goes with this taint.
bool asksForPool(const Json &spec, const Json &taint)
{
    QList<NodeLabel> asked = mapped(spec["nodeSelector"].members(), [](const Json::Member &entry) {
        return NodeLabel(entry.first, entry.second.text());
    });
    const Json required = spec["affinity"]["nodeAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"];
    for (const Json &alternative : required["nodeSelectorTerms"].items()) {
        for (const Json &term : alternative["matchExpressions"].items()) {
            if (term["operator"] == "In" && term["values"].size() == 1)
                asked.append({term["key"].text(), term["values"].at(0).text()});
        }
    }
    const QString value = taint["value"].text();
    return anyOf(asked, [&](const NodeLabel &label) {
        return matches(value, "^(true|yes|)$") ? taint["key"] == label.first : label.second == value;
    });
}

} // namespace

Hypothesis wrongLabel(const Patient &p, const Rejection &r)
{
    const FieldPath field = p.workload.specPath() + r.misfit.field;
    const bool simple = r.misfit.kind == Misfit::Kind::Selector;
    const Json term = requirementOf(r.misfit, r.misfit.detail);
    const QString &key = r.misfit.key;
    const QString wanted = term["values"].texts().join(u'|');
    Hypothesis hypothesis = cannotSchedule(
        p, "node-selector", field,
        (simple ? Tr::tr("its nodeSelector asks for the label %1=%2, which no node that could take it has.")
                : Tr::tr("its node affinity asks for the label %1 with %2, which no node that could take it has."))
            .arg(key, wanted));
    hypothesis.cite(citeField(r.node, FieldPath::of("metadata.labels")));
    if (const auto meant = misspeltLabel(p.scene, term)) {
        const auto &[name, value] = *meant;
        const QList<Edit> edits =
            simple ? QList{Edit::remove(field), Edit::set(field.parent().key(name), value)}
                   : QList{Edit::set(field.key("key"), name), Edit::set(field.key("values"), QStringList{value})};
        return hypothesis.fix(p.change(edits, Tr::tr("Ask for %1=%2, which a node has.").arg(name, value)));
    }
    if (namesPlatform(key))
        return hypothesis.advise(
            Tr::tr("Add a node with %1=%2. An image that is built for it does not run on another.").arg(key, wanted));
    if (matches(key + u'=' + wanted, R"((?i)gpu|accelerator|nvidia|neuron|\btpu)"))
        return hypothesis.advise(
            Tr::tr("Add a node with that hardware. Without it the workload could be scheduled, but not work."));
    if (const Json before = p.earlier(field);
        before && kube::meetsRequirement(r.node.labels(), requirementOf(r.misfit, before)))
        return hypothesis.fix(p.change({p.restore(field)}, Tr::tr("Put the term back as it was.")));
    hypothesis.advise(Tr::tr("Add a node that meets the term, or change the term if the workload may run elsewhere."));
    if (anyOf(p.scene.all("Node"), [&](const Object &node) { return kube::meetsRequirement(node.labels(), term); }))
        return hypothesis;
    // Where nodes have other values, the label means something in this cluster, and only the user knows what.
    const QStringList values = nodeValuesOf(p.scene, key);
    if (values.isEmpty() || (key == "kubernetes.io/hostname" && term["operator"] == "In"))
        return mayRunAnywhere(p, term) ? hypothesis.fix(dropTerm(p, r.misfit)) : hypothesis;
    if (term["operator"] != "In" || term["values"].size() != 1)
        return hypothesis;
    const FieldPath value = simple ? field : field.key("values").index(0);
    return hypothesis.fix(p.change({Edit::ask(value, "label")}, Tr::tr("Ask for the nodes that you choose."))
                              .ask({"label", Tr::tr("Which value of the node label %1 may it run on? Nodes have: %2")
                                                 .arg(key, shortened(values.join(", ")))}));
}

Hypothesis untoleratedTaint(const Patient &p, const Rejection &r)
{
    const Json taint = r.misfit.detail;
    const FieldPath field = p.workload.specPath().key("tolerations");
    const Json tolerations = p.workload.podSpec()["tolerations"];
    Hypothesis hypothesis =
        cannotSchedule(p, "taint", field,
                       Tr::tr("it does not tolerate the taint %1=%2:%3 of %4.")
                           .arg(r.misfit.key, taint["value"].text(), taint["effect"].text(), r.node.ref().toString()));
    hypothesis.cite(citeField(r.node, FieldPath::of("spec.taints")));
    if (matches(r.misfit.key, R"(^node-role\.kubernetes\.io/(control-plane|master|etcd)$)"))
        return hypothesis.advise(Tr::tr("Only control-plane nodes are left. Add a worker node."));
    // A taint keeps a node for others, so the workload itself has to show that it belongs there.
    const qsizetype attempt = attemptAt(tolerations, taint);
    const bool didTolerate = anyOf(p.earlier(field).items(), [&](const Json &each) { return tolerates(each, taint); });
    if (attempt < 0 && !didTolerate && !asksForPool(p.workload.podSpec(), taint))
        return hypothesis.advise(Tr::tr("The taint keeps that node for other work. Add a node without it, or add a "
                                        "toleration if whoever set the taint agrees."));
    const Json toleration =
        taint.without("timeAdded").with("operator", taint["value"] ? Json("Equal") : Json("Exists"));
    // One with the right key and value may serve another effect of the taint, and stays.
    const bool misspelt = attempt >= 0 && !tolerates(tolerations.at(attempt).without("effect"), taint);
    PatchPlan plan = p.change({Edit::set(field.index(misspelt ? attempt : tolerations.size()), toleration)},
                              Tr::tr("Tolerate exactly this taint. Check that the node is meant for this workload."));
    plan.steps.first().risk = PatchStep::Risk::Medium;
    return hypothesis.fix(plan);
}

Verdict explainUnplacedDaemonSet(const Scene &scene, const Workload &workload)
{
    if (workload.kind() != "DaemonSet" || workload.desired() > 0)
        return {};
    const Patient p(scene, workload, {.stage = Stage::NoPods});
    for (const Object &node : scene.all("Node")) {
        for (const Misfit &misfit : misfits(scene, Object("v1", "Pod", workload.podTemplate()), node, {})) {
            // A DaemonSet for nodes that this cluster does not have is idle, not broken.
            const bool aboutLabels = misfit.kind == Misfit::Kind::Selector || misfit.kind == Misfit::Kind::Affinity;
            if (aboutLabels && misspeltLabel(scene, requirementOf(misfit, misfit.detail)))
                return wrongLabel(p, {node, misfit});
        }
    }
    return {};
}

PODWRIGHT_RULES(nodeChoiceRules)
{
    return {{"node-selector",
             Tr::tr("No node has the label that the pod asks for"),
             "scheduling",
             {placement(), {explainUnplacedDaemonSet}}},
            {"taint", Tr::tr("The pod does not tolerate a taint"), "taints", {placement()}}};
}

} // namespace podwright::rules
