#include "ui/mcp/ServerEditor.h"

#include "ui/Translations.h"
#include "ui/mcp/ScopeChoice.h"
#include "ui/mcp/VariableRows.h"
#include "ui/theme/FlatStyle.h"

#include <QFormLayout>
#include <QIntValidator>
#include <QProcess>
#include <QScrollArea>

namespace sadna::mcp {

ServerEditor::ServerEditor(WatchedPool &pool, const std::optional<ServerConfig> &earlier, QWidget *parent)
    : Dialog(parent), m_pool(pool), m_earlier(earlier), m_initial(earlier.value_or(ServerConfig())),
      m_name(makeField("mcpName", tr("Name"), tr("Its tools will be named mcp__NAME__TOOL"))),
      m_scope(makeScopeChoice(m_initial.scope)), m_transport(new QComboBox),
      m_command(makeField("mcpCommand", tr("Command"), u"npx"_s)),
      m_arguments(makeField("mcpArguments", tr("Arguments"), tr("-y package \"an argument with spaces\""))),
      m_folder(makeField("mcpFolder", tr("Folder"), tr("The project folder"))),
      m_environment(new VariableRows("mcpEnvironment", tr("Add a &variable"), m_initial.environment)),
      m_url(makeField("mcpUrl", tr("URL"), u"https://example.com/mcp"_s)),
      m_headers(new VariableRows("mcpHeaders", tr("Add a &header"), m_initial.headers)),
      m_clientId(makeField("mcpClientId", tr("OAuth client id"), tr("Only if the service has given you one"))),
      m_clientSecret(makeField("mcpClientSecret", tr("OAuth client secret"))),
      m_callbackPort(makeField("mcpCallbackPort", tr("Callback port"), tr("Any"))),
      m_inputs(new VariableRows("mcpInputs", tr("Add an input"), m_initial.inputs)),
      m_outcome(makeMessage("mcpOutcome")), m_save(makeDialogButton("mcpSave", tr("&Save")))
{
    setWindowTitle(earlier ? tr("Edit the MCP server") : tr("Add an MCP server"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(makeForm());
    QPushButton *testButton = makeDialogButton("mcpTest", tr("&Test connection"));
    QPushButton *cancel = makeDialogButton("mcpCancel", tr("Cancel"));
    setPrimary(m_save);
    m_save->setDefault(true);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(testButton);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_save);
    auto *column = new QVBoxLayout(this);
    column->addWidget(scroller, 1);
    column->addWidget(m_outcome);
    column->addLayout(buttons);
    resize(fontMetrics().height() * 40, fontMetrics().height() * 27);

    connect(m_transport, &QComboBox::currentIndexChanged, this, &ServerEditor::showTransport);
    connect(testButton, &QPushButton::clicked, this, &ServerEditor::test);
    connect(m_save, &QPushButton::clicked, this, &ServerEditor::save);
    connect(cancel, &QPushButton::clicked, this, &Dialog::discard);
    fill();
    showTransport();
    m_asOpened = edited();
}

bool ServerEditor::hasUnsavedChanges() const
{
    return edited() != m_asOpened;
}

QWidget *ServerEditor::makeForm()
{
    m_transport->setObjectName("mcpTransport");
    m_transport->addItems(
        {tr("A program on this machine (stdio)"), tr("A URL (Streamable HTTP)"), tr("A URL (older SSE)")});
    m_clientSecret->setEchoMode(QLineEdit::Password);
    m_callbackPort->setValidator(new QIntValidator(1, 65535, this));
    auto *sheet = new QWidget;
    m_form = new QFormLayout(sheet);
    m_form->setContentsMargins({});
    m_form->setHorizontalSpacing(12);
    m_form->addRow(tr("&Name"), m_name);
    m_form->addRow(tr("Available &in"), m_scope);
    m_form->addRow(tr("&Kind"), m_transport);
    m_form->addRow(tr("&Command"), m_command);
    m_form->addRow(tr("&Arguments"), m_arguments);
    m_form->addRow(tr("&Folder"), m_folder);
    m_form->addRow(tr("Environment"), m_environment);
    m_form->addRow(tr("&URL"), m_url);
    m_form->addRow(tr("Headers"), m_headers);
    m_form->addRow(tr("&OAuth client id"), m_clientId);
    m_form->addRow(tr("OAuth client s&ecret"), m_clientSecret);
    m_form->addRow(tr("Callback &port"), m_callbackPort);
    m_form->addRow(tr("Inputs"), m_inputs);
    m_form->setRowVisible(m_inputs, !m_initial.inputs.isEmpty());
    return sheet;
}

void ServerEditor::fill()
{
    m_name->setText(m_initial.name);
    m_transport->setCurrentIndex(int(m_initial.transport));
    m_command->setText(m_initial.command);
    m_arguments->setText(joinCommand(m_initial.arguments));
    m_folder->setText(m_initial.workingDirectory);
    m_url->setText(m_initial.url);
    const OAuthSettings &oauth = m_initial.oauth;
    m_clientId->setText(oauth.clientId);
    m_clientSecret->setPlaceholderText(oauth.clientSecret.secretId.isEmpty() ? QString() : storedSecretText());
    m_callbackPort->setText(oauth.callbackPort > 0 ? QString::number(oauth.callbackPort) : QString());
    m_name->setFocus();
}

void ServerEditor::showTransport()
{
    const bool isProgram = TransportKind(m_transport->currentIndex()) == TransportKind::Stdio;
    for (QWidget *field : std::initializer_list<QWidget *>{m_command, m_arguments, m_folder, m_environment})
        m_form->setRowVisible(field, isProgram);
    for (QWidget *field :
         std::initializer_list<QWidget *>{m_url, m_headers, m_clientId, m_clientSecret, m_callbackPort})
        m_form->setRowVisible(field, !isProgram);
    showMessage(m_outcome,
                isProgram ? tr("The program runs outside the sandbox, with all your rights.")
                          : tr("If the server wants you to sign in, you will be asked after saving."),
                Color::Muted);
}

ServerConfig ServerEditor::edited() const
{
    ServerConfig server{.name = m_name->text().trimmed(),
                        .scope = m_scope->currentData().value<Scope>(),
                        .transport = TransportKind(m_transport->currentIndex()),
                        .inputs = m_inputs->variables(),
                        .isEnabled = m_initial.isEnabled,
                        .disabledTools = m_initial.disabledTools};
    if (server.transport == TransportKind::Stdio) {
        server.command = m_command->text().trimmed();
        // A line of text cannot hold every list, such as one with an empty argument.
        server.arguments =
            m_arguments->isModified() ? QProcess::splitCommand(m_arguments->text()) : m_initial.arguments;
        server.workingDirectory = m_folder->text().trimmed();
        server.environment = m_environment->variables();
        return server;
    }
    server.url = m_url->text().trimmed();
    server.headers = m_headers->variables();
    server.oauth = m_initial.oauth;
    server.oauth.clientId = m_clientId->text().trimmed();
    server.oauth.callbackPort = m_callbackPort->text().toInt();
    if (server.oauth.clientId.isEmpty() || !m_clientSecret->text().isEmpty())
        server.oauth.clientSecret = {u"clientSecret"_s, m_clientSecret->text().trimmed(), true};
    return server;
}

void ServerEditor::test()
{
    m_tested.reset();
    if (const Result<> checked = checkConfig(edited()); !checked)
        return showMessage(m_outcome, checked.error().message, Color::Danger);
    showMessage(m_outcome, tr("Connecting… A first start may have to download the server."), Color::Muted);
    m_tested = Server::start(edited(), m_pool.project());
    connect(m_tested.get(), &Server::changed, this, &ServerEditor::showTest, Qt::QueuedConnection);
    showTest();
}

void ServerEditor::showTest()
{
    const ServerStatus status = m_tested ? m_tested->status() : ServerStatus();
    if (status.state == ServerState::Connected)
        showMessage(m_outcome, connectedText({.config = edited(), .status = status}), Color::Success);
    else if (status.state == ServerState::NeedsSignIn)
        showMessage(m_outcome, inUserLanguage(status.problem) + u' ' + tr("You can sign in after saving."),
                    Color::Warning);
    else if (status.state == ServerState::Failed)
        showMessage(m_outcome, inUserLanguage(status.problem), Color::Danger);
    else
        return;
    m_tested.reset();
}

void ServerEditor::save()
{
    m_tested.reset();
    m_save->setEnabled(false);
    const ServerConfig server = edited();
    m_pool.change(
        [server, earlier = m_earlier](const QString &project) { return saveServer(project, server, earlier); }, this,
        [this, server](const Result<> &result) {
            m_save->setEnabled(true);
            if (!result)
                return showMessage(m_outcome, result.error().message, Color::Danger);
            emit saved(server);
            accept();
        });
}

} // namespace sadna::mcp
