// Finds what is hidden or protected in the allowed paths. After the first time it reads only the folders that changed.
#pragma once

#include "agentlib/policy/Policy.h"
#include "agentlib/sandbox/guard/RawPath.h"

#include <QSet>

#include <memory>

namespace sadna {

struct Finding {
    enum class Kind {
        HiddenFile,
        HiddenFolder,
        ClosedFolder, // cannot be listed, so nobody knows what is in it
        Socket,       // perhaps of a program outside
        Protected,
        GitConfig,
        GitHooks,
        GitPointer, // a file that sends git to another folder for its settings and hooks
    };

    Kind kind = Kind::HiddenFile;
    RawPath path;
    bool isLink = false;
    bool isDependency = false; // in a folder that a package manager deletes and fills again
    QList<RawPath> contents;   // the files in a HiddenFolder
    qint64 folderSince = 0;    // the round in which its folder was first seen

    bool isHidden() const { return kind <= Kind::HiddenFolder; }
    bool isGuarded() const { return kind >= Kind::Protected; }
};

struct Findings {
    qint64 round = 0; // counts the takes of one survey
    QList<Finding> all;
    QSet<RawPath> gitFolders;
    QSet<RawPath> workTrees;
};

class Survey
{
public:
    // No root lies in another. It does not look into `skipped`.
    Survey(std::shared_ptr<const Policy> policy, const QList<RawPath> &roots, const QList<RawPath> &skipped);

    // Whether it would find the same with this policy and these roots.
    bool serves(const Policy &policy, const QList<RawPath> &roots) const;
    const Policy &policy() const { return *m_policy; }

    Findings take();

private:
    struct Folder {
        RawPath path;
        PathStatus status = PathStatus::Writable;
        bool isInGit = false;
        bool isDependency = false;
        qint64 since = 0; // the round in which it was first seen

        qint64 changedNs = -1; // as of the last reading; -1: read it again
        quint64 inode = 0;
        bool isGitFolder = false;
        bool isWorkTree = false;
        bool hasReadableFile = false;
        QList<Finding> findings;
        std::vector<Folder> children;
    };

    bool visit(Folder &folder, Findings &findings);
    void read(Folder &folder);
    void classify(Folder &folder, const FolderEntry &entry);
    PathStatus statusOf(const RawPath &path) const;

    std::shared_ptr<const Policy> m_policy;
    QSet<RawPath> m_skipped;
    QByteArrayList m_dependencyNames;
    std::vector<Folder> m_roots;
    qint64 m_nowNs = 0;
    qint64 m_round = 0;
};

} // namespace sadna
