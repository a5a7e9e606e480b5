#pragma once

#include <QObject>

#include <map>
#include <thread>

namespace podwright::ui {

/// Runs blocking work on a thread of its own and hands the result back on the owner's thread.
/// Destroying it stops and joins all its work.
class Worker : public QObject
{
public:
    Worker() = default;
    ~Worker() override
    {
        stop();
        m_threads.clear();
    }
    Q_DISABLE_COPY_MOVE(Worker)

    /// Calls `done(work(stopToken))`. Earlier work is abandoned.
    void start(const auto &work, const auto &done)
    {
        abandon();
        m_threads[m_latest] = std::jthread([this, job = m_latest, work, done](const std::stop_token &stop) {
            giveWayToWindow();
            const auto deliver = [this, job, done, result = work(stop)] {
                m_threads.erase(job);
                if (job == m_latest)
                    done(result);
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    }

    /// As start(), for `work(report, stopToken)`. Each `report(step)` reaches `onStep` on the owner's thread.
    template<typename Step>
    void startInSteps(const auto &work, const auto &onStep, const auto &done)
    {
        const std::function<void(const Step &)> report = [this, job = m_latest + 1, onStep](const Step &step) {
            const auto deliver = [this, job, onStep, step] {
                if (job == m_latest)
                    onStep(step);
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        };
        start([work, report](const std::stop_token &stop) { return work(report, stop); }, done);
    }

    /// Asks the work to end early. Its result still arrives.
    void stop()
    {
        for (auto &[job, thread] : m_threads)
            thread.request_stop();
    }

    /// Stops the work and drops its result.
    void abandon()
    {
        stop();
        ++m_latest;
    }

private:
    static void giveWayToWindow();

    int m_latest = 0;
    std::map<int, std::jthread> m_threads;
};

} // namespace podwright::ui
