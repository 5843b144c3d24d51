// The recent output of one server, with its secrets taken out. Safe from any thread.
#pragma once

#include "agentlib/core/Redactor.h"

#include <QMutex>

namespace sadna::mcp {

class ServerLog
{
public:
    static constexpr qsizetype keptBytes = 64 * 1024;

    // True if the log had been read to its end, so that a flood of output makes one piece of news.
    bool append(QByteArrayView bytes);
    // The same for a line of Sadna's own, which gets the time.
    bool note(const QString &line);
    QString read();
    // The last few lines that the server has written since the last note.
    QString lastWords() const;

    void addSecret(const QString &secret);

    QString redact(const QString &text) const;

private:
    mutable QMutex m_mutex;
    Redactor m_redactor;

    QByteArray m_heldBack;
    QByteArray m_bytes;
    qsizetype m_bytesSinceNote = 0;
    bool m_isUnread = false;
};

} // namespace sadna::mcp
