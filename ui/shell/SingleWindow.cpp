#include "ui/shell/SingleWindow.h"

#include "agentlib/core/Hash.h"
#include "agentlib/core/Locations.h"

#include <QDataStream>
#include <QDeadlineTimer>
#include <QDir>
#include <QLocalSocket>
#include <QStandardPaths>
#include <QThread>

namespace sadna {
namespace {

constexpr int handOverMs = 5000;
constexpr qint64 longestRequest = 64 * 1024LL;

QString windowSocketPath()
{
    const QByteArray owner = dataFolder().toUtf8() + '\n' + qgetenv("WAYLAND_DISPLAY") + '\n' + qgetenv("DISPLAY");
    return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) + "/sadna-window-"_L1 +
           sha256(owner).left(16);
}

} // namespace

SingleWindow::SingleWindow() : m_socketPath(windowSocketPath()), m_lock(m_socketPath + ".lock"_L1)
{
    m_lock.setStaleLockTime(0);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, &SingleWindow::takeRequest);
}

bool SingleWindow::handOver(const StartOptions &options)
{
    // The holder of the lock may not be listening yet, or may be on its way out.
    for (const QDeadlineTimer deadline(handOverMs); !deadline.hasExpired(); QThread::msleep(20)) {
        if (m_lock.tryLock()) {
            QLocalServer::removeServer(m_socketPath);
            m_server.listen(m_socketPath);
            return false;
        }
        if (m_lock.error() != QLockFile::LockFailedError)
            return false;
        QLocalSocket socket;
        socket.connectToServer(m_socketPath);
        if (!socket.waitForConnected(handOverMs))
            continue;
        QDataStream stream(&socket);
        stream << (options.folder.isEmpty() ? QString() : QDir().absoluteFilePath(options.folder)) << options.resumeId;
        if (socket.waitForReadyRead(handOverMs))
            return true;
    }
    return false;
}

void SingleWindow::takeRequest()
{
    QLocalSocket *socket = m_server.nextPendingConnection();
    socket->setReadBufferSize(longestRequest);
    connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
    connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
        StartOptions options;
        QDataStream stream(socket);
        stream.startTransaction();
        stream >> options.folder >> options.resumeId;
        if (!stream.commitTransaction())
            return;
        socket->putChar('\n');
        socket->disconnectFromServer();
        emit requested(options);
    });
}

} // namespace sadna
