#pragma once

#include "tools/mcp/Transport.h"

#include <sys/types.h>

namespace podwright::tools::mcp {

/// A process in a group of its own, whose three streams never block. Unlike a QProcess it belongs to no thread.
class ChildProcess
{
public:
    static Result<std::unique_ptr<ChildProcess>> start(const Command &command);
    ~ChildProcess();
    Q_DISABLE_COPY_MOVE(ChildProcess)

    /// The input is a socket, so that a write to a dead process need raise no signal.
    int input() const { return m_streams[0]; }
    int output() const { return m_streams[1]; }
    int errors() const { return m_streams[2]; }

    /// How it has ended, in a sentence, if it does within that time.
    std::optional<QString> awaitEnd(std::chrono::milliseconds limit) const;
    /// Closes its input and waits for `grace`, then sends its group SIGTERM, and at last SIGKILL.
    void end(std::chrono::milliseconds grace);

private:
    ChildProcess() = default;

    pid_t m_pid = 0;
    std::array<int, 3> m_streams{-1, -1, -1};
};

} // namespace podwright::tools::mcp
