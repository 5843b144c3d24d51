// Net changes as a patch that `git apply` takes. These calls read the store: keep them off the GUI thread.
#pragma once

#include "agentlib/workspace/ChangeSet.h"

namespace sadna {

class Store;

// The two sides of a change. A side on which the file does not exist is empty.
struct ChangeContents {
    QByteArray before;
    QByteArray after;
};

Result<ChangeContents> readContents(Store &store, const NetChange &change);

struct Patch {
    QString text;        // whatever is not UTF-8 text goes in git's binary form, so that a clipboard keeps it whole
    QStringList leftOut; // files outside the repository, which git refuses to touch
};

// Paths are relative to the top of the git repository that holds the project or, without one, to the project.
Result<Patch> makePatch(Store &store, const QList<NetChange> &changes, const QString &project);

} // namespace sadna
