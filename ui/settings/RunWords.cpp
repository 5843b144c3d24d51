#include "ui/settings/RunWords.h"

#include "agentlib/core/Tr.h"

#include <QHash>

namespace sadna {
namespace {

std::pair<QString, QString> nameAndMeaning(PermissionMode mode)
{
    switch (mode) {
    case PermissionMode::Plan:
        return {Tr::tr("Plan only"), Tr::tr("reads, and changes nothing")};
    case PermissionMode::Ask:
        return {Tr::tr("Ask first"), Tr::tr("asks before edits and most commands")};
    case PermissionMode::AcceptEdits:
        return {Tr::tr("Accept edits"), Tr::tr("edits and runs sandboxed commands freely")};
    case PermissionMode::Bypass:
        break;
    }
    return {Tr::tr("Bypass"), Tr::tr("also uses new sites and external tools freely")};
}

} // namespace

QString modeName(PermissionMode mode)
{
    return nameAndMeaning(mode).first;
}

QString modeCaption(PermissionMode mode)
{
    const auto [name, meaning] = nameAndMeaning(mode);
    return u"%1: %2"_s.arg(name, meaning);
}

QString effortName(const QString &effort)
{
    const QHash<QString, QString> names = {
        {QString(), Tr::tr("Default effort")},    {u"low"_s, Tr::tr("Low effort")},
        {u"medium"_s, Tr::tr("Medium effort")},   {u"high"_s, Tr::tr("High effort")},
        {u"xhigh"_s, Tr::tr("Very high effort")}, {u"max"_s, Tr::tr("Maximum effort")}};
    return names.value(effort, effort);
}

} // namespace sadna
