#include "ui/settings/ContextPage.h"

#include "ui/settings/ModelWording.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace podwright::ui {

using Reach = UserSettings::Reach;

namespace {

QString whatLeaves(Reach reach, const QString &destination)
{
    const auto to = [&](const QString &unset) { return destination.isEmpty() ? unset : destination; };
    switch (reach) {
    case Reach::WebSearch:
        return ContextPage::tr(
                   "When the runbooks do not cover a problem, the words of its error are then sent, without "
                   "the cluster’s names and with secrets redacted, to: %1.")
            .arg(to(ContextPage::tr("the service that you choose on the Web Search tab")));
    case Reach::KnowledgeServices:
        return ContextPage::tr(
                   "Searches made from your symptom and the findings, which may name objects, are then sent, "
                   "with secrets redacted, to: %1. Otherwise runbooks are searched on this machine.")
            .arg(to(ContextPage::tr("the services that you choose on the Embeddings tab")));
    default:
        return ContextPage::tr("The model may then call the tools that you allowed. Its arguments, which may hold "
                               "anything that it has read, are sent with secrets redacted to: %1.")
            .arg(to(ContextPage::tr("the servers whose tools you allow on the MCP tab")));
    }
}

} // namespace

ContextPage::ContextPage(QString context, QStringList others)
    : m_context(std::move(context))
    , m_whatIsSent(new Label(Label::Style::Muted))
    , m_heldByPatterns(new Label(Label::Style::Strong))
{
    const auto effect = [](const QString &text) { return new Label(Label::Style::Muted, text); };
    auto *picker = new QComboBox;
    identify(picker, "guardedContext", tr("Context"));
    others.prepend(m_context);
    others.removeDuplicates();
    picker->addItems(others);
    connect(picker, &QComboBox::currentTextChanged, this, &ContextPage::turnTo);
    auto *heading = new QHBoxLayout;
    heading->addWidget(new Label(Label::Style::Caption, tr("Context")));
    heading->addWidget(picker, 1);
    auto *page = new QVBoxLayout(this);
    auto *columns = new QHBoxLayout;
    page->addLayout(heading);
    page->addSpacing(6);
    page->addLayout(columns, 1);
    auto *column = new QVBoxLayout;
    auto *outward = new QVBoxLayout;
    columns->setSpacing(20);
    columns->addLayout(column, 2);
    columns->addLayout(outward, 3);
    column->setSpacing(4);
    outward->setSpacing(4);
    column->addWidget(new Label(Label::Style::Strong, tr("What may be done on it")));
    m_readOnly = addOption(column, "readOnlyOption", tr("&Read-only"),
                           effect(tr("Nothing is sent but reads, not even dry runs. Plans can be exported.")));
    m_protected = addOption(column, "protectedOption", tr("&Protected"),
                            effect(tr("Apply, Finish and Undo need the context’s name typed.")));
    m_automaticUndo = addOption(column, "automaticUndoOption", tr("Automatic &undo"),
                                effect(tr("A change that does harm is undone after a countdown.")));
    m_sendRequests = addOption(column, "sendRequestsOption", tr("Send re&quests"),
                               effect(tr("A few pods get a connection or a GET of /, through the API server.")));
    m_heldByPatterns->setObjectName("heldByPatterns");
    m_heldByPatterns->hide();
    column->addWidget(m_heldByPatterns);
    outward->addWidget(new Label(Label::Style::Strong, tr("What may leave this machine")));
    m_useModel = addOption(outward, "useModelOption", tr("Use the m&odel on this context"), m_whatIsSent);
    m_whatIsSent->setObjectName("whatIsSent");
    const auto addSwitch = [&](Reach reach, const QString &objectName, const QString &text) {
        Label *sent = effect(whatLeaves(reach, {}));
        m_reaches[reach] = {addOption(outward, objectName, text, sent), sent};
    };
    addSwitch(Reach::WebSearch, "useWebSearchOption", tr("Searc&h the web"));
    addSwitch(Reach::KnowledgeServices, "useKnowledgeServicesOption", tr("Use &embeddings and Pinecone"));
    addSwitch(Reach::McpServers, "useMcpServersOption", tr("Use MCP ser&vers"));
    column->addStretch();
    outward->addStretch();

    // As in the file, protection turns these off until they are asked for.
    connect(m_protected, &QCheckBox::clicked, this, [this](bool isProtected) {
        if (isProtected) {
            m_automaticUndo->setChecked(false);
            m_sendRequests->setChecked(false);
        }
    });
}

