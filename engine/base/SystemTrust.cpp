#include "base/SystemTrust.h"

#include <QFileInfo>

namespace podwright {

SystemTrust systemTrust(const QProcessEnvironment &variables)
{
    const QStringList files{
        variables.value("SSL_CERT_FILE"),
#ifdef Q_OS_UNIX                                             // On Windows, any user could create these.
        "/etc/ssl/certs/ca-certificates.crt",                // Debian, Ubuntu, Arch
        "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem", // Fedora, Red Hat
        "/etc/ssl/ca-bundle.pem",                            // SUSE
        "/etc/ssl/cert.pem",                                 // macOS
#endif
    };
    const auto found = std::ranges::find_if(files, [](const QString &file) { return QFileInfo(file).isFile(); });
    return {found == files.end() ? QString() : *found, variables.value("SSL_CERT_DIR")};
}

} // namespace podwright
