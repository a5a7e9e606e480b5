#include "base/Redactor.h"

#include "base/Lists.h"
#include "base/Text.h"

namespace podwright::inline base {

class KnownValues
{
public:
    QSet<QString> values;
    QSet<QString> allowed;
};

namespace {

constexpr qsizetype shortestSecret = 4;
// Shorter values are masked only as whole words, or they would eat parts of ordinary ones.
constexpr qsizetype shortestEmbeddedSecret = 10;
constexpr const char *lastApplied = "kubectl.kubernetes.io/last-applied-configuration";

// In each, group 1 stays and the rest of the match is masked.
constexpr std::array credentialShapes{
    Pattern(R"(()-----BEGIN [A-Z ]*PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]*PRIVATE KEY-----|\z))"),
    Pattern(R"((\bhttps?://)[\w.~%+=-]{16,}(?=(?::[^\s/]*)?@))"), // A token in the place of the user.
    Pattern(
        R"((?m)()(?:^[A-Za-z0-9+/=]{4,76}\n){1,200}+-----END [A-Z ]*PRIVATE KEY-----)"), // A log may begin within one.
    Pattern(R"((://[^\s/:@]*:)(?!\$[({]?\w+[)}]?@)[^\s/]+(?=@))"),
    Pattern(
        R"((?i)(\b(?:bearer|authorization["']?:? *["']?basic) +)(?![$]|(?:authentication|authorization|credentials?)\s)[\w.~+/=-]{8,})"),
    Pattern(R"(()\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)"),
    Pattern(
        R"(()\b(?:(?:AKIA|ASIA)[A-Z0-9]{16}|gh[pousr]_\w{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|xox[abprs]-[\w-]{10,}|[sr]k[-_](?:live_|test_)?[\w-]{24,}|AIza[\w-]{35}))"),
    Pattern(
        R"re((?i)((?:password|passwd|pwd|passphrase|secret|token|(?:api|access|private|secret)[-_]?key)["']?(?:=|: *(?=["'])|: +(?!(?:unauthorized|forbidden|expired|invalid|missing|required|EOF)\s*(?:\n|\z))(?=[^\s"']+[ \t]*(?:\n|\z))))(?:"(?![$])[^"\n]+"|'(?![$])[^'\n]+'|(?![$"'/‹]|true\b|false\b)[^\s&;,"']+))re"),
    Pattern(R"((?m)((?:--password|--requirepass|--masterauth|^\s*requirepass|^\s*masterauth) +)(?!["']?[$])\S+)"),
};

bool isLiteralCredential(const QString &name, const Json &value)
{
    return value.isString() && Redactor::isCredentialName(name)
           && !matches(value.text(), R"(\A(|true|false|\$\(\w+\)|/[\w./-]+)\z)");
}

// Ports, switches and the like say nothing, and masking them would garble every report.
bool isPlainWord(const QString &value)
{
    return matches(value.trimmed(), R"(\A(\d{1,5}|[a-z]{1,7})\z)");
}

Json maskedValues(const Json &map)
{
    return Json::object(mapped(map.keys(), [](const QString &key) { return Json::Member{key, Redactor::mask()}; }));
}

void learnVariables(Redactor &redactor, const Json &value)
{
    for (const char *list : {"containers", "initContainers"}) {
        for (const Json &container : value[list].items()) {
            for (const Json &variable : container["env"].items()) {
                if (isLiteralCredential(variable["name"].text(), variable["value"]))
                    redactor.learn(variable["value"].text());
            }
        }
    }
    for (const char *inner : {"jobTemplate", "template"}) {
        if (value[inner])
            learnVariables(redactor, value[inner]["spec"]);
    }
}

} // namespace

Redactor::Redactor()
    : m_known(std::make_unique<KnownValues>())
{}

Redactor::~Redactor() = default;

QString Redactor::mask()
{
    return QStringLiteral("‹redacted›");
}

bool Redactor::isCredentialName(const QString &name)
{
    return matches(
               name,
               R"((?i)(passw(or)?d|(^|[-_.])(pass|pwd|auth)|passphrase|secret|token|credentials?|(api|access|private|secret|signing|encryption|license)[-_.]?key|[-_.]key)$)")
           && !matches(name, "^(automountServiceAccountToken|secret)$");
}

void Redactor::learn(const QString &value)
{
    const QString trimmed = value.trimmed();
    if (trimmed.size() < shortestSecret)
        return;
    const std::scoped_lock lock(m_mutex);
    m_known->values << trimmed << QString::fromLatin1(value.toUtf8().toBase64())
                    << QString::fromLatin1(trimmed.toUtf8().toBase64());
}

void Redactor::learnFrom(const Json &object)
{
    if (object["kind"] != "Secret") {
        learnVariables(*this, object["spec"]);
        for (const auto &[key, value] : object["data"].members()) {
            if (isLiteralCredential(key, value) && !isPlainWord(value.text()))
                learn(value.text());
        }
        return;
    }
    for (const auto &[key, encoded] : object["data"].members()) {
        const QString value = QString::fromUtf8(QByteArray::fromBase64(encoded.text().toLatin1()));
        if (isCredentialName(key) || !isPlainWord(value))
            learn(value);
        for (const QString &inner :
             captureAll(value, R"re("(?:password|auth)" *: *"([^"]+)"|://[^\s/:@]*:([^\s/]+)@)re"))
            learn(inner);
    }
}

void Redactor::allow(const QString &name)
{
    const std::scoped_lock lock(m_mutex);
    m_known->allowed.insert(name);
}

QString Redactor::masked(QString text) const
{
    QStringList present;
    {
        const std::scoped_lock lock(m_mutex);
        for (const QString &value : m_known->values) {
            if (text.contains(value) && !m_known->allowed.contains(value))
                present.append(value);
        }
    }
    // Longest first, as one secret may hold another.
    std::ranges::sort(present, std::greater(), &QString::size);
    for (const QString &value : present)
        text = value.size() < shortestEmbeddedSecret ? replaceWord(text, value, mask()) : text.replace(value, mask());
    for (const Pattern &shape : credentialShapes)
        text.replace(shape.compiled(), "\\1" + mask());
    return text;
}

QString Redactor::text(const QString &text) const
{
    // A secret may hold a control character, and a colour code may split one.
    const QString clean = printable(text);
    return masked(clean == text ? clean : printable(masked(text)));
}

Json Redactor::json(const Json &value) const
{
    if (value.isString()) {
        // What has nothing to hide stays exact, as a person may edit it and have it written.
        const QString clean = text(value.text());
        return clean.contains(mask()) ? Json(clean) : value;
    }
    if (value.isArray()) {
        QList<Json> items = mapped(value.items(), [this](const Json &item) { return json(item); });
        for (qsizetype i = 1; i < items.size(); ++i) {
            const QString flag = value.at(i - 1).text();
            if (matches(flag, "^--[\\w-]+$") && (isCredentialName(flag) || flag == "--requirepass")
                && !matches(items[i].text(), "^[-$]"))
                items[i] = mask();
        }
        return Json::array(items);
    }
    if (!value.isObject())
        return value;
    QList<Json::Member> members = value.members();
    for (auto &[key, member] : members) {
        if (value["kind"] == "Secret" && (key == "data" || key == "stringData"))
            member = maskedValues(member);
        else if (key == QLatin1String(lastApplied)
                 || isLiteralCredential(key == "value" ? value["name"].text() : key, member))
            member = mask();
        else
            member = json(member);
    }
    return Json::object(members);
}

} // namespace podwright::inline base
