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

    // It names the path, or a folder above it that it copies, moves or removes.
    bool contains(const QString &path) const;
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
    void addTarget(const QString &word);

    QString m_folder;
    QSet<QString> m_paths;
    QList<GlobPattern> m_patterns;
    QStringList m_used;
    QStringList m_consumed;
    bool m_isComplete = true;
};

} // namespace sadna
