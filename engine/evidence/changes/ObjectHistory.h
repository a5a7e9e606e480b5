#pragma once

#include "evidence/changes/Change.h"

namespace podwright::evidence {

/// What has changed in one object, newest first. Of a release, only its part in this object.
const QList<Change> &changesOf(const Scene &scene, const Object &live);

/// The part of an object's settings that the ledger keeps: no Secret's values, and no template that has revisions.
Json settingsToKeep(const Object &object);
/// The kinds whose changes are followed.
const QStringList &followedKinds();
/// Not what Kubernetes or Helm makes for itself.
bool isFollowed(const Object &object);
/// A change without its fields.
Change changeOfRelease(const Release &release);

} // namespace podwright::evidence
