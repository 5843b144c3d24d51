// The line above the chat: the conversation's title, its project and branch, and a place for the protection level.
#pragma once

#include "ui/LatestResult.h"

#include <QWidget>

namespace sadna {

class PlainLabel;

class ChatHeader : public QWidget
{
    Q_OBJECT

public:
    explicit ChatHeader(QWidget *parent);

    void setConversation(const QString &title, const QString &project, bool isDemo);
    // Asks git, off this thread, which branch the folder is on. Empty: shows none.
    void readBranch(const QString &project);
    void setEndWidget(QWidget *widget);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    PlainLabel *m_title;
    PlainLabel *m_project;
    PlainLabel *m_branch;
    PlainLabel *m_demo;
    QWidget *m_end = nullptr;
    QString m_branchOf;
    LatestResult m_reading;
};

} // namespace sadna
