#include "ui/history/HistoryEntry.h"

#include "base/Lists.h"
#include "base/Text.h"
#include "ui/ShownRun.h"

namespace podwright::ui {

namespace {

QString foldedForHistory(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded();
}

QStringList wordsOfPastRun(const session::Run &run)
{
    const agents::RunState &state = run.state;
    QStringList texts{run.id,
                      nameOf(state.status),
                      run.target.title(),
                      state.request.ns,
                      state.request.symptom,
                      state.proposer,
                      run.created.toLocalTime().toString("yyyy-MM-dd"),
                      run.error ? run.error->message : Message()};
    QList<kube::ObjectRef> objects;
    for (const agents::Finding &finding : state.diagnosis.findings) {
        texts << finding.rule << finding.summary << finding.field;
        objects += finding.involved();
    }
    if (state.review)
        objects += mapped(state.review->plan.steps, &patch::PatchStep::target);
    for (const patch::JournalEntry &entry : state.journal)
        objects << entry.step.target;
    for (const kube::ObjectRef &object : std::as_const(objects))
        texts << object.toString() << object.ns;
    return texts;
}

QString problemOfPastRun(const session::Run &run)
{
    const agents::DiagnosisResult &diagnosis = run.state.diagnosis;
    if (diagnosis.firstAnswers && !diagnosis.findings.isEmpty())
        return diagnosis.findings.first().summary;
    return run.error && run.state.request.symptom.isEmpty() ? run.error->message : run.state.request.symptom;
}

} // namespace

HistoryEntry HistoryEntry::of(const session::Run &run)
{
    const auto [mark, standing] = standingOf(run);
    const QString &ns = run.state.request.ns;
    const QStringList cells{standing,
                            QLocale().toString(run.created.toLocalTime(), QLocale::ShortFormat),
                            run.target.title(),
                            ns.isEmpty() ? tr("All") : ns,
                            run.canUndo() ? tr("In place") : QString(),
                            shortened(run.state.proposer, 80),
                            problemOfPastRun(run)};
    QStringList texts = wordsOfPastRun(run) + QStringList{standing, cells[Changes]};
    texts.removeDuplicates();
    return {run.id, mark, cells, foldedForHistory(texts.join(u'\n'))};
}

QStringList HistoryEntry::headings()
{
    return {tr("Status"), tr("Started"), tr("Cluster"), tr("Namespace"), tr("Changes"), tr("Proposed over MCP by"),
            tr("Problem")};
}

QList<HistoryEntry> matchingEntries(const QList<HistoryEntry> &entries, const QString &query)
{
    const QStringList words = foldedForHistory(query).simplified().split(u' ', Qt::SkipEmptyParts);
    return filtered(entries, [&](const HistoryEntry &entry) {
        return allOf(words, [&](const QString &word) { return entry.searched.contains(word); });
    });
}

} // namespace podwright::ui
