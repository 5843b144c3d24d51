// The box under the chat: the prompt, the menus for the run, and Send or Stop.
#pragma once

#include <QWidget>

class QPushButton;

namespace sadna {

class PromptEdit;
class RunMenus;

class Composer : public QWidget
{
    Q_OBJECT

public:
    // The buttons follow the actions: Stop takes the place of Send while it is enabled.
    Composer(QAction *send, QAction *stop, QWidget *parent);

    PromptEdit *edit() const { return m_edit; }
    RunMenus *menus() const { return m_menus; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    PromptEdit *m_edit;
    RunMenus *m_menus;
};

} // namespace sadna
