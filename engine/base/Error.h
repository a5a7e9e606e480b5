#pragma once

#include "base/Message.h"

#include <QCoreApplication>
#include <QString>
#include <tl/expected.hpp>

namespace podwright::inline base {

struct Error
{
    enum class Kind {
        Cancelled,
        Unreachable,
        Certificate,
        Throttled,
        Unauthorized,
        Forbidden,
        NotFound,
        Conflict,
        Invalid,
        BadReply,
        Storage,
        Unconfirmed, // The context is protected, and its name was not given.
    };
    Kind kind = Kind::Invalid;
    Message message; // what failed and what to try.
    QString detail;  // The other side's own words.
    int line = 0;    // Of the text that was refused, when known; the first is 1.

    QString reason; // Of an API server's Status, or of its first cause: `AlreadyExists`, `DisruptionBudget`.

    bool isTransient() const { return kind == Kind::Unreachable || kind == Kind::Throttled; }

    static void fields(auto &self, auto &&field)
    {
        field("message", self.message);
        field("detail", self.detail);
    }
};

template<typename T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected(std::move(error));
}

inline tl::unexpected<Error> fail(Error::Kind kind, const Message &message, const QString &detail = {})
{
    return fail({kind, message, detail});
}

inline tl::unexpected<Error> invalid(const Message &message)
{
    return fail(Error::Kind::Invalid, message);
}

inline tl::unexpected<Error> cancelled()
{
    return fail(Error::Kind::Cancelled, Tr::tr("Stopped."));
}

} // namespace podwright::inline base
