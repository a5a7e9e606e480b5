#include "ui/settings/SettingsDialog.h"

#include "podwright/Engine.h"
#include "ui/settings/AdvancedPage.h"
#include "ui/settings/ContextPage.h"
#include "ui/settings/EmbeddingsPage.h"
#include "ui/settings/HistoryPage.h"
#include "ui/settings/KnowledgePage.h"
#include "ui/settings/McpPage.h"
#include "ui/settings/ModelPage.h"
#include "ui/settings/SearchPage.h"
#include "ui/settings/ServiceAccess.h"
#include "ui/settings/ServiceWording.h"
#include "ui/widgets/Banner.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QShortcut>
#include <QTabWidget>

namespace podwright::ui {

SettingsDialog::SettingsDialog(const EngineOptions &options, KeyStore keys, const QString &context,
                               const QStringList &contexts, QWidget *parent)
    : QDialog(parent)
    , m_settingsFile(options.settingsFile)
    , m_dataFolder(options.dataFolder)
    , m_keys(std::move(keys))
    , m_tabs(new QTabWidget)
    , m_context(new ContextPage(context, contexts))
    , m_model(new ModelPage)
    , m_knowledge(new KnowledgePage(m_dataFolder))
    , m_embeddings(new EmbeddingsPage(m_keys))
    , m_search(new SearchPage(m_keys))
    , m_mcp(new McpPage)
    , m_advanced(new AdvancedPage)
    , m_history(new HistoryPage)
    , m_message(new Banner)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_WindowPropagation); // For the window's colour of placeholders.
    setWindowTitle(tr("Settings"));
    identify(this, "settingsDialog", windowTitle());
    identify(m_tabs, "settingsTabs", windowTitle());
    identify(m_message, "settingsProblem", tr("Result"));
    addPages();
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    m_save = buttons->button(QDialogButtonBox::Save);
    m_save->setObjectName("saveSettings");
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_tabs, 1);
    column->addWidget(m_message);
    column->addWidget(buttons);
    resize(860, 620);

    connect(m_tabs, &QTabWidget::currentChanged, this, &SettingsDialog::showDestinations);
    connect(m_model, &ModelPage::listClicked, this, &SettingsDialog::listModels);
    connect(m_model, &ModelPage::testClicked, this, &SettingsDialog::testModel);
    // A combo box would swallow these keys before the tabs saw them.
    for (const auto &[sequence, step] :
         {std::pair(QKeySequence::NextChild, 1), std::pair(QKeySequence::PreviousChild, -1)}) {
        connect(new QShortcut(sequence, this), &QShortcut::activated, this, [this, step = step] {
            m_tabs->setCurrentIndex((m_tabs->currentIndex() + m_tabs->count() + step) % m_tabs->count());
        });
    }
    connect(m_model, &ModelPage::removeKeyClicked, this, &SettingsDialog::removeKey);
    connect(m_model, &ModelPage::serverChanged, this, [this] {
        m_serverWorker.abandon();
        m_message->hide();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &SettingsDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setEditable(false);
    m_fileWorker.start([file = m_settingsFile](const std::stop_token & /*stop*/) { return UserSettings::load(file); },
                       [this](const Result<UserSettings> &settings) { showSettings(settings); });
}

void SettingsDialog::turnToModel()
{
    m_tabs->setCurrentWidget(m_model);
}

void SettingsDialog::addPages()
{
    m_tabs->addTab(m_context, tr("Con&texts"));
    m_tabs->addTab(m_model, tr("&Model"));
    m_tabs->addTab(m_knowledge, tr("&Knowledge"));
    m_tabs->addTab(m_embeddings, tr("Em&beddings"));
    m_tabs->addTab(m_search, tr("&Web Search"));
    m_tabs->addTab(m_mcp, tr("M&CP"));
    m_tabs->addTab(m_advanced, tr("&Advanced"));
    m_tabs->addTab(m_history, tr("Histor&y"));
    connect(m_knowledge, &KnowledgePage::reported, this, &SettingsDialog::report);
    for (const SectionPage *page : sectionPages())
        connect(page, &SectionPage::reported, this, &SettingsDialog::report);
    connect(m_tabs, &QTabWidget::currentChanged, m_message, &QWidget::hide);
}

QList<SectionPage *> SettingsDialog::sectionPages() const
{
    return {m_embeddings, m_search, m_mcp, m_history};
}

void SettingsDialog::report(const Error &message, Mark mark)
{
    if (message.message.isEmpty())
        m_message->hide();
    else
        m_message->report(message, mark);
}

void SettingsDialog::showSettings(const Result<UserSettings> &settings)
{
    if (!settings) {
        m_message->report(settings.error());
        return;
    }
    setEditable(true);
    m_modelValues = settings->modelValues();
    m_context->load(*settings);
    m_model->load(m_modelValues);
    m_advanced->load(m_modelValues);
    for (SectionPage *page : sectionPages())
        page->load(*settings);
    showDestinations();
}

void SettingsDialog::showDestinations()
{
    m_context->showModels(modelSetupFrom(modelValuesOver(m_modelValues)).value_or(ModelSetup()));
    const std::optional<ServiceConfig> search = m_search->service().value_or(std::nullopt);
    m_context->showDestination(UserSettings::Reach::WebSearch, search ? searchDestination(*search) : QString());
    QStringList servers;
    for (const McpServer &server : m_mcp->servers()) {
        if (!server.disabled && !server.allowedTools.isEmpty())
            servers.append(server.name);
    }
    m_context->showDestination(UserSettings::Reach::McpServers, shortened(servers.join(", ")));
    offerLibrary();
}

// With the services as they are on the page, so that they can be tried before they are saved.
void SettingsDialog::offerLibrary()
{
    const Result<Json> values = m_embeddings->values();
    const auto remote = values.and_then(knowledgeServicesFrom);
    const QString destination = remote && *remote ? knowledgeDestination(**remote) : QString();
    m_context->showDestination(UserSettings::Reach::KnowledgeServices, destination);
    const auto open = [values, folder = m_dataFolder,
                       keys = withTypedKeys(m_keys, m_embeddings->typedKeys())](const std::stop_token &stop) {
        return values.and_then(
            [&](const Json &map) { return Engine(keys.supply({.dataFolder = folder}, stop)).library(map); });
    };
    m_knowledge->setLibrary(open, destination);
}

void SettingsDialog::setEditable(bool editable)
{
    m_tabs->setEnabled(editable);
    m_save->setEnabled(editable);
}

Json SettingsDialog::modelValuesOver(const Json &stored) const
{
    return m_advanced->appliedTo(m_model->appliedTo(stored));
}

Result<ModelConfig> SettingsDialog::server() const
{
    // No model may be chosen yet.
    const Json values =
        modelValuesOver(m_modelValues).without("agents").with("name", QString(m_model->provider() + "/any"));
    return modelSetupFrom(values).map([](const ModelSetup &setup) { return setup.usual.config; });
}

void SettingsDialog::listModels()
{
    m_message->report({.message = tr("Asking the server…")}, Mark::Running);
    const auto ask = [server = server(), key = m_model->typedKey(), keys = m_keys](const std::stop_token &stop) {
        return server.and_then([&](ModelConfig config) {
            config.key = key.isEmpty() ? keys.find(config, stop) : key;
            return podwright::listModels(config, stop);
        });
    };
    m_serverWorker.start(ask, [this](const Result<QStringList> &names) {
        if (!names) {
            m_message->report(names.error());
            return;
        }
        m_model->offerModels(*names);
        m_message->report({.message = tr("The connection works. Models to choose from: %1.").arg(names->size())},
                          Mark::Done);
    });
}

void SettingsDialog::testModel()
{
    const QString name = m_model->model();
    if (name.isEmpty()) {
        m_message->report({.message = tr("Choose a model first. List Models shows what the server offers.")},
                          Mark::Info);
        return;
    }
    m_message->report({.message = tr("Waiting for %1 to answer…").arg(name)}, Mark::Running);
    const auto ask = [server = server(), name, key = m_model->typedKey(), keys = m_keys](const std::stop_token &stop) {
        return server.and_then([&](ModelConfig config) {
            config.model = name;
            config.key = key.isEmpty() ? keys.find(config, stop) : key;
            return tryModel(config, stop);
        });
    };
    m_serverWorker.start(ask, [this, name](const Result<void> &reply) {
        if (reply)
            m_message->report({.message = tr("%1 answers. To use it, turn it on under Contexts.").arg(name)},
                              Mark::Done);
        else
            m_message->report(reply.error());
    });
}

void SettingsDialog::removeKey()
{
    const auto remove = [server = server(), keys = m_keys](const std::stop_token &stop) {
        return server.and_then([&](const ModelConfig &config) { return keys.remove(config, stop); });
    };
    m_serverWorker.start(remove, [this](const Result<void> &removed) {
        if (removed)
            m_message->report({.message = tr("The keychain now holds no key for this server.")}, Mark::Done);
        else
            m_message->report(removed.error());
    });
}

void SettingsDialog::save()
{
    if (!m_model->provider().isEmpty() && m_model->model().isEmpty()) {
        m_tabs->setCurrentWidget(m_model);
        m_message->report({.message = tr("Choose a model, or None as the provider.")});
        return;
    }
    if (m_knowledge->isBusy()) {
        m_tabs->setCurrentWidget(m_knowledge);
        m_message->report({.message = tr("Wait for the documents, or press Stop, and then save.")}, Mark::Waiting);
        return;
    }
    setEditable(false);
    // The file may have been changed while the dialog was open.
    m_fileWorker.start([file = m_settingsFile](const std::stop_token & /*stop*/) { return UserSettings::load(file); },
                       [this](const Result<UserSettings> &stored) { saveOver(stored); });
}

Result<void> SettingsDialog::applyTo(UserSettings &settings)
{
    m_context->applyTo(settings);
    for (SectionPage *page : sectionPages()) {
        if (Result<void> applied = page->applyTo(settings); !applied) {
            m_tabs->setCurrentWidget(page);
            return applied;
        }
    }
    const Json values = modelValuesOver(settings.modelValues());
    return values == settings.modelValues() ? Result<void>() : settings.setModelValues(values);
}

Result<QList<TypedKey>> SettingsDialog::typedKeys() const
{
    QList<TypedKey> typed;
    for (const SectionPage *page : sectionPages())
        typed += page->typedKeys();
    if (m_model->typedKey().isEmpty())
        return typed;
    return server().map([&](const ModelConfig &model) { return typed << TypedKey{model, m_model->typedKey()}; });
}

void SettingsDialog::saveOver(const Result<UserSettings> &stored)
{
    const Result<UserSettings> changed =
        stored.and_then([this](UserSettings settings) { return applyTo(settings).map([&] { return settings; }); });
    const auto write = [changed, typed = typedKeys(), keys = m_keys](const std::stop_token &stop) -> Result<void> {
        if (!changed || !typed)
            return fail(changed ? typed.error() : changed.error());
        for (const TypedKey &one : *typed) {
            if (Result<void> kept = keys.store(one.owner, one.key, stop); !kept)
                return kept;
        }
        return changed->save();
    };
    m_fileWorker.start(write, [this](const Result<void> &saved) { finishSaving(saved); });
}

void SettingsDialog::finishSaving(const Result<void> &saved)
{
    setEditable(true);
    if (saved)
        accept();
    else
        m_message->report(saved.error());
}

} // namespace podwright::ui
