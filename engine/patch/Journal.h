#pragma once

#include "diagnosis/Plan.h"

namespace podwright::patch {

/// The record of one write. It is stored before the request is sent, and again with the outcome.
struct JournalEntry
{
    enum class State {
        Intended, // Sent or about to be; whether it arrived is unknown.
        Applied,
        Refused,
    };
    QString planId;
    diagnosis::PatchStep step;
    QString before; // The object as redacted YAML.
    State state = State::Intended;
    QDateTime time;

    static void fields(auto &self, auto &&field)
    {
        field("planId", self.planId);
        field("step", self.step);
        field("before", self.before);
        field("state", self.state);
        field("time", self.time);
    }
};

inline QStringList enumNames(JournalEntry::State /*tag*/)
{
    return {"intended", "applied", "refused"};
}

} // namespace podwright::patch
