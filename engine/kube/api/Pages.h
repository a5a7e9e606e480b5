#pragma once

#include "kube/Object.h"
#include "kube/ResourceType.h"

#include <functional>

namespace podwright::kube {

/// Fetches the page after a continue token; the first for an empty one. Conflict means that the token has expired.
using PageSource = std::function<Result<QByteArray>(const QString &token)>;

struct Listing
{
    QList<Object> objects;
    QString resourceVersion; // From which a watch would go on.
};

/// Reads a whole list, and parses one page while the next is fetched. `notAList` is the error for any other reply.
Result<Listing> readPages(const ResourceType &resource, const PageSource &fetch, const Error &notAList);

} // namespace podwright::kube
