#include "ui/settings/SearchPage.h"

#include "podwright/Engine.h"
#include "ui/settings/ServiceAccess.h"
#include "ui/widgets/Label.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>

namespace podwright::ui {

namespace {

constexpr QLatin1StringView trialQuery("Kubernetes CrashLoopBackOff");

} // namespace

SearchPage::SearchPage(KeyStore keys)
    : SectionPage("search")
    , m_keys(std::move(keys))
    , m_service(new QComboBox)
    , m_access(new ServiceAccess(
          "search", tr("the search service"), [this] { return service(); }, m_keys, this))
    , m_test(pageButton("testSearch", tr("T&est"), tr("Search for “%1”, and send nothing else").arg(trialQuery)))
{
    identify(m_service, "searchService", tr("Search service"));
    m_service->addItem(tr("Off"), QString());
    m_service->addItem(tr("Tavily"), QString("tavily"));
    m_service->addItem(tr("SearXNG, on a server of your own"), QString("searxng"));
    auto *column = new QVBoxLayout(this);
    column->addWidget(new Label(Label::Style::Body,
                                tr("When the runbooks do not cover a problem, the web can be searched for its error. "
                                   "That happens only on contexts where you turn it on, under Contexts.")));
    auto *form = new QFormLayout;
    column->addLayout(form);
    column->addStretch();
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(tr("Service"), m_service);
    m_access->addTo(form);
    auto *trial = new QHBoxLayout;
    trial->addWidget(m_test);
    auto *whatIsSent = new Label(Label::Style::Muted, m_test->toolTip());
    whatIsSent->setWordWrap(false); // The form would reserve the height of a word to a line.
    trial->addWidget(whatIsSent, 1);
    form->addRow(QString(), trial);

    connect(m_service, &QComboBox::currentIndexChanged, this, [this] {
        m_access->clear();
        refresh();
    });
    connect(m_access, &ServiceAccess::addressChanged, this, &SearchPage::refresh);
    connect(m_test, &QPushButton::clicked, this, &SearchPage::test);
    refresh();
}

QString SearchPage::chosen() const
{
    return m_service->currentData().toString();
}

void SearchPage::refresh()
{
    m_tester.abandon();
    emit reported({}, Mark::Idle);
    m_access->setUsable(!chosen().isEmpty(), chosen() == "tavily");
    m_access->refresh(chosen().isEmpty() ? QString()
                                         : tr("Such as https://search.example.org, with its JSON format on"));
    m_test->setEnabled(!chosen().isEmpty());
}

void SearchPage::showValues(const Json &values)
{
    m_service->setCurrentIndex(std::max(0, m_service->findData(values["service"].text())));
    m_loadedService = chosen();
    m_access->load(values);
}

Result<Json> SearchPage::appliedTo(const Json &values) const
{
    if (chosen() == m_loadedService)
        return m_access->appliedTo(values, false);
    return m_access->appliedTo(chosen().isEmpty() ? values.without("service") : values.with("service", chosen()), true);
}

Result<std::optional<ServiceConfig>> SearchPage::service() const
{
    return values().and_then(searchServiceFrom);
}

QList<TypedKey> SearchPage::typedKeys() const
{
    return m_access->typedKeys();
}

void SearchPage::test()
{
    using Pages = Result<QStringList>;
    emit reported({.message = tr("Searching…")}, Mark::Running);
    const auto search = [described = service(),
                         keys = withTypedKeys(m_keys, typedKeys())](const std::stop_token &stop) {
        return described.and_then([&](std::optional<ServiceConfig> config) {
            config->key = keys.find(*config, stop);
            return trySearch(*config, trialQuery, stop);
        });
    };
    m_tester.start(search, [this](const Pages &pages) {
        if (!pages)
            emit reported(pages.error(), Mark::Failed);
        else if (pages->isEmpty())
            emit reported({.message = tr("The service answers, but it found no page.")}, Mark::Warning);
        else
            emit reported(
                {.message = tr("The search works. Pages found: %1.").arg(pages->size()), .detail = pages->first()},
                Mark::Done);
    });
}

} // namespace podwright::ui
