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

} // namespace

Result<Toolbox> Toolbox::create(Tools builtIn, std::shared_ptr<ToolSource> source, const SettingsOverrides &overrides)
{
    Toolbox toolbox;
    toolbox.m_leftOut = overrides.disallowedTools;
    if (overrides.tools)
        toolbox.m_only.emplace();
    for (const QString &name : overrides.tools.value_or(QStringList())) {
        const Result<Rule> rule = Rule::parse(name, {});
        if (!rule || (!isServerTool(name) && std::ranges::count(builtIn, name, &Tool::name) == 0))
            return fail(Tr::tr("There is no tool “%1”. The tools are: %2.").arg(name, toolNames(builtIn)),
                        ErrorKind::Usage);
        toolbox.m_only->append(*rule);
    }
    builtIn.removeIf([&](const std::shared_ptr<Tool> &tool) { return !toolbox.exists(tool->name()); });
    toolbox.m_builtIn = std::move(builtIn);
    if (!overrides.tools || std::ranges::any_of(*overrides.tools, isServerTool))
        toolbox.m_source = std::move(source);
    return toolbox;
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
    if (m_source && (!isServerTool(name) || exists(name))) {
        if (Result<std::shared_ptr<Tool>> found = m_source->find(name, cancellation); !found || *found)
            return found;
    }
    return fail(u"There is no tool named “%1”. The built-in tools are: %2."_s.arg(name, toolNames(m_builtIn)));
}

QList<Payload> Toolbox::news(const ConversationState &state) const
{
    return m_source ? m_source->news(state) : QList<Payload>();
}

bool Toolbox::exists(const QString &name) const
{
    const auto covers = [&](const Rule &rule) { return rule.matches(name, {}); };
    return !m_leftOut.contains(name) && (!m_only || std::ranges::any_of(*m_only, covers));
}

} // namespace sadna
