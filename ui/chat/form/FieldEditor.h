// The title, the controls and any complaint of one field of a form.
#pragma once

#include "ui/chat/form/FormField.h"

#include <QWidget>

class QAbstractButton;
class QComboBox;
class QLineEdit;
class QVBoxLayout;

namespace sadna {

class PlainLabel;

class FieldEditor : public QWidget
{
    Q_OBJECT

public:
    FieldEditor(FormField field, QWidget *parent);

    const FormField &field() const { return m_field; }
    // Undefined if the field is left empty and may be. A fault is also shown under the field.
    Result<QJsonValue> checkedValue();

private:
    PlainLabel *addLabel(const QString &text, int indent = 0);
    void addLine(const QString &placeholder);
    void addOptionButtons();
    void addOptionMenu();
    bool isPreset(const FormField::Option &option) const;
    QJsonArray chosenValues() const;
    Result<QJsonValue> value() const;

    FormField m_field;
    QVBoxLayout *m_column;
    QList<QAbstractButton *> m_buttons; // one for each option, or the box of a flag
    QComboBox *m_menu = nullptr;
    QLineEdit *m_line = nullptr;
    PlainLabel *m_complaint = nullptr;
};

} // namespace sadna
