// The MCP servers of a project: the list, the approval of a repository's file, and the chosen server.
#pragma once

#include "ui/dialogs/Dialog.h"
#include "ui/dialogs/Parts.h"
#include "ui/mcp/WatchedPool.h"

class QStackedLayout;

namespace sadna::mcp {

class ServerPane;

class ServersDialog : public Dialog
{
    Q_OBJECT

public:
    explicit ServersDialog(const QString &project);
    ~ServersDialog() override;

private:
    QWidget *makeApproval();
    QLayout *makeFooter();
    void showState();
    void showList();
    void showCurrent();
    void select(const ServerConfig &server);
    void edit(const std::optional<ServerConfig> &server);
    void askToRemove();
    void approve(const QString &content);
    void change(const WatchedPool::Work &work);

    WatchedPool m_pool;
    ServerConfig m_current;
    QString m_shownContent; // of the repository's file
    QWidget *m_approval = nullptr;
    QPlainTextEdit *m_approvalText;
    QPushButton *m_withdraw;
    PlainLabel *m_problems;
    PlainLabel *m_failure;
    QTreeWidget *m_list;
    QStackedLayout *m_pages;
    PlainLabel *m_hint;
    ServerPane *m_pane;
};

} // namespace sadna::mcp
