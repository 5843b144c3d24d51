#include "agentlib/workspace/TextFile.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace sadna {
namespace {

QByteArray byteOrderMark(Encoding encoding)
{
    static constexpr std::array marks = {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};
    return marks.at(std::size_t(encoding));
}

QStringConverter::Encoding utf16Variant(Encoding encoding)
{
    return encoding == Encoding::Utf16LittleEndian ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

} // namespace

std::optional<TextFile> TextFile::fromBytes(const QByteArray &bytes)
{
    TextFile file{.text = bytes};
    for (const Encoding encoding : {Encoding::Utf8, Encoding::Utf16LittleEndian, Encoding::Utf16BigEndian}) {
        if (bytes.startsWith(byteOrderMark(encoding)))
            file = {bytes.sliced(byteOrderMark(encoding).size()), encoding, true};
    }
    if (file.encoding != Encoding::Utf8) {
        file.text = QString(QStringDecoder(utf16Variant(file.encoding)).decode(bytes)).toUtf8();
        if (file.toBytes() != bytes)
            return std::nullopt;
    }
    constexpr qsizetype sniffed = 8000; // as git does
    if (QByteArrayView(file.text).first(qMin(sniffed, file.text.size())).contains('\0'))
        return std::nullopt;
    return file;
}

QByteArray TextFile::toBytes() const
{
    const QByteArray mark = hasByteOrderMark ? byteOrderMark(encoding) : QByteArray();
    if (encoding == Encoding::Utf8)
        return mark + text;
    return mark + QByteArray(QStringEncoder(utf16Variant(encoding)).encode(QString::fromUtf8(text)));
}

std::optional<QByteArray> displayBytes(const QByteArray &bytes)
{
    const std::optional<TextFile> file = TextFile::fromBytes(bytes);
    return file ? std::optional(QString::fromUtf8(file->text).toUtf8()) : std::nullopt;
}

} // namespace sadna
