// Splits a bash command line into the simple commands that it would run, wherever they hide.
#pragma once

#include <QStringList>

#include <optional>

namespace sadna {

struct SimpleCommand {
    QStringList assignments;   // NAME=value in front
    QStringList words;         // without their quotes
    bool hasExpansion = false; // some argument is known only when it runs
    bool writesFile = false;   // by a redirection
    QStringList writtenFiles;  // as the redirections name them

    QString text() const { return (assignments + words).join(u' '); }
};

// Empty when it cannot tell: bad syntax, syntax beyond this parser, or a program named by a variable.
std::optional<QList<SimpleCommand>> splitShellCommand(QStringView commandLine);

} // namespace sadna
