#include "agentlib/mcp/ServerLog.h"

#include "agentlib/core/Text.h"

#include <QTime>

namespace sadna::mcp {

bool ServerLog::append(QByteArrayView bytes)
{
    const QMutexLocker lock(&m_mutex);
    const QByteArray clean = m_redactor.redactChunk(m_heldBack, bytes);
    m_bytes += clean;
    m_bytesSinceNote += clean.size();
    if (m_bytes.size() > keptBytes) {
        const qsizetype cut = m_bytes.size() - keptBytes / 2;
        const qsizetype lineEnd = m_bytes.indexOf('\n', cut);
        const bool hasLineStart = lineEnd >= 0 && lineEnd < m_bytes.size() - 1;
        m_bytes =
            Tr::tr("(Earlier output is left out.)").toUtf8() + '\n' + m_bytes.mid(hasLineStart ? lineEnd + 1 : cut);
    }
    return !std::exchange(m_isUnread, true);
}

bool ServerLog::note(const QString &line)
{
    const bool isNews = append(u"[%1] %2\n"_s.arg(QTime::currentTime().toString(), line).toUtf8());
    const QMutexLocker lock(&m_mutex);
    m_bytesSinceNote = 0;
    return isNews;
}

QString ServerLog::read()
{
    const QMutexLocker lock(&m_mutex);
    m_isUnread = false;
    return stripAnsi(QString::fromUtf8(m_bytes));
}

QString ServerLog::lastWords() const
{
    const QMutexLocker lock(&m_mutex);
    const QByteArray tail = m_bytes.right(qMin<qsizetype>(m_bytesSinceNote, 600));
    QStringList lines = stripAnsi(QString::fromUtf8(tail)).split(u'\n', Qt::SkipEmptyParts);
    lines.removeDuplicates();
    return lines.last(qMin<qsizetype>(3, lines.size())).join(u'\n');
}

void ServerLog::addSecret(const QString &secret)
{
    const QMutexLocker lock(&m_mutex);
    m_redactor.addSecret(secret);
}

QString ServerLog::redact(const QString &text) const
{
    const QMutexLocker lock(&m_mutex);
    return m_redactor.redact(text);
}

} // namespace sadna::mcp
