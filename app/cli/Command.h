// The commands of sadna-cli, and what they share.
#pragma once

#include "app/cli/Console.h"

#include <QCommandLineParser>

namespace sadna::cli {

struct Command {
    QString name; // one or two words, such as "conversations list"
    QString summary;
    // Gets a parser that has the command's name and summary, and the arguments after the name.
    Result<ExitStatus> (*run)(QCommandLineParser &parser, const QStringList &arguments);
};

QList<Command> runCommands();
QList<Command> conversationCommands();
QList<Command> auditCommands();
QList<Command> undoCommands();

// Returns the positional arguments. With --help it prints the help and ends the program.
Result<QStringList> parseArguments(QCommandLineParser &parser, const QStringList &arguments, qsizetype fewest,
                                   qsizetype most);

// The value of an option, which must be a whole number above 0.
Result<int> countOption(const QCommandLineParser &parser, const QString &name);

// A folder that must exist, resolved.
Result<QString> projectFolder(const QString &path);

} // namespace sadna::cli
