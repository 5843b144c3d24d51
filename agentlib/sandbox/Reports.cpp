#include "agentlib/sandbox/Reports.h"

namespace sadna {

void Reports::add(const QString &text)
{
    constexpr qsizetype mostKept = 50;
    QMutexLocker lock(&m_mutex);
    if (m_texts.size() >= mostKept || m_texts.contains(text))
        return;
    m_texts.append(text);
    lock.unlock();
    emit changed();
}

QStringList Reports::waiting() const
{
    const QMutexLocker lock(&m_mutex);
    return m_texts;
}

QStringList Reports::take()
{
    QMutexLocker lock(&m_mutex);
    QStringList texts = std::exchange(m_texts, {});
    lock.unlock();
    if (!texts.isEmpty())
        emit changed();
    return texts;
}

} // namespace sadna
