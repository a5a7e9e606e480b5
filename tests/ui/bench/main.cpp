// Puts the real window under one load, and prints how long its thread was held up. `run` beside it gives the verdicts.

#include "api/Views.h"
#include "tests/ui/support/WindowDriver.h"
#include "translations/Language.h"
#include "ui/activity/ActivityPane.h"
#include "ui/incident/RunController.h"
#include "ui/object/LogLinesModel.h"
#include "ui/review/DiffView.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QComboBox>
#include <QPushButton>
#include <QScrollBar>
#include <QTest>

#include <QFile>
#include <QTableView>
#include <ctime>
#include <iostream>
#include <unistd.h>

namespace {

using namespace podwright;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

double millisecondsOf(Clock::duration duration)
{
    return std::chrono::duration<double, std::milli>(duration).count();
}

std::chrono::nanoseconds cpuTimeOfThread()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

/// The longest time for which the event loop did not come round, and the most that its own thread worked meanwhile.
class StallMeter
{
public:
    StallMeter()
    {
        m_beat.setTimerType(Qt::PreciseTimer);
        m_beat.callOnTimeout([this] { beat(); });
        m_beat.start(2);
    }

    Json figures()
    {
        beat();
        return Json::object(
            {{"longestStallMs", millisecondsOf(m_longest)}, {"longestWorkMs", millisecondsOf(m_mostWork)}});
    }

private:
    void beat()
    {
        const Clock::time_point now = Clock::now();
        m_longest = std::max(m_longest, now - std::exchange(m_last, now));
        const std::chrono::nanoseconds cpu = cpuTimeOfThread();
        m_mostWork = std::max(m_mostWork, cpu - std::exchange(m_lastCpu, cpu));
    }

