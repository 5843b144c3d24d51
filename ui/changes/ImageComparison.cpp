#include "ui/changes/ImageComparison.h"

#include "ui/theme/Theme.h"

#include <QPainter>
#include <QStyle>

namespace sadna {

void ImageComparison::setImages(const QImage &before, const QImage &after)
{
    m_images = {{tr("Before"), before}, {tr("After"), after}};
    m_images.removeIf([](const auto &version) { return version.second.isNull(); });
    update();
}

void ImageComparison::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), color(Color::Base));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int index = 0; index < m_images.size(); ++index) {
        const auto &[caption, image] = m_images[index];
        const int share = width() / int(m_images.size());
        QRect area = QRect(index * share, 0, share, height()).adjusted(12, 8, -12, -12);
        painter.setPen(color(Color::Muted));
        painter.drawText(area, Qt::AlignHCenter | Qt::AlignTop, caption);
        area.adjust(0, fontMetrics().height() + 6, 0, 0);

        const QSize size = image.size().scaled(image.size().boundedTo(area.size()), Qt::KeepAspectRatio);
        const QRect target = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignHCenter | Qt::AlignTop, size, area);
        // The pattern shows through where the image is transparent.
        painter.fillRect(target, QBrush(color(Color::Border), Qt::Dense4Pattern));
        painter.drawImage(target, image);
        painter.setPen(color(Color::ControlBorder));
        painter.drawRect(target.adjusted(-1, -1, 0, 0));
    }
}

} // namespace sadna
