#include "base/Http.h"

#include "base/SystemTrust.h"
#include "base/Text.h"
#include "base/UserEnvironment.h"

#include <QFile>
#include <QScopeGuard>

#include <curl/curl.h>

namespace podwright {

namespace {

constexpr qsizetype maxHeaderBytes = qsizetype(256) << 10;
constexpr qsizetype relayedBytes = 4096;
constexpr long connectSeconds = 10;
constexpr const char *userAgent = "podwright/" PODWRIGHT_VERSION;

using CurlList = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

CurlList curlList(const QByteArrayList &lines)
{
    curl_slist *list = nullptr;
    for (const QByteArray &line : lines)
        list = curl_slist_append(list, line.constData());
    return {list, curl_slist_free_all};
}

struct Transfer
{
    CURL *easy;
    const HttpRequest &request;
    HttpResponse response;
    bool hasBody = false;
    bool declined = false; // The receiver wants no more.
    qsizetype headerBytes = 0;
    QString excess; // Which limit the reply has passed.

    int status() const
    {
        long code = 0;
        curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &code);
        return int(code);
    }

    curl_off_t bytesMoved() const
    {
        curl_off_t sent = 0;
        curl_off_t received = 0;
        curl_easy_getinfo(easy, CURLINFO_SIZE_UPLOAD_T, &sent);
        curl_easy_getinfo(easy, CURLINFO_SIZE_DOWNLOAD_T, &received);
        return sent + received;
    }

    // Whether a large body came at under 5 MB/s.
    bool cameSlowly() const
    {
        curl_off_t began = 0;
        curl_off_t ended = 0;
        curl_easy_getinfo(easy, CURLINFO_STARTTRANSFER_TIME_T, &began);
        curl_easy_getinfo(easy, CURLINFO_TOTAL_TIME_T, &ended);
        return response.body.size() > (1 << 20) && response.body.size() < 5 * (ended - began);
    }
};

size_t receiveBody(char *data, size_t /*size*/, size_t count, void *target)
{
    Transfer &transfer = *static_cast<Transfer *>(target);
    transfer.hasBody = true;
    if (transfer.request.onBody && transfer.status() / 100 == 2) {
        transfer.declined = transfer.declined || !transfer.request.onBody({data, qsizetype(count)});
        return transfer.declined ? 0 : count;
    }
    QByteArray &body = transfer.response.body;
    if (transfer.request.isRelayed && body.size() + qsizetype(count) > relayedBytes) {
        transfer.declined = true;
        return 0;
    }
    if (body.size() + qsizetype(count) > transfer.request.maxBytes) {
        transfer.excess = Tr::tr("The reply is larger than %1.").arg(describeSize(transfer.request.maxBytes));
        return 0;
    }
    body.append(data, qsizetype(count));
    return count;
}

size_t receiveHeader(char *data, size_t /*size*/, size_t count, void *target)
{
    Transfer &transfer = *static_cast<Transfer *>(target);
    transfer.headerBytes += qsizetype(count);
    if (transfer.headerBytes > maxHeaderBytes) {
        transfer.excess = Tr::tr("The reply's headers are larger than %1.").arg(describeSize(maxHeaderBytes));
        return 0;
    }
    const QByteArray line(data, qsizetype(count));
    if (const qsizetype colon = line.indexOf(':'); colon > 0)
        transfer.response.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    return count;
}

Error::Kind kindOfCurlError(CURLcode code, const HttpOptions &options)
{
    switch (code) {
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
        return Error::Kind::Certificate;
    case CURLE_SSL_CERTPROBLEM:
        return Error::Kind::Unauthorized;
    case CURLE_BAD_FUNCTION_ARGUMENT: // What newer versions say of a key that they cannot use.
        return options.clientKey.isEmpty() ? Error::Kind::Unreachable : Error::Kind::Unauthorized;
    case CURLE_WRITE_ERROR:
    case CURLE_BAD_CONTENT_ENCODING:
        return Error::Kind::BadReply;
    default:
        return Error::Kind::Unreachable;
    }
}

} // namespace

bool isLoopbackHost(const QUrl &url)
{
    return matches(url.host(), R"(^(localhost|127(\.\d+){3}|::1)$)");
}

