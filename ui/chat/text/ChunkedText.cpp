#include "ui/chat/text/ChunkedText.h"

#include <QStringList>

#include <algorithm>
#include <optional>

namespace sadna {
namespace {

constexpr qsizetype codeIndent = 4; // from here on, Markdown takes an indented line for code

struct Line {
    QStringView content; // without its indent and break
    qsizetype indent = 0;
    qsizetype end = 0;
    qsizetype next = 0;
    bool isWhole = true;
};

// Looks no further than one chunk's length, so a huge line costs no more than many short ones.
Line lineAt(QStringView text, qsizetype begin)
{
    const QStringView window = text.mid(begin, ChunkedText::longestChunk);
    Line line;
    qsizetype length = window.indexOf(u'\n');
    if (length >= 0) {
        line.next = begin + length + 1;
        length -= window.first(length).endsWith(u'\r') ? 1 : 0;
    } else {
        length = window.size();
        line.isWhole = begin + length == text.size();
        if (const qsizetype space = window.lastIndexOf(u' '); !line.isWhole && space > length / 2)
            length = space + 1;
        else if (!line.isWhole && window.back().isHighSurrogate())
            --length;
        line.next = begin + length;
    }
    line.end = begin + length;
    qsizetype first = 0;
    for (; first < length && (window[first] == u' ' || window[first] == u'\t'); ++first)
        line.indent += window[first] == u'\t' ? codeIndent : 1;
    line.content = window.sliced(first, length - first);
    return line;
}

qsizetype skipBlankLines(QStringView text, qsizetype begin)
{
    const char16_t *characters = text.utf16();
    for (qsizetype index = begin, size = text.size(); index < size; ++index) {
        if (characters[index] == u'\n')
            begin = index + 1;
        else if (characters[index] != u' ' && characters[index] != u'\t' && characters[index] != u'\r')
            return begin;
    }
    return text.size();
}

qsizetype runLength(QStringView text, QChar mark)
{
    return std::ranges::find_if(text, [mark](QChar character) { return character != mark; }) - text.begin();
}

Fence fenceOpenedBy(const Line &line)
{
    if (!line.isWhole || !(line.content.startsWith(u"```") || line.content.startsWith(u"~~~")))
        return {};
    const QChar mark = line.content.front();
    const qsizetype length = runLength(line.content, mark);
    const QStringView info = line.content.sliced(length).trimmed();
    if (mark == u'`' && info.contains(mark))
        return {};
    return {mark, length, line.indent, line.next, info.left(info.indexOf(u' ')).toString()};
}

bool closes(const Line &line, const Fence &fence)
{
    if (!fence || line.indent >= fence.indent + codeIndent || !line.content.startsWith(fence.mark))
        return false;
    const qsizetype length = runLength(line.content, fence.mark);
    return length >= fence.length && line.content.sliced(length).trimmed().isEmpty();
}

// The column at which the content of a list item starts, or 0 if the line starts no item.
qsizetype itemColumn(const Line &line)
{
    const QStringView start = line.content.left(11);
    const qsizetype digits = std::ranges::find_if_not(start, [](QChar c) { return c.isDigit(); }) - start.begin();
    if (digits + 1 >= start.size() || !start[digits + 1].isSpace())
        return 0;
    return QStringView(digits > 0 ? u".)" : u"-+*").contains(start[digits]) ? line.indent + digits + 2 : 0;
}

bool isTableRule(const Line &line)
{
    return std::ranges::all_of(line.content, [](QChar c) { return QStringView(u"|:- \t").contains(c); }) &&
           line.content.contains(u'|') && line.content.contains(u'-');
}

bool isFull(const Chunk &chunk, int lines, const Line &line)
{
    return lines > 0 &&
           (lines >= ChunkedText::mostLines || !line.isWhole || line.end - chunk.begin > ChunkedText::longestChunk);
}

// Returns whether the chunk can take further lines.
bool take(Chunk &chunk, const Line &line)
{
    chunk.end = line.end;
    chunk.next = line.next;
    chunk.isCut = !line.isWhole;
    return line.isWhole;
}

// Plain text, or code up to the end of its fence.
Chunk scanLines(QStringView text, Chunk chunk)
{
    for (int lines = 0; chunk.next < text.size(); ++lines) {
        const Line line = lineAt(text, chunk.next);
        if (closes(line, chunk.fence) && (lines > 0 || chunk.lineBegin == chunk.begin)) {
            chunk.next = line.next;
            break;
        }
        chunk.isCut = isFull(chunk, lines, line);
        if (chunk.isCut || !take(chunk, line))
            break;
    }
    return chunk;
}

// One block. A list stays together with what is indented under it, since its numbers and nesting depend on that.
Chunk scanMarkdown(QStringView text, Chunk chunk)
{
    qsizetype listColumn = 0;
    qsizetype previousBegin = chunk.begin;
    for (int lines = 0;; ++lines) {
        const qsizetype begin = lines == 0 ? chunk.begin : skipBlankLines(text, chunk.next);
        if (begin == text.size())
            return chunk;
        const Line line = lineAt(text, begin);
        const bool isOutermost = line.indent < (listColumn ? std::min(listColumn, codeIndent) : codeIndent);
        const qsizetype column = isOutermost ? itemColumn(line) : 0;
        if (lines > 0 && isOutermost) {
            const bool isNextItem = listColumn && column;
            const bool isLong =
                lines > ChunkedText::mostLines / 2 || begin - chunk.begin > ChunkedText::longestChunk / 2;
            if (isNextItem ? isLong : begin > chunk.next || fenceOpenedBy(line))
                return chunk;
            chunk.fence = {};
        }
        chunk.isCut = isFull(chunk, lines, line);
        if (chunk.isCut || !take(chunk, line))
            return chunk;
        if (closes(line, chunk.fence))
            chunk.fence = {};
        else if (listColumn && !chunk.fence)
            chunk.fence = fenceOpenedBy(line);
        if (column)
            listColumn = column;
        if (lines > 0 && !listColumn && isTableRule(line)) {
            chunk.tableHeadBegin = previousBegin;
            chunk.tableHeadEnd = line.next;
        }
        previousBegin = begin;
    }
}

Chunk startingAt(qsizetype begin)
{
    return {.begin = begin, .end = begin, .next = begin, .lineBegin = begin};
}

std::optional<Chunk> chunkAfter(const Chunk &previous, QStringView text, ChunkedText::Syntax syntax)
{
    const bool isPlain = syntax == ChunkedText::Syntax::Plain;
    Chunk chunk = startingAt(previous.isCut || isPlain ? previous.next : skipBlankLines(text, previous.next));
    if (chunk.begin == text.size())
        return std::nullopt;
    if (previous.isCut) {
        chunk.lineBegin = previous.end == previous.next ? previous.lineBegin : chunk.begin;
        chunk.fence = previous.fence;
        chunk.tableHeadBegin = previous.tableHeadBegin;
        chunk.tableHeadEnd = previous.tableHeadEnd;
    } else if (const Fence fence = isPlain ? Fence() : fenceOpenedBy(lineAt(text, chunk.begin));
               fence && fence.indent < codeIndent) {
        chunk = startingAt(fence.codeBegin);
        chunk.fence = fence;
    }
    chunk.isCode = bool(chunk.fence);
    return isPlain || chunk.isCode ? scanLines(text, chunk) : scanMarkdown(text, chunk);
}

QString withoutIndent(QStringView code, qsizetype indent)
{
    if (indent == 0)
        return code.toString();
    QStringList lines;
    for (const QStringView line : code.tokenize(u'\n'))
        lines.append(line.sliced(runLength(line.left(indent), u' ')).toString());
    return lines.join(u'\n');
}

} // namespace

void ChunkedText::setText(const QString &text, Syntax syntax)
{
    // An unfinished last line can still join the chunk before it, so the last two chunks are not final.
    const bool hasGrown = syntax == m_syntax && text.startsWith(m_text);
    m_chunks.resize(hasGrown ? std::max<qsizetype>(0, m_chunks.size() - 2) : 0);
    m_text = text;
    m_syntax = syntax;
    while (const auto chunk = chunkAfter(m_chunks.isEmpty() ? Chunk() : m_chunks.constLast(), m_text, syntax))
        m_chunks.append(*chunk);
}

QString ChunkedText::sourceOf(qsizetype index) const
{
    const Chunk &chunk = m_chunks[index];
    const QStringView source = QStringView(m_text).sliced(chunk.begin, chunk.end - chunk.begin);
    if (chunk.isCode)
        return withoutIndent(source, chunk.fence.indent);
    const qsizetype headLength = chunk.tableHeadEnd <= chunk.begin ? chunk.tableHeadEnd - chunk.tableHeadBegin : 0;
    return m_text.sliced(chunk.tableHeadBegin, headLength).append(source);
}

QStringView ChunkedText::codeBefore(qsizetype index) const
{
    const Chunk &chunk = m_chunks[index];
    if (m_syntax == Syntax::Markdown && !chunk.isCode)
        return {};
    return QStringView(m_text).first(chunk.begin).sliced(chunk.fence.codeBegin);
}

QString ChunkedText::wholeCodeOf(qsizetype index) const
{
    while (m_chunks[index].isCut && index + 1 < m_chunks.size())
        ++index;
    const Chunk &last = m_chunks[index];
    return withoutIndent(QStringView(m_text).first(last.end).sliced(last.fence.codeBegin), last.fence.indent);
}

} // namespace sadna
