#include "app/cli/Terminal.h"

#include "base/Processes.h"

#include <iostream>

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
    return isTerminal(stdin);
}

QString readInput()
{
    return QString::fromStdString({std::istreambuf_iterator<char>(std::cin), std::istreambuf_iterator<char>()});
}

} // namespace podwright::cli
