#include "tools/mcp/Protocol.h"

namespace podwright::tools::mcp {

QStringList handshakeVersions()
{
    return {"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
}

Json ownInfo()
{
    return Json::object({{"name", "podwright"}, {"title", "Podwright"}, {"version", PODWRIGHT_VERSION}});
}

Json notification(const QString &method, const Json &params)
{
    return Json::object({{"jsonrpc", "2.0"}, {"method", method}, {"params", params}});
}

Json resultFor(const Json &id, const Json &result)
{
    return Json::object({{"jsonrpc", "2.0"}, {"id", id}, {"result", result}});
}

Json errorFor(const Json &id, ErrorCode code, const QString &message, const Json &data)
{
    const Json error = Json::object({{"code", int(code)}, {"message", message}});
    return Json::object({{"jsonrpc", "2.0"}, {"id", id}, {"error", data ? error.with("data", data) : error}});
}

QList<LineReader::Line> LineReader::feed(const QByteArray &bytes)
{
    QList<Line> lines;
    const QByteArrayList pieces = bytes.split('\n');
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        if (!m_skipping && m_line.size() + pieces[i].size() > m_limit) {
            lines.append({{}, true});
            m_line.clear();
            m_skipping = true;
        }
        if (!m_skipping)
            m_line += pieces[i];
        if (i + 1 == pieces.size())
            break;
        m_skipping = false;
        if (const QByteArray text = std::exchange(m_line, {}).trimmed(); !text.isEmpty())
            lines.append({text});
    }
    return lines;
}

} // namespace podwright::tools::mcp
