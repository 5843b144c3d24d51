#include "agentlib/core/Hash.h"
#include "agentlib/core/InEnglish.h"
#include "agentlib/core/Text.h"
#include "agentlib/tools/BuiltInTools.h"
#include "agentlib/tools/media/FitImage.h"
#include "agentlib/tools/media/Pdf.h"
#include "agentlib/tools/media/ReadMedia.h"
#include "agentlib/tools/notebook/NotebookView.h"
#include "agentlib/workspace/SafeFile.h"
#include "agentlib/workspace/TextFile.h"

#include <QBuffer>
#include <QFile>
#include <QMimeDatabase>

namespace sadna {
namespace {

constexpr qint64 defaultLineCount = 2000;
constexpr qsizetype longestLine = 2000;

// The start of the next line. However long the line is, no more of it is held.
QByteArray readLineStart(QIODevice &source, const Cancellation &cancellation)
{
    constexpr qint64 piece = 4 * longestLine + 8;
    char buffer[piece];
    qint64 count = qMax<qint64>(0, source.readLine(buffer, piece));
    QByteArray start(buffer, count);
    while (count > 0 && buffer[count - 1] != '\n' && !cancellation.shouldStop())
        count = source.readLine(buffer, piece);
    return start;
}

Result<ToolFinished> numberLines(QIODevice &source, const ToolCall &call)
{
    const qint64 first = qMax<qint64>(1, call.number("offset"_L1, 1));
    const qint64 end = first + call.number("limit"_L1, defaultLineCount);
    QString text;
    qint64 number = 1;
    for (; number < end && text.size() < longestResult && !source.atEnd(); ++number) {
        if (call.cancellation.wasCancelled())
            return fail(u"The read was stopped."_s);
        const QByteArray bytes = readLineStart(source, call.cancellation);
        if (number < first)
            continue;
        QString line = QString::fromUtf8(bytes);
        line.chop(bytes.endsWith("\r\n") ? 2 : bytes.endsWith('\n') ? 1 : 0);
        if (line.size() > longestLine)
            line = leftWhole(call.redactor.redact(line), longestLine) + " [the line goes on]"_L1;
        text += QString::number(number) + u'\t' + line + u'\n';
    }
    if (number == 1)
        text = u"(The file is empty.)"_s;
    else if (number <= first)
        return fail(u"The file has only %1 lines, so offset %2 is past its end."_s.arg(number - 1).arg(first));
    else if (!source.atEnd())
        text += u"(The file goes on. Continue with offset %1.)"_s.arg(number);
    return ToolFinished{.text = text,
                        .summary = UserTr::tr("%n line(s)", nullptr, int(qMax<qint64>(0, number - first)))};
}

Result<ToolFinished> numberLines(QByteArray text, const ToolCall &call)
{
    QBuffer buffer(&text);
    buffer.open(QIODevice::ReadOnly);
    return numberLines(buffer, call);
}

// With the pictures among the lines that are shown.
Result<ToolFinished> readNotebook(const Notebook &notebook, const ToolCall &call)
{
    constexpr qsizetype mostPictures = 5;
    const NotebookView view = viewOf(notebook);
    Result<ToolFinished> result = numberLines(view.text, call);
    SADNA_TRY(result);
    const qint64 first = qMax<qint64>(1, call.number("offset"_L1, 1));
    const qint64 end = first + result->text.count(u'\n');
    for (const NotebookView::Picture &picture : view.pictures) {
        if (picture.line < first || picture.line >= end)
            continue;
        if (result->images.size() == mostPictures) {
            result->text += u"\n(The pictures from line %1 on are left out.)"_s.arg(picture.line);
            break;
        }
        const Result<Image> image = fitImage(QByteArray::fromBase64(picture.base64), call.cancellation);
        if (image)
            result->images.append(*image);
        result->text +=
            u"\n(The picture of line %1: %2)"_s.arg(picture.line).arg(image ? u"attached"_s : image.error().message);
    }
    return result;
}

Result<ToolFinished> readContent(const OpenFile &file, const QByteArray &bytes, const ToolCall &call)
{
    const QString &path = call.access.target;
    const bool isHuge = file.status.st_size > largestEditableFile;
    if (isImage(bytes) || isPdf(bytes)) {
        if (isHuge)
            return fail(u"%1 is larger than %2 MB."_s.arg(path).arg(largestEditableFile >> 20));
        return isPdf(bytes) ? readPdf(bytes, call) : readImage(bytes, call);
    }
    const std::optional<TextFile> content = TextFile::fromBytes(bytes);
    if (!content || (isHuge && content->encoding != Encoding::Utf8)) {
        const QString type = QMimeDatabase().mimeTypeForFileNameAndData(path, bytes.left(8192)).name();
        return ToolFinished{
            .text = u"%1 is a binary file (%2, %3 bytes), so it is not shown. Inspect it with a command."_s.arg(
                path, type, QString::number(file.status.st_size)),
            .summary = UserTr::tr("binary")};
    }
    if (QFile stream; isHuge && stream.open(file.descriptor.get(), QIODevice::ReadOnly)) {
        stream.seek(bytes.size() - content->text.size());
        return numberLines(stream, call);
    }
    // A damaged notebook is shown as the text that it is, so that it can be mended.
    if (path.endsWith(".ipynb"_L1, Qt::CaseInsensitive)) {
        if (const Result<Notebook> notebook = Notebook::parse(content->text))
            return readNotebook(*notebook, call);
    }
    return numberLines(content->text, call);
}

class ReadTool : public Tool
{
public:
    QString name() const override { return u"Read"_s; }
    bool runsInParallel() const override { return true; }

    Result<Access> access(const ToolCall &call) const override
    {
        return call.pathAccess(AccessKind::Read, "file_path"_L1);
    }

    Result<ToolFinished> run(const ToolCall &call) const override
    {
        const QString &path = call.access.target;
        const Result<OpenFile> file = openRegularFile(path);
        if (!file)
            return fail(file.error().message + " Use Glob or ls to see what is there."_L1);
        if (!file->exists())
            return fail(u"%1 does not exist. The working directory is %2."_s.arg(path, call.workingDirectory));

        const bool isHuge = file->status.st_size > largestEditableFile;
        const Result<QByteArray> bytes = readBytes(*file, isHuge ? 8192 : largestEditableFile);
        SADNA_TRY(bytes);
        Result<ToolFinished> result = readContent(*file, *bytes, call);
        if (result && !isHuge) {
            result->seenPath = path;
            result->seenHash = sha256(*bytes);
        }
        return result;
    }
};

} // namespace

std::shared_ptr<Tool> makeReadTool()
{
    return std::make_shared<ReadTool>();
}

} // namespace sadna
