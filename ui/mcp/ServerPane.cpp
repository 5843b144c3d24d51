#include "ui/mcp/ServerPane.h"

#include "agentlib/mcp/PromptCommands.h"
#include "ui/Translations.h"
#include "ui/mcp/ToolsPage.h"
#include "ui/theme/FlatStyle.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QPointer>
#include <QScrollBar>
#include <QTabWidget>
#include <QUrl>

namespace sadna::mcp {

StatusLook serverLook(const PoolEntry &entry)
{
    switch (entry.status.state) {
    case ServerState::Starting:
        return {u"running"_s, Color::Link, Tr::tr("Starting")};
    case ServerState::Connected:
        return {u"check"_s, Color::Success, Tr::tr("Connected")};
    case ServerState::NeedsSignIn:
        return {u"dot"_s, Color::Warning, Tr::tr("Needs sign-in")};
    case ServerState::Failed:
        return {u"cross"_s, Color::Danger, Tr::tr("Failed")};
    case ServerState::Off:
        break;
    }
    return {u"circle"_s, Color::Muted, entry.isOverridden ? Tr::tr("Overridden") : Tr::tr("Off")};
}

ServerPane::ServerPane(WatchedPool &pool)
    : m_pool(pool), m_name(new PlainLabel), m_enabled(new QCheckBox(tr("E&nabled"))),
      m_summary(new PlainLabel({}, Color::Muted)), m_status(makeMessage("mcpStatus")),
      m_signIn(makeDialogButton("mcpSignIn", tr("&Sign in…"))),
      m_reconnect(makeDialogButton("mcpReconnect", tr("Rec&onnect"))),
      m_signOut(makeDialogButton("mcpSignOut", tr("Si&gn out"))), m_edit(makeDialogButton("mcpEdit", tr("&Edit…"))),
      m_remove(makeDialogButton("mcpRemove", tr("&Remove…"))), m_tabs(new QTabWidget), m_tools(new ToolsPage),
      m_prompts(makeCodeBox("mcpPrompts", tr("Prompts"))), m_log(makeCodeBox("mcpLog", tr("Log")))
{
    layOut();
    connectControls();
}

void ServerPane::layOut()
{
    QFont title = uiFont(QFont::DemiBold);
    title.setPointSizeF(proseFont().pointSizeF() * 1.15);
    m_name->setFont(title);
    m_enabled->setObjectName("mcpEnabled");
    m_summary->setFont(monoFont());
    m_summary->setElided(true);
    setPrimary(m_signIn);
    m_prompts->setPlaceholderText(tr("This server offers no prompts. Any that it adds become slash commands."));
    m_log->setPlaceholderText(tr("The log starts when the server is enabled."));
    for (QPlainTextEdit *box : {m_prompts, m_log}) {
        box->setReadOnly(true);
        box->setFrameShape(QFrame::NoFrame);
    }
    m_log->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_tabs->setObjectName("mcpTabs");
    m_tabs->setAccessibleName(tr("Details"));
    m_tabs->addTab(m_tools, tr("Too&ls"));
    m_tabs->addTab(m_prompts, tr("Pro&mpts"));
    m_tabs->addTab(m_log, tr("Log"));

    auto *heading = new QHBoxLayout;
    heading->addWidget(m_name);
    heading->addSpacing(8);
    heading->addWidget(m_enabled);
    heading->addStretch();
    for (QPushButton *button : {m_signIn, m_signOut, m_reconnect, m_edit, m_remove})
        heading->addWidget(button);
    QVBoxLayout *column = makeColumn(this);
    column->setSpacing(6);
    column->addLayout(heading);
    column->addWidget(m_summary);
    column->addWidget(m_status);
    column->addWidget(m_tabs, 1);
}

void ServerPane::connectControls()
{
    m_logPause.setSingleShot(true);
    m_logPause.setInterval(200);
    connect(&m_logPause, &QTimer::timeout, this, &ServerPane::showLog);
    connect(m_tabs, &QTabWidget::currentChanged, this, &ServerPane::showLog);
    connect(m_enabled, &QCheckBox::clicked, this, [this](bool on) {
        m_pool.changeSwitches(m_entry.config, [on](ServerConfig &server) { server.isEnabled = on; }, this, reporter());
    });
    connect(m_tools, &ToolsPage::switched, this, [this](const QString &tool, bool on) {
        m_pool.changeSwitches(
            m_entry.config, [tool, on](ServerConfig &server) { server.switchTool(tool, on); }, this, reporter());
    });
    connect(m_signIn, &QPushButton::clicked, this, &ServerPane::signIn);
    connect(m_signOut, &QPushButton::clicked, this, &ServerPane::signOutAndRestart);
    connect(m_reconnect, &QPushButton::clicked, this, [this] { m_entry.server->restart(); });
    connect(m_edit, &QPushButton::clicked, this, &ServerPane::editRequested);
    connect(m_remove, &QPushButton::clicked, this, &ServerPane::removeRequested);
}

void ServerPane::showEntry(const PoolEntry &entry)
{
    const bool isOtherServer = entry.server != m_entry.server;
    m_entry = entry;
    if (isOtherServer || entry.status.state != ServerState::Starting)
        m_signInPage.clear();
    if (isOtherServer) {
        disconnect(m_logWatch);
        if (entry.server)
            m_logWatch = connect(entry.server.get(), &Server::logChanged, &m_logPause, qOverload<>(&QTimer::start));
        showLog();
    }
    m_name->setText(entry.config.name);
    m_enabled->setChecked(entry.config.isEnabled);
    m_summary->setText(entry.config.fullSummary());
    m_summary->setToolTip(plainToolTip(m_summary->text()));
    m_signIn->setVisible(entry.status.state == ServerState::NeedsSignIn);
    m_signOut->setVisible(entry.status.isSignedIn && entry.status.state == ServerState::Connected);
    m_reconnect->setVisible(entry.server != nullptr);
    for (QPushButton *button : {m_edit, m_remove})
        button->setVisible(entry.config.scope != Scope::Repository);
    m_tools->showEntry(entry);
    showStatus();
    showPrompts();
}

void ServerPane::showStatus()
{
    const ServerStatus &status = m_entry.status;
    const StatusLook look = serverLook(m_entry);
    QString text = status.problem.isEmpty() ? look.name : inUserLanguage(status.problem);
    if (m_entry.isOverridden)
        text = tr("Not used: another server in the list has the same name, and comes first.");
    else if (!m_signInPage.isEmpty())
        text = tr("Sign in in your browser. If none has opened, go to %1").arg(m_signInPage);
    else if (status.state == ServerState::Connected)
        text = (QStringList{connectedText(m_entry)} + status.catalogue.warnings).join(u'\n');
    showMessage(m_status, text, look.color);
}

void ServerPane::showPrompts()
{
    QStringList entries;
    for (const PromptCommand &command : promptCommands({{m_entry}}))
        entries.append(u"/%1 %2\n    %3"_s.arg(command.name, command.arguments, command.description));
    if (const QString text = entries.join(u'\n'); text != m_prompts->toPlainText())
        m_prompts->setPlainText(text);
}

// Only while it is in sight. The server tells of more only once the log has been read.
void ServerPane::showLog()
{
    if (m_tabs->currentWidget() != m_log)
        return;
    QScrollBar *bar = m_log->verticalScrollBar();
    const int position = bar->value() == bar->maximum() ? std::numeric_limits<int>::max() : bar->value();
    m_log->setPlainText(m_entry.server ? m_entry.server->log().read() : QString());
    bar->setValue(position);
}

void ServerPane::signIn()
{
    m_entry.server->restart([pane = QPointer(this)](const QuestionAsked &question) {
        if (question.url.isEmpty())
            return QuestionAnswered();
        QMetaObject::invokeMethod(QCoreApplication::instance(), [pane, page = question.url] {
            if (!pane)
                return;
            pane->m_signInPage = page;
            pane->showStatus();
            QDesktopServices::openUrl(page);
        });
        return QuestionAnswered{.action = QuestionAction::Accept};
    });
}

void ServerPane::signOutAndRestart()
{
    const auto work = [entry = m_entry](const QString &) {
        Result<> result = signOut(entry.config);
        entry.server->restart();
        return result;
    };
    m_pool.change(work, this, reporter());
}

WatchedPool::Done ServerPane::reporter()
{
    return [this](const Result<> &result) {
        if (!result)
            emit changeFailed(result.error().message);
    };
}

} // namespace sadna::mcp
