#include "agentlib/loop/SharedTurn.h"

namespace sadna {

void SharedTurn::open()
{
    const std::scoped_lock lock(m_mutex);
    m_isOpen = true;
}

void SharedTurn::close()
{
    std::unique_lock lock(m_mutex);
    m_isOpen = false;
    m_left.wait(lock, [this] { return m_guests == 0; });
}

bool SharedTurn::tryJoin()
{
    const std::scoped_lock lock(m_mutex);
    m_guests += m_isOpen ? 1 : 0;
    return m_isOpen;
}

void SharedTurn::leave()
{
    const std::scoped_lock lock(m_mutex);
    --m_guests;
    m_left.notify_all();
}

} // namespace sadna
