// News for a screen reader: what appears away from the focus would otherwise go unheard.
#pragma once

#include <QWidget>

namespace sadna {

// Has the text spoken, in the window of `origin`. The focus stays where it is.
void announce(QWidget *origin, const QString &text);

} // namespace sadna
