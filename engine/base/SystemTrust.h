#pragma once

#include <QProcessEnvironment>

namespace podwright {

/// Where the certificate authorities of this system are. What is empty is left to libcurl.
struct SystemTrust
{
    QString file;
    QString folders; // Separated as in PATH.
};

/// libcurl knows only the place of the system that built it. SSL_CERT_FILE and SSL_CERT_DIR go first, as for kubectl.
SystemTrust systemTrust(const QProcessEnvironment &variables);

} // namespace podwright
