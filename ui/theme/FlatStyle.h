// Draws the standard widgets flat and rounded, from the colour tokens.
#pragma once

#include "ui/theme/Theme.h"

#include <QProxyStyle>

class QPushButton;

namespace sadna {

// Fills the button with the accent colour. QPushButton::setFlat() gives a quiet one with no frame.
void setPrimary(QPushButton *button);

// A rounded box, with a hairline border that stays inside `rect`.
void drawBox(QPainter &painter, const QRectF &rect, Color fill, Color border, qreal radius = 6);

class FlatStyle : public QProxyStyle
{
public:
    FlatStyle();

    using QProxyStyle::polish;
    void polish(QWidget *widget) override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override;
    QIcon standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                           const QWidget *widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override;
};

} // namespace sadna
