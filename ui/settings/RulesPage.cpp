#include "agentlib/policy/SettingsFile.h"
#include "ui/settings/ListEditor.h"
#include "ui/settings/Pages.h"

namespace sadna {
namespace {

class RulesPage : public SettingsPage
{
public:
    RulesPage(const ProjectSettings &settings, QWidget *grants)
        : m_allow(
              new ListEditor({"allowRules", Tr::tr("Allow"), Tr::tr("Runs without asking, within the allowed paths."),
                              u"Bash(npm test *)"_s, checkRule},
                             settings.allowRules)),
          m_ask(new ListEditor({"askRules", Tr::tr("Ask"), Tr::tr("Asks in every mode, even if a rule allows it."),
                                u"Edit(migrations/**)"_s, checkRule},
                               settings.askRules)),
          m_deny(new ListEditor({"denyRules", Tr::tr("Deny"), Tr::tr("Refused, whatever else allows it."),
                                 u"Bash(git push *)"_s, checkRule},
                                settings.denyRules))
    {
        auto *grid = new QGridLayout;
        column()->addLayout(grid);
        int place = 0;
        for (QWidget *list : std::initializer_list<QWidget *>{m_allow, grants, m_ask, m_deny}) {
            grid->addWidget(list, place / 2, place % 2);
            grid->setColumnStretch(place % 2, 1);
            ++place;
        }
    }

    Result<> store(ProjectSettings &settings) const override
    {
        SADNA_TRY(m_allow->store(settings.allowRules));
        SADNA_TRY(m_ask->store(settings.askRules));
        return m_deny->store(settings.denyRules);
    }

private:
    ListEditor *m_allow;
    ListEditor *m_ask;
    ListEditor *m_deny;
};

} // namespace

SettingsPage *makeRulesPage(const ProjectSettings &settings, QWidget *grants)
{
    return new RulesPage(settings, grants);
}

} // namespace sadna
