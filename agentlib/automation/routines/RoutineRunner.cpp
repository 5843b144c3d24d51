#include "agentlib/automation/routines/RoutineRunner.h"

#include "agentlib/AgentRun.h"
#include "agentlib/audit/Export.h"
#include "agentlib/automation/routines/MissedRuns.h"
#include "agentlib/automation/routines/Originals.h"
#include "agentlib/automation/routines/Placeholders.h"
#include "agentlib/automation/routines/RoutineKey.h"
#include "agentlib/automation/routines/StoredBreaker.h"
#include "agentlib/core/Redactor.h"
#include "agentlib/mcp/config/ConfigFiles.h"
#include "agentlib/policy/ResolvePath.h"
#include "agentlib/store/WriterLock.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>

namespace sadna::automation {
namespace {

Result<Variables> chooseVariables(const Routine &routine, const Variables &given)
{
    const QStringList known = routine.variables.keys() + routine.requiredVariables;
    Variables variables = routine.variables;
    for (const auto &[name, value] : given.asKeyValueRange()) {
        if (!known.contains(name))
            return fail(Tr::tr("The routine has no variable “%1”. It has: %2.")
                            .arg(name, known.isEmpty() ? Tr::tr("none") : known.join(", "_L1)),
                        ErrorKind::Usage);
        variables.insert(name, value);
    }
    for (const QString &name : routine.requiredVariables) {
        if (!variables.contains(name))
            return fail(
                Tr::tr("The variable “%1” has no value. Give it one in the file, or by --var %1=VALUE.").arg(name),
                ErrorKind::Usage);
    }
    return variables;
}

QString valueText(const QJsonValue &value)
{
    if (value.isString() || value.isNull())
        return value.toString();
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
}

// A template's folders need not be there before its first run.
bool isMadeByRun(const QString &allowedPath, const QString &project)
{
    return isWithin(resolvePath(allowedPath, project).value_or(project), project) &&
           !QFileInfo(allowedPath).fileName().contains(u'.');
}

// A run goes on without a server that is missing, and only its conversation says so.
Result<> tryServers(const Routine &routine, const QString &project)
{
    const QList<mcp::ServerConfig> servers = mcp::loadConfiguration(project).servers;
    for (const QString &name : routine.agent.mcpServers.saved.value_or(QStringList())) {
        if (std::ranges::count(servers, name, &mcp::ServerConfig::name) == 0)
            return fail(Tr::tr("No MCP server named “%1” is set up and approved.").arg(name), ErrorKind::Usage);
    }
    return {};
}

// An escalation may not come for months, and should not fail then.
Result<> tryStages(const Routine &routine, const QString &project)
{
    QList<Stage> stages = routine.stages;
    if (routine.escalation)
        stages.append(routine.escalation->stage);
    for (Stage &stage : stages) {
        stage.agent.workingDirectory = project;
        stage.agent.allowedPaths.removeIf([&](const QString &path) { return isMadeByRun(path, project); });
        SADNA_TRY(AgentRun(std::make_shared<AgentOptions>(stage.agent), {}).check());
    }
    return {};
}

class RoutineRun
{
public:
    RoutineRun(const RoutineRequest &request, Routine routine, Variables variables, RunRecord record)
        : m_request(request), m_routine(std::move(routine)), m_variables(std::move(variables)),
          m_record(std::move(record)), m_deadline(m_routine.agent.timeout)
    {
    }

