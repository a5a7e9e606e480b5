#include "support/Suite.h"
#include "tests/ui/support/WindowDriver.h"
#include "translations/Language.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QTabBar>
#include <QTabWidget>
#include <QTranslator>

namespace podwright {

using test::WindowDriver;

class TestGermanWindow : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { installLanguage("en"); }
    void findsEveryTextAndKeepsMnemonicsApart();
};

namespace {

// Translators are asked newest first, so one that is installed before the language hears of all that it lacks.
class MissRecorder : public QTranslator
{
public:
    bool isEmpty() const override { return false; }

    QString translate(const char *context, const char *source, const char * /*comment*/, int /*n*/) const override
    {
        const std::scoped_lock lock(m_mutex);
        m_misses.append(QString::fromUtf8(context) + ": " + QString::fromUtf8(source));
        return {};
    }

    QStringList misses() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_misses;
    }

private:
    mutable std::mutex m_mutex;
    mutable QStringList m_misses;
};

QStringList textsWithMnemonics(const QWidget &widget)
{
    QStringList texts;
    if (const auto *button = qobject_cast<const QAbstractButton *>(&widget))
        texts << button->text();
    if (const auto *label = qobject_cast<const QLabel *>(&widget); label && label->buddy())
        texts << label->text();
    if (const auto *tabs = qobject_cast<const QTabBar *>(&widget)) {
        for (int i = 0; i < tabs->count(); ++i)
            texts << tabs->tabText(i);
    }
    if (qobject_cast<const QMenuBar *>(&widget)) {
        for (const QAction *action : widget.actions())
            texts << action->text();
    }
    return texts;
}

// Among the controls that show at the same time in one window.
QString clashingMnemonics()
{
    QHash<std::pair<const QWidget *, QString>, QString> taken;
    QStringList clashes;
    for (const QWidget *widget : QApplication::allWidgets()) {
        for (const QString &text : widget->isVisible() ? textsWithMnemonics(*widget) : QStringList()) {
            const QString key = QKeySequence::mnemonic(text).toString();
            QString &holder = taken[{widget->window(), key}];
            if (!key.isEmpty() && !holder.isEmpty())
                clashes << holder + " and " + text;
            holder = text;
        }
    }
    return clashes.join("; ");
}

} // namespace

void TestGermanWindow::findsEveryTextAndKeepsMnemonicsApart()
{
    MissRecorder recorder;
    QCoreApplication::installTranslator(&recorder);
    installLanguage("de");
    WindowDriver app({.demo = "crashloopbackoff"});
    int stage = 0;
    const auto clashes = [&] {
        app.photograph(QString("german-%1").arg(++stage));
        return clashingMnemonics();
    };

    QCOMPARE(clashes(), QString());
    QVERIFY(app.clickAndWait("run"));
    QCOMPARE(app.headline(), "Wartet auf Freigabe");
    QCOMPARE(clashes(), QString());
    QVERIFY(app.click("edit"));
    QCOMPARE(clashes(), QString());
    QVERIFY(app.click("discardEdit"));
    QVERIFY(app.clickAndWait("approve"));
    QCOMPARE(app.headline(), "Behoben");
    QCOMPARE(clashes(), QString());
    QVERIFY(app.clickAndWait("undo"));
    QCOMPARE(clashes(), QString());

    app.choose("pages", 0);
    QVERIFY(app.activateRow("workloads", 0) && app.waitUntilOffered("action-scale") && app.click("rawLog"));
    auto &tabs = app.find<QTabWidget>("objectTabs");
    for (int tab = 0; tab < tabs.count(); ++tab) {
        tabs.setCurrentIndex(tab);
        QCOMPARE(clashes(), QString());
    }
    QVERIFY(app.click("action-edit") && app.waitUntilOffered("previewObjectEdit"));
    QCOMPARE(clashes(), QString());

    using enum WindowDriver::Tab;
    QVERIFY(app.openSettings(Context));
    QVERIFY(app.find<QWidget>("settingsDialog").width() <= 1280);
    for (const WindowDriver::Tab tab : {Context, Model, Knowledge, Embeddings, Search, Mcp, Advanced}) {
        app.turnTo(tab);
        QCOMPARE(clashes(), QString());
    }

    // Qt asks for texts of its own, some of which its catalogue leaves as they are.
    QStringList misses = recorder.misses().filter(QRegularExpression("^(?!Q[A-Z])"));
    misses.removeDuplicates();
    QCOMPARE(misses.join(u'\n'), QString());
}

PODWRIGHT_TEST(TestGermanWindow)

} // namespace podwright

#include "TestGermanWindow.moc"
