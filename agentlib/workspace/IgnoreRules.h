// The .gitignore rules that hold in one folder, read without git so that they work in a plain folder too.
#pragma once

#include "agentlib/policy/GlobPattern.h"

#include <memory>

namespace sadna {

class IgnoreRules
{
public:
    using Pointer = std::shared_ptr<const IgnoreRules>;

    // The rules of `file`, whose patterns start at `folder`, on top of `outer`. Null stands for no rules.
    static Pointer read(const QString &file, const QString &folder, const Pointer &outer);

    // Judges the entry alone: the caller does not descend into an ignored folder.
    bool ignores(const QString &path, bool isFolder) const;

private:
    struct Rule {
        GlobPattern pattern;
        QString literal; // a part of every match, which spares most paths the pattern
        bool isException = false;
        bool foldersOnly = false;
        bool isAnchored = false;
    };

    static std::optional<Rule> parse(QStringView line);

    QString m_prefix;
    QList<Rule> m_rules;
    Pointer m_outer;
};

} // namespace sadna
