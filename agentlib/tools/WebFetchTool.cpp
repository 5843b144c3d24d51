#include "agentlib/core/InEnglish.h"
#include "agentlib/core/Text.h"
#include "agentlib/sandbox/network/GatedRequest.h"
#include "agentlib/tools/BuiltInTools.h"
#include "agentlib/tools/WebDownload.h"
#include "agentlib/tools/media/Conversion.h"
#include "agentlib/tools/media/FitImage.h"
#include "agentlib/tools/media/Pdf.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace sadna {
namespace {

constexpr qsizetype longestPagePart = 30'000;

// By its byte order mark, the header or a <meta> tag, in the order that browsers use.
Result<QString> decodedBody(const Download &page)
{
    static const QRegularExpression charset(uR"((?:^[^\n]*|<meta[^>]*)charset\s*=\s*["']?([\w:.-]+))"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    if (const auto marked = QStringConverter::encodingForData(page.body))
        return QStringDecoder(*marked)(page.body);
    const QString name = charset.match(QString::fromLatin1(page.contentType + '\n' + page.body.left(2048))).captured(1);
    QStringDecoder decoder(name.isEmpty() ? "UTF-8" : name.toLatin1().constData());
    if (!decoder.isValid())
        return fail(u"The page is in the encoding %1, which is not known."_s.arg(name.left(40)));
    if (page.body.contains('\0'))
        return fail(u"The content is binary (%1, %2 bytes), so it is not shown."_s.arg(
            QString::fromLatin1(page.contentType.left(100)), QString::number(page.body.size())));
    return decoder(page.body);
}

Result<QString> pageText(const Download &page, const Cancellation &cancellation)
{
    if (isPdf(page.body))
        return pdfText(page.body, cancellation);
    const Result<QString> text = decodedBody(page);
    const bool isHtml = page.contentType.isEmpty() ? page.body.left(1024).toLower().contains("<html")
                                                   : page.contentType.toLower().contains("html");
    if (!text || !isHtml)
        return text;
    const Result<QByteArray> readable = convertWith(
        converterProgram(), {u"html"_s, page.address.toString(QUrl::FullyEncoded)}, text->toUtf8(), cancellation);
    if (!readable)
        return fail(u"Cannot read the page: %1."_s.arg(readable.error().message));
    return QString::fromUtf8(*readable);
}

Result<ToolFinished> partOfPage(const QString &text, const QString &address, qsizetype offset)
{
    if (offset > 0 && offset >= text.size())
        return fail(u"The text has only %1 characters, so offset %2 is past its end."_s.arg(text.size()).arg(offset));
    const QString part = leftWhole(rightWhole(text, text.size() - offset), longestPagePart);
    QString result = u"The content of %1:\n\n%2"_s.arg(address, part);
    if (text.trimmed().isEmpty())
        result += "(It has no text. It may need JavaScript, which is not run.)"_L1;
    else if (const qsizetype end = offset + part.size(); end < text.size())
        result += u"\n\n(It goes on to %1 characters. Continue with offset %2.)"_s.arg(text.size()).arg(end);
    return ToolFinished{.text = result, .summary = UserTr::tr("characters: %L1").arg(part.size())};
}

class WebFetchTool : public Tool
{
public:
    QString name() const override { return u"WebFetch"_s; }
    Result<Access> access(const ToolCall &call) const override { return hostAccess(addressOf(call)); }

    // The user who is asked about the host sees the rest too, since a path or a query can carry data out.
    Result<QString> preview(const ToolCall &call) const override
    {
        return addressOf(call).toString(QUrl::FullyEncoded);
    }

    Result<ToolFinished> run(const ToolCall &call) const override
    {
        QList<Access> allowed = {call.access};
        const auto authorize = [&](const Access &access) -> Result<> {
            if (!allowed.contains(access)) {
                SADNA_TRY(call.host.authorize(call.id, access));
                allowed.append(access);
            }
            return {};
        };
        const Result<Download> page = download(addressOf(call), authorize, call.cancellation);
        SADNA_TRY(page);
        const QString address = page->address.toString(QUrl::FullyEncoded);
        const bool succeeded = page->status / 100 == 2;
        if (succeeded && isImage(page->body)) {
            const Result<Image> image = fitImage(page->body, call.cancellation);
            SADNA_TRY(image);
            return ToolFinished{
                .text = u"The image %1."_s.arg(address), .summary = UserTr::tr("image"), .images = {*image}};
        }
        const Result<QString> text = pageText(*page, call.cancellation);
        const QString redacted = call.redactor.redact(text.value_or(QString()));
        if (!succeeded)
            return fail(u"%1 answers with HTTP status %2.\n%3"_s.arg(address, QString::number(page->status),
                                                                     leftWhole(redacted, 1000)));
        SADNA_TRY(text);
        return partOfPage(redacted, address, call.number("offset"_L1, 0));
    }

private:
    static QUrl addressOf(const ToolCall &call) { return {call.text("url"_L1).trimmed()}; }
};

} // namespace

std::shared_ptr<Tool> makeWebFetchTool()
{
    return std::make_shared<WebFetchTool>();
}

} // namespace sadna
