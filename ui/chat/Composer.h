// The box under the chat: attachments, the prompt, the menus for the run, the estimate, and Send and Stop.
#pragma once

#include <QWidget>

class QHBoxLayout;
class QPushButton;

namespace sadna {

class AttachmentBar;
class PlainLabel;
class PromptEdit;
class RunMenus;
struct ChatActions;
struct Estimate;

class Composer : public QWidget
{
    Q_OBJECT

public:
    // The buttons follow the actions: while Stop is enabled, Send is shown only if there is something to send.
    Composer(const ChatActions &actions, QWidget *parent);

    PromptEdit *edit() const { return m_edit; }
    RunMenus *menus() const { return m_menus; }
    AttachmentBar *attachmentBar() const { return m_attachments; }

    void setEstimate(const Estimate &estimate, bool hasMessage);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void fitEstimate();

    AttachmentBar *m_attachments;
    PromptEdit *m_edit;
    RunMenus *m_menus;
    PlainLabel *m_estimate;
    PlainLabel *m_cacheHint;
    QPushButton *m_send;
    QHBoxLayout *m_controls;
};

} // namespace sadna
