#include "ui/activity/GraphWords.h"

#include <QHash>
#include <QLocale>

namespace podwright::ui {

namespace {

using WordTable = QHash<QString, const char *>;

QString wordIn(const WordTable &words, const QString &name)
{
    return words.contains(name) ? GraphWords::tr(words[name]) : name;
}

} // namespace

QString GraphWords::stepTitle(const QString &name)
{
    static const WordTable titles{
        {"start", QT_TR_NOOP("Start")},
        {"finish", QT_TR_NOOP("Finish")},
        {"plan_todo", QT_TR_NOOP("Plan the Tasks")},
        {"check_diagnosis_quality", QT_TR_NOOP("Check the Diagnosis")},
        {"cannot_diagnose", QT_TR_NOOP("Give Up")},
        {"report", QT_TR_NOOP("Report")},
        {"plan_inspection", QT_TR_NOOP("Plan the Inspection")},
        {"check_rag_confidence", QT_TR_NOOP("Rate the Runbooks")},
        {"synthesise", QT_TR_NOOP("Conclude")},
        {"ask_user", QT_TR_NOOP("Question for You")},
        {"take_answer", QT_TR_NOOP("Take the Answer")},
        {"self_validate", QT_TR_NOOP("Check Own Work")},
        {"think", QT_TR_NOOP("Think")},
        {"run_tools", QT_TR_NOOP("Run Tools")},
        {"forced_exit", QT_TR_NOOP("End Early")},
        {"plan_patch", QT_TR_NOOP("Plan the Fix")},
        {"hitl_gate", QT_TR_NOOP("Approval Gate")},
        {"revise_plan", QT_TR_NOOP("Revise the Plan")},
        {"drop_plan", QT_TR_NOOP("Drop the Plan")},
        {"verify_approval", QT_TR_NOOP("Verify Approval")},
        {"verify_undo", QT_TR_NOOP("Verify the Undo")},
        {"request_validation", QT_TR_NOOP("Request Validation")},
        {"assess_outcome", QT_TR_NOOP("Assess Outcome")},
        {"roll_back", QT_TR_NOOP("Roll Back")},
        {"undo_countdown", QT_TR_NOOP("Count Down to Undo")},
        {"confirm_undo", QT_TR_NOOP("Confirm the Undo")},
        {"apply_step", QT_TR_NOOP("Apply a Step")},
    };
    return wordIn(titles, name);
}

QString GraphWords::edgeLabel(const QString &label)
{
    static const WordTable labels{
        {"retry", QT_TR_NOOP("retry")},
        {"retries used up", QT_TR_NOOP("retries used up")},
        {"has a remedy", QT_TR_NOOP("has a remedy")},
        {"nothing to change", QT_TR_NOOP("nothing to change")},
        {"rules suffice", QT_TR_NOOP("rules suffice")},
        {"model's turn", QT_TR_NOOP("model's turn")},
        {"low or partial", QT_TR_NOOP("low or partial")},
        {"confident", QT_TR_NOOP("confident")},
        {"a question", QT_TR_NOOP("a question")},
        {"tool calls", QT_TR_NOOP("tool calls")},
        {"text", QT_TR_NOOP("text")},
        {"previewed", QT_TR_NOOP("previewed")},
        {"refused", QT_TR_NOOP("refused")},
        {"approve", QT_TR_NOOP("approve")},
        {"edit", QT_TR_NOOP("edit")},
        {"reject", QT_TR_NOOP("reject")},
        {"undo", QT_TR_NOOP("undo")},
        {"with a reason", QT_TR_NOOP("with a reason")},
        {"for good", QT_TR_NOOP("for good")},
        {"unchanged", QT_TR_NOOP("unchanged")},
        {"drifted", QT_TR_NOOP("drifted")},
        {"an undo", QT_TR_NOOP("an undo")},
        {"a step failed", QT_TR_NOOP("a step failed")},
        {"earlier steps", QT_TR_NOOP("earlier steps")},
        {"next plan", QT_TR_NOOP("next plan")},
        {"did harm", QT_TR_NOOP("did harm")},
        {"done", QT_TR_NOOP("done")},
        {"more steps", QT_TR_NOOP("more steps")},
        {"ended", QT_TR_NOOP("ended")},
        {"answer", QT_TR_NOOP("answer")},
    };
    // Settings can change the cap, so the number in a graph's shape need not be that of a run.
    return label.startsWith("cap ") ? tr("turns used up") : wordIn(labels, label);
}

QString GraphWords::fieldCaption(const QString &key)
{
    static const WordTable captions{
        {"namespace", QT_TR_NOOP("Namespace")},
        {"hasSymptom", QT_TR_NOOP("Symptom given")},
        {"gaps", QT_TR_NOOP("Gaps")},
        {"rootCause", QT_TR_NOOP("Root cause")},
        {"findings", QT_TR_NOOP("Findings")},
        {"checked", QT_TR_NOOP("Checked")},
        {"unread", QT_TR_NOOP("Failed reads")},
        {"partial", QT_TR_NOOP("Partial")},
        {"explanation", QT_TR_NOOP("Explanation")},
        {"questions", QT_TR_NOOP("Questions")},
        {"text", QT_TR_NOOP("Text")},
        {"characters", QT_TR_NOOP("Characters of text")},
        {"sources", QT_TR_NOOP("Sources")},

        {"recommendation", QT_TR_NOOP("Verdict")},
        {"plan", QT_TR_NOOP("Plan")},
        {"steps", QT_TR_NOOP("Steps")},
        {"inputs", QT_TR_NOOP("Asks for")},
        {"model", QT_TR_NOOP("Model")},
        {"decision", QT_TR_NOOP("Decision")},
        {"valuesGiven", QT_TR_NOOP("Values given")},
        {"stepsEdited", QT_TR_NOOP("Steps edited")},
        {"stepsDropped", QT_TR_NOOP("Steps dropped")},
        {"undoes", QT_TR_NOOP("Is an undo")},
        {"stepsTried", QT_TR_NOOP("Steps tried")},
        {"failure", QT_TR_NOOP("Failure")},
        {"applied", QT_TR_NOOP("Applied at")},
        {"resolved", QT_TR_NOOP("Resolved")},
        {"harmful", QT_TR_NOOP("Did harm")},
        {"status", QT_TR_NOOP("Status")},
        {"turns", QT_TR_NOOP("Turns so far")},
        {"results", QT_TR_NOOP("Tool results")},
        {"failedCalls", QT_TR_NOOP("Failed calls")},
        {"tools", QT_TR_NOOP("Tools to call")},
    };
    return wordIn(captions, key);
}

QString GraphWords::duration(qint64 milliseconds)
{
    if (milliseconds < 1000)
        return tr("%1 ms").arg(milliseconds);
    if (milliseconds < 60'000)
        return tr("%1 s").arg(QLocale().toString(double(milliseconds) / 1000, 'f', 1));
    const qint64 minutes = milliseconds / 60'000;
    return minutes < 60 ? tr("%1 min %2 s").arg(minutes).arg(milliseconds / 1000 % 60)
                        : tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

QString GraphWords::repeats(int count)
{
    return count > 1 ? tr("×%1").arg(count) : QString();
}

} // namespace podwright::ui
