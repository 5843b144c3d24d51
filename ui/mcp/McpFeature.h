// Keeps the shown project's MCP servers running, and adds their dialog, their count and their slash commands.
#pragma once

namespace sadna {

class Workbench;

void addMcp(Workbench &bench);

} // namespace sadna
