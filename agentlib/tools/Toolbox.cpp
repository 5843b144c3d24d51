#include "agentlib/tools/Toolbox.h"

namespace sadna {
namespace {

QString toolNames(const Tools &tools)
{
    QStringList names;
    for (const std::shared_ptr<Tool> &tool : tools)
        names.append(tool->name());
    return names.join(", "_L1);
}

bool isServerTool(const QString &name)
{
    return name.startsWith("mcp__"_L1);
}

// A rule about some of a tool's calls, such as "Bash(rm *)", is the policy's business and leaves the tool in.
QList<Rule> wholeToolRules(const QStringList &names)
{
    QList<Rule> rules;
    for (const QString &name : names) {
        if (const Result<Rule> rule = Rule::parse(name, {}); rule && !name.contains(u'('))
            rules.append(*rule);
    }
    return rules;
}

} // namespace

Result<Toolbox> Toolbox::create(Tools builtIn, std::shared_ptr<ToolSource> source, const SettingsOverrides &overrides)
{
    Toolbox toolbox;
    toolbox.m_builtIn = std::move(builtIn);
    toolbox.m_source = std::move(source);
    for (const std::shared_ptr<Tool> &tool : std::as_const(toolbox.m_builtIn)) {
        if (std::ranges::count(toolbox.m_builtIn, tool->name(), &Tool::name) > 1)
            return fail(Tr::tr("Two tools are named “%1”.").arg(tool->name()), ErrorKind::Usage);
    }
    QStringList named = overrides.disallowedTools;
    named.removeIf([](const QString &name) {
        return name.contains(u'(') || name.contains(u'*') || name == dispatchToolName || name == toolSearchName;
    });
    for (const QString &name : named + overrides.tools.value_or(QStringList())) {
        if (!Rule::parse(name, {}) ||
            (!isServerTool(name) && std::ranges::count(toolbox.m_builtIn, name, &Tool::name) == 0))
            return fail(Tr::tr("There is no tool “%1”. The tools are: %2.").arg(name, toolNames(toolbox.m_builtIn)),
                        ErrorKind::Usage);
    }
    toolbox.narrow(overrides.tools, overrides.disallowedTools);
    return toolbox;
}

void Toolbox::narrow(const std::optional<QStringList> &only, const QStringList &leftOut)
{
    m_leftOut += wholeToolRules(leftOut);
    if (only)
        m_only.append(wholeToolRules(*only));
    m_builtIn.removeIf([this](const std::shared_ptr<Tool> &tool) { return !exists(tool->name()); });
    if (only && std::ranges::none_of(*only, isServerTool))
        m_source.reset();
}

QList<ToolDefinition> Toolbox::definitions(const Cancellation &cancellation) const
{
    QList<ToolDefinition> definitions;
    for (const std::shared_ptr<Tool> &tool : m_builtIn)
        definitions.append(tool->definition());
    for (const std::shared_ptr<Tool> &tool : m_source ? m_source->toolsToList(cancellation) : Tools()) {
        if (!isServerTool(tool->name()) || exists(tool->name()))
            definitions.append(tool->definition());
    }
    return definitions;
}

Result<std::shared_ptr<Tool>> Toolbox::find(const QString &name, const Cancellation &cancellation) const
{
    if (const auto found = std::ranges::find(m_builtIn, name, &Tool::name); found != m_builtIn.end())
        return *found;
    if (m_source) {
        Result<std::shared_ptr<Tool>> found = m_source->find(name, cancellation);
        // A rule may be about the tool's own name, of which the model knows only an alias.
        const QString ownName = found && *found ? (*found)->name() : name;
        if ((!found || *found) && (!isServerTool(name) || exists(ownName)))
            return found;
    }
    return fail(u"There is no tool named “%1”. The built-in tools are: %2."_s.arg(name, toolNames(m_builtIn)));
}

bool Toolbox::has(const QString &builtInName) const
{
    return std::ranges::count(m_builtIn, builtInName, &Tool::name) > 0;
}

QList<Payload> Toolbox::news(const ConversationState &state) const
{
    return m_source ? m_source->news(state) : QList<Payload>();
}

bool Toolbox::exists(const QString &name) const
{
    const auto covers = [&](const Rule &rule) { return rule.matches(name, {}); };
    return std::ranges::none_of(m_leftOut, covers) &&
           std::ranges::all_of(m_only, [&](const QList<Rule> &list) { return std::ranges::any_of(list, covers); });
}

} // namespace sadna
