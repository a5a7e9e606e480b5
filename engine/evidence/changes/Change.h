#pragma once

#include "evidence/Scene.h"

namespace podwright::evidence {

/// Its values are not redacted, except that a Secret's are never in it.
struct ChangedField
{
    ObjectRef object;
    FieldPath path; // Empty when a release adds or removes the whole object.
    Json from;
    Json to;
    bool isFromKnown = true;
    bool isDrift = false; // It is still so, and differs from what was last deployed.
    Revision keptIn;      // Holds the old value of a pod template's field.

    /// `DB_NAME`, `image`, `limits.memory`; and with the object, `--maxmemory` for the argument after that flag.
    QString name(const Object &live = {}) const;
    bool standsIn(const Object &live) const;
    /// Whether the old value looks as if it held a credential.
    bool wasSecret(const Object &live) const;
    /// Without what looks like a credential in its place, and of a text only the lines that differ.
    std::pair<Json, Json> shown(const Object &live) const;
    /// `DB_NAME from shop to shop_eu`
    Message describe(const Object &live) const;
};

/// What one writer did at one time.
struct Change
{
    enum class Kind { Edit, Creation, Restart };

    QString id;
    QDateTime time;
    ObjectRef object;
    QString by; // A field manager. Empty when the cluster does not tell.
    QList<ChangedField> fields;
    Kind kind = Kind::Edit;
    Release release;
    QString run;          // Of a write by Podwright.
    bool isDated = true;  // Else it is known only to have happened by then.
    bool isVague = false; // Some of the fields may have stayed as they were.
};

/// A masked text stands for any that fits what is left of it.
bool fitsMasked(const Json &masked, const Json &plain);
/// One short line.
Message valueInWords(const Json &value);

} // namespace podwright::evidence
