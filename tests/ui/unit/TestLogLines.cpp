#include "support/Suite.h"
#include "ui/object/LogLinesModel.h"

#include <QAbstractItemModelTester>
#include <QTest>

using namespace podwright;

class TestLogLines : public QObject
{
    Q_OBJECT

    using Model = ui::LogLinesModel;

    static QList<LogRow> numbered(int first, int count, const QString &padding = {})
    {
        QList<LogRow> lines;
        for (int i = first; i < first + count; ++i)
            lines.append(
                {QDateTime::fromSecsSinceEpoch(i), "api-6d5f-x7k2p", "app", QString("line %1.").arg(i) + padding});
        return lines;
    }

    static QString ends(const Model &model) { return model.line(0).text + model.line(model.rowCount() - 1).text; }

private slots:
    void keepsTheLatestLines()
    {
        Model model;
        const QAbstractItemModelTester tester(&model);
        model.append(numbered(0, 15'000));
        model.append(numbered(15'000, 15'000));
        QCOMPARE(model.rowCount(), 20'000);
        QCOMPARE(ends(model), "line 10000.line 29999.");
        QCOMPARE(model.index(0, Model::Source).data().toString(), "x7k2p");
        QCOMPARE(model.rowOf({.last = QDateTime::fromSecsSinceEpoch(10'005)}), 5);
        QCOMPARE(model.rowOf({.last = QDateTime::fromSecsSinceEpoch(7)}), 0);
        QCOMPARE(model.rowOf({.last = QDateTime::fromSecsSinceEpoch(40'000)}), 19'999);
    }

    void findsAGroupsRecordAmongOthersOfItsMillisecond()
    {
        const QDateTime time = QDateTime::fromSecsSinceEpoch(50);
        Model model;
        model.append({{.time = time.addSecs(-1), .text = "ERROR order 7 cannot be priced"},
                      {.time = time, .text = "INFO order 8 is priced"},
                      {.time = time.addMSecs(1), .text = "WARN slow"},
                      {.time = time, .text = "ERROR order 9 cannot be priced"},
                      {.time = time, .text = "GET /orders 500"}});
        QCOMPARE(model.rowOf({.summary = "ERROR order 7 cannot be priced", .last = time}), 3);
        QCOMPARE(model.rowOf({.summary = "GET /orders → 500", .last = time}), 4);
    }

    void keepsFewerLongOnes()
    {
        Model model;
        model.append(numbered(1000, 3000, QString(3990, u'x')));
        QCOMPARE(model.rowCount(), 1500);
    }

    void aMatchOutlastsTheLinesAroundIt()
    {
        Model model;
        model.append(numbered(0, 10));
        model.setSearch(" LINE 7. ");
        model.append(numbered(10, 30'000));
        QCOMPARE(ends(model), "line 7.line 7.");
        model.setSearch({});
        QCOMPARE(ends(model), "line 10010.line 30009.");
    }

    void heldRowsStayAndThenCatchUp()
    {
        Model model;
        model.append(numbered(0, 10));
        model.setHeld(true);
        model.append(numbered(10, 30'000));
        QCOMPARE(ends(model), "line 0.line 9.");
        model.setHeld(false);
        QCOMPARE(ends(model), "line 10010.line 30009.");
    }
};

PODWRIGHT_TEST(TestLogLines)
#include "TestLogLines.moc"
