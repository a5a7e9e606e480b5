#include "diagnosis/model/Addresses.h"

#include "base/Lists.h"
#include "base/Text.h"

namespace podwright::diagnosis {

namespace {

bool isHostName(const QString &text)
{
    return matches(text, R"(\A([a-z][a-z0-9_-]*(\.[a-z0-9-]+)*\.?|\d+(\.\d+){3})\z)") && text != "0.0.0.0"
           && !matches(
               text,
               R"(\.(go|py|js|java|conf|rb|c|ts|sh|ya?ml|json|html)$|^(true|false|tcp|udp|http|https|none|auto|line)$)");
}

int portOfScheme(const QString &scheme)
{
    static const QHash<QString, int> ports{{"http", 80},         {"https", 443},  {"redis", 6379}, {"postgres", 5432},
                                           {"postgresql", 5432}, {"mysql", 3306}, {"amqp", 5672},  {"mongodb", 27017}};
    return ports.value(scheme);
}

Setting sourceOf(const Settings &settings, const Setting &preferred, const QString &word)
{
    return containsWord(preferred.value, word) ? preferred : settings.holding(word).value(0);
}

void addAddress(QList<Address> &list, const Settings &settings, const Setting &from, const QString &host,
                const QString &port, int impliedPort = 0)
{
    const Address address{host, port.isEmpty() ? impliedPort : port.toInt(), sourceOf(settings, from, host),
                          sourceOf(settings, from, port)};
    const auto isSame = [&](const Address &other) {
        return other.host == host && (other.port == address.port || address.port == 0);
    };
    if (isHostName(host) && !anyOf(list, isSame))
        list.append(address);
}

void addFromText(QList<Address> &list, const Settings &settings, const Setting &from, const QString &text)
{
    // nginx may call a group of servers by a name of its own.
    const QStringList groups = captureAll(text, R"(\bupstream +([\w.-]+) *\{)");
    for (const auto &url : Pattern(R"(\b([a-z]+)://(?:[^\s/@]*@)?([\w.-]*\w)(?::(\d{1,5}))?(?![\w$-]|\.[\w$]))")
                               .compiled()
                               .globalMatch(text)) {
        if (!groups.contains(url.captured(2)) && url.captured(1) != "file")
            addAddress(list, settings, from, url.captured(2), url.captured(3), portOfScheme(url.captured(1)));
    }
    for (
        const Pattern shape :
        {Pattern(
             R"((?<![\w.:@-]|listen |-p |//|[a-z]/(?=[a-z]))([a-z][\w.-]*|\d+(?:\.\d+){3}):(\d{2,5})(?!\w|[.:]\d|@))"),
         Pattern(R"((?: -h|--host)[ =]["']?([\w.-]+)["']?(?:[^;|&\n]*? (?:-p|--port)[ =]["']?(\d+))?)"),
         Pattern(R"(\b(?:nc|telnet)(?: +-w +\d+| +-[a-km-z]\w*)* +["']?([a-z][\w.-]*)["']? +["']?(\d+))"),
         Pattern(R"(\b(?:nslookup|getent hosts|replicaof|slaveof)(?: +-\S+)* +["']?([\w.-]+)["']?(?: +(\d{2,5})\b)?)"),
         Pattern(
             R"((?i)(?<!such |resolve )\bhost(?:name)?["']?[=:] *["']?([\w.-]++)(?![\[(])["']?(?:[,\s]+["']?[\w.]*port["']?[=:] *["']?(\d+))?)")}) {
        for (const auto &found : shape.compiled().globalMatch(text))
            addAddress(list, settings, from, found.captured(1), found.captured(2));
    }
}

} // namespace

bool isLoopback(const QString &host)
{
    return host == "localhost" || host.startsWith("127.");
}

bool isLookupFailure(const QString &line)
{
    return matches(
        line,
        R"((?i)no such host|ENOTFOUND|EAI_AGAIN|UnknownHost|(not|n.t|to) (be )?resolve(?! placeholder)|bad address|NXDOMAIN|can't find|host not found)"
        R"(|translate host name|name or service not known|name resolution|name does not resolve|gaierror|\blookup \S+.*(timeout|misbehaving|refused)|no servers could be reached)");
}

bool isConnectionFailure(const QString &line)
{
    return isLookupFailure(line)
           || matches(
               line,
               R"((?i)refused|ECONN|ETIMEDOUT|EHOSTUNREACH|timed? ?out|deadline exceeded|no route to host|unreachable|reset by peer|dial tcp)"
               R"(|no live upstreams|bad gateway|unavailable|(cannot|can't|could ?n.t|unable to|failed to|error) (connect|reach))"
               R"(|connect\w* .{0,40}(fail|error|lost|closed)|waiting for|not (up|ready|reachable|available)\b|://\S+.* failed)");
}

QList<Address> configuredAddresses(const Settings &settings)
{
    QList<Address> list;
    for (const Setting &variable : settings.of(Setting::Kind::Variable)) {
        const QString value = settings.expand(variable.value).trimmed();
        if (matches(variable.name, "(?i)NO_PROXY|BIND|LISTEN|ALLOWED|ORIGIN|IMAGE|^HOST(NAME)?$")
            || Redactor::isCredentialName(variable.name))
            continue;
        addFromText(list, settings, variable, value);
        const auto named = match(
            variable.name, "(?i)^(.*?)(HOST|HOSTNAME|ADDR|ADDRESS|SERVER|SERVICE|SVC|ENDPOINT|UPSTREAM|BACKEND)$");
        if (named.hasMatch() && isHostName(value)) {
            const Setting port = settings.variable(named.captured(1) + "PORT");
            list.append({value, port.value.toInt(), sourceOf(settings, variable, value), port});
        }
    }
    addFromText(list, settings, {},
                settings.expand(mapped(settings.of(Setting::Kind::Argument), &Setting::value).join(u' ')));
    for (const Setting &file : settings.of(Setting::Kind::File)) {
        QString text = file.value;
        text.remove(Pattern(R"((?m)^\s*#.*$)").compiled());
        // In a program, what stands outside quotes is code: `host=args.host`.
        if (matches(file.name, R"(\.(py|[cm]?js|ts|rb|php|java|go)$)"))
            text.remove(Pattern(R"((?i)\bhost(?:name)? *[=:] *[a-z_][\w.]*)").compiled());
        addFromText(list, settings, file, settings.expand(text));
    }
    return list;
}

QList<Address> configuredAddresses(const Scene &scene, const Workload &workload)
{
    QList<Address> list;
    for (const Container &container : workload.containers())
        list += configuredAddresses(Settings(scene, workload, container));
    return list;
}

QList<Address> addressesInComplaint(const QString &line, const Settings &settings)
{
    QString text = line;
    // Leave out the resolver's own address, and what nginx adds about its client.
    text.remove(Pattern(R"( on [\d.]+:53|[\d.:]+->[\d.]+:53|, (client|server|request|host|referrer): ("[^"]*"|[^,]*))")
                    .compiled());
    QList<Address> list;
    for (const auto &found : Pattern(R"(connect to ([\w.-]+) port (\d+))").compiled().globalMatch(text))
        addAddress(list, settings, {}, found.captured(1), found.captured(2));
    addFromText(list, settings, {}, text);
    for (
        const QString &host : captureAll(
            text,
            R"((?:lookup|ENOTFOUND|EAI_AGAIN|UnknownHostException:|resolve host:|to resolve(?! host)|can't resolve|bad address|can't find|in upstream|host name) \\?["']?([\w.-]*\w))"))
        addAddress(list, settings, {}, host, {});
    return list;
}

bool isCalledIn(const QString &line, const QString &host)
{
    static const QString before =
        R"((?://|@|\b(?:to|tcp[46]?|udp|at|from|on|for|lookup|resolve|reach|address|find|upstream|server|host(?: ?name)?)"
        R"(|E[A-Z_]{4,}|\w+Exception)\b[\s:=(\\"'\[]+))";
    static const QString after = R"((?::\d+)?["']?:? +(?:connect|is |failed|refused|timed|unreach|name or))";
    return line.contains(QRegularExpression(QString("%1%2|%2%3").arg(before, QRegularExpression::escape(host), after),
                                            QRegularExpression::CaseInsensitiveOption));
}

HostMeaning interpretHost(const Scene &scene, const QString &host, const QString &callerNamespace)
{
    if (isLoopback(host))
        return {};
    if (matches(host, R"(^[\d.]+$)")) {
        for (const Object &service : scene.all("Service", callerNamespace)) {
            if (service.spec()["clusterIP"] == host)
                return {service.ref()};
        }
        return {};
    }
    QStringList labels = host.split(u'.', Qt::SkipEmptyParts);
    const qsizetype suffix = labels.indexOf(QString("svc"), 1);
    if (suffix > 0)
        labels = labels.first(suffix);
    const auto inNamespace = [](const QString &name, const QString &ns) { return ObjectRef{"Service", ns, name}; };
    if (labels.size() == 1)
        return {inNamespace(labels[0], callerNamespace)};
    const bool ordinal = matches(labels.value(0), R"(-\d+$)");
    if (suffix < 0 && labels.size() == 2 && (ordinal || scene.find(inNamespace(labels[1], callerNamespace))))
        return {inNamespace(labels[1], callerNamespace), labels[0]};
    const bool publicSuffix = matches(
        labels.value(labels.size() - 1),
        "^([a-z]{2}|com|net|org|dev|app|edu|gov|biz|info|cloud|tech|internal|local|lan|corp|example|invalid|test)$");
    if (suffix < 0 && publicSuffix && !(labels.size() == 2 && scene.find({"Namespace", {}, labels[1]})))
        return {};
    if (labels.size() == 2)
        return {inNamespace(labels[0], labels[1])};
    return labels.size() == 3 && (suffix > 0 || ordinal) ? HostMeaning{inNamespace(labels[1], labels[2]), labels[0]}
                                                         : HostMeaning{};
}

QList<const Workload *> calledWorkloads(const Scene &scene, const Settings &settings, const QString &callerNamespace)
{
    QList<const Workload *> called;
    for (const Address &address : configuredAddresses(settings)) {
        const HostMeaning meaning = interpretHost(scene, address.host, callerNamespace);
        for (const Workload *backend : scene.backends(meaning.isInternal() ? scene.find(meaning.service) : Object()))
            appendNew(called, backend);
    }
    return called;
}

} // namespace podwright::diagnosis
