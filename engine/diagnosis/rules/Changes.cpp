#include "diagnosis/rules/Rules.h"

namespace podwright::diagnosis {

namespace {

struct Suspect
{
    FieldPath field;
    Json before;
    Json after;
    int score = 0;
};

QString shownValue(const Patient &p, const Suspect &suspect, const Json &value)
{
    if (Redactor::isCredentialName(suspect.field.leaf()) || Redactor::isCredentialName(suspect.field.parent().leaf())
        || citeField(p.workload.object, suspect.field).text.contains(Redactor::mask()))
        return Redactor::mask();
    return value ? shortened(Redactor().text(value.isString() ? value.text() : QString::fromUtf8(value.dump())), 80)
                 : Tr::tr("nothing");
}

// How well a changed field fits the failure: named by it, of a kind that can cause it, or neither.
int suspicion(const Patient &p, const FieldChange &change, const QString &said)
{
    const QString path = change.path.toString();
    const QString name = capture(path, R"(\.env\[name=([^\]]+))");
    const QStringList newWords =
        filtered(captureAll(QString::fromUtf8(change.after.dump()), R"([\w./-]{3,})"), [&](const QString &word) {
            return !change.before.dump().contains(word.toUtf8()) && !matches(word, "^(name|value|null|true|false)$");
        });
    const bool isScript = matches(path, R"(\.(command|args)\b)");
    if ((!name.isEmpty() && containsWord(said, name))
        || (!path.endsWith(".image") && newWords.size() <= 4
            && anyOf(newWords, [&](const QString &word) { return containsWord(said, word); })))
        return 4;
    const bool inOtherContainer = matches(path, R"([cC]ontainers\[)") && !change.path.startsWith(p.container.path);
    if (p.is(Stage::NoPods) || p.is(Stage::Unscheduled))
        return matches(path, "(?i)resources|affinity|selector|tolerations|security|labels|className|hostPort")
                       || (path.endsWith(".image") && said.contains("image"))
                   ? 2
                   : 0;
    if (inOtherContainer || path.contains(".template.metadata"))
        return 0;
    if (path.endsWith(".image") || isScript)
        return 3;
    if (path.contains("Probe"))
        return p.event("Unhealthy") && !p.trouble.exit ? 3 : 0;
    return matches(
               path,
               R"(\.(env|envFrom|volumeMounts|volumes|securityContext|workingDir|dns\w+|serviceAccount\w*|lifecycle)\b)")
               ? 1
               : 0;
}

} // namespace

Verdict explainByRevision(const Patient &p)
{
    const Revision revision = p.goodRevision();
    const QDateTime rolledOut = p.workload.children.value(0).created();
    const bool oldStillServes = anyOf(p.workload.oldPods, isReady);
    // An old rollout explains no new failure, and after a repair elsewhere the pods may only need time.
    if (!revision || (p.scene.request().since.isValid() && !oldStillServes) || p.is(Stage::None)
        || (!oldStillServes && p.scene.secondsSince(rolledOut) > qint64(7) * 86400))
        return {};
    const QString said =
        p.complaints().join(u'\n') + u'\n' + p.trouble.message + u'\n' + p.event("Unhealthy")["message"].text();
    QList<Suspect> suspects;
    for (const FieldChange &change :
         changedFields(revision.podTemplate(), p.workload.podTemplate(), p.workload.templatePath()))
        suspects.append({change.path, change.before, change.after, suspicion(p, change, said)});
    const int best = suspects.isEmpty() ? 0 : std::ranges::max(suspects, {}, &Suspect::score).score;
    if (best == 0)
        return {};
    suspects.removeIf([&](const Suspect &each) { return each.score < best; });
    const auto describe = [&](const Suspect &each) {
        const QString name = each.field.leaf() == "value" ? each.field.parent().leaf() : each.field.leaf();
        return Tr::tr("%1 from %2 to %3").arg(name, shownValue(p, each, each.before), shownValue(p, each, each.after));
    };
    const QString line = p.said("(?i)fatal|panic|error|exception|fail");
    Finding finding = p.blame("bad-release", suspects.first().field,
                              Tr::tr("%1 fails since its latest revision changed %2. %3")
                                  .arg(p.title(), mapped(suspects, describe).join(", "), shortened(line))
                                  .trimmed());
    return finding
        .cite({revision.source.ref().toString(),
               oldStillServes ? Tr::tr("the revision before, still ready") : Tr::tr("the revision before"),
               {Place::Kind::Field, revision.source.ref(), p.inRevision(revision, suspects.first().field).toString()}})
        .cite(p.citeLog(line))
        .rate(Severity::Critical, best >= 3 ? 0.85 : 0.6)
        .fix(p.change(mapped(suspects, [&](const Suspect &each) { return p.restore(each.field); }),
                      Tr::tr("Put back only this, and keep the release's other changes.")));
}

Verdict explainStaleSettings(const Patient &p)
{
    const QDateTime started =
        (p.trouble.status["state"]["running"] ? p.trouble.status["state"]["running"] : p.trouble.exit)["startedAt"]
            .time();
    const Symptom &symptom = p.scene.symptom();
    const QString line = filtered(p.complaints(), [&](const QString &said) { return p.keepsSaying(said); }).value(0);
    for (const Setting &setting : started.isValid() ? p.settings().all() : QList<Setting>()) {
        const Object &holder = setting.holder;
        const QDateTime edited = holder.keyEdited(setting.path.leaf());
        if (holder.ref() == p.workload.ref() || edited < started || edited <= holder.created()
            || (edited == started && (p.scene.request().since.isValid() || line.isEmpty())))
            continue;
        const bool reported = symptom.complains() && (symptom.names(p.workload.name()) || symptom.names(holder.name()));
        // A mounted file is refreshed in place, and many programs reread it.
        const bool saidUnchanged =
            !matches(symptom.text(), R"((?i)\b(could|might|may|is|are|do|does) (it|they|we|that)\b.*\?)")
            && matches(symptom.text(), R"((?i)still|stale|\bold\b|effect|pick|updat|chang|rotat|appl)");
        if (p.is(Stage::None) && !(reported && saidUnchanged)
            && (line.isEmpty() || setting.kind == Setting::Kind::File))
            continue;
        PatchPlan plan;
        addRestart(plan, p.workload, false, Tr::tr("A new pod reads the settings as they are now."));
        return p
            .blame("stale-settings", FieldPath(),
                   Tr::tr("The pods of %1 hold stale settings: they started before %2 was changed, and need a restart.")
                       .arg(p.title(), holder.ref().toString()))
            .cite({holder.ref().toString(), Tr::tr("changed at %1; the container started at %2")
                                                .arg(edited.toString(Qt::ISODate), started.toString(Qt::ISODate))})
            .cite(p.citeLog(line))
            .rate(Severity::Critical, 0.7)
            .fix(plan);
    }
    return {};
}

} // namespace podwright::diagnosis
