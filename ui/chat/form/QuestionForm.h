// The fields and buttons at the foot of a question's card. They never take the focus unasked.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "ui/chat/form/FormField.h"

#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace sadna {

class FieldEditor;

class QuestionForm : public QWidget
{
    Q_OBJECT

public:
    // For a step whose `question` is set.
    QuestionForm(const Step &call, QWidget *parent);

    qint64 askedSeq() const { return m_askedSeq; }

signals:
    void answered(const sadna::QuestionAnswered &answer);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QPushButton *addButton(const QString &name, const QString &caption, const std::function<void()> &act);
    void addFields(const QList<FormField> &fields, bool isOwnQuestion);
    void addVisitButton(const QUrl &address);
    void submit(QJsonObject values);

    qint64 m_askedSeq;
    QVBoxLayout *m_column;
    QLayout *m_buttons;
    QList<FieldEditor *> m_editors;
    QPushButton *m_submit = nullptr; // null where the choice is made by several buttons
};

} // namespace sadna
