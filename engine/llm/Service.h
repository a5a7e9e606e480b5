#pragma once

#include "base/Json.h"

#include <chrono>

namespace podwright::llm {

/// An outside service that is no chat model, and speaks JSON over HTTP.
struct ServiceConfig
{
    QString name; // tavily, searxng, pinecone or embeddings. Its key is filed under this and the address.
    QString baseUrl;
    QString key; // Empty: the first of `keyVariables` that is set.
    QStringList keyVariables;
    bool sendKeyOverHttp = false; // As for a model.
    QString proxy;
    QString caFile;
    std::chrono::seconds timeout{20};
    int retries = 2;
    std::chrono::milliseconds firstRetry{400};    // Doubles, unless the server names a time.
    std::chrono::milliseconds longestRetry{5000}; // To be asked to wait longer ends the attempts.

    /// For the start of a sentence.
    QString title() const;
    bool operator==(const ServiceConfig &) const = default;
};

struct ServiceRequest
{
    QByteArray method = "POST";
    QString path; // After the base URL's own.
    QList<std::pair<QString, QString>> query;
    Json body;
    QByteArrayList headers;
    QByteArray keyHeader = "Authorization: Bearer "; // The key follows, if there is one.
};

struct ServiceReply
{
    int status = 0;
    Json body;     // Null when it is not JSON.
    QString words; // Of a refusal: the service's own, short, redacted and without the key.
    bool hadKey = false;

    bool isSuccess() const { return status / 100 == 2; }
};

/// Words a refusal: what the status means for this service, and what to try.
Error refusalOf(const ServiceConfig &service, const ServiceReply &reply);

} // namespace podwright::llm
