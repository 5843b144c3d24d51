// The size of all text in the window, which is kept between starts.
#pragma once

#include <QFont>
#include <QObject>

namespace sadna {

class WindowState;

class Zoom : public QObject
{
public:
    Zoom(WindowState &state, QObject *parent);
    ~Zoom() override;

    // Steps larger (positive) or smaller than the system's font.
    int level() const { return m_level; }
    void setLevel(int level);

private:
    WindowState &m_state;
    QFont m_systemFont;
    int m_level = 0;
};

} // namespace sadna
