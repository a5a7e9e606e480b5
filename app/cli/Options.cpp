#include "app/cli/Options.h"

#include "llm/ModelConfig.h"

#include <CLI/CLI.hpp>

namespace podwright::cli {

namespace {

CLI::Option *addText(CLI::App *command, const std::string &names, QString &target, const std::string &help)
{
    return command->add_option_function<std::string>(
        names, [&target](const std::string &value) { target = QString::fromStdString(value); }, help);
}

void addPairs(CLI::App *command, const std::string &name, const std::string &shape, QStringList &target,
              const std::string &help)
{
    const auto collect = [&target, name, shape](const std::vector<std::string> &pairs) {
        for (const std::string &pair : pairs) {
            // The pair is not quoted back, as it may be a secret.
            if (pair.find('=') == std::string::npos)
                throw CLI::ValidationError(name, "expected " + shape);
            target.append(QString::fromStdString(pair));
        }
    };
    command->add_option_function<std::vector<std::string>>(name, collect, help)
        ->type_name(shape)
        ->allow_extra_args(false);
}

void addModelOptions(CLI::App *command, Options &options)
{
    const auto isModel = [](const std::string &name) {
        const auto model = llm::parseModel(QString::fromStdString(name));
        return model || name == "none" ? std::string() : model.error().message.chopped(1).toStdString();
    };
    addText(command, "--model", options.model, "Use this model, whatever the settings say; or none")
        ->type_name("PROVIDER/NAME")
        ->check(isModel);
    addText(command, "--base-url", options.baseUrl, "The model's server, instead of the provider's own")
        ->type_name("URL");
}

void addTargetOptions(CLI::App *command, Options &options)
{
    CLI::Option *kubeconfig =
        addText(command, "--kubeconfig", options.kubeconfig, "Instead of KUBECONFIG or ~/.kube/config");
    CLI::Option *context = addText(command, "--context", options.context, "Instead of the current context");
    CLI::Option *ns = command->add_option_function<std::string>(
        "-n,--namespace",
        [&options](const std::string &value) {
            options.ns = value.empty() ? std::nullopt : std::optional(QString::fromStdString(value));
        },
        "Instead of the context's namespace");
    command
        ->add_flag_callback(
            "-A,--all-namespaces", [&options] { options.ns = QString(); }, "Look at the whole cluster")
        ->excludes(ns);
    addText(command, "--demo", options.demo, "Use a demo scenario instead of a cluster")
        ->excludes(kubeconfig)
        ->excludes(context);
    addModelOptions(command, options);
    command->add_flag("--read-only", options.readOnly, "Send nothing but reads, not even dry runs");
}

void addClusterCommands(CLI::App &app, Options &options)
{
    CLI::App *diagnose = app.add_subcommand("diagnose", "Find the root cause and plan a fix. Changes nothing");
    addText(diagnose, "--symptom", options.symptom, "What you see, in your own words");
    addTargetOptions(diagnose, options);
    addTargetOptions(app.add_subcommand("doctor", "Check each link to the cluster and the model"), options);
    addTargetOptions(
        app.add_subcommand("mcp", "Serve the read tools to another assistant, on standard input and output"), options);
}

void addKnowledgeCommands(CLI::App &app, Options &options)
{
    CLI::App *knowledge =
        app.add_subcommand("knowledge", "Search the runbooks, and add your team's own")->require_subcommand(1);
    const auto action = [&](const std::string &name, const std::string &help) {
        return knowledge->add_subcommand(name, help)->callback([&options, name] {
            options.action = QString::fromStdString(name);
        });
    };
    addText(action("add", "Add a file or folder of Markdown and text, or bring it up to date"), "PATH", options.text,
            "The file or folder")
        ->required();
    addText(action("remove", "Take a file or folder out again"), "PATH", options.text,
            "As it was added, or one of its files")
        ->required();
    addText(action("search", "Find the runbooks that fit"), "TEXT", options.text, "The trouble, in your own words")
        ->required();
    addText(action("show", "Print a runbook"), "ID", options.text, "From a search or a finding")->required();
    action("list", "List what was added");
}

CLI::App *addRunCommand(CLI::App &app, Options &options, const std::string &name, const std::string &help)
{
    CLI::App *command = app.add_subcommand(name, help);
    addText(command, "RUN", options.run, "The run's id")->required();
    return command;
}

void addDecisions(CLI::App &app, Options &options)
{
    CLI::App *apply = addRunCommand(app, options, "apply", "Apply a run's plan, or finish it, and watch that it works");
    CLI::App *edit = addRunCommand(app, options, "edit", "Change a run's plan, and preview it again");
    addText(addRunCommand(app, options, "reject", "Reject a run's plan"), "--reason", options.text,
            "Ask for another plan, which heeds this");
    addText(addRunCommand(app, options, "ask", "Ask the model about a run"), "QUESTION", options.text,
            "In your own words")
        ->required();
    addText(addRunCommand(app, options, "answer", "Answer an agent's question, and go on"), "ANSWER", options.text,
            "Leave out if you do not know");
    CLI::App *undo = addRunCommand(app, options, "undo", "Take a run's changes back");
    for (CLI::App *command : {apply, undo}) {
        command->add_flag("-y,--yes", options.yes, "Approve without being asked");
        addText(command, "--plan", options.plan, "Refuse any plan but this one");
        addText(command, "--confirm-context", options.confirmedContext, "The context's name, if it is protected");
    }
    for (CLI::App *command : {apply, edit}) {
        addPairs(command, "--set", "NAME=VALUE", options.values, "Answer one of the plan's inputs");
        addPairs(command, "--set-file", "NAME=PATH", options.valueFiles, "Answer an input with a file's content");
    }
    addPairs(edit, "--step", "N=PATH", options.stepFiles, "Take a file as the proposed YAML of step N");
    edit->add_option_function<std::vector<int>>(
            "--drop",
            [&options](const std::vector<int> &steps) { options.droppedSteps = {steps.begin(), steps.end()}; },
            "Take step N out of the plan")
        ->type_name("N")
        ->allow_extra_args(false);
    undo->add_flag("--preview", options.preview, "Only show what would be undone");
    undo->add_flag("--partial", options.partial, "Go ahead although some changes have to stay");
}

void addProviderCommands(CLI::App &app, Options &options)
{
    CLI::App *models = app.add_subcommand("models", "List a provider's models");
    CLI::App *key = app.add_subcommand("key", "Keep a provider's key in the system keychain")->require_subcommand(1);
    CLI::App *set = key->add_subcommand("set", "Store a key, read from standard input");
    CLI::App *remove = key->add_subcommand("remove", "Take a key out");
    remove->callback([&options] { options.removesKey = true; });
    std::vector<std::string> providers;
    for (const QString &name : enumNames(llm::Provider()))
        providers.push_back(name.toStdString());
    for (CLI::App *command : {models, set, remove}) {
        if (command == set)
            providers.insert(providers.end(), {"tavily", "pinecone", "embeddings"});
        addText(command, "PROVIDER", options.provider, "Whose API the server speaks")
            ->required()
            ->check(CLI::IsMember(providers));
        addText(command, "--base-url", options.baseUrl, "Instead of the server in the settings, or the provider's own")
            ->type_name("URL");
    }
}

// Read apart from the rest, so that wrong usage is reported in the format that was asked for.
Format formatIn(const QStringList &arguments)
{
    static const QRegularExpression flag(R"((?:^|\n)(?:-o|--output)[\n=]?(jsonl?)(?:\n|$))");
    const QString name = flag.match(arguments.join(u'\n')).captured(1);
    if (name.isEmpty())
        return Format::Text;
    return name == "json" ? Format::Json : Format::JsonLines;
}

} // namespace

std::optional<Options> parseOptions(const QStringList &arguments)
{
    Options options{.format = formatIn(arguments)};
    CLI::App app("Finds why something in a Kubernetes cluster is broken, and repairs it with your approval.",
                 "podwright-cli");
    app.set_version_flag("--version", PODWRIGHT_VERSION);
    app.require_subcommand(1)->fallthrough();
    app.add_option("-o,--output", "text, json (one report) or jsonl (the events as they happen)")
        ->check(CLI::IsMember({"text", "json", "jsonl"}));
    addClusterCommands(app, options);
    addDecisions(app, options);
    addText(addRunCommand(app, options, "export", "Print a run's plan for applying by other means"), "--format",
            options.exportFormat, "kubectl (the default) or kustomize")
        ->check(CLI::IsMember({"kubectl", "kustomize"}));
    addRunCommand(app, options, "show", "Print a stored run");
    app.add_subcommand("runs", "List the latest runs");
    app.add_subcommand("scenarios", "List the demo scenarios");
    addKnowledgeCommands(app, options);
    addProviderCommands(app, options);

    std::vector<std::string> reversed;
    for (qsizetype i = arguments.size() - 1; i > 0; --i)
        reversed.push_back(arguments[i].toStdString());
    try {
        app.parse(reversed);
        options.command = QString::fromStdString(app.get_subcommands().front()->get_name());
    } catch (const CLI::Success &request) {
        app.exit(request);
        return {};
    } catch (const CLI::Error &problem) {
        // CLI11 quotes what it did not expect, which here is likely to be the key.
        const bool quotesKey = app.got_subcommand("key") && problem.get_exit_code() == int(CLI::ExitCodes::ExtrasError);
        const char *what = quotesKey ? "Too many arguments: a key is read from standard input" : problem.what();
        options.usageError = QString("%1. See podwright-cli --help.").arg(QString::fromUtf8(what));
    }
    return options;
}

} // namespace podwright::cli
