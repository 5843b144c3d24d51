// Where routines are kept. The user's own are trusted; any other is inert until its exact content is approved.
// These calls use the disk: keep them off the GUI thread.
#pragma once

#include "agentlib/automation/routines/Routine.h"

namespace sadna::automation {

struct RoutineFile {
    QString path; // absolute

    QString name() const;
    bool isOwn() const;
    // Names it in the crontab and in Sadna's data.
    QString key() const;
    // Holds its history, its lock and its breaker.
    QString stateFolder() const;

    bool operator==(const RoutineFile &) const = default;
};

// A file's content at one moment: what is approved, shown and run are the same bytes.
struct RoutineContent {
    RoutineFile file;
    QString text;
    QString hash;
    bool isApproved = false;

    // The error names the file. It is one if the content is not approved.
    Result<Routine> routine() const;
};

QString ownRoutinesFolder();

// The user's own, then those in the project's .sadna/routines. `project` may be empty.
QList<RoutineFile> listRoutines(const QString &project);
// By name, or by a path that has a slash in it.
Result<RoutineFile> findRoutine(const QString &name, const QString &project);
// Where a new one of the user's own would go. Fails for a bad or a taken name.
Result<RoutineFile> newRoutineFile(const QString &name);

Result<RoutineContent> readRoutine(const RoutineFile &file);
Result<> approveRoutine(const RoutineContent &content);
// What to tell the user who is asked to.
QString whatApprovalAllows();
// Checks the text, and that the file still has the content with `oldHash` (empty: that there is none).
Result<> saveRoutine(const RoutineFile &file, const QString &text, const QString &oldHash);

// The resolved folder that it works in.
Result<QString> projectOf(const RoutineFile &file, const Routine &routine);

struct RoutineTemplate {
    QString name;
    QString description;
    QString text;
};

// Each with `project` as its folder.
QList<RoutineTemplate> routineTemplates(const QString &project);

} // namespace sadna::automation
