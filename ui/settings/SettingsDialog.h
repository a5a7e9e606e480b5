#pragma once

#include "ui/Worker.h"
#include "ui/settings/SectionPage.h"

#include <QDialog>

class QTabWidget;

namespace podwright::ui {

class AdvancedPage;
class Banner;
class ContextPage;
class EmbeddingsPage;
class HistoryPage;
class KnowledgePage;
class McpPage;
class ModelPage;
class SearchPage;

/// The settings of one context, and of the models and other services. It is accepted once they are saved, and deletes
/// itself when it is closed.
class SettingsDialog : public QDialog
{
    Q_OBJECT

public:
    SettingsDialog(const EngineOptions &options, KeyStore keys, const QString &context, const QStringList &contexts,
                   QWidget *parent);

    void turnToModel();

private:
    void addPages();
    QList<SectionPage *> sectionPages() const;
    void report(const Error &message, Mark mark);
    void showSettings(const Result<UserSettings> &settings);
    void showDestinations();
    void offerLibrary();
    void setEditable(bool editable);
    Json modelValuesOver(const Json &stored) const;
    Result<ModelConfig> server() const;
    void listModels();
    void testModel();
    void removeKey();
    void save();
    Result<void> applyTo(UserSettings &settings);
    Result<QList<TypedKey>> typedKeys() const;
    void saveOver(const Result<UserSettings> &stored);
    void finishSaving(const Result<void> &saved);

    const QString m_settingsFile;
    const QString m_dataFolder;
    const KeyStore m_keys;
    Json m_modelValues; // As they were read.
    QTabWidget *m_tabs;
    ContextPage *m_context;
    ModelPage *m_model;
    KnowledgePage *m_knowledge;
    EmbeddingsPage *m_embeddings;
    SearchPage *m_search;
    McpPage *m_mcp;
    AdvancedPage *m_advanced;
    HistoryPage *m_history;
    Banner *m_message;
    QPushButton *m_save = nullptr;
    Worker m_fileWorker;
    Worker m_serverWorker;
};

} // namespace podwright::ui
