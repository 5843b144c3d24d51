// What the command line asks the window for. With neither, it opens where it was left.
#pragma once

#include <QString>

namespace sadna {

struct StartOptions {
    QString folder;
    QString resumeId;
};

} // namespace sadna
