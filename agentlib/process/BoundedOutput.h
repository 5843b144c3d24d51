// Keeps the start and the end of a stream of any length.
#pragma once

#include <QString>

namespace sadna {

class BoundedOutput
{
public:
    explicit BoundedOutput(qsizetype headBytes = 10'000, qsizetype tailBytes = 20'000)
        : m_headBytes(headBytes), m_tailBytes(tailBytes)
    {
    }

    void append(QByteArrayView bytes);

    // Cut between characters, with a line that says how much was left out.
    QString text() const;
    bool isEmpty() const { return m_total == 0; }

private:
    qsizetype m_headBytes;
    qsizetype m_tailBytes;
    QByteArray m_head;
    QByteArray m_tail;
    qint64 m_total = 0;
};

} // namespace sadna
