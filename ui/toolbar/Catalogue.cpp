#include "ui/toolbar/Catalogue.h"

#include "base/Lists.h"

namespace podwright::ui {

namespace {

void addContexts(Catalogue &catalogue, const kube::Kubeconfig &config, const StartOptions &options)
{
    catalogue.contexts = config.contexts();
    if (!options.demo.isEmpty())
        return;
    catalogue.context = options.context.isEmpty() ? config.currentContext() : options.context;
    catalogue.ns = catalogue.context.isEmpty() ? QString() : options.ns;
    catalogue.keepContext();
}

} // namespace

void Catalogue::keepContext()
{
    if (!context.isEmpty() && !mapped(contexts, &kube::Context::name).contains(context))
        contexts.append({.name = context});
}

Catalogue Catalogue::load(const StartOptions &options)
{
    Catalogue catalogue{.kubeconfig = kube::Kubeconfig::locate(options.kubeconfig),
                        .scenarios = demo::scenarios(),
                        .scenario = "crashloopbackoff"};
    if (const Result<kube::Kubeconfig> config = kube::Kubeconfig::load(catalogue.kubeconfig)) {
        addContexts(catalogue, *config, options);
    } else {
        catalogue.problemIsExpected =
            config.error().kind == Error::Kind::NotFound && options.kubeconfig.isEmpty() && options.context.isEmpty();
        if (!catalogue.problemIsExpected || options.demo.isEmpty())
            catalogue.problem = config.error();
    }
    if (options.demo.isEmpty())
        return catalogue;
    if (const Result<demo::Scenario> scenario = demo::findScenario(options.demo)) {
        catalogue.scenario = scenario->id;
        catalogue.ns = options.ns;
    } else {
        catalogue.problem = scenario.error();
        catalogue.problemIsExpected = false;
    }
    return catalogue;
}

} // namespace podwright::ui
