// The agent's checklist, kept in sight above the composer while some of it is still to do.
#pragma once

#include "agentlib/tools/TodoList.h"

#include <QWidget>

class QPushButton;

namespace sadna {

class Checklist : public QWidget
{
    Q_OBJECT

public:
    explicit Checklist(QWidget *parent);

    // Null: there is no conversation.
    void follow(const ConversationState *state);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void showItems();

    QList<Todo> m_todos;
    bool m_isOpen = true;
    QPushButton *m_heading;
    QWidget *m_items = nullptr;
};

} // namespace sadna
