#include "agentlib/loop/SubagentTool.h"

#include "agentlib/core/InEnglish.h"
#include "agentlib/core/Locations.h"
#include "agentlib/core/Text.h"
#include "agentlib/loop/Briefing.h"
#include "agentlib/loop/RunSummary.h"
#include "agentlib/loop/RunTools.h"
#include "agentlib/loop/TurnLoop.h"
#include "agentlib/tools/BuiltInTools.h"
#include "agentlib/tools/extensions/Extensions.h"

namespace sadna {
namespace {

// A subagent starts no others, and has no dealings with the user but approvals.
const QStringList parentsOwnTools = {subagentToolName, "TodoWrite", "AskUserQuestion", "ExitPlanMode"};

Result<AgentDefinition> findDefinition(const QString &name, const Policy &policy)
{
    QList<AgentDefinition> definitions = loadAgentDefinitions(policy).items;
    definitions.append({.name = u"general-purpose"_s});
    definitions.append({.name = u"Explore"_s, .tools = QStringList{"Read", "Grep", "Glob", "WebFetch", "WebSearch"}});
    QStringList names;
    for (const AgentDefinition &definition : std::as_const(definitions)) {
        if (definition.name.compare(name.isEmpty() ? u"general-purpose"_s : name, Qt::CaseInsensitive) == 0)
            return definition;
        names.append(definition.name);
    }
    return fail(u"There is no subagent_type “%1”. The types are: %2."_s.arg(name, names.join(", "_L1)));
}

// A family, such as "haiku", means its newest model, and nothing where the parent is not of that line.
QString modelIdFor(const QString &wanted, const ModelInfo &parent)
{
    const QString family = u"claude-%1-"_s.arg(wanted.toLower());
    for (const ModelInfo &model : ModelCatalogue::builtIn().models()) {
        if (model.id.startsWith(family))
            return parent.id.startsWith("claude-"_L1) && !parent.id.startsWith(family) ? model.id : parent.id;
    }
    return wanted.isEmpty() || wanted == "inherit"_L1 ? parent.id : wanted;
}

ToolFinished report(const ConversationState &state, const RunEnded &end)
{
    QString text;
    for (const Event &event : state.events() | std::views::reverse) {
        if (const auto *reply = event.as<Reply>(); reply && text.isEmpty())
            text = replyText(*reply);
    }
    if (text.size() > longestResult)
        text = leftWhole(text, longestResult) + "\n(The rest of the report was left out: it is too long.)"_L1;
    const int calls = int(std::ranges::count(state.steps(), Step::Kind::Call, &Step::kind));
    const QString summary = UserTr::tr("%n call(s)", nullptr, calls) + u" · "_s + state.spending().toString();
    if (end.outcome == Outcome::Completed)
        return {.text = text, .summary = summary};
    const bool wasStopped = end.outcome == Outcome::Stopped || end.outcome == Outcome::TimedOut;
    return {.status = wasStopped ? ToolStatus::Interrupted : ToolStatus::Failed,
            .text = u"The subagent did not finish, and may have made some changes. %1\nIts last words: %2"_s.arg(
                end.error.message, text.isEmpty() ? u"(none)"_s : text),
            .summary = summary};
}

class SubagentTool : public Tool
{
public:
    SubagentTool(Run &run, Journal &parent) : m_run(run), m_parent(parent) {}

    QString name() const override { return subagentToolName; }
    Result<Access> access(const ToolCall &) const override { return Access(); }
    bool runsInParallel() const override { return true; }
    bool makesCalls() const override { return true; }

    Result<ToolFinished> run(const ToolCall &call) const override
    {
        const QString prompt = call.text("prompt"_L1);
        if (prompt.trimmed().isEmpty())
            return fail(u"The prompt is empty."_s);
        const Result<AgentDefinition> definition = findDefinition(call.text("subagent_type"_L1), *call.policy);
        SADNA_TRY(definition);
        const Result<ModelChoice> model = chooseOwnModel(call, *definition);
        SADNA_TRY(model);
        const QSemaphoreReleaser place = m_run.waitFor(m_run.subagents);
        if (!place.semaphore())
            return fail(u"It had not started."_s);

        const Result<std::unique_ptr<Store>> store = Store::open();
        SADNA_TRY(store);
        Journal journal(m_parent, call.id, {}, store->get());
        SettingsOverrides settings = m_run.options.settings;
        settings.disallowedTools += definition->disallowedTools;
        Gatekeeper gatekeeper(m_run.conversation, settings, journal, m_run.control, m_run.isAttended);
        SADNA_TRY(gatekeeper.refresh());
        Result<Toolbox> tools = runTools(m_run, makeSubagentTool(m_run, journal), gatekeeper.policy()->settings());
        SADNA_TRY(tools);
        tools->narrow(definition->tools, definition->disallowedTools + parentsOwnTools);
        const QString role = QString::fromUtf8(embeddedFile(u"prompts/subagent.md"_s)) + definition->prompt;
        const QString system = systemPrompt(*gatekeeper.policy(), m_run.options.systemPrompt) + u'\n' + role;
        SADNA_TRY(journal.append(
            {ConversationStarted{m_run.conversation.project, system, tools->definitions(call.cancellation)},
             Prompt{prompt}}));
        const Result<RunEnded> end = TurnLoop(m_run, journal, gatekeeper, *tools, *model).takeTurns();
        SADNA_TRY(end);
        return report(journal.state(), *end);
    }

private:
    Result<ModelChoice> chooseOwnModel(const ToolCall &call, const AgentDefinition &definition) const
    {
        const QString asked = call.text("model"_L1);
        const QString id = modelIdFor(asked.isEmpty() ? definition.model : asked, m_run.model.access.model);
        return id == m_run.model.access.model.id ? m_run.model
                                                 : chooseOtherModel(m_run.model, id, m_run.options, call.cancellation);
    }

    Run &m_run;
    Journal &m_parent;
};

} // namespace

std::shared_ptr<Tool> makeSubagentTool(Run &run, Journal &parent)
{
    return std::make_shared<SubagentTool>(run, parent);
}

QList<Payload> subagentNews(const ConversationState &state, const Policy &policy)
{
    const Loaded<AgentDefinition> loaded = loadAgentDefinitions(policy);
    QString text;
    for (const AgentDefinition &definition : loaded.items)
        text += u"\n- %1: %2"_s.arg(definition.name, firstLine(definition.description, 500));
    if (!loaded.problems.isEmpty())
        text += "\nThese could not be loaded: "_L1 + loaded.problems.join(u' ');
    const QString topic = u"subagents"_s;
    const Note note{topic, "More types for the Agent tool:"_L1 + (text.isEmpty() ? u" none"_s : text)};
    if (state.lastNote(topic) == note.text || (text.isEmpty() && state.lastNote(topic).isEmpty()))
        return {};
    QList<Payload> news = {note};
    for (const QString &problem : loaded.problems)
        news.append(Notice{problem});
    return news;
}

} // namespace sadna
