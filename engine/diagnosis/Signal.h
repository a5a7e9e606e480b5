#pragma once

#include "base/Record.h"
#include "evidence/Evidence.h"

namespace podwright::diagnosis {

using namespace evidence;

/// An observed departure from working. It needs no explanation, and can be measured again.
struct Signal
{
    enum class Kind { State, Goal, Log, Request, Metric };

    Kind kind = Kind::State;
    ObjectRef object;
    QString type; // Tells it from the object's other signals, in no language: `crashing`, `condition/Ready`.
    Message summary;
    int count = 1;
    QDateTime since; // Invalid when the cluster does not tell.

    QString part;  // The route, port, address, container or claim, where an object can have several of a type.
    int outOf = 0; // Of how many requests it is `count`.

    // For measuring it again.
    int spacing = 1;      // It showed in one of so many records.
    int beatSeconds = 0;  // How often it came, if it does so without being called.
    double level = 0;     // That a duration or a size had reached.
    bool isFaint = false; // It is one only because the user says that something is wrong.

    /// Whether it needs a proof of its own. The `error` of a failing pod comes and goes with that pod's state.
    bool isOfApplication() const { return kind >= Kind::Log && type != "error"; }
    bool isSameAs(const Signal &other) const
    {
        return object == other.object && type == other.type && part == other.part;
    }

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("object", self.object);
        field("type", self.type);
        field("summary", self.summary);
        field("count", self.count);
        field("since", self.since);
        field("part", self.part);
        field("outOf", self.outOf);
        field("spacing", self.spacing);
        field("beatSeconds", self.beatSeconds);
        field("level", self.level);
        field("faint", self.isFaint);
    }
};

inline QStringList enumNames(Signal::Kind /*tag*/)
{
    return {"state", "goal", "log", "request", "metric"};
}

} // namespace podwright::diagnosis
