#include "agentlib/sandbox/bubblewrap/Launch.h"

#include "agentlib/process/MemoryFile.h"
#include "agentlib/sandbox/bubblewrap/NamespaceHolder.h"
#include "agentlib/sandbox/bubblewrap/Seccomp.h"

#include <QFile>

#include <fcntl.h>
#include <ranges>
#include <set>

namespace sadna {

Result<Launch> Launch::prepare(const ProcessSpec &inner, Mounts mounts, const FileDescriptor &network, Start start)
{
    constexpr qsizetype mostMounts = 1000;
    if (mounts.size() > mostMounts)
        return fail(Tr::tr("The allowed paths hold more than %1 hidden or protected files. In the project's settings, "
                           "hide their folders instead, or allow less.")
                        .arg(mostMounts));
    const Result<QString> bubblewrap = bubblewrapProgram();
    SADNA_TRY(bubblewrap);
    SADNA_TRY(seccompFilter());
    Launch launch;
    launch.m_spec = {.program = helperProgram(),
                     .takesInput = inner.takesInput,
                     .mergeErrors = inner.mergeErrors,
                     .passedDescriptors = inner.passedDescriptors + QList<int>{network.get()},
                     .startsSupervisor = true};
    const QString firstOwnDescriptor =
        QString::number(ProcessSpec::firstPassedDescriptor + inner.passedDescriptors.size());
    const Result<QByteArray> filter = launch.pass(memoryFile(*seccompFilter()), "seccomp");
    SADNA_TRY(filter);
    // Not --die-with-parent, which fires when the run's thread ends: process 1 watches Sadna's lifeline instead.
    launch.m_options = {"--unshare-user",
                        "--unshare-pid",
                        "--unshare-ipc",
                        "--unshare-cgroup-try",
                        "--as-pid-1",
                        "--cap-drop",
                        "ALL",
                        "--seccomp",
                        *filter,
                        "--proc",
                        "/proc",
                        "--dev",
                        "/dev",
                        "--chdir",
                        QFile::encodeName(inner.workingDirectory)};
    mounts.append({Mount::Kind::ReadOnly, helperInside, realPath(QFile::encodeName(helperProgram()))});
    std::ranges::stable_sort(mounts, {}, &Mount::path);
    SADNA_TRY(launch.addMounts(mounts));
    // Bubblewrap itself gets no environment: LD_LIBRARY_PATH could have it load a library from the project.
    for (const QString &name : inner.environment.keys())
        launch.m_options += {"--setenv", name.toLocal8Bit(), inner.environment.value(name).toLocal8Bit()};
    if (std::ranges::any_of(launch.m_options, [](const QByteArray &option) { return option.contains('\0'); }))
        return fail(Tr::tr("A variable in the project's settings has a NUL character."), ErrorKind::Usage);
    const Result<QByteArray> options = launch.pass(memoryFile(launch.m_options.join('\0') + '\0'), "options");
    SADNA_TRY(options);
    const QStringList outside = {"enter", firstOwnDescriptor, *bubblewrap, "--args", QString::fromLatin1(*options)};
    const QStringList inside = {helperInside, start == Start::AtOnce ? "init" : "standby", firstOwnDescriptor};
    launch.m_spec.arguments = outside + inside + QStringList{inner.program} + inner.arguments;
    return launch;
}

Result<> Launch::addMounts(const Mounts &sorted)
{
    for (const Mount &mount : sorted) {
        if (mount.kind == Mount::Kind::Writable && mount.source.isEmpty())
            SADNA_TRY(addPins(sorted, mount));
        SADNA_TRY(addMount(mount));
    }
    // Otherwise `mv src/x .` would succeed into memory, and the file be lost.
    for (const Mount &mount : sorted) {
        if (mount.kind == Mount::Kind::Empty)
            m_options += {"--remount-ro", mount.path};
    }
    m_options += {"--remount-ro", "/"};
    return {};
}

// Renaming a folder would carry a hidden or protected file away from its name. The kernel renames no folder that
// has a mount on it, even in a copy of the tree that is covered up. The visible tree thus stays one mount, within
// which files can be moved and linked.
Result<> Launch::addPins(const Mounts &sorted, const Mount &root)
{
    std::set<RawPath> pins;
    for (const Mount &inner : sorted) {
        if (inner.kind == Mount::Kind::Folder || !liesIn(inner.path, root.path))
            continue;
        for (RawPath folder = parentOf(inner.path); folder.size() > root.path.size(); folder = parentOf(folder))
            pins.insert(folder);
    }
    if (!pins.empty())
        SADNA_TRY(addMount({Mount::Kind::ReadOnly, root.path}));
    for (const RawPath &folder : pins | std::views::reverse)
        m_options += {"--tmpfs", folder};
    return {};
}

Result<> Launch::addMount(const Mount &mount)
{
    const auto addWith = [&](const QByteArray &option, FileDescriptor descriptor) -> Result<> {
        const Result<QByteArray> number = pass(std::move(descriptor), mount.path);
        SADNA_TRY(number);
        m_options += {option, *number, mount.path};
        return {};
    };
    switch (mount.kind) {
    case Mount::Kind::ReadOnly:
    case Mount::Kind::Writable:
        // By descriptor, since a command in the background could swap the name for a link.
        return addWith(mount.kind == Mount::Kind::Writable ? "--bind-fd" : "--ro-bind-fd",
                       openWithoutLinks(mount.source.isEmpty() ? mount.path : mount.source, O_PATH));
    case Mount::Kind::StandIn:
    case Mount::Kind::File:
        m_options += {"--perms", mount.isExecutable ? "0755" : "0644"};
        return addWith(mount.kind == Mount::Kind::File ? "--file" : "--ro-bind-data", memoryFile(mount.source));
    case Mount::Kind::Empty:
        m_options += {"--tmpfs", mount.path};
        break;
    case Mount::Kind::Unreadable:
        // A device cannot be opened on such a mount, and programs that look for a regular file pass it by.
        m_options += {"--ro-bind", "/dev/null", mount.path};
        break;
    case Mount::Kind::Link:
        m_options += {"--symlink", mount.source, mount.path};
        break;
    case Mount::Kind::Folder:
        m_options += {"--dir", mount.path};
        break;
    }
    return {};
}

// Returns the descriptor's number in the child.
Result<QByteArray> Launch::pass(FileDescriptor descriptor, const RawPath &purpose)
{
    if (!descriptor) {
        const QString cause = qt_error_string();
        return fail(Tr::tr("Cannot prepare %1 for the sandbox: %2").arg(QFile::decodeName(purpose), cause));
    }
    m_spec.passedDescriptors.append(m_descriptors.emplace_back(std::move(descriptor)).get());
    return QByteArray::number(ProcessSpec::firstPassedDescriptor + m_spec.passedDescriptors.size() - 1);
}

} // namespace sadna
