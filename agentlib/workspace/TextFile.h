// A file's bytes as text, in a way that gives back exactly the same bytes.
#pragma once

#include "agentlib/core/Error.h"

namespace sadna {

enum class Encoding { Utf8, Utf16LittleEndian, Utf16BigEndian };

// Text is UTF-8 bytes. A byte that is not valid UTF-8 (legacy 8-bit text) stays as it is.
struct TextFile {
    QByteArray text; // without the byte order mark
    Encoding encoding = Encoding::Utf8;
    bool hasByteOrderMark = false;

    // Empty for a binary file, or UTF-16 that is damaged.
    static std::optional<TextFile> fromBytes(const QByteArray &bytes);
    QByteArray toBytes() const;
};

// The text of a file for showing or comparing; empty if it is binary.
std::optional<QByteArray> displayBytes(const QByteArray &bytes);

} // namespace sadna
