#include "ui/shell/Dialogs.h"

#include "ui/changes/CommitDialog.h"
#include "ui/history/HistoryDialog.h"
#include "ui/history/ReportDialog.h"
#include "ui/knowledge/RunbookDialog.h"
#include "ui/object/ObjectPicker.h"
#include "ui/settings/SettingsDialog.h"
#include "ui/shell/Preferences.h"

namespace podwright::ui {

Dialogs::Dialogs(EngineOptions options, KeyStore keys, SignInMonitor *signIn, Preferences *preferences, QWidget *window)
    : QObject(window)
    , m_options(std::move(options))
    , m_keys(std::move(keys))
    , m_signIn(signIn)
    , m_preferences(preferences)
    , m_window(window)
{}

void Dialogs::openCheck(const CheckDialog::Subject &subject)
{
    (new CheckDialog(subject, m_options, m_keys, m_signIn, m_window))->open();
}

void Dialogs::openRunbook(const Citation &citation)
{
    const auto openLibrary = [options = m_options, keys = m_keys](const std::stop_token &stop) {
        return Engine(keys.supply(options, stop)).library();
    };
    const knowledge::Hit cited{.id = citation.target, .title = citation.title, .excerpt = citation.text};
    (new RunbookDialog(cited, m_options.dataFolder, openLibrary, m_window))->open();
}

void Dialogs::openHistory()
{
    auto *dialog = new HistoryDialog(m_options, m_window);
    connect(dialog, &HistoryDialog::chosen, this, &Dialogs::runChosen);
    connect(dialog, &HistoryDialog::forgotten, this, &Dialogs::forgotten);
    dialog->open();
}

void Dialogs::openSettings(const QString &context, const QStringList &contexts, bool onModel)
{
    auto *dialog = new SettingsDialog(m_options, m_keys, context, contexts, m_window);
    connect(dialog, &QDialog::accepted, this, &Dialogs::settingsSaved);
    if (onModel)
        dialog->turnToModel();
    dialog->open();
}

void Dialogs::openReport(const QString &incidentId)
{
    (new ReportDialog(m_options, incidentId, m_window))->open();
}

void Dialogs::openCommit(const QString &runId)
{
    auto *dialog = new CommitDialog(m_options, runId, m_preferences->memory().repository, m_window);
    connect(dialog, &CommitDialog::folderUsed, m_preferences,
            [this](const QString &folder) { m_preferences->note(&WindowMemory::repository, folder); });
    connect(dialog, &CommitDialog::resumeWanted, this, [this, runId] { emit resumeWanted(runId); });
    dialog->open();
}

void Dialogs::pickObject(const Target &target, const std::optional<QString> &ns)
{
    auto *dialog = new ObjectPicker(target, ns, m_window);
    connect(dialog, &ObjectPicker::chosen, this, &Dialogs::objectChosen);
    dialog->open();
}

} // namespace podwright::ui
