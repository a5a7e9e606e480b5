#include "base/BackTranslation.h"
#include "demo/Scenario.h"
#include "engine/Recording.h"
#include "knowledge/Library.h"
#include "session/Runner.h"
#include "support/Checks.h"
#include "support/Suite.h"
#include "translations/Language.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QPushButton>
#include <QTemporaryDir>

namespace podwright {

class TestLanguage : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { installLanguage("en"); }
    void shipsEnglishAndGerman();
    void aLaterLanguageReplacesAnEarlierOne();
    void translatesTheStandardButtons();
    void wordsPluralsInBothLanguages();
    void repairsInGermanAsInEnglish_data();
    void repairsInGermanAsInEnglish();
    void putsSentencesBackIntoEnglish();
    void judgesRecordedClustersAlike_data();
    void judgesRecordedClustersAlike();
};

namespace {

// All that a diagnosis decides, without its wording.
QString decisionsOf(const session::Run &run)
{
    QStringList lines{nameOf(run.state.status)};
    for (const diagnosis::Finding &finding : run.state.diagnosis.findings) {
        lines << finding.rule << finding.rootCause.toString() << finding.field << QString::number(finding.confidence)
              << QString::number(finding.evidence.size()) << finding.runbooks.value(0);
    }
    const patch::Review review = run.state.review.value_or(patch::Review());
    for (const auto &step : review.plan.steps)
        lines << patch::titleOf(step) << QString::fromUtf8(toJson(step.edits).dump());
    return lines.join(u' ');
}

void ignoreEvent(const strategy::StatusEvent & /*event*/) {}

} // namespace

void TestLanguage::shipsEnglishAndGerman()
{
    QCOMPARE(shippedLanguages().first(), "en");
    QCOMPARE(shippedLanguages().count("en"), 1);
    QVERIFY(shippedLanguages().contains("de"));
}

void TestLanguage::aLaterLanguageReplacesAnEarlierOne()
{
    installLanguage("de");
    QCOMPARE(Tr::tr("Stopped."), "Gestoppt.");
    QCOMPARE(QLocale().language(), QLocale::German);
    installLanguage("en");
    QCOMPARE(Tr::tr("Stopped."), "Stopped.");
    QCOMPARE(QLocale().language(), QLocale::English);
}

void TestLanguage::translatesTheStandardButtons()
{
    QVERIFY2(QFile::exists(":/translations/qtbase_de.qm"), "Install qt6-translations-l10n, and configure again.");
    installLanguage("de");
    const QDialogButtonBox buttons(QDialogButtonBox::Cancel);
    QCOMPARE(buttons.button(QDialogButtonBox::Cancel)->text().remove(u'&'), "Abbrechen");
}

void TestLanguage::wordsPluralsInBothLanguages()
{
    const auto offer = [](int lines) {
        return QCoreApplication::translate("DiffPainter", "Show %n unchanged lines", nullptr, lines);
    };
    installLanguage("en");
    QCOMPARE(offer(1), "Show 1 unchanged line");
    QCOMPARE(offer(2), "Show 2 unchanged lines");
    installLanguage("de");
    QCOMPARE(offer(1), "1 unveränderte Zeile zeigen");
    QCOMPARE(offer(2), "2 unveränderte Zeilen zeigen");
}

void TestLanguage::repairsInGermanAsInEnglish_data()
{
    QTest::addColumn<QString>("symptom");
    for (const demo::Scenario &scenario : demo::scenarios())
        QTest::newRow(qPrintable(scenario.id)) << scenario.symptom;
}

void TestLanguage::repairsInGermanAsInEnglish()
{
    using namespace std::chrono_literals;
    QFETCH(QString, symptom);
    const QTemporaryDir folder;
    const session::Runner runner({.dataFolder = folder.path(), .stableWindow = 100ms});
    const auto diagnose = [&](const QString &language) {
        installLanguage(language);
        return runner.diagnose({.demo = QString::fromUtf8(QTest::currentDataTag())}, {}, symptom, ignoreEvent, {});
    };
    const session::Run english = diagnose("en");
    const session::Run german = diagnose("de");
    QCOMPARE(decisionsOf(german), decisionsOf(english));
    QVERIFY(german.state.diagnosis.findings.value(0).summary != english.state.diagnosis.findings.value(0).summary);

    agents::Decision approval{agents::Decision::Kind::Approve};
    const patch::Review review = german.state.review.value_or(patch::Review());
    for (const diagnosis::Input &input : review.plan.inputs)
        approval.values.insert(input.name, "plum-tree-7731");
    const Result<session::Run> applied = runner.decide(german.id, approval, ignoreEvent, {});
    VERIFY_OK(applied);
    QCOMPARE(nameOf(applied->state.status), "resolved");

    // A run may be taken up in another language than it began in.
    installLanguage("en");
    const Result<session::Run> undone = runner.decide(german.id, {agents::Decision::Kind::Undo}, ignoreEvent, {});
    VERIFY_OK(undone);
    QCOMPARE(nameOf(undone->state.status), "undone");
}

void TestLanguage::putsSentencesBackIntoEnglish()
{
    const auto text = [] {
        return Tr::tr("Pods of %1 cannot be scheduled: %2")
            .arg(QString("Deployment/web"),
                 Tr::tr("it requests %1 of %2, and the best node has %3 free.").arg(9).arg("cpu").arg(2));
    };
    const QString english = text();
    installLanguage("de");
    QVERIFY(text() != english);
    QCOMPARE(inEnglish(text()), english);
    QCOMPARE(inEnglish(english), english);
    QCOMPARE(inEnglish({}), QString());
}

void TestLanguage::judgesRecordedClustersAlike_data()
{
    QTest::addColumn<QString>("name");
    for (const QFileInfo &file : QDir(SNAPSHOT_FOLDER).entryInfoList(QDir::Files)) {
        if (file.baseName() != "verdicts")
            QTest::newRow(qPrintable(file.baseName())) << file.baseName();
    }
}

void TestLanguage::judgesRecordedClustersAlike()
{
    QFETCH(QString, name);
    const test::Recording recording(name, "staged");
    const QTemporaryDir folder;
    const auto judge = [&](const QString &language) {
        installLanguage(language);
        const diagnosis::Diagnosis diagnosis = recording.diagnose();
        const diagnosis::Finding first = diagnosis.findings.value(0);
        const auto found = knowledge::Library(folder.path()).search(inEnglish(first.summary), 1, {});
        const knowledge::Hit hit = found.value_or(knowledge::Found()).hits.value(0);
        return QString("%1, runbook %2 at %3").arg(test::verdictOf(diagnosis), hit.id).arg(hit.confidence, 0, 'f', 1);
    };
    QCOMPARE(judge("de"), judge("en"));
}

PODWRIGHT_TEST(TestLanguage)

} // namespace podwright

#include "TestLanguage.moc"
