// Text that every match of a path pattern contains. Looking for it is far quicker than matching.
#pragma once

#include <QRegularExpression>

namespace sadna {

inline QString longestLiteral(const QString &pattern)
{
    static const QRegularExpression wildcard(QStringLiteral(R"([\[{].*[\]}]|\\.|[*?/])"),
                                             QRegularExpression::DotMatchesEverythingOption);
    return std::ranges::max(pattern.split(wildcard), {}, &QString::size);
}

} // namespace sadna
