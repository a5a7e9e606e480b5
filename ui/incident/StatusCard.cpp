#include "ui/incident/StatusCard.h"

#include "podwright/Run.h"
#include "podwright/Text.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Note.h"
#include "ui/widgets/SingleClickButton.h"
#include "ui/widgets/Times.h"

#include <QBoxLayout>

namespace podwright::ui {

namespace {

QString sentenceOf(const Run &run, const Incident &incident)
{
    if (incident.hasRetired(run))
        return incident.record.closed > run.lastActive
                   ? StatusCard::tr("Its plan is retired. Reopen the incident to apply it.")
                   : StatusCard::tr("A later run of this incident has overtaken this plan.");
    if (incident.hasRelapsed() && incident.record.aftermath.runId == run.id)
        return incident.record.aftermath.relapse;
    if (run.interruption)
        return run.interruption->undoing ? StatusCard::tr("Go on with the undo, or leave the cluster as it is.")
                                         : StatusCard::tr("Finish the plan, undo it, or leave the cluster as it is.");
    if (run.error && run.status == Status::Failed)
        return run.error->message;
    if (run.status == Status::Undone)
        return run.notice.isEmpty() ? StatusCard::tr("The changes of this run were taken back.") : QString(run.notice);
    if (run.validation && (run.status == Status::Resolved || run.status == Status::NotResolved))
        return run.validation->summary;
    if (run.status == Status::Healthy && !run.diagnosis.starting.isEmpty())
        return run.diagnosis.starting.first();
    if (run.status == Status::Healthy)
        return StatusCard::tr("No problem was found.");
    if (run.diagnosis.firstAnswers && !run.diagnosis.findings.isEmpty())
        return {};
    return run.diagnosis.gaps.value(0);
}

// One line, to leave the room to the diff. The diagnosis has all notes in full.
void showNote(Badge *line, const QString &note)
{
    line->set(Mark::Warning, shortened(note));
    setPlainToolTip(line, note);
    line->setVisible(!note.isEmpty());
}

} // namespace

StatusCard::StatusCard()
    : m_title(new Badge(Badge::Style::Bare))
    , m_elapsed(new Label(Label::Style::Caption))
    , m_target(new Badge(Badge::Style::Pill))
    , m_proposer(new Label(Label::Style::Strong))
    , m_impact(new Label(Label::Style::Strong))
    , m_text(new Label(Label::Style::Body))
    , m_notice(new Label(Label::Style::Strong))
    , m_explanation(new Label(Label::Style::Muted))
    , m_modelNote(new Badge(Badge::Style::Bare))
    , m_serviceNote(new Badge(Badge::Style::Bare))
    , m_settingsNote(new Badge(Badge::Style::Bare))
    , m_unread(new Badge(Badge::Style::Bare))
    , m_aftermath(new Badge(Badge::Style::Bare))
    , m_reminders(new QWidget)
    , m_stop(createButton("stop", tr("&Stop"), tr("Stop the run (Shift+F5)")))
    , m_check(createButton("checkFromRun", tr("Check the Co&nnection"), {}))
    , m_live(createButton("liveProblems", {}, tr("See the workloads and their problems")))
    , m_keep(createButton("keep", tr("&Keep the Change"), tr("Cancel the automatic undo. You can still undo later")))
    , m_skipModel(createButton("skipModel", tr("Go On &Without the Model"),
                               tr("Stop waiting for the model, and take the rules’ result")))
    , m_sendRequests(createButton(
          "sendRequests", tr("Send Re&quests and Look Again"),
          tr("This context is protected, so none was sent. A few pods then get a connection, or a GET of /")))
    , m_commit(createButton("openCommit", tr("Co&mmit to Git…"),
                            tr("Make the repair last, as a commit on a new branch of your clone")))
    , m_resume(createButton("resume", tr("Resume the S&ync…"),
                            tr("Once its source has the fix. Nothing is written until you approve")))
{
    const QList<std::pair<QWidget *, QString>> names{{m_title, "status"},
                                                     {m_elapsed, "elapsed"},
                                                     {m_target, "statusTarget"},
                                                     {m_text, "statusText"},
                                                     {m_notice, "notice"},
                                                     {m_modelNote, "modelNote"},
                                                     {m_serviceNote, "serviceNote"},
                                                     {m_settingsNote, "settingsNote"},
                                                     {m_unread, "unreadNote"},
                                                     {m_proposer, "proposer"},
                                                     {m_impact, "impact"},
                                                     {m_aftermath, "aftermath"}};
    for (const auto &[widget, name] : names)
        widget->setObjectName(name);
    identify(m_reminders, "reminders", tr("What you still have to do"));
    (new QVBoxLayout(m_reminders))->setContentsMargins({});
    m_title->setFont(scaledFont(1.25, QFont::DemiBold));
    arrange();
    m_clock.setInterval(1000);
    connect(&m_clock, &QTimer::timeout, this, &StatusCard::showElapsed);
    keepTimesCurrent(this, [this] { showElapsed(); });
    onKeys(m_stop, Qt::SHIFT | Qt::Key_F5, [this] { m_stop->click(); });
    connect(m_stop, &QPushButton::clicked, this, &StatusCard::stopClicked);
    connect(m_keep, &QPushButton::clicked, this, &StatusCard::stopClicked);
    connect(m_skipModel, &QPushButton::clicked, this, [this] {
        m_skipModel->offer(true, false);
        emit skipModelClicked();
    });
    connect(m_sendRequests, &QPushButton::clicked, this, &StatusCard::sendRequestsClicked);
    connect(m_commit, &QPushButton::clicked, this, &StatusCard::commitClicked);
    connect(m_resume, &QPushButton::clicked, this, &StatusCard::resumeClicked);
    connect(m_check, &QPushButton::clicked, this, [this] { emit stepChosen(NextStep::Connection); });
    connect(m_live, &QPushButton::clicked, this, [this] { emit stepChosen(NextStep::Workloads); });
    present(Mark::Idle, tr("Starting"), {});
    m_target->hide();
}

SingleClickButton *StatusCard::createButton(const QString &objectName, const QString &text, const QString &purpose)
{
    auto *button = new SingleClickButton(text);
    identify(button, objectName, QString(text).remove(u'&'));
    button->setToolTip(purpose);
    return button;
}

void StatusCard::arrange()
{
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_title);
    heading->addWidget(m_elapsed);
    heading->addStretch();
    heading->addWidget(m_target);
    heading->addWidget(m_stop);
    auto *buttons = new QHBoxLayout;
    for (SingleClickButton *button : {m_keep, m_skipModel, m_live, m_check, m_sendRequests, m_commit, m_resume})
        buttons->addWidget(button, 0, Qt::AlignLeft);
    buttons->setAlignment(Qt::AlignLeft);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(12, 7, 12, 8);
    column->setSpacing(4);
    column->addLayout(heading);
    for (QWidget *line :
         std::initializer_list<QWidget *>{m_proposer, m_impact, m_text, m_notice, m_explanation, m_aftermath,
                                          m_modelNote, m_serviceNote, m_settingsNote, m_unread, m_reminders})
        column->addWidget(line);
    column->addLayout(buttons);
}

