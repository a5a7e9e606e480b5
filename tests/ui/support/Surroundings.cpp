#include "tests/ui/support/Surroundings.h"

#include <QDesktopServices>
#include <QDir>
#include <QTest>
#include <QTextEdit>

namespace podwright::test {

namespace {

constexpr std::array browserSchemes{"http", "https", "file"};

QString serverOf(const ui::KeyOwner &owner)
{
    return std::visit([](const auto &config) { return config.baseUrl; }, owner);
}

} // namespace

ui::KeyStore KeysInMemory::store()
{
    return {[this](const ui::KeyOwner &owner, const std::stop_token &) { return all().value(serverOf(owner)); },
            [this](const ui::KeyOwner &owner, const QString &key, const std::stop_token &) {
                const std::scoped_lock lock(m_mutex);
                m_keys[serverOf(owner)] = key;
                return Result<void>();
            },
            [this](const ui::KeyOwner &owner, const std::stop_token &) {
                const std::scoped_lock lock(m_mutex);
                m_keys.remove(serverOf(owner));
                return Result<void>();
            }};
}

QMap<QString, QString> KeysInMemory::all() const
{
    const std::scoped_lock lock(m_mutex);
    return m_keys;
}

Browser::Browser()
{
    for (const char *scheme : browserSchemes)
        QDesktopServices::setUrlHandler(QString::fromLatin1(scheme), this, "open");
}

Browser::~Browser()
{
    for (const char *scheme : browserSchemes)
        QDesktopServices::unsetUrlHandler(QString::fromLatin1(scheme));
}

void writeFile(const QString &path, const QByteArray &content)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Could not write %s", qPrintable(path));
}

bool clickWords(QTextEdit &view, const QString &words)
{
    const qsizetype start = view.toPlainText().indexOf(words);
    if (start < 0 || !view.isVisible())
        return false;
    QCoreApplication::processEvents(); // For the layouts.
    QTextCursor cursor(view.document());
    cursor.setPosition(int(start) + 2);
    view.setTextCursor(cursor);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cursorRect().center());
    QCoreApplication::processEvents(); // A link is followed by a queued call.
    return true;
}

} // namespace podwright::test
