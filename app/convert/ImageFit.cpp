#include "app/convert/ImageFit.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace sadna {
namespace {

constexpr qint64 mostMegapixels = 128;

QByteArray encoded(const QImage &image, const char *format, int quality = -1)
{
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

// JPEG has no transparency, and would show black in its place.
QImage onWhite(const QImage &image)
{
    QImage opaque(image.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(opaque.rect(), image);
    return opaque;
}

QImage within(const QImage &image, int side)
{
    if (qMax(image.width(), image.height()) <= side)
        return image;
    const QSize size = image.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

Result<QByteArray> fittedImage(QByteArray bytes, const QByteArray &format, int longestSide, qsizetype mostBytes)
{
    QBuffer source(&bytes);
    QImageReader reader(&source, format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    QImageReader::setAllocationLimit(4 * mostMegapixels);
    if (const QSize size = reader.size(); qint64(size.width()) * size.height() > mostMegapixels * 1'000'000)
        return fail(u"it has more than %1 megapixels"_s.arg(mostMegapixels));
    const QImage original = reader.read();
    if (original.isNull())
        return fail(u"it is damaged, or Qt has no reader for it (%1)"_s.arg(reader.errorString()));

    QImage image = within(original, longestSide);
    if (format == "png" && image.size() == original.size() && bytes.size() <= mostBytes)
        return bytes;
    // Lossless first, which keeps the text of a screenshot sharp.
    QByteArray result = format == "jpeg" ? QByteArray() : encoded(image, "png");
    constexpr int jpegQuality = 85;
    while (result.isEmpty() || result.size() > mostBytes) {
        result = encoded(onWhite(image), "jpeg", jpegQuality);
        const int side = qMax(image.width(), image.height());
        if (result.isEmpty() || (side == 1 && result.size() > mostBytes))
            return fail(u"it cannot be encoded"_s);
        image = within(image, qMax(1, side * 3 / 4));
    }
    return result;
}

} // namespace sadna
