#include "ui/theme/PlainLabel.h"

#include "agentlib/core/Text.h"

#include <QPainter>
#include <QStyle>

namespace sadna {

using namespace Qt::StringLiterals;

PlainLabel::PlainLabel(const QString &text, Color tint, QWidget *parent) : QLabel(parent), m_tint(tint)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setColor(tint);
    connect(&Theme::instance(), &Theme::changed, this, [this] { setColor(m_tint); });
}

void PlainLabel::setColor(Color tint)
{
    m_tint = tint;
    QPalette colors;
    colors.setColor(QPalette::WindowText, color(tint));
    colors.setColor(QPalette::Text, color(tint));
    setPalette(colors);
}

void PlainLabel::setElided(bool elided)
{
    m_elided = elided;
    updateGeometry();
}

QSize PlainLabel::minimumSizeHint() const
{
    const QSize size = QLabel::minimumSizeHint();
    return m_elided ? size.boundedTo({24, size.height()}) : size;
}

void PlainLabel::paintEvent(QPaintEvent *event)
{
    if (!m_elided || width() >= sizeHint().width())
        return QLabel::paintEvent(event);
    QPainter painter(this);
    painter.drawText(contentsRect(), int(QStyle::visualAlignment(layoutDirection(), alignment())),
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

QString plainToolTip(const QString &text)
{
    constexpr qsizetype longest = 2000;
    if (text.isEmpty())
        return {};
    const QString shown = text.size() > longest ? leftWhole(text, longest) + u'…' : text;
    return u"<p style='white-space:%1'>%2</p>"_s.arg(shown.size() > 80 ? u"pre-wrap" : u"pre", shown.toHtmlEscaped());
}

QString plainCaption(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

} // namespace sadna
