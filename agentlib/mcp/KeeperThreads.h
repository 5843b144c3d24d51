// The threads that keep servers. Nobody waits for one, except the application when it ends.
#pragma once

#include <functional>

namespace sadna::mcp {

// `stop` must make `work` return soon.
void startKeeperThread(const std::function<void()> &work, const std::function<void()> &stop);

} // namespace sadna::mcp
