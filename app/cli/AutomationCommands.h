// `sadna-cli routine …` and `sadna-cli check …`.
#pragma once

#include "agentlib/automation/routines/RoutineFile.h"
#include "app/cli/Command.h"

namespace sadna::cli {

QList<Command> routineCommands();
QList<Command> checkCommands();

// Adds NAME and --project, parses, and finds the routine. `extra` names an argument that must follow.
Result<automation::RoutineFile> parseRoutineArguments(QCommandLineParser &parser, const QStringList &arguments,
                                                      const QString &extra = {});

Result<ExitStatus> runRoutineCommand(QCommandLineParser &parser, const QStringList &arguments);

} // namespace sadna::cli
