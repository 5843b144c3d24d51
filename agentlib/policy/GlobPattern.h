// Path patterns: * and ? stay inside one name, ** crosses folders, and [a-z] and {a,b} choose.
#pragma once

#include "agentlib/core/Error.h"

#include <QRegularExpression>

namespace sadna {

class GlobPattern
{
public:
    // Matches a whole path.
    static Result<GlobPattern> exact(QStringView pattern);
    // As in .gitignore, for a relative path: without a slash it matches at any depth, and a folder covers its contents.
    static Result<GlobPattern> ignoreStyle(QStringView pattern, Qt::CaseSensitivity sensitivity);

    // A pattern that matches just this text.
    static QString escape(const QString &text);

    bool matches(const QString &path) const { return m_expression.match(path).hasMatch(); }

private:
    static Result<GlobPattern> compile(QStringView pattern, QLatin1StringView start, QLatin1StringView end,
                                       Qt::CaseSensitivity sensitivity);

    QRegularExpression m_expression;
};

} // namespace sadna
