// The old and the new version of an image, side by side.
#pragma once

#include <QWidget>

namespace sadna {

class ImageComparison : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    // A null image is left out.
    void setImages(const QImage &before, const QImage &after);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<std::pair<QString, QImage>> m_images;
};

} // namespace sadna
