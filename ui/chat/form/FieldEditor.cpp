#include "ui/chat/form/FieldEditor.h"

#include "agentlib/core/Text.h"
#include "agentlib/tools/Questions.h"
#include "ui/theme/PlainLabel.h"

#include <QAccessible>
#include <QCheckBox>
#include <QComboBox>
#include <QJsonArray>
#include <QLineEdit>
#include <QRadioButton>
#include <QStyle>
#include <QVBoxLayout>

namespace sadna {
namespace {

constexpr qsizetype longestCaption = 60;
constexpr qsizetype mostRadioButtons = 7;

} // namespace

FieldEditor::FieldEditor(FormField field, QWidget *parent)
    : QWidget(parent), m_field(std::move(field)), m_column(new QVBoxLayout(this))
{
    using enum FormField::Kind;
    setObjectName("field:"_L1 + m_field.key);
    setAccessibleName(m_field.title);
    m_column->setContentsMargins({});
    m_column->setSpacing(3);
    PlainLabel *title = addLabel(m_field.title);
    title->setColor(Color::Text);
    title->setFont(uiFont(QFont::DemiBold));
    if (!m_field.description.isEmpty())
        addLabel(m_field.description);

    const QJsonValue preset = m_field.schema.value("default"_L1);
    if (m_field.kind == Flag) {
        m_buttons.append(new QCheckBox(tr("Yes"), this));
        m_buttons.first()->setAccessibleName(m_field.title);
        m_buttons.first()->setChecked(preset.toBool());
        m_column->addWidget(m_buttons.first());
    } else if (m_field.options.isEmpty()) {
        addLine(m_field.isRequired ? QString() : tr("Optional"));
        m_line->setText(preset.toVariant().toString());
    } else if (m_field.kind == OneOf && m_field.options.size() > mostRadioButtons) {
        addOptionMenu();
    } else {
        addOptionButtons();
    }
    const QList<QWidget *> controls = findChildren<QWidget *>();
    setFocusProxy(
        *std::ranges::find_if(controls, [](const QWidget *each) { return each->focusPolicy() != Qt::NoFocus; }));
    m_complaint = addLabel({});
    m_complaint->setObjectName("complaint");
    m_complaint->setColor(Color::Danger);
    m_complaint->hide();
}

PlainLabel *FieldEditor::addLabel(const QString &text, int indent)
{
    auto *label = new PlainLabel(text, Color::Muted, this);
    label->setWordWrap(true);
    label->setIndent(indent);
    m_column->addWidget(label);
    return label;
}

void FieldEditor::addLine(const QString &placeholder)
{
    m_line = new QLineEdit(this);
    m_line->setAccessibleName(m_field.title);
    m_line->setPlaceholderText(placeholder);
    m_column->addWidget(m_line);
}

bool FieldEditor::isPreset(const FormField::Option &option) const
{
    const QJsonValue preset = m_field.schema["default"_L1];
    return preset == option.value || preset.toArray().contains(option.value);
}

void FieldEditor::addOptionMenu()
{
    m_menu = new QComboBox(this);
    m_menu->setAccessibleName(m_field.title);
    m_menu->setFocusPolicy(Qt::StrongFocus);
    m_menu->addItem({});
    for (const FormField::Option &option : std::as_const(m_field.options)) {
        m_menu->addItem(firstLine(option.title, longestCaption));
        if (isPreset(option))
            m_menu->setCurrentIndex(m_menu->count() - 1);
    }
    m_column->addWidget(m_menu);
}

void FieldEditor::addOptionButtons()
{
    const bool takesOne = m_field.kind == FormField::Kind::OneOf;
    const int indent =
        style()->pixelMetric(QStyle::PM_IndicatorWidth) + style()->pixelMetric(QStyle::PM_CheckBoxLabelSpacing);
    for (const FormField::Option &option : std::as_const(m_field.options)) {
        QAbstractButton *button =
            takesOne ? static_cast<QAbstractButton *>(new QRadioButton(this)) : new QCheckBox(this);
        button->setText(plainCaption(firstLine(option.title, longestCaption)));
        button->setAccessibleDescription(option.description);
        button->setChecked(isPreset(option));
        m_buttons.append(button);
        m_column->addWidget(button);
        if (firstLine(option.title, longestCaption) != option.title)
            addLabel(option.title, indent);
        if (!option.description.isEmpty())
            addLabel(option.description, indent);
    }
    if (m_field.schema.value(ownAnswerKeyword).toBool())
        addLine(takesOne ? tr("Your own answer, or a note on your choice") : tr("Anything else"));
}

QJsonArray FieldEditor::chosenValues() const
{
    QJsonArray values;
    for (qsizetype index = 0; index < m_field.options.size(); ++index) {
        if (m_menu ? m_menu->currentIndex() == index + 1 : m_buttons[index]->isChecked())
            values.append(m_field.options[index].value);
    }
    return values;
}

Result<QJsonValue> FieldEditor::value() const
{
    using enum FormField::Kind;
    if (m_field.kind == Flag)
        return m_buttons.first()->isChecked();
    QJsonArray chosen = chosenValues();
    const QString typed = m_line && !m_line->text().trimmed().isEmpty() ? m_line->text() : QString();
    const bool mayBeEmptyList = m_field.kind == SeveralOf && !m_line && m_field.isRequired;
    if (chosen.isEmpty() && typed.isEmpty() && !mayBeEmptyList) {
        if (m_field.isRequired)
            return fail(tr("This needs an answer."));
        return QJsonValue(QJsonValue::Undefined);
    }
    if (m_field.kind == SeveralOf) {
        if (!typed.isEmpty())
            chosen.append(typed);
        SADNA_TRY(m_field.checkCount(chosen.size()));
        return chosen;
    }
    if (chosen.isEmpty())
        return m_field.valueOf(typed);
    return typed.isEmpty() ? chosen.at(0) : u"%1 (%2)"_s.arg(chosen.at(0).toString(), typed);
}

Result<QJsonValue> FieldEditor::checkedValue()
{
    Result<QJsonValue> checked = value();
    m_complaint->setText(checked ? QString() : checked.error().message);
    m_complaint->setVisible(!checked);
    if (!checked) {
        QAccessibleEvent alert(m_complaint, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
    return checked;
}

} // namespace sadna
