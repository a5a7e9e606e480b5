#pragma once

#include "base/Sleep.h"

#include <thread>

namespace podwright {

/// A stop token that follows another after a delay, for work that is better finished than cut off.
class Grace
{
public:
    Grace(const std::stop_token &stop, std::chrono::milliseconds delay)
        : m_timer([this, stop, delay](const std::stop_token &ended) {
            std::stop_source either;
            const auto wake = [&either] { either.request_stop(); };
            const std::stop_callback onStop(stop, wake);
            const std::stop_callback onEnd(ended, wake);
            while (sleepFor(std::chrono::hours(1), either.get_token())) {}
            if (sleepFor(delay, ended))
                m_source.request_stop();
        })
    {}

    std::stop_token token() const { return m_source.get_token(); }

private:
    std::stop_source m_source;
    std::jthread m_timer;
};

} // namespace podwright
