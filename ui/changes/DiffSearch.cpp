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

int lineLike(const FileDiff &diff, const FileDiff &part)
{
    const auto sought = std::ranges::find_if(part.lines, &ShownLine::isChanged);
    if (sought == part.lines.end())
        return -1;
    const auto numberOf = [](const ShownLine &line) { return std::max(line.oldNumber, line.newNumber); };
    const auto best = std::ranges::min_element(diff.lines, {}, [&](const ShownLine &line) {
        return std::tuple(!line.isChanged(), line.kind != sought->kind || line.text != sought->text,
                          std::abs(numberOf(line) - numberOf(*sought)));
    });
    return best != diff.lines.end() && best->isChanged() ? int(best - diff.lines.begin()) : -1;
}

} // namespace sadna
