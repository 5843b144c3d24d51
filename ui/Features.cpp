#include "ui/Features.h"

#include "ui/changes/ChangesFeature.h"
#include "ui/conversations/ConversationsFeature.h"
#include "ui/cost/CostFeature.h"
#include "ui/mcp/McpFeature.h"
#include "ui/providers/ProvidersFeature.h"
#include "ui/routines/RoutinesFeature.h"
#include "ui/settings/SettingsFeature.h"
#include "ui/shell/AttentionFeature.h"
#include "ui/shell/ChatFeature.h"
#include "ui/shell/HelpFeature.h"
#include "ui/shell/LanguageFeature.h"
#include "ui/shell/ProjectsFeature.h"
#include "ui/shell/ViewFeature.h"
#include "ui/spending/SpendingFeature.h"
#include "ui/undo/UndoFeature.h"
#include "ui/undo/WorktreeFeature.h"

namespace sadna {

// Within a menu's group, the entries stand in this order.
void addFeatures(Workbench &bench)
{
    addProjects(bench);
    addChat(bench);
    addConversations(bench);
    addProviders(bench);
    addChanges(bench);
    addUndo(bench);
    addWorktrees(bench);
    addCost(bench);
    addSettings(bench);
    addMcp(bench);
    addRoutines(bench);
    addView(bench);
    addLanguage(bench);
    addAttention(bench);
    addSpending(bench);
    addHelp(bench);
    linkChatToMenus(bench);
}

} // namespace sadna
