// A scripted model that repairs a small sample project with the real tools. It needs no key and no network.
#pragma once

#include "agentlib/loop/RunOptions.h"

namespace sadna {

// The model id of a demo conversation. It costs nothing.
inline constexpr QStringView demoModel = u"scripted-demo";

// Writes the sample project into a new temporary folder and returns its path. Blocks on the disk.
Result<QString> createDemoProject();

QString demoPrompt();

// Options for every run of a demo conversation. The script picks up from the conversation's history.
RunOptions demoOptions();

} // namespace sadna
