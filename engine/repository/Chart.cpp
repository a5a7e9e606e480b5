#include "repository/Chart.h"

#include "base/Yaml.h"
#include "objects/ChartValues.h"
#include "repository/Program.h"

#include <QDir>

namespace podwright::repository {

namespace {

Json valuesOfChart(const QString &path, const std::stop_token &stop)
{
    return Program{"helm", {"show", "values", path}}.output(stop).and_then(parseLenientYaml).value_or(Json());
}

// Empty when it is not there.
QString findDependency(const QDir &charts, const QString &name)
{
    const QStringList found = charts.entryList({name, name + "-[0-9v]*.tgz"}, QDir::AllEntries);
    return found.isEmpty() ? QString() : charts.filePath(found.first());
}

Json defaultsOfSubcharts(const QString &path, const Json &metadata, const std::stop_token &stop)
{
    const QDir charts(path + "/charts");
    QList<Json> dependencies = metadata["dependencies"].items();
    for (const QString &name : charts.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (!metadata["dependencies"].find("name", name))
            dependencies << Json::object({{"name", name}});
    }
    Json defaults = Json::object();
    for (const Json &dependency : dependencies) {
        if (const QString subchart = findDependency(charts, dependency["name"].text()); !subchart.isEmpty())
            defaults =
                defaults.with(dependency[dependency["alias"] ? "alias" : "name"].text(), valuesOfChart(subchart, stop));
    }
    return defaults;
}

} // namespace

Json Chart::defaults(const Checkout &checkout) const
{
    const QString file = Checkout::resolved(folder.value_or(QString()), "values.yaml");
    return objects::mergedValues(fixedDefaults, folder ? checkout.documentsIn(file).value(0).content : Json());
}

Result<Chart> chartInRepository(const Checkout &checkout, const QString &folder, const std::stop_token &stop)
{
    const Json metadata = checkout.documentsIn(Checkout::resolved(folder, "Chart.yaml")).value(0).content;
    const QDir charts(checkout.pathOf(folder) + "/charts");
    for (const Json &dependency : metadata["dependencies"].items()) {
        const QString name = dependency["name"].text().section(u'/', -1);
        const QString address = dependency["repository"].text();
        const QString beside = Checkout::resolved(folder, address.mid(QString("file://").size()));
        const QString source = address.startsWith("file://") && checkout.has(Checkout::resolved(beside, "Chart.yaml"))
                                   ? checkout.pathOf(beside)
                                   : findDependency(QDir(checkout.workTree + u'/' + folder + "/charts"), name);
        if (!findDependency(charts, name).isEmpty())
            continue;
        const QString link = charts.filePath(source.endsWith(".tgz") ? QFileInfo(source).fileName() : name);
        if (source.isEmpty() || !charts.mkpath(".") || !QFile::link(source, link))
            return invalid(Tr::tr("The chart in %1 lacks its dependency %2. Run “helm dependency build” there first.")
                               .arg(folder, name));
    }
    return Chart{checkout.pathOf(folder), folder, defaultsOfSubcharts(checkout.pathOf(folder), metadata, stop)};
}

Result<Chart> chartOfRelease(const Checkout &checkout, const objects::Release &release)
{
    const QString path = checkout.scratch("chart-" + release.record.uid());
    Files files{{"Chart.yaml", release.chart["metadata"].without("dependencies").dump()},
                {"values.yaml", release.chart["values"].dump()}};
    for (const Json &file : release.chart["templates"].items() + release.chart["files"].items())
        files.insert(Checkout::resolved({}, file["name"].text()),
                     QByteArray::fromBase64(file["data"].text().toLatin1()));
    Result<void> written;
    for (const auto &[name, content] : files.asKeyValueRange()) {
        if (written && !name.startsWith(".."))
            written = writeFile(path + u'/' + name, content);
    }
    return written.map([&] { return Chart{path, {}, release.chart["values"]}; });
}

Result<Chart> chartOfSource(const Checkout &checkout, const Json &source, const std::stop_token &stop)
{
    const QString address = source["repoURL"].text();
    const QString name = source["chart"].text();
    const QString folder = checkout.scratch("pulled");
    QDir(folder).removeRecursively();
    // Argo CD names a registry without a scheme.
    const bool isRegistry = !address.startsWith("http");
    const QStringList which = isRegistry ? QStringList{"--", "oci://" + address.section("://", -1) + u'/' + name}
                                         : QStringList{"--repo=" + address, "--", name};
    return Program{
        "helm",
        QStringList{"pull", "--untar", "--untardir=" + folder, "--version=" + source["targetRevision"].text()} + which,
        checkout.scratch({})}
        .output(stop)
        .map([&](const QByteArray &) {
            const QString path = folder + u'/' + name.section(u'/', -1);
            return Chart{
                path, {}, objects::mergedValues(defaultsOfSubcharts(path, {}, stop), valuesOfChart(path, stop))};
        });
}

} // namespace podwright::repository
