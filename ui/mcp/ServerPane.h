// One server: its status, what can be done with it, and its tools, prompts and log.
#pragma once

#include "ui/dialogs/Parts.h"
#include "ui/mcp/WatchedPool.h"
#include "ui/theme/StatusLook.h"

class QCheckBox;
class QTabWidget;

namespace sadna::mcp {

class ToolsPage;

StatusLook serverLook(const PoolEntry &entry);

class ServerPane : public QWidget
{
    Q_OBJECT

public:
    explicit ServerPane(WatchedPool &pool);

    void showEntry(const PoolEntry &entry);

signals:
    void editRequested();
    void removeRequested();
    void changeFailed(const QString &message);

private:
    void layOut();
    void connectControls();
    void showStatus();
    void showPrompts();
    void showLog();
    void signIn();
    void signOutAndRestart();
    WatchedPool::Done reporter();

    WatchedPool &m_pool;
    PoolEntry m_entry;
    QString m_signInPage; // while the browser is awaited
    QMetaObject::Connection m_logWatch;
    QTimer m_logPause;
    PlainLabel *m_name;
    QCheckBox *m_enabled;
    PlainLabel *m_summary;
    PlainLabel *m_status;
    QPushButton *m_signIn;
    QPushButton *m_reconnect;
    QPushButton *m_signOut;
    QPushButton *m_edit;
    QPushButton *m_remove;
    QTabWidget *m_tabs;
    ToolsPage *m_tools;
    QPlainTextEdit *m_prompts;
    QPlainTextEdit *m_log;
};

} // namespace sadna::mcp
