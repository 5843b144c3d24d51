#include "ui/chat/composer/Attachment.h"

#include "agentlib/core/ConversationState.h"
#include "agentlib/policy/ResolvePath.h"
#include "agentlib/tools/media/FitImage.h"
#include "agentlib/tools/media/Pdf.h"
#include "agentlib/workspace/SafeFile.h"
#include "agentlib/workspace/TextFile.h"
#include "ui/chat/composer/ProjectPolicy.h"

#include <QBuffer>
#include <QFileInfo>

namespace sadna {
namespace {

constexpr qint64 largestTextFile = 512 * 1024;

Result<Attachment> imageAttachment(const QByteArray &bytes)
{
    const Result<Image> image = fitImage(bytes, Cancellation());
    SADNA_TRY(image);
    return attachmentOf(*image);
}

Result<Attachment> contentAttachment(const QByteArray &bytes, const QString &shownPath)
{
    if (isImage(bytes))
        return imageAttachment(bytes);
    if (isPdf(bytes)) {
        const Result<Pdf> pdf = Pdf::open(bytes, Cancellation());
        const Result<Image> document = pdf ? pdf->asDocument() : fail(pdf.error());
        SADNA_TRY(document);
        return attachmentOf(*document);
    }
    const std::optional<TextFile> content = TextFile::fromBytes(bytes);
    if (!content || !content->text.isValidUtf8())
        return fail(Tr::tr("It is not an image, a PDF, or text in UTF-8 or UTF-16."));
    if (content->text.size() > largestTextFile)
        return fail(Tr::tr("A text file can have at most %1 KB. Put it in the project, where the agent can search it.")
                        .arg(largestTextFile / 1024));
    const QString text = QString::fromUtf8(content->text).replace("\r\n"_L1, "\n"_L1);
    return Attachment{.text = u"<file path=\"%1\">\n%2\n</file>"_s.arg(shownPath.toHtmlEscaped(), text)};
}

// Choosing a file is leave to read it wherever it lies, but what is hidden stays hidden.
Result<Attachment> fileAttachment(const QString &path, const QString &project)
{
    const Result<QString> resolved = resolvePath(path, project);
    SADNA_TRY(resolved);
    const Result<Policy> policy = projectPolicy(project, {{u"/"_s, false}});
    SADNA_TRY(policy);
    if (const PathVerdict verdict = policy->paths().judge(*resolved); !verdict.isReadable())
        return fail(Tr::tr("It is %1.").arg(verdict.reason));
    const Result<OpenFile> file = openRegularFile(*resolved);
    SADNA_TRY(file);
    if (!file->exists())
        return fail(Tr::tr("It does not exist."));
    if (file->status.st_size > largestMediaFile)
        return fail(Tr::tr("It is larger than %1 MB.").arg(largestMediaFile >> 20));
    const Result<QByteArray> bytes = readBytes(*file, largestMediaFile);
    SADNA_TRY(bytes);
    return contentAttachment(*bytes, displayPath(*resolved, project));
}

} // namespace

Attachment pastedText(const QString &text)
{
    return {.name = Tr::tr("Pasted text (lines: %L1)").arg(QStringView(text).trimmed().count(u'\n') + 1), .text = text};
}

Attachment attachmentOf(const Image &media)
{
    return {.name = media.mediaType == pdfMediaType ? Tr::tr("PDF") : Tr::tr("Image"), .media = media};
}

Result<Attachment> attachFile(const QString &path, const QString &project)
{
    Result<Attachment> attachment = fileAttachment(path, project);
    if (!attachment)
        return fail(Tr::tr("Cannot attach %1. %2").arg(path, attachment.error().message));
    attachment->name = QFileInfo(path).fileName();
    return attachment;
}

Result<Attachment> attachPicture(const QImage &picture)
{
    QBuffer encoded;
    picture.save(&encoded, "png");
    return imageAttachment(encoded.data());
}

Prompt promptWith(const QString &text, const QList<Attachment> &attachments)
{
    Prompt prompt;
    QStringList texts = text.trimmed().isEmpty() ? QStringList() : QStringList(text);
    for (const Attachment &attachment : attachments) {
        if (attachment.media)
            prompt.images.append(*attachment.media);
        else
            texts.append(attachment.text);
    }
    prompt.text = texts.join(u"\n\n"_s);
    return prompt;
}

} // namespace sadna
