#include "rules/Rules.h"

namespace podwright::rules {

namespace {

QStringList knownDirectives()
{
    static const QStringList words = QString("server listen server_name location root alias index return rewrite "
                                             "try_files include upstream proxy_pass proxy_set_header "
                                             "proxy_connect_timeout proxy_read_timeout proxy_send_timeout "
                                             "proxy_http_version proxy_buffering add_header access_log error_log "
                                             "error_page default_type client_max_body_size keepalive_timeout sendfile "
                                             "gzip gzip_types expires autoindex charset resolver "
                                             "worker_processes worker_connections events http ssl_certificate "
                                             "ssl_certificate_key stub_status server_tokens allow deny "
                                             "port bind maxmemory maxmemory-policy maxclients appendonly appendfsync "
                                             "save dir dbfilename requirepass protected-mode timeout "
                                             "tcp-keepalive loglevel logfile databases replicaof masterauth")
                                         .split(u' ');
    return words;
}

QStringList knownValues()
{
    return {"allkeys-lru",  "allkeys-lfu",     "allkeys-random", "volatile-lru", "volatile-lfu",
            "volatile-ttl", "volatile-random", "noeviction",     "everysec",     "always",
            "notice",       "warning",         "verbose"};
}

// The line as it was probably meant; empty when that is not clear.
QString correctedLine(const QString &line, const QString &said)
{
    const QString unknown = capture(said, R"re(unknown directive "([^"]+)"|>>> '([\w-]+))re");
    if (const auto meant = knownDirectives().contains(unknown) ? std::nullopt : misspelling(unknown, knownDirectives());
        meant && containsWord(line, unknown))
        return replaceWord(line, unknown, *meant);
    const QString value = line.trimmed().section(u' ', -1);
    if (const auto meant =
            said.contains(">>>") && !knownValues().contains(value) ? misspelling(value, knownValues()) : std::nullopt)
        return replaceWord(line, value, *meant);
    if (const auto unit = match(line, R"(^\s*maxmemory +\d+ ?([kKmMgG])(i[bB]?| ?[bB])$)"); unit.hasMatch())
        return capture(line, R"(^\s*maxmemory +\d+)") + unit.captured(1).toLower() + u'b';
    return {};
}

// nginx reports a missing semicolon where it notices it, which is a line or two later.
std::optional<std::pair<QString, QString>> missingSemicolon(const QStringList &lines, qsizetype reported,
                                                            const QString &said)
{
    if (!matches(
            said,
            R"(not terminated by|unexpected "}"|invalid (parameter|number of arguments)|expecting ";"|has no opening)"))
        return {};
    for (qsizetype i = std::min(reported, lines.size() - 1); i >= std::max<qsizetype>(0, reported - 3); --i) {
        const QString open = capture(lines[i], R"(^\s*(?:.*[{;]\s*)?(\w+ [^#{};]*[^#{};\s])\s*(?:\}.*)?$)");
        if (!open.isEmpty() && !matches(lines[i], R"(^\s*#)"))
            return std::pair(open, open + u';');
    }
    return {};
}

std::optional<std::pair<QString, QString>> correction(const Setting &file, qsizetype number, const QString &said)
{
    const QStringList lines = file.value.split(u'\n');
    const QString line = lines.value(number - 1);
    if (const QString corrected = correctedLine(line, said); !corrected.isEmpty())
        return std::pair(line.trimmed(), corrected.trimmed());
    if (const auto trailing = match(file.value, R"(([^\s,]+),(\s*[}\]]))");
        file.name.endsWith(".json") && trailing.hasMatch())
        return std::pair(trailing.captured(), trailing.captured(1) + trailing.captured(2));
    if (said.contains(R"(unexpected end of file, expecting "}")")
        && file.value.count(u'{') == file.value.count(u'}') + 1)
        return std::pair(file.value.trimmed().right(40), file.value.trimmed().right(40) + "\n}");
    return missingSemicolon(lines, number - 1, said);
}

} // namespace

Verdict explainInvalidConfig(const Patient &p)
{
    const QString said = p.complaints().join(u'\n');
    const QString line = p.said(
        R"((?i)\[emerg\]|bad directive|>>> '|(pars|syntax|unmarshal|decod|scann)\w* ?(error|exception|fail)|(error|fail\w*|cannot|invalid).{0,30}(pars|config|yaml|json)|unexpected token)");
    if (line.isEmpty() || !p.trouble.exit)
        return {};
    const QList<Setting> files = p.settings().of(Setting::Kind::File);
    QList<Setting> named =
        filtered(files, [&](const Setting &file) { return said.contains(file.name.section(u'/', -1)); });
    const QString quoted = capture(said, ">>> '(.*)'");
    if (named.isEmpty())
        named = filtered(files, [&](const Setting &file) {
            return quoted.isEmpty() ? files.size() == 1 && matches(said, R"((?i)line \d)")
                                    : containsWord(file.value, quoted.section(u' ', 0, 0));
        });
    if (named.isEmpty())
        return {};
    const Setting &file = named.first();
    const int number =
        capture(said, R"((?i)\.(?:conf|ya?ml|json|toml|ini|cfg|properties):(\d+)|\bline:? (\d+))").toInt();
    const QString text = file.value.split(u'\n').value(number - 1).trimmed();
    Hypothesis hypothesis =
        p.blame("invalid-config", file, text,
                Tr::tr("The configuration file %1 is invalid%2, so %3 cannot start: %4")
                    .arg(file.describe(), number > 0 ? Tr::tr(" at line %1").arg(number) : Message(), p.title(),
                         shortened(quoted.isEmpty() ? line : quoted + " (" + line + u')')));
    hypothesis.cite(p.citeLog(line));
    const auto fixed = file.isSecret() ? std::nullopt : correction(file, number, said);
    if (fixed && file.value.count(fixed->first) == 1 && Redactor().text(fixed->first) == fixed->first)
        return hypothesis.fix(changeSetting(p.workload, file, Edit::substitute(file.path, fixed->first, fixed->second),
                                            Tr::tr("Correct that line.")));
    const QString key = file.path.leaf();
    return hypothesis.by(number > 0 ? Basis::Inference : Basis::Report)
        .fix(changeSetting(p.workload, file, Edit::ask(file.path, key),
                           Tr::tr("Replace the file with your corrected one."))
                 .ask({key, Tr::tr("What is the corrected content of %1?").arg(file.describe()), file.isSecret()}));
}

PODWRIGHT_RULES(configFileRules)
{
    return {{"invalid-config",
             Tr::tr("A mounted file does not parse"),
             "invalid-config",
             {{explainInvalidConfig, Layer::Probes, {Stage::Crashing}}}}};
}

} // namespace podwright::rules
