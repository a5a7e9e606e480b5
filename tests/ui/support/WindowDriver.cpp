#include "tests/ui/support/WindowDriver.h"

#include "ui/activity/GraphView.h"
#include "ui/activity/Timeline.h"
#include "ui/review/DiffView.h"
#include "ui/review/YamlEditor.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Banner.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <QTreeWidget>

namespace podwright::test {

namespace {

constexpr int enginePatience = 240'000;

QString textOfWidget(const QWidget *widget)
{
    if (const auto *label = qobject_cast<const QLabel *>(widget))
        return label->text();
    if (const auto *badge = qobject_cast<const ui::Badge *>(widget))
        return badge->text();
    if (const auto *timeline = qobject_cast<const ui::Timeline *>(widget))
        return timeline->toPlainText();
    const auto *view = qobject_cast<const QTextEdit *>(widget);
    return view ? view->toPlainText() : QString();
}

} // namespace

WindowDriver::WindowDriver(const ui::StartOptions &start, std::chrono::milliseconds stableWindow)
    : m_ownHome(stableWindow)
    , m_window(m_ownHome.options(), start)
{
    showWindow();
}

WindowDriver::WindowDriver(const EngineOptions &options, const ui::StartOptions &start, const ui::KeyStore &keys)
    : m_window(options, start, keys)
{
    showWindow();
}

void WindowDriver::showWindow()
{
    m_window.show();
    if (!QTest::qWaitFor([this] { return offers("run") || offers("tryDemo"); }, enginePatience))
        qFatal("The window never offered Run.");
}

bool WindowDriver::waitUntilOffered(const QString &button) const
{
    return QTest::qWaitFor([&] { return offers(button); }, enginePatience);
}

bool WindowDriver::waitUntilClosed(const QString &dialog) const
{
    return QTest::qWaitFor([&] { return !m_window.findChild<QWidget *>(dialog); }, enginePatience);
}

bool WindowDriver::offers(const QString &button) const
{
    const QWidget *widget = nearest(button);
    return widget && widget->isVisible() && widget->isEnabled();
}

QWidget *WindowDriver::nearest(const QString &objectName) const
{
    const QList<QWidget *> named = m_window.findChildren<QWidget *>(objectName);
    const auto rank = [this](const QWidget *widget) {
        return std::tuple(widget->isVisible(), page().isAncestorOf(widget), !m_window.desk()->isAncestorOf(widget));
    };
    return named.isEmpty() ? nullptr : std::ranges::max(named, {}, rank);
}

std::optional<Run> WindowDriver::run() const
{
    const ui::IncidentPage *incident = m_window.desk()->incidentInFront();
    return incident ? incident->run() : std::nullopt;
}

void WindowDriver::describe(const QString &symptom) const
{
    find<QPlainTextEdit>("symptom").setPlainText(symptom);
}

void WindowDriver::choose(const QString &list, int row) const
{
    const auto &view = find<QListWidget>(list);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualItemRect(view.item(row)).center());
}

bool WindowDriver::activateRow(const QString &table, int row) const
{
    auto &view = find<QTableView>(table);
    if (!QTest::qWaitFor([&] { return view.model()->rowCount() > row; }, enginePatience))
        return false;
    view.selectRow(row);
    QTest::keyClick(&view, Qt::Key_Return);
    return true;
}

QStringList WindowDriver::column(const QString &table, int index) const
{
    const QAbstractItemModel *model = find<QTableView>(table).model();
    QStringList cells;
    for (int row = 0; row < model->rowCount(); ++row)
        cells << model->index(row, index).data().toString();
    return cells;
}

QString WindowDriver::clusters() const
{
    const auto &list = find<QListWidget>("clusters");
    QStringList names;
    for (int row = 0; row < list.count(); ++row)
        names.append(list.item(row)->isSelected() ? u'[' + list.item(row)->text() + u']' : list.item(row)->text());
    return names.join(u' ');
}

QString WindowDriver::diagnosisText() const
{
    const auto textOf = [this](const QString &part) { return find<QTextEdit>(part).toPlainText(); };
    return mapped(QStringList{"cause", "evidence", "proof", "background"}, textOf).join(u'\n');
}

