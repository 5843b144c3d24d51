// The line above the chat: the conversation's title, its project, and a place for the protection level.
#pragma once

#include <QWidget>

namespace sadna {

class PlainLabel;

class ChatHeader : public QWidget
{
    Q_OBJECT

public:
    explicit ChatHeader(QWidget *parent);

    void setConversation(const QString &title, const QString &project, bool isDemo);
    void setEndWidget(QWidget *widget);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    PlainLabel *m_title;
    PlainLabel *m_project;
    PlainLabel *m_demo;
    QWidget *m_end = nullptr;
};

} // namespace sadna
