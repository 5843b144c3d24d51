#include "ui/mcp/VariableRows.h"

#include "ui/dialogs/Parts.h"
#include "ui/theme/Icons.h"

#include <QCheckBox>

namespace sadna::mcp {

class VariableRows::Row : public QWidget
{
public:
    explicit Row(const Variable &variable)
        : name(makeField("variableName", VariableRows::tr("Name"), VariableRows::tr("Name"))),
          value(makeField("variableValue", VariableRows::tr("Value"))),
          secret(new QCheckBox(VariableRows::tr("Secret"))), remove(makeDialogButton("removeVariable", {})),
          m_initial(variable), m_isGuessing(variable.name.isEmpty())
    {
        name->setText(variable.name);
        value->setText(variable.value);
        secret->setChecked(variable.isSecret);
        remove->setIcon(icon(u"cross"_s));
        remove->setFlat(true);
        remove->setFixedWidth(remove->sizeHint().height());
        remove->setAccessibleName(VariableRows::tr("Remove this row"));
        auto *row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addWidget(name, 2);
        row->addWidget(value, 3);
        row->addWidget(secret);
        row->addWidget(remove);
        const auto guess = [this] {
            if (m_isGuessing)
                secret->setChecked(makeVariable(name->text().trimmed(), value->text()).isSecret);
        };
        connect(name, &QLineEdit::textEdited, this, guess);
        connect(value, &QLineEdit::textEdited, this, guess);
        connect(secret, &QCheckBox::clicked, this, [this] { m_isGuessing = false; });
        connect(secret, &QCheckBox::toggled, this, &Row::mask);
        mask();
    }

    Variable variable() const
    {
        const bool isSecret = secret->isChecked();
        return {name->text().trimmed(), value->isModified() ? value->text().trimmed() : m_initial.value, isSecret,
                isSecret ? m_initial.secretId : QString()};
    }

    QLineEdit *const name;
    QLineEdit *const value;
    QCheckBox *const secret;
    QPushButton *const remove;

private:
    void mask()
    {
        value->setEchoMode(secret->isChecked() ? QLineEdit::Password : QLineEdit::Normal);
        value->setPlaceholderText(variable().secretId.isEmpty() ? VariableRows::tr("Value") : storedSecretText());
    }

    Variable m_initial;
    bool m_isGuessing;
};

VariableRows::VariableRows(const char *name, const QString &addText, const QList<Variable> &variables)
    : m_column(makeColumn(this)), m_add(makeDialogButton("", addText))
{
    setObjectName(QLatin1StringView(name));
    m_add->setObjectName(objectName() + "Add"_L1);
    m_column->setSpacing(4);
    m_column->addWidget(m_add, 0, Qt::AlignLeading);

    connect(m_add, &QPushButton::clicked, this, [this] { addRow({})->name->setFocus(); });
    for (const Variable &variable : variables)
        addRow(variable);
}

QList<Variable> VariableRows::variables() const
{
    QList<Variable> all;
    for (const Row *row : m_rows) {
        if (const Variable variable = row->variable(); !variable.name.isEmpty() || !variable.value.isEmpty())
            all.append(variable);
    }
    return all;
}

VariableRows::Row *VariableRows::addRow(const Variable &variable)
{
    auto *row = new Row(variable);
    m_column->insertWidget(int(m_rows.size()), row);
    m_rows.append(row);

    connect(row->remove, &QPushButton::clicked, this, [this, row] {
        m_rows.removeOne(row);
        m_add->setFocus();
        row->deleteLater();
    });
    return row;
}

QString storedSecretText()
{
    return VariableRows::tr("Stored. Type to replace it.");
}

} // namespace sadna::mcp
