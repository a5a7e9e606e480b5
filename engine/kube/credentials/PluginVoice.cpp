#include "kube/credentials/PluginVoice.h"

#include "base/Text.h"
#include "kube/SignInChannel.h"

namespace podwright::kube {

PluginVoice::PluginVoice(const ExecPlugin &plugin)
    : m_status{plugin.context, plugin.name()}
{
    for (const Json &variable : plugin.exec["env"].items()) {
        if (Redactor::isCredentialName(variable["name"].text()))
            m_redactor.learn(variable["value"].text());
    }
    const QString arguments = plugin.exec["args"].texts().join(u'\n');
    for (const QString &secret : captureAll(arguments, R"((?m)^--[\w-]*(?:secret|password|token)[=\n]([^-].*))"))
        m_redactor.learn(secret);
}

void PluginVoice::hear(const QByteArray &said, const QByteArray &output)
{
    constexpr qsizetype keptAtEachEnd = 8 << 10;
    for (const QString &token : captureAll(QString::fromUtf8(output), R"re("token"\s*:\s*"([^"]+)")re"))
        m_redactor.learn(token);
    // Each part is held back for one turn, so that a token which is logged and then issued is known in time.
    const QByteArray settled = said.isEmpty() ? m_said : m_said.left(m_said.lastIndexOf('\n') + 1);
    const QString text = m_redactor.text(QString::fromUtf8(settled));
    if (!m_status.text.startsWith(text) || (!m_reported && m_silence.hasExpired()))
        report(text);
    m_said += said;
    if (m_said.size() > 4 * keptAtEachEnd) {
        const qsizetype tail = m_said.indexOf('\n', m_said.size() - keptAtEachEnd);
        m_said =
            m_said.left(m_said.lastIndexOf('\n', keptAtEachEnd) + 1) + (tail < 0 ? QByteArray() : m_said.mid(tail));
    }
}

QString PluginVoice::end()
{
    constexpr qsizetype linesQuoted = 8;
    const QString text = m_redactor.text(QString::fromUtf8(m_said));
    m_status.ended = true;
    if (m_reported || !text.isEmpty())
        report(text);
    const QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
    return shortened(lines.mid(std::max<qsizetype>(0, lines.size() - linesQuoted)).join(u' '), 1000);
}

void PluginVoice::report(const QString &text)
{
    m_status.text = text;
    m_reported = true;
    reportSignIn(m_status);
}

} // namespace podwright::kube
