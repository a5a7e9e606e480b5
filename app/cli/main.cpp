#include "app/cli/Commands.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const auto options = podwright::cli::parseOptions(QCoreApplication::arguments());
    return options ? podwright::cli::execute(*options) : podwright::cli::Success;
}
