#pragma once

#include "base/Record.h"
#include "base/Redactor.h"
#include "evidence/changes/Change.h"

namespace podwright::diagnosis {

/// A change as it is shown and stored.
struct RecentChange
{
    struct Field
    {
        kube::ObjectRef object;
        QString path;
        Json from; // Null when the field was added, or its old value is not known.
        Json to;
        bool isDrift = false;

        static void fields(auto &self, auto &&field)
        {
            field("object", self.object);
            field("path", self.path);
            field("from", self.from);
            field("to", self.to);
            field("drift", self.isDrift);
        }
    };

    QDateTime time;
    kube::ObjectRef object;
    Message what;
    QString id; // Empty for what has happened to a node.
    QString by;
    QList<Field> changed;
    QStringList stalePods;
    bool isRevertible = false;

    bool concerns(const kube::ObjectRef &ref) const
    {
        return object == ref || anyOf(changed, [&](const Field &field) { return field.object == ref; });
    }

    static void fields(auto &self, auto &&field)
    {
        field("time", self.time);
        field("object", self.object);
        field("what", self.what);
        field("id", self.id);
        field("by", self.by);
        field("fields", self.changed);
        field("stalePods", self.stalePods);
        field("revertible", self.isRevertible);
    }
};

/// `kubectl-edit`, `revision 4 of Helm release shop`
Message authorOf(const evidence::Change &change);
/// What it shows is masked only by its looks.
RecentChange toShow(const evidence::Scene &scene, const evidence::Change &change);
RecentChange redacted(RecentChange change, const Redactor &redactor);

/// The changes in these namespaces and to the nodes, newest first. Where there are too many, those of the `involved`
/// objects are kept.
QList<RecentChange> recentChanges(const evidence::Scene &scene, const QStringList &namespaces,
                                  const QList<kube::ObjectRef> &involved);

} // namespace podwright::diagnosis
