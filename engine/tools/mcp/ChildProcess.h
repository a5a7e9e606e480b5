#pragma once

#include "tools/mcp/Transport.h"

namespace podwright::tools::mcp {

/// A process in a group of its own, whose three streams never block. Unlike a QProcess it belongs to no thread.
class ChildProcess
{
public:
    enum class Stream { Output, Errors };

    static Result<std::unique_ptr<ChildProcess>> start(const Command &command);
    ~ChildProcess();
    Q_DISABLE_COPY_MOVE(ChildProcess)

    /// Empty when nothing waits, and nothing at the end of the stream.
    std::optional<QByteArray> read(Stream stream);
    /// How many of the bytes its input took, and nothing when that is closed.
    std::optional<qsizetype> write(QByteArrayView bytes);
    /// Returns at the latest when there is output, the errors or the input are ready as asked, or after wake().
    void awaitStreams(bool errors, bool input, std::chrono::milliseconds limit);
    /// For any thread.
    void wake();

    /// How it has ended, in a sentence, if it does within that time.
    std::optional<QString> awaitEnd(std::chrono::milliseconds limit) const;
    /// Closes its input and waits for `grace`, then ends its whole group.
    void end(std::chrono::milliseconds grace);

private:
    struct Native;

    ChildProcess();
    /// Returns the system's error code, or 0.
    int launch(const QString &program, const Command &command);

    const std::unique_ptr<Native> m_native;
};

} // namespace podwright::tools::mcp
