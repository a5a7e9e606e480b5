#include "app/cli/Terminal.h"

#include <array>
#include <csignal>
#include <iostream>
#include <termios.h>
#include <thread>
#include <unistd.h>

namespace podwright::cli {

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
    static std::stop_source source;
    static std::array<int, 2> signalPipe{-1, -1};
    if (signalPipe[0] >= 0 || pipe(signalPipe.data()) != 0)
        return source.get_token();
    // A signal handler could not run the stop callbacks, so it hands over to a thread.
    std::thread([stop = source]() mutable {
        char signal = 0;
        if (read(signalPipe[0], &signal, 1) == 1)
            stop.request_stop();
        // A closing terminal may hang up twice, and nobody is losing patience then.
        while (read(signalPipe[0], &signal, 1) == 1) {
            if (signal != SIGHUP)
                std::_Exit(128 + signal);
        }
    }).detach();
    const auto handOver = [](int signal) {
        const char number = char(signal);
        std::ignore = write(signalPipe[1], &number, 1);
    };
    std::ignore = std::signal(SIGINT, handOver);
    std::ignore = std::signal(SIGTERM, handOver);
    if (std::signal(SIGHUP, handOver) == SIG_IGN)
        std::ignore = std::signal(SIGHUP, SIG_IGN); // As nohup asked.
    return source.get_token();
}

} // namespace podwright::cli
