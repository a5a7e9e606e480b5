#include "repository/Program.h"

#include "base/Processes.h"
#include "base/Text.h"
#include "base/UserEnvironment.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace podwright::repository {

namespace {

constexpr std::chrono::minutes programLimit{5};
constexpr qsizetype maxProgramOutput = qsizetype(64) << 20;

QString pathOfProgram(const QString &name)
{
    return QStandardPaths::findExecutable(
        name, userEnvironment().value("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts));
}

} // namespace

bool Program::isInstalled(const QString &name)
{
    return !pathOfProgram(name).isEmpty();
}

Result<Program::Outcome> Program::run(const std::stop_token &stop) const
{
    if (!isInstalled(name))
        return fail(Error::Kind::NotFound,
                    Tr::tr("%1 is needed for this, and is not on your PATH. Install it.").arg(name));
    QProcessEnvironment environment = userEnvironment();
    for (const auto &[variable, value] : variables.asKeyValueRange())
        environment.insert(variable, value);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    // Only the terminal's own group may ask there for a password or a passphrase.
    const bool leadsGroup = !isTerminal(stdin);
    if (leadsGroup)
        giveOwnGroup(process);
    process.start(pathOfProgram(name), arguments);
    if (!process.waitForStarted())
        return invalid(Tr::tr("%1 cannot be started: %2.").arg(name, process.errorString()));
    process.write(input);
    process.closeWriteChannel();
    const QDeadlineTimer deadline(programLimit);
    while (!process.waitForFinished(100) && process.state() != QProcess::NotRunning) {
        if (!stop.stop_requested() && !deadline.hasExpired() && process.bytesAvailable() <= maxProgramOutput)
            continue;
        askToEnd(process, leadsGroup); // So that git removes its locks.
        if (!process.waitForFinished(500))
            forceToEnd(process, leadsGroup);
        process.waitForFinished();
        return stop.stop_requested() ? cancelled()
                                     : invalid(Tr::tr("%1 took over %2 minutes, or printed over %3.")
                                                   .arg(name, programLimit.count(), describeSize(maxProgramOutput)));
    }
    return Outcome{process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
                   process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError()).trimmed()};
}

Result<QByteArray> Program::output(const std::stop_token &stop) const
{
    return run(stop).and_then([&](const Outcome &outcome) -> Result<QByteArray> {
        if (outcome.succeeded)
            return outcome.output;
        return fail(Error::Kind::BadReply, Tr::tr("%1 failed: %2").arg(name, shortened(outcome.remarks, 600)));
    });
}

} // namespace podwright::repository
