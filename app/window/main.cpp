#include "app/keychain/Keychain.h"
#include "base/Allocator.h"
#include "base/UserEnvironment.h"
#include "store/RunStore.h"
#include "store/SettingsFile.h"
#include "ui/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>
#include <QTextStream>

namespace {

using podwright::Tr;

constexpr int wrongUsage = 2;

bool lacksDisplay()
{
#ifdef Q_OS_LINUX
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

void describeOptions(QCommandLineParser &parser)
{
    parser.setApplicationDescription(
        Tr::tr("Finds why something in a Kubernetes cluster is broken, and repairs it with your approval."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({{"kubeconfig", Tr::tr("The kubeconfig file to read."), "file"},
                       {"context", Tr::tr("The context to start on."), "context"},
                       {{"n", "namespace"}, Tr::tr("The namespace to start on."), "namespace"},
                       {"demo", Tr::tr("Start on a scenario of the demo cluster."), "scenario"}});
}

podwright::ui::KeyStore systemKeychain()
{
    namespace keychain = podwright::keychain;
    const auto slotOf = [](const podwright::ui::KeyOwner &owner) {
        return std::visit([](const auto &config) { return keychain::Slot(config); }, owner);
    };
    return {
        [=](const auto &owner, const auto &stop) { return keychain::find(slotOf(owner), stop); },
        [=](const auto &owner, const auto &key, const auto &stop) { return keychain::store(slotOf(owner), key, stop); },
        [=](const auto &owner, const auto &stop) { return keychain::remove(slotOf(owner), stop); }};
}

int refuse(int status, const QString &message)
{
    QTextStream(stderr) << message << '\n';
    return status;
}

} // namespace

int main(int argc, char **argv)
{
    podwright::shareHeapsBetweenThreads();
    // Qt aborts when it finds no display, and --help and --version need none.
    const bool headless = lacksDisplay();
    const std::unique_ptr<QCoreApplication> application =
        headless ? std::make_unique<QCoreApplication>(argc, argv) : std::make_unique<QApplication>(argc, argv);
    QCoreApplication::setApplicationName("podwright");
    QCoreApplication::setApplicationVersion(PODWRIGHT_VERSION);

    QCommandLineParser parser;
    describeOptions(parser);
    if (!parser.parse(QCoreApplication::arguments()))
        return refuse(wrongUsage, Tr::tr("%1 See podwright --help.").arg(parser.errorText()));
    parser.process(*application);
    if (!parser.positionalArguments().isEmpty())
        return refuse(
            wrongUsage,
            Tr::tr("Unexpected argument “%1”. See podwright --help.").arg(parser.positionalArguments().first()));
    if (headless)
        return refuse(1, Tr::tr("There is no display to open the window on. In a terminal, use podwright-cli."));

    podwright::adoptLoginShell();
    podwright::ui::MainWindow window(
        {.dataFolder = podwright::store::defaultDataFolder(), .settingsFile = podwright::store::defaultSettingsFile()},
        {parser.value("kubeconfig"), parser.value("context"), parser.value("namespace"), parser.value("demo")},
        systemKeychain());
    // On a small screen the title bar would push the bottom row out of sight.
    window.resize(window.size().boundedTo(window.screen()->availableSize() - QSize(0, 48)));
    window.show();
    return QApplication::exec();
}