    Result<RunRecord> run()
    {
        SADNA_TRY(makePrivateFolder(dataFolder()));
        SADNA_TRY(makePrivateFolder(m_request.file.stateFolder()));
        const std::optional<RunRecord> crashed = crashedRunBefore(m_request.file);
        const Result<WriterLock> lock = WriterLock::acquire(runLockPath(m_request.file));
        if (!lock && lock.error().kind == ErrorKind::Busy)
            return reportMissedRun(m_request.file, m_record, RunStatus::Overlapped,
                                   Tr::tr("The run before this one is still going."));
        SADNA_TRY(lock);
        StoredBreaker breaker(m_request.file, m_routine);
        // At once, since this run may be cut off too.
        if (crashed && m_routine.alert.onFailure)
            m_record.deliveries =
                sendAlert(m_routine.alert, Tr::tr("Sadna: an earlier run of %1 crashed").arg(m_record.routine),
                          (crashed->error + u'\n' + breaker.pauseText()).trimmed());
        if (!m_request.ignoresBreaker && !breaker.allow())
            return end(RunStatus::Paused, breaker.pauseText());
        SADNA_TRY(breaker.begin());
        SADNA_TRY(saveRecord(m_request.file, m_record));

        const Result<> worked = work();
        noteFailure(worked);
        noteFailure(keepAuditTrail());
        const Result<> remembered = breaker.end(m_record.status);
        noteFailure(remembered);
        alert(breaker.pauseText());
        return end(m_record.status, m_record.error);
    }

private:
    Result<RunRecord> end(RunStatus status, const QString &error)
    {
        m_record.status = status;
        m_record.error = error;
        m_record.endedMs = QDateTime::currentMSecsSinceEpoch();
        SADNA_TRY(saveRecord(m_request.file, m_record));
        return m_record;
    }

    void noteFailure(const Result<> &result)
    {
        if (result)
            return;
        if (m_record.status <= RunStatus::Skipped)
            m_record.status = RunStatus::Failed;
        m_record.error = (m_record.error + u' ' + result.error().message).trimmed();
    }

    Result<> work()
    {
        SADNA_TRY(rememberAlerting(m_request.file, m_routine.alert));
        const Result<QString> project = projectOf(m_request.file, m_routine);
        SADNA_TRY(project);
        m_project = *project;
        const QDateTime now = QDateTime::currentDateTime();
        m_variables.insert({{u"date"_s, now.date().toString(Qt::ISODate)},
                            {u"time"_s, now.time().toString(Qt::ISODate)},
                            {u"project"_s, m_project},
                            {u"routine"_s, m_record.routine}});
        const QStringList places = makeAllowedFolders();
        const bool isQuiet = runPrechecks();
        if (m_request.control->cancellation().wasCancelled()) {
            m_record.status = RunStatus::Stopped;
            return fail(Tr::tr("Stopped."));
        }
        if (isQuiet) {
            if (std::ranges::any_of(m_record.prechecks, &PrecheckResult::isBroken))
                return fail(Tr::tr("A pre-check could not be carried out, so there may be work left undone."));
            m_record.status = RunStatus::Skipped;
            return {};
        }
        const Result<Originals> originals = Originals::keep(
            m_routine.neverLose, m_project, m_request.file.stateFolder() + "/originals/"_L1 + m_record.id);
        SADNA_TRY(originals);
        noteFailure(askModels());
        if (Result<> released = originals->release(places); !released) {
            m_record.status = RunStatus::Failed;
            return released;
        }
        return {};
    }

    QStringList makeAllowedFolders() const
    {
        QStringList places;
        for (const QString &path : m_routine.agent.allowedPaths) {
            places.append(resolvePath(path, m_project).value_or(m_project));
            if (isMadeByRun(path, m_project))
                QDir().mkpath(places.last());
        }
        return places.isEmpty() ? QStringList{m_project} : places;
    }

    // The webhook's address is one, whatever its variable is called.
    Redactor secrets() const
    {
        Redactor redactor;
        redactor.addEnvironment();
        if (const Result<QUrl> address = webhookAddress(m_routine.alert.webhook); address && address->path().size() > 1)
            redactor.addSecret(address->toString(QUrl::FullyEncoded));
        return redactor;
    }

    // Whether they leave nothing for a model to do.
    bool runPrechecks()
    {
        const Redactor redactor = secrets();
        for (const Precheck &check : m_routine.prechecks)
            m_record.prechecks.append(
                runPrecheck(check, m_variables, m_project, redactor, m_request.control->cancellation()));
        m_variables.insert(u"prechecks"_s,
                           m_record.prechecks.isEmpty() ? QString() : precheckReport(m_record.prechecks));
        const bool allPassed = std::ranges::all_of(m_record.prechecks, &PrecheckResult::passed);
        return m_routine.skipModel == (allPassed ? SkipRule::WhenAllPass : SkipRule::WhenAnyFails);
    }

