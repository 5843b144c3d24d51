#include "agentlib/process/BoundedOutput.h"

#include "agentlib/core/Tr.h"

#include <QStringDecoder>

namespace sadna {

void BoundedOutput::append(QByteArrayView bytes)
{
    m_total += bytes.size();
    const qsizetype forHead = qMin(bytes.size(), m_headBytes - m_head.size());
    m_head.append(bytes.first(forHead));
    m_tail.append(bytes.last(qMin(bytes.size() - forHead, m_tailBytes)));
    if (m_tail.size() > m_tailBytes)
        m_tail.remove(0, m_tail.size() - m_tailBytes);
}

QString BoundedOutput::text() const
{
    const qint64 dropped = m_total - m_head.size() - m_tail.size();
    if (dropped == 0)
        return QString::fromUtf8(m_head + m_tail);
    QByteArrayView tail = m_tail;
    for (int skipped = 0; skipped < 3 && !tail.isEmpty() && (tail.front() & 0xC0) == 0x80; ++skipped)
        tail = tail.sliced(1);
    // A stateful decoder holds back a character that the cut left incomplete.
    const QString head = QStringDecoder(QStringDecoder::Utf8).decode(m_head);
    return head + u"\n[%1 bytes of output left out]\n"_s.arg(dropped) + QString::fromUtf8(tail);
}

} // namespace sadna
