#include "agentlib/automation/checks/JUnit.h"
#include "agentlib/automation/checks/Recording.h"
#include "app/cli/AutomationCommands.h"
#include "app/cli/McpCommands.h"
#include "app/cli/StopOnSignal.h"

#include <QDir>

namespace sadna::cli {
namespace {

using namespace automation;

// A folder stands for the YAML files in it.
Result<QStringList> checkFilesOf(const QStringList &paths)
{
    QStringList files;
    for (const QString &path : paths) {
        const QDir folder(path);
        const QStringList names = folder.entryList({u"*.yaml"_s, u"*.yml"_s}, QDir::Files);
        if (!QFileInfo(path).isDir())
            files.append(path);
        else if (names.isEmpty())
            return fail(Tr::tr("%1 has no .yaml file.").arg(path), ErrorKind::Usage);
        else
            std::ranges::transform(names, std::back_inserter(files),
                                   [&](const QString &name) { return folder.filePath(name); });
    }
    return files;
}

QString checkReportText(const CheckReport &report)
{
    const QStringList marks = {u"✓"_s, u"✗"_s, u"-"_s};
    QStringList lines = {u"%1 %2"_s.arg(report.passed() ? "PASS"_L1
                                        : report.error  ? "ERROR"_L1
                                                        : "FAIL"_L1,
                                        report.path)};
    for (const Finding &finding : report.findings) {
        lines.append(u"  %1 %2"_s.arg(marks[int(finding.verdict)], finding.expectation));
        for (const QString &line : finding.reason.split(u'\n', Qt::SkipEmptyParts))
            lines.append("      "_L1 + line);
    }
    if (report.error)
        lines.append("  "_L1 + report.error->message);
    if (!report.conversationId.isEmpty())
        lines.append("  "_L1 + Tr::tr("To look into it: sadna --resume %1").arg(report.conversationId));
    return lines.join(u'\n');
}

Result<ExitStatus> runChecks(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addPositionalArgument(u"FILE"_s, Tr::tr("A check, or a folder of them."), u"FILE..."_s);
    parser.addOptions({{"live", Tr::tr("Ask the model, at its price, in place of replaying the recorded replies.")},
                       {"model", Tr::tr("The model's id, over the file's."), "ID"},
                       {"junit", Tr::tr("Write a JUnit report; - is standard output."), "FILE"},
                       {"mcp-config", Tr::tr("MCP servers to start. Repeats."), "FILE"},
                       {"no-sandbox", Tr::tr("Run commands with all your rights.")}});
    const Result<QStringList> positional = parseArguments(parser, arguments, 1, arguments.size());
    SADNA_TRY(positional);
    const Result<QStringList> files = checkFilesOf(*positional);
    SADNA_TRY(files);
    const auto servers = readMcpConfigs(parser.values("mcp-config"));
    SADNA_TRY(servers);
    // Before anything is spent.
    QFile junit(parser.value("junit"));
    const bool printsXml = junit.fileName() == u'-';
    const auto cannotWrite = [&] {
        return Tr::tr("Cannot write %1: %2").arg(parser.value("junit"), junit.errorString());
    };
    if (parser.isSet("junit") &&
        std::ranges::any_of(*files, [&](const QString &file) { return QFileInfo(file) == QFileInfo(junit); }))
        return fail(Tr::tr("--junit needs a file of its own."), ErrorKind::Usage);
    if (parser.isSet("junit") &&
        !(printsXml ? junit.open(stdout, QIODevice::WriteOnly) : junit.open(QIODevice::WriteOnly)))
        return fail(cannotWrite(), ErrorKind::Usage);

    const auto print = [printsXml](const QString &text) { printsXml ? printError(text) : printLine(text); };
    QList<CheckReport> reports;
    for (const QString &file : *files) {
        const CheckRequest request{parser.isSet("live"), parser.value("model"), !parser.isSet("no-sandbox"), *servers};
        const StopOnSignal stopOnSignal(*request.control);
        reports.append(runCheck(file, request));
        print(checkReportText(reports.last()));
        if (request.control->cancellation().wasCancelled())
            break;
    }
    const qsizetype passed = std::ranges::count_if(reports, &CheckReport::passed);
    print(Tr::tr("%1 of %2 passed.").arg(passed).arg(files->size()));
    if (junit.isOpen() && (junit.write(junitXml(reports)) < 0 || !junit.flush()))
        return fail(cannotWrite());
    const auto isMisuse = [](const CheckReport &each) { return each.error && each.error->kind == ErrorKind::Usage; };
    return passed == files->size() ? Success : std::ranges::any_of(reports, isMisuse) ? WrongUsage : Failure;
}

Result<ExitStatus> saveAsCheck(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addPositionalArgument(u"ID"_s, Tr::tr("The conversation."));
    parser.addPositionalArgument(u"FILE"_s, Tr::tr("Where to. Default: the project's .sadna/checks."), u"[FILE]"_s);
    const Result<QStringList> positional = parseArguments(parser, arguments, 1, 2);
    SADNA_TRY(positional);
    const auto store = Store::open();
    SADNA_TRY(store);
    const Result<Recording> recording = recordCheck(**store, positional->first());
    SADNA_TRY(recording);
    const QString path = positional->value(1, suggestedCheckPath(*recording));
    SADNA_TRY(saveCheck(*recording, path));
    printLine(path);
    return Success;
}

} // namespace

QList<Command> checkCommands()
{
    // The longer name comes first, or it would be taken for a file.
    return {{u"check save"_s, Tr::tr("Make a check from a conversation."), saveAsCheck},
            {u"check"_s, Tr::tr("Run checks, each in a scratch copy of its project."), runChecks}};
}

} // namespace sadna::cli
