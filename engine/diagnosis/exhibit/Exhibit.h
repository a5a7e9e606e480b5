#pragma once

#include "plan/Plan.h"

namespace podwright::diagnosis {

/// An object on the way from a fault to its victims, or several alike. The cards of a chain form a tree.
struct ChainCard
{
    /// What the card before is to this one: a ConfigMap is `ReadBy` a Deployment, which `Owns` pods.
    enum class Link {
        Affects, // No more is known.
        Owns,
        OwnedBy,
        ReadBy,
        MountedBy,
        UsedBy,
        Uses,
        Selects,
        SelectedBy,
        CalledBy,
        Hosts,
        Serves,
        Scales,
        ScaledBy,
        Limits,
        Grants,
    };
    enum class State {
        Affected, // No more is known.
        AtFault,
        Missing,
        Crashing,
        OutOfMemory,
        NoImage,
        Unscheduled,
        NotStarted,
        NotReady,
        Failed,
        Pending,
        Terminating,
        Down,
        Degraded,
        NoPods,
        NoEndpoints,
        Running,
    };

    kube::ObjectRef object; // The first of them. Without a kind, the card counts objects of several kinds.
    int count = 1;
    int parent = -1; // The index of the card before, which is lower than its own. None for the origin.
    Link link = Link::Affects;
    State state = State::Affected;
    QStringList otherNames; // Of a few more of them.

    static void fields(auto &self, auto &&field)
    {
        field("object", self.object);
        field("count", self.count);
        field("parent", self.parent);
        field("link", self.link);
        field("state", self.state);
        field("otherNames", self.otherNames);
    }
};

QStringList enumNames(ChainCard::Link tag);
QStringList enumNames(ChainCard::State tag);

/// The redacted lines around a piece of evidence, as they were read.
struct Excerpt
{
    enum class Kind { Text, Object, Log, Event };
    Kind kind = Kind::Text;
    int evidence = 0; // Its index in the finding.
    QStringList lines;
    int linesBefore = 0; // Left out.
    int linesAfter = 0;
    int markStart = 0; // An index into `lines`.
    int markCount = 0;
    bool absent = false; // The cited field is not set, and the mark is on what would hold it.

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("evidence", self.evidence);
        field("lines", self.lines);
        field("linesBefore", self.linesBefore);
        field("linesAfter", self.linesAfter);
        field("markStart", self.markStart);
        field("markCount", self.markCount);
        field("absent", self.absent);
    }
};

QStringList enumNames(Excerpt::Kind tag);

/// What shows a finding to a person without the cluster. It is kept with the run, and is in no report or prompt.
struct Exhibit
{
    int version = 1;
    QList<ChainCard> chain; // The origin first.
    QList<Excerpt> excerpts;

    static void fields(auto &self, auto &&field)
    {
        field("version", self.version);
        field("chain", self.chain);
        field("excerpts", self.excerpts);
    }
};

} // namespace podwright::diagnosis
