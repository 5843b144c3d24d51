#include "agentlib/workspace/TextEdit.h"

#include "agentlib/core/Text.h"
#include "agentlib/workspace/Diff.h"

#include <QByteArrayMatcher>

namespace sadna {
namespace {

QByteArray plainLineEnds(QByteArray text)
{
    return text.replace("\r\n", "\n");
}

// For each line break, whether it is a CRLF.
QList<bool> lineBreaks(const QByteArray &text)
{
    QList<bool> breaks;
    for (qsizetype at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        breaks.append(at > 0 && text[at - 1] == '\r');
    return breaks;
}

qsizetype lineAt(const QByteArray &text, qsizetype offset)
{
    return std::count(text.begin(), text.begin() + offset, '\n') + 1;
}

QString quoteLines(const QByteArrayList &lines, qsizetype first, qsizetype count)
{
    QString quoted;
    for (qsizetype index = first; index < qMin(lines.size(), first + qMin<qsizetype>(count, 40)); ++index)
        quoted += u"\n%1\t%2"_s.arg(QString::number(index + 1), leftWhole(QString::fromUtf8(lines[index]), 500));
    return quoted;
}

QString explainMiss(const QByteArray &text, const QByteArray &wanted)
{
    QString message = u"old_string is not in the file."_s;
    if (wanted.contains("\uFFFD"))
        message += " It has U+FFFD, which stands for bytes that are not UTF-8. Choose text beside such a place."_L1;
    const QByteArrayList lines = text.split('\n');
    const QByteArrayList wantedLines = wanted.trimmed().split('\n');
    QHash<QByteArray, qsizetype> wantedAt;
    for (qsizetype index = wantedLines.size() - 1; index >= 0; --index)
        wantedAt.insert(wantedLines[index].simplified(), index);
    wantedAt.remove({});

    // Each line that agrees but for white space votes for where the text would start.
    QMap<qsizetype, qsizetype> votes;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QByteArray line = lines[index].simplified();
        if (const qsizetype offset = wantedAt.value(line, -1); offset >= 0)
            votes[qMax<qsizetype>(0, index - offset)] += line.size();
    }
    if (votes.isEmpty())
        return message + " Read the file again and copy the text exactly."_L1;
    const qsizetype start = std::max_element(votes.begin(), votes.end()).key();
    const QByteArray nearest = lines.mid(start, wantedLines.size()).join('\n');
    if (nearest.simplified() != wanted.simplified())
        message += " The nearest text is:"_L1;
    else if (nearest.contains('\t') != wanted.contains('\t'))
        message += nearest.contains('\t')
                       ? " It differs only in whitespace: the file has tabs where you sent spaces:"_L1
                       : " It differs only in whitespace: the file has spaces where you sent tabs:"_L1;
    else
        message += " It differs only in whitespace: indentation, trailing spaces or blank lines. The file has:"_L1;
    return message + quoteLines(lines, start, wantedLines.size());
}

QString explainAmbiguity(const QByteArray &text, const QList<qsizetype> &matches)
{
    QStringList lines;
    for (const qsizetype offset : matches.mid(0, 10))
        lines.append(QString::number(lineAt(text, offset)));
    return u"old_string occurs %1 times, at lines %2%3. Add neighbouring text to pick one, or set replace_all."_s.arg(
        QString::number(matches.size()), lines.join(", "_L1),
        matches.size() > lines.size() ? u" and more"_s : QString());
}

} // namespace

QByteArray withLineEndsOf(const QByteArray &before, const QByteArray &after, bool crlfByDefault)
{
    const QList<bool> old = lineBreaks(before);
    if (after.contains("\r\n") || (old.isEmpty() ? !crlfByDefault : !old.contains(true)))
        return after;
    if (!old.contains(false))
        return QByteArray(after).replace("\n", "\r\n");

    QList<bool> breaks;
    qsizetype oldLine = 0;
    const auto oldBreak = [&](qsizetype line) { return old[std::clamp<qsizetype>(line, 0, old.size() - 1)]; };
    for (const Hunk &hunk : diffLines(plainLineEnds(before), after, 0).hunks) {
        const qsizetype first = hunk.oldCount > 0 ? hunk.oldStart - 1 : hunk.oldStart;
        while (oldLine < first)
            breaks.append(oldBreak(oldLine++));
        for (int added = 0; added < hunk.newCount; ++added)
            breaks.append(oldBreak(first + qMin(added, hunk.oldCount - 1)));
        oldLine += hunk.oldCount;
    }
    QByteArray result;
    qsizetype line = 0;
    for (const char byte : after) {
        if (byte == '\n') {
            const bool isCrLf = line < breaks.size() ? breaks[line++] : oldBreak(oldLine++);
            if (isCrLf)
                result += '\r';
        }
        result += byte;
    }
    return result;
}

Result<Replacement> replaceText(const QByteArray &text, QByteArray oldText, const QByteArray &newText, bool all)
{
    const QByteArray plain = plainLineEnds(text);
    oldText = plainLineEnds(std::move(oldText));
    const QByteArrayMatcher matcher(oldText);
    QList<qsizetype> matches;
    // For a single edit, matches that overlap are ambiguous too.
    for (qsizetype at = matcher.indexIn(plain); at >= 0;
         at = matcher.indexIn(plain, at + (all || matches.size() > 1 ? oldText.size() : 1)))
        matches.append(at);
    if (matches.isEmpty())
        return fail(explainMiss(plain, oldText));
    if (matches.size() > 1 && !all)
        return fail(explainAmbiguity(plain, matches));
    constexpr qsizetype largestGrowth = 64 * 1024 * 1024;
    if (matches.size() * (newText.size() - oldText.size()) > largestGrowth)
        return fail(u"This edit would add more than 64 MB to the file."_s);

    // Offsets in the plain text only grow, so one walk turns them into offsets in the file.
    qsizetype raw = 0;
    qsizetype walked = 0;
    const auto rawOffset = [&](qsizetype plainOffset) {
        for (; walked < plainOffset; ++walked)
            raw += text[raw] == '\r' && raw + 1 < text.size() && text[raw + 1] == '\n' ? 2 : 1;
        return raw;
    };
    Replacement result{.count = matches.size(), .firstLine = lineAt(plain, matches.first())};
    const qsizetype lastBreak = text.lastIndexOf('\n');
    qsizetype nextBreak = -1;
    qsizetype copied = 0;
    for (const qsizetype match : std::as_const(matches)) {
        const qsizetype start = rawOffset(match);
        const qsizetype end = rawOffset(match + oldText.size());
        if (nextBreak < end)
            nextBreak = end > lastBreak ? lastBreak : text.indexOf('\n', end);
        result.text += QByteArrayView(text).sliced(copied, start - copied);
        result.text +=
            withLineEndsOf(text.sliced(start, end - start), newText, nextBreak > 0 && text[nextBreak - 1] == '\r');
        copied = end;
    }
    result.text += QByteArrayView(text).sliced(copied);
    return result;
}

} // namespace sadna
