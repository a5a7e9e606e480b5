#pragma once

#include <QString>

namespace podwright::redaction {

/// What the name of a key, variable or flag says about its value. The further down, the less the value has to show.
enum class Sensitivity {
    None,
    Faint,    // `key`, `session`: a secret if it is an opaque token.
    Likely,   // `STRIPE_KEY`, `auth`: unless it reads as a word or a name.
    Token,    // `API_TOKEN`: unless it is a small number.
    Password, // `DB_PASSWORD`
};

/// Matches within every name that is more than None, so that a scan need look at no other.
constexpr const char *credentialStems =
    "(?i)pass|pw|secret|token|key|cred|auth|cookie|sess|sid|sig|salt|pepper|psk|pin|pat|jwt|otp|hmac|seed|mnemonic"
    "|bearer|licen|community";

Sensitivity sensitivityOf(const QString &name);
/// `DB_HOST`, `APP_ENV`: what a Secret holds next to its credentials.
bool namesSetting(const QString &name);
/// `requestId`, `sha256`, `caBundle`: what looks random, and is public.
bool namesIdentifier(const QString &name);

/// Whether a value is to be masked under a name that is this sensitive. References, switches and paths never are.
bool isSecretUnder(Sensitivity sensitivity, const QString &name, const QString &value);
/// `$VAR`, `{{ .Values.x }}`, `<none>`, `****`, a switch or a path: it stands in the place of a value.
bool isStandIn(const QString &value);
/// `hunter2`, `Tulip-9911`: no word, name, address or quantity.
bool looksLikePassword(const QString &value);

} // namespace podwright::redaction
