// The outline of an input, and a scroll handle. No text marks these out, so they need 3:1 against Base and Panel.
#pragma once

#include "ui/theme/Theme.h"

namespace sadna {

inline QColor fieldBorder()
{
    return {Theme::instance().isDark() ? QRgb(0x70737b) : QRgb(0x8a8c91)};
}

} // namespace sadna
