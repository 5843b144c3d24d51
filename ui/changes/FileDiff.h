// One file's change, worked out for showing. Making one is too slow for the GUI thread.
#pragma once

#include "agentlib/workspace/Diff.h"
#include "agentlib/workspace/Patch.h"

#include <QFuture>
#include <QImage>
#include <QSet>

namespace sadna {

// A line of either version or of both. A very long line is several of these, with the same numbers.
struct ShownLine {
    DiffLine::Kind kind = DiffLine::Kind::Context;
    int oldNumber = 0;
    int newNumber = 0;
    QByteArray text;   // without its line end
    QByteArray endTag; // names the line end of a changed line, where it is not the file's usual one
    int partner = -1;  // the added line that stands for this removed one, or the reverse
    bool isContinuation = false;

    // Text that is not UTF-8 gives one character for each byte, so that positions still correspond.
    QString decoded() const { return text.isValidUtf8() ? QString::fromUtf8(text) : QString::fromLatin1(text); }
    bool isChanged() const { return kind != DiffLine::Kind::Context; }
    bool isRemoved() const { return kind == DiffLine::Kind::Removed; }
    bool isAdded() const { return kind == DiffLine::Kind::Added; }
};

struct FileDiff {
    NetChange change;
    QList<ShownLine> lines;  // the whole file; empty if it is not text or its text is the same
    qsizetype textBytes = 0; // of those lines
    LineCounts counts;
    bool isBinary = false;
    QImage imageBefore;
    QImage imageAfter;
    QStringList notes;         // what the lines do not show, such as a change of mode
    QSet<QString> invisibles;  // characters of the lines that would not be seen
    QSet<QString> rightToLeft; // and those that are written right to left
};

using SharedDiff = std::shared_ptr<const FileDiff>;

SharedDiff compareContents(const NetChange &change, const ChangeContents &contents);

// Reads both versions from the store and compares them, on other threads.
QFuture<Result<SharedDiff>> loadFileDiff(const NetChange &change);

// Tells apart the pairs of versions that a file goes through.
QString versionsKey(const NetChange &change);

} // namespace sadna
