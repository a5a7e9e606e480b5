#include "api/Views.h"
#include "support/Checks.h"
#include "support/Suite.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/incident/StatusCard.h"
#include "ui/review/InputForm.h"
#include "ui/review/ReviewPanel.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

using namespace podwright;

/// States that the demo cluster does not reach.
class TestReviewPanel : public QObject
{
    Q_OBJECT

    static session::Run runAtGate()
    {
        session::Run run{.target = {.context = "staging"}};
        run.state.pausePoint = "gate";
        run.state.review = {.plan = {.steps = {{.target = {"Deployment", "shop", "cart"}}}},
                            .previews = {{.live = "replicas: 1\n", .proposed = "replicas: 2\n"}}};
        return run;
    }

    static QStringList linesShown(ui::ReviewPanel &panel, const session::Run &run)
    {
        panel.showRun(ui::ShownRun::of(viewOf(run)));
        panel.show();
        return test::visibleText(panel).split(u'\n');
    }

    static bool shows(const QWidget &root, const QString &name) { return root.findChild<QWidget *>(name)->isVisible(); }

private slots:
    void sourceChangeFollowsTheStepsAndCanBeSelected()
    {
        session::Run run = runAtGate();
        run.state.review->sourceChanges = {{{.repository = "https://git.example/shop",
                                             .path = "<b>apps</b>/cart",
                                             .changes = {{"spec.replicas", 2}, {"spec.paused", {}}},
                                             .summary = "Argo CD will revert this."}}};
        ui::ReviewPanel panel;
        linesShown(panel, run);
        const auto *card = panel.findChild<QWidget *>("sourceChange");
        QVERIFY(card->y() > panel.findChild<QWidget *>("step")->y());
        QStringList selectable;
        for (const QLabel *label : card->findChildren<QLabel *>()) {
            QCOMPARE(label->textFormat(), Qt::PlainText);
            if (label->textInteractionFlags().testFlag(Qt::TextSelectableByMouse))
                selectable.append(label->text());
        }
        QCOMPARE(selectable, QStringList({"Argo CD will revert this.", "https://git.example/shop", "<b>apps</b>/cart",
                                          "spec.replicas: 2", "spec.paused (remove it)"}));
    }

    void pauseLeavesRoomForTheRepair()
    {
        session::Run run = runAtGate();
        patch::Review &review = *run.state.review;
        review.plan.steps.prepend({.target = {"Application", "argocd", "shop"}, .reminder = "Resume the sync."});
        review.previews.prepend({.live = "automated: {}\n", .proposed = "{}\n"});
        review.sourceChanges = {{{.tool = "Argo CD"}}};
        ui::ReviewPanel panel;
        linesShown(panel, run);
        const QList<QWidget *> diffs = panel.findChildren<QWidget *>("diff");
        QVERIFY(!diffs[0]->isVisible() && diffs[1]->isVisible());
        QTest::mouseClick(panel.findChild<QPushButton *>("showDiff"), Qt::LeftButton);
        QVERIFY(diffs[0]->isVisible());
    }

    void warningsShowBeforeApproval()
    {
        session::Run run = runAtGate();
        patch::Review &review = *run.state.review;
        review.plan.steps[0].reminder = "Resume the sync.";
        review.previews[0].hazards = {{.text = "Its only pod goes down."}};
        review.previews[0].undoable = Undoable::Never;
        review.previews[0].undoNote = "You may not delete it.";
        review.leftOut = QStringList{"A budget refuses one restart."};
        ui::ReviewPanel panel;
        const QStringList lines = linesShown(panel, run);
        for (const QString &line :
             QStringList{"Afterwards: Resume the sync.", "Its only pod goes down.", "Cannot be undone",
                         "You may not delete it.", "A budget refuses one restart.", "Automatic undo is on"})
            QVERIFY2(lines.contains(line), qPrintable(line));
    }

    void userWhoMayNotWriteGetsTheExport()
    {
        session::Run run = runAtGate();
        run.state.review->previews[0].check = patch::StepPreview::Check::NotPermitted;
        ui::ReviewPanel panel;
        QVERIFY(linesShown(panel, run).contains("Local diff: not permitted"));
        QVERIFY(shows(panel, "export") && !shows(panel, "approve"));
    }

    void interruptedUndoCannotBeFinishedAsAPlan()
    {
        session::Run run = runAtGate();
        run.state.journal = {{.step = run.state.review->plan.steps[0], .state = patch::JournalEntry::State::Applied}};
        run.state.interruption = {.undoing = true, .uncertain = {"apply_patch Service/cart"}};
        ui::ReviewPanel panel;
        const QStringList lines = linesShown(panel, run);
        QCOMPARE(lines.value(lines.indexOf("Uncertain") + 1), "Patch Service/cart");
        QVERIFY(shows(panel, "undo") && shows(panel, "leave") && !shows(panel, "approve"));
    }

    void fieldSurvivesItsAnswerBecomingTheSuggestion()
    {
        ui::InputForm form;
        form.setInputs({{.name = "port", .question = "Which port?", .suggestion = "80"}});
        const QPointer<QLineEdit> field = form.findChild<QLineEdit *>();
        QTest::keyClicks(field, "80");
        form.setInputs({{.name = "port", .question = "Which port?", .suggestion = "808"}});
        QVERIFY(field);
        QCOMPARE(form.values().value("port"), "8080");
    }

    void keepGoesWhenTheUndoBegins()
    {
        ui::StatusCard card;
        card.show();
        for (const int seconds : {3, 0}) {
            card.follow({{.type = StatusEvent::Type::UndoCountdown, .data = Json::object({{"seconds", seconds}})}});
            QCOMPARE(shows(card, "keep"), seconds > 0);
        }
    }
};

PODWRIGHT_TEST(TestReviewPanel)
#include "TestReviewPanel.moc"
