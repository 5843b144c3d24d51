#include "ui/Features.h"

#include "ui/changes/ChangesFeature.h"
#include "ui/cost/CostFeature.h"
#include "ui/shell/AttentionFeature.h"
#include "ui/mcp/McpFeature.h"
#include "ui/shell/ChatFeature.h"
#include "ui/shell/HelpFeature.h"
#include "ui/shell/ProjectsFeature.h"
#include "ui/shell/ViewFeature.h"

namespace sadna {

// Within a menu's group, the entries stand in this order.
void addFeatures(Workbench &bench)
{
    addProjects(bench);
    addChat(bench);
    addChanges(bench);
    addCost(bench);
    addMcp(bench);
    addView(bench);
    addAttention(bench);
    addHelp(bench);
}

} // namespace sadna
