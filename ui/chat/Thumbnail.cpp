#include "ui/chat/Thumbnail.h"

#include "agentlib/tools/media/FitImage.h"

namespace sadna {

QImage thumbnailOf(const Image &media, QSize room)
{
    // An imported conversation may call anything an image, and Qt would also draw SVG, which can name files.
    const QByteArray bytes = QByteArray::fromBase64(media.base64.toLatin1());
    const QImage whole = isImage(bytes) ? QImage::fromData(bytes) : QImage();
    const bool fits = whole.width() <= room.width() && whole.height() <= room.height();
    return fits ? whole : whole.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace sadna
