#include "tools/ClusterTools.h"

namespace podwright::tools {

using diagnosis::Read;
using strategy::Tool;

QList<Tool> clusterTools(const std::function<inspect::Inspector &()> &inspector)
{
    const auto reading = [inspector](Read::Kind kind) {
        return [inspector, kind](const strategy::Context &context, const Json &arguments) {
            const QString type = kind == Read::Kind::Log ? QString("Pod") : arguments["kind"].text();
            const Read read{kind,
                            type,
                            arguments["namespace"].text(),
                            arguments["name"].text(),
                            arguments["container"].text(),
                            arguments["previous"].isTrue()};
            return inspector().read(kind == Read::Kind::List ? Read::list(type, read.ns) : read, context.stop);
        };
    };
    const Tool::Parameter kind{"kind", "string",
                               "Such as Deployment, or Certificate.cert-manager.io for a custom resource."};
    const Tool::Parameter ns{"namespace", "string", "Leave out for all namespaces, and for kinds that have none.",
                             false};
    const Tool::Parameter name{"name", "string", "The object's name."};
    return {{"list_objects", "Lists the objects of one kind.", {kind, ns}, reading(Read::Kind::List)},
            {"get_object", "Reads one object.", {kind, ns, name}, reading(Read::Kind::Get)},
            {"read_logs",
             "Reads the end of a pod's log.",
             {ns,
              name,
              {"container", "string", "The container's name."},
              {"previous", "boolean", "Read the run before the last restart.", false}},
             reading(Read::Kind::Log)},
            {"list_custom_kinds",
             "Lists the kinds that extensions have added to the cluster.",
             {},
             reading(Read::Kind::CustomTypes)}};
}

strategy::ToolCall callFor(const Read &read)
{
    static const QStringList tools{"list_objects", "get_object", "read_logs", "list_custom_kinds"};
    QList<Json::Member> arguments{{"kind", read.kind == Read::Kind::Log ? QString() : read.type},
                                  {"namespace", read.ns},
                                  {"name", read.name},
                                  {"container", read.container}};
    arguments.removeIf([](const Json::Member &argument) { return argument.second == ""; });
    if (read.previous)
        arguments.append({"previous", true});
    return {tools.at(qsizetype(read.kind)), Json::object(arguments)};
}

} // namespace podwright::tools
