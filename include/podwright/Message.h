#pragma once

// Texts for people, errors, and the Result in which every call gives one or the other.

#include <QCoreApplication>
#include <QStringList>

#include <concepts>
#include <functional>
#include <memory>
#include <tl/expected.hpp>

namespace podwright {

class Json;

/// Words for people. As a QString it reads in this process's language. It also keeps its English wording and its
/// arguments, so that programs get English, and a stored one is shown in the language of whoever opens it.
/// Any other text, and a message that was changed as a QString, is a literal: the same in every language.
class Message : public QString
{
public:
    Message() = default;
    Message(const QString &literal)
        : QString(literal)
    {}
    template<size_t Size>
    Message(const char (&literal)[Size]) // NOLINT(modernize-avoid-c-arrays)
        : QString(literal)
    {}
    static Message worded(const QByteArray &wording);
    static Message joined(const QList<Message> &parts);
    static Message fromRecord(const Json &record);

    /// Unlike Qt's, a later argument never fills a `%1` that an earlier one holds.
    template<typename... Arguments>
    Message arg(const Arguments &...arguments) const
    {
        return filled({asArgument(arguments)...});
    }
    Message trimmed() const;
    Message &operator+=(const Message &more) { return *this = joined({*this, more}); }

    QString english() const;
    /// In the language that the process has now.
    Message reworded() const;
    Message withLiterals(const std::function<QString(const QString &)> &change) const;
    /// A string for a literal.
    Json record() const;

private:
    struct Parts;

    explicit Message(const Parts &parts);
    const Parts *parts() const;
    Message filled(const QList<Message> &arguments) const;
    template<typename T>
    static Message asArgument(const T &value)
    {
        if constexpr (std::is_convertible_v<T, Message>)
            return value;
        else
            return QString("%1").arg(value);
    }

    std::shared_ptr<const Parts> m_parts;
};

// It takes temporaries as they are, or Qt's own operator for them would match as well.
template<typename A, typename B>
    requires(std::same_as<std::remove_cvref_t<A>, Message> || std::same_as<std::remove_cvref_t<B>, Message>)
Message operator+(A &&first, B &&second)
{
    const auto part = []<typename T>(const T &value) -> Message {
        if constexpr (std::is_convertible_v<T, Message>)
            return value;
        else
            return QString(value);
    };
    return Message::joined({part(first), part(second)});
}

struct Messages : QList<Message>
{
    using QList::QList;
    Messages(const QList<Message> &messages)
        : QList(messages)
    {}
    Messages(const QStringList &literals)
        : QList(literals.begin(), literals.end())
    {}
    operator QStringList() const { return {begin(), end()}; }

    Messages operator+(const Messages &more) const { return QList::operator+(more); }
    Message join(const QString &separator) const;
    Message join(QChar separator) const { return join(QString(separator)); }
    QStringList english() const;
};

// lupdate does not see into this, and so files all these texts under one name.
inline namespace catalogue {

/// For the texts of Podwright's own catalogues. Any other stays as it is.
struct Tr
{
    static Message tr(const char *wording) { return Message::worded(wording); }
};

} // namespace catalogue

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
    Message message; // What failed and what to try.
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

} // namespace podwright
