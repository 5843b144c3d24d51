// One server's tools: their switches, what each costs in context, and a way to call one by hand.
#pragma once

#include "agentlib/mcp/ServerPool.h"
#include "ui/LatestResult.h"
#include "ui/dialogs/Parts.h"

class QStackedLayout;

namespace sadna::mcp {

class ToolsPage : public QWidget
{
    Q_OBJECT

public:
    ToolsPage();
    ~ToolsPage() override;

    void showEntry(const PoolEntry &entry);

signals:
    void switched(const QString &tool, bool on);

private:
    QWidget *makeTrial();
    void fillTable();
    const ToolInfo *currentTool() const;
    void showCurrentTool();
    void call();
    void endCall();

    PoolEntry m_entry;
    QString m_shownTool;
    std::shared_ptr<Cancellation> m_call; // null unless one is under way
    LatestResult m_calling;
    QStackedLayout *m_pages;
    PlainLabel *m_hint;
    QTreeWidget *m_table;
    QPlainTextEdit *m_about;
    QPlainTextEdit *m_arguments;
    QPushButton *m_callButton;
    QPlainTextEdit *m_result;
};

} // namespace sadna::mcp
