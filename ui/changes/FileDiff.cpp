#include "ui/changes/FileDiff.h"

#include "agentlib/core/Text.h"
#include "agentlib/store/StoreTasks.h"
#include "agentlib/workspace/TextFile.h"

#include <QLocale>

namespace sadna {
namespace {

// The editor lays out a whole line at once, so a minified file would stall it.
constexpr qsizetype longestWholeLine = 2000;
constexpr qsizetype longestPiece = 500;

QByteArray lineEndOf(const QByteArray &line)
{
    return line.endsWith("\r\n") ? "\r\n"_ba : line.endsWith('\n') ? "\n"_ba : QByteArray();
}

QByteArray tagOf(const QByteArray &lineEnd)
{
    const QString name = lineEnd.isEmpty() ? Tr::tr("no line end") : lineEnd.size() == 2 ? u"CRLF"_s : u"LF"_s;
    return u" ⟨%1⟩"_s.arg(name).toUtf8();
}

void appendPieces(QList<ShownLine> &lines, const DiffLine &line, const QByteArray &usualEnd)
{
    const QByteArray end = lineEndOf(line.text);
    // The editor would start a new line at a lone carriage return.
    static const QByteArray shownReturn = revealInvisible(u"\r").toUtf8();
    const QByteArray text = line.text.chopped(end.size()).replace('\r', shownReturn);
    qsizetype start = 0;
    do {
        qsizetype stop = text.size() > longestWholeLine ? std::min(start + longestPiece, text.size()) : text.size();
        for (int backed = 0; backed < 3 && stop < text.size() && (text[stop] & 0xc0) == 0x80; ++backed)
            --stop;
        lines.append({.kind = line.kind,
                      .oldNumber = line.oldNumber,
                      .newNumber = line.newNumber,
                      .text = text.mid(start, stop - start),
                      .isContinuation = start > 0});
        start = stop;
    } while (start < text.size());
    if (lines.last().isChanged() && end != usualEnd)
        lines.last().endTag = tagOf(end);
}

void pairChangedLines(QList<ShownLine> &lines)
{
    QList<int> unpaired;
    for (int index = 0; index < lines.size(); ++index) {
        if (lines[index].isRemoved()) {
            unpaired.append(index);
        } else if (!lines[index].isAdded()) {
            unpaired.clear();
        } else if (!unpaired.isEmpty()) {
            lines[index].partner = unpaired.takeFirst();
            lines[lines[index].partner].partner = index;
        }
    }
}

void noteSpecialCharacters(FileDiff &diff, const QByteArray &text)
{
    if (std::ranges::all_of(text, [](char byte) { return uchar(byte) < 0x7f; }))
        return;
    QSet<char32_t> points;
    for (const char32_t point : QString::fromUtf8(" " + text).toUcs4()) {
        if (point >= 0x7f)
            points.insert(point);
    }
    for (const char32_t point : points) {
        const QString character = QString::fromUcs4(&point, 1);
        const QChar::Direction direction = QChar::direction(point);
        if (QChar::isSpace(point) || revealInvisible(character) != character)
            diff.invisibles.insert(character);
        else if (direction == QChar::DirR || direction == QChar::DirAL || direction == QChar::DirAN)
            diff.rightToLeft.insert(character);
    }
}

void compareText(FileDiff &diff, const QByteArray &before, const QByteArray &after)
{
    const QByteArray &model = before.isEmpty() ? after : before;
    const QByteArray usualEnd = model.count("\r\n") * 2 > model.count('\n') ? "\r\n"_ba : "\n"_ba;
    const Diff compared = diffLines(before, after, int(before.count('\n')) + 1);
    diff.counts = {compared.added, compared.removed};
    for (const Hunk &hunk : compared.hunks) {
        diff.lines.reserve(hunk.lines.size());
        for (const DiffLine &line : hunk.lines) {
            appendPieces(diff.lines, line, usualEnd);
            diff.textBytes += line.text.size();
        }
    }
    pairChangedLines(diff.lines);
    noteSpecialCharacters(diff, before);
    noteSpecialCharacters(diff, after);
}

QString encodingName(const TextFile &file)
{
    if (file.encoding != Encoding::Utf8)
        return file.encoding == Encoding::Utf16LittleEndian ? u"UTF-16LE"_s : u"UTF-16BE"_s;
    if (file.hasByteOrderMark)
        return Tr::tr("UTF-8 with a byte order mark");
    return file.text.isValidUtf8() ? u"UTF-8"_s : Tr::tr("8-bit text");
}

QString describeBinary(const std::optional<FileVersion> &version, const QByteArray &content, const QImage &image)
{
    if (!version)
        return Tr::tr("none");
    const QString size = content.size() < 1024 ? Tr::tr("%n byte(s)", nullptr, int(content.size()))
                                               : QLocale().formattedDataSize(content.size(), 1);
    return image.isNull() ? size : u"%1 × %2, %3"_s.arg(image.width()).arg(image.height()).arg(size);
}

QImage previewOf(const QImage &image)
{
    constexpr int largest = 1600;
    const bool fits = image.width() <= largest && image.height() <= largest;
    return fits ? image : image.scaled(largest, largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

void compareBinary(FileDiff &diff, const ChangeContents &contents)
{
    const QImage before = QImage::fromData(contents.before);
    const QImage after = QImage::fromData(contents.after);
    diff.isBinary = true;
    diff.imageBefore = previewOf(before);
    diff.imageAfter = previewOf(after);
    diff.notes.append((before.isNull() && after.isNull() ? Tr::tr("Binary file: %1 → %2") : Tr::tr("Image: %1 → %2"))
                          .arg(describeBinary(diff.change.before, contents.before, before),
                               describeBinary(diff.change.after, contents.after, after)));
}

QStringList notesOnMode(const NetChange &change)
{
    const bool wasLink = change.before && isSymbolicLink(*change.before);
    const bool isLink = change.after && isSymbolicLink(*change.after);
    if (change.before && change.after && wasLink != isLink)
        return {isLink ? Tr::tr("The file became a symbolic link.") : Tr::tr("The symbolic link became a file.")};
    if (wasLink || isLink)
        return {Tr::tr("A symbolic link. The line is where it points.")};

    const auto permissions = [](const FileVersion &version) { return QString::number(version.mode & 07777, 8); };
    const bool wasExecutable = change.before && change.before->mode & 0100;
    if (!change.after || (change.before && change.before->mode == change.after->mode))
        return {};
    const bool isExecutable = change.after->mode & 0100;
    QStringList notes;
    if (change.before)
        notes.append(Tr::tr("Mode: %1 → %2.").arg(permissions(*change.before), permissions(*change.after)));
    if (wasExecutable != isExecutable)
        notes.append(isExecutable ? Tr::tr("It is now executable.") : Tr::tr("It is no longer executable."));
    return {notes.join(u' ')};
}

} // namespace

SharedDiff compareContents(const NetChange &change, const ChangeContents &contents)
{
    // Freeing the lines of a large file would stall the window, which is often the last to hold them.
    std::shared_ptr<FileDiff> diff(new FileDiff{.change = change, .notes = notesOnMode(change)}, [](FileDiff *done) {
        QThreadPool::globalInstance()->start([done] { delete done; });
    });
    diff->notes.removeAll(QString());
    if (change.editedElsewhere)
        diff->notes.append(Tr::tr("Includes changes made outside this conversation, between the agent's own."));
    if (contents.before == contents.after) {
        diff->notes.append(contents.after.isEmpty() ? Tr::tr("The file is empty.")
                                                    : Tr::tr("The content is the same."));
        return diff;
    }

    const std::optional<TextFile> before = TextFile::fromBytes(contents.before);
    const std::optional<TextFile> after = TextFile::fromBytes(contents.after);
    if (!before || !after) {
        compareBinary(*diff, contents);
        return diff;
    }
    if (change.before && change.after && encodingName(*before) != encodingName(*after))
        diff->notes.append(Tr::tr("Encoding: %1 → %2").arg(encodingName(*before), encodingName(*after)));
    // A link's target has no line end, which is not worth a remark.
    const auto textOf = [](const TextFile &file, const std::optional<FileVersion> &version) {
        return version && isSymbolicLink(*version) ? file.text + '\n' : file.text;
    };
    compareText(*diff, textOf(*before, change.before), textOf(*after, change.after));
    return diff;
}

QFuture<Result<SharedDiff>> loadFileDiff(const NetChange &change)
{
    const auto isUnknown = [](const std::optional<FileVersion> &version) { return version && version->blob.isEmpty(); };
    if (isUnknown(change.before) || isUnknown(change.after))
        return QtConcurrent::run([]() -> Result<SharedDiff> {
            return fail(Tr::tr("There is no snapshot of this file, so its change cannot be shown or reverted."));
        });
    return withStore([change](Store &store) { return readContents(store, change); })
        .then(QThreadPool::globalInstance(), [change](const Result<ChangeContents> &contents) -> Result<SharedDiff> {
            SADNA_TRY(contents);
            return compareContents(change, *contents);
        });
}

QString versionsKey(const NetChange &change)
{
    return change.before.value_or(FileVersion()).blob + u':' + change.after.value_or(FileVersion()).blob + u':' +
           change.path;
}

} // namespace sadna
