#include "agentlib/sandbox/bubblewrap/Mount.h"

#include <sys/stat.h>

namespace sadna {

const Mount *bindHolding(const Mounts &mounts, const RawPath &path)
{
    const auto found = std::find_if(mounts.rbegin(), mounts.rend(),
                                    [&](const Mount &mount) { return mount.isBind() && liesIn(path, mount.path); });
    return found == mounts.rend() ? nullptr : &*found;
}

std::optional<Mount> maskOver(const RawPath &path)
{
    struct stat status = {};
    if (lstat(path.constData(), &status) != 0 || S_ISLNK(status.st_mode))
        return std::nullopt;
    return Mount{S_ISDIR(status.st_mode) ? Mount::Kind::Empty : Mount::Kind::Unreadable, path};
}

} // namespace sadna
