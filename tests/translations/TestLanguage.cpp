#include "engine/Recording.h"
#include "podwright/Cluster.h"
#include "podwright/Knowledge.h"
#include "session/Runner.h"
#include "session/report/Report.h"
#include "support/Checks.h"
#include "support/Suite.h"
#include "translations/Language.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QPushButton>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <atomic>
#include <thread>

namespace podwright {

class TestLanguage : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { installLanguage("en"); }
    void shipsEnglishAndGerman();
    void aLaterLanguageReplacesAnEarlierOne();
    void translatesForThreadsAtOnce();
    void translatesTheStandardButtons();
    void wordsPluralsInBothLanguages();
    void repairsInGermanAsInEnglish_data();
    void repairsInGermanAsInEnglish();
    void aMessageKeepsItsEnglishAndIsStoredInNoLanguage();
    void judgesRecordedClustersAlike_data();
    void judgesRecordedClustersAlike();
};

namespace {

QStringList linesOf(const Json &json)
{
    return QString::fromUtf8(json.dump(1)).split(u'\n');
}

// Without what differs between any two runs: times, ids, which replica is heard first, and how much it has done.
QStringList programsSee(const session::Run &run)
{
    static const QRegularExpression varying(
        R"re(\d{4}-\d\d-\d\d[T ][\d:.]+|\d\d:\d\d(:\d\d| UTC)|"(runId|id)": .*|(?<=-\w{10})-\w{5})re"
        R"re(|(?<=stayed so for )\d+|\d+(?= times since| requests have failed))re");
    return mapped(linesOf(session::reportOf(run)), [](QString line) { return line.remove(varying); });
}

void ignoreEvent(const StatusEvent & /*event*/) {}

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

void TestLanguage::translatesForThreadsAtOnce()
{
    installLanguage("de");
    std::atomic<int> wrong = 0;
    const auto ask = [&] {
        for (int i = 0; i < 50'000; ++i)
            wrong += int(QCoreApplication::translate("ChainWords", "owned by") != QString::fromUtf8("gehört zu"));
    };
    std::thread other(ask);
    ask();
    other.join();
    QCOMPARE(wrong.load(), 0);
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
    for (const Scenario &scenario : scenarios())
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
    QCOMPARE(programsSee(german), programsSee(english));
    QVERIFY(german.state.diagnosis.findings.value(0).summary != english.state.diagnosis.findings.value(0).summary);

    Decision approval{Decision::Kind::Approve};
    const patch::Review review = german.state.review.value_or(patch::Review());
    for (const Input &input : review.plan.inputs)
        approval.values.insert(input.name, "plum-tree-7731");
    const Result<session::Run> applied = runner.decide(german.id, approval, ignoreEvent, {});
    VERIFY_OK(applied);
    QCOMPARE(nameOf(applied->state.status), "resolved");
    installLanguage("en");
    QCOMPARE(programsSee(runner.load(german.id).value()),
             programsSee(runner.decide(english.id, approval, ignoreEvent, {}).value()));

    // A run may be taken up in another language than it began in.
    const Result<session::Run> undone = runner.decide(german.id, {Decision::Kind::Undo}, ignoreEvent, {});
    VERIFY_OK(undone);
    QCOMPARE(nameOf(undone->state.status), "undone");
}

void TestLanguage::aMessageKeepsItsEnglishAndIsStoredInNoLanguage()
{
    const auto text = [] {
        return Tr::tr("Pods of %1 cannot be scheduled: %2")
            .arg(QString("Deployment/%2"),
                 Tr::tr("it requests %1 of %2, and the best node has %3 free.").arg(9).arg("cpu").arg(2));
    };
    const QString english =
        "Pods of Deployment/%2 cannot be scheduled: it requests 9 of cpu, and the best node has 2 free.";
    const Json storedInEnglish = text().record();
    installLanguage("de");
    QVERIFY(text() != english);
    QCOMPARE(text().english(), english);
    QCOMPARE(Message::fromRecord(storedInEnglish), text());
}

void TestLanguage::judgesRecordedClustersAlike_data()
{
    QTest::addColumn<QString>("name");
    for (const QFileInfo &file : QDir(SNAPSHOT_FOLDER).entryInfoList(QDir::Files))
        QTest::newRow(qPrintable(file.baseName())) << file.baseName();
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
        const auto found = knowledge::Library(folder.path()).search(first.summary.english(), 1, {});
        const knowledge::Hit hit = found.value_or(knowledge::Found()).hits.value(0);
        return linesOf(toJson(diagnosis.findings))
               << hit.id << linesOf(toJson(diagnosis.gaps)) << linesOf(toJson(diagnosis.changes));
    };
    QCOMPARE(judge("de"), judge("en"));
}

PODWRIGHT_TEST(TestLanguage)

} // namespace podwright

#include "TestLanguage.moc"
