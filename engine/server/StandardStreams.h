#pragma once

#include <QByteArray>

#include <optional>
#include <stop_token>

namespace podwright::server {

/// Takes standard input and output for itself, for the rest of the process. Everything else then reads nothing, so a
/// sign-in plugin cannot eat a request, and prints to standard error.
class StandardStreams
{
public:
    StandardStreams();

    /// Waits for some bytes. Nothing at the end of the input, or after `stop`.
    std::optional<QByteArray> read(const std::stop_token &stop) const;
    /// Whether all was written. A client that no longer reads does not hold up `stop`.
    bool write(QByteArrayView bytes, const std::stop_token &stop) const;

private:
    int m_input = -1;
    int m_output = -1;
};

} // namespace podwright::server
