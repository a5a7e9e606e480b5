#pragma once

#include "demo/World.h"

namespace podwright::demo {

/// What becomes of one container, given its spec, the objects around it and its image's behaviour.
struct Fate
{
    enum class Kind { Unmounted, NotPulled, Unconfigured, NotExecutable, OutOfMemory, Exits, Killed, Unready, Ready };
    Kind kind = Kind::Ready;
    QString message;   // The kubelet's.
    QString complaint; // The program's own.

    bool crashes() const { return kind >= Kind::NotExecutable && kind <= Kind::Killed; }
    bool runs() const { return kind >= Kind::Unready; }
};

Fate fateOf(const World &world, const Object &pod, const Json &container);
bool isReady(const World &world, const Object &pod);

/// The scheduler's reason why the one node does not take this pod; empty when it does.
QString schedulingFailure(const World &world, const Object &pod);

/// When a container's present fate began, and its restarts up to now.
struct Stint
{
    QDateTime began;
    qint64 restarts = 0;
    QDateTime lastCrash;
};

Stint stintOf(const World &world, const Object &pod, const Json &container);
/// The pod with a note, in its stored status, of each container's fate. Called after every change to the world.
Json withStintsNoted(const World &world, const Object &pod);

} // namespace podwright::demo
