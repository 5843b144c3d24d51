#include "agentlib/audit/Csv.h"
#include "agentlib/audit/Verification.h"
#include "app/cli/Exporting.h"

namespace sadna::cli {
namespace {

Result<ExitStatus> exportAudit(QCommandLineParser &parser, const QStringList &arguments)
{
    return runExport(parser, arguments,
                     {{u"json"_s, ExportFormat::Json}, {u"csv"_s, ExportFormat::Csv}, {u"html"_s, ExportFormat::Html}});
}

Result<ExitStatus> verifyAudit(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addPositionalArgument(u"FILE"_s, Tr::tr("A JSON export."));
    parser.addOption({u"head"_s, Tr::tr("The head hash that was shown at the export."), u"HASH"_s});
    const Result<QStringList> positional = parseArguments(parser, arguments, 1, 1);
    SADNA_TRY(positional);
    const Result<QString> expectedHead = parser.isSet(u"head"_s) ? parseHeadHash(parser.value(u"head"_s)) : QString();
    SADNA_TRY(expectedHead);
    const Result<CheckedTrail> checked = checkTrailFile(positional->first());
    SADNA_TRY(checked);

    const Trail &trail = checked->trail;
    const Result<> headMatches = expectedHead->isEmpty() ? Result<>() : checkHead(trail, *expectedHead);
    if (!checked->isIntact() || !headMatches) {
        printLine(Tr::tr("FAILED. %1").arg(checked->isIntact() ? headMatches.error().message : checked->fault));
        return Failure;
    }
    printLine(Tr::tr("OK. All %1 events, their contents and the readable part agree with the chain.")
                  .arg(trail.records.size()));
    printLine(Tr::tr("Head: %1").arg(trail.head()));
    printLine(expectedHead->isEmpty()
                  ? Tr::tr("It was not compared with an expected head: give one with --head.")
                  : Tr::tr("It is the expected head, so no event has changed since that was noted."));
    printLine(whatAChainLeavesOut());
    if (trail.isRedacted)
        printLine(redactionNotice());
    printLine(whatAChainProves());
    return Success;
}

Result<ExitStatus> exportSpending(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addOption({u"days"_s, Tr::tr("Only the last N days, today included."), u"N"_s});
    SADNA_TRY(parseArguments(parser, arguments, 0, 0));
    const Result<int> days = parser.isSet(u"days"_s) ? countOption(parser, u"days"_s) : 0;
    SADNA_TRY(days);
    const auto store = Store::open();
    SADNA_TRY(store);
    const Result<QList<DailySpending>> rows = dailySpending(**store, startOfLastDays(*days));
    SADNA_TRY(rows);
    return printFile(spendingCsv(*rows));
}

} // namespace

QList<Command> auditCommands()
{
    return {{u"audit export"_s, Tr::tr("Print a conversation's audit trail as JSON, CSV or HTML."), exportAudit},
            {u"audit verify"_s, Tr::tr("Check that an exported JSON trail is unchanged."), verifyAudit},
            {u"spending"_s, Tr::tr("Print the spending by day, project and model as CSV."), exportSpending}};
}

} // namespace sadna::cli
