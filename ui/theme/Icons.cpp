#include "ui/theme/Icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace sadna {
namespace {

using namespace Qt::StringLiterals;

QPixmap renderIcon(const QString &name, QSize pixels, std::optional<Color> tint)
{
    const QString key =
        u"icon/%1/%2x%3/%4"_s.arg(name).arg(pixels.width()).arg(pixels.height()).arg(tint ? color(*tint).rgb() : 0);
    QPixmap pixmap;
    if (pixels.isEmpty() || QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(pixels);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(u":/sadna/icons/%1.svg"_s.arg(name)).render(&painter);
    if (tint) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), color(*tint));
    }
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

class SvgEngine : public QIconEngine
{
public:
    SvgEngine(QString name, std::optional<Color> tint) : m_name(std::move(name)), m_tint(tint) {}

    QIconEngine *clone() const override { return new SvgEngine(m_name, m_tint); }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        return renderIcon(m_name, size, mode == QIcon::Disabled ? Color::Disabled : m_tint);
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString m_name;
    std::optional<Color> m_tint;
};

} // namespace

QIcon icon(const QString &name, Color tint)
{
    return QIcon(new SvgEngine(name, tint));
}

void paintIcon(QPainter &painter, const QRect &rect, const QString &name, Color tint)
{
    SvgEngine(name, tint).paint(&painter, rect, QIcon::Normal, QIcon::Off);
}

QIcon applicationIcon()
{
    return QIcon(new SvgEngine(u"sadna"_s, std::nullopt));
}

} // namespace sadna