QCheckBox *ContextPage::addOption(QBoxLayout *column, const QString &objectName, const QString &text, Label *effect)
{
    auto *option = new QCheckBox(text);
    identify(option, objectName, QString(text).remove(u'&'));
    option->setAccessibleDescription(effect->text());
    effect->setContentsMargins(22, 0, 0, 4);
    column->addWidget(option);
    column->addWidget(effect);
    return option;
}

void ContextPage::load(const UserSettings &settings)
{
    m_settings = settings;
    showContext();
    m_readOnly->setFocus();
}

void ContextPage::turnTo(const QString &context)
{
    m_left[m_context] = choices();
    choices().applyTo(m_settings);
    m_context = context;
    showContext();
}

void ContextPage::showContext()
{
    const UserSettings &settings = m_settings;
    const Policy policy = settings.policy(m_context);
    m_readOnly->setChecked(policy.readOnly);
    m_protected->setChecked(policy.isProtected);
    m_automaticUndo->setChecked(policy.automaticUndo);
    m_sendRequests->setChecked(settings.sendsRequests(m_context));
    m_useModel->setChecked(settings.usesModel(m_context));
    for (const auto &[reach, entry] : m_reaches.asKeyValueRange())
        entry.option->setChecked(settings.allows(m_context, reach));
    // The context's own entry, which this page writes, cannot loosen what a pattern holds.
    const QList<std::pair<QCheckBox *, QString>> keys{
        {m_readOnly, "readOnly"},
        {m_protected, "protected"},
        {m_automaticUndo, "automaticUndo"},
        {m_sendRequests, "sendRequests"},
        {m_useModel, "useModel"},
        {m_reaches[Reach::WebSearch].option, "useWebSearch"},
        {m_reaches[Reach::KnowledgeServices].option, "useKnowledgeServices"},
        {m_reaches[Reach::McpServers].option, "useMcpServers"}};
    QStringList held;
    for (const auto &[option, key] : keys) {
        const QString pattern = settings.patternHolding(m_context, key);
        option->setEnabled(pattern.isEmpty());
        if (!pattern.isEmpty())
            held << tr("“%1” is set by the pattern “%2” in the settings file.").arg(option->accessibleName(), pattern);
    }
    m_heldByPatterns->showText(held.join(u'\n'));
}

void ContextPage::showModels(const ModelSetup &setup)
{
    const QStringList destinations = modelDestinations(setup);
    m_whatIsSent->setText(
        tr("Your symptom and questions, findings, object names and manifests, events and log excerpts are then sent, "
           "with secrets redacted, to: %1.")
            .arg(destinations.isEmpty() ? tr("the model that you choose on the Model tab") : destinations.join("; ")));
    m_useModel->setAccessibleDescription(m_whatIsSent->text());
}

void ContextPage::showDestination(Reach reach, const QString &destination)
{
    const Switch entry = m_reaches[reach];
    entry.effect->setText(whatLeaves(reach, destination));
    entry.option->setAccessibleDescription(entry.effect->text());
}

ContextPage::Choices ContextPage::choices() const
{
    Choices chosen{{m_context, m_readOnly->isChecked(), m_protected->isChecked(), m_automaticUndo->isChecked()},
                   m_sendRequests->isChecked(),
                   m_useModel->isChecked()};
    for (const auto &[reach, entry] : m_reaches.asKeyValueRange())
        chosen.reaches[reach] = entry.option->isChecked();
    return chosen;
}

void ContextPage::Choices::applyTo(UserSettings &settings) const
{
    settings.setPolicy(policy);
    settings.setSendsRequests(policy.context, sendsRequests);
    settings.setUsesModel(policy.context, usesModel);
    for (const auto &[reach, isAllowed] : reaches.asKeyValueRange())
        settings.setAllows(policy.context, reach, isAllowed);
}

void ContextPage::applyTo(UserSettings &settings) const
{
    for (const Choices &left : m_left)
        left.applyTo(settings);
    choices().applyTo(settings);
}

} // namespace podwright::ui
