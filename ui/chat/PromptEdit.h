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
    // Where Up and Down get earlier prompts from, the newest last.
    void setHistory(const std::function<QStringList()> &source) { m_historySource = source; }
    // An input method has text that is not yet committed.
    bool isComposing() const;

signals:
    void submitted();
    void attachmentPasted(const QMimeData *data);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    bool canInsertFromMimeData(const QMimeData *data) const override;
    void insertFromMimeData(const QMimeData *data) override;

private:
    void fitHeight(QSizeF documentSize);
    void settleDirection();
    bool recall(bool earlier);

    std::function<QStringList()> m_historySource;
    QStringList m_history; // ends with the empty prompt that the walk started from
    qsizetype m_historyPlace = 0;
};

} // namespace sadna
