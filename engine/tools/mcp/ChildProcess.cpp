#include "tools/mcp/ChildProcess.h"

#include <QDir>
#include <QStandardPaths>

namespace podwright::tools::mcp {

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const Command &command)
{
    if (!command.folder.isEmpty() && !QDir(command.folder).exists())
        return invalid(Tr::tr("Its folder “%1” does not exist.").arg(command.folder));
    const QStringList path = command.environment.value("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    const bool isPath = QDir::fromNativeSeparators(command.program).contains(u'/');
    const QString program = isPath ? QDir(command.folder).absoluteFilePath(command.program)
                                   : QStandardPaths::findExecutable(command.program, path);
    if (program.isEmpty())
        return invalid(
            Tr::tr("Its command “%1” is not on the PATH. Install it, or give its full path.").arg(command.program));

    std::unique_ptr<ChildProcess> child(new ChildProcess);
    if (const int failure = child->launch(program, command); failure != 0)
        return invalid(Tr::tr("Its command “%1” cannot be started: %2.").arg(program, qt_error_string(failure)));
    return child;
}

} // namespace podwright::tools::mcp
