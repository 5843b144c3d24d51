// The form for adding or changing one server.
#pragma once

#include "ui/dialogs/Dialog.h"
#include "ui/dialogs/Parts.h"
#include "ui/mcp/WatchedPool.h"

class QComboBox;
class QFormLayout;

namespace sadna::mcp {

class VariableRows;

class ServerEditor : public Dialog
{
    Q_OBJECT

public:
    ServerEditor(WatchedPool &pool, const std::optional<ServerConfig> &earlier, QWidget *parent);

signals:
    void saved(const sadna::mcp::ServerConfig &server);

private:
    bool hasUnsavedChanges() const override;
    QWidget *makeForm();
    void fill();
    void showTransport();
    ServerConfig edited() const;
    void test();
    void showTest();
    void save();

    WatchedPool &m_pool;
    const std::optional<ServerConfig> m_earlier;
    const ServerConfig m_initial;
    ServerConfig m_asOpened;
    std::shared_ptr<Server> m_tested;

    QFormLayout *m_form = nullptr;
    QLineEdit *m_name;
    QComboBox *m_scope;
    QComboBox *m_transport;
    QLineEdit *m_command;
    QLineEdit *m_arguments;
    QLineEdit *m_folder;
    VariableRows *m_environment;
    QLineEdit *m_url;
    VariableRows *m_headers;
    QLineEdit *m_clientId;
    QLineEdit *m_clientSecret;
    QLineEdit *m_callbackPort;
    VariableRows *m_inputs;
    PlainLabel *m_outcome;
    QPushButton *m_save;
};

} // namespace sadna::mcp
