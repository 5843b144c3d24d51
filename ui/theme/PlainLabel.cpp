#include "ui/theme/PlainLabel.h"

#include "agentlib/core/Text.h"
#include "ui/theme/TextDirection.h"

#include <QPainter>
#include <QRegularExpression>
#include <QStyle>
#include <QTextDocument>

namespace sadna {

using namespace Qt::StringLiterals;

PlainLabel::PlainLabel(const QString &text, Color tint, QWidget *parent) : QLabel(parent), m_tint(tint)
{
    setTextFormat(Qt::PlainText);
    // Qt would put a name or a figure at the left, away from the Hebrew around it.
    if (isRightToLeft())
        setAlignment(Qt::AlignRight | Qt::AlignAbsolute | Qt::AlignVCenter);
    setText(withLatinIsolated(text));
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
    const int start = std::max(0, indent());
    const QRect area = QStyle::visualRect(layoutDirection(), contentsRect(), contentsRect().adjusted(start, 0, 0, 0));
    drawShortened(painter, area, QStyle::visualAlignment(layoutDirection(), alignment()), text(),
                  text().isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
}

QString plainToolTip(const QString &text)
{
    constexpr qsizetype longest = 2000;
    static const QRegularExpression longLine(uR"((?:(?=.{91})(.{45,90}) |(.{90})(?=.)))"_s);
    QString shown = text.size() > longest ? leftWhole(text, longest) + u'…' : text;
    shown = withLatinIsolated(shown.replace(longLine, u"\\1\\2\n"_s));
    // A screen reader gets the tooltip as it is written, so markup is only for text that Qt would take for markup.
    return Qt::mightBeRichText(shown) ? u"<p style='white-space:pre'>%1</p>"_s.arg(shown.toHtmlEscaped()) : shown;
}

QString plainCaption(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

} // namespace sadna
