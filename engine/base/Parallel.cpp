#include "base/Parallel.h"

#include <QThreadPool>
#include <QtConcurrentMap>

namespace podwright::inline base {

void inParallel(qsizetype count, const std::function<void(qsizetype)> &work)
{
    constexpr int maxRequestsInFlight = 6;
    QThreadPool pool;
    pool.setMaxThreadCount(maxRequestsInFlight);
    QList<qsizetype> indexes(count);
    std::iota(indexes.begin(), indexes.end(), 0);
    QtConcurrent::blockingMap(&pool, indexes, work);
}

} // namespace podwright::inline base
