#include "rules/access/Certificates.h"

#include <QSslCertificate>

namespace podwright::rules {

Verdict explainExpiry(const Scene &scene, const Object &secret)
{
    for (const QString &key : secret["data"].keys()) {
        const QString pem = storedValue(secret, key);
        const QList<QSslCertificate> chain =
            pem.contains("BEGIN CERTIFICATE") ? QSslCertificate::fromData(pem.toLatin1()) : QList<QSslCertificate>();
        if (chain.isEmpty() || chain.first().expiryDate() > scene.now())
            continue;
        const QString date = chain.first().expiryDate().toUTC().toString(Qt::ISODate);
        Hypothesis hypothesis =
            blameField("certificate-expired", secret, FieldPath(),
                       Tr::tr("The TLS certificate %1 in %2 expired on %3.").arg(key, secret.ref().toString(), date));
        hypothesis.field = FieldPath::of("data").key(key).toString();
        return hypothesis
            .cite({secret.ref().toString() + u' ' + hypothesis.field,
                   "notAfter " + date,
                   {Place::Kind::Field, secret.ref(), hypothesis.field}})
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
    for (const Workload *workload : calledWorkloads(p.scene, p.workload) + QList{&p.workload}) {
        for (const Reference &reference : referencesOf(*workload)) {
            if (Verdict expired = reference.target.kind == "Secret"
                                      ? explainExpiry(p.scene, p.scene.find(reference.target))
                                      : Verdict())
                return p.victimOf(expired->affects(workload->ref()).cite(p.citeLog(line)));
        }
    }
    return {};
}

PODWRIGHT_RULES(certificateRules)
{
    return {{"certificate-expired",
             Tr::tr("A certificate has expired"),
             "tls-certificate",
             {{explainExpiredCertificate, Layer::Access, speakingStages()}}}};
}

} // namespace podwright::rules
