#include "ui/incident/OpenIncidents.h"

#include "ui/ClusterKey.h"
#include "ui/incident/IncidentSheet.h"
#include "ui/incident/NotesPanel.h"
#include "ui/review/ReviewPanel.h"

#include <QStackedWidget>

namespace podwright::ui {

namespace {

constexpr qsizetype pagesKept = 5;

} // namespace

OpenIncidents::OpenIncidents(EngineOptions options, KeyStore keys, QStackedWidget *stack)
    : QObject(stack)
    , m_options(std::move(options))
    , m_keys(std::move(keys))
    , m_stack(stack)
{}

IncidentPage *OpenIncidents::create()
{
    auto *page = new IncidentPage(m_options, m_keys);
    m_stack->addWidget(page);
    page->setSettings(m_settings);
    connect(page, &IncidentPage::changed, this, &OpenIncidents::changed);
    connect(page, &IncidentPage::settled, this, [this, page] { noteResult(page); });
    emit created(page);
    return page;
}

// The page on show stays until there is a run to show in its place.
IncidentPage *OpenIncidents::createPending()
{
    if (m_pending)
        m_pending->stop();
    IncidentPage *page = m_pending = create();
    const auto arrive = [this, page](const Result<void> &outcome) {
        const bool isWanted = m_pending == page;
        if (isWanted)
            m_pending.clear();
        if (outcome && isWanted) {
            adopt(page);
            noteResult(page);
            emit ready(page);
            return;
        }
        page->disconnect();
        page->deleteLater();
        if (isWanted)
            emit refused(outcome.error());
    };
    connect(page, &IncidentPage::began, this, [arrive] { arrive({}); });
    connect(page, &IncidentPage::refused, this, [arrive](const Error &error) { arrive(fail(error)); });
    return page;
}

void OpenIncidents::diagnose(IncidentPage::Request request)
{
    request.target = asItStands(request.target);
    const auto asksTheSame = [&](const IncidentPage *page) {
        const IncidentPage::Request &other = page->request();
        return !page->run() && isSameCluster(other.target, request.target) && other.ns == request.ns
               && other.symptom == request.symptom && other.target.checks == request.target.checks;
    };
    IncidentPage *page = filtered(m_pages, asksTheSame).value(0);
    if (!page) {
        adopt(page = create());
        page->diagnose(request);
    }
    emit ready(page);
}

void OpenIncidents::plan(const Target &target, const QString &ns, const UserAction &action)
{
    createPending()->plan(asItStands(target), ns, action);
}

void OpenIncidents::open(const QString &runId)
{
    const auto holdsIt = [&](const IncidentPage *page) {
        return page->run() && page->run()->id == runId && page->isInUse();
    };
    if (IncidentPage *page = filtered(m_pages, holdsIt).value(0))
        emit ready(page);
    else
        createPending()->open(runId);
}

void OpenIncidents::adopt(IncidentPage *page)
{
    const QList<IncidentPage *> idle = filtered(m_pages, std::not_fn(&IncidentPage::isInUse));
    for (IncidentPage *old : idle.mid(0, std::max<qsizetype>(0, idle.size() - pagesKept + 1)))
        drop(old);
    m_pages << page;
}

void OpenIncidents::noteShown(IncidentPage *page)
{
    m_pages.removeOne(page);
    m_pages << page;
}

// An incident keeps one page, unless another is at work or in the user's hands.
void OpenIncidents::noteResult(IncidentPage *page)
{
    const Run run = *page->run();
    if (run.target.isDemo() && !run.target.demoState.isNull())
        m_demoStates[run.target.demo] = run.target.demoState;
    for (IncidentPage *other : QList(m_pages)) {
        if (other == page || other->incident().id != run.incident)
            continue;
        const bool watchesOn = other->isInUse() && other->run()->id == page->incident().current().id;
        if (other->isBusy() || watchesOn || other->sheet()->review()->isEditing()) {
            other->takeIncident(page->incident());
            continue;
        }
        if (const QString draft = other->sheet()->notes()->draft(); !draft.isEmpty())
            page->sheet()->notes()->setDraft(draft);
        drop(other, page);
    }
    emit settled(page);
}

void OpenIncidents::drop(IncidentPage *page, IncidentPage *heir)
{
    m_pages.removeOne(page);
    emit dropped(page, heir);
    page->disconnect();
    page->stopWatching();
    m_stack->removeWidget(page);
    // By then its threads have ended, so that deleting it waits for nothing.
    QTimer::singleShot(std::chrono::seconds(2), page, &QObject::deleteLater);
    emit changed();
}

bool OpenIncidents::isBusy() const
{
    return m_pending || anyOf(m_pages, &IncidentPage::isBusy);
}

Target OpenIncidents::asItStands(Target target) const
{
    target.demoState = m_demoStates.value(target.demo);
    return target;
}

void OpenIncidents::resetDemo(const QString &scenario)
{
    m_demoStates.remove(scenario);
    for (IncidentPage *page : QList(m_pages)) {
        if (page->request().target.demo == scenario) {
            page->stop();
            drop(page);
        }
    }
}

void OpenIncidents::stop(const QString &context)
{
    for (IncidentPage *page : m_pages + QList{m_pending.data()}) {
        if (page && (context.isEmpty() || page == m_pending || page->request().target.context == context)) {
            page->stop();
            page->stopWatching();
        }
    }
}

void OpenIncidents::dropRuns(const QStringList &runIds)
{
    for (IncidentPage *page : QList(m_pages)) {
        if (page->run() && runIds.contains(page->run()->id) && !page->isBusy())
            drop(page);
    }
}

void OpenIncidents::previewAgain()
{
    for (IncidentPage *page : QList(m_pages))
        page->previewAgain();
}

void OpenIncidents::setSettings(const UserSettings &settings)
{
    m_settings = settings;
    for (IncidentPage *page : std::as_const(m_pages))
        page->setSettings(settings);
}

} // namespace podwright::ui