    QTimer m_beat;
    Clock::time_point m_last = Clock::now();
    Clock::duration m_longest{};
    std::chrono::nanoseconds m_lastCpu = cpuTimeOfThread();
    std::chrono::nanoseconds m_mostWork{};
};

void require(bool holds, const char *what)
{
    if (!holds)
        qFatal("The benchmark did not get this far: %s", what);
}

// QTest's own waits sleep between their turns, which would count as stalls.
void runUntil(const std::function<bool()> &done)
{
    const QDeadlineTimer deadline(240s);
    QTimer wake;
    wake.start(20);
    while (!done()) {
        require(!deadline.hasExpired(), "a wait ran out");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void runFor(std::chrono::milliseconds time)
{
    const QDeadlineTimer end(time);
    runUntil([&] { return end.hasExpired(); });
}

void runEngine(test::WindowDriver &app)
{
    runUntil([&] { return !app.isBusy(); });
    runFor(300ms);
}

Json idleWindow()
{
    const test::WindowDriver app({.demo = "crashloopbackoff"});
    runFor(500ms);
    StallMeter meter;
    runFor(5s);
    return meter.figures();
}

// A real reply is cut off long before a minute, so the tokens come from a call of our own. Its second half has no
// line feed.
Json streamTokens(int perSecond, int seconds)
{
    test::WindowDriver app({.demo = "crashloopbackoff"});
    app.click("run");
    runEngine(app);
    QList<Clock::time_point> updates;
    QObject::connect(app.page().findChild<ui::ActivityPane *>(), &ui::ActivityPane::timelineUpdated,
                     [&] { updates.append(Clock::now()); });
    const int total = perSecond * seconds;
    const auto talk = [=](const Engine &engine, const EventSink &sink, const std::stop_token &stop) {
        const Run run = engine.diagnose({.demo = "crashloopbackoff"}, {}, {}, sink, stop);
        const strategy::Context context{stop, sink, "cluster_inspector", "call_llm"};
        const QStringList words = QString("the pod of payments restarts as its probe fails on port 8080").split(u' ');
        context.report(StatusEvent::Type::AgentStart, "Cluster Inspector");
        const Clock::time_point began = Clock::now();
        for (int i = 0; i < total; ++i) {
            std::this_thread::sleep_until(began + (Clock::duration(1s) * i / perSecond));
            const bool endsLine = i < total / 2 && i % 60 == 59;
            context.report(StatusEvent::Type::AgentThinking, words[i % words.size()] + (endsLine ? u'\n' : u' '));
        }
        context.think("The end of the stream.");
        return ui::ShownRun::of(run);
    };
    StallMeter meter;
    app.page().findChild<ui::RunController *>()->start(talk);
    runEngine(app);
    runUntil([&] { return !updates.isEmpty() && Clock::now() - updates.last() > 300ms; });
    const Json figures = meter.figures();
    require(app.allText().contains("The end of the stream."), "the last token on show");
    qsizetype most = 0;
    for (auto first = updates.cbegin(); first != updates.cend(); ++first)
        most = std::max<qsizetype>(most, std::lower_bound(first, updates.cend(), *first + 1s) - first);
    return figures.with("mostUpdatesInASecond", qint64(most));
}

Json openLongDiff()
{
    constexpr int lines = 10'000;
    const test::Home home;
    session::Run run = home.diagnose("crashloopbackoff");
    patch::StepPreview &preview = run.state.review->previews.first();
    preview.live = preview.proposed = "data:\n";
    for (int i = 1; i < lines; ++i) {
        preview.live += QString("  SETTING_%1: \"value %1 as it is\"\n").arg(i);
        preview.proposed +=
            QString("  SETTING_%1: \"value %1 as it %2\"\n").arg(i).arg(i % 4 == 0 ? u"will be" : u"is");
    }
    home.store(run);
    test::WindowDriver app(home.options());
    require(app.click("history") && app.waitUntilOffered("openRun"), "the history");
    runFor(500ms);
    StallMeter meter;
    app.click("openRun");
    runEngine(app);
    for (const QAbstractScrollArea *area : app.page().findChildren<QAbstractScrollArea *>()) {
        QScrollBar *bar = area->verticalScrollBar();
        for (int step = 1; area->isVisible() && bar->maximum() > 0 && step <= 40; ++step) {
            bar->setValue(bar->maximum() / 40 * step);
            runFor(16ms);
        }
    }
    const Json figures = meter.figures();
    require(app.changes().contains("SETTING_9996"), "the end of the diff");
    return figures;
}

// Of $KUBECONFIG's cluster.
void listAllNamespaces(const test::WindowDriver &app)
{
    auto &namespaces = app.find<QComboBox>("namespace");
    namespaces.setCurrentIndex(0);
    emit namespaces.activated(0);
    runUntil([&] { return app.find<QTableView>("workloads").model()->rowCount() > 0; });
}

void typeSlowly(const test::WindowDriver &app, const QString &field, const QString &text)
{
    for (qsizetype length = 1; length <= text.size() + 1; ++length) {
        app.type(field, length > text.size() ? QString() : text.left(length));
        runFor(100ms);
    }
}

// Lists, filters and scrolls the workloads, and diagnoses the cluster while the list is watched.
Json loadCluster()
{
    test::WindowDriver app;
    runFor(1500ms);
    StallMeter meter;
    const Clock::time_point began = Clock::now();
    listAllNamespaces(app);
    const double listed = millisecondsOf(Clock::now() - began);
    const auto &table = app.find<QTableView>("workloads");
    const int rows = table.model()->rowCount();
    typeSlowly(app, "filter", "service-1");
    for (int step = 1; step <= 40; ++step) {
        table.verticalScrollBar()->setValue(rows / 40 * step);
        runFor(16ms);
    }
    app.click("run");
    runEngine(app);
    const Json figures = meter.figures();
    require(app.run() && !app.run()->diagnosis.findings.isEmpty(), "the diagnosis");
    return figures.with("workloads", rows).with("listedMs", listed);
}

double residentMegabytes()
{
    QFile pages("/proc/self/statm");
    require(pages.open(QIODevice::ReadOnly), "its own memory");
    return pages.readAll().split(' ').value(1).toDouble() * double(sysconf(_SC_PAGESIZE)) / 1e6;
}

// Opens the last workload while all are watched, and follows its log: raw, searched and grouped by turns.
Json followLog(std::chrono::seconds time)
{
    test::WindowDriver app;
    runFor(1500ms);
    listAllNamespaces(app);
    runFor(2s);
    StallMeter meter;
    const Clock::time_point began = Clock::now();
    app.activateRow("workloads", app.find<QTableView>("workloads").model()->rowCount() - 1);
    const auto *lines = app.page().findChild<ui::LogLinesModel *>();
    require(lines != nullptr, "the page of the object");
    runUntil([&] { return lines->rowCount() > 0; });
    const double opened = millisecondsOf(Clock::now() - began);
    double firstHalf = 0;
    double secondHalf = 0;
    qint64 shown = 0;
    QObject::connect(lines, &QAbstractItemModel::rowsInserted, &app.page(),
                     [&](const QModelIndex &, int first, int last) { shown += last - first + 1; });
    while (Clock::now() < began + time) {
        require(app.click("rawLog"), "the raw log");
        runFor(6s);
        typeSlowly(app, "logSearch", "order");
        app.click("groupedLog");
        runFor(3s);
        double &peak = Clock::now() < began + time / 2 ? firstHalf : secondHalf;
        peak = std::max(peak, residentMegabytes());
    }
    return meter.figures()
        .with("openedMs", opened)
        .with("linesPerSecond", double(shown) * 1000 / millisecondsOf(Clock::now() - began))
        .with("firstHalfMb", firstHalf)
        .with("secondHalfMb", secondHalf);
}

// The floor for the launch and for memory: Qt, with one button that looks like Run.
int showBareWindow()
{
    QWidget window;
    auto *button = new QPushButton("Run", &window);
    ui::emphasise(button, QColor(0x0960C8));
    button->setGeometry(800, 20, 80, 28);
    window.resize(1280, 720);
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QString load = QCoreApplication::arguments().value(1);
    if (load == "bare")
        return showBareWindow();
    installLanguage("en");
    const std::chrono::seconds seconds(QCoreApplication::arguments().value(2).toInt());
    const QMap<QString, std::function<Json()>> loads{{"idle", idleWindow},
                                                     {"stream", [] { return streamTokens(5'000, 60); }},
                                                     {"flood", [] { return streamTokens(50'000, 4); }},
                                                     {"diff", openLongDiff},
                                                     {"cluster", loadCluster},
                                                     {"log", [&] { return followLog(seconds); }}};
    if (!loads.contains(load)) {
        std::cerr << "Usage: ui_bench bare|" << qPrintable(loads.keys().join(u'|')) << " [SECONDS]\n";
        return 2;
    }
    std::cout << loads[load]().dump().constData() << '\n';
    return 0;
}
