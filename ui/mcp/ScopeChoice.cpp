#include "ui/mcp/ScopeChoice.h"

namespace sadna::mcp {

QComboBox *makeScopeChoice(Scope scope)
{
    auto *choice = new QComboBox;
    choice->setObjectName("mcpScope");
    for (const Scope each : {Scope::Project, Scope::User})
        choice->addItem(scopeText(each), QVariant::fromValue(each));
    choice->setCurrentIndex(scope == Scope::User ? 1 : 0);
    return choice;
}

QString scopeText(Scope scope)
{
    if (scope == Scope::Repository)
        return u".mcp.json"_s;
    return scope == Scope::User ? Tr::tr("All my projects") : Tr::tr("This project");
}

} // namespace sadna::mcp
