#include "agents/model/Mind.h"

#include "agents/model/AnalysisStream.h"
#include "agents/model/Prompts.h"
#include "base/Grace.h"
#include "llm/ReplyJson.h"
#include "llm/Tokens.h"

namespace podwright::agents {

using strategy::Context;

Mind::Mind(ModelSetup setup, llm::OutboundGate &gate, const Redactor &redactor, ModelUse &use, std::stop_token skip)
    : m_setup(std::move(setup))
    , m_redactor(redactor)
    , m_use(use)
    , m_skip(std::move(skip))
    , m_gate(gate)
{}

bool Mind::serves(const QString &agent) const
{
    const ModelConfig config = m_setup.of(agent).config;
    return !config.model.isEmpty() && !m_failed.contains(config) && !m_spentAgents.contains(agent);
}

void Mind::allow(std::chrono::seconds usual)
{
    m_limit = m_setup.timeLimit.value_or(usual);
}

void Mind::note(const Context &context, const QString &text)
{
    const QString clean = m_redactor.text(shortened(text, 600));
    if (!m_use.notes.contains(clean))
        context.report(StatusEvent::Type::ModelNote, clean);
    appendNew(m_use.notes, clean);
}

llm::ChatListener Mind::listener(const Context &context, const llm::ChatListener::TextSink &onText)
{
    const auto aside = [&context](const QString &text) { context.report(StatusEvent::Type::ModelNote, text); };
    return {.onText = onText,
            .onThinking = [&context](const QString &piece) { context.report(StatusEvent::Type::AgentThinking, piece); },
            .onNote = aside,
            .onRetry = aside,
            .onSent =
                [this, &context](const SentRequest &sent) {
                    appendNew(m_use.models, sent.model);
                    ++m_use.requests;
                    m_use.inputTokens += sent.usage.input;
                    m_use.outputTokens += sent.usage.output;
                    m_tokens[context.agent] += sent.usage.total();
                    context.report(StatusEvent::Type::ModelRequest, sent.model, toJson(sent));
                }};
}

std::optional<llm::ChatReply> Mind::send(const Context &context, llm::ChatRequest request,
                                         const llm::ChatListener::TextSink &onText)
{
    using namespace std::chrono;
    if (!serves(context.agent) || context.stop.stop_requested())
        return {};
    const AgentModel model = m_setup.of(context.agent);
    if (model.tokenBudget && m_tokens[context.agent] + llm::estimateTokens(request) > *model.tokenBudget) {
        m_spentAgents.insert(context.agent);
        note(context, Tr::tr("The token budget of %1 is spent, so it goes on without the model.").arg(context.agent));
        return {};
    }
    request.temperature = model.temperature;
    // The token limit has to leave room for thinking, so it would end a runaway text only after minutes.
    request.maxTextCharacters = context.agent == "patch_supervisor" ? 12'000 : 4000;

    std::stop_source begun;
    begun.request_stop();
    const Grace clock(begun.get_token(), m_limit);
    std::stop_source abort;
    const auto end = [&abort] { abort.request_stop(); };
    const std::stop_callback onStop(context.stop, end);
    const std::stop_callback onSkip(m_skip, end);
    const std::stop_callback onTime(clock.token(), end);
    request.maxOutputTokens = model.maxOutputTokens.value_or(request.maxOutputTokens);
    const auto complete = [&] {
        return m_gate.complete(model.config, request, listener(context, onText), abort.get_token());
    };
    Result<llm::ChatReply> reply = complete();
    // One that was cut well short of its cap has met the context or the budget, which another try would meet too.
    if (reply && reply->truncated && !model.maxOutputTokens && reply->usage.output * 2 > request.maxOutputTokens) {
        context.report(StatusEvent::Type::ModelNote, Tr::tr("The reply was cut short. Asking again with more room."));
        request.maxOutputTokens *= 4;
        reply = complete();
    }
    if (reply && reply->truncated)
        reply = invalid(Tr::tr("Its reply was cut short. The settings model.maxOutputTokens, contextSize and "
                               "tokenBudget allow more."));
    if (reply || context.stop.stop_requested())
        return reply ? std::optional(*reply) : std::nullopt;

    m_failed.append(model.config);
    QString cause = reply.error().message;
    if (m_skip.stop_requested())
        cause = Tr::tr("You chose not to wait for it.");
    else if (abort.stop_requested())
        cause = Tr::tr("It did not finish within %1 s; the setting model.timeLimit allows more.")
                    .arg(ceil<seconds>(m_limit).count());
    note(context, Tr::tr("Going on without %1. %2").arg(model.config.name(), cause));
    return {};
}

std::optional<llm::Message> Mind::chat(const Context &context, const llm::ChatRequest &request, bool mayConclude)
{
    bool spoke = false;
    bool isInJson = false;
    AnalysisStream analysis;
    const std::optional<llm::ChatReply> reply = send(context, request, [&](const QString &piece) {
        const qsizetype start = isInJson ? 0 : mayConclude ? piece.indexOf(Pattern("[{`]").compiled()) : -1;
        isInJson = start >= 0;
        const QString text = isInJson ? QString(piece.left(start) + analysis.add(piece.mid(start))) : piece;
        spoke |= !text.isEmpty();
        if (!text.isEmpty())
            context.report(StatusEvent::Type::AgentThinking, text);
    });
    if (spoke)
        context.think({});
    return reply ? std::optional(reply->message) : std::nullopt;
}

std::optional<Json> Mind::consult(const Context &context, const QString &task, QList<llm::Message> &messages,
                                  const Check &check)
{
    constexpr int maxNonsense = 2;
    for (const bool isRepair : {false, true}) {
        AnalysisStream analysis;
        const std::optional<llm::ChatReply> reply =
            send(context, {.system = systemPrompt(task), .messages = messages, .replySchema = replySchema(task)},
                 [&](const QString &piece) {
                     if (const QString text = analysis.add(piece); !text.isEmpty())
                         context.report(StatusEvent::Type::AgentThinking, text);
                 });
        if (!reply)
            return {};
        context.think({});
        messages.append({llm::Message::Role::Assistant,
                         reply->message.text.isEmpty() ? QString("(no text)") : reply->message.text});
        const Result<Json> json = llm::extractJsonObject(reply->message.text);
        const Result<void> usable =
            json.and_then([&](const Json &value) { return checkShape(value, task); }).and_then([&] {
                return check ? check(*json) : Result<void>();
            });
        if (usable)
            return *json;
        if (!isRepair) {
            context.think(Tr::tr("That reply cannot be used, so it goes back once. %1").arg(usable.error().message));
            messages.append(
                {llm::Message::Role::User, usable.error().message + " Reply again with the whole JSON object."});
            continue;
        }
        note(context, Tr::tr("A reply of %1 was set aside. %2").arg(modelOf(context.agent), usable.error().message));
    }
    if (++m_nonsense[modelOf(context.agent)] == maxNonsense) {
        m_failed.append(m_setup.of(context.agent).config);
        note(context, Tr::tr("Going on without %1, as its replies cannot be used.").arg(modelOf(context.agent)));
    }
    return {};
}

} // namespace podwright::agents