// The multi handle owns the open connection, and is what a stop request can wake.
class HttpClient::Connection
{
public:
    Connection() = default;
    ~Connection()
    {
        curl_easy_cleanup(m_easy);
        curl_multi_cleanup(m_multi);
    }
    Q_DISABLE_COPY_MOVE(Connection)

    Result<HttpResponse> send(const HttpOptions &options, const HttpRequest &request, std::atomic<bool> &slowLink,
                              const std::stop_token &stop)
    {
        QUrl url = request.url;
        QByteArrayList headerLines = request.headers;
        QByteArrayList routes;
        if (!options.serverName.isEmpty()) {
            const QByteArray host = url.adjusted(QUrl::RemoveUserInfo).authority().toUtf8();
            headerLines.append("Host: " + host);
            routes.append("::" + host + (url.port() < 0 ? ":443" : ""));
            url.setHost(options.serverName);
        }
        // Packing doubles a server's work, which pays only on a real network. Loopback may be a tunnel through one.
        if (isLoopbackHost(request.url) && options.proxy.isEmpty() && !slowLink)
            headerLines.append("Accept-Encoding: identity");
        const CurlList headers = curlList(headerLines << "Expect:");
        const CurlList connectTo = curlList(routes);
        Transfer transfer{m_easy, request};
        std::array<char, CURL_ERROR_SIZE> problem{};

        curl_easy_reset(m_easy);
        secure(options);
        route(options, request.url);
        set(CURLOPT_URL, url.toEncoded().constData());
        set(CURLOPT_CONNECT_TO, connectTo.get());
        set(CURLOPT_HTTPHEADER, headers.get());
        set(CURLOPT_WRITEFUNCTION, receiveBody);
        set(CURLOPT_WRITEDATA, &transfer);
        set(CURLOPT_HEADERFUNCTION, receiveHeader);
        set(CURLOPT_HEADERDATA, &transfer);
        set(CURLOPT_ERRORBUFFER, problem.data());
        describe(request);

        const std::stop_callback wake(stop, [this] { curl_multi_wakeup(m_multi); });
        curl_multi_add_handle(m_multi, m_easy);
        const auto release = qScopeGuard([this] { curl_multi_remove_handle(m_multi, m_easy); });
        const std::optional<CURLcode> code = perform(transfer, stop);
        set(CURLOPT_ERRORBUFFER, static_cast<char *>(nullptr));
        if (!code)
            return cancelled();
        if (transfer.cameSlowly())
            slowLink = true;
        if (!transfer.excess.isEmpty())
            return fail(Error::Kind::BadReply, transfer.excess, transfer.excess);
        if (*code != CURLE_OK && !transfer.declined) {
            const QString detail = QString::fromUtf8(problem[0] != 0 ? problem.data() : curl_easy_strerror(*code));
            return fail(kindOfCurlError(*code, options), detail, detail);
        }
        if (request.takeOver)
            return handOver(request, stop);
        transfer.response.status = transfer.status();
        return transfer.response;
    }

private:
    void set(CURLoption option, auto value) { curl_easy_setopt(m_easy, option, value); }

    void setPem(CURLoption option, QByteArray pem)
    {
        curl_blob blob{pem.data(), size_t(pem.size()), CURL_BLOB_COPY};
        if (!pem.isEmpty())
            set(option, &blob);
    }

    // libcurl has each of these once for the server, and once for a proxy.
    struct TrustOptions
    {
        CURLoption peer, host, pem, file, folders, flags;
    };

    void trust(const TrustOptions &of, const QByteArray &authority, bool skipVerification)
    {
        set(of.peer, skipVerification ? 0L : 1L);
        set(of.host, skipVerification ? 0L : 2L);
        if (!authority.isEmpty()) {
            set(of.file, static_cast<char *>(nullptr));
            set(of.folders, static_cast<char *>(nullptr));
            setPem(of.pem, authority);
            return;
        }
        const SystemTrust system = systemTrust(userEnvironment());
        if (!system.folders.isEmpty()) {
            set(of.folders, QFile::encodeName(system.folders).constData());
            set(of.file, static_cast<char *>(nullptr)); // If libcurl's own is missing, it trusts no folder either.
        }
        if (!system.file.isEmpty())
            set(of.file, QFile::encodeName(system.file).constData());
        set(of.flags, long(CURLSSLOPT_NATIVE_CA)); // The stores of Windows and macOS.
    }

