#include "agentlib/tools/CallTracker.h"

#include "agentlib/workspace/ChangeTracker.h"

#include <QFileInfo>

namespace sadna {
namespace {

QString failedSnapshotsText(const QStringList &paths)
{
    constexpr qsizetype mostNamed = 5;
    const QString names = paths.mid(0, mostNamed).join(", "_L1) + (paths.size() > mostNamed ? u", …"_s : QString());
    return Tr::
        tr("The changes to %n file(s) cannot be undone, as they have no snapshot: %1. A file gets none if it is "
           "unreadable, larger than %2 MB, or beyond %3 MB for the project, if it was ignored, or if its name is not UTF-8.",
           nullptr, int(paths.size()))
            .arg(names, QString::number(largestSnapshot >> 20), QString::number(snapshotRoom >> 20));
}

} // namespace

CallTracker::CallTracker(ChangeTracker &tracker) : m_tracker(tracker) {}

CallTracker::~CallTracker() = default;

ToolFinished CallTracker::run(const ToolCall &call, const std::function<ToolFinished()> &execute)
{
    const AccessKind kind = call.access.kind;
    const bool isCommand = kind == AccessKind::Command || kind == AccessKind::UnsandboxedCommand;
    ToolFinished result;
    // Only a command in the sandbox can be held to reading.
    const bool onlyReads = call.readOnly && kind == AccessKind::Command;
    if ((isCommand || kind == AccessKind::External) && !onlyReads) {
        result = runCommand(call, execute);
    } else if (kind == AccessKind::Edit) {
        result = runEdit(call, execute);
    } else {
        result = execute();
        recordBackground(call);
    }
    result.folders += std::exchange(m_folders, {});
    return result;
}

ToolFinished CallTracker::runCommand(const ToolCall &call, const std::function<ToolFinished()> &execute)
{
    const bool isFirst = !m_journal && !m_tracker.hasSnapshots();
    if (isFirst)
        call.host.showOutput(call.id, Tr::tr("Copying the project's files for undo. This is done once."));
    Result<> tracked = begin(call);
    if (isFirst)
        call.host.showOutput(call.id, {});
    ToolFinished result = execute();
    if (tracked)
        tracked = record(call);
    if (!tracked) {
        result.snapshotFailure = tracked.error().message;
        call.host.tellUser(
            {Tr::tr("The snapshot failed, so what this call changed cannot be undone. %1").arg(result.snapshotFailure),
             call.id});
    } else if (m_journal->isCutShort() && !std::exchange(m_hasToldOfLimit, true)) {
        call.host.tellUser({Tr::tr("The project has more than %L1 files, and undo covers only that many. List "
                                   "generated folders in .gitignore.")
                                .arg(ProjectFiles::Limits().entries),
                            call.id});
    }
    return result;
}

// An edit logs its own change. What is left to do is to keep it apart from those of commands, and to note new folders.
ToolFinished CallTracker::runEdit(const ToolCall &call, const std::function<ToolFinished()> &execute)
{
    recordBackground(call);
    const QString &path = call.access.target;
    QStringList missing;
    for (QString folder = QFileInfo(path).path(); !QFileInfo::exists(folder); folder = QFileInfo(folder).path())
        missing.prepend(folder);
    ToolFinished result = execute();
    for (const QString &folder : std::as_const(missing)) {
        if (const qint64 mode = FileStatus::of(folder).mode; mode != 0)
            m_folders.append({folder, 0, mode});
    }
    if (result.status == ToolStatus::Done)
        claimChanges(m_tracker.project(), {{.path = path, .after = {{result.seenHash, FileStatus::of(path).mode}}}});
    return result;
}

Result<> CallTracker::begin(const ToolCall &call)
{
    SADNA_TRY(openJournal());
    const QString line = call.access.kind == AccessKind::External ? QString() : call.access.target;
    return m_tracker.beginCommand(*m_journal, {m_tracker.conversation(), call.id, line, call.workingDirectory},
                                  call.policy, call.cancellation);
}

Result<> CallTracker::record(const ToolCall &call)
{
    SADNA_TRY(m_tracker.endCommand(*m_journal));
    QStringList failed;
    const auto recorder = [&](const QList<FileChanged> &changes, const QByteArrayList &contents) {
        for (const FileChanged &change : changes) {
            if (lacksSnapshot(change))
                failed.append(displayPath(change.path, m_tracker.project()));
        }
        return call.host.recordChanges(changes, contents);
    };
    const auto folders = recordCommandChanges(*m_journal, m_tracker.project(), m_tracker.conversation(), recorder);
    SADNA_TRY(folders);
    m_folders += *folders;
    if (!failed.isEmpty())
        call.host.tellUser({failedSnapshotsText(failed), call.id});
    return {};
}

void CallTracker::recordBackground(const ToolCall &call)
{
    if (!m_tracker.hasBackgroundChanges())
        return;
    const Result<> opened = openJournal();
    if (const Result<> recorded = opened ? record(call) : opened; !recorded)
        call.host.tellUser({Tr::tr("What the background commands changed may be missing from undo. %1")
                                .arg(recorded.error().message)});
}

Result<> CallTracker::openJournal()
{
    if (m_journal)
        return {};
    Result<std::unique_ptr<CommandJournal>> journal = openCommandJournal(m_tracker.project());
    SADNA_TRY(journal);
    m_journal = std::move(*journal);
    return {};
}

} // namespace sadna
