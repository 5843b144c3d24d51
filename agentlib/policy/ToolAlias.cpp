#include "agentlib/policy/ToolAlias.h"

#include "agentlib/core/Hash.h"
#include "agentlib/core/Tr.h"

#include <QRegularExpression>

namespace sadna {

QString toolAlias(const QString &name)
{
    constexpr qsizetype longest = 64;
    constexpr qsizetype hashSize = 6;
    static const QRegularExpression unfit(u"[^A-Za-z0-9_-]"_s);
    if (name.size() <= longest && !name.contains(unfit))
        return name;
    return QString(name).replace(unfit, u"_"_s).left(longest - hashSize - 1) + u'_' +
           sha256(name.section("__"_L1, 2).toUtf8()).left(hashSize);
}

} // namespace sadna
