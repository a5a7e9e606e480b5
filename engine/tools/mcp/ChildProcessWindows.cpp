#include "base/Lists.h"
#include "tools/mcp/ChildProcess.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <windows.h>

namespace podwright::tools::mcp {

using namespace std::chrono_literals;

struct HandleCloser
{
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

namespace {

constexpr DWORD pipeBytes = 1 << 16;

bool openPipe(OwnedHandle &ours, OwnedHandle &theirs, bool weWrite)
{
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (CreatePipe(&reading, &writing, nullptr, pipeBytes) == 0)
        return false;
    ours.reset(weWrite ? writing : reading);
    theirs.reset(weWrite ? reading : writing);
    DWORD mode = PIPE_NOWAIT;
    return SetHandleInformation(theirs.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) != 0
           && (!weWrite || SetNamedPipeHandleState(ours.get(), &mode, nullptr, nullptr) != 0);
}

// Nothing at the end of the stream.
std::optional<DWORD> bytesWaitingIn(const OwnedHandle &pipe)
{
    DWORD count = 0;
    return PeekNamedPipe(pipe.get(), nullptr, 0, nullptr, &count, nullptr) != 0 ? std::optional(count) : std::nullopt;
}

// A doubled quote suits both the C runtime and cmd.exe, which starts launchers such as npx.cmd.
QString quotedArgument(QString argument)
{
    static const QRegularExpression plain(R"(\A[\w./\\:@+-]+\z)");
    static const QRegularExpression backslashesBeforeQuote(R"((\\+)(?="|\z))");
    if (plain.match(argument).hasMatch())
        return argument;
    return u'"' + argument.replace(backslashesBeforeQuote, R"(\1\1)").replace(u'"', "\"\"") + u'"';
}

std::wstring commandLineOf(const QString &program, const Command &command)
{
    // A full path may leave out its .exe or .cmd.
    const QString completed = QStandardPaths::findExecutable(program);
    const QString file = QDir::toNativeSeparators(completed.isEmpty() ? program : completed);
    const QString line = mapped(QStringList{file} + command.arguments, quotedArgument).join(u' ');
    if (!file.endsWith(".cmd", Qt::CaseInsensitive) && !file.endsWith(".bat", Qt::CaseInsensitive))
        return line.toStdWString();
    const QString shell = qEnvironmentVariable("SystemRoot") + "\\System32\\cmd.exe";
    return QString("\"%1\" /d /s /c \"%2\"").arg(shell, line).toStdWString();
}

// Returns an error code. The process inherits nothing but the streams, and has not begun to run.
DWORD createSuspended(PROCESS_INFORMATION &made, const QString &program, const Command &command,
                      std::array<HANDLE, 3> streams)
{
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> attributes(size);
    STARTUPINFOEXW start{};
    start.StartupInfo.cb = sizeof start;
    start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    start.StartupInfo.hStdInput = streams[0];
    start.StartupInfo.hStdOutput = streams[1];
    start.StartupInfo.hStdError = streams[2];
    start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    if (InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size) == 0)
        return GetLastError();

    QStringList variables = command.environment.toStringList();
    variables.sort(Qt::CaseInsensitive);
    std::wstring environment = variables.join(QChar(u'\0')).toStdWString() + L'\0';
    std::wstring line = commandLineOf(program, command);
    const std::wstring folder = QDir::toNativeSeparators(QDir(command.folder).absolutePath()).toStdWString();
    constexpr DWORD flags = CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP | CREATE_UNICODE_ENVIRONMENT
                            | EXTENDED_STARTUPINFO_PRESENT;
    const bool created = UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                                   streams.data(), sizeof streams, nullptr, nullptr)
                             != 0
                         && CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, flags, environment.data(),
                                           folder.c_str(), &start.StartupInfo, &made)
                                != 0;
    const DWORD failure = created ? 0 : GetLastError();
    DeleteProcThreadAttributeList(start.lpAttributeList);
    return failure;
}

} // namespace