    void secure(const HttpOptions &options)
    {
        set(CURLOPT_PROTOCOLS_STR, "http,https");
        set(CURLOPT_SSLVERSION, long(CURL_SSLVERSION_TLSv1_2));
        trust({CURLOPT_SSL_VERIFYPEER, CURLOPT_SSL_VERIFYHOST, CURLOPT_CAINFO_BLOB, CURLOPT_CAINFO, CURLOPT_CAPATH,
               CURLOPT_SSL_OPTIONS},
              options.authority, options.skipVerification);
        trust({CURLOPT_PROXY_SSL_VERIFYPEER, CURLOPT_PROXY_SSL_VERIFYHOST, CURLOPT_PROXY_CAINFO_BLOB,
               CURLOPT_PROXY_CAINFO, CURLOPT_PROXY_CAPATH, CURLOPT_PROXY_SSL_OPTIONS},
              options.proxySharesTrust ? options.authority : QByteArray(),
              options.proxySharesTrust && options.skipVerification);
        setPem(CURLOPT_SSLCERT_BLOB, options.clientCertificate);
        setPem(CURLOPT_SSLKEY_BLOB, options.clientKey);
    }

    void route(const HttpOptions &options, const QUrl &url)
    {
        if (!options.proxy.isEmpty() && !options.direct) {
            set(CURLOPT_PROXY, QString(options.proxy).replace("socks5://", "socks5h://").toUtf8().constData());
            set(CURLOPT_NOPROXY, "");
        } else if (options.direct || isLoopbackHost(url)) {
            set(CURLOPT_PROXY, "");
        } else {
            // The variables that libcurl reads by itself, but with those of the login shell.
            const QProcessEnvironment variables = userEnvironment();
            const auto firstOf = [&](const QStringList &names) {
                const QStringList values = mapped(names, [&](const QString &name) { return variables.value(name); });
                return filtered(values, [](const QString &value) { return !value.isEmpty(); }).value(0).toUtf8();
            };
            const QStringList ofScheme =
                url.scheme() == "https" ? QStringList{"https_proxy", "HTTPS_PROXY"} : QStringList{"http_proxy"};
            set(CURLOPT_PROXY, firstOf(ofScheme + QStringList{"all_proxy", "ALL_PROXY"}).constData());
            set(CURLOPT_NOPROXY, firstOf({"no_proxy", "NO_PROXY"}).constData());
        }
    }

