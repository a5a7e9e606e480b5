#include "app/cli/Terminal.h"

#include <csignal>
#include <iostream>
#include <termios.h>
#include <thread>
#include <unistd.h>

namespace podwright::cli {

void printOut(const QString &text)
{
    std::cout << text.toStdString() << std::flush;
}

void printErr(const QString &text)
{
    std::cerr << text.toStdString() << std::flush;
}

bool hasTerminal()
{
    return isatty(STDIN_FILENO) != 0;
}

std::optional<QString> prompt(const QString &question, bool secret)
{
    termios usual{};
    tcgetattr(STDIN_FILENO, &usual);
    termios quiet = usual;
    quiet.c_lflag = (quiet.c_lflag & ~tcflag_t(ECHO)) | tcflag_t(ECHONL);
    tcsetattr(STDIN_FILENO, TCSANOW, secret ? &quiet : &usual);
    printErr(question + u' ');
    std::string line;
    const bool answered = bool(std::getline(std::cin, line));
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    return answered ? std::optional(QString::fromStdString(line)) : std::nullopt;
}

std::stop_token stopOnInterrupt()
{
    sigset_t interrupts;
    sigemptyset(&interrupts);
    sigaddset(&interrupts, SIGINT);
    sigaddset(&interrupts, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &interrupts, nullptr);
    const std::stop_source source;
    // A signal handler could not run the stop callbacks, so a thread waits instead.
    std::thread([interrupts, source] {
        int signal = 0;
        sigwait(&interrupts, &signal);
        source.request_stop();
        sigwait(&interrupts, &signal);
        std::_Exit(128 + signal);
    }).detach();
    return source.get_token();
}

} // namespace podwright::cli
