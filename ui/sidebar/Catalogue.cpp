#include "ui/sidebar/Catalogue.h"

#include <QFileInfo>

namespace podwright::ui {

namespace {

void addUsualContexts(Catalogue &catalogue, const StartOptions &options)
{
    const Result<KubeContexts> config = readContexts(catalogue.kubeconfig);
    if (!config) {
        catalogue.problemIsExpected =
            config.error().kind == Error::Kind::NotFound && options.kubeconfig.isEmpty() && options.context.isEmpty();
        if (!catalogue.problemIsExpected || options.demo.isEmpty())
            catalogue.problem = config.error();
        return;
    }
    for (const KubeContext &context : config->all)
        catalogue.contexts.append({context, catalogue.kubeconfig});
    if (!options.demo.isEmpty())
        return;
    catalogue.chosen = {catalogue.kubeconfig, options.context.isEmpty() ? config->current : options.context};
    catalogue.ns = catalogue.chosen.context.isEmpty() ? QString() : options.ns;
    catalogue.keepChosen();
}

void addOpenedContexts(Catalogue &catalogue, const QString &file)
{
    const Result<KubeContexts> config = readContexts({file});
    if (!config || catalogue.problemIsExpected) {
        catalogue.problem = config ? std::nullopt : std::optional(config.error());
        catalogue.problemIsExpected = false;
    }
    if (!config)
        return;
    catalogue.openedFiles << file;
    for (const KubeContext &context : catalogue.kubeconfig.contains(file) ? QList<KubeContext>() : config->all)
        catalogue.contexts.append({context, {file}, true});
}

} // namespace

qsizetype Catalogue::indexOf(const Target &target) const
{
    const auto found = std::ranges::find_if(contexts, [&](const ListedContext &one) {
        return one.name == target.context && one.kubeconfig == target.kubeconfig;
    });
    return found == contexts.end() ? -1 : found - contexts.begin();
}

void Catalogue::keepChosen()
{
    if (!chosen.context.isEmpty() && indexOf(chosen) < 0)
        contexts.append({{.name = chosen.context}, chosen.kubeconfig});
}

QString Catalogue::titleOf(const ListedContext &context) const
{
    const bool hasNamesake = std::ranges::count(contexts, context.name, &ListedContext::name) > 1;
    return hasNamesake && context.isOpened
               ? QString("%1 (%2)").arg(context.name, QFileInfo(context.kubeconfig.first()).fileName())
               : context.name;
}

Catalogue Catalogue::load(const StartOptions &options, const QStringList &openedFiles)
{
    Catalogue catalogue{.kubeconfig = locateKubeconfig(options.kubeconfig),
                        .scenarios = podwright::scenarios(),
                        .scenario = "crashloopbackoff"};
    addUsualContexts(catalogue, options);
    for (const QString &file : openedFiles)
        addOpenedContexts(catalogue, file);
    if (options.demo.isEmpty())
        return catalogue;
    if (const Result<Scenario> scenario = findScenario(options.demo)) {
        catalogue.scenario = scenario->id;
        catalogue.ns = options.ns;
    } else {
        catalogue.problem = scenario.error();
        catalogue.problemIsExpected = false;
    }
    return catalogue;
}

} // namespace podwright::ui
