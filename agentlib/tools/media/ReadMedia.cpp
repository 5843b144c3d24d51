#include "agentlib/tools/media/ReadMedia.h"

#include "agentlib/core/InEnglish.h"
#include "agentlib/core/Text.h"
#include "agentlib/tools/BuiltInTools.h"
#include "agentlib/tools/media/FitImage.h"
#include "agentlib/tools/media/Pdf.h"

#include <QRegularExpression>

namespace sadna {
namespace {

constexpr int mostPagesAtOnce = 20;
constexpr int pagesAtFirst = 5;

Result<QList<int>> chosenPages(const QString &ranges, int pageCount)
{
    static const QRegularExpression form(uR"(\A\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?\z)"_s);
    QList<int> pages;
    for (const QString &range : ranges.split(u',')) {
        const QRegularExpressionMatch match = form.match(range);
        const int first = match.captured(1).toInt();
        const int last = qMin(pageCount, match.hasCaptured(2) ? match.captured(2).toInt() : first);
        if (first < 1 || first > last)
            return fail(u"pages must be like \"3\" or \"1-5,8\", and this PDF has pages 1 to %1."_s.arg(pageCount));
        if (pages.size() + last - first >= mostPagesAtOnce)
            return fail(u"Ask for at most %1 pages at a time."_s.arg(mostPagesAtOnce));
        for (int page = first; page <= last; ++page)
            pages.append(page);
    }
    return pages;
}

} // namespace

Result<ToolFinished> readImage(const QByteArray &bytes, const ToolCall &call)
{
    const Result<Image> image = fitImage(bytes, call.cancellation);
    SADNA_TRY(image);
    return ToolFinished{
        .text = u"The image %1."_s.arg(call.access.target), .summary = UserTr::tr("image"), .images = {*image}};
}

Result<ToolFinished> readPdf(const QByteArray &bytes, const ToolCall &call)
{
    const Result<Pdf> pdf = Pdf::open(bytes, call.cancellation);
    SADNA_TRY(pdf);
    const QString ranges = call.text("pages"_L1).trimmed();
    const Result<QList<int>> pages =
        chosenPages(ranges.isEmpty() ? u"1-%1"_s.arg(pagesAtFirst) : ranges, pdf->pageCount());
    SADNA_TRY(pages);

    // Text and a picture of each page suit every model, also one that takes no documents or no images.
    ToolFinished result{.summary = UserTr::tr("pages: %1 of %2").arg(pages->size()).arg(pdf->pageCount())};
    const qsizetype share = longestResult / pages->size();
    for (const int page : *pages) {
        const Result<QString> text = pdf->textOf(page, call.cancellation);
        SADNA_TRY(text);
        const Result<Image> picture = pdf->pictureOf(page, call.cancellation);
        SADNA_TRY(picture);
        result.text += u"## Page %1 of %2\n"_s.arg(page).arg(pdf->pageCount());
        result.text += leftWhole(call.redactor.redact(*text), share);
        result.text += text->size() > share ? "\n(The page goes on. Ask for fewer pages.)\n"_L1 : "\n"_L1;
        result.images.append(*picture);
    }
    if (ranges.isEmpty() && pages->size() < pdf->pageCount())
        result.text += "(The PDF goes on. Use pages for the rest.)"_L1;
    return result;
}

} // namespace sadna
