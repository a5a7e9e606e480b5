#include "kube/credentials/ExecPlugin.h"

#include "base/Processes.h"
#include "base/Text.h"
#include "base/UserEnvironment.h"
#include "kube/SignInChannel.h"
#include "kube/config/Entry.h"
#include "kube/credentials/PluginVoice.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace podwright::kube {

namespace {

constexpr std::chrono::minutes signInLimit{15};
constexpr qsizetype maxPluginOutput = 1 << 20;

tl::unexpected<Error> pluginFailure(const ExecPlugin &plugin, const Message &why, const QString &detail = {})
{
    return fail(Error::Kind::Unauthorized,
                Tr::tr("The sign-in plugin %1 of context “%2” failed. %3").arg(plugin.name(), plugin.context, why),
                detail);
}

Result<QString> findPlugin(const ExecPlugin &plugin, const QProcessEnvironment &environment)
{
    const QString command = plugin.exec["command"].text();
    const QStringList folders = environment.value("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    QString program = QStandardPaths::findExecutable(command, folders);
    if (!program.isEmpty())
        return program;
    const bool isPath = QDir::fromNativeSeparators(command).contains(u'/');
    if (isPath && QFileInfo::exists(command))
        return pluginFailure(plugin, Tr::tr("%1 is not executable. Check its permissions.").arg(command));
    const QString hint = printable(plugin.exec["installHint"].text()).trimmed();
    const Message missing = isPath ? Tr::tr("There is no %1.") : Tr::tr("%1 is not on your PATH.");
    return pluginFailure(plugin, missing.arg(command) + u' '
                                     + (hint.isEmpty() ? Tr::tr("Install it, or give its full path.") : hint));
}

QProcessEnvironment pluginEnvironment(const ExecPlugin &plugin, QProcessEnvironment environment, bool interactive)
{
    for (const Json &variable : plugin.exec["env"].items())
        environment.insert(variable["name"].text(), variable["value"].text());
    const Json spec = Json::object().with("interactive", interactive);
    const Json info = Json::object({{"apiVersion", plugin.exec["apiVersion"]},
                                    {"kind", "ExecCredential"},
                                    {"spec", plugin.cluster ? spec.with("cluster", plugin.cluster) : spec}});
    environment.insert("KUBERNETES_EXEC_INFO", QString::fromUtf8(info.dump()));
    return environment;
}

// No error quotes the output, as even a malformed one may hold a token.
Result<ExecPlugin::Issued> issuedIn(const ExecPlugin &plugin, const QByteArray &output)
{
    const auto unusable = [&](const Message &why) {
        return pluginFailure(plugin, why + u' ' + Tr::tr("Update it, or check its arguments in the kubeconfig."));
    };
    const Json reply = parseConfigText(output).value_or(Json());
    const Json status = reply["status"];
    if (!reply.isObject() || (reply["kind"] && reply["kind"] != "ExecCredential"))
        return unusable(Tr::tr("What it printed is not an ExecCredential."));
    if (reply["apiVersion"] && reply["apiVersion"] != plugin.exec["apiVersion"])
        return unusable(Tr::tr("It answered in another apiVersion than %1.").arg(plugin.exec["apiVersion"].text()));
    const QByteArray token = status["token"].text().toUtf8();
    const QByteArray certificate = status["clientCertificateData"].text().toUtf8();
    const QByteArray key = status["clientKeyData"].text().toUtf8();
    if (certificate.isEmpty() != key.isEmpty())
        return unusable(Tr::tr("It gave only one of a certificate and its key."));
    if (token.isEmpty() && certificate.isEmpty())
        return unusable(Tr::tr("It gave neither a token nor a certificate."));
    const QDateTime expires = QDateTime::fromString(status["expirationTimestamp"].text(), Qt::ISODateWithMs);
    if (status["expirationTimestamp"] && !expires.isValid())
        return unusable(Tr::tr("Its expirationTimestamp is not a time."));
    return (token.isEmpty() ? Credentials() : bearer(token, plugin.name())).map([&](const Credentials &header) {
        return ExecPlugin::Issued{{header.authorization, certificate, key}, expires};
    });
}

void endPlugin(QProcess &process, bool leadsGroup)
{
    if (process.processId() <= 0)
        return;
    askToEnd(process, leadsGroup);
    if (process.waitForFinished(300))
        return;
    forceToEnd(process, leadsGroup);
    process.waitForFinished();
}

} // namespace

QString ExecPlugin::name() const
{
    return printable(QFileInfo(exec["command"].text()).fileName());
}

Result<ExecPlugin::Issued> ExecPlugin::run(const std::stop_token &stop) const
{
    const bool interactive = isTerminalLent() && isTerminal(stdin) && exec["interactiveMode"] != "Never";
    if (exec["interactiveMode"] == "Always" && !interactive)
        return pluginFailure(*this, Tr::tr("Its interactiveMode is Always, and there is no terminal. Use podwright-cli "
                                           "in a terminal, or sign in there and set it to IfAvailable."));
    const QProcessEnvironment environment = userEnvironment();
    const Result<QString> program = findPlugin(*this, environment);
    if (!program)
        return fail(program.error());

    QProcess process;
    process.setProcessEnvironment(pluginEnvironment(*this, environment, interactive));
    if (interactive)
        process.setInputChannelMode(QProcess::ForwardedInputChannel);
    else
        process.setStandardInputFile(QProcess::nullDevice());
    // In a group of its own, a stop reaches its children too; but only the terminal's group may ask on the terminal.
    const bool leadsGroup = !isTerminalLent() || (!isTerminal(stdin) && !isTerminal(stderr));
    if (leadsGroup)
        giveOwnGroup(process);
    process.start(*program, exec["args"].texts());
    if (!process.waitForStarted())
        return pluginFailure(*this, Tr::tr("%1 cannot be started: %2.").arg(*program, process.errorString()));

    PluginVoice voice(*this);
    QByteArray output;
    const QDeadlineTimer deadline(signInLimit);
    bool ended = false;
    while (!ended && !stop.stop_requested() && !deadline.hasExpired() && output.size() <= maxPluginOutput) {
        ended = process.waitForFinished(150) || process.state() == QProcess::NotRunning;
        output += process.readAllStandardOutput();
        voice.hear(process.readAllStandardError(), output.left(maxPluginOutput));
    }
    endPlugin(process, leadsGroup);
    const QString said = voice.end();

    const bool succeeded = ended && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    if (!succeeded && stop.stop_requested())
        return cancelled();
    if (output.size() > maxPluginOutput)
        return pluginFailure(*this, Tr::tr("It printed over 1 MB. Check its arguments in the kubeconfig."));
    if (succeeded)
        return issuedIn(*this, output);
    Message why = Tr::tr("It ended with status %1.").arg(process.exitCode());
    if (!ended)
        why = Tr::tr("The sign-in was not completed within %1 minutes.").arg(signInLimit.count());
    else if (process.exitStatus() == QProcess::CrashExit)
        why = Tr::tr("It crashed, or was killed.");
    return pluginFailure(*this, said.isEmpty() ? why : Tr::tr("%1 It said: %2").arg(why, said), said);
}

} // namespace podwright::kube
