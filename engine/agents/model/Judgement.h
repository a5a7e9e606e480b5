#pragma once

#include "agents/Kit.h"

namespace podwright::agents {

// A model's part in a diagnosis. Where it gives no usable answer, each of these leaves things as the rules had them.

/// A model's text, fit to be shown and stored; empty when it is no sentence, or only echoes the prompt of its task.
QString proseOf(ReadingKit kit, const QString &text, const QString &task);

/// Whether the rules have left room for a model's finding to come first: they have no remedy, and no certain cause;
/// or they saw nothing, and the model has quoted a failure from a log.
bool leavesRoomForModel(const DiagnosisResult &result);

/// What the inspector is to find out; nothing when the rules have said all.
std::optional<QStringList> planInvestigation(const strategy::Context &context, ReadingKit kit,
                                             const DiagnosisResult &result, const QStringList &retryContext);

/// What the team has gathered for the synthesis.
struct Gathered
{
    QString inspection;
    QString research;
    qsizetype firstReading = 0;
};

/// Adds the model's explanation, and its own finding, if that is grounded, as the last one and as `info`.
/// Gives the question that it would ask the user, if any.
QString synthesiseWithModel(const strategy::Context &context, ReadingKit kit, const Gathered &gathered,
                            DiagnosisResult &result);

/// Has the model assess its finding, by the prompt `task`. One that does not pass is taken out, and its gaps are kept.
void assessModelFinding(const strategy::Context &context, ReadingKit kit, const QString &task, DiagnosisResult &result);

} // namespace podwright::agents
