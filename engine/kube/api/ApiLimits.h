#pragma once

#include <QtGlobal>

#include <chrono>

namespace podwright::kube {

/// How long an API server is waited for, and how much is taken from it. docs/limits.md states these values.
struct ApiLimits
{
    using Time = std::chrono::milliseconds;

    Time silence{30'000};     // Without a byte, after which a connection counts as stalled.
    Time request{60'000};     // For one request, with its retries.
    Time log{15'000};         // The same for a log, as a dead node would otherwise hold up a whole diagnosis.
    Time knock{2'500};        // For a pod to answer a request of ours.
    Time metrics{3'000};      // For a source of metrics, which is not tried again.
    Time list{300'000};       // For all the pages of a list.
    Time firstPause{250};     // Before a retry. It doubles each time.
    Time outage{20'000};      // For a server that has gone away to come back.
    Time probe{5'000};        // For an answer to whether it is there.
    Time watchRound{120'000}; // After which a watch is renewed.
    Time longestWatchPause{30'000};
    int pages = 2000;
    qsizetype replyBytes = qsizetype(256) << 20;

    qsizetype watchEventBytes = qsizetype(16) << 20;
};

} // namespace podwright::kube
