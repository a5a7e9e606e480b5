#include "app/cli/Commands.h"

#include "app/cli/Terminal.h"
#include "app/cli/TextReport.h"
#include "base/Lists.h"
#include "base/Text.h"
#include "demo/Scenario.h"
#include "kube/Kubeconfig.h"
#include "session/Report.h"
#include "store/RunStore.h"

#include <QFile>

namespace podwright::cli {

using agents::Decision;
using agents::Status;
using session::Run;

namespace {

constexpr int runsListed = 50;
constexpr qint64 maxValueBytes = 1 << 20; // What a Secret or ConfigMap can hold.

void printJson(const Json &json, Format format)
{
    printOut(QString::fromUtf8(json.dump(format == Format::Json ? 2 : -1)) + u'\n');
}

void printError(const Error &error)
{
    const bool addsDetail =
        !error.detail.isEmpty() && !error.message.contains(error.detail) && error.kind != Error::Kind::Storage;
    printErr(
        printable(error.message + u'\n' + (addsDetail ? Tr::tr("Details: %1").arg(error.detail) + u'\n' : QString())));
}

Result<patch::Values> givenValues(const Options &options)
{
    patch::Values values;
    for (const QString &pair : options.values)
        values.insert(pair.section(u'=', 0, 0), pair.section(u'=', 1));
    for (const QString &pair : options.valueFiles) {
        QFile file(pair.section(u'=', 1));
        if (!file.open(QIODevice::ReadOnly))
            return invalid(Tr::tr("Cannot read %1: %2.").arg(file.fileName(), file.errorString()));
        const QByteArray content = file.read(maxValueBytes + 1);
        if (content.size() > maxValueBytes || !content.isValidUtf8())
            return invalid(Tr::tr("%1 is not UTF-8 text of at most 1 MB.").arg(file.fileName()));
        values.insert(pair.section(u'=', 0, 0), QString::fromUtf8(content));
    }
    return values;
}

class Command
{
public:
    explicit Command(const Options &options)
        : m_options(options)
    {}

    ExitStatus diagnose() const
    {
        const session::Target target{
            .kubeconfig = m_options.demo.isEmpty() ? kube::Kubeconfig::locate(m_options.kubeconfig) : QStringList(),
            .context = m_options.context,
            .demo = m_options.demo,
            .readOnly = m_options.readOnly};
        const bool keepsScenario = m_options.symptom.isEmpty() && target.isDemo();
        const QString symptom =
            keepsScenario ? demo::findScenario(target.demo).value_or(demo::Scenario()).symptom : m_options.symptom;
        return print(m_runner.diagnose(target, m_options.ns, symptom, sink(), stopOnInterrupt()));
    }

    ExitStatus apply() const
    {
        const Result<patch::Values> values = givenValues(m_options);
        if (!values)
            return failed(values.error());
        Result<Decision> decision = Decision{Decision::Kind::Approve, m_options.plan, *values, {}};
        if (!m_options.yes && !hasTerminal())
            return failed(
                {.message = Tr::tr(
                     "There is no terminal to ask for approval on. Review the plan with “show”, then pass --yes.")},
                WrongUsage);
        if (!m_options.yes)
            decision = askForApproval(*decision);
        if (!decision && decision.error().kind == Error::Kind::Cancelled)
            return failed(decision.error(), ProblemRemains);
        return print(decision.and_then([this](const Decision &taken) {
            return m_runner.decide(m_options.run, taken, sink(), stopOnInterrupt());
        }));
    }

    ExitStatus reject() const
    {
        const ExitStatus status = print(m_runner.decide(m_options.run, {}, sink(), {}));
        return status == ProblemRemains ? Success : status;
    }

    ExitStatus show() const { return print(m_runner.load(m_options.run), false); }

    ExitStatus runs() const
    {
        const Result<QList<Run>> runs = m_runner.recent(runsListed);
        if (!runs)
            return failed(runs.error());
        const auto entry = [](const Run &run) {
            return Json::object({{"runId", run.id},
                                 {"created", toJson(run.created)},
                                 {"status", toJson(run.state.status)},
                                 {"cluster", run.target.title()},
                                 {"namespace", run.state.request.ns},
                                 {"symptom", run.state.request.symptom}});
        };
        return list("runs", mapped(*runs, entry), {"runId", "created", "status", "cluster", "namespace", "symptom"});
    }

    ExitStatus scenarios() const
    {
        const auto entry = [](const demo::Scenario &scenario) {
            return Json::object({{"id", scenario.id}, {"title", scenario.title}, {"symptom", scenario.symptom}});
        };
        return list("scenarios", mapped(demo::scenarios(), entry), {"id", "title"});
    }

