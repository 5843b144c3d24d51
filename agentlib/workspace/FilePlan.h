// What is about to be written to the user's files, for them to look at and choose from first.
#pragma once

#include "agentlib/store/Store.h"
#include "agentlib/workspace/FileContent.h"

namespace sadna {

struct PlannedFile {
    enum class Kind {
        Clean,
        Merged,     // around the user's own edits
        MayBeUsers, // it stands in for an earlier entry of the same path, and does more
        Conflict,
        Blocked, // it cannot even be compared
    };

    QString path;
    Kind kind = Kind::Clean;
    std::optional<FileVersion> now;
    std::optional<FileVersion> wanted;
    QString reason; // why it is not chosen from the start
    bool canBeChosen = false;
    bool isChosen = false;
    QList<qint64> takesBack; // see FileChanged

    // "restore", "delete" and so on.
    QString action() const;
};

struct FilePlan {
    QList<PlannedFile> files;
    // The versions that the store does not have. Store::borrow() takes them.
    std::shared_ptr<Contents> contents = std::make_shared<Contents>();

    std::optional<FileVersion> keep(const FileContent &content);
    Result<FileContent> content(Store &store, const std::optional<FileVersion> &version) const;
    // One for each path, the deletions first: a file may be in the way of a folder.
    QList<PlannedFile> chosen() const;
    // Fails, and changes nothing, unless the file is still as the plan found it.
    Result<> write(Store &store, const PlannedFile &file) const;
    // The same for several, in no order. Gives the result for each.
    QList<Result<>> writeAll(Store &store, const QList<PlannedFile> &planned) const;
};

struct PlanOutcome {
    QStringList written;
    QStringList failures; // each names its file
};

} // namespace sadna
