#include "ui/activity/GraphWords.h"

#include "podwright/Engine.h"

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
        {"start", QT_TR_NOOP("Start")},           {"finish", QT_TR_NOOP("Finish")},
        {"think", QT_TR_NOOP("Think")},           {"run_tools", QT_TR_NOOP("Run Tools")},
        {"forced_exit", QT_TR_NOOP("End Early")},
    };
    return podwright::wordFor(name).value_or(wordIn(titles, name));
}

QString GraphWords::edgeLabel(const QString &label)
{
    static const WordTable labels{
        {"tool calls", QT_TR_NOOP("tool calls")},
        {"text", QT_TR_NOOP("text")},
    };
    // Settings can change the cap, so the number in a graph's shape need not be that of a run.
    return label.startsWith("cap ") ? tr("turns used up") : podwright::wordFor(label).value_or(wordIn(labels, label));
}

QString GraphWords::fieldCaption(const QString &key)
{
    static const WordTable captions{
        {"namespace", QT_TR_NOOP("Namespace")},
        {"hasSymptom", QT_TR_NOOP("Symptom given")},
        {"gaps", QT_TR_NOOP("Gaps")},
        {"rootCause", QT_TR_NOOP("Root cause")},
        {"foundNothing", QT_TR_NOOP("Found nothing")},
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
