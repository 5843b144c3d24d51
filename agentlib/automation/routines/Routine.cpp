#include "agentlib/automation/routines/Routine.h"

#include "agentlib/automation/AgentFields.h"
#include "agentlib/automation/routines/Placeholders.h"
#include "agentlib/automation/routines/Prechecks.h"
#include "agentlib/automation/schedule/CronTimes.h"

namespace sadna::automation {
namespace {

constexpr qsizetype mostSteps = 100;

// There the shell would pass on Sadna's reference to the value, and not the value.
bool hasVariableInSingleQuotes(const QString &command)
{
    static const QRegularExpression quoting(uR"re(\\.|"(?:[^"\\]|\\[\s\S])*+"|(?<!\S)#.*|('[^']*'))re"_s);
    for (const QRegularExpressionMatch &match : quoting.globalMatch(command)) {
        if (!placeholdersIn(match.captured(1)).isEmpty())
            return true;
    }
    return false;
}

void refuseVariables(Fields &fields, const char *key, const QStringList &values)
{
    if (const QStringList names = placeholdersIn(values.join(u'\n')); !names.isEmpty())
        fields.complain(key, Tr::tr("a variable such as {{%1}} is not filled in here").arg(names.first()));
}

class RoutineReader
{
public:
    Routine routine;

    void read(Fields &fields)
    {
        routine.description = fields.text("description");
        routine.project = fields.text("project");
        routine.schedule = fields.text("schedule");
        if (!routine.schedule.isEmpty())
            fields.checked("schedule", CronTimes::parse(routine.schedule));
        readVariables(fields);
        readPrechecks(fields);
        m_names.append(u"prechecks"_s);

        routine.agent = readAgentOptions(fields);
        routine.agent.sandbox = fields.flag("sandbox", true);
        routine.agent.mcpServers.saved = fields.commaList("mcp_servers");
        readStages(fields);
        fields.section("escalate", [this](Fields &section) { readEscalation(section); });
        fields.section("alert", [this](Fields &section) { readAlert(section); });
        routine.neverLose = fields.commaList("never_lose");
        refuseVariables(fields, "never_lose", routine.neverLose);
        refuseVariables(fields, "allowed_paths", routine.agent.allowedPaths);
        refuseVariables(fields, "deny", routine.agent.denyRules);
        fields.section("breaker", [this](Fields &section) {
            routine.breakerFailures = section.count("failures", routine.breakerFailures, 0);
            routine.breakerPauseMinutes = section.count("pause_minutes", routine.breakerPauseMinutes);
        });
    }

private:
    // The output's own fields, and the text of the last reply.
    QJsonObject outputSchema() const
    {
        QJsonObject schema = routine.agent.outputSchema.value_or(QJsonObject());
        QJsonObject properties = schema.value("properties"_L1).toObject();
        if (routine.agent.outputSchema && properties.isEmpty())
            return {};
        if (!properties.contains("text"_L1))
            properties.insert("text"_L1, QJsonObject{{"type", "string"}});
        return {{"properties", properties}};
    }

    QString textWithVariables(Fields &fields, const char *key, bool knowsOutput = false) const
    {
        const QString text = fields.text(key);
        for (const QString &name : placeholdersIn(text)) {
            if (!m_names.contains(name) && !(knowsOutput && schemaOfField(outputSchema(), name)))
                fields.complain(key, Tr::tr("there is no variable “%1”. Add it under “variables”, or write \\{{%1}} "
                                            "for the text itself")
                                         .arg(name));
        }
        return text;
    }

    void readVariables(Fields &fields)
    {
        for (const Yaml &entry : fields.entries("variables")) {
            const QString name = entry.key.trimmed();
            if (placeholdersIn(u"{{%1}}"_s.arg(name)) != QStringList{name})
                fields.complain(entry, Tr::tr("“%1” is no name for a variable. Use letters, digits and _").arg(name));
            else if (m_names.contains(name) || name == "prechecks"_L1)
                fields.complain(entry, Tr::tr("the variable “%1” is set already. Choose another name").arg(name));
            else if (entry.kind > Yaml::Kind::Scalar)
                fields.complain(entry, Tr::tr("the value of “%1” must be text. Put it in quotes").arg(name));
            else if (entry.isNothing())
                routine.requiredVariables.append(name);
            else
                routine.variables.insert(name, entry.text);
            m_names.append(name);
            if (m_names.size() > mostSteps)
                return fields.complain("variables", Tr::tr("there are too many"));
        }
    }

    void readPrechecks(Fields &fields)
    {
        fields.sections("prechecks", [this](Fields &item) { routine.prechecks.append(readPrecheck(item)); });
        routine.skipModel = SkipRule(fields.choice("skip_model", skipRuleNames()).value_or(0));
        if (routine.prechecks.size() > mostSteps)
            fields.complain("prechecks", Tr::tr("there are more than %1").arg(mostSteps));
        if (routine.prechecks.isEmpty() && routine.skipModel != SkipRule::Never)
            fields.complain("skip_model", Tr::tr("there are no pre-checks to go by"));
    }

    Precheck readPrecheck(Fields &fields) const
    {
        Precheck check{.name = fields.text("name")};
        int kinds = 0;
        for (const Precheck::Kind kind : {Precheck::Kind::Http, Precheck::Kind::Command, Precheck::Kind::Files}) {
            const QByteArray key = precheckKindNames().at(int(kind)).toLatin1();
            if (const QString target = textWithVariables(fields, key.constData()); !target.isEmpty()) {
                check.kind = kind;
                check.target = target;
                ++kinds;
            }
        }
        if (kinds != 1)
            fields.complain("prechecks",
                            Tr::tr("each needs exactly one of: %1").arg(precheckKindNames().join(", "_L1)));
        if (check.kind == Precheck::Kind::Command && hasVariableInSingleQuotes(check.target))
            fields.complain("command", Tr::tr("a variable has no value inside single quotes. Put it outside them"));
        if (check.kind == Precheck::Kind::Http) {
            if (placeholdersIn(check.target).isEmpty())
                fields.checked("http", httpAddress(check.target));
            check.status = fields.count("status", 0, 100);
            check.maxLatencyMs = fields.count("max_latency_ms", 0);
        }
        if (check.kind != Precheck::Kind::Files) {
            check.timeoutSeconds = fields.count("timeout_seconds", check.kind == Precheck::Kind::Http ? 10 : 60);
            check.failsOn = QRegularExpression(fields.text("fails_on"), QRegularExpression::MultilineOption);
            if (!check.failsOn.isValid())
                fields.complain("fails_on", check.failsOn.errorString());
        }
        return check;
    }

    void readStages(Fields &fields)
    {
        if (const QString prompt = textWithVariables(fields, "prompt"); !prompt.isEmpty())
            routine.stages.append({prompt, routine.agent});
        fields.sections("stages", [this](Fields &item) {
            item.requiredText("prompt");
            routine.stages.append({textWithVariables(item, "prompt"), routine.agent});
            readStageOptions(item, routine.stages.last().agent);
        });
        if (routine.stages.isEmpty())
            fields.complain("prompt", Tr::tr("it is missing"));
        if (routine.stages.size() > mostSteps)
            fields.complain("stages", Tr::tr("there are more than %1").arg(mostSteps));
        for (qsizetype index = 0; index + 1 < routine.stages.size(); ++index)
            routine.stages[index].agent.outputSchema.reset();
    }

    void readEscalation(Fields &fields)
    {
        Escalation escalation{.when =
                                  fields.checked("when", Condition::parse(fields.requiredText("when"), outputSchema())),
                              .stage = {textWithVariables(fields, "prompt", true), routine.agent}};
        fields.requiredText("model");
        readStageOptions(fields, escalation.stage.agent);
        if (escalation.stage.prompt.isEmpty())
            escalation.stage.prompt = u"A first look found something that may matter. Check its findings against the "
                                      "evidence, look deeper where needed, and give your own final answer."_s;
        routine.escalation = escalation;
    }

    void readAlert(Fields &fields)
    {
        Alerting &alert = routine.alert;
        if (const QString when = fields.text("when"); !when.isEmpty())
            alert.when = fields.checked("when", Condition::parse(when, outputSchema()));
        alert.message = textWithVariables(fields, "message", true);
        alert.webhook = fields.text("webhook");
        if (!alert.webhook.isEmpty() && !alert.webhook.startsWith(u'$') && !httpAddress(alert.webhook))
            fields.complain("webhook", Tr::tr("expected an address that starts with https://, or $NAME of a secret"));
        alert.desktop = fields.flag("desktop", false);
        alert.onFailure = fields.flag("on_failure", true);
        alert.onUnparsedOutput = fields.flag("on_unparsed_output", true);
        if (alert.webhook.isEmpty() && !alert.desktop)
            fields.complain("alert", Tr::tr("it would reach nobody. Give a webhook, or “desktop: true”"));
    }

    QStringList m_names = {"date", "time", "project", "routine"};
};

} // namespace

Result<Routine> parseRoutine(const QString &text)
{
    const Result<Yaml> yaml = parseYaml(text);
    SADNA_TRY(yaml);
    RoutineReader reader;
    SADNA_TRY(Fields::readMap(*yaml, [&](Fields &fields) { reader.read(fields); }));
    return reader.routine;
}

QStringList skipRuleNames()
{
    return {"never", "when-all-pass", "when-any-fails"};
}

QStringList precheckKindNames()
{
    return {"http", "command", "files"};
}

} // namespace sadna::automation
