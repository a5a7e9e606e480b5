#include "api/Views.h"
#include "support/Checks.h"
#include "support/Suite.h"
#include "ui/review/DiffStat.h"
#include "ui/review/DiffView.h"
#include "ui/review/ReviewPanel.h"
#include "ui/review/YamlEditor.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>

using namespace podwright;

class TestDiffView : public QObject
{
    Q_OBJECT

    static QString manyKeys(int count, const QString &value = "old")
    {
        QString text = "data:\n";
        for (int i = 0; i < count; ++i)
            text += QString("  key%1: %2\n").arg(i).arg(value);
        return text;
    }

    /// Two differences in the first step, a restart, and one in the last.
    static ui::ShownRun planOfThree()
    {
        const QString live = manyKeys(40);
        const QString proposed = manyKeys(40).replace("key5: old", "key5: a\n  more: b").replace("y30: old", "y30: c");
        session::Run run{.target = {.context = "prod & eu"}};
        run.state.pausePoint = "gate";
        run.state.review = {
            .plan = {.steps = {{.target = {"ConfigMap", "shop", "cart"}},
                               {.action = patch::PatchStep::Action::RestartPod, .target = {"Pod", "shop", "cart-1"}},
                               {.target = {"Deployment", "shop", "cart"}}}},
            .previews = {{.live = live, .proposed = proposed},
                         {.live = "kind: Pod\n"},
                         {.live = "replicas: 1\n", .proposed = "replicas: 2\n"}}};
        return ui::ShownRun::of(viewOf(run));
    }

    static bool open(QWidget &widget, QSize size = {760, 480})
    {
        widget.resize(size);
        widget.show();
        widget.activateWindow();
        return QTest::qWaitForWindowActive(&widget);
    }

    static QString copied(QWidget &view)
    {
        QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
        return QApplication::clipboard()->text();
    }

    static bool paints(QWidget &widget, const QColor &color)
    {
        const QImage picture = widget.grab().toImage();
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                if (picture.pixel(x, y) == color.rgb())
                    return true;
            }
        }
        return false;
    }

