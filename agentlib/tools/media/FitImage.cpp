#include "agentlib/tools/media/FitImage.h"

#include "agentlib/tools/media/Conversion.h"

namespace sadna {
namespace {

// The decoder is told the format, so that no other (such as SVG, which can name local files) is ever tried.
QString imageFormatOf(const QByteArray &start)
{
    if (start.startsWith("\x89PNG\r\n"))
        return u"png"_s;
    if (start.startsWith("\xFF\xD8\xFF"))
        return u"jpeg"_s;
    if (start.startsWith("GIF87a") || start.startsWith("GIF89a"))
        return u"gif"_s;
    if (start.startsWith("RIFF") && start.mid(8, 4) == "WEBP")
        return u"webp"_s;
    if (start.startsWith("BM") && start.mid(6, 4) == QByteArray(4, '\0'))
        return u"bmp"_s;
    if (start.startsWith(QByteArrayView("II*\0", 4)) || start.startsWith(QByteArrayView("MM\0*", 4)))
        return u"tiff"_s;
    return {};
}

} // namespace

bool isImage(const QByteArray &start)
{
    return !imageFormatOf(start).isEmpty();
}

Result<Image> fitImage(const QByteArray &bytes, const Cancellation &cancellation)
{
    if (!isImage(bytes))
        return fail(Tr::tr("It is not a PNG, JPEG, GIF, WebP, BMP or TIFF image."));
    if (bytes.size() > largestMediaFile)
        return fail(Tr::tr("The image is larger than %1 MB.").arg(largestMediaFile >> 20));
    const QStringList arguments = {u"image"_s, imageFormatOf(bytes), QString::number(longestImageSide),
                                   QString::number(longestImageBase64 / 4 * 3)};
    const Result<QByteArray> fitted = convertWith(converterProgram(), arguments, bytes, cancellation);
    if (!fitted)
        return fail(Tr::tr("Cannot use the image: %1.").arg(fitted.error().message));
    return Image{"image/"_L1 + imageFormatOf(*fitted), QString::fromLatin1(fitted->toBase64())};
}

} // namespace sadna
