#include "kube/credentials/Credentials.h"

#include "kube/config/Entry.h"

#include <mutex>

namespace podwright::kube {

namespace {

class FixedCredentials : public CredentialSource
{
public:
    explicit FixedCredentials(Credentials credentials)
        : m_credentials(std::move(credentials))
    {}

    Result<Credentials> current(const std::stop_token & /*stop*/) override { return m_credentials; }

private:
    const Credentials m_credentials;
};

class TokenFile : public CredentialSource
{
public:
    TokenFile(QString path, QByteArray token)
        : m_path(std::move(path))
        , m_token(std::move(token))
    {}

    Result<Credentials> current(const std::stop_token & /*stop*/) override
    {
        const std::scoped_lock lock(m_mutex);
        const Result<QByteArray> content = readConfigFile(m_path);
        if (content && !content->trimmed().isEmpty())
            m_token = *content;
        if (!m_token.isEmpty())
            return bearer(m_token, m_path);
        return content ? invalid(Tr::tr("The token file %1 is empty. Put a token in it.").arg(m_path))
                       : fail(content.error());
    }

private:
    const QString m_path;
    std::mutex m_mutex;
    QByteArray m_token;
};

class OidcToken : public CredentialSource
{
public:
    OidcToken(QString user, QByteArray token, std::function<QByteArray()> reread)
        : m_user(std::move(user))
        , m_reread(std::move(reread))
        , m_token(std::move(token))
    {}

    Result<Credentials> current(const std::stop_token & /*stop*/) override
    {
        const std::scoped_lock lock(m_mutex);
        if (!isCurrent())
            m_token = m_reread();
        // A refresh token may serve only once. To use it without saving its successor would sign kubectl out.
        if (!isCurrent())
            return fail(Error::Kind::Unauthorized,
                        Tr::tr("The id-token of user “%1” is missing or has expired, and renewing it would change the "
                               "kubeconfig. Run any kubectl command on this context to renew it, or use kubelogin.")
                            .arg(m_user));
        return bearer(m_token, Tr::tr("user “%1”").arg(m_user));
    }

private:
    bool isCurrent() const
    {
        const QByteArray claims = QByteArray::fromBase64(m_token.split('.').value(1), QByteArray::Base64UrlEncoding);
        return Json::parse(claims).value_or(Json())["exp"].real() > double(QDateTime::currentSecsSinceEpoch());
    }

    const QString m_user;
    const std::function<QByteArray()> m_reread;
    std::mutex m_mutex;
    QByteArray m_token;
};

} // namespace

Result<Credentials> bearer(const QByteArray &token, const QString &holder)
{
    const QByteArray trimmed = token.trimmed();
    if (!fitsHeader(trimmed))
        return invalid(
            Tr::tr("The token from %1 holds a line break or a control character. Put it on one line.").arg(holder));
    return Credentials{.authorization = "Bearer " + trimmed};
}

std::shared_ptr<CredentialSource> fixedCredentials(const Credentials &credentials)
{
    return std::make_shared<FixedCredentials>(credentials);
}

Result<std::shared_ptr<CredentialSource>> tokenFileCredentials(const QString &path, const QByteArray &fallback)
{
    std::shared_ptr<CredentialSource> source = std::make_shared<TokenFile>(path, fallback);
    return source->current({}).map([&](const Credentials &) { return source; });
}

std::shared_ptr<CredentialSource> oidcCredentials(const QString &user, const QByteArray &token,
                                                  std::function<QByteArray()> reread)
{
    return std::make_shared<OidcToken>(user, token, std::move(reread));
}

} // namespace podwright::kube
