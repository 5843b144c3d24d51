#include "agentlib/policy/SettingsFile.h"
#include "ui/dialogs/Parts.h"
#include "ui/settings/ListEditor.h"
#include "ui/settings/Pages.h"

namespace sadna {
namespace {

class NetworkPage : public SettingsPage
{
public:
    explicit NetworkPage(const ProjectSettings &settings)
        : m_domains(
              new ListEditor({.name = "domains",
                              .heading = Tr::tr("Allowed domains"),
                              .explanation = Tr::tr("Commands and WebFetch reach these without asking, and can send "
                                                    "them whatever the agent can read."),
                              .example = u"*.example.com"_s,
                              .check = checkHost},
                             settings.domains)),
          m_private(new ListEditor({.name = "privateHosts",
                                    .heading = Tr::tr("Private hosts"),
                                    .explanation = Tr::tr("A host on this machine or your own network needs an entry "
                                                          "here, even if its domain is allowed."),
                                    .example = u"registry.internal:8080"_s,
                                    .check = checkHost},
                                   settings.privateHosts))
    {
        QPushButton *registries = makeDialogButton("addRegistries", Tr::tr("Allow the public package registries"));
        registries->setToolTip(plainToolTip(packageRegistries().join(u'\n')));
        connect(registries, &QPushButton::clicked, this, [this] { m_domains->add(packageRegistries()); });
        auto *domains = new QVBoxLayout;
        domains->setSpacing(6);
        domains->addWidget(m_domains, 1);
        domains->addWidget(registries, 0, Qt::AlignLeading);
        column()->addLayout(domains, 2);
        column()->addWidget(m_private, 1);
    }

    Result<> store(ProjectSettings &settings) const override
    {
        SADNA_TRY(m_domains->store(settings.domains));
        return m_private->store(settings.privateHosts);
    }

private:
    ListEditor *m_domains;
    ListEditor *m_private;
};

} // namespace

SettingsPage *makeNetworkPage(const ProjectSettings &settings)
{
    return new NetworkPage(settings);
}

} // namespace sadna
