#include "ui/settings/Pages.h"

#include <QDir>
#include <QListWidget>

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

class ToolsPage : public SettingsPage
{
public:
    ToolsPage(const ProjectSettings &settings, const QStringList &otherTools) : m_list(new QListWidget)
    {
        m_list->setObjectName("tools");
        m_list->setAccessibleName(Tr::tr("Tools"));
        QStringList names = builtInToolNames() + otherTools + settings.disabledTools;
        names.removeDuplicates();
        for (const QString &name : std::as_const(names))
            (new QListWidgetItem(name, m_list))
                ->setCheckState(settings.disabledTools.contains(name) ? Qt::Unchecked : Qt::Checked);
        QVBoxLayout *section =
            makeSection(Tr::tr("Tools"), Tr::tr("A call to a tool without a tick is refused. Bash can do what the "
                                                "file tools do: to keep files safe, use Paths."));
        section->addWidget(m_list);
        column()->addLayout(section);
    }

    Result<> store(ProjectSettings &settings) const override
    {
        for (int row = 0; row < m_list->count(); ++row) {
            const QListWidgetItem *item = m_list->item(row);
            if (item->checkState() == Qt::Checked)
                settings.disabledTools.removeAll(item->text());
            else if (!settings.disabledTools.contains(item->text()))
                settings.disabledTools.append(item->text());
        }
        return {};
    }

private:
    QListWidget *m_list;
};

} // namespace

SettingsPage *makeToolsPage(const ProjectSettings &settings, const QStringList &otherTools)
{
    return new ToolsPage(settings, otherTools);
}

} // namespace sadna