bool WindowDriver::click(const QString &button)
{
    if (!offers(button))
        return false;
    QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton);
    return true;
}

bool WindowDriver::waitForEngine()
{
    return QTest::qWaitFor([this] { return !isBusy(); }, enginePatience) && (!offers("showFix") || click("showFix"));
}

bool WindowDriver::edit(const QString &before, const QString &after)
{
    if (!offers("previewEdit") && !click("edit"))
        return false;
    auto &editor = find<ui::YamlEditor>("yamlEditor");
    editor.moveCursor(QTextCursor::Start);
    if (!editor.find(before))
        return false;
    QTest::keyClicks(&editor, after);
    return clickAndWait("previewEdit");
}

bool WindowDriver::confirm(const QString &name)
{
    auto &field = find<QLineEdit>("confirmation");
    if (!field.isVisible())
        return false;
    field.selectAll();
    QTest::keyClicks(&field, name);
    return true;
}

bool WindowDriver::openFromHistory(int row)
{
    if (!click("history") || !waitUntilOffered("openRun"))
        return false;
    auto &list = find<QTreeWidget>("runs");
    list.setCurrentItem(list.topLevelItem(row));
    return click("openRun") && waitUntilClosed("historyDialog") && waitForEngine();
}

void WindowDriver::type(const QString &field, const QString &text) const
{
    find<QLineEdit>(field).setText(text);
}

bool WindowDriver::openSettings(Tab tab)
{
    if (!click("settings") || !waitUntilOffered("saveSettings"))
        return false;
    turnTo(tab);
    return true;
}

void WindowDriver::turnTo(Tab tab) const
{
    find<QTabWidget>("settingsTabs").setCurrentIndex(int(tab));
}

bool WindowDriver::saveSettings()
{
    const auto isClosed = [this] { return !m_window.findChild<QWidget *>("settingsDialog"); };
    return click("saveSettings")
           && QTest::qWaitFor([&] { return isClosed() || offers("saveSettings"); }, enginePatience) && isClosed();
}

QString WindowDriver::settingsMessage() const
{
    return find<ui::Banner>("settingsProblem").message();
}

bool WindowDriver::toggleSetting(const QString &option)
{
    if (!click("settings") || !waitUntilOffered(option))
        return false;
    QTest::keyClick(&find<QAbstractButton>(option), Qt::Key_Space);
    return click("saveSettings") && waitUntilClosed("settingsDialog") && waitForEngine();
}

QString WindowDriver::headline() const
{
    return find<ui::Badge>("status").text();
}

QString WindowDriver::status() const
{
    return run() ? nameOf(run()->status) : QString("none");
}

QString WindowDriver::changes() const
{
    QString text;
    for (const ui::DiffView *diff : page().findChildren<ui::DiffView *>())
        text += diff->changesAsText();
    return text;
}

QString WindowDriver::allText() const
{
    QStringList texts{changes()};
    for (const QWidget *widget : m_window.findChildren<QWidget *>())
        texts.append(textOfWidget(widget));
    return texts.join(u'\n');
}

ui::AgentTree::Node WindowDriver::agent(const QString &id) const
{
    return find<ui::GraphView>("graph").tree().node(id);
}

void WindowDriver::photograph(const QString &name)
{
    const QString folder = qEnvironmentVariable("SCREENSHOT_FOLDER");
    if (folder.isEmpty())
        return;
    QTest::qWait(200); // For the layouts.
    QWidget *front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &m_window;
    if (!front->grab().save(folder + u'/' + name + ".png"))
        qFatal("The screenshot could not be saved.");
}

QString visibleText(const QWidget &root)
{
    QCoreApplication::processEvents(); // A layout shows its new widgets by a queued call.
    QStringList texts;
    for (const QWidget *widget : root.findChildren<QWidget *>()) {
        if (widget->isVisible())
            texts.append(textOfWidget(widget));
    }
    texts.removeAll(QString());
    return texts.join(u'\n');
}

} // namespace podwright::test
