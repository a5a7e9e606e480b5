// The fuzz targets. FUZZ_TARGET names the one to run, and each aborts when a promise of its parser is broken.

#include "base/FieldPath.h"
#include "base/Text.h"
#include "base/Yaml.h"
#include "evidence/logs/LogDigester.h"
#include "evidence/logs/LogReading.h"
#include "kube/Kubeconfig.h"
#include "kube/Quantity.h"
#include "kube/api/WatchStream.h"
#include "llm/wire/EventStream.h"

#include <QTemporaryFile>

namespace podwright::fuzz {

namespace {

void require(bool holds, const char *promise)
{
    if (!holds)
        qFatal("Broken promise: %s", promise);
}

void survivesYaml(const Json &value)
{
    const Result<Json> back = parseYaml(toYaml(value).toUtf8());
    require(back ? *back == value : back.error().message.contains("too deeply"), "YAML gives back what was written");
}

void yaml(const QByteArray &input)
{
    const Result<Json> value = parseYaml(input);
    if (value)
        survivesYaml(*value);
    else
        require(value.error().line > 0 && printable(value.error().message) == value.error().message, "a clean error");
    survivesYaml(Json::object({{QString::fromUtf8(input), QStringList{QString::fromUtf8(input)}}}));
}

void json(const QByteArray &input)
{
    const Result<Json> value = Json::parse(input);
    if (!value)
        return;
    const Result<Json> back = Json::parse(value->dump());
    require(back && *back == *value, "JSON gives back what was written");
    survivesYaml(*value);
}

// A path, and on the following lines two documents.
void fieldPath(const QByteArray &input)
{
    const QByteArrayList lines = input.split('\n');
    const Json before = Json::parse(lines.value(1)).value_or(Json());
    const Json after = Json::parse(lines.value(2)).value_or(Json());
    if (const Result<FieldPath> path = FieldPath::parse(QString::fromUtf8(lines.first()))) {
        const Result<FieldPath> again = FieldPath::parse(path->toString());
        require(again && *again == *path, "a path reads back from its text");
        path->leaf();
        path->set(before, path->get(after));
    }
    // Null stands for an absent field, so it cannot be set.
    if (input.contains("null"))
        return;
    Result<Json> changed = before;
    for (const FieldChange &change : changedFields(before, after)) {
        changed = FieldPath::parse(change.path.toString()).and_then([&](const FieldPath &path) {
            return path.set(*changed, change.after);
        });
        require(bool(changed), "a change can be made");
    }
    require(*changed == after, "the changes lead to the second document");
}

void quantity(const QByteArray &input)
{
    const std::optional<double> amount = kube::parseQuantity(QString::fromUtf8(input));
    if (!amount)
        return;
    require(std::isfinite(*amount), "a quantity is finite");
    for (const QString &resource : QStringList{"cpu", "memory", "pods"}) {
        const std::optional<double> back = kube::parseQuantity(kube::formatQuantity(*amount, resource));
        require(back && (*amount > 1e15 || *back >= *amount - (std::abs(*amount) * 1e-9) - 2),
                "a quantity is rounded up");
    }
}

template<typename Stream>
auto feedInPieces(Stream &stream, const QByteArray &input)
{
    const qsizetype size = 1 + (input.size() % 7);
    auto events = stream.feed({});
    for (qsizetype at = 0; at < input.size(); at += size)
        events += stream.feed(input.mid(at, size));
    return events;
}

void serverSentEvents(const QByteArray &input)
{
    for (const bool jsonLines : {false, true}) {
        llm::EventStream whole(jsonLines);
        llm::EventStream split(jsonLines);
        require(whole.feed(input) == feedInPieces(split, input) && whole.rest() == split.rest(),
                "where a stream is split does not matter");
    }
}

void watch(const QByteArray &input)
{
    kube::WatchStream whole({"Pod", "v1", "pods", true}, "1", 1024);
    kube::WatchStream split = whole;
    const auto isSame = [](const kube::WatchEvent &a, const kube::WatchEvent &b) {
        return a.type == b.type && a.objects.first().json() == b.objects.first().json();
    };
    require(std::ranges::equal(whole.feed(input), feedInPieces(split, input), isSame)
                && whole.resourceVersion() == split.resourceVersion()
                && whole.failure().has_value() == split.failure().has_value(),
            "where a stream is split does not matter");
    require(!whole.resourceVersion().isEmpty(), "a watch can always be resumed");
}

void logDigest(const QByteArray &input)
{
    const auto digest = [&](qsizetype size) {
        evidence::LogDigester digester;
        for (qsizetype at = 0; at < input.size(); at += size)
            digester.feed(input.mid(at, size));
        const evidence::LogDigest log = digester.finish();
        evidence::tellingErrorOf(log);
        QStringList texts;
        for (const evidence::LogTemplate &one : log.templates) {
            evidence::courseOf(one, log, {});
            texts << QString::number(one.seen.count) + one.said << one.lines;
        }
        for (const evidence::LoggedRoute &route : log.routes)
            texts << route.name;
        return texts.join(u' ');
    };
    const QString whole = digest(input.size());
    require(whole == digest(1 + (input.size() % 7)), "where a log is split does not matter");
    require(!whole.contains(u'\x1b'), "no escape is left");
}

// No endpoint is made, as that would open the files and run the programs that the input names.
void kubeconfig(const QByteArray &input)
{
    static QTemporaryFile file;
    require(file.open() && file.resize(0) && file.write(input) == input.size() && file.flush(), "a scratch file");
    if (const Result<kube::Kubeconfig> config = kube::Kubeconfig::load({file.fileName()}))
        config->contexts();
    else
        require(config.error().message.contains(file.fileName()), "an error names the file");
}

void printableText(const QByteArray &input)
{
    const QString text = QString::fromUtf8(input);
    // Cutting a text may leave half of a surrogate pair.
    require(
        std::ranges::none_of(printable(text.chopped(text.size() / 4)),
                             [](QChar c) { return c.category() == QChar::Other_Control && c != u'\n' && c != u'\t'; }),
        "no control character is left");
}

} // namespace

} // namespace podwright::fuzz

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    using namespace podwright::fuzz;
    static const auto target = QHash<QByteArray, void (*)(const QByteArray &)>{
        {"yaml", yaml},
        {"json", json},
        {"field-path", fieldPath},
        {"quantity", quantity},
        {"sse", serverSentEvents},
        {"watch", watch},
        {"log", logDigest},
        {"kubeconfig", kubeconfig},
        {"printable",
         printableText}}.value(qgetenv("FUZZ_TARGET"));
    require(target != nullptr, "FUZZ_TARGET names a target");
    target(QByteArray(data, qsizetype(size)));
    return 0;
}
