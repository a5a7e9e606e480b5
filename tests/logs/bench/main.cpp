// How fast logs are digested on one core, and whether memory grows with their length. See docs/benchmarks.md.

#include "evidence/logs/LogDigester.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTextStream>

#include <sys/resource.h>

namespace {

constexpr qsizetype blockBytes = qsizetype(16) << 20;
constexpr qsizetype pieceBytes = 16384; // As libcurl hands them over.

// %1 is a number, and %2 a word, both random.
QByteArray blockOf(const QString &record)
{
    QRandomGenerator random(quint32(record.size()));
    QByteArray block;
    while (block.size() < blockBytes) {
        QString word(8, u' ');
        std::ranges::generate(word, [&] { return QChar(u'a' + random.bounded(26)); });
        const QString text = QString(record).replace("%1", QString::number(random.bounded(100000))).replace("%2", word);
        for (const QString &line : text.split(u'\n'))
            block += "2026-01-31T08:17:00.123456789Z " + line.toUtf8() + '\n';
    }
    return block;
}

double megabytesASecond(const QByteArray &block, int times)
{
    QElapsedTimer timer;
    timer.start();
    podwright::evidence::LogDigester digester;
    for (qsizetype at = 0; at < times * blockBytes; at += pieceBytes)
        digester.feed(QByteArrayView(block).sliced(at % blockBytes, pieceBytes));
    const qint64 bytes = digester.finish().bytes;
    return double(bytes) * 1000 / double(timer.nsecsElapsed());
}

double peakMemory()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return double(usage.ru_maxrss); // NOLINT(cppcoreguidelines-pro-type-union-access)
}

} // namespace

int main()
{
    const QList<std::pair<QString, QString>> formats{
        {"JSON",
         R"({"time":"2026-01-31T08:17:00Z","level":"info","msg":"order stored","order":%1,"user":"%2","duration_ms":%1,"trace":"4bf9%1"})"},
        {"logfmt",
         R"(ts=2026-01-31T08:17:00Z level=info caller=store.go:41 msg="order stored" order=%1 user=%2 took=%1ms)"},
        {"access log",
         R"log(10.0.0.7 - - [31/Jan/2026:08:17:00 +0000] "GET /orders/%1?by=%2 HTTP/1.1" 200 %1 "-" "Mozilla/5.0 (X11; Linux x86_64)")log"},
        {"free text", "2026-01-31 08:17:00,123 INFO [worker-3] shop.Orders: user %2 has stored order %1"},
        {"errors",
         "2026-01-31 08:17:00,123 ERROR [worker-3] shop.Orders: cannot store order %1 of the user %2: timed out"},
        {"tracebacks",
         "ERROR order %1 failed\njava.io.IOException: no row %1\n\tat shop.Orders.store(Orders.java:41)\n"
         "\tat shop.Worker.run(Worker.java:17)\nCaused by: java.net.SocketException: reset\n\t... 12 more"}};
    QTextStream out(stdout);
    bool holds = true;
    for (const auto &[name, record] : formats) {
        const QByteArray block = blockOf(record);
        megabytesASecond(block, 1);
        const double before = peakMemory();
        const double speed = megabytesASecond(block, 8);
        const double growth = peakMemory() / before;
        out << QString("%1 %2 MB/s, and %3 times the memory for 8 times the log\n")
                   .arg(name, -11)
                   .arg(speed, 4, 'f', 0)
                   .arg(growth, 0, 'f', 2);
        holds = holds && speed >= 50 && growth < 1.1;
    }
    return holds ? 0 : 1;
}
