#include "ui/mcp/ServersDialog.h"

#include "ui/mcp/ScopeChoice.h"
#include "ui/mcp/ServerEditor.h"
#include "ui/mcp/ServerImporter.h"
#include "ui/mcp/ServerPane.h"
#include "ui/theme/FlatStyle.h"
#include "ui/theme/Icons.h"

#include <QHeaderView>
#include <QStackedLayout>

namespace sadna::mcp {

ServersDialog::ServersDialog(const QString &project)
    : m_pool(project, nullptr), m_approvalText(makeCodeBox("mcpApprovalText", tr("What you would approve"))),
      m_withdraw(makeDialogButton("mcpWithdraw", tr("&Withdraw approval of .mcp.json"))),
      m_problems(makeMessage("mcpProblems")), m_failure(makeMessage("mcpFailure")),
      m_list(makeTable("mcpList", tr("Servers"), {tr("Server"), tr("Scope")})), m_pages(new QStackedLayout),
      m_hint(makeHint()), m_pane(new ServerPane(m_pool))
{
    setWindowTitle(tr("MCP servers"));
    const int line = fontMetrics().height();
    m_list->setFixedWidth(line * 15);
    m_list->setHeaderHidden(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto *column = new QVBoxLayout(this);
    auto *middle = new QHBoxLayout;
    column->addWidget(m_approval = makeApproval());
    column->addWidget(m_problems);
    column->addWidget(m_failure);
    column->addLayout(middle, 1);
    middle->setSpacing(12);
    middle->addWidget(m_list);
    middle->addLayout(m_pages, 1);
    m_pages->addWidget(m_hint);
    m_pages->addWidget(m_pane);
    column->addLayout(makeFooter());
    resize(line * 58, line * 38);
    findChild<QPushButton *>("mcpAdd")->setFocus(); // not the approval, which a stray Space would give

    connect(&m_pool, &WatchedPool::changed, this, &ServersDialog::showState);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ServersDialog::showCurrent);
    connect(m_pane, &ServerPane::editRequested, this, [this] { edit(m_current); });
    connect(m_pane, &ServerPane::removeRequested, this, &ServersDialog::askToRemove);
    connect(m_pane, &ServerPane::changeFailed, this,
            [this](const QString &message) { showMessage(m_failure, message, Color::Danger); });
    showState();
}

// They refer to the pool, which would otherwise go first.
ServersDialog::~ServersDialog()
{
    m_list->disconnect(this);
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
    delete m_pane;
}

QWidget *ServersDialog::makeApproval()
{
    auto *strip = new Strip(Color::WarningFill);
    strip->setObjectName("mcpApproval");
    strip->row()->setContentsMargins(12, 8, 12, 12);
    auto *title = new PlainLabel(tr("This project's .mcp.json asks to start these servers"));
    title->setFont(uiFont(QFont::DemiBold));
    QPushButton *approveButton = makeDialogButton("mcpApprove", tr("Appro&ve and start"));
    m_approvalText->setReadOnly(true);
    m_approvalText->setFixedHeight(fontMetrics().height() * 8);
    auto *heading = new QHBoxLayout;
    heading->addWidget(title, 1);
    heading->addWidget(approveButton);
    auto *column = new QVBoxLayout;
    column->setSpacing(6);
    column->addLayout(heading);
    column->addWidget(m_approvalText);
    strip->row()->addLayout(column);
    connect(approveButton, &QPushButton::clicked, this, [this] { approve(m_shownContent); });
    return strip;
}

QLayout *ServersDialog::makeFooter()
{
    QPushButton *add = makeDialogButton("mcpAdd", tr("&Add…"));
    QPushButton *import = makeDialogButton("mcpImport", tr("&Paste or import…"));
    QPushButton *close = makeDialogButton("mcpClose", tr("Close"));
    setPrimary(add);
    m_withdraw->setFlat(true);
    connect(add, &QPushButton::clicked, this, [this] { edit({}); });
    connect(import, &QPushButton::clicked, this, [this] {
        auto *importer = new ServerImporter(m_pool, this);
        connect(importer, &ServerImporter::saved, this, &ServersDialog::select);
        importer->open();
    });
    connect(m_withdraw, &QPushButton::clicked, this, [this] { approve({}); });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    auto *footer = new QHBoxLayout;
    for (QPushButton *button : {add, import, m_withdraw})
        footer->addWidget(button);
    footer->addStretch();
    footer->addWidget(close);

    return footer;
}

void ServersDialog::showState()
{
    const PoolState &state = m_pool.state();
    const RepositoryFile file = state.repositoryFile.value_or(RepositoryFile());
    if (std::exchange(m_shownContent, file.content) != file.content)
        m_approvalText->setPlainText(file.approvalText());
    m_approval->setVisible(state.awaitsApproval());
    m_withdraw->setVisible(file.isApproved);
    showMessage(m_problems, state.problems.join(u'\n'), Color::Danger);
    m_hint->setText(m_pool.isLoaded()
                        ? tr("MCP servers give the agent more tools, such as a browser, a database or an issue "
                             "tracker.\n\nAdd one by its command or URL, paste the JSON from its README, or "
                             "import those of Claude, VS Code or Cursor.")
                        : QString());
    m_list->setVisible(!state.entries.isEmpty());
    showList();
}

void ServersDialog::showList()
{
    QSignalBlocker quiet(m_list);
    const QList<PoolEntry> &entries = m_pool.state().entries;
    while (m_list->topLevelItemCount() > entries.size())
        delete m_list->topLevelItem(m_list->topLevelItemCount() - 1);
    for (int row = 0; row < entries.size(); ++row) {
        QTreeWidgetItem *item =
            row < m_list->topLevelItemCount() ? m_list->topLevelItem(row) : new QTreeWidgetItem(m_list);
        const ServerConfig &server = entries[row].config;
        const StatusLook look = serverLook(entries[row]);
        item->setText(0, server.name);
        item->setIcon(0, icon(look.icon, look.color));
        item->setToolTip(0, plainToolTip(look.name));
        item->setData(0, Qt::AccessibleTextRole, u"%1, %2"_s.arg(server.name, look.name));

        item->setText(1, scopeText(server.scope));
        item->setFont(1, smallFont());
        item->setForeground(1, color(Color::Muted));
        if (!m_list->currentItem() || isSameEntry(server, m_current))
            m_list->setCurrentItem(item);
    }
    quiet.unblock();
    showCurrent();
}

void ServersDialog::showCurrent()
{
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    const PoolEntry entry = m_pool.state().entries.value(row);
    m_current = entry.config;
    m_pane->showEntry(entry);
    m_pages->setCurrentIndex(row < 0 ? 0 : 1);
}

void ServersDialog::select(const ServerConfig &server)
{
    m_current = server;
    showList();
    m_list->setFocus();
}

void ServersDialog::edit(const std::optional<ServerConfig> &server)
{
    auto *editor = new ServerEditor(m_pool, server, this);
    connect(editor, &ServerEditor::saved, this, &ServersDialog::select);
    editor->open();
}

void ServersDialog::askToRemove()
{
    confirm(tr("Remove “%1” (%2), with its secrets and its sign-in?").arg(m_current.name, scopeText(m_current.scope)),
            tr("Remove"), [this, server = m_current] {
                change([server](const QString &project) { return removeServer(project, server); });
            });
}

void ServersDialog::approve(const QString &content)
{
    change([content](const QString &project) { return approveRepositoryFile(project, content); });
}

void ServersDialog::change(const WatchedPool::Work &work)
{
    m_pool.change(work, this, [this](const Result<> &result) {
        showMessage(m_failure, result ? QString() : result.error().message, Color::Danger);
    });
}

} // namespace sadna::mcp
