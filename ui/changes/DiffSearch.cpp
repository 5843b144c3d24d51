#include "ui/changes/DiffSearch.h"

namespace sadna {

QList<ByteRange> findInLine(const ShownLine &line, const QString &needle)
{
    QList<ByteRange> ranges;
    if (needle.isEmpty())
        return ranges;
    const QString text = line.decoded();
    const auto byteOffset = [&](qsizetype position) {
        return int(text.size() == line.text.size() ? position : QStringView(text).first(position).toUtf8().size());
    };
    for (qsizetype at = 0; (at = text.indexOf(needle, at, Qt::CaseInsensitive)) >= 0; at += needle.size())
        ranges.append({byteOffset(at), byteOffset(at + needle.size()) - byteOffset(at)});
    return ranges;
}

QList<DiffMatch> findInDiff(const SharedDiff &diff, const QString &needle)
{
    QList<DiffMatch> matches;
    for (int line = 0; line < diff->lines.size() && !needle.isEmpty(); ++line) {
        for (const ByteRange range : findInLine(diff->lines[line], needle))
            matches.append({line, range});
    }
    return matches;
}

} // namespace sadna
