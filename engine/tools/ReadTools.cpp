#include "tools/ReadTools.h"
#include "base/Lists.h"
#include "base/Text.h"

namespace podwright::tools {

namespace {

QList<strategy::Tool> withDetails(QList<strategy::Tool> tools)
{
    const QString kind = "`kind` is a Kubernetes kind as kubectl takes it, such as Deployment, svc or "
                         "certificates.cert-manager.io. ";
    const QHash<QString, QString> details{
        {"list_objects", kind + "Gives a line for each object, the unwell first, and says how many were left out."},
        {"get_object", kind
                           + "Defaults and server-kept metadata are left out, and Secret values are masked. A long "
                             "object is cut: read the rest with `field`, a path such as "
                             "spec.template.spec.containers[name=app].env."},
        {"read_logs", "`name` is that of a Kubernetes pod, or of a workload, whose least well pod is then read. "
                      "`container` defaults to the first. Of the last 1,000 lines, those that repeat are shown once."},
        {"list_events", "These are the Kubernetes events of one namespace, warnings first. `name` narrows them by the "
                        "object that they are about."},
        {"rollout_history", "`kind` is Deployment, StatefulSet or DaemonSet. The newest revision comes first, with "
                            "the fields of its pod template that differ from the one before."},
        {"list_custom_kinds", "list_objects and get_object take each of them as `kind`."}};
    for (strategy::Tool &tool : tools)
        tool.details = details[tool.name];
    return tools;
}

using evidence::Query;

// By the kind of their query.
QStringList queryTools()
{
    return {"list_objects", "get_object", "read_logs", "list_custom_kinds"};
}

// The text of a log stays out: the secrets that would be masked in it may not be read yet.
QString inBrief(const Query &query, const evidence::Snapshot &known)
{
    if (query.kind == Query::Kind::Log)
        return Tr::tr("lines read: %1").arg(known.log(query).size());
    QStringList names = mapped(filtered(known.customTypes(), &kube::ResourceType::isCustom), &kube::ResourceType::kind);
    if (query.kind != Query::Kind::CustomTypes)
        names = mapped(known.objects(query.type, query.ns), &kube::Object::name);
    if (query.kind == Query::Kind::Get)
        names.removeIf([&](const QString &name) { return name != query.name; });
    return names.isEmpty() ? Tr::tr("none")
                           : Tr::tr("%1 found: %2").arg(names.size(), shortened(names.mid(0, 20).join(", "), 160));
}

} // namespace

strategy::ToolCall callFor(const Query &query)
{
    const bool isLog = query.kind == Query::Kind::Log;
    QList<Json::Member> arguments{{"kind", isLog ? QString() : query.type},
                                  {"namespace", query.ns},
                                  {"name", query.name},
                                  {"container", query.container}};
    arguments.removeIf([](const Json::Member &argument) { return argument.second == ""; });
    if (query.previous)
        arguments.append({"previous", true});
    if (query.lines != Query::usualLines)
        arguments.append({"lines", query.lines});
    return {queryTools().at(qsizetype(query.kind)), Json::object(arguments)};
}

QList<strategy::Tool> tersely(QList<strategy::Tool> tools, const std::function<sources::Collector &()> &collector)
{
    tools.removeIf([](const strategy::Tool &tool) { return !queryTools().contains(tool.name); });
    for (strategy::Tool &tool : tools) {
        tool.run = [collector, kind = Query::Kind(queryTools().indexOf(tool.name))](const strategy::Context &context,
                                                                                    const Json &given) {
            const Query query{kind,
                              kind == Query::Kind::Log ? QString("Pod") : given["kind"].text(),
                              given["namespace"].text(),
                              given["name"].text(),
                              given["container"].text(),
                              given["previous"].isTrue(),
                              int(given["lines"].integer(Query::usualLines))};
            return collector().collect(query, context.stop).map(std::bind_front(inBrief, query));
        };
    }
    return tools;
}

QList<strategy::Tool> readTools(const std::function<ClusterReader &()> &reader)
{
    using strategy::Context;
    using Parameter = strategy::Tool::Parameter;
    const auto addressIn = [](const Json &arguments) {
        return ClusterReader::Address{arguments["kind"].text(), arguments["namespace"].text(),
                                      arguments["name"].text()};
    };
    // The descriptions are sent with every request, so they are terse.
    const Parameter kind{"kind", "string", {}};
    const Parameter ns{"namespace", "string", {}, false};
    const Parameter name{"name", "string", {}};
    const Parameter partOfName{"name", "string", "Part of a name", false};
    return withDetails(
        {{"list_objects",
          "Lists objects of any kind, with their state.",
          {kind, ns, partOfName},
          [=](const Context &context, const Json &arguments) {
              return reader().list(addressIn(arguments), context.stop);
          }},
         {"get_object",
          "Reads one object as YAML.",
          {kind, ns, name, {"field", "string", "Only this path, such as status", false}},
          [=](const Context &context, const Json &arguments) {
              return reader().describe(addressIn(arguments), arguments["field"].text(), context.stop);
          }},
         {"read_logs",
          "Reads the end of the log of a pod or workload.",
          {ns,
           name,
           {"container", "string", {}, false},
           {"previous", "boolean", "The run before the last restart", false},
           {"contains", "string", "Only lines with this text", false}},
          [=](const Context &context, const Json &arguments) {
              return reader().logs({arguments["namespace"].text(), arguments["name"].text(),
                                    arguments["container"].text(), arguments["previous"].isTrue()},
                                   arguments["contains"].text(), context.stop);
          }},
         {"list_events",
          "Lists recent events.",
          {ns, partOfName},
          [=](const Context &context, const Json &arguments) {
              return reader().events(arguments["namespace"].text(), arguments["name"].text(), context.stop);
          }},
         {"rollout_history",
          "Lists a workload's revisions and what each changed.",
          {kind, ns, name},
          [=](const Context &context, const Json &arguments) {
              return reader().history(addressIn(arguments), context.stop);
          }},
         {"list_custom_kinds", "Lists the custom resource kinds.", {}, [=](const Context &context, const Json &) {
              return reader().customKinds(context.stop);
          }}});
}

} // namespace podwright::tools
