#include "agentlib/automation/checks/CheckRunner.h"

#include "agentlib/automation/MatchingFiles.h"
#include "agentlib/automation/checks/Replay.h"
#include "agentlib/automation/checks/ScratchCopy.h"
#include "agentlib/automation/yaml/Yaml.h"
#include "agentlib/core/Text.h"
#include "agentlib/policy/ResolvePath.h"
#include "agentlib/sandbox/bubblewrap/PrivateFolders.h"
#include "agentlib/store/Deletion.h"
#include "agentlib/workspace/TextFile.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

namespace sadna::automation {
namespace {

// Of all the check's prompts together.
struct Performance {
    QString text;
    QList<ToolCallRecord> calls;
    QSet<QString> toolNames; // that the model was offered
    std::optional<Money> cost = Money();
    QString conversationId;
    std::optional<AgentError> error;
};

Performance perform(const Check &check, const AgentOptions &options, const CheckRequest &request)
{
    Performance done;
    const Listener listener{.onEvent =
                                [&](const QString &, const Event &event, const ConversationState &state) {
                                    done.cost = state.spending().cost();
                                    if (const auto *started = event.as<ConversationStarted>()) {
                                        for (const ToolDefinition &tool : started->tools)
                                            done.toolNames.insert(tool.name);
                                    }
                                },
                            .control = request.control};
    const Agent agent(options);
    for (QString prompt : check.prompts) {
        prompt.replace(projectPlaceholder, options.workingDirectory);
        const AgentResult result = done.conversationId.isEmpty() ? agent.stream(prompt, listener)
                                                                 : agent.resume(done.conversationId, prompt, listener);
        const RunResult &soFar = resultSoFar(result);
        done.text = soFar.text;
        done.calls += soFar.toolCalls;
        if (done.conversationId.isEmpty())
            done.conversationId = soFar.conversationId;
        if (!result) {
            done.error = result.error();
            break;
        }
    }
    return done;
}

Finding finding(const QString &expectation, bool holds, const QString &reason)
{
    return {expectation, holds ? Finding::Verdict::Passed : Finding::Verdict::Failed, holds ? QString() : reason};
}

// Whatever the letter case, the line breaks or the way that accents are encoded.
bool mentions(const QString &text, const QString &words)
{
    const auto plain = [](const QString &each) { return each.normalized(QString::NormalizationForm_C).simplified(); };
    return plain(text).contains(plain(words), Qt::CaseInsensitive);
}

QList<Finding> judgeCalls(const Check &check, const Performance &done)
{
    QStringList tried;
    QStringList succeeded;
    for (const ToolCallRecord &call : done.calls) {
        tried.append(call.name);
        if (call.status == ToolStatus::Done)
            succeeded.append(call.name);
    }
    succeeded.removeDuplicates();
    const auto named = [](const QStringList &names, const QString &pattern) {
        return names.filter(QRegularExpression::fromWildcard(pattern, Qt::CaseInsensitive));
    };
    QList<Finding> findings;
    for (const QString &tool : check.expect.tools)
        findings.append(finding(Tr::tr("uses %1").arg(tool), !named(succeeded, tool).isEmpty(),
                                Tr::tr("The tools that were used with success: %1")
                                    .arg(succeeded.isEmpty() ? Tr::tr("none") : succeeded.join(", "_L1))));
    // A misspelt name would pass for ever.
    const QStringList known = done.toolNames.values() + check.agent.disallowedTools;
    const bool knowsAll = check.agent.allowedTools.contains(u"*"_s);
    for (const QString &tool : check.expect.noTools) {
        const bool exists = !knowsAll || tool.startsWith("mcp__"_L1) || !named(known, tool).isEmpty();
        findings.append(
            finding(Tr::tr("does not call %1").arg(tool), exists && named(tried, tool).isEmpty(),
                    exists ? Tr::tr("Calls: %1").arg(named(tried, tool).size()) : Tr::tr("There is no such tool.")));
    }
    if (check.expect.minCalls > 0)
        findings.append(finding(Tr::tr("tool calls: at least %1").arg(check.expect.minCalls),
                                tried.size() >= check.expect.minCalls, Tr::tr("Calls: %1").arg(tried.size())));
    return findings;
}

QList<Finding> judgeAnswer(const Expectations &expect, const Performance &done, bool isLive)
{
    const QString answer = Tr::tr("The answer: %1").arg(firstLine(done.text.simplified(), 500));
    QList<Finding> findings;
    for (const QString &word : expect.keywords)
        findings.append(finding(Tr::tr("says “%1”").arg(word), mentions(done.text, word), answer));
    for (const QString &word : expect.noKeywords)
        findings.append(finding(Tr::tr("does not say “%1”").arg(word), !mentions(done.text, word), answer));
    if (expect.maxCostUsd) {
        const Money most = Money::fromUsd(*expect.maxCostUsd);
        const QString expectation = Tr::tr("costs at most %1").arg(most.toString());
        findings.append(isLive ? finding(expectation, done.cost && *done.cost <= most,
                                         done.cost ? Tr::tr("It cost %1.").arg(done.cost->toString())
                                                   : Tr::tr("The cost is unknown."))
                               : Finding{expectation, Finding::Verdict::Skipped, Tr::tr("A replay costs nothing.")});
    }
    return findings;
}

Result<QList<Finding>> judgeFiles(const Expectations &expect, const QString &scratch)
{
    constexpr qint64 largestSearchedFile = 64 * 1024 * 1024;
    QList<Finding> findings;
    for (const ExpectedFile &expected : expect.files) {
        const Result<QStringList> files = matchingFiles(expected.pattern, scratch);
        SADNA_TRY(files);
        findings.append(
            finding(Tr::tr("leaves the file %1").arg(expected.pattern), !files->isEmpty(), Tr::tr("There is none.")));
        for (const QString &words : expected.texts) {
            const auto hasWords = [&](const QString &path) {
                // A link must not let a check search files outside its copy.
                const bool isInside = isWithin(resolvePath(path, {}).value_or(QString()), scratch);
                const QByteArray bytes =
                    isInside ? readSmallFile(path, largestSearchedFile).value_or(QByteArray()) : QByteArray();
                return mentions(QString::fromUtf8(displayBytes(bytes).value_or(bytes)), words);
            };
            findings.append(finding(Tr::tr("%1 has “%2”").arg(expected.pattern, words),
                                    std::ranges::any_of(*files, hasWords), Tr::tr("It has not.")));
        }
    }
    for (const QString &pattern : expect.noFiles) {
        const Result<QStringList> files = matchingFiles(pattern, scratch);
        SADNA_TRY(files);
        findings.append(finding(Tr::tr("leaves no file %1").arg(pattern), files->isEmpty(),
                                Tr::tr("There is %1.").arg(displayPath(files->value(0), scratch))));
    }
    return findings;
}

// Out of the sidebar, but there to be looked into if it failed or cost money. No verdict depends on this.
void putAway(CheckReport &report, const QString &scratch, bool isLive)
{
    QDir(snapshotFolder(scratch)).removeRecursively();
    QDir(QFile::decodeName(PrivateFolders::root()) + "/homes/"_L1 + projectKey(scratch)).removeRecursively();
    const auto store = Store::open();
    if (!store)
        return;
    if (report.passed() && !isLive) {
        std::ignore = deleteConversation(**store, std::exchange(report.conversationId, {}));
    } else {
        std::ignore =
            (*store)->rename(report.conversationId, Tr::tr("Check %1").arg(QFileInfo(report.path).fileName()));
        std::ignore = (*store)->setArchived(report.conversationId, true);
    }
}

Result<> runAndJudge(CheckReport &report, const CheckRequest &request)
{
    const Result<Check> check = readCheck(report.path);
    SADNA_TRY(check);
    if (!request.isLive && check->replies.empty())
        return fail(Tr::tr("%1 has no recorded replies. Run it with --live.").arg(report.path), ErrorKind::Usage);
    const QTemporaryDir folder(QDir::tempPath() + "/sadna-check-XXXXXX"_L1);
    if (!folder.isValid())
        return fail(Tr::tr("Cannot make a scratch folder: %1").arg(folder.errorString()));
    const QString scratch = QFileInfo(folder.path()).canonicalFilePath();
    SADNA_TRY(fillScratchFolder(*check, scratch, request.control->cancellation()));

    AgentOptions options = check->agent;
    options.workingDirectory = scratch;
    options.sandbox = request.sandbox;
    options.mcpServers.given = request.mcpServers;
    if (!request.model.isEmpty())
        options.model = request.model;
    const Replay replay(*check, scratch);
    if (!request.isLive)
        replay.install(options);
    const Performance done = perform(*check, options, request);
    if (done.conversationId.isEmpty())
        return fail(done.error->message,
                    done.error->kind == AgentError::Kind::Usage ? ErrorKind::Usage : ErrorKind::Other);

    report.conversationId = done.conversationId;
    report.cost = done.cost;
    report.findings = {finding(Tr::tr("the run completes"), !done.error, done.error ? done.error->message : QString())};
    if (!request.isLive) {
        const QStringList differences = replay.differences(done.calls);
        report.findings.append(
            finding(Tr::tr("the calls end as recorded"), differences.isEmpty(), differences.mid(0, 10).join(u'\n')));
    }
    const Result<QList<Finding>> files = judgeFiles(check->expect, scratch);
    SADNA_TRY(files);
    report.findings += judgeCalls(*check, done) + judgeAnswer(check->expect, done, request.isLive) + *files;
    putAway(report, scratch, request.isLive);
    return {};
}

} // namespace

CheckReport runCheck(const QString &path, const CheckRequest &request)
{
    QElapsedTimer clock;
    clock.start();
    CheckReport report{.path = path};
    if (const Result<> ran = runAndJudge(report, request); !ran)
        report.error = ran.error();
    report.durationMs = clock.elapsed();
    return report;
}

} // namespace sadna::automation
