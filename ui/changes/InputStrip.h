// A one-line input that opens above a diff and closes with Esc, for searching and commenting.
#pragma once

#include "ui/Controls.h"

class QLineEdit;

namespace sadna {

class InputStrip : public Strip
{
    Q_OBJECT

public:
    InputStrip(const QString &name, const QString &placeholder);

    QLineEdit *input() const { return m_input; }
    void setLabel(const QString &text) { m_label->setText(text); }
    void open();
    void dismiss();

signals:
    // By Enter; `backwards` with Shift.
    void accepted(bool backwards);
    void dismissed();

protected:
    bool event(QEvent *event) override;

private:
    QLineEdit *m_input;
    PlainLabel *m_label;
};

} // namespace sadna
