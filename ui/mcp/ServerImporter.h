// Adds servers from pasted JSON or from another program's file, after showing what each would run.
#pragma once

#include "agentlib/mcp/config/ConfigJson.h"
#include "ui/LatestResult.h"
#include "ui/dialogs/Dialog.h"
#include "ui/dialogs/Parts.h"
#include "ui/mcp/WatchedPool.h"

class QComboBox;

namespace sadna::mcp {

class ServerImporter : public Dialog
{
    Q_OBJECT

public:
    ServerImporter(WatchedPool &pool, QWidget *parent);

signals:
    void saved(const sadna::mcp::ServerConfig &server);

private:
    void chooseFile();
    void read();
    void showImport(const Result<Import> &import);
    QList<ServerConfig> chosen() const;
    void save();

    WatchedPool &m_pool;
    QList<ServerConfig> m_found;
    LatestResult m_reading;
    QComboBox *m_source;
    QPlainTextEdit *m_text;
    QTreeWidget *m_table;
    QComboBox *m_scope;
    PlainLabel *m_outcome;
    QPushButton *m_save;
};

} // namespace sadna::mcp
