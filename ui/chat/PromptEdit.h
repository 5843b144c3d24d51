// The field in which a prompt is written. It grows with its text; Enter submits and Shift+Enter breaks the line.
#pragma once

#include <QTextEdit>

namespace sadna {

class PromptEdit : public QTextEdit
{
    Q_OBJECT

public:
    explicit PromptEdit(QWidget *parent);

    // Unlike toPlainText(), this keeps no-break spaces.
    QString prompt() const;
    void setPrompt(const QString &text);
    // Empties the field in a way that Undo reverses.
    QString takePrompt();

signals:
    void submitted();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fitHeight(QSizeF documentSize);
};

} // namespace sadna
