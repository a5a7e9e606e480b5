#include "app/Allocator.h"
#include "app/desktop/Desktop.h"
#include "app/keychain/Keychain.h"
#include "podwright/Cluster.h"
#include "podwright/Settings.h"
#include "translations/Language.h"
#include "ui/MainWindow.h"
#include "ui/shell/Preferences.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>
#include <QScreen>
#include <QStyleHints>
#include <QTextStream>
#include <QTimer>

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

// A container, or Linux under Windows, may have no font at all. The archive brings some.
void addFontsIfNone()
{
    if (!QFontInfo(QApplication::font()).family().isEmpty())
        return;
    const QDir fonts(QCoreApplication::applicationDirPath() + "/../share/podwright/fonts");
    for (const QFileInfo &font : fonts.entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
    QFont::insertSubstitution(QFontDatabase::systemFont(QFontDatabase::FixedFont).family(), "DejaVu Sans Mono");
    QApplication::setFont(QFont("DejaVu Sans", QApplication::font().pointSize()));
}

void brandApplication()
{
    QIcon icon;
    for (const int size : {32, 64, 256})
        icon.addFile(QString(":/icons/podwright-%1.png").arg(size), {size, size});
    QGuiApplication::setWindowIcon(icon);
    QGuiApplication::setDesktopFileName("io.podwright.Podwright");
}

void joinDesktop(podwright::ui::MainWindow &window)
{
    using podwright::desktop::Desktop;
    using podwright::ui::MainWindow;
    Desktop *desktop = Desktop::create().release();
    desktop->setParent(&window);
    QObject::connect(&window, &MainWindow::attentionNeeded, desktop, &Desktop::notify);
    QObject::connect(&window, &MainWindow::attentionGiven, desktop, &Desktop::withdraw);
    QObject::connect(qApp, &QCoreApplication::aboutToQuit, desktop, &Desktop::withdraw);
    QObject::connect(desktop, &Desktop::prefersDarkChanged, window.preferences(),
                     &podwright::ui::Preferences::setDesktopPrefersDark);
    QObject::connect(desktop, &Desktop::notificationClicked, &window, [&window] {
        window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
        window.raise();
        window.activateWindow();
    });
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
    using podwright::ui::WindowMemory;
    const QString settingsFile = podwright::defaultSettingsFile();
    const WindowMemory memory = WindowMemory::load(WindowMemory::fileFor(settingsFile));
    podwright::installLanguage(memory.language);
    addFontsIfNone();
    podwright::ui::applyAppearance(memory.appearance);
    brandApplication();
    QGuiApplication::styleHints()->setCursorFlashTime(
        0); // A blinking caret would be all the CPU use of an idle window.
    podwright::ui::MainWindow window({.settingsFile = settingsFile},
                                     {parser.value("kubeconfig"), parser.value("context"), parser.value("namespace"),
                                      parser.value("demo"), parser.optionNames().isEmpty()},
                                     systemKeychain());
    if (memory.geometry.isEmpty()) // On a small screen the title bar would push the bottom row out of sight.
        window.resize(window.size().boundedTo(window.screen()->availableSize() - QSize(0, 48)));
    window.show();
    QTimer::singleShot(0, &window, [&window] { joinDesktop(window); });
    return QApplication::exec();
}
