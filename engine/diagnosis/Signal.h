#pragma once

#include "base/Record.h"
#include "evidence/Evidence.h"

namespace podwright::diagnosis {

using namespace evidence;

/// An observed departure from working. It needs no explanation, and can be measured again.
struct Signal
{
    enum class Kind { State, Goal, Log };

    Kind kind = Kind::State;
    ObjectRef object;
    QString type; // Tells it from the object's other signals, in no language: `crashing`, `condition/Ready`.
    Message summary;
    int count = 1;
    QDateTime since; // Invalid when the cluster does not tell.

    bool isSameAs(const Signal &other) const { return object == other.object && type == other.type; }

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("object", self.object);
        field("type", self.type);
        field("summary", self.summary);
        field("count", self.count);
        field("since", self.since);
    }
};

inline QStringList enumNames(Signal::Kind /*tag*/)
{
    return {"state", "goal", "log"};
}

} // namespace podwright::diagnosis
