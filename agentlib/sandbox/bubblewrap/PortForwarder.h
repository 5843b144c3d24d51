// Lets the user's browser reach a server in the sandbox. It lives on the service thread.
#pragma once

#include "agentlib/process/Job.h"

#include <QPointer>
#include <QQueue>
#include <QSocketNotifier>
#include <QTcpServer>
#include <QTcpSocket>

namespace sadna {

class PortForwarder : public QObject
{
public:
    // Takes the channel to the namespace's holder.
    PortForwarder(FileDescriptor channel, QObject *parent);

    // Listens on this machine's loopback, on the same port if that is free.
    Result<quint16> forward(quint16 port, const Job &job);

private:
    void takeConnection();

    FileDescriptor m_channel;
    QSocketNotifier m_answers;
    QHash<quint16, QPointer<QTcpServer>> m_servers;
    QQueue<QPointer<QTcpSocket>> m_waiting; // in the order in which the holder answers
};

} // namespace sadna
