// The order of the Tab key, taken from where the controls stand. Qt's own follows the order in which they were made,
// and jumps over the controls of a pane that has a focus proxy.
#pragma once

#include <QWidget>

namespace sadna {

// For a window's focusNextPrevChild(): moves the focus to the next or the previous control in reading order.
bool moveFocus(QWidget *window, bool forwards);

} // namespace sadna
