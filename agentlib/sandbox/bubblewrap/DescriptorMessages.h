// Passes descriptors over a packet socket, one in each message. Free of Qt, as the helper includes it.
#pragma once

#include "agentlib/core/FileDescriptor.h"

#include <cstring>
#include <optional>
#include <sys/socket.h>

namespace sadna {

struct DescriptorMessage {
    char byte = 0;
    iovec data{&byte, 1};
    alignas(cmsghdr) char control[CMSG_SPACE(sizeof(int))] = {};
    msghdr header{.msg_iov = &data, .msg_iovlen = 1, .msg_control = control, .msg_controllen = sizeof control};
};

// The message has none if `descriptor` is negative.
inline bool sendDescriptor(int channel, int descriptor)
{
    DescriptorMessage message;
    const cmsghdr rights{.cmsg_len = CMSG_LEN(sizeof descriptor), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    std::memcpy(message.control, &rights, sizeof rights);
    std::memcpy(message.control + CMSG_LEN(0), &descriptor, sizeof descriptor);
    if (descriptor < 0)
        message.header.msg_controllen = 0;
    return sendmsg(channel, &message.header, MSG_NOSIGNAL) > 0;
}

// Empty if no message has come. By default it does not wait, and programs do not inherit the descriptor.
inline std::optional<FileDescriptor> receiveDescriptor(int channel, int flags = MSG_DONTWAIT | MSG_CMSG_CLOEXEC)
{
    DescriptorMessage message;
    if (recvmsg(channel, &message.header, flags) <= 0)
        return std::nullopt;
    int number = -1;
    if (message.header.msg_controllen >= CMSG_LEN(sizeof number))
        std::memcpy(&number, message.control + CMSG_LEN(0), sizeof number);
    return FileDescriptor(number);
}

} // namespace sadna
