#pragma once

#include "agents/Kit.h"
#include "patch/Actions.h"

namespace podwright::agents {

/// A repair that an outside assistant has thought of. All of it is that assistant's word, and none is redacted yet.
struct Proposal
{
    QString client;
    QString summary; // Of the fault.
    Json changes;    // As in a model's plan.
    QString logLine; // Optional: how the fault shows in a log, for when no rule sees it.
};

/// An action of the user's.
struct Wish
{
    patch::UserAction action;
    patch::Journal paused; // For Resume, the writes of the run that paused.
};

/// What a run takes to the gate in the place of a rule's remedy.
using Assignment = std::variant<std::monostate, Proposal, Wish>;

/// Gives a finding the signals and victims of the rules' faults that involve any of these objects.
void addObservedFaults(const QList<Finding> &found, const QList<kube::ObjectRef> &touched, Finding &finding);

/// Puts a finding first that has the action as its one remedy. An error says why there is no plan.
Result<DiagnosisResult> withWish(Kit<power::read | power::think | power::record> kit, const Wish &wish,
                                 DiagnosisResult result, const std::stop_token &stop);

/// Puts the proposal first among the rules' findings, with its changes as the one remedy. An error is for the client.
Result<DiagnosisResult> withProposal(Kit<power::read | power::think | power::record> kit, const Proposal &proposal,
                                     DiagnosisResult result, const std::stop_token &stop);

} // namespace podwright::agents
