// The SVG files of resources/icons, tinted with a colour token and sharp at any scale.
#pragma once

#include "ui/theme/Theme.h"

#include <QIcon>

namespace sadna {

// `name` has no ".svg". The icon follows later changes of theme.
QIcon icon(const QString &name, Color tint = Color::Muted);
void paintIcon(QPainter &painter, const QRect &rect, const QString &name, Color tint);

QIcon applicationIcon();

} // namespace sadna
