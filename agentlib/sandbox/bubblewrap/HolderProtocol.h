// How NamespaceHolder and `sadna-helper hold` talk. Free of Qt, as the helper includes it.
//
// They share one packet socket. The helper sends the network namespace, then a socket that listens in it. After
// that it answers each Port with a connection to that port inside, or with no descriptor.
#pragma once

#include "agentlib/core/FileDescriptor.h"

#include <cstdint>
#include <cstring>
#include <optional>
#include <sys/socket.h>

namespace sadna::holder {

using Port = std::uint16_t;

// Is answered with a new IPv4 socket of the namespace.
constexpr Port blankSocket = 0;

struct Message {
    char byte = 0;
    iovec data{&byte, 1};
    alignas(cmsghdr) char control[CMSG_SPACE(sizeof(int))] = {};
    msghdr header{.msg_iov = &data, .msg_iovlen = 1, .msg_control = control, .msg_controllen = sizeof control};
};

inline void sendDescriptor(int channel, const FileDescriptor &descriptor)
{
    Message message;
    const int number = descriptor.get();
    const cmsghdr rights{.cmsg_len = CMSG_LEN(sizeof number), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    std::memcpy(message.control, &rights, sizeof rights);
    std::memcpy(message.control + CMSG_LEN(0), &number, sizeof number);
    if (!descriptor)
        message.header.msg_controllen = 0;
    sendmsg(channel, &message.header, MSG_NOSIGNAL);
}

// Does not wait. Empty if no message has come.
inline std::optional<FileDescriptor> receiveDescriptor(int channel)
{
    Message message;
    if (recvmsg(channel, &message.header, MSG_CMSG_CLOEXEC | MSG_DONTWAIT) <= 0)
        return std::nullopt;
    int number = -1;
    if (message.header.msg_controllen >= CMSG_LEN(sizeof number))
        std::memcpy(&number, message.control + CMSG_LEN(0), sizeof number);
    return FileDescriptor(number);
}

} // namespace sadna::holder
