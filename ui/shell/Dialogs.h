#pragma once

#include "ui/KeyStore.h"
#include "ui/connection/CheckDialog.h"

namespace podwright::ui {

class Preferences;
class SignInMonitor;

/// Opens the window's dialogs, and passes on what comes of them.
class Dialogs : public QObject
{
    Q_OBJECT

public:
    Dialogs(EngineOptions options, KeyStore keys, SignInMonitor *signIn, Preferences *preferences, QWidget *window);

    void openCheck(const CheckDialog::Subject &subject);
    void openRunbook(const Citation &citation);
    void openHistory();
    /// On the guards of `context`, or on the model. Those of the other contexts can be set too.
    void openSettings(const QString &context, const QStringList &contexts, bool onModel = false);
    void openReport(const QString &incidentId);
    void openCommit(const QString &runId);
    void pickObject(const Target &target, const std::optional<QString> &ns);

signals:
    void runChosen(const QString &runId);
    void forgotten(const QStringList &runIds);
    void settingsSaved();
    void resumeWanted(const QString &runId);
    void objectChosen(const podwright::ObjectRef &object);

private:
    const EngineOptions m_options;
    const KeyStore m_keys;
    SignInMonitor *m_signIn;
    Preferences *m_preferences;
    QWidget *m_window;
};

} // namespace podwright::ui
