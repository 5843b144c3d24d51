// Every key of the window on one page, menu by menu.
#pragma once

#include "ui/Menus.h"

#include <QDialog>

namespace sadna {

class ShortcutSheet : public QDialog
{
    Q_OBJECT

public:
    explicit ShortcutSheet(const QList<MenuEntry> &entries);
};

} // namespace sadna
