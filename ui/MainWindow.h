#pragma once

#include "ui/KeyStore.h"
#include "ui/Worker.h"
#include "ui/connection/SignInMonitor.h"
#include "ui/diagnosis/NextStep.h"
#include "ui/sidebar/Catalogue.h"

#include <QMainWindow>

class QSplitter;

namespace podwright::ui {

class CallBanner;
class ConnectionBanner;
class Desk;
class Dialogs;
class Entrance;
class IncidentPage;
class InterruptionBanner;
class Preferences;
class RunBar;
class Sidebar;

/// Lays out the sidebar, the toolbar, the banners and the desk, and connects them.
/// Closing it stops the engine, and destroying it waits for that.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(const EngineOptions &options, const StartOptions &start, const KeyStore &keys = {});
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Desk *desk() const { return m_desk; }
    Preferences *preferences() const { return m_preferences; }

signals:
    /// A run waits for the user, or has ended, while they are in another window.
    void attentionNeeded(const QString &title, const QString &text);
    void attentionGiven();

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    QWidget *arrangePanels();
    void connectScope();
    void connectConnection();
    void connectIncidents();
    void connectIncident(IncidentPage *page);
    void connectDialogs();

    void showScope();
    void showState();
    void checkConnection();
    void takeStep(const IncidentPage *page, NextStep step);
    void callUser(IncidentPage *page);
    void dropRuns(const QStringList &runIds);

    SignInMonitor m_signIn;
    Preferences *m_preferences;
    Dialogs *m_dialogs;
    Sidebar *m_sidebar;
    RunBar *m_runBar;
    ConnectionBanner *m_banner;
    InterruptionBanner *m_interrupted;
    CallBanner *m_call;
    Desk *m_desk;
    QSplitter *m_panes;
    Entrance *m_entrance;
    Worker m_pruner;
};

} // namespace podwright::ui
