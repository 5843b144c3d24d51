// Lets calls join the turn of one that is under way. Its snapshots then cover them all.
#pragma once

#include <QMutex>
#include <QWaitCondition>

namespace sadna {

class SharedTurn
{
public:
    // For the call that has the turn. After close() nobody joins, so that other calls get their turn too.
    void open();
    void close(); // waits until those who joined have left

    bool tryJoin();
    void leave();

private:
    QMutex m_mutex;
    QWaitCondition m_left;
    bool m_isOpen = false;
    int m_guests = 0;
};

} // namespace sadna