    void describe(const HttpRequest &request)
    {
        set(CURLOPT_USERAGENT, userAgent);
        set(CURLOPT_ACCEPT_ENCODING, "gzip");
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_QUICK_EXIT, 1L); // Or a stop would wait for a slow name lookup.
        set(CURLOPT_CONNECTTIMEOUT, connectSeconds);
        set(CURLOPT_TIMEOUT_MS, long(request.timeout.count()));
        if (request.takeOver) {
            set(CURLOPT_CONNECT_ONLY, 1L);
            set(CURLOPT_HTTPPROXYTUNNEL, 1L);
            set(CURLOPT_HTTP_VERSION, long(CURL_HTTP_VERSION_1_1));
        }
        if (request.method != "GET") {
            // libcurl silently resends a request when a reused connection dies, which a write must not be.
            set(CURLOPT_FRESH_CONNECT, 1L);
            set(CURLOPT_CUSTOMREQUEST, request.method.constData());
            set(CURLOPT_POSTFIELDS, request.body.constData());
            set(CURLOPT_POSTFIELDSIZE, long(request.body.size()));
        }
    }

    // Nothing when stopped.
    std::optional<CURLcode> perform(const Transfer &transfer, const std::stop_token &stop)
    {
        using namespace std::chrono;
        std::optional<CURLcode> code;
        curl_off_t moved = 0;
        steady_clock::time_point lastMove = steady_clock::now();
        // libcurl 7.88 may hold the end of an HTTP/2 reply and still wait on the socket, so it is soon asked again.
        milliseconds nap = 1ms;
        while (!code && !stop.stop_requested()) {
            int count = 0;
            const CURLMcode outcome = curl_multi_perform(m_multi, &count);
            if (std::exchange(moved, transfer.bytesMoved()) != transfer.bytesMoved()) {
                lastMove = steady_clock::now();
                nap = 1ms;
            }
            // Read afresh each time, as the receiver of the body may change it.
            const milliseconds limit = transfer.hasBody ? transfer.request.stallLimit : transfer.request.startLimit;
            const auto left = ceil<milliseconds>(lastMove + limit - steady_clock::now());
            if (outcome != CURLM_OK)
                code = CURLE_FAILED_INIT;
            else if (const CURLMsg *done = curl_multi_info_read(m_multi, &count))
                code = done->data.result;
            else if (left <= 0ms)
                code = CURLE_OPERATION_TIMEDOUT;
            else if (curl_multi_poll(m_multi, nullptr, 0, int(std::min(left, nap).count()), &count) == CURLM_OK)
                nap = count > 0 ? 1ms : std::min(nap * 8, 60'000ms);
        }
        return code;
    }

    Result<HttpResponse> handOver(const HttpRequest &request, const std::stop_token &stop)
    {
        const auto lost = [] {
            const Message cause = Tr::tr("The connection was closed.");
            return fail(Error::Kind::Unreachable, cause, cause);
        };
        Pipe pipe;
        // Its messages are short, so a socket that does not take one at once is broken.
        pipe.send = [&](QByteArrayView bytes) -> Result<void> {
            size_t sent = 0;
            curl_easy_send(m_easy, bytes.data(), size_t(bytes.size()), &sent);
            return std::cmp_equal(sent, bytes.size()) ? Result<void>() : lost();
        };
        pipe.receive = [&](const QDeadlineTimer &deadline) -> Result<QByteArray> {
            curl_waitfd socket{.events = CURL_WAIT_POLLIN};
            curl_easy_getinfo(m_easy, CURLINFO_ACTIVESOCKET, &socket.fd);
            QByteArray bytes(CURL_MAX_WRITE_SIZE, 0);
            while (!stop.stop_requested()) {
                size_t count = 0;
                if (curl_easy_recv(m_easy, bytes.data(), size_t(bytes.size()), &count) != CURLE_AGAIN)
                    return count > 0 ? Result<QByteArray>(bytes.first(qsizetype(count))) : lost();
                if (deadline.hasExpired())
                    return QByteArray();
                curl_multi_poll(m_multi, &socket, 1, int(deadline.remainingTime()), nullptr);
            }
            return cancelled();
        };
        const QByteArrayList head{"GET " + request.url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority)
                                      + " HTTP/1.1",
                                  "Host: " + request.url.adjusted(QUrl::RemoveUserInfo).authority().toUtf8(),
                                  QByteArray("User-Agent: ") + userAgent};
        return request.takeOver(pipe, (head + request.headers).join("\r\n") + "\r\n");
    }

    CURLM *m_multi = curl_multi_init();
    CURL *m_easy = curl_easy_init();
};

HttpClient::HttpClient(HttpOptions options)
    : m_options(std::move(options))
{
    static std::once_flag initialised;
    std::call_once(initialised, [] { curl_global_init(CURL_GLOBAL_DEFAULT); });
}

HttpClient::~HttpClient() = default;

Result<HttpResponse> HttpClient::send(const HttpRequest &request, const std::stop_token &stop)
{
    if (request.takeOver)
        return Connection().send(m_options, request, m_slowLink, stop);
    std::unique_lock lock(m_mutex);
    if (m_idle.empty())
        m_idle.push_back(std::make_unique<Connection>());
    std::unique_ptr<Connection> connection = std::move(m_idle.back());
    m_idle.pop_back();
    lock.unlock();
    Result<HttpResponse> response = connection->send(m_options, request, m_slowLink, stop);
    lock.lock();
    m_idle.push_back(std::move(connection));
    return response;
}

} // namespace podwright