void StatusCard::showWorking(const QString &activity)
{
    m_thought.clear();
    m_latest.clear();
    present(Mark::Running, activity, tr("Connecting to the cluster…"));
    m_stop->offer(true);
    m_working.start();
    m_clock.start();
}

void StatusCard::showElapsed()
{
    if (m_clock.isActive())
        m_elapsed->showText(tr("%1 s so far").arg(qRound(double(m_working.elapsed()) / 1000)));
    else
        m_elapsed->showText(m_time.isValid() ? ago(m_time) : QString());
}

QString StatusCard::heading() const
{
    return m_title->text() + " · " + m_target->text();
}

QString StatusCard::sentence() const
{
    return m_text->text().isEmpty() ? m_cause : m_text->text();
}

void StatusCard::follow(const QList<StatusEvent> &events)
{
    for (const StatusEvent &event : events)
        note(event);
    if (!m_latest.isEmpty() && m_keep->isHidden())
        m_text->showText(shortened(m_latest));
}

void StatusCard::note(const StatusEvent &event)
{
    if (event.type == StatusEvent::Type::AgentStart && event.agent == "patch_validator")
        m_title->set(Mark::Running, tr("Applied. Checking that it worked"));
    if (event.type == StatusEvent::Type::UndoCountdown)
        showCountdown(int(event.data["seconds"].integer()));
    if (event.type == StatusEvent::Type::ModelNote)
        showNote(m_modelNote, event.text);
    if (event.type == StatusEvent::Type::ServiceNote)
        showNote(m_serviceNote, event.text);
    if (event.type == StatusEvent::Type::Findings) {
        m_title->set(Mark::Running, tr("The model is still working"));
        offerToSkipModel();
    }
    if (event.type != StatusEvent::Type::AgentThinking)
        return;
    if (std::exchange(m_thinker, event.agent) != event.agent)
        m_handOver = shortened(m_latest);
    m_thought = m_thought.section(u'\n', -1) + event.text;
    // A model may go on without a line feed, and the card is to show where it has got to.
    if (constexpr qsizetype longest = 600; m_thought.size() > longest && !m_thought.endsWith(u'\n'))
        m_thought = "…" + m_thought.right(120);
    if (const QString said = m_thought.trimmed(); !said.isEmpty())
        m_latest = said.section(u'\n', -1);
}