    ExitStatus failed(const Error &error, ExitStatus status = Failure) const
    {
        if (m_options.format == Format::Text)
            printError(error);
        else
            printReport(session::failureReport(error));
        return status;
    }

private:
    // Asks for the missing values first, so that the diff which is approved holds them.
    Result<Decision> askForApproval(Decision decision) const
    {
        const auto declined = fail(Error::Kind::Cancelled, Tr::tr("Nothing was applied. The plan still waits."));
        Result<Run> run = m_runner.load(m_options.run);
        for (const diagnosis::Input &input : run && run->isAtGate()
                                                 ? run->state.review.value_or(patch::Review()).plan.inputs
                                                 : QList<diagnosis::Input>()) {
            if (decision.values.contains(input.name))
                continue;
            const auto answer =
                prompt(input.question + (input.suggestion ? QString(" [%1]").arg(*input.suggestion) : QString()),
                       input.secret);
            if (!answer)
                return declined;
            decision.values.insert(input.name, *answer);
        }
        run = m_runner.decide(m_options.run, {Decision::Kind::Edit, decision.planId, decision.values, {}},
                              [](const strategy::StatusEvent &) {}, {});
        if (!run)
            return fail(run.error());
        printErr(printable(textReport(session::reportOf(*run))).section(u'\n', 0, -3) + u'\n');
        decision.planId = run->state.review.value_or(patch::Review()).id;
        if (!matches(prompt(Tr::tr("Apply this to %1? [y/N]").arg(run->target.title())).value_or(QString()),
                     "(?i)^y(es)?$"))
            return declined;
        return decision;
    }

    strategy::EventSink sink() const
    {
        return [this](const strategy::StatusEvent &event) {
            if (m_options.format == Format::JsonLines)
                printJson(toJson(event), m_options.format);
            else if (m_options.format == Format::Text && m_options.command == "apply"
                     && event.type == strategy::StatusEvent::Type::AgentThinking)
                printErr(event.text);
        };
    }

    // As a stream, a report is the data of the last event.
    void printReport(const Json &report) const
    {
        const strategy::StatusEvent last{strategy::StatusEvent::Type::RunComplete,
                                         QDateTime::currentDateTimeUtc(),
                                         {},
                                         {},
                                         report["status"].text(),
                                         report};
        printJson(m_options.format == Format::Json ? report : toJson(last), m_options.format);
    }

    ExitStatus print(const Result<Run> &run, bool wasStreamed = true) const
    {
        if (!run)
            return failed(run.error());
        if (m_options.format == Format::Json || (m_options.format == Format::JsonLines && !wasStreamed))
            printReport(session::reportOf(*run));
        if (m_options.format == Format::Text && (!run->error || !run->state.journal.isEmpty()))
            printOut(printable(textReport(session::reportOf(*run))));
        if (m_options.format == Format::Text && run->error)
            printError(*run->error);
        if (run->state.status == Status::Failed)
            return Failure;
        return run->state.status == Status::Healthy || run->state.status == Status::Resolved ? Success : ProblemRemains;
    }

    ExitStatus list(const QString &name, const QList<Json> &entries, const QStringList &columns) const
    {
        if (m_options.format == Format::Json) {
            printJson(Json::object({{"schemaVersion", 1}, {name, Json::array(entries)}}), m_options.format);
            return Success;
        }
        QHash<QString, qsizetype> widths;
        for (const Json &entry : entries) {
            for (const QString &column : columns)
                widths[column] = std::max(widths[column], shortened(entry[column].text(), 60).size());
        }
        for (const Json &entry : entries) {
            const auto cell = [&](const QString &column) {
                return shortened(entry[column].text(), 60).leftJustified(widths[column]);
            };
            if (m_options.format == Format::Text)
                printOut(printable(mapped(columns, cell).join("  ")).trimmed() + u'\n');
            else
                printJson(entry, m_options.format);
        }
        return Success;
    }

    const Options &m_options;
    const session::Runner m_runner{{.dataFolder = store::defaultDataFolder()}};
};

} // namespace

ExitStatus execute(const Options &options)
{
    const Command command(options);
    if (!options.usageError.isEmpty())
        return command.failed({.message = options.usageError}, WrongUsage);
    const QHash<QString, ExitStatus (Command::*)() const> commands{
        {"diagnose", &Command::diagnose}, {"apply", &Command::apply}, {"reject", &Command::reject},
        {"show", &Command::show},         {"runs", &Command::runs},   {"scenarios", &Command::scenarios}};
    return (command.*commands[options.command])();
}

} // namespace podwright::cli
