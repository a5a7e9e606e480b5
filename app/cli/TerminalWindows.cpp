#include "app/cli/Terminal.h"

#include <array>
#include <csignal>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace podwright::cli {

namespace {

// The streams carry UTF-8 with plain line feeds, as elsewhere. The console outlives the program, so it is put back.
struct ConsoleEncoding
{
    const UINT usual = GetConsoleOutputCP();

    ConsoleEncoding()
    {
        SetConsoleOutputCP(CP_UTF8);
        std::ignore = _setmode(_fileno(stdout), _O_BINARY);
    }
    ~ConsoleEncoding() { SetConsoleOutputCP(usual); }
} consoleEncoding;

std::stop_source interruption;

// Windows calls this on a thread of its own.
BOOL WINAPI onInterrupt(DWORD event)
{
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        return FALSE;
    if (!interruption.request_stop())
        std::_Exit(128 + SIGINT);
    return TRUE;
}

} // namespace

std::optional<QString> prompt(const QString &question, bool secret)
{
    const HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
    DWORD usual = 0;
    GetConsoleMode(console, &usual);
    SetConsoleMode(console, secret ? usual & ~DWORD(ENABLE_ECHO_INPUT) : usual);
    printErr(question + u' ');
    QString line;
    std::array<wchar_t, 256> piece{};
    DWORD count = 0;
    while (!line.endsWith(u'\n') && ReadConsoleW(console, piece.data(), DWORD(piece.size()), &count, nullptr) != 0
           && count > 0)
        line += QString::fromWCharArray(piece.data(), count);
    SetConsoleMode(console, usual);
    if (secret)
        printErr("\n");
    constexpr char16_t endOfInput = 0x1a; // Ctrl+Z
    if (!line.endsWith("\r\n") || line.startsWith(QChar(endOfInput)))
        return {};
    return line.chopped(2);
}

std::stop_token stopOnInterrupt()
{
    [[maybe_unused]] static const BOOL installed = SetConsoleCtrlHandler(onInterrupt, TRUE);
    return interruption.get_token();
}

} // namespace podwright::cli