private slots:
    void coloursEachKindOfYaml_data()
    {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("tokens");
        QTest::newRow("a colon within a value")
            << "- image: shop/cart:1.2 # new" << "K(image) S(shop/cart:1.2) #(# new)";
        QTest::newRow("constants") << "a: -1.5e3\nb: true\nc: ~" << "K(a) C(-1.5e3) K(b) C(true) K(c) C(~)";
        QTest::newRow("near constants") << "a: 128Mi\nb: \"80\"\nc: 1.2.3"
                                        << "K(a) S(128Mi) K(b) S(\"80\") K(c) S(1.2.3)";
        QTest::newRow("no comment in a string")
            << "'a: b': 'it''s # x'\nc: d#e" << "K('a: b') S('it''s # x') K(c) S(d#e)";
        QTest::newRow("flow") << "a: {b: [1, x], c: {}}" << "K(a) K(b) C(1) S(x) K(c)";
        QTest::newRow("a block is text") << "a: |-\n  b: 1 # c\nd: 2" << "K(a) B(|-) B(  b: 1 # c) K(d) C(2)";
        QTest::newRow("a block in an item") << "- a: >\n    x\n  b: y\n- |\n  c: z"
                                            << "K(a) B(>) B(    x) K(b) S(y) B(|) B(  c: z)";
        QTest::newRow("a pipe in a command") << "a: ls |\n  b: 1" << "K(a) S(ls |) K(b) C(1)";
        QTest::newRow("cut short") << "a: \"x\\\n]: [,:" << "K(a) S(\"x\\) K(])";
    }

    void coloursEachKindOfYaml()
    {
        QFETCH(QString, yaml);
        QFETCH(QString, tokens);
        ui::YamlBlockTracker blocks;
        QStringList found;
        for (const QString &line : yaml.split(u'\n')) {
            for (const ui::YamlToken &token : ui::yamlTokens(line, blocks.read(line)))
                found << QString("KSC#B").at(int(token.kind))
                             + QString("(%1)").arg(line.mid(token.start, token.length));
        }
        QCOMPARE(found.join(u' '), tokens);
    }

    void pathsNameItemsAndSkipBlockText()
    {
        const QString yaml = "spec:\n  containers:\n  - args:\n    - a\n    - |\n      fake:\n        x: 1\n"
                             "    name: app\n  - env:\n    - name: HOST\n      value: db\n  paused: true\n";
        const ui::YamlOutline outline(diffRows(yaml, yaml), &DiffRow::left);
        QCOMPARE(outline.pathAt(0), "spec");
        QCOMPARE(outline.pathAt(6), "spec.containers[name=app].args[1]");
        QCOMPARE(outline.pathAt(10), "spec.containers[1].env[name=HOST]");
        QCOMPARE(outline.pathAt(11), "spec");
    }

    void paintsSyntaxAndChangedWords()
    {
        ui::DiffView view(diffRows("HHH: 111\n", "HHH: HHH\n"));
        QFont font = view.font();
        font.setPixelSize(40); // So that some pixels have the pure colour.
        view.setFont(font);
        QVERIFY(open(view));
        for (const auto kind : {ui::YamlToken::Kind::Key, ui::YamlToken::Kind::String, ui::YamlToken::Kind::Constant})
            QVERIFY(paints(view, ui::colorOfToken(kind)));
        QVERIFY(paints(view, ui::tinted(ui::colorOf(ui::Mark::Done), 0.3F)));
        QVERIFY(!paints(view, ui::colorOfToken(ui::YamlToken::Kind::BlockText)));
    }

    void foldsOpenAndCloseByKeyboard()
    {
        ui::DiffView view(diffRows(manyKeys(30), manyKeys(30).replace("key15: old", "key15: new")));
        QVERIFY(open(view));
        QCOMPARE(view.lines().size(), 9);
        QTest::keyClick(&view, Qt::Key_End);
        QCOMPARE(view.accessibleDescription(), "Show 11 unchanged lines data");
        QTest::keyClick(&view, Qt::Key_Return);
        QCOMPARE(view.lines().size(), 19);
        QTest::keyClick(&view, Qt::Key_Space);
        QCOMPARE(view.lines().size(), 31);
        QTest::keyClick(&view, Qt::Key_Space);
        QCOMPARE(view.lines().size(), 9);
    }

    void copiesChangesOrWhatIsSelected()
    {
        ui::DiffView view(diffRows("a: 1\nb: 1\nc: 1\n", "a: 1\nb: 2\nc: 2\n"));
        QVERIFY(open(view));
        QCOMPARE(copied(view), "-b: 1\n-c: 1\n+b: 2\n+c: 2\n");
        QTest::keyClick(&view, Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(copied(view), "a: 1\nb: 2\n");
        QTest::keyClick(&view, Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(copied(view), "a: 1\nb: 1\n");
        view.setUnified(true);
        QTest::keyClick(&view, Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(copied(view), " a: 1\n-b: 1\n-c: 1\n+b: 2\n+c: 2\n");
    }

    void longLineOpensAtItsChangeAndReachesItsEnd()
    {
        const QString side = QString("word ").repeated(100);
        ui::DiffView view(diffRows(side + "old " + side + u'\n', side + "new " + side + u'\n'));
        QVERIFY(open(view));
        const QScrollBar *bar = view.horizontalScrollBar();
        QVERIFY(bar->value() <= side.size() && bar->value() + bar->pageStep() >= side.size() + 3);
        QTest::keyClick(&view, Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(bar->value() + bar->pageStep(), (2 * side.size()) + 4);
    }

    void longDiffReachesItsLastLine()
    {
        ui::DiffView view(diffRows(manyKeys(3000), manyKeys(3000, "new")));
        view.setUnified(true);
        QVERIFY(open(view));
        QTest::keyClick(&view, Qt::Key_End);
        QCOMPARE(view.accessibleDescription(), "+  key2999: new\n");
        QCOMPARE(view.verticalScrollBar()->value() + view.verticalScrollBar()->pageStep(), 6001);
    }

    void goesThroughTheDifferencesOfAllSteps()
    {
        QScrollArea page;
        ui::ReviewPanel panel;
        page.setWidgetResizable(true);
        page.setWidget(&panel);
        panel.showRun(planOfThree());
        QVERIFY(open(page));
        QCOMPARE(mapped(panel.findChildren<ui::DiffStat *>(), &ui::DiffStat::text), QStringList({"+3 −2", "+1 −1"}));
        const QLabel *position = panel.findChild<QLabel *>("changePosition");
        const QList<ui::DiffView *> diffs = panel.findChildren<ui::DiffView *>();
        QCOMPARE(position->text(), "4 differences");
        QVERIFY(diffs.last()->viewport()->visibleRegion().isEmpty());

        QTest::keyClick(&panel, Qt::Key_F7, Qt::ShiftModifier);
        QCOMPARE(position->text(), "4 of 4");
        QVERIFY(diffs.last()->hasFocus());
        QCOMPARE(diffs.last()->viewport()->visibleRegion().boundingRect(), diffs.last()->rect());
        QTest::keyClick(&panel, Qt::Key_F7);
        QCOMPARE(position->text(), "1 of 4");
        QTest::mouseClick(panel.findChild<QAbstractButton *>("nextChange"), Qt::LeftButton);
        QCOMPARE(position->text(), "2 of 4");
        VERIFY_CONTAINS(diffs.first()->accessibleDescription(), "+  key30: c");
        panel.showRun(planOfThree());
        QCOMPARE(position->text(), "4 differences");
    }

    void unifiedModeHoldsForLaterPlans()
    {
        ui::ReviewPanel panel;
        panel.setUnified(true);
        panel.showRun(planOfThree());
        QVERIFY(open(panel));
        const ui::DiffView *diff = panel.findChildren<ui::DiffView *>().last();
        QCOMPARE(diff->lines().size(), 2);
        QTest::keyClick(&panel, Qt::Key_F8);
        QVERIFY(!panel.isUnified());
        QCOMPARE(diff->lines().size(), 1);
        QTest::mouseClick(panel.findChild<QAbstractButton *>("unifiedDiff"), Qt::LeftButton);
        QVERIFY(panel.isUnified());
    }

    void enterNeverApplies()
    {
        ui::ReviewPanel panel;
        int decisions = 0;
        connect(&panel, &ui::ReviewPanel::decided, this, [&] { ++decisions; });
        panel.showRun(planOfThree());
        QVERIFY(open(panel));
        auto *apply = panel.findChild<QAbstractButton *>("approve");
        QCOMPARE(apply->text(), "Apply 3 changes to prod && eu");
        for (QWidget *widget : panel.findChildren<QWidget *>()) {
            QTest::keyClick(widget, Qt::Key_Return);
            QTest::keyClick(widget, Qt::Key_Enter);
        }
        QCOMPARE(decisions, 0);
        QTest::keyClick(apply, Qt::Key_Space);
        QCOMPARE(decisions, 1);
    }

    void editorTakesALongTextWholeBeforeAnyTyping()
    {
        const QString yaml = manyKeys(1500, QString("a\u00a0b"));
        ui::YamlEditor editor;
        QVERIFY(open(editor));
        editor.load(yaml);
        QVERIFY(editor.isLoading() && editor.isReadOnly());
        QCOMPARE(editor.text(), yaml);
        QTRY_VERIFY(!editor.isLoading());
        editor.moveCursor(QTextCursor::End);
        editor.moveCursor(QTextCursor::Left);
        QTest::keyClick(&editor, Qt::Key_Return);
        QTest::keyClicks(&editor, "on: 7");
        QCOMPARE(editor.text(), yaml + "  on: 7\n");
        const QTextEdit::ExtraSelection last = editor.extraSelections().last();
        QCOMPARE(last.cursor.selectedText(), "7");
        QCOMPARE(last.format.foreground().color(), ui::colorOfToken(ui::YamlToken::Kind::Constant));
    }
};

PODWRIGHT_TEST(TestDiffView)
#include "TestDiffView.moc"
