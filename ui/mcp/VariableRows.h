// Edits environment variables, headers or inputs. A secret is masked, and one in the keychain is never read back.
#pragma once

#include "agentlib/mcp/config/ServerConfig.h"

#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace sadna::mcp {

class VariableRows : public QWidget
{
    Q_OBJECT

public:
    VariableRows(const char *name, const QString &addText, const QList<Variable> &variables);

    // Without rows that were left blank.
    QList<Variable> variables() const;

private:
    class Row;

    Row *addRow(const Variable &variable);

    QVBoxLayout *m_column;
    QPushButton *m_add;
    QList<Row *> m_rows;
};

// What an empty field shows of a secret that is stored.
QString storedSecretText();

} // namespace sadna::mcp
