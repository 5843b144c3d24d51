// The pages of the routine editor.
#pragma once

#include "ui/routines/YamlForm.h"

namespace sadna {

struct RoutinePage {
    QString title;
    void (*fill)(YamlForm &form);
};

QList<RoutinePage> routinePages();

} // namespace sadna
