// Cuts a text into chunks that can be parsed and laid out alone: Markdown at its blocks, and anything at a size limit.
// A text that grows is scanned again only from its tail.
#pragma once

#include <QList>
#include <QString>

namespace sadna {

struct Fence {
    QChar mark;
    qsizetype length = 0; // 0: no fence
    qsizetype indent = 0;
    qsizetype codeBegin = 0;
    QString language;

    explicit operator bool() const { return length > 0; }
    bool operator==(const Fence &) const = default;
};

struct Chunk {
    qsizetype begin = 0;
    qsizetype end = 0;       // before the last line's break
    qsizetype next = 0;      // where the search for the next chunk starts
    qsizetype lineBegin = 0; // before `begin` if the chunk starts inside a very long line
    bool isCode = false;     // the inside of `fence`
    bool isCut = false;      // the size limit ended it, and the next chunk carries on
    Fence fence;             // the one that is open at the end
    qsizetype tableHeadBegin = 0;
    qsizetype tableHeadEnd = 0;

    bool operator==(const Chunk &) const = default;
};

} // namespace sadna

Q_DECLARE_TYPEINFO(sadna::Chunk, Q_RELOCATABLE_TYPE);

namespace sadna {

class ChunkedText
{
public:
    enum class Syntax { Plain, Markdown };

    static constexpr qsizetype longestChunk = 6000;
    static constexpr int mostLines = 80;

    void setText(const QString &text, Syntax syntax);

    const QString &text() const { return m_text; }
    const QList<Chunk> &chunks() const { return m_chunks; }

    // What to parse: code without its fence, or Markdown with the head of a table that began earlier.
    QString sourceOf(qsizetype index) const;
    // The code of the same block that comes before the chunk.
    QStringView codeBefore(qsizetype index) const;
    // The whole fenced block, or the whole plain text, that the chunk is a part of.
    QString wholeCodeOf(qsizetype index) const;

private:
    QString m_text;
    Syntax m_syntax = Syntax::Plain;
    QList<Chunk> m_chunks;
};

} // namespace sadna
