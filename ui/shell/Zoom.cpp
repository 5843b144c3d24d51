#include "ui/shell/Zoom.h"

#include "ui/WindowState.h"
#include "ui/theme/Theme.h"

#include <QApplication>
#include <QWidget>

namespace sadna {
namespace {

constexpr QLatin1StringView zoomKey("layout/zoom");
constexpr int smallestZoom = -3;
constexpr int largestZoom = 12;

QFont enlarged(QFont font, qreal factor)
{
    const qreal points = font.pointSizeF() > 0 ? font.pointSizeF() : QFontInfo(font).pointSizeF();
    font.setPointSizeF(points * factor);
    return font;
}

} // namespace

Zoom::Zoom(WindowState &state, QObject *parent) : QObject(parent), m_state(state), m_systemFont(QApplication::font())
{
    setLevel(state.value(zoomKey).toInt());
}

Zoom::~Zoom()
{
    if (m_level != 0)
        QApplication::setFont(m_systemFont);
}

void Zoom::setLevel(int level)
{
    level = std::clamp(level, smallestZoom, largestZoom);
    if (level == m_level)
        return;
    m_state.setValue(zoomKey, level);
    // A step is a whole pixel, so that a font made later by rounding has the same size as one scaled here.
    const qreal normal = QFontInfo(m_systemFont).pixelSize();
    // A font that a widget was given does not follow the application's. All are read before any changes.
    QList<std::pair<QWidget *, QFont>> ownFonts;
    for (QWidget *widget : QApplication::allWidgets()) {
        if (widget->testAttribute(Qt::WA_SetFont))
            ownFonts.append({widget, enlarged(widget->font(), (normal + level) / (normal + m_level))});
    }
    m_level = level;
    QApplication::setFont(enlarged(m_systemFont, (normal + level) / normal));
    for (const auto &[widget, font] : std::as_const(ownFonts))
        widget->setFont(font);
    emit Theme::instance().changed();
}

} // namespace sadna
