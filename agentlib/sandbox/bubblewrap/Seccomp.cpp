#include "agentlib/sandbox/bubblewrap/Seccomp.h"

#include "agentlib/process/MemoryFile.h"

#include <QFile>

#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

namespace sadna {
namespace {

// ptrace stays: debuggers and sanitizers need it, and it reaches only the command's own processes.
bool addRules(scmp_filter_ctx filter)
{
    bool added = true;
    const auto refuse = [&](int call, int error, std::initializer_list<scmp_arg_cmp> when = {}) {
        added &= seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(unsigned(error)), call, unsigned(when.size()),
                                        when.begin()) == 0;
    };
    for (const int call :
         {SCMP_SYS(add_key), SCMP_SYS(keyctl), SCMP_SYS(request_key), SCMP_SYS(bpf), SCMP_SYS(perf_event_open),
          SCMP_SYS(userfaultfd), SCMP_SYS(open_by_handle_at), SCMP_SYS(setns), SCMP_SYS(syslog)})
        refuse(call, EPERM);
    // A filter cannot see their arguments. Programs fall back to older calls.
    for (const int call : {SCMP_SYS(clone3), SCMP_SYS(io_uring_setup)})
        refuse(call, ENOSYS);
    // In a user namespace of its own, a command could mount.
    for (const int call : {SCMP_SYS(clone), SCMP_SYS(unshare)})
        refuse(call, EPERM, {{0, SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER}});
    // Later families, such as AF_VSOCK, are not bound by the network namespace.
    refuse(SCMP_SYS(socket), EAFNOSUPPORT, {{0, SCMP_CMP_GT, AF_NETLINK}});
    refuse(SCMP_SYS(ioctl), EPERM, {{1, SCMP_CMP_MASKED_EQ, 0xFFFFFFFF, TIOCSTI}});
    return added;
}

Result<QByteArray> compileFilter()
{
    const std::unique_ptr<void, decltype(&seccomp_release)> filter(seccomp_init(SCMP_ACT_ALLOW), seccomp_release);
    const FileDescriptor output = memoryFile({});
    QFile compiled;
    if (!filter || !addRules(filter.get()) || seccomp_export_bpf(filter.get(), output.get()) != 0 ||
        !compiled.open(output.get(), QIODevice::ReadOnly) || !compiled.seek(0))
        return fail(Tr::tr("libseccomp cannot make the filter for system calls."));
    return compiled.readAll();
}

} // namespace

const Result<QByteArray> &seccompFilter()
{
    static const Result<QByteArray> filter = compileFilter();
    return filter;
}

} // namespace sadna
