// As much of the user's git settings as commits need, and no credentials.
#pragma once

#include "agentlib/core/Cancellation.h"

#include <QString>

namespace sadna {

inline constexpr char gitConfigInside[] = "/sadna/gitconfig";
inline constexpr char gitIgnoreInside[] = "/sadna/gitignore";

struct GitSettings {
    // In the project, since the identity may depend on the folder.
    static GitSettings read(const QString &project, const Cancellation &cancellation);

    QByteArray config;
    QByteArray ignore;
};

} // namespace sadna
