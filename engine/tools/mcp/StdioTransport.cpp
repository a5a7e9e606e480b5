#include "tools/mcp/ChildProcess.h"
#include "tools/mcp/Protocol.h"

#include <condition_variable>
#include <thread>

namespace podwright::tools::mcp {

using namespace std::chrono_literals;

namespace {

// A thread of its own moves all the bytes, so a server that neither reads nor writes blocks no caller.
class StdioTransport final : public Transport
{
public:
    explicit StdioTransport(std::unique_ptr<ChildProcess> child)
        : m_child(std::move(child))
        , m_pump([this](const std::stop_token &stop) { pump(stop); })
    {}

    ~StdioTransport() override
    {
        m_pump.request_stop();
        m_child->wake();
        m_pump.join();
        flush();
        m_child->end(m_wasGivenUp ? 100ms : 500ms);
    }
    Q_DISABLE_COPY_MOVE(StdioTransport)

    Result<Json> exchange(const Json &request, const QByteArrayList & /*headers*/, const Patience &patience) override
    {
        const QString id = request["id"].text();
        std::unique_lock lock(m_mutex);
        m_responses.insert(id, {});
        queue(request);
        m_changed.wait_until(lock, patience.stop, patience.deadline, [&] { return m_responses[id] || m_failure; });
        if (const Json response = m_responses.take(id))
            return response;
        if (m_failure)
            return fail(withLastWords(*m_failure));
        m_wasGivenUp = true;
        if (const Json notice = cancellationOf(request))
            queue(notice);
        return patience.stop.stop_requested() ? cancelled() : fail(withLastWords(timedOut()));
    }

    Result<void> notify(const Json &message, const Patience & /*patience*/) override
    {
        const std::scoped_lock lock(m_mutex);
        queue(message);
        return {};
    }

    bool isAlive() const override
    {
        const std::scoped_lock lock(m_mutex);
        return !m_failure && !m_child->awaitEnd(0ms);
    }

private:
    // These two need the mutex held.
    void queue(const Json &message)
    {
        m_unsent += message.dump() + '\n';
        m_child->wake();
    }
    Error withLastWords(Error error) const
    {
        error.detail = QString::fromUtf8(m_lastWords.join('\n'));
        return error;
    }

    // Whole lines only, as the redactor would not know half of a secret.
    void overhear(const QByteArray &line)
    {
        constexpr qsizetype linesKept = 30;
        constexpr qsizetype longestLine = 2000;
        const std::scoped_lock lock(m_mutex);
        if (!line.isEmpty() && line.size() <= longestLine)
            m_lastWords.append(line);
        if (m_lastWords.size() > linesKept)
            m_lastWords.removeFirst();
    }

    // Returns whether there is more to send.
    bool flush()
    {
        const std::scoped_lock lock(m_mutex);
        if (m_unsent.isEmpty())
            return false;
        m_unsent.remove(0, m_child->write(m_unsent).value_or(m_unsent.size()));
        return !m_unsent.isEmpty();
    }

    void receive(const QByteArray &line)
    {
        const Json parsed = Json::parse(line).value_or(Json());
        // Many a server prints a banner where only messages belong.
        if (!parsed.isArray() && !parsed["jsonrpc"]) {
            overhear(line);
            return;
        }
        const std::scoped_lock lock(m_mutex);
        for (const Json &message : parsed.isArray() ? parsed.items() : QList{parsed}) {
            if (!message["method"] && m_responses.contains(message["id"].text()))
                m_responses[message["id"].text()] = message;
            else if (message["method"] && message["id"] && m_unsent.size() < maxMessageBytes)
                queue(answerToServer(message));
        }
        m_changed.notify_all();
    }

    // Returns false at the end of the stream.
    bool drainErrors(const QByteArray &ending = {})
    {
        const std::optional<QByteArray> bytes = m_child->read(ChildProcess::Stream::Errors);
        for (const LineReader::Line &line : m_errorLines.feed(bytes.value_or(QByteArray()) + ending))
            overhear(line.text);
        return bytes.has_value();
    }

    Error pumpUntilFailure(const std::stop_token &stop)
    {
        constexpr auto lookAtEnd = 200ms; // What it has started may keep its output open after its death.
        LineReader lines(maxMessageBytes);
        bool hasErrors = true;
        while (!stop.stop_requested()) {
            m_child->awaitStreams(hasErrors, flush(), lookAtEnd);
            const bool hasEnded = m_child->awaitEnd(0ms).has_value();
            hasErrors = hasErrors && drainErrors();
            const std::optional<QByteArray> bytes = m_child->read(ChildProcess::Stream::Output);
            for (const LineReader::Line &line : lines.feed(bytes.value_or("\n"))) {
                if (line.tooLong)
                    return messageTooLarge();
                receive(line.text);
            }
            if (!bytes || (hasEnded && bytes->isEmpty())) {
                const QString how = m_child->awaitEnd(200ms).value_or(Tr::tr("It closed its output."));
                drainErrors("\n");
                return {Error::Kind::Unreachable, how};
            }
        }
        return cancelled().value();
    }

    void pump(const std::stop_token &stop)
    {
        const Error failure = pumpUntilFailure(stop);
        const std::scoped_lock lock(m_mutex);
        m_failure = failure;
        m_changed.notify_all();
    }

    const std::unique_ptr<ChildProcess> m_child;
    LineReader m_errorLines{qsizetype(1) << 16};
    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    QByteArray m_unsent;
    QHash<QString, Json> m_responses; // By id; null while it is awaited.
    QByteArrayList m_lastWords;
    std::optional<Error> m_failure;
    bool m_wasGivenUp = false;
    std::jthread m_pump; // Last, as it uses all of the above.
};

} // namespace

Result<std::unique_ptr<Transport>> startProcess(const Command &command)
{
    Result<std::unique_ptr<ChildProcess>> child = ChildProcess::start(command);
    if (!child)
        return fail(child.error());
    return std::make_unique<StdioTransport>(std::move(*child));
}

} // namespace podwright::tools::mcp