struct ChildProcess::Native
{
    OwnedHandle job;
    OwnedHandle process;
    OwnedHandle alarm;
    OwnedHandle input;
    OwnedHandle output;
    OwnedHandle errors;
};

ChildProcess::ChildProcess()
    : m_native(std::make_unique<Native>())
{}

ChildProcess::~ChildProcess()
{
    end(0ms);
}

int ChildProcess::launch(const QString &program, const Command &command)
{
    auto &[job, process, alarm, input, output, errors] = *m_native;
    job.reset(CreateJobObjectW(nullptr, nullptr));
    alarm.reset(CreateEventW(nullptr, FALSE, FALSE, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    std::array<OwnedHandle, 3> theirs;
    if (!job || !alarm
        || SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits) == 0
        || !openPipe(input, theirs[0], true) || !openPipe(output, theirs[1], false)
        || !openPipe(errors, theirs[2], false))
        return int(GetLastError());

    PROCESS_INFORMATION made{};
    DWORD failure = createSuspended(made, program, command, {theirs[0].get(), theirs[1].get(), theirs[2].get()});
    if (failure != 0)
        return int(failure);
    process.reset(made.hProcess);
    const OwnedHandle thread(made.hThread);
    if (AssignProcessToJobObject(job.get(), process.get()) == 0 || ResumeThread(thread.get()) == DWORD(-1)) {
        failure = GetLastError();
        TerminateProcess(process.get(), 1);
    }
    return int(failure);
}

std::optional<QByteArray> ChildProcess::read(Stream stream)
{
    const OwnedHandle &pipe = stream == Stream::Output ? m_native->output : m_native->errors;
    const std::optional<DWORD> waiting = bytesWaitingIn(pipe);
    if (!waiting)
        return {};
    QByteArray bytes(*waiting, Qt::Uninitialized);
    DWORD count = 0;
    if (*waiting > 0 && ReadFile(pipe.get(), bytes.data(), *waiting, &count, nullptr) == 0)
        return {};
    bytes.resize(count);
    return bytes;
}

std::optional<qsizetype> ChildProcess::write(QByteArrayView bytes)
{
    // Such a pipe may take nothing of a piece that does not fit whole, so the pieces are small.
    constexpr qsizetype pieceBytes = 1024;
    qsizetype sent = 0;
    for (DWORD count = 1; count > 0 && sent < bytes.size(); sent += count) {
        const auto size = DWORD(std::min(pieceBytes, bytes.size() - sent));
        if (WriteFile(m_native->input.get(), bytes.data() + sent, size, &count, nullptr) == 0)
            return {};
    }
    return sent;
}

void ChildProcess::awaitStreams(bool errors, bool input, std::chrono::milliseconds limit)
{
    // Anonymous pipes cannot be waited for, only looked at.
    constexpr DWORD millisecondsBetweenLooks = 10;
    const Clock::time_point deadline = Clock::now() + limit;
    while (bytesWaitingIn(m_native->output) == DWORD(0) && (!errors || bytesWaitingIn(m_native->errors) == DWORD(0))) {
        if (WaitForSingleObject(m_native->alarm.get(), millisecondsBetweenLooks) != WAIT_TIMEOUT || input
            || Clock::now() >= deadline)
            return;
    }
}

void ChildProcess::wake()
{
    SetEvent(m_native->alarm.get());
}

std::optional<QString> ChildProcess::awaitEnd(std::chrono::milliseconds limit) const
{
    DWORD status = 0;
    if (WaitForSingleObject(m_native->process.get(), DWORD(limit.count())) != WAIT_OBJECT_0
        || GetExitCodeProcess(m_native->process.get(), &status) == 0)
        return {};
    return Tr::tr("It ended with status %1.").arg(status);
}

void ChildProcess::end(std::chrono::milliseconds grace)
{
    if (!m_native->process)
        return;
    m_native->input.reset();
    std::ignore = awaitEnd(grace);
    TerminateJobObject(m_native->job.get(), 1); // Also what a launcher such as npx has left behind.
    std::ignore = awaitEnd(1s);
    m_native->process.reset();
}

} // namespace podwright::tools::mcp
