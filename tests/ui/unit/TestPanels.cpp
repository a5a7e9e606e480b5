#include "podwright/Text.h"
#include "session/Runner.h"
#include "support/Suite.h"
#include "ui/diagnosis/DiagnosisView.h"
#include "ui/review/DiffView.h"
#include "ui/widgets/Label.h"

#include <QScrollBar>

using namespace podwright;

class TestPanels : public QObject
{
    Q_OBJECT

    static QStringList linesOf(const QTextEdit &view) { return view.toPlainText().split(u'\n'); }

private slots:
    void diagnosisShowsMarkupAsTextAndWhatWasUnread()
    {
        const Run run{.diagnosis = {.findings = {{{.summary = "<h1>Down</h1>"}}, {{.summary = "Also odd."}}},
                                    .firstAnswers = true,
                                    .unread = {{"Secrets", "forbidden"}},
                                    .gaps = {"No logs."}}};
        QStringList lines;
        for (const auto part : {ui::DiagnosisView::Part::Cause, ui::DiagnosisView::Part::Background}) {
            ui::DiagnosisView view(part);
            view.showRun(run);
            lines += linesOf(view);
        }
        for (const QString &line : QStringList{"<h1>Down</h1>", "Also odd.", "Secrets: forbidden", "No logs."})
            QVERIFY2(lines.contains(line), qPrintable(line));
    }

    void labelHeightFollowsItsTextWidthAndFont()
    {
        ui::Label label(ui::Label::Style::Body, "word");
        const int oneLine = label.heightForWidth(200);
        label.setText(QString("word ").repeated(40));
        const int wrapped = label.heightForWidth(200);
        QVERIFY(wrapped > 3 * oneLine);
        QCOMPARE(label.heightForWidth(5000), oneLine);
        label.setFont(QFont(label.font().family(), 30));
        QVERIFY(label.heightForWidth(200) > wrapped);
    }

    void diffFoldsUnchangedRunsAndOpensThem()
    {
        QString live = "spec:\n  env:\n";
        for (int i = 0; i < 20; ++i)
            live += QString("    key%1: value\n").arg(i);
        ui::DiffView view(diffRows(live, QString(live).replace("key10: value", "key10: other")));
        view.resize(600, view.sizeHint().height());
        view.show();
        const auto folds = [&] { return mapped(view.lines(), &ui::DiffLine::folded); };
        QCOMPARE(folds(), QList<qsizetype>({9, 0, 0, 0, 0, 0, 0, 0, 6}));
        QCOMPARE(view.content().pathOf(view.lines().first()), "spec.env");

        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {100, view.fontMetrics().height() * 2});
        QCOMPARE(folds(), QList<qsizetype>(16, 0) << 6);
        view.unfoldAll();
        QCOMPARE(folds(), QList<qsizetype>(22, 0));
    }
};

PODWRIGHT_TEST(TestPanels)
#include "TestPanels.moc"
