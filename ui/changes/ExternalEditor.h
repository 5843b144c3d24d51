// Opens a file in the editor that the user names. The desktop's default program might run the file instead.
#pragma once

#include "agentlib/core/Error.h"

#include <QWidget>

namespace sadna {

class WindowState;

class ExternalEditor : public QObject
{
    Q_OBJECT

public:
    ExternalEditor(WindowState &state, QWidget *window);

    // Asks for the command the first time.
    void open(const QString &path, int line);
    void choose(const std::function<void()> &then = {});

signals:
    void failed(const QString &message);

private:
    WindowState &m_state;
    QWidget *m_window;
};

} // namespace sadna
