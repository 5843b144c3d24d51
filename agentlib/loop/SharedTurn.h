// Lets calls join the turn of one that is under way. Its snapshots then cover them all.
#pragma once

#include <condition_variable>
#include <mutex>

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
    std::mutex m_mutex;
    std::condition_variable m_left; // ThreadSanitizer cannot follow a QWaitCondition
    bool m_isOpen = false;
    int m_guests = 0;
};

} // namespace sadna
