#include "rules/workloads/Suspicion.h"

namespace podwright::rules {

namespace {

// Whether the scheduler's or an admission's refusal is about this kind of field.
bool refusalConcerns(const QString &path, const QString &refusal)
{
    struct Topic
    {
        Pattern field;
        Pattern words;
    };
    static const QList<Topic> topics{
        {R"(\.resources\b)", R"((?i)insufficient|quota|\b(requests|limits?|resources|cpu|memory)\b)"},
        {"nodeAffinity|nodeSelector|affinity$", "(?i)Pod's node affinity|node ?selector"},
        {"pod(Anti)?Affinity|affinity$", "(?i)pod (anti-?)?affinity"},
        {"topologySpread", "(?i)spread"},
        {"tolerations", "(?i)taint|toleration"},
        {"hostPort", "(?i)free ports|host ?port"},
        {"securityContext", "(?i)security|privileg|root|capabilit|runAs"},
        {R"(\.labels\b)", "(?i)label"},
        {"ClassName", "(?i)class"},
        {R"(\.image$)", "(?i)image|registr"}};
    return anyOf(topics,
                 [&](const Topic &topic) { return matches(path, topic.field) && matches(refusal, topic.words); });
}

bool isNamedIn(const ChangedField &change, const QString &said)
{
    const QString path = change.path.toString();
    const QString name = path.startsWith("data") ? change.path.leaf() : capture(path, R"(\.env\[name=([^\]]+))");
    const QByteArray before = change.from.dump();
    const QStringList newWords = filtered(
        captureAll(change.to.isString() ? change.to.text() : QString::fromUtf8(change.to.dump()), R"([\w./-]{3,})"),
        [&](const QString &word) {
            return !before.contains(word.toUtf8()) && !matches(word, "^(name|value|null|true|false|redacted)$");
        });
    // A key such as `password` is a word of many errors.
    return (!name.isEmpty() && (!path.startsWith("data") || !matches(name, "^[a-z]+$")) && containsWord(said, name))
           || (!path.endsWith(".image") && newWords.size() <= 4
               && anyOf(newWords, [&](const QString &word) { return containsWord(said, word); }));
}

// The error has a word of the setting's name, as “SSL” is of PGSSLMODE and “redis” of REDIS_URL.
bool isEchoedIn(const QString &name, const QString &error)
{
    const QString plain = name.toLower();
    const auto isTelling = [](const QString &word) {
        return !matches(word,
                        "(?i)^(error|fatal|name|host|port|url|path|file|mode|size|value|info|warn|config|time|app)$");
    };
    return anyOf(captureAll(error, "[A-Z]{3,}(?![a-z])|[A-Za-z][a-z]{3,}"), [&](const QString &word) {
        const bool isPart = captureAll(plain, "[a-z]+").contains(word.toLower());
        return isTelling(word) && (isPart || (word.isUpper() && plain.contains(word.toLower())));
    });
}

// It changes what is logged, and its value is a word of every line.
bool setsLogLevel(const ChangedField &change)
{
    const Json value = change.to["value"] ? change.to["value"] : change.to;
    return matches(change.name(), "(?i)log|verbos")
           && matches(value.text(), "(?i)^(trace|debug|info|notice|warn|warning|error|fatal|critical)$");
}

} // namespace

int suspicion(const Patient &p, const ChangedField &change, const QString &said)
{
    const QString path = change.path.toString();
    // Before its sandbox and volumes are there, nothing of a container has been tried.
    const bool beingSetUp = matches(
        p.trouble.reason, "^(Failed(Mount|AttachVolume|MapVolume|CreatePod)|ContainerCreating|PodInitializing)");
    const bool isNamed = isNamedIn(change, said);
    if ((setsLogLevel(change) && !(isNamed && p.trouble.exit))
        || (beingSetUp && matches(path, R"([cC]ontainers\b|\.labels\b)")))
        return 0;
    if (p.is(Stage::Unscheduled))
        return refusalConcerns(path, p.trouble.message) ? 2 : 0;
    if (isNamed)
        return namedByFailure;
    const bool inOtherContainer = change.object == p.workload.ref() && matches(path, R"([cC]ontainers\[)")
                                  && !change.path.startsWith(p.container.path);
    if (p.is(Stage::NoPods))
        return refusalConcerns(path, p.trouble.message) ? 2 : 0;
    if (beingSetUp || inOtherContainer || path.contains(".template.metadata"))
        return 0;
    if (path.endsWith(".image") || matches(path, R"(\.(command|args)\b)"))
        return 3;
    if (matches(path, R"(^data\b|\.env\[)") && isEchoedIn(change.name(), p.is(Stage::None) ? said : p.tellingLine()))
        return 3;
    if (path.contains("Probe"))
        return p.event("Unhealthy") && !p.trouble.exit && !p.is(Stage::None) ? 3 : 0;
    return matches(path, R"(^data\b|^spec\.(ports|selector|externalName)\b|\.(env|envFrom|volumeMounts|volumes|)"
                         R"(securityContext|workingDir|dns\w+|serviceAccount\w*|lifecycle)\b)")
               ? 1
               : 0;
}

} // namespace podwright::rules
