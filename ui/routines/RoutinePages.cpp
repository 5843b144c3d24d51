#include "ui/routines/RoutinePages.h"

#include "agentlib/providers/ModelCatalogue.h"

#include <QCompleter>
#include <QLineEdit>

namespace sadna {
namespace {

void addModelLine(YamlForm &form, const QString &label, const QString &path, const QString &hint)
{
    QStringList ids;
    for (const ModelInfo &model : ModelCatalogue::builtIn().models())
        ids.append(model.id);
    QLineEdit *edit = form.addLine(label, path, hint);
    edit->setCompleter(new QCompleter(ids, edit));
    edit->completer()->setFilterMode(Qt::MatchContains);
}

void addModeChoice(YamlForm &form, const QString &path, bool isOfStage)
{
    QList<std::pair<QString, QString>> modes = {{u"accept-edits"_s, Tr::tr("Edit files and run commands")},
                                                {u"plan"_s, Tr::tr("Read only")},
                                                {u"ask"_s, Tr::tr("Change only what a rule allows")},
                                                {u"bypass"_s, Tr::tr("Also use any host and MCP tool")}};
    if (isOfStage)
        modes.prepend({QString(), Tr::tr("As on the Agent page")});
    form.addChoice(Tr::tr("It may"), path, modes);
}

void fillTaskPage(YamlForm &form)
{
    form.addLine(Tr::tr("Description"), u"description"_s);
    form.addLine(Tr::tr("Folder"), u"project"_s, Tr::tr("~/my-project"));
    form.addLine(Tr::tr("Schedule"), u"schedule"_s, Tr::tr("As in cron: 0 2 * * * is every night at 02:00"));
    form.addParagraph(Tr::tr("Prompt"), u"prompt"_s, 14, Tr::tr("What the agent is to do"));
    form.addStructure(Tr::tr("Variables"), u"variables"_s, 4, Tr::tr("name: value"));
    form.addNote(
        Tr::tr("Write {{name}} for a variable. {{date}}, {{time}}, {{project}}, {{routine}} and {{prechecks}} are "
               "always there. One without a value is asked for at each run."));
}

void fillAgentPage(YamlForm &form)
{
    addModelLine(form, Tr::tr("Model"), u"model"_s, Tr::tr("The project's"));
    addModelLine(form, Tr::tr("Fallback model"), u"fallback_model"_s, Tr::tr("The project's"));
    form.addLine(Tr::tr("Connection"), u"provider"_s, Tr::tr("The project's"));
    form.addLine(Tr::tr("Effort"), u"effort"_s, Tr::tr("low, medium, high, xhigh or max"));
    form.addHeading(Tr::tr("Limits of one run"));
    form.addLine(Tr::tr("Budget in dollars"), u"max_budget_usd"_s, Tr::tr("The project's"));
    form.addLine(Tr::tr("Turns in a stage"), u"max_turns"_s, Tr::tr("The project's"));
    form.addLine(Tr::tr("Seconds"), u"timeout_seconds"_s, u"3600"_s);
    form.addHeading(Tr::tr("Permissions"));
    form.addNote(Tr::tr("A routine never waits for you. What would need your approval is denied."));
    addModeChoice(form, u"permission_mode"_s, false);
    form.addList(Tr::tr("Tools"), u"tools"_s,
                 Tr::tr("All. Or name some, as Read, Grep; or write: %1").arg(Tr::tr("none")), Tr::tr("none"));
    form.addList(Tr::tr("Allowed paths"), u"allowed_paths"_s, Tr::tr("The project's"));
    form.addList(Tr::tr("Allowed hosts"), u"allowed_domains"_s, Tr::tr("Beside the project's"));
    form.addList(Tr::tr("Allow rules"), u"allow"_s, Tr::tr("Such as Edit(docs/**)"));
    form.addList(Tr::tr("Deny rules"), u"deny"_s, Tr::tr("Such as Bash(git push *)"));
    form.addList(Tr::tr("MCP servers"), u"mcp_servers"_s,
                 Tr::tr("None. Name those of your saved ones that it may use"));
    form.addList(Tr::tr("Never lose"), u"never_lose"_s,
                 Tr::tr("Files that Sadna keeps a copy of until the run has not lost them"));
    form.addFlag(Tr::tr("Run commands in the sandbox"), u"sandbox"_s, true);
}

void addPrecheck(YamlForm &form, const QString &item)
{
    const auto has = [&](const char *key) {
        return !form.draft().at(item + u'/' + QLatin1StringView(key)).isNothing();
    };
    const bool isHttp = has("http");
    const bool isCommand = !isHttp && has("command");
    form.addHeading(isHttp      ? Tr::tr("An address answers")
                    : isCommand ? Tr::tr("A command succeeds")
                                : Tr::tr("Files are there"),
                    item);
    if (isHttp) {
        form.addLine(Tr::tr("Address"), item + "/http"_L1);
        form.addLine(Tr::tr("Status"), item + "/status"_L1, Tr::tr("Any from 200 to 299"));
        form.addLine(Tr::tr("Within milliseconds"), item + "/max_latency_ms"_L1, u"10000"_s);
    } else if (isCommand) {
        form.addParagraph(Tr::tr("Command"), item + "/command"_L1, 2);
    } else {
        form.addLine(Tr::tr("Pattern"), item + "/files"_L1);
    }
    if (isHttp || isCommand)
        form.addLine(Tr::tr("Fails on"), item + "/fails_on"_L1, Tr::tr("A regular expression, such as ERROR|FATAL"));
    form.addLine(Tr::tr("Name"), item + "/name"_L1, Tr::tr("Optional"));
}

void fillPrechecksPage(YamlForm &form)
{
    form.addNote(
        Tr::tr("Pre-checks cost nothing, and their results go into the prompt. Commands run with your own rights, "
               "outside the sandbox."));
    form.addChoice(Tr::tr("Ask the model"), u"skip_model"_s,
                   {{u"never"_s, Tr::tr("Always")},
                    {u"when-all-pass"_s, Tr::tr("Only if a pre-check fails")},
                    {u"when-any-fails"_s, Tr::tr("Only if all pre-checks pass")}});
    for (std::size_t index = 0; index < form.draft().at(u"prechecks"_s).items.size(); ++index)
        addPrecheck(form, u"prechecks/%1"_s.arg(index));
    form.addAppenders(u"prechecks"_s, {{u"http"_s, Tr::tr("Add an address")},
                                       {u"command"_s, Tr::tr("Add a command")},
                                       {u"files"_s, Tr::tr("Add files")}});
}

void fillStagesPage(YamlForm &form)
{
    form.addNote(Tr::tr("Stages follow the prompt. Each goes on with the messages so far."));
    for (std::size_t index = 0; index < form.draft().at(u"stages"_s).items.size(); ++index) {
        const QString item = u"stages/%1"_s.arg(index);
        form.addHeading(Tr::tr("Stage %1").arg(index + 2), item);
        form.addParagraph(Tr::tr("Prompt"), item + "/prompt"_L1, 4);
        addModelLine(form, Tr::tr("Model"), item + "/model"_L1, Tr::tr("As on the Agent page"));
        addModeChoice(form, item + "/permission_mode"_L1, true);
    }
    form.addAppenders(u"stages"_s, {{u"prompt"_s, Tr::tr("Add a stage")}});
}

void fillOutputPage(YamlForm &form)
{
    form.addStructure(Tr::tr("Output schema"), u"output_schema"_s, 14,
                      Tr::tr("A JSON Schema, as JSON or YAML. Without one, the answer is text."));
    form.addHeading(Tr::tr("Escalation"));
    form.addNote(Tr::tr("If the output meets the condition, a stronger model goes on with the same messages."));
    form.addLine(Tr::tr("Escalate when"), u"escalate/when"_s, Tr::tr("Never. For example: status != ok"));
    addModelLine(form, Tr::tr("To the model"), u"escalate/model"_s, {});
    form.addParagraph(Tr::tr("With the prompt"), u"escalate/prompt"_s, 3, Tr::tr("Optional"));
}

void fillAlertsPage(YamlForm &form)
{
    form.addHeading(Tr::tr("Where alerts go"));
    form.addLine(Tr::tr("Webhook"), u"alert/webhook"_s,
                 Tr::tr("A Slack-compatible address, or $NAME of one in the key file"));
    form.addFlag(Tr::tr("Desktop notification"), u"alert/desktop"_s, false);
    form.addHeading(Tr::tr("When"));
    form.addLine(Tr::tr("On the condition"), u"alert/when"_s,
                 Tr::tr("For example: action_needed, score < 80, or always"));
    form.addParagraph(Tr::tr("With the message"), u"alert/message"_s, 2,
                      Tr::tr("The answer itself. {{name}} is a field of the output."));
    form.addFlag(Tr::tr("When the run fails"), u"alert/on_failure"_s, true);
    form.addFlag(Tr::tr("When the output cannot be parsed"), u"alert/on_unparsed_output"_s, true);
    form.addHeading(Tr::tr("Circuit breaker"));
    form.addLine(Tr::tr("Failures in a row"), u"breaker/failures"_s, u"3"_s);
    form.addLine(Tr::tr("Minutes to pause"), u"breaker/pause_minutes"_s, u"60"_s);
}

} // namespace

QList<RoutinePage> routinePages()
{
    return {{Tr::tr("&Task"), fillTaskPage},
            {Tr::tr("&Agent"), fillAgentPage},
            {Tr::tr("&Pre-checks"), fillPrechecksPage},
            {Tr::tr("Sta&ges"), fillStagesPage},
            {Tr::tr("&Output"), fillOutputPage},
            {Tr::tr("A&lerts"), fillAlertsPage}};
}

} // namespace sadna
