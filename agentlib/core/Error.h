// Failure as a value. The message says what happened, to what, and what to do next.
#pragma once

#include "agentlib/core/Tr.h"

#include <expected>

namespace sadna {

enum class ErrorKind {
    Other,
    Usage,          // a wrong option or setting
    Authentication, // no key, or a refused one
    Network,
    UnknownModel,
    Overloaded, // rate limit or server failure
    ContextOverflow,
    Rejected, // the API refused the request itself
    Storage,
    Busy, // another process is writing the conversation
};

struct Error {
    QString message;
    ErrorKind kind = ErrorKind::Other;

    bool operator==(const Error &) const = default;
};

template <typename T = void>
using Result = std::expected<T, Error>;

inline std::unexpected<Error> fail(QString message, ErrorKind kind = ErrorKind::Other)
{
    return std::unexpected(Error{std::move(message), kind});
}

inline std::unexpected<Error> fail(Error error)
{
    return std::unexpected(std::move(error));
}

} // namespace sadna

// Returns the error of a failed Result from the enclosing function.
#define SADNA_TRY(expression)                                                                                          \
    do {                                                                                                               \
        if (const auto &tried = (expression); !tried)                                                                  \
            return sadna::fail(tried.error());                                                                         \
    } while (false)
