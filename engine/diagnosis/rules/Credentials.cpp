#include "diagnosis/model/Addresses.h"
#include "diagnosis/model/References.h"
#include "diagnosis/rules/Rules.h"

#include <QSslCertificate>

namespace podwright::diagnosis {

namespace {

QList<Setting> credentialsOf(const Settings &settings)
{
    return filtered(settings.all(), [](const Setting &setting) {
        const bool named =
            Redactor::isCredentialName(setting.kind == Setting::Kind::File ? setting.path.leaf() : setting.name);
        return setting.kind != Setting::Kind::Argument && named && !setting.value.trimmed().contains(u'\n');
    });
}

Verdict strayNewline(const Patient &p)
{
    // Files often end in one, and their readers expect that.
    const auto hasStraySpace = [](const Setting &setting) {
        return setting.kind == Setting::Kind::Variable && setting.isSecret() && setting.value != setting.value.trimmed()
               && !setting.value.trimmed().contains(u'\n');
    };
    const Setting setting = filtered(p.settings().all(), hasStraySpace).value(0);
    if (!setting)
        return {};
    return p
        .blame(
            "secret-newline", setting, {},
            Tr::tr(
                "The value of the key %1 in %2 has a trailing newline or space, which becomes part of the credential.")
                .arg(setting.path.leaf(), setting.holder.ref().toString()))
        .fix(changeSetting(p.workload, setting, Edit::trim(setting.path),
                           Tr::tr("Strip it. The credential itself stays the same.")));
}

// The variable through which a client that has no credential would take one.
QString credentialVariableFor(const Patient &client, const Setting &theirs)
{
    const QString text = mapped(client.settings().all(), &Setting::value).join(u' ');
    const QStringList expected = filtered(captureAll(text, R"(\$[{(]?([A-Z][A-Z0-9_]+))"), Redactor::isCredentialName);
    return expected.value(0, text.contains("redis-cli") ? QString("REDISCLI_AUTH") : theirs.name);
}

Verdict disagreesWith(const Patient &client, const Patient &server)
{
    const Setting theirs = credentialsOf(server.settings()).value(0);
    const QList<Setting> own = credentialsOf(client.settings());
    if (!theirs || hasUnreadSettings(client.scene, client.workload)
        || anyOf(own, [&](const Setting &setting) { return setting.value == theirs.value; }))
        return {};
    const QList<Setting> variables =
        filtered(own, [](const Setting &setting) { return setting.kind == Setting::Kind::Variable; });
    const QList<Setting> alike = filtered(variables, [&](const Setting &setting) {
        return variables.size() == 1 || matches(setting.name, "(?i)pass|auth");
    });
    const QString name = alike.isEmpty() ? credentialVariableFor(client, theirs) : alike.first().name;
    const FieldPath field = client.container.path.key("env").item("name", name);
    const QString summary =
        alike.isEmpty()
            ? Tr::tr("%1 fails to authenticate to %2, as it has no password. The server takes its own from %3.")
            : Tr::tr("%1 fails to authenticate to %2: its password differs from the server's, which is in %3.");
    Finding finding =
        client.blame("credentials", field, summary.arg(client.title(), server.title(), theirs.holder.ref().toString()))
            .cite(theirs.evidence());
    if (!theirs.isSecret() || theirs.holder.ns() != client.ns())
        return finding.advise(
            Tr::tr("Put the server's password in a Secret of this namespace, and have both take it from there."));
    const Json reference =
        Json::object({{"secretKeyRef", Json::object({{"name", theirs.holder.name()}, {"key", theirs.path.leaf()}})}});
    return finding.fix(client.change({Edit::set(field, Json::object({{"name", name}, {"valueFrom", reference}}))},
                                     Tr::tr("Take the password from the same Secret as the server.")));
}

} // namespace

Verdict explainCredentials(const Patient &p)
{
    const QString line = p.said(
        R"((?i)NOAUTH|WRONGPASS|auth\w* (fail|required|error)|AuthenticationError|access denied for|(invalid|wrong|bad|incorrect) (\w+.)?(password|credentials|token|key|signature)|\b401\b|unauthori[sz]ed|invalid header|(refused|rejected) the (key|token|password))");
    if (line.isEmpty() || !p.keepsSaying(line))
        return {};
    Verdict verdict = explainStaleSettings(p);
    verdict = verdict ? verdict : strayNewline(p);
    for (const Workload *workload :
         verdict ? QList<const Workload *>() : calledWorkloads(p.scene, p.settings(), p.ns())) {
        const Object pod = workload->pods.value(0);
        const Patient server(p.scene, *workload,
                             {.stage = Stage::NotReady, .pod = pod, .status = pod.status()["containerStatuses"].at(0)});
        const Verdict stale = explainStaleSettings(server);
        if (const Verdict theirs = stale ? stale : strayNewline(server))
            return p.victimOf(*theirs).cite(p.citeLog(line));
        verdict = verdict ? verdict : disagreesWith(p, server);
    }
    verdict = verdict ? verdict : explainByRevision(p);
    const QList<Setting> own = filtered(credentialsOf(p.settings()), &Setting::isSecret);
    if (!verdict && own.size() == 1 && blindSpotsOf(p).isEmpty()
        && (!p.is(Stage::None) || p.scene.symptom().complains())) {
        const QString key = own.first().path.leaf();
        verdict = p.blame("credentials", own.first(), {},
                          Tr::tr("The credential that %1 takes from %2 is rejected: %3")
                              .arg(p.title(), own.first().holder.ref().toString(), shortened(line)))
                      .rate(Severity::Critical, 0.7)
                      .fix(changeSetting(p.workload, own.first(), Edit::ask(own.first().path, key),
                                         Tr::tr("Store the credential that you give."))
                               .ask({key,
                                     Tr::tr("What is the right value of %1 in %2?")
                                         .arg(key, own.first().holder.ref().toString()),
                                     true}));
    }
    return verdict ? verdict->cite(p.citeLog(line)) : verdict;
}

Verdict explainExpiry(const Scene &scene, const Object &secret)
{
    for (const QString &key : secret["data"].keys()) {
        const QString pem = storedValue(secret, key);
        const QList<QSslCertificate> chain =
            pem.contains("BEGIN CERTIFICATE") ? QSslCertificate::fromData(pem.toLatin1()) : QList<QSslCertificate>();
        if (chain.isEmpty() || chain.first().expiryDate() > scene.now())
            continue;
        const QString date = chain.first().expiryDate().toUTC().toString(Qt::ISODate);
        Finding finding =
            blameField("certificate-expired", secret, FieldPath(),
                       Tr::tr("The TLS certificate %1 in %2 expired on %3.").arg(key, secret.ref().toString(), date));
        finding.field = FieldPath::of("data").key(key).toString();
        return finding
            .cite({secret.ref().toString() + u' ' + finding.field,
                   "notAfter " + date,
                   {Place::Kind::Field, secret.ref(), finding.field}})
            .advise(Tr::tr("Have it issued again, put it in the Secret, and restart what serves it."));
    }
    return {};
}

Verdict explainExpiredCertificate(const Patient &p)
{
    const QString line =
        p.said("(?i)certificate.{0,30}expired|expired.{0,30}certificate|CERT_HAS_EXPIRED|CertificateExpired");
    if (line.isEmpty())
        return {};
    for (const Workload *workload : calledWorkloads(p.scene, p.settings(), p.ns()) + QList{&p.workload}) {
        for (const Reference &reference : referencesOf(*workload)) {
            if (Verdict expired = reference.target.kind == "Secret"
                                      ? explainExpiry(p.scene, p.scene.find(reference.target))
                                      : Verdict())
                return p.victimOf(expired->affects(workload->ref()).cite(p.citeLog(line)));
        }
    }
    return {};
}

} // namespace podwright::diagnosis
