#pragma once

#include "agents/Kit.h"

namespace podwright::agents {

/// A repair that an outside assistant has thought of. All of it is that assistant's word, and none is redacted yet.
struct Proposal
{
    QString client;
    QString summary; // Of the fault.
    Json changes;    // As in a model's plan.
    QString logLine; // Optional: how the fault shows in a log, for when no rule sees it.
};

/// Puts the proposal first among the rules' findings, with its changes as the one remedy. An error is for the client.
Result<DiagnosisResult> withProposal(Kit<power::read | power::think | power::record> kit, const Proposal &proposal,
                                     DiagnosisResult result, const std::stop_token &stop);

} // namespace podwright::agents
