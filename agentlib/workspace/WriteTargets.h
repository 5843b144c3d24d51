// The paths that a command line says it writes, such as those after `>`, `rm` or `sed -i`.
#pragma once

#include "agentlib/policy/GlobPattern.h"
#include "agentlib/policy/ShellCommand.h"

#include <QSet>

namespace sadna {

class WriteTargets
{
public:
    WriteTargets(const QString &commandLine, QString folder);

    enum class Mention {
        None,
        InFolder, // a folder above it is copied, moved or removed
        Named,
        Overwritten, // after `>`, so nothing stays of what it held
    };
    // A folder that a copy goes into counts only if it is among `newFolders`.
    Mention mentionOf(const QString &path, const QSet<QString> &newFolders) const;
    // It runs only programs that write nothing but what they name.
    bool isComplete() const { return m_isComplete; }
    // As written, so some are patterns and some do not exist.
    QStringList paths() const { return m_paths.values(); }
    // It uses something and then removes it, as in `cp -r a b; rm -r a`, and `deleted` has no trace of that.
    bool consumesMoreThan(const QStringList &deleted) const;

private:
    void noteUse(const QString &program, const QStringList &operands);
    void add(const SimpleCommand &command);
    void addCopies(const QStringList &operands, bool removesSources);
    QSet<QString> addTarget(const QString &word);
    bool names(const QString &path) const;

    QString m_folder;
    QSet<QString> m_paths;
    QSet<QString> m_overwritten;
    QSet<QString> m_destinations; // named as nothing else
    QList<GlobPattern> m_patterns;
    QStringList m_used;
    QStringList m_consumed;
    bool m_mayAppend = false;
    bool m_isComplete = true;
};

} // namespace sadna
