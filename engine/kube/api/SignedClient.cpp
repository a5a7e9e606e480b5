#include "kube/api/SignedClient.h"

#include "base/Redactor.h"
#include "kube/api/ApiErrors.h"

namespace podwright::kube {

SignedClient::SignedClient(Endpoint endpoint)
    : m_endpoint(std::move(endpoint))
    , m_http(std::make_shared<HttpClient>(m_endpoint.http))
{}

Result<HttpResponse> SignedClient::send(const HttpRequest &request, const std::stop_token &stop)
{
    CredentialSource *source = m_endpoint.credentials.get();
    if (source == nullptr)
        return sendAs({}, request, stop);
    const Result<Credentials> first = source->current(stop);
    Result<HttpResponse> response = first ? sendAs(*first, request, stop) : fail(first.error());
    if (!response || response->status != 401 || request.isRelayed)
        return response;
    // The server has done nothing for a request that it answers with 401, so even a write may be sent again.
    source->refused(*first);
    const Result<Credentials> second = source->current(stop);
    if (!second)
        return fail(second.error());
    return *second == *first ? response : sendAs(*second, request, stop);
}

Result<HttpResponse> SignedClient::sendAs(const Credentials &credentials, const HttpRequest &request,
                                          const std::stop_token &stop)
{
    HttpRequest signedRequest = request;
    signedRequest.headers += m_endpoint.headers;
    if (!credentials.authorization.isEmpty())
        signedRequest.headers.append("Authorization: " + credentials.authorization);
    Result<HttpResponse> response = clientFor(credentials)->send(signedRequest, stop);
    if (!response)
        return fail(transportError(context(), response.error()));
    // A gateway's error page may quote the request, and errors quote the page.
    constexpr qsizetype shortestToken = 8;
    const QByteArray token = credentials.authorization.mid(credentials.authorization.indexOf(' ') + 1);
    if (response->status / 100 != 2 && token.size() >= shortestToken)
        response->body.replace(token, Redactor::mask().toUtf8());
    return response;
}

// An open connection stays signed in with the certificate that it began with.
std::shared_ptr<HttpClient> SignedClient::clientFor(const Credentials &credentials)
{
    const std::scoped_lock lock(m_mutex);
    if (credentials.certificate != m_certificate) {
        HttpOptions options = m_endpoint.http;
        options.clientCertificate = credentials.certificate;
        options.clientKey = credentials.key;
        m_certificate = credentials.certificate;
        m_http = std::make_shared<HttpClient>(options);
    }
    return m_http;
}

} // namespace podwright::kube
