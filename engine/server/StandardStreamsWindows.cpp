#include "server/StandardStreams.h"

#include <fcntl.h>
#include <future>
#include <io.h>
#include <windows.h>

namespace podwright::server {

namespace {

HANDLE handleOf(int stream)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(stream));
}

// Returns a private copy of the stream, and points the stream itself at `standIn`.
int takeOver(int stream, int standIn)
{
    const int copy = _dup(stream);
    if (copy >= 0)
        SetHandleInformation(handleOf(copy), HANDLE_FLAG_INHERIT, 0);
    std::ignore = _dup2(standIn, stream);
    return copy;
}

// An inherited pipe cannot be waited for, so the call blocks another thread, where it can be cancelled.
bool transferUntilStop(int stream, const std::stop_token &stop, const std::function<bool(HANDLE)> &transfer)
{
    if (stream < 0 || stop.stop_requested())
        return false;
    std::future<bool> done = std::async(std::launch::async, transfer, handleOf(stream));
    while (done.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
        if (stop.stop_requested())
            CancelIoEx(handleOf(stream), nullptr);
    }
    return done.get();
}

} // namespace

StandardStreams::StandardStreams()
{
    const int nothing = _open("NUL", _O_RDONLY | _O_NOINHERIT);
    m_input = takeOver(_fileno(stdin), nothing);
    m_output = takeOver(_fileno(stdout), _fileno(stderr));
    _close(nothing);
}

std::optional<QByteArray> StandardStreams::read(const std::stop_token &stop) const
{
    QByteArray bytes(qsizetype(1) << 16, Qt::Uninitialized);
    DWORD count = 0;
    const auto readSome = [&](HANDLE input) {
        // A pipe ends with an error, and gives no bytes for an empty write. A file ends with no bytes.
        return ReadFile(input, bytes.data(), DWORD(bytes.size()), &count, nullptr) != 0
               && (count > 0 || GetFileType(input) == FILE_TYPE_PIPE);
    };
    if (!transferUntilStop(m_input, stop, readSome))
        return {};
    bytes.resize(count);
    return bytes;
}

bool StandardStreams::write(QByteArrayView bytes, const std::stop_token &stop) const
{
    return transferUntilStop(m_output, stop, [&](HANDLE output) {
        DWORD count = 0;
        while (!bytes.isEmpty() && WriteFile(output, bytes.data(), DWORD(bytes.size()), &count, nullptr) != 0)
            bytes = bytes.sliced(count);
        return bytes.isEmpty();
    });
}

} // namespace podwright::server
