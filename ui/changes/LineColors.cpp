#include "ui/changes/LineColors.h"

#include "agentlib/core/Async.h"
#include "ui/theme/Syntax.h"

#include <QtConcurrentRun>

namespace sadna {
namespace {

// Each chunk is coloured as if the file began there, so the end of a huge file need not wait for its start.
int linesPerChunkOf(const FileDiff &diff)
{
    constexpr qsizetype mostLines = 4000;
    constexpr qsizetype mostBytes = 250'000;
    return int(std::clamp<qsizetype>(mostBytes * diff.lines.size() / (diff.textBytes + 1), 1, mostLines));
}

bool isWordByte(char byte)
{
    return uchar(byte) >= 0x80 || byte == '_' || QChar::isLetterOrNumber(uchar(byte));
}

// Each word, and each byte between words, on a line of its own.
QByteArray wordPerLine(const QByteArray &text)
{
    QByteArray words;
    for (qsizetype index = 0; index < text.size(); ++index) {
        words += text[index];
        if (index + 1 == text.size() || !isWordByte(text[index]) || !isWordByte(text[index + 1]))
            words += '\n';
    }
    return words;
}

QByteArray tokensByByte(const QByteArray &bytes, const QString &text, const QList<SyntaxRange> &ranges)
{
    QByteArray tokens;
    qsizetype done = 0;
    const auto extendTo = [&](qsizetype end, Color token) {
        const QStringView part = QStringView(text).mid(done, end - done);
        tokens.append(text.size() == bytes.size() ? part.size() : part.toUtf8().size(), char(token));
        done = end;
    };
    for (const SyntaxRange &range : ranges) {
        extendTo(range.start, Color::Text);
        extendTo(range.start + range.length, range.color);
    }
    return tokens.leftJustified(bytes.size(), char(Color::Text), true);
}

// Colours the lines of one version: those that are not of the kind `other`.
void colorVersion(const QList<ShownLine> &lines, DiffLine::Kind other, const QString &path, QList<LineColors> &colors)
{
    QList<int> indexes;
    QStringList texts;
    for (int index = 0; index < lines.size(); ++index) {
        if (lines[index].kind == other)
            continue;
        indexes.append(index);
        texts.append(lines[index].decoded());
    }
    const SyntaxLines ranges = highlight(texts.join(u'\n'), path);
    for (qsizetype at = 0; at < std::min(ranges.size(), indexes.size()); ++at)
        colors[indexes[at]].tokens = tokensByByte(lines[indexes[at]].text, texts[at], ranges[at]);
}

QList<LineColors> colorChunk(const SharedDiff &diff, int chunk)
{
    const int linesPerChunk = linesPerChunkOf(*diff);
    const QList<ShownLine> lines = diff->lines.mid(chunk * linesPerChunk, linesPerChunk);
    QList<LineColors> colors(lines.size());
    if (std::ranges::any_of(lines, &ShownLine::isRemoved))
        colorVersion(lines, DiffLine::Kind::Added, diff->change.oldPath, colors);
    colorVersion(lines, DiffLine::Kind::Removed, diff->change.path, colors);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (lines[index].partner >= 0)
            colors[index].marks = changedWords(lines[index].text, diff->lines[lines[index].partner].text);
    }
    return colors;
}

} // namespace

QList<ByteRange> changedWords(const QByteArray &line, const QByteArray &other)
{
    QList<ByteRange> marks;
    int position = 0;
    qsizetype shared = 0;
    for (const Hunk &hunk : diffLines(wordPerLine(other), wordPerLine(line), int(other.size())).hunks) {
        for (const DiffLine &word : hunk.lines) {
            const int length = int(word.text.size()) - 1;
            if (word.kind == DiffLine::Kind::Removed)
                continue;
            if (word.kind == DiffLine::Kind::Context)
                shared += word.text.trimmed().size();
            else if (!marks.isEmpty() && marks.last().start + marks.last().length == position)
                marks.last().length += length;
            else
                marks.append({position, length});
            position += length;
        }
    }
    const qsizetype shorter = std::min(line.trimmed().size(), other.trimmed().size());
    return shared * 4 >= shorter ? marks : QList<ByteRange>();
}

LineColorCache::LineColorCache(SharedDiff diff) : m_diff(std::move(diff)) {}

const LineColors *LineColorCache::colorsOf(int line)
{
    const int linesPerChunk = linesPerChunkOf(*m_diff);
    const int chunk = line / linesPerChunk;
    if (const auto found = m_chunks.constFind(chunk); found != m_chunks.cend())
        return &found->at(line % linesPerChunk);
    // One at a time: what has been scrolled past by then is not asked for again.
    if (!std::exchange(m_working, true)) {
        whenReady(QtConcurrent::run(colorChunk, m_diff, chunk), this, [this, chunk](const QList<LineColors> &colors) {
            m_working = false;
            m_chunks.insert(chunk, colors);
            emit grew();
        });
    }
    return nullptr;
}

} // namespace sadna
