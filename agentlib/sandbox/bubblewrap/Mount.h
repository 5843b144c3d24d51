// One piece of what a command sees as its file system.
#pragma once

#include "agentlib/sandbox/guard/RawPath.h"

#include <QList>

namespace sadna {

struct Mount {
    enum class Kind {
        ReadOnly,
        Writable,
        Empty,      // a folder that holds nothing but other mounts
        Unreadable, // over a file
        StandIn,    // given content, over a file
        File,       // given content, where there is none
        Link,
        Folder,
    };

    Kind kind = Kind::ReadOnly;
    RawPath path;
    QByteArray source; // a resolved path if that is not `path`, the content, or the link's target
    bool isExecutable = false;

    bool isBind() const { return kind <= Kind::Writable; }
    bool operator==(const Mount &) const = default;
};

using Mounts = QList<Mount>;

// The last bind that holds the path, or null.
const Mount *bindHolding(const Mounts &mounts, const RawPath &path);

// For whatever is there now. Empty if nothing is.
std::optional<Mount> maskOver(const RawPath &path);

} // namespace sadna