    Result<> askModels()
    {
        QList<Stage> stages = m_routine.stages;
        const auto showsPrechecks = [](const Stage &stage) {
            return placeholdersIn(stage.prompt).contains("prechecks"_L1);
        };
        if (!m_record.prechecks.isEmpty() && std::ranges::none_of(stages, showsPrechecks))
            stages.first().prompt += "\n\n{{prechecks}}"_L1;
        for (const Stage &stage : std::as_const(stages))
            SADNA_TRY(runStage(stage));
        if (m_routine.escalation) {
            const Result<bool> escalates = judge(m_routine.escalation->when);
            SADNA_TRY(escalates);
            m_record.escalated = *escalates;
            if (*escalates)
                SADNA_TRY(runStage(m_routine.escalation->stage));
        }
        const Result<bool> alerts = judge(m_routine.alert.when);
        SADNA_TRY(alerts);
        if (const QString message = fill(m_routine.alert.message).trimmed(); *alerts)
            m_record.alert = !message.isEmpty()         ? message
                             : !m_record.text.isEmpty() ? m_record.text
                                                        : Tr::tr("(no text)");
        m_record.status = RunStatus::Done;
        return {};
    }

    Result<bool> judge(const Condition &condition)
    {
        Result<bool> holds = condition.holds(outputFields());
        if (!holds)
            m_record.status = RunStatus::Unparsed;
        return holds;
    }

    QJsonObject outputFields() const
    {
        QJsonObject fields = m_record.output.toObject();
        if (!fields.contains("text"_L1))
            fields.insert("text"_L1, m_record.text);
        return fields;
    }

    QString fill(const QString &text) const
    {
        return fillPlaceholders(text, [this](const QString &name) {
            return m_variables.contains(name) ? m_variables[name] : valueText(fieldOf(outputFields(), name));
        });
    }

    // The budget and the time limit are for all stages together.
    Result<AgentOptions> optionsFor(const Stage &stage) const
    {
        AgentOptions options = stage.agent;
        options.workingDirectory = m_project;
        options.timeout = std::chrono::ceil<std::chrono::seconds>(m_deadline.remainingTimeAsDuration());
        if (options.timeout.count() <= 0)
            return fail(Tr::tr("The run reached its time limit of %1 s.").arg(m_routine.agent.timeout.count()));
        if (options.maxBudgetUsd > 0) {
            const Money budget = Money::fromUsd(options.maxBudgetUsd);
            if (m_spent >= budget)
                return fail(Tr::tr("The run has used up its budget of %1.").arg(budget.toString()));
            options.maxBudgetUsd = Money{budget.picoUsd - m_spent.picoUsd}.usd();
        }
        return options;
    }

    Result<> runStage(const Stage &stage)
    {
        const Result<AgentOptions> options = optionsFor(stage);
        SADNA_TRY(options);
        const Listener listener{.onEvent = [this](const QString &id, const Event &event,
                                                  const ConversationState &state) { takeEvent(id, event, state); },
                                .control = m_request.control};
        const QString id = m_record.conversationId;
        const AgentResult result = id.isEmpty() ? Agent(*options).stream(fill(stage.prompt), listener)
                                                : Agent(*options).resume(id, fill(stage.prompt), listener);
        // After a failed escalation, the first opinion is still worth having.
        if (const RunResult &soFar = resultSoFar(result); result || !soFar.text.isEmpty()) {
            m_record.text = soFar.text;
            m_record.output = soFar.output;
        }
        if (result)
            return {};
        if (result.error().kind == AgentError::Kind::Stopped)
            m_record.status = RunStatus::Stopped;
        else if (result.error().kind == AgentError::Kind::InvalidOutput)
            m_record.status = RunStatus::Unparsed;
        return fail(result.error().message);
    }

    void takeEvent(const QString &conversationId, const Event &event, const ConversationState &state)
    {
        m_spent = state.spending().known;
        m_record.cost = state.spending().cost();
        // At once, so that the run can be opened while it goes and after a crash. A broken store ends it anyway.
        if (std::exchange(m_record.conversationId, conversationId).isEmpty()) {
            std::ignore = saveRecord(m_request.file, m_record);
            if (const auto store = Store::open()) {
                std::ignore = (*store)->rename(conversationId, m_record.routine);
                std::ignore = (*store)->setRoutine(conversationId, m_record.routine);
            }
        }
        if (m_request.onEvent)
            m_request.onEvent(event, state);
    }

