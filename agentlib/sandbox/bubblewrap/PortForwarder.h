// Joins single ports of the sandbox's loopback and this machine's. It lives on the service thread.
#pragma once

#include "agentlib/process/Job.h"
#include "agentlib/sandbox/network/Proxy.h"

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

    // Makes these servers of this machine's loopback, and no others, answer on the same ports inside, as far as those
    // are free and the gate lets each connection pass. The future ends when they listen.
    QFuture<void> bringIn(const QMap<quint16, Endpoint> &servers, const std::shared_ptr<NetworkGate> &gate);

private:
    using Receiver = std::function<void(FileDescriptor)>;

    void askHolder(quint16 port, const Receiver &receive);
    void takeAnswer();

    FileDescriptor m_channel;
    QSocketNotifier m_answers;
    QHash<quint16, QPointer<QTcpServer>> m_servers;
    std::map<QString, std::unique_ptr<Proxy>> m_broughtIn; // by host and port
    QQueue<Receiver> m_waiting;                            // in the order in which the holder answers
};

} // namespace sadna
