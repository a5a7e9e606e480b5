#pragma once

#include "base/Http.h"

namespace podwright::llm {

struct AccessSettings
{
    QString key;
    QStringList keyVariables;
    bool sendKeyOverHttp = false;
    QString proxy;
    QString caFile;
};

/// How a server is reached, and with which key.
struct Access
{
    HttpOptions http;
    QString key;              // What is sent, if anything.
    bool keyWithheld = false; // There is one, but it would cross the network unencrypted.
};

/// Reads the environment and the CA file; connects to nothing.
Result<Access> resolveAccess(const QUrl &base, const AccessSettings &settings);

/// For the words of a server, which may quote the key.
QString maskKey(QString text, const QString &key);

} // namespace podwright::llm
