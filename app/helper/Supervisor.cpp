#include "app/helper/Supervisor.h"

#include "agentlib/process/SupervisorProtocol.h"
#include "agentlib/sandbox/bubblewrap/StandbyProtocol.h"

#include <cerrno>
#include <charconv>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace sadna {
namespace {

using supervisor::lifelineDescriptor;

void report(int status)
{
    send(lifelineDescriptor, &status, sizeof status, MSG_NOSIGNAL);
}

// Collects the children that have ended. False when none is left.
bool collect(pid_t command)
{
    int status = 0;
    pid_t ended = 0;
    while ((ended = waitpid(-1, &status, WNOHANG)) > 0) {
        if (ended == command)
            report(WIFEXITED(status) ? WEXITSTATUS(status) : supervisor::signalStatusBase + WTERMSIG(status));
    }
    return ended == 0;
}

// A child's id cannot be reused before it is collected, so these signals cannot hit a stranger.
void signalChildren(int signalNumber)
{
    FILE *list = std::fopen("/proc/thread-self/children", "re");
    if (!list)
        return;
    for (char word[16] = {}; std::fscanf(list, "%15s", word) == 1;) {
        pid_t child = 0;
        if (std::from_chars(word, word + std::strlen(word), child).ec != std::errc())
            continue;
        const pid_t group = getpgid(child);
        kill(group > 1 ? -group : child, signalNumber);
    }
    std::fclose(list);
}

// Returns the signal that came, or 0.
int takeSignal(int signalDescriptor)
{
    signalfd_siginfo info{};
    return read(signalDescriptor, &info, sizeof info) > 0 ? int(info.ssi_signo) : 0;
}

void endAll(pid_t command, int signalDescriptor)
{
    using namespace std::chrono;
    constexpr milliseconds timeToCleanUp(500);
    constexpr seconds longestWait(10); // a process stuck in the kernel dies when it comes back
    const steady_clock::time_point start = steady_clock::now();
    signalChildren(SIGTERM);
    while (collect(command) && steady_clock::now() - start < longestWait) {
        if (steady_clock::now() - start > timeToCleanUp)
            signalChildren(SIGKILL);
        pollfd watched{signalDescriptor, POLLIN};
        poll(&watched, 1, 20);
        takeSignal(signalDescriptor);
    }
}

int startInOwnSession(pid_t &process, char **command)
{
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
    return posix_spawn(&process, command[0], nullptr, &attributes, command, environ);
}

} // namespace

int supervise(char **command)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    fcntl(lifelineDescriptor, F_SETFD, FD_CLOEXEC);
    sigset_t handled;
    sigemptyset(&handled);
    for (const int signalNumber : {SIGCHLD, SIGTERM, SIGINT, SIGHUP})
        sigaddset(&handled, signalNumber);
    sigprocmask(SIG_BLOCK, &handled, nullptr);

    pid_t process = 0;
    if (const int error = startInOwnSession(process, command)) {
        std::fprintf(stderr, "%s: %s\n", command[0], std::strerror(error));
        report(error == ENOENT ? 127 : 126);
        return 0;
    }
    // Only the command may hold its pipes open.
    for (int standard = 0; standard < lifelineDescriptor; ++standard)
        close(standard);
    closefrom(lifelineDescriptor + 1);

    const int signalDescriptor = signalfd(-1, &handled, SFD_NONBLOCK);
    while (collect(process)) {
        pollfd watched[] = {{lifelineDescriptor, POLLIN}, {signalDescriptor, POLLIN}};
        poll(watched, 2, -1);
        const int received = takeSignal(signalDescriptor);
        if (watched[0].revents != 0 || (received != 0 && received != SIGCHLD)) {
            endAll(process, signalDescriptor);
            break;
        }
    }
    // Said at once, as the kernel takes a sandbox's mounts down before it closes descriptors.
    if (!collect(process))
        close(lifelineDescriptor);
    return 0;
}

int superviseAsInit(int firstStrayDescriptor, char **command)
{
    closefrom(firstStrayDescriptor);
    prctl(PR_SET_DUMPABLE, 0); // or a command could take this process over, and keep it from ending
    return supervise(command);
}

int standBy(int firstStrayDescriptor, char **command)
{
    // Out of the way, since each descriptor that arrives takes the lowest free number.
    constexpr int channel = 64;
    closefrom(firstStrayDescriptor);
    dup2(standby::channelDescriptor, channel);
    close(standby::channelDescriptor);
    const timeval patience{.tv_sec = standby::patienceSeconds};
    setsockopt(channel, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    while (std::optional<FileDescriptor> received = receiveDescriptor(channel, 0)) {
        if (received->release() < 0)
            return superviseAsInit(channel, command);
    }
    return 126;
}

} // namespace sadna
