#include "app/helper/Namespaces.h"

#include "agentlib/sandbox/bubblewrap/HolderProtocol.h"

#include <cstdio>
#include <fcntl.h>
#include <linux/nsfs.h>
#include <netinet/in.h>
#include <sched.h>
#include <sys/ioctl.h>

namespace sadna {
namespace {

sockaddr_in loopbackAt(in_port_t port)
{
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

template <typename Address>
FileDescriptor connectTo(int family, const Address &address)
{
    const timeval patience{.tv_sec = 2};
    FileDescriptor connection(socket(family, SOCK_STREAM, 0));
    setsockopt(connection.get(), SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    if (connect(connection.get(), reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0)
        connection.reset();
    return connection;
}

// A server that listens on "localhost" may have taken either address.
FileDescriptor connectToLoopback(in_port_t port)
{
    if (FileDescriptor connection = connectTo(AF_INET, loopbackAt(port)))
        return connection;
    return connectTo(AF_INET6,
                     sockaddr_in6{.sin6_family = AF_INET6, .sin6_port = htons(port), .sin6_addr = in6addr_loopback});
}

} // namespace

int holdNamespaces(int channel)
{
    const FileDescriptor network(open("/proc/self/ns/net", O_RDONLY));
    FileDescriptor listener(socket(AF_INET, SOCK_STREAM, 0));
    const sockaddr_in address = loopbackAt(0);
    if (!network || bind(listener.get(), reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0 ||
        listen(listener.get(), SOMAXCONN) != 0) {
        std::perror("Cannot listen in the sandbox's network");
        return 1;
    }
    sendDescriptor(channel, network.get());
    sendDescriptor(channel, std::exchange(listener, {}).get());
    for (holder::Port port = 0; read(channel, &port, sizeof port) == sizeof port;) {
        const FileDescriptor answer =
            port == holder::blankSocket ? FileDescriptor(socket(AF_INET, SOCK_STREAM, 0)) : connectToLoopback(port);
        sendDescriptor(channel, answer.get());
    }
    return 0;
}

int enterNamespaces(int networkNamespace, char **command)
{
    const int owner = ioctl(networkNamespace, NS_GET_USERNS);
    if (setns(owner, CLONE_NEWUSER) == 0 && setns(networkNamespace, CLONE_NEWNET) == 0)
        execv(command[0], command);
    std::perror("Cannot enter the sandbox");
    return 126;
}

} // namespace sadna
