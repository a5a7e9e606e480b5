#include "base/redaction/Shapes.h"

#include "base/Text.h"
#include "base/redaction/Names.h"

#include <array>

namespace podwright::redaction {

namespace {

// Each matches the credential alone. Every repeat is bounded or consumes its text, so that a scan stays linear.
constexpr std::array certainShapes{
    Pattern(R"(-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,9}-----[\s\S]*?(?:-----END [A-Z ]{0,40}-----|\z))"),
    // A log may begin within a key.
    Pattern(R"((?m)(?:^[A-Za-z0-9+/=]{4,76}\n){1,200}+(*SKIP)-----END [A-Z ]{0,20}PRIVATE KEY-----)"),
    Pattern(R"(\beyJ[\w-]{8,}+(*SKIP)\.[\w-]{8,}+\.[\w-]*|\$(?:2[abxy]|apr1|argon2i?d?|[156y])\$[\w./$=,+]{16,})"),
    Pattern(R"(\bmd5[\da-f]{32}\b|\bSCRAM-SHA-256\$[\w+/=:$]{16,}|\{S?SHA\d{0,3}\}[\w+/=]{16,})"),
    // Tokens of one case, which would pass for ids without their prefix.
    Pattern(R"(\b(?:(?:AKIA|ASIA)[A-Z0-9]{16}|(?:gh[pousr]|github_pat)_\w{30,}|(?:glpat|xox[abprs])-[\w-]{10,})"
            R"(|(?<!-)[sr]k(?:-|_live_|_test_)[\w-]{24,}|AIza[\w-]{35}|AGE-SECRET-KEY-\w{20,}|(?:shp[a-z]{2})"
            R"(|do[opr]_v1|whsec)_\w{24,}))"),
    // In an address: a password, which may hold `@` or `/`, or a token in the place of the user.
    Pattern(R"(://[^\s/:@"]{0,100}:\K(?:[^\s/"]{1,300}(?=@)|(?!\d{1,5}[/,?])(?:(?!://)[^\s"@]){1,300}(?=@)"
            R"((?!sha256:)[\w\[])))"),
    Pattern(R"(\bhttps?://\K[\w.~%+=-]{16,300}+(?=(?::(?:x-oauth-basic)?)?@))"),
    Pattern(R"((?<![\w.-])(?!jdbc:|oracle:|thin:|oci:)[\w.-]{1,64}+:(?!//)\K[^\s"]{1,100}?(?=@(?:(?:tcp|unix)?\(|)"
            R"((?!sha\d+:)[\w.-]{1,100}+:\d{2,5}\b)))"),
    Pattern(R"((?:\b(?:thin|oci):|\b(?:sqlplus|expdp|impdp|rman) (?:-\w+ )?)\w{1,64}/\K[^\s@]{1,100}(?=@))"),
    // A line of .pgpass.
    Pattern(R"((?m)^ *(?:[a-z][\w.-]*+|\d+(?:\.\d+){3}|\*):(?:\d{4,5}|\*):(?:[a-z_][\w-]*+|\*):[a-z_][\w-]*+:\K\S+$)"),
    Pattern(R"((?i)\b(?:bearer|authorization\W{1,5}(?:basic|token|bot|api-?key|negotiate|ntlm|splunk)) +)"
            R"((?![a-z]{1,14}(?:[\s.,:]|-[a-z]))\K[\w.~+/=|:-]{8,})"),
    Pattern(R"((?i)\bauthorization\W{1,5}(?:bearer|basic) +(?![a-z]{1,14}(?![\w-]))\K[\w.~+/=|:-]{8,})"),
    Pattern(R"((?i)\bidentified (?:with \w+ )?by (?:password )?['"]\K[^'"\n]{1,200})"),
    // Short flags mean a password only to some programs.
    Pattern(
        R"((?:\b(?:mysql|mariadb)[^\n|;&]{0,200}? -p|\b(?:redis|valkey)-cli\b[^\n|;&]{0,200}? -a +)"
        R"(|\b(?:sshpass|mongo[a-z]*|(?:docker|podman|registry|az|oc) login)(?: [^\n|;&]{0,200}?)?? -p *+(?!\d{1,5}\b))"
        R"(|\b(?:sqlcmd|bcp|mosquitto_[ps]ub|ipmitool)\b[^\n|;&]{0,200}? -P *|\bldap[a-z]+ (?:[^\n|;&]{0,200}? )?-w +)"
        R"(|\b(?:add_user|change_password|authenticate_user) \S{1,64} |\bhtpasswd )"
        R"((?:-[a-zA-Z]{0,4}b[a-zA-Z]{0,4} )(?:\S{0,200}[./]\S{0,64} )?\S{1,64} )"
        R"(|(?<!\S)(?:-u|--user|--proxy-user|--auth)[ =]?["']?(?!\d+:|root:root\b)[\w.@-]{0,64}:(?!//))"
        R"()(?:"\K[^"\n]{1,200}|'\K[^'\n]{1,200}|\K[^\s"']{1,200}))"),
};

// These places hold other things too.
constexpr std::array possibleShapes{
    Pattern(R"(://\K[A-Za-z\d]{20,300}+(?=(?::[^\s/@]{0,300})?@))"),
    Pattern(R"((?<![^\s"'])-(?:p|[apwAPX] +)["']?\K(?=[^\s"']{0,64}[A-Z!#@])[^\s"'=,{\\]{8,200}+(?![=,{]))"),
    Pattern(R"((?<![\w.:/-])[\w.-]{1,64}+[:/]\K[^\s"@:/]{6,100}+(?=@(?!sha\d+:|v?\d+\.\d+(?!\.\d+\.))[a-z\d][\w.-]))"),
    Pattern(R"((?i)\b(?:password|passphrase|token|key) for (?:user )?[^\s:]{1,64}(?: is:?|:| =) +["'`]?)"
            R"(\K[^\s"'`]{1,200}(?<![.,]))"),
    Pattern(R"((?i)(?:auth|credentials?|login|connect|PDO)[\w>-]{0,16} ?=? ?\((?:["'][^"'\n]{0,200}["'], ?){1,2})"
            R"(["']\K[^"'\n]{1,200})"),
    // A user and a password, next to what takes such pairs.
    Pattern(R"((?:passwd\b[^|]{0,120}?\s[\w.@-]{1,64}+:|-pass [\w.-]{1,64} )\K[^\s"':]{6,100}+(?!:))"
            R"(|\w:\K[^\s"':]{6,100}+(?=["']? ?\| ?chpasswd))"),
};

void addMatches(const QString &text, Pattern shape, bool (*isSecret)(const QString &), Spans &spans)
{
    for (const QRegularExpressionMatch &found : shape.compiled().globalMatch(text)) {
        if (isSecret(found.captured()))
            spans.append({found.capturedStart(), found.capturedEnd()});
    }
}

} // namespace

QString decodedBase64(const QString &value)
{
    if (value.size() < 8 || value.size() % 4 != 0)
        return {};
    const auto bytes = QByteArray::fromBase64Encoding(value.toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    const QString text = bytes ? QString::fromLatin1(*bytes) : QString();
    return matches(text, R"([^\t\r\n -~])") ? QString() : text;
}

Spans findShapes(const QString &text)
{
    Spans spans;
    for (const Pattern &shape : certainShapes)
        addMatches(text, shape, [](const QString &value) { return !isStandIn(value); }, spans);
    for (const Pattern &shape : possibleShapes)
        addMatches(text, shape, looksLikePassword, spans);
    if (matches(text, R"(\b[kK]ind\W{1,6}Secret\b)")) {
        addMatches(
            text, R"(: ?["']?\K[A-Za-z\d+/]{6,}+=*+(?![\w.-]))",
            [](const QString &value) { return !decodedBase64(value).isEmpty(); }, spans);
    }
    return spans;
}

} // namespace podwright::redaction
