#include "agentlib/tools/media/Pdf.h"

#include "agentlib/tools/media/Conversion.h"
#include "agentlib/tools/media/FitImage.h"

#include <QRegularExpression>

namespace sadna {
namespace {

Result<QByteArray> poppler(const QString &program, const QStringList &arguments, const QByteArray &pdf,
                           const Cancellation &cancellation)
{
    const Result<QByteArray> output = convertWith(program, arguments, pdf, cancellation);
    if (!output)
        return fail(Tr::tr("Cannot read the PDF with %1, of poppler-utils: %2").arg(program, output.error().message));
    return output;
}

Result<QString> textOfPages(QStringList pages, const QByteArray &pdf, const Cancellation &cancellation)
{
    const Result<QByteArray> text =
        poppler(u"pdftotext"_s, pages << u"-layout"_s << u"-"_s << u"-"_s, pdf, cancellation);
    SADNA_TRY(text);
    return QString::fromUtf8(*text).replace(u'\f', u'\n').trimmed();
}

QStringList onlyPage(int page)
{
    return {u"-f"_s, QString::number(page), u"-l"_s, QString::number(page)};
}

} // namespace

bool isPdf(const QByteArray &start)
{
    return start.startsWith("%PDF-");
}

Result<QString> pdfText(const QByteArray &bytes, const Cancellation &cancellation)
{
    return textOfPages({}, bytes, cancellation);
}

Result<Pdf> Pdf::open(const QByteArray &bytes, const Cancellation &cancellation)
{
    const Result<QByteArray> facts = poppler(u"pdfinfo"_s, {u"-"_s}, bytes, cancellation);
    SADNA_TRY(facts);
    // The last match, since the title comes first and can say anything.
    static const QRegularExpression pattern(uR"((?s).*\nPages: +(\d+)\nEncrypted: +(\w+))"_s);
    const QRegularExpressionMatch match = pattern.match(u'\n' + QString::fromUtf8(*facts));
    Pdf pdf;
    pdf.m_bytes = bytes;
    pdf.m_pageCount = match.captured(1).toInt();
    pdf.m_isEncrypted = match.captured(2) != "no"_L1;
    if (pdf.m_pageCount < 1)
        return fail(Tr::tr("The PDF has no pages."));
    return pdf;
}

Result<Image> Pdf::asDocument() const
{
    constexpr int mostPages = 100;
    constexpr qsizetype mostBytes = 7 * 1024 * 1024; // under 10 MB as base64
    if (m_isEncrypted || m_pageCount > mostPages || m_bytes.size() > mostBytes)
        return fail(
            Tr::tr("A PDF can be sent whole only if it is not encrypted and has at most %1 pages and %2 MB. Put "
                   "it in the project, where the agent can read it page by page.")
                .arg(mostPages)
                .arg(mostBytes >> 20));
    return Image{pdfMediaType, QString::fromLatin1(m_bytes.toBase64())};
}

Result<QString> Pdf::textOf(int page, const Cancellation &cancellation) const
{
    return textOfPages(onlyPage(page), m_bytes, cancellation);
}

Result<Image> Pdf::pictureOf(int page, const Cancellation &cancellation) const
{
    const Result<QByteArray> picture = poppler(
        u"pdftoppm"_s, onlyPage(page) << u"-jpeg"_s << u"-scale-to"_s << u"1200"_s << u"-"_s, m_bytes, cancellation);
    SADNA_TRY(picture);
    return fitImage(*picture, cancellation);
}

} // namespace sadna
