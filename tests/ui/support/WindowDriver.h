#pragma once

#include "ui/MainWindow.h"

#include <QTemporaryDir>

namespace podwright::test {

/// Opens the real window on an empty data folder, and uses it as a person would.
/// An action returns false when its control is hidden or disabled, or when the engine never answers.
class WindowDriver
{
public:
    explicit WindowDriver(const ui::StartOptions &start = {},
                          std::chrono::milliseconds stableWindow = std::chrono::milliseconds(100));

    ui::MainWindow &window() { return m_window; }

    template<typename Widget>
    Widget &find(const QString &objectName) const
    {
        auto *widget = m_window.findChild<Widget *>(objectName);
        if (!widget)
            qFatal("The window has no such widget: %s", qPrintable(objectName));
        return *widget;
    }

    bool offers(const QString &button) const;
    bool click(const QString &button);
    bool clickAndWait(const QString &button) { return click(button) && waitForEngine(); }
    bool waitForEngine();
    /// Opens the editor if it is closed, replaces some text and asks for the preview.
    bool edit(const QString &before, const QString &after);

    /// The run's status as the report spells it, or `none`.
    QString status() const;
    /// The changed lines of all diffs on screen.
    QString changes() const;
    /// The text of all labels, badges and text views.
    QString allText() const;
    ui::AgentTree::Node agent(const QString &id) const;

private:
    QTemporaryDir m_dataFolder;
    ui::MainWindow m_window;
};

} // namespace podwright::test