void StatusCard::offerToSkipModel()
{
    m_skipModel->offer(true);
}

void StatusCard::showCountdown(int seconds)
{
    const Mark mark = seconds > 0 ? Mark::Warning : Mark::Running;
    m_mark = mark;
    setTint(mark);
    m_title->set(mark, seconds > 0 ? tr("Undoing in %1 s").arg(seconds) : tr("Undoing"));
    m_text->showText(m_handOver);
    m_latest.clear();
    m_keep->offer(seconds > 0);
    m_stop->offer(seconds == 0);
}

void StatusCard::showRun(const ShownRun &shown)
{
    const Run &run = shown.run;
    showScope(run.target, run.error && run.ns.isEmpty() ? std::nullopt : std::optional(run.ns));
    if (shown.undo) {
        present(Mark::Waiting, tr("Undo awaiting approval"),
                tr("These steps take this run’s changes back. Nothing is written until you approve them."));
        return;
    }
    const QString headline = sentenceOf(run, shown.incident);
    const auto [mark, title] = standingOf(shown.incident, run);
    const bool isSaidByTheFix =
        run.plan && run.notice == mapped(run.plan->sourceChanges, &SourceChange::summary).join(u' ');
    present(mark, title, headline, run.notice == headline || isSaidByTheFix ? Message() : run.notice);
    m_cause = run.diagnosis.firstAnswers ? run.diagnosis.findings.value(0).summary : Message();
    m_time = run.lastActive;
    m_elapsed->setToolTip(exactTime(m_time));
    showElapsed();
    showReminders(run.reminders);
    m_check->offer(run.status == Status::Failed && !run.target.isDemo());
    if (run.error && run.status == Status::Failed && !headline.contains(run.error->detail))
        m_explanation->showText(shortened(run.error->detail));
    if (const Finding first = run.diagnosis.findings.value(0); isBeforeRepair(run))
        m_impact->showText(shortened(first.isAction() ? first.summary : run.diagnosis.impact));
    m_sendRequests->offer(run.withheldRequests && !run.plan);
    // Where the cluster may not be changed, a commit is the repair.
    m_commit->offer(shown.canCommit && (!run.isAtGate || shown.review().policy.readOnly));
    m_resume->offer(run.canResume);
    if (!run.model.notes.isEmpty())
        showNote(m_modelNote, run.model.notes.last());
    if (!run.serviceNotes.isEmpty())
        showNote(m_serviceNote, run.serviceNotes.last());
    showNote(m_settingsNote, run.settingsNote);
    // The diagnosis lists requests and metrics too, which many users never get.
    const auto needed = filtered(run.diagnosis.unread, std::not_fn(&Unread::isOptional));
    if (const QStringList unread = mapped(needed, &Unread::what); !unread.isEmpty())
        showNote(m_unread, tr("Could not be read: %1").arg(unread.join(", ")));
    if (!run.proposer.isEmpty())
        m_proposer->showText(tr("This run was proposed over MCP, by a client that calls itself “%1”.")
                                 .arg(shortened(printable(run.proposer), 80)));
    const QString explanation = run.validation ? run.validation->explanation : QString();
    if (!explanation.isEmpty() && headline == run.validation->summary)
        m_explanation->showText(tr("The model adds: %1").arg(shortened(explanation, 400)));
}

