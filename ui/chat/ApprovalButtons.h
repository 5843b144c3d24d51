// The choices at the foot of an approval card. They never take the focus unasked, so typing cannot answer.
#pragma once

#include "agentlib/core/ConversationState.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace sadna {

class ApprovalButtons : public QWidget
{
    Q_OBJECT

public:
    explicit ApprovalButtons(QWidget *parent);

    // For a step whose `pending` is set, or null when nothing is asked. The same question again changes nothing.
    void setQuestion(const Step *call);
    bool offers(Choice choice) const;
    void choose(Choice choice);
    // Names the action's key in the tooltip of the choice's button.
    void showKey(Choice choice, const QAction *action);

signals:
    void answered(qint64 askedSeq, const sadna::PermissionAnswer &answer);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showMessageField(bool shown);

    QMap<Choice, QPushButton *> m_buttons;
    QPushButton *m_explain;
    QLineEdit *m_message;
    qint64 m_askedSeq = 0;
    bool m_hasRules = false;
};

} // namespace sadna
