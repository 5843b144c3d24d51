#include "ui/shell/SingleWindow.h"

#include "agentlib/core/Hash.h"
#include "agentlib/core/Locations.h"

#include <QDataStream>
#include <QDeadlineTimer>
#include <QDir>
#include <QLocalSocket>
#include <QStandardPaths>
#include <QThread>

#include <fcntl.h>
#include <sys/file.h>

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

SingleWindow::SingleWindow() : m_socketPath(windowSocketPath())
{
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, &SingleWindow::takeRequest);
}

bool SingleWindow::handOver(const StartOptions &options)
{
    // QLockFile would sync its file to the disk, which the first paint would wait for.
    m_lock.reset(::open(QFile::encodeName(m_socketPath + ".lock"_L1).constData(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    // The holder of the lock may not be listening yet, or may be on its way out.
    for (const QDeadlineTimer deadline(handOverMs); !deadline.hasExpired(); QThread::msleep(20)) {
        if (flock(m_lock.get(), LOCK_EX | LOCK_NB) == 0) {
            QLocalServer::removeServer(m_socketPath);
            m_server.listen(m_socketPath);
            return false;
        }
        if (errno != EWOULDBLOCK)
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
