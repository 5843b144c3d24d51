// How NamespaceHolder and `sadna-helper hold` talk. Free of Qt, as the helper includes it.
//
// They share one packet socket. The helper sends the network namespace, then a socket that listens in it. After
// that it answers each Port with a connection to that port inside, or with no descriptor.
#pragma once

#include "agentlib/sandbox/bubblewrap/DescriptorMessages.h"

#include <cstdint>

namespace sadna::holder {

using Port = std::uint16_t;

// Is answered with a new IPv4 socket of the namespace.
constexpr Port blankSocket = 0;

} // namespace sadna::holder
