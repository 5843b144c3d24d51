// sadna-cli: the agent without a window.
#include "app/cli/AutomationCommands.h"
#include "app/cli/McpCommands.h"

#include <QCoreApplication>

namespace sadna::cli {
namespace {

QString overview(const QList<Command> &commands)
{
    QStringList lines = {Tr::tr("Usage: sadna-cli COMMAND [OPTIONS]"), {}};
    for (const Command &command : commands)
        lines.append("  "_L1 + command.name.leftJustified(24) + command.summary);
    lines += {{}, Tr::tr("Each command has --help. Exit status: 0 done, 1 failed or met a limit, 2 wrong usage.")};
    return lines.join(u'\n');
}

ExitStatus dispatch(const QStringList &arguments)
{
    const QList<Command> commands = runCommands() + conversationCommands() + auditCommands() + undoCommands() +
                                    mcpSetupCommands() + mcpConnectionCommands() + routineCommands() + checkCommands();
    for (const Command &command : commands) {
        const QStringList words = command.name.split(u' ');
        if (arguments.mid(0, words.size()) != words)
            continue;
        QCommandLineParser parser;
        parser.setApplicationDescription(command.summary);
        parser.addPositionalArgument(command.name, {}, command.name);
        const Result<ExitStatus> status = command.run(parser, arguments.mid(words.size()));
        if (status && std::ferror(stdout))
            return report({Tr::tr("Cannot write to standard output, so what was printed is incomplete.")});
        return status ? *status : report(status.error());
    }
    if (arguments == QStringList{u"--version"_s}) {
        printLine("Sadna " SADNA_VERSION ""_L1);
        return Success;
    }
    if (arguments.contains("--help"_L1) || arguments.contains("-h"_L1)) {
        printLine(overview(commands));
        return Success;
    }
    if (!arguments.isEmpty())
        report({Tr::tr("There is no command “%1”.").arg(arguments.mid(0, 2).join(u' '))});
    printError(overview(commands));
    return WrongUsage;
}

} // namespace
} // namespace sadna::cli

int main(int argc, char **argv)
{
    // GLib's event loop makes a system call for each event that crosses threads, and a stream has one for each delta.
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);
    return sadna::cli::dispatch(QCoreApplication::arguments().mid(1));
}
