#include "ui/settings/Pages.h"

#include "ui/dialogs/Parts.h"

#include <QDir>

namespace sadna {
namespace {

// Each has its input schema among the program's resources.
QStringList builtInToolNames()
{
    QStringList names;
    for (const QFileInfo &schema : QDir(u":/sadna/prompts/tools"_s).entryInfoList({u"*.json"_s}))
        names.append(schema.baseName());
    return names;
}

QString purposeOf(const QString &tool)
{
    const QHash<QString, QString> purposes = {
        {u"Agent"_s, Tr::tr("Hands a task to a subagent")},
        {u"AskUserQuestion"_s, Tr::tr("Asks you a question")},
        {u"Bash"_s, Tr::tr("Runs a command")},
        {u"BashOutput"_s, Tr::tr("Reads the output of a background command")},
        {u"Edit"_s, Tr::tr("Changes part of a file")},
        {u"ExitPlanMode"_s, Tr::tr("Asks you to approve a plan")},
        {u"Glob"_s, Tr::tr("Finds files by name")},
        {u"Grep"_s, Tr::tr("Searches the text of files")},
        {u"KillShell"_s, Tr::tr("Stops a background command")},
        {u"NotebookEdit"_s, Tr::tr("Changes a cell of a Jupyter notebook")},
        {u"Read"_s, Tr::tr("Reads a file, an image or a PDF")},
        {u"Skill"_s, Tr::tr("Loads a skill's instructions")},
        {u"TodoWrite"_s, Tr::tr("Keeps the agent's checklist")},
        {u"ToolSearch"_s, Tr::tr("Looks up an MCP tool, when there are many")},
        {u"UseTool"_s, Tr::tr("Calls an MCP tool that it has looked up")},
        {u"WebFetch"_s, Tr::tr("Reads a web page")},
        {u"WebSearch"_s, Tr::tr("Searches the web")},
        {u"Write"_s, Tr::tr("Creates or replaces a file")},
    };
    return purposes.value(tool);
}

class ToolsPage : public SettingsPage
{
public:
    ToolsPage(const ProjectSettings &settings, const QStringList &otherTools)
        : m_list(makeTable("tools", Tr::tr("Tools"), {QString(), QString()}))
    {
        m_list->setHeaderHidden(true);
        QStringList names = builtInToolNames() + otherTools + settings.disabledTools;
        names.removeDuplicates();
        for (const QString &name : std::as_const(names)) {
            auto *item = new QTreeWidgetItem(m_list, {name, purposeOf(name)});
            item->setCheckState(0, settings.disabledTools.contains(name) ? Qt::Unchecked : Qt::Checked);
            item->setForeground(1, color(Color::Muted));
        }
        m_list->resizeColumnToContents(0);
        QVBoxLayout *section =
            makeSection(Tr::tr("Tools"), Tr::tr("A call to a tool without a tick is refused. Bash can do what the "
                                                "file tools do: to keep files safe, use Paths."));
        section->addWidget(m_list);
        column()->addLayout(section);
    }

    Result<> store(ProjectSettings &settings) const override
    {
        for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
            const QTreeWidgetItem *item = m_list->topLevelItem(row);
            if (item->checkState(0) == Qt::Checked)
                settings.disabledTools.removeAll(item->text(0));
            else if (!settings.disabledTools.contains(item->text(0)))
                settings.disabledTools.append(item->text(0));
        }
        return {};
    }

private:
    QTreeWidget *m_list;
};

} // namespace

SettingsPage *makeToolsPage(const ProjectSettings &settings, const QStringList &otherTools)
{
    return new ToolsPage(settings, otherTools);
}

} // namespace sadna
