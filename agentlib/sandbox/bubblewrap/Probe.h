// Words the reason why bubblewrap does not work on this system.
#pragma once

#include <QString>

namespace sadna {

// `said` is bubblewrap's own message. `kernelSettings` is normally /proc/sys.
QString diagnoseBubblewrap(const QString &said, const QString &kernelSettings);

} // namespace sadna
