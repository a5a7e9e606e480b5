#pragma once

#include "ui/KeyStore.h"

#include <QUrl>

class QTextEdit;

namespace podwright::test {

/// A keychain that files keys under their server's address.
class KeysInMemory
{
public:
    ui::KeyStore store();
    QMap<QString, QString> all() const;

private:
    mutable std::mutex m_mutex;
    QMap<QString, QString> m_keys;
};

/// Takes the place of the browser and the file manager for as long as it lives.
class Browser : public QObject
{
    Q_OBJECT

public:
    Browser();
    ~Browser() override;
    Q_DISABLE_COPY_MOVE(Browser)

    Q_INVOKABLE void open(const QUrl &address) { opened.append(address.toString()); }

    QStringList opened;
};

/// Makes its folders too.
void writeFile(const QString &path, const QByteArray &content);
/// Clicks on the first place where the view has these words. False when it has none.
bool clickWords(QTextEdit &view, const QString &words);

} // namespace podwright::test