    Result<> keepAuditTrail()
    {
        if (m_record.conversationId.isEmpty())
            return {};
        const auto store = Store::open();
        SADNA_TRY(store);
        const Result<Exported> trail = exportConversation(**store, m_record.conversationId, ExportFormat::Json);
        SADNA_TRY(trail);
        const QString path = recordStem(m_request.file, m_record) + ".audit.json"_L1;
        SADNA_TRY(savePrivateFile(path, trail->bytes));
        m_record.auditFile = path;
        m_record.auditHead = trail->head;
        return {};
    }

    void alert(const QString &pauseText)
    {
        const Alerting &alerting = m_routine.alert;
        QString title = Tr::tr("Sadna: %1").arg(m_record.routine);
        const bool tellsFailure = (m_record.status == RunStatus::Failed && alerting.onFailure) ||
                                  (m_record.status == RunStatus::Unparsed && alerting.onUnparsedOutput);
        if (tellsFailure && (alerting.desktop || !alerting.webhook.isEmpty())) {
            title = (m_record.status == RunStatus::Failed ? Tr::tr("Sadna: %1 failed")
                                                          : Tr::tr("Sadna: the output of %1 cannot be parsed"))
                        .arg(m_record.routine);
            QStringList lines = {m_record.error, pauseText, m_record.alert};
            for (const PrecheckResult &check : std::as_const(m_record.prechecks))
                lines.append(check.passed ? QString()
                                          : Tr::tr("Pre-check failed: %1 (%2)").arg(check.name, check.summary));
            lines.append(m_record.text.isEmpty() ? QString() : Tr::tr("Its last answer: %1").arg(m_record.text));
            lines.removeAll(QString());
            m_record.alert = lines.join(u'\n');
        }
        if (m_record.alert.isEmpty())
            return;
        m_record.alert = secrets().redact(m_record.alert);
        m_record.deliveries = sendAlert(alerting, title, m_record.alert);
    }

    const RoutineRequest &m_request;
    const Routine m_routine;
    Variables m_variables;
    RunRecord m_record;
    QDeadlineTimer m_deadline;
    QString m_project;
    Money m_spent;
};

struct LoadedRoutine {
    Routine routine;
    Variables variables;
    QString hash;
};

Result<LoadedRoutine> loadForRun(const RoutineFile &file, const Variables &given)
{
    const Result<RoutineContent> content = readRoutine(file);
    SADNA_TRY(content);
    const Result<Routine> routine = content->routine();
    SADNA_TRY(routine);
    const Result<Variables> variables = chooseVariables(*routine, given);
    SADNA_TRY(variables);
    return LoadedRoutine{*routine, *variables, content->hash};
}

} // namespace

Result<RunRecord> runRoutine(const RoutineRequest &request)
{
    RunRecord record = newRunRecord(request.file);
    record.wasScheduled = request.isScheduled;
    const Result<LoadedRoutine> loaded = loadForRun(request.file, request.variables);
    if (!loaded && request.isScheduled)
        SADNA_TRY(reportMissedRun(request.file, record, RunStatus::Failed, loaded.error().message));
    SADNA_TRY(loaded);
    record.routineHash = loaded->hash;
    return RoutineRun(request, loaded->routine, loaded->variables, record).run();
}

Result<> tryRoutine(const RoutineFile &file, const Variables &variables)
{
    const Result<LoadedRoutine> loaded = loadForRun(file, variables);
    SADNA_TRY(loaded);
    const Result<QString> project = projectOf(file, loaded->routine);
    SADNA_TRY(project);
    if (!loaded->routine.alert.webhook.isEmpty())
        SADNA_TRY(webhookAddress(loaded->routine.alert.webhook));
    SADNA_TRY(tryKey(loaded->routine, *project));
    SADNA_TRY(tryServers(loaded->routine, *project));
    return tryStages(loaded->routine, *project);
}

} // namespace sadna::automation
