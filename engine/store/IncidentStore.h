#pragma once

#include "podwright/Json.h"

namespace podwright::store {

/// A record for each incident, which the store does not interpret. For any number of threads and processes.
class IncidentStore
{
public:
    static constexpr int formatVersion = 1;

    explicit IncidentStore(const QString &folder);

    /// In the order of the ids, and null where there is none.
    Result<QList<Json>> load(const QStringList &ids) const;
    /// As one change. Gives the new record.
    Result<Json> change(const QString &id, const std::function<Json(const Json &)> &changed) const;
    /// The same for every record. One that becomes null is erased, and leaves no trace in the file.
    Result<void> changeAll(const std::function<Json(const QString &id, const Json &)> &changed) const;

private:
    const QString m_path;
};

} // namespace podwright::store
