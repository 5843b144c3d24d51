// A mask over a file that git tracks would break `git add -A`, and hide nothing that `git show` does not tell.
// So commands see such a hidden file as git has it, without the user's own changes, and cannot change it.
#pragma once

#include "agentlib/sandbox/guard/Survey.h"

namespace sadna {

struct Mask {
    enum class Kind { File, Folder, StandIn, ReadOnly };

    Kind kind = Kind::File;
    RawPath path;
    QByteArray content; // of a StandIn
    bool isExecutable = false;
};

struct Masks {
    QList<Mask> all;
    QByteArray gitIgnore; // keeps `git add` away from them
};

class TrackedFiles
{
public:
    // Returns what git prints, or nothing if it fails.
    using Git = std::function<std::optional<QByteArray>(const RawPath &workTree, const QStringList &arguments)>;

    // Runs git only when an index or a hidden file has changed.
    Masks masksFor(const Findings &findings, const Git &git);

private:
    struct Known {
        QByteArray stamp;
        QList<Mask> masks;
    };

    QHash<RawPath, Known> m_byWorkTree;
};

} // namespace sadna