void StatusCard::showReminders(const QStringList &reminders)
{
    qDeleteAll(m_reminders->findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
    for (const QString &reminder : reminders)
        m_reminders->layout()->addWidget(new Note(Mark::Waiting, tr("Still to do: %1").arg(reminder)));
    m_reminders->setVisible(!reminders.isEmpty());
}

void StatusCard::present(Mark mark, const QString &title, const QString &text, const QString &notice)
{
    m_mark = mark;
    m_title->set(mark, title);
    showMark();
    m_time = {};
    m_text->showText(shortened(text, 600));
    m_notice->showText(shortened(notice, 600));
    m_clock.stop();
    m_elapsed->showText({});
    for (SingleClickButton *button : {m_stop, m_check, m_keep, m_skipModel, m_sendRequests, m_commit, m_resume})
        button->offer(false);
    m_impact->showText({});
    m_explanation->showText({});
    m_proposer->showText({});
    for (Badge *line : {m_modelNote, m_serviceNote, m_settingsNote, m_unread, m_aftermath})
        showNote(line, {});
    showReminders({});
}

void StatusCard::showAftermath(const ShownRun &shown, bool isWatching, const QString &failure)
{
    const Aftermath &seen = shown.incident.record.aftermath;
    if (shown.undo || seen.runId != shown.run.id || shown.run.status != Status::Resolved)
        return;
    const QString obstacle = failure.isEmpty() ? QString(seen.obstacle) : failure;
    const bool goesOn = isWatching && seen.ends > QDateTime::currentDateTimeUtc();
    if (!seen.relapse.isEmpty())
        m_aftermath->set(Mark::Warning,
                         tr("Seen again at %1. Look again to find out why.").arg(timeOfDay(seen.checked)));
    else if (!obstacle.isEmpty())
        showNote(m_aftermath, tr("Whether it stays so cannot be seen: %1").arg(obstacle));
    else if (goesOn)
        m_aftermath->set(Mark::Info, tr("Watching until %1 that it stays so.").arg(timeOfDay(seen.ends).left(5)));
    else
        m_aftermath->set(Mark::Info,
                         tr("Watched until %1, and it had not come back.").arg(timeOfDay(seen.checked).left(5)));
    m_aftermath->show();
}

void StatusCard::showLiveProblems(int count)
{
    if (std::exchange(m_liveProblems, count) != count && m_mark == Mark::Done)
        showMark();
}

void StatusCard::showMark()
{
    const bool isBelied = m_mark == Mark::Done && m_liveProblems > 0;
    const Mark mark = isBelied ? Mark::Info : m_mark;
    setTint(mark == Mark::Idle ? std::nullopt : std::optional(mark));
    m_title->set(mark, m_title->text());
    m_live->setText(tr("Problems Here Right Now: %L1").arg(m_liveProblems));
    m_live->setAccessibleName(m_live->text());
    m_live->setIcon(iconOf(Mark::Warning));
    m_live->offer(isBelied);
}

void StatusCard::showScope(const Target &target, const std::optional<QString> &ns)
{
    m_target->set(Mark::Info,
                  ns ? tr("%1 on %2", "namespace").arg(ns->isEmpty() ? tr("All namespaces") : *ns, target.title())
                     : target.title());
    setPlainToolTip(m_target, m_target->text());
    m_target->show();
}

} // namespace podwright::ui
