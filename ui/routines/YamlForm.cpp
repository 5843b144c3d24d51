#include "ui/routines/YamlForm.h"

#include "agentlib/automation/yaml/Fields.h"
#include "agentlib/automation/yaml/YamlText.h"
#include "ui/dialogs/Parts.h"
#include "ui/theme/TextDirection.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace sadna {
namespace {

using automation::Yaml;

constexpr int labelWidthInChars = 21;

void setHeightInLines(QPlainTextEdit &edit, int lines)
{
    edit.setFixedHeight(edit.fontMetrics().lineSpacing() * lines + 14);
}

} // namespace

YamlForm::YamlForm(YamlDraft &draft) : m_draft(draft), m_layout(new QFormLayout)
{
    auto *column = new QVBoxLayout(this);
    column->addLayout(m_layout);
    column->addStretch();
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_layout->setVerticalSpacing(8);
}

void YamlForm::addRow(const QString &label, QWidget *input)
{
    auto *caption = makeCaption(label, input);
    caption->setMinimumWidth(fontMetrics().averageCharWidth() * labelWidthInChars);
    input->setAccessibleName(label);
    m_layout->addRow(caption, input);
}

QLineEdit *YamlForm::addLine(const QString &label, const QString &path, const QString &hint)
{
    auto *edit = new QLineEdit(m_draft.at(path).text.trimmed());
    edit->setObjectName(path);
    edit->setPlaceholderText(withLatinIsolated(hint));
    edit->setCursorPosition(0);
    // The key that an item began with says what kind it is, so it stays while it is being retyped.
    const bool keepsKey = path.count(u'/') == 2 && !m_draft.at(path).isNothing() && hint.isEmpty();
    connect(edit, &QLineEdit::textChanged, this, [this, path, keepsKey](const QString &text) {
        m_draft.set(path, text.trimmed().isEmpty() && !keepsKey ? Yaml() : Yaml::plain(text.trimmed()));
    });
    addRow(label, edit);
    return edit;
}

void YamlForm::addList(const QString &label, const QString &path, const QString &hint, const QString &none)
{
    const Yaml &value = m_draft.at(path);
    QStringList items;
    for (const Yaml &item : value.items)
        items.append(item.text);
    auto *edit = new QLineEdit(value.kind != Yaml::Kind::List ? value.text
                               : items.isEmpty()              ? none
                                                              : items.join(", "_L1));
    edit->setObjectName(path);
    edit->setPlaceholderText(withLatinIsolated(hint));
    edit->setCursorPosition(0);
    connect(edit, &QLineEdit::textChanged, this, [this, path, none](const QString &text) {
        const QStringList typed = automation::splitAtCommas(text);
        m_draft.set(path, typed.isEmpty() ? Yaml() : Yaml::list(typed == QStringList{none} ? QStringList() : typed));
    });
    addRow(label, edit);
}

void YamlForm::addParagraph(const QString &label, const QString &path, int lines, const QString &hint)
{
    auto *edit = new QPlainTextEdit(m_draft.at(path).text.trimmed());
    edit->setObjectName(path);
    edit->setPlaceholderText(withLatinIsolated(hint));
    edit->setTabChangesFocus(true);
    setHeightInLines(*edit, lines);
    const bool keepsKey = path.count(u'/') == 2;
    connect(edit, &QPlainTextEdit::textChanged, this, [this, path, edit, keepsKey] {
        const QString text = edit->toPlainText().trimmed();
        m_draft.set(path, text.isEmpty() && !keepsKey ? Yaml() : Yaml::quoted(text));
    });
    addRow(label, edit);
}

void YamlForm::addStructure(const QString &label, const QString &path, int lines, const QString &hint)
{
    QPlainTextEdit *edit = makeCodeBox(path, label);
    edit->setPlainText(automation::yamlText(m_draft.at(path)).trimmed());
    edit->setPlaceholderText(hint);
    setHeightInLines(*edit, lines);
    connect(edit, &QPlainTextEdit::textChanged, this, [this, label, path, edit] {
        const Result<Yaml> value = automation::parseYaml(edit->toPlainText());
        if (value)
            m_draft.set(path, *value);
        else
            m_draft.setFault(path, u"%1, %2"_s.arg(label, value.error().message));
    });
    addRow(label, edit);
}

void YamlForm::addChoice(const QString &label, const QString &path, const QList<std::pair<QString, QString>> &choices)
{
    auto *box = new QComboBox;
    box->setObjectName(path);
    for (const auto &[value, caption] : choices)
        box->addItem(caption, value);
    box->setCurrentIndex(qMax(0, box->findData(m_draft.at(path).text.trimmed().toLower().replace(u'_', u'-'))));
    connect(box, &QComboBox::currentIndexChanged, this, [this, path, box](int index) {
        m_draft.set(path, index == 0 ? Yaml() : Yaml::plain(box->currentData().toString()));
    });
    addRow(label, box);
}

void YamlForm::addFlag(const QString &text, const QString &path, bool fallback)
{
    auto *box = new QCheckBox(text);
    box->setObjectName(path);
    box->setChecked(automation::truthOf(m_draft.at(path).text).value_or(fallback));
    connect(box, &QCheckBox::toggled, this,
            [this, path, fallback](bool isOn) { m_draft.set(path, isOn == fallback ? Yaml() : Yaml::fromJson(isOn)); });
    m_layout->addRow(QString(), box);
}

void YamlForm::addHeading(const QString &text, const QString &removed)
{
    auto *heading = new PlainLabel(text);
    heading->setFont(uiFont(QFont::DemiBold));
    auto *row = new QHBoxLayout;
    row->setContentsMargins(0, m_layout->isEmpty() ? 0 : 10, 0, 0);
    row->addWidget(heading, 1);
    if (!removed.isEmpty()) {
        QPushButton *remove = makeDialogButton("remove/"_L1 + removed, tr("Remove"));
        remove->setAccessibleName(tr("Remove: %1").arg(text));
        connect(remove, &QPushButton::clicked, this, [this, removed] {
            m_draft.set(removed, {});
            emit outdated({});
        });
        row->addWidget(remove);
    }
    m_layout->addRow(row);
}

void YamlForm::addNote(const QString &text)
{
    auto *note = new PlainLabel(text, Color::Muted);
    note->setWordWrap(true);
    m_layout->addRow(note);
}

void YamlForm::addAppenders(const QString &path, const QList<std::pair<QString, QString>> &keysAndCaptions)
{
    auto *row = new QHBoxLayout;
    row->setSpacing(8);
    for (const auto &[key, caption] : keysAndCaptions) {
        QPushButton *button = makeDialogButton("add/"_L1 + key, caption);
        const QString added = u"%1/%2/%3"_s.arg(path, QString::number(m_draft.at(path).items.size()), key);
        connect(button, &QPushButton::clicked, this, [this, added] {
            m_draft.set(added, Yaml::quoted({}));
            emit outdated(added);
        });
        row->addWidget(button);
    }
    row->addStretch();
    m_layout->addRow(row);
}

} // namespace sadna
