#include "agentlib/loop/SharedTurn.h"

namespace sadna {

void SharedTurn::open()
{
    const QMutexLocker lock(&m_mutex);
    m_isOpen = true;
}

void SharedTurn::close()
{
    const QMutexLocker lock(&m_mutex);
    m_isOpen = false;
    while (m_guests > 0)
        m_left.wait(&m_mutex);
}

bool SharedTurn::tryJoin()
{
    const QMutexLocker lock(&m_mutex);
    m_guests += m_isOpen ? 1 : 0;
    return m_isOpen;
}

void SharedTurn::leave()
{
    const QMutexLocker lock(&m_mutex);
    --m_guests;
    m_left.wakeAll();
}

} // namespace sadna
