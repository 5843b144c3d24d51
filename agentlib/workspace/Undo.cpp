#include "agentlib/workspace/Undo.h"

#include "agentlib/core/Text.h"
#include "agentlib/workspace/ChangeTracker.h"
#include "agentlib/workspace/FolderUndo.h"

#include <ranges>

#include <sys/stat.h>

namespace sadna {
namespace {

QList<Payload> noteOnFiles(const QString &text, const QStringList &paths, const QString &project)
{
    constexpr qsizetype mostNamed = 100;
    QStringList lines = {text};
    for (const QString &path : paths.mid(0, mostNamed))
        lines.append("- "_L1 + displayPath(path, project));
    if (paths.size() > mostNamed)
        lines.append(u"and %1 more"_s.arg(paths.size() - mostNamed));
    return paths.isEmpty() ? QList<Payload>() : QList<Payload>{Note{u"undo"_s, lines.join(u'\n')}};
}

// For an agent that knows the conversation up to `seq`.
QList<Payload> noteOnChangesSince(const ConversationState &state, qint64 seq)
{
    QSet<QString> changed;
    for (const Event *event : standingChanges(state, {.firstSeq = seq + 1}))
        changed.insert(event->as<FileChanged>()->path);
    QStringList paths = changed.values();
    paths.sort();
    return noteOnFiles(u"These files have changed since this point of the conversation. Read them again before you "
                       "rely on them:"_s,
                       paths, state.project());
}

const FileChanged &changeAt(const ConversationState &state, qint64 seq)
{
    return *state.events()[seq - 1].as<FileChanged>();
}

// Whether the change takes work of the agent's away. Each taking back of it turns that round.
bool removesWork(const ConversationState &state, qint64 seq)
{
    bool removes = false;
    for (; changeAt(state, seq).callId.isEmpty(); seq = changeAt(state, seq).takesBack.first()) {
        removes = !removes;
        if (changeAt(state, seq).takesBack.isEmpty())
            break;
    }
    return removes;
}

// Whether it only brings back what undos took away.
bool isRedo(const ConversationState &state, const QList<PlannedFile> &files)
{
    return !files.isEmpty() && std::ranges::all_of(files, [&](const PlannedFile &file) {
        return !file.takesBack.isEmpty() && removesWork(state, file.takesBack.first());
    });
}

QString undoDescription(const ConversationState &state, const QList<PlannedFile> &files)
{
    if (files.isEmpty())
        return Tr::tr("You took back changes to folders.");
    const QString what = files.size() == 1 ? displayPath(files.first().path, state.project())
                                           : Tr::tr("%n file(s)", nullptr, int(files.size()));
    return (isRedo(state, files) ? Tr::tr("You brought back changes to %1.") : Tr::tr("You took back changes to %1."))
        .arg(what);
}

// Logged first: whenever Sadna dies, what a file held is either still on disk or in the store.
Result<QList<FileChanged>> logUndo(ConversationWriter &writer, const UndoPlan &plan, const QList<PlannedFile> &files,
                                   const QList<FolderChange> &folders)
{
    QList<Payload> events;
    if (plan.rewindTo)
        events.append(Rewound{*plan.rewindTo});
    if (!files.isEmpty() || !folders.isEmpty())
        events.append(FilesRestored{undoDescription(writer.state(), files), folders});
    QList<FileChanged> changes;
    QByteArrayList contents;
    for (const PlannedFile &file : files) {
        FileChanged change{.path = file.path, .before = file.now, .after = file.wanted, .takesBack = file.takesBack};
        change.isRevert = plan.isRevert || std::ranges::all_of(file.takesBack, [&](qint64 seq) {
                              return changeAt(writer.state(), seq).isRevert;
                          });
        const Result<FileContent> before = plan.content(writer.store(), file.now);
        SADNA_TRY(before);
        const Result<FileContent> after = plan.content(writer.store(), file.wanted);
        SADNA_TRY(after);
        countLines(change, before->bytes, after->bytes);
        for (const std::optional<FileVersion> &version : {file.now, file.wanted}) {
            if (version && plan.contents->contains(version->blob))
                contents.append(plan.contents->value(version->blob));
        }
        events.append(changes.emplace_back(change));
    }
    if (!events.isEmpty())
        SADNA_TRY(writer.append(events, Database::Durability::Synced, contents));
    return changes;
}

// Folders stay open to their owner until the files in them are written.
void prepareFolders(const QList<FolderChange> &folders, PlanOutcome &outcome)
{
    const auto make = [&](const FolderChange &change) {
        if (const Result<> made = changeFolder(change); !made)
            outcome.failures.append(made.error().message);
    };
    for (const FolderChange &change : folders | std::views::reverse) {
        if (change.modeAfter == 0)
            make(change);
    }
    for (const FolderChange &change : folders) {
        if (change.modeAfter != 0)
            make({change.path, change.modeBefore, change.modeAfter | S_IRWXU});
    }
}

void closeFolders(const QList<FolderChange> &folders, PlanOutcome &outcome)
{
    for (const FolderChange &change : folders | std::views::reverse) {
        if (change.modeAfter == 0 || (change.modeAfter & S_IRWXU) == S_IRWXU)
            continue;
        if (const Result<> closed = changeFolder({change.path, change.modeAfter | S_IRWXU, change.modeAfter}); !closed)
            outcome.failures.append(closed.error().message);
    }
}

} // namespace

Result<PlanOutcome> carryOutUndo(ConversationWriter &writer, const UndoPlan &plan)
{
    const ConversationState &state = writer.state();
    if (state.events().size() != plan.logSize)
        return fail(Tr::tr("The conversation has gone on since the preview, so nothing was undone. Try again."),
                    ErrorKind::Busy);
    const QList<PlannedFile> files = plan.chosen();
    const QList<FolderChange> folders = possibleFolderChanges(plan.folders, plan.files, files);
    const bool bringsBack = isRedo(state, files);
    const Result<QList<FileChanged>> changes = logUndo(writer, plan, files, folders);
    SADNA_TRY(changes);
    claimChanges(state.project(), *changes);

    PlanOutcome outcome;
    const qsizetype deletions = std::ranges::count_if(files, [](const PlannedFile &file) { return !file.wanted; });
    QList<Result<>> written = plan.writeAll(writer.store(), files.first(deletions));
    prepareFolders(folders, outcome);
    written += plan.writeAll(writer.store(), files.sliced(deletions));
    closeFolders(folders, outcome);

    QList<Payload> afterwards;
    for (qsizetype index = 0; index < files.size(); ++index) {
        if (written[index]) {
            outcome.written.append(files[index].path);
        } else {
            outcome.failures.append(written[index].error().message);
            afterwards.append(cancellationOf(changes->at(index), state.events().size() - files.size() + index + 1));
        }
    }

    if (!outcome.failures.isEmpty()) {
        afterwards.append(Notice{Tr::tr("Not all of it could be done. %1").arg(outcome.failures.mid(0, 5).join(u' '))});
        SADNA_TRY(writer.append(afterwards));
    }
    const QString told = bringsBack ? u"The user brought back changes that they had undone in these files. Read them "
                                      "again before you rely on them:"_s
                                    : u"The user undid some or all of your changes to these files. Read them again "
                                      "before you rely on them, and do not repeat those changes unless asked:"_s;
    const QList<Payload> note =
        plan.rewindTo ? noteOnChangesSince(state, *plan.rewindTo) : noteOnFiles(told, outcome.written, state.project());
    if (!note.isEmpty())
        SADNA_TRY(writer.append(note));
    return outcome;
}

Result<QString> forkConversation(Store &store, const ConversationState &state, qint64 toSeq, const QString &title)
{
    QString id = newConversationId();
    const auto writer = ConversationWriter::open(store, id);
    SADNA_TRY(writer);
    QList<Event> events = state.events().first(toSeq);
    const auto isOfRun = [](const Event &event) {
        return event.line.isEmpty() && (event.as<RunStarted>() || event.as<RunEnded>());
    };
    const auto lastOfRun = std::find_if(events.crbegin(), events.crend(), isOfRun);
    QList<Payload> closing = noteOnChangesSince(state, toSeq);
    if (lastOfRun != events.crend() && lastOfRun->as<RunStarted>())
        closing.prepend(RunEnded());
    closing.append(Notice{Tr::tr("Forked from “%1”. Both conversations work on the same files.").arg(title)});
    const qint64 timeMs = events.last().timeMs;
    for (const Payload &payload : std::as_const(closing))
        events.append(Event{.timeMs = timeMs, .payload = payload});
    SADNA_TRY((*writer)->appendHistory(events));
    SADNA_TRY(store.rename(id, Tr::tr("%1 (fork)").arg(leftWhole(title, longestTitle / 2))));
    return id;
}

} // namespace sadna
