// How ChildProcess and `sadna-helper supervise` talk. Free of Qt, as the helper includes it.
//
// They share one socket. The helper sends the command's exit status as one int, and ends when no descendant
// is left. When Sadna's end closes, for whatever reason, the helper ends every descendant.
#pragma once

namespace sadna::supervisor {

inline constexpr int lifelineDescriptor = 3;

// As shells report it.
inline constexpr int signalStatusBase = 128;

} // namespace sadna::supervisor
