#pragma once

#include "api/Views.h"
#include "tests/ui/support/Home.h"
#include "ui/Desk.h"
#include "ui/MainWindow.h"

namespace podwright::test {

/// Opens the real window, and uses it as a person would.
/// An action returns false when its control is hidden or disabled, or when the engine never answers.
class WindowDriver
{
public:
    enum class Tab { Context, Model, Knowledge, Embeddings, Search, Mcp, Advanced, History };

    /// On an empty history, and the default settings.
    explicit WindowDriver(const ui::StartOptions &start = {},
                          std::chrono::milliseconds stableWindow = std::chrono::milliseconds(100));
    explicit WindowDriver(const EngineOptions &options, const ui::StartOptions &start = {.demo = "crashloopbackoff"},
                          const ui::KeyStore &keys = {});

    ui::MainWindow &window() { return m_window; }

    /// The page in front.
    QWidget &page() const { return *m_window.desk()->currentWidget(); }
    std::optional<Run> run() const;
    bool isBusy() const { return m_window.desk()->incidents()->isBusy(); }

    /// On the page in front, or outside the pages; only failing that, on another page.
    template<typename Widget>
    Widget &find(const QString &objectName) const
    {
        auto *widget = qobject_cast<Widget *>(nearest(objectName));
        if (!widget)
            qFatal("The window has no such widget: %s", qPrintable(objectName));
        return *widget;
    }

    bool offers(const QString &button) const;
    bool click(const QString &button);
    bool clickAndWait(const QString &button) { return click(button) && waitForEngine(); }
    /// Then turns to the fix, if one waits.
    bool waitForEngine();
    bool waitUntilOffered(const QString &button) const;
    bool waitUntilClosed(const QString &dialog) const;
    /// Opens the editor if it is closed, replaces some text and asks for the preview.
    bool edit(const QString &before, const QString &after);
    /// Types the name that a protected context asks for.
    bool confirm(const QString &name);
    /// The first row is 0.
    bool openFromHistory(int row);
    void type(const QString &field, const QString &text) const;
    void describe(const QString &symptom) const;
    /// Clicks a row of one of the sidebar's lists.
    void choose(const QString &list, int row) const;
    /// Waits for that row of a table, and presses Enter on it.
    bool activateRow(const QString &table, int row) const;
    QStringList column(const QString &table, int index) const;
    /// The chosen one is in brackets.
    QString clusters() const;
    bool openSettings(Tab tab);
    void turnTo(Tab tab) const;
    bool saveSettings();
    /// What the settings dialog says under its pages.
    QString settingsMessage() const;
    /// Flips one option in the settings dialog, and saves.
    bool toggleSetting(const QString &option);

    /// The run's status as the report spells it, or `none`.
    QString status() const;
    /// The changed lines of all diffs on screen.
    QString changes() const;
    /// The text of all labels, badges and text views.
    QString allText() const;
    /// Of all parts of the incident in front.
    QString diagnosisText() const;
    /// The title of the status card.
    QString headline() const;
    ui::AgentTree::Node agent(const QString &id) const;
    /// Saves a picture of the dialog in front, or of the window, if SCREENSHOT_FOLDER names a place for it.
    void photograph(const QString &name);

private:
    void showWindow();
    QWidget *nearest(const QString &objectName) const;

    Home m_ownHome;
    ui::MainWindow m_window;
};

/// The text of all labels, badges and text views that show within `root`.
QString visibleText(const QWidget &root);

} // namespace podwright::test
