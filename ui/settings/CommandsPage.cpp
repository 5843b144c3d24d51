#include "agentlib/core/Async.h"
#include "agentlib/policy/SettingsFile.h"
#include "ui/dialogs/Parts.h"
#include "ui/settings/ListEditor.h"
#include "ui/settings/Pages.h"
#include "ui/theme/TextDirection.h"

#include <QCheckBox>

namespace sadna {
namespace {

Result<> checkAssignment(const QString &text)
{
    if (!text.contains(u'='))
        return fail(Tr::tr("Write “%1” as NAME=value.").arg(text));
    return checkVariableName(text.section(u'=', 0, 0).trimmed());
}

QStringList assignmentsOf(const QMap<QString, QString> &variables)
{
    QStringList assignments;
    for (const auto &[name, value] : variables.asKeyValueRange())
        assignments.append(name + u'=' + value);
    return assignments;
}

class CommandsPage : public SettingsPage
{
public:
    explicit CommandsPage(const ProjectStatus &status)
        : m_probed(status.sandbox), m_sandbox(new QCheckBox(Tr::tr("Run commands in the sandbox"))),
          m_state(new PlainLabel), m_retry(makeDialogButton("checkSandbox", Tr::tr("Check again"))),
          m_variables(new ListEditor({.name = "environment",
                                      .heading = Tr::tr("Variables"),
                                      .explanation = Tr::tr("Every command gets these."),
                                      .example = u"NODE_ENV=test"_s,
                                      .check = checkAssignment},
                                     assignmentsOf(status.settings->environment))),
          m_inherited(new ListEditor({.name = "inheritedVariables",
                                      .heading = Tr::tr("Variables passed on"),
                                      .explanation = Tr::tr("Taken from Sadna's own environment."),
                                      .example = u"DATABASE_URL"_s,
                                      .check = checkVariableName},
                                     status.settings->inheritedVariables))
    {
        m_sandbox->setObjectName("sandbox");
        m_sandbox->setChecked(status.settings->sandbox);
        m_state->setObjectName("sandboxState");
        m_state->setWordWrap(true);
        m_state->setTextInteractionFlags(Qt::TextSelectableByMouse);
        QVBoxLayout *section =
            makeSection(Tr::tr("Sandbox"), Tr::tr("It holds commands to the allowed paths and domains."));
        section->addWidget(m_sandbox);
        section->addWidget(m_state);
        section->addWidget(m_retry, 0, Qt::AlignLeading);
        column()->addLayout(section);
        auto *lists = new QHBoxLayout;
        column()->addLayout(lists, 1);
        lists->addWidget(m_variables, 1);
        lists->addWidget(m_inherited, 1);

        connect(m_sandbox, &QCheckBox::toggled, this, &CommandsPage::showState);
        connect(m_retry, &QPushButton::clicked, this, [this, project = status.project] {
            m_state->setText(Tr::tr("Checking…"));
            whenReady(ProjectStatus::read(project), this, [this](const ProjectStatus &now) {
                m_probed = now.sandbox;
                showState();
            });
        });
        showState();
    }

    Result<> store(ProjectSettings &settings) const override
    {
        settings.sandbox = m_sandbox->isChecked();
        QStringList assignments;
        SADNA_TRY(m_variables->store(assignments));
        settings.environment.clear();
        for (const QString &assignment : std::as_const(assignments))
            settings.environment.insert(assignment.section(u'=', 0, 0).trimmed(), assignment.section(u'=', 1));
        return m_inherited->store(settings.inheritedVariables);
    }

private:
    void showState()
    {
        const bool isOn = m_sandbox->isChecked();
        if (!isOn)
            m_state->setText(
                Tr::tr("Commands run with all your rights. They can read hidden files and reach any host."));
        else if (m_probed)
            m_state->setText(Tr::tr("The sandbox works on this machine."));
        else
            m_state->setText(withLatinIsolated(
                Tr::tr("The sandbox cannot start, so every command asks first. %1").arg(m_probed.error().message)));
        m_state->setColor(isOn && m_probed ? Color::Success : Color::Danger);
        m_retry->setHidden(!isOn || m_probed);
    }

    Result<> m_probed;
    QCheckBox *m_sandbox;
    PlainLabel *m_state;
    QPushButton *m_retry;
    ListEditor *m_variables;
    ListEditor *m_inherited;
};

} // namespace

SettingsPage *makeCommandsPage(const ProjectStatus &status)
{
    return new CommandsPage(status);
}

} // namespace sadna
