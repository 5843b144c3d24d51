#include "agentlib/workspace/Authorship.h"

#include "agentlib/workspace/WriteTargets.h"

#include <sys/stat.h>

namespace sadna {
namespace {

using Mention = WriteTargets::Mention;

// Too short for a person's save to be at all likely to fall into it.
constexpr qint64 momentNs = 1'000'000'000;

QList<Sighting> joinRuns(const QList<Sighting> &sightings)
{
    QList<Sighting> joined;
    QHash<QString, qsizetype> latest;
    for (const Sighting &sighting : sightings) {
        const qsizetype index = latest.value(sighting.path, -1);
        if (index >= 0 && !joined[index].after.differsFrom(sighting.before)) {
            joined[index] = {sighting.path, joined[index].before, sighting.after, sighting.bornNs, sighting.isHardLink};
        } else {
            latest.insert(sighting.path, joined.size());
            joined.append(sighting);
        }
    }
    joined.removeIf([](const Sighting &sighting) { return !sighting.before.differsFrom(sighting.after); });
    std::ranges::stable_sort(joined, {}, &Sighting::path);
    return joined;
}

std::optional<FileVersion> asFile(const SeenFile &seen)
{
    return seen.mode == 0 || S_ISDIR(seen.mode) ? std::nullopt : std::optional(FileVersion{seen.blob, seen.mode});
}

qint64 asFolder(const SeenFile &seen)
{
    return S_ISDIR(seen.mode) ? seen.mode : 0;
}

bool isSurelyTheCommands(const Sighting &sighting, const CommandRecord &record, Mention mention, bool namesAll)
{
    const qint64 endedNs = record.endedNs.value_or(0);
    const bool wasQuick = endedNs != 0 && endedNs - record.startedNs <= momentNs;
    if (mention == Mention::None)
        return wasQuick && !record.wasOverlapped && (!namesAll || sighting.isHardLink);
    // The user may have saved a named file too, well after the command wrote it.
    const qint64 changedNs = sighting.after.changedNs;
    if (changedNs - record.startedNs <= momentNs)
        return true;
    // Or well before, which only the last change's time would hide.
    const bool holdsNothingEarlier =
        mention == Mention::Overwritten || (mention == Mention::Named && sighting.before.mode == 0);
    return holdsNothingEarlier && endedNs != 0 && endedNs - changedNs <= momentNs;
}

} // namespace

CommandChanges attributeChanges(const CommandRecord &record)
{
    const QList<Sighting> sightings = joinRuns(record.sightings);
    if (sightings.isEmpty())
        return {};
    const WriteTargets targets(record.command.line, record.command.folder);
    QSet<qint64> knownInodes;
    QSet<QString> newFolders;
    QStringList deleted;
    bool rulesChanged = false;
    for (const Sighting &sighting : sightings) {
        knownInodes.insert(sighting.before.inode);
        rulesChanged |= sighting.path.endsWith("/.gitignore"_L1);
        if (asFolder(sighting.after) != 0 && asFolder(sighting.before) == 0)
            newFolders.insert(sighting.path);
        if (sighting.after.mode == 0)
            deleted.append(sighting.path);
    }
    const bool mayHaveMovedIgnored = targets.consumesMoreThan(deleted);

    CommandChanges changes;
    for (const Sighting &sighting : sightings) {
        const auto &[path, before, after, bornNs, isHardLink] = sighting;
        const Mention mention = targets.mentionOf(path, newFolders);
        // Older than the command, yet new to the snapshots: it was ignored, or has come from a place that is.
        const bool isNewcomer = after.mode != 0 && !mayBeSince(bornNs, record.startedNs) &&
                                !knownInodes.contains(after.inode) && (!isHardLink || mention == Mention::None);
        const bool isNew = before.mode == 0;
        if (isNewcomer && isNew && (!mayBeSince(after.changedNs, record.startedNs) || (rulesChanged && !asFile(after))))
            continue;
        if (asFolder(before) != asFolder(after))
            changes.folders.append({path, asFolder(before), asFolder(after)});
        if (!asFile(before) && !asFile(after))
            continue;
        // Under new rules, what looks new may be an ignored file that the command has rewritten.
        const bool mayHaveBeenIgnored = isNew && rulesChanged && !path.endsWith("/.gitignore"_L1);
        const bool mayHoldUsersContent = isNewcomer || mayHaveBeenIgnored || (mayHaveMovedIgnored && asFile(after));
        changes.files.append({.callId = record.command.callId,
                              .path = path,
                              .before = isNewcomer && mayHaveBeenIgnored ? FileVersion{{}, after.mode} : asFile(before),
                              .after = asFile(after),
                              .mayBeUsers = mayHoldUsersContent ||
                                            !isSurelyTheCommands(sighting, record, mention, targets.isComplete())});
    }
    return changes;
}

} // namespace sadna
