// Labels and tooltips that show their text as it is, never as HTML.
#pragma once

#include "ui/theme/Theme.h"

#include <QLabel>

namespace sadna {

class PlainLabel : public QLabel
{
public:
    explicit PlainLabel(const QString &text = {}, Color tint = Color::Text, QWidget *parent = nullptr);

    void setColor(Color tint);
    // Lets a one-line label shrink, ending in "…".
    void setElided(bool elided);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Color m_tint;
    bool m_elided = false;
};

// For setToolTip() and Qt::ToolTipRole. A very long text is shortened.
QString plainToolTip(const QString &text);

// For buttons and menu entries, where "&" would mark a key.
QString plainCaption(QString text);

} // namespace sadna
