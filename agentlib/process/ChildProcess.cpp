#include "agentlib/process/ChildProcess.h"

#include "agentlib/process/Spawn.h"
#include "agentlib/process/SupervisorProtocol.h"

#include <QDir>
#include <QSocketNotifier>
#include <QStandardPaths>
#include <QThreadPool>

#include <csignal>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>

namespace sadna {
namespace {

enum class Link { Pipe, Socket };

// Output goes through pipes, as programs cannot open /dev/stdout on a socket. Input goes through a
// socket, which can be written without risking SIGPIPE.
bool connectEnds(FileDescriptor &ours, FileDescriptor &theirs, Link link)
{
    int ends[2];
    if ((link == Link::Pipe ? pipe2(ends, O_CLOEXEC) : socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends)) != 0)
        return false;
    ours.reset(ends[0]);
    theirs.reset(ends[1]);
    return fcntl(ours.get(), F_SETFL, O_NONBLOCK) == 0;
}

Result<QString> locate(const ProcessSpec &spec)
{
    if (!spec.workingDirectory.isEmpty() && !QFileInfo(spec.workingDirectory).isDir())
        return fail(Tr::tr("The folder %1 does not exist.").arg(spec.workingDirectory));
    const bool isPath = spec.program.contains(u'/');
    const QString searched = spec.environment.value(u"PATH"_s);
    QString found = QStandardPaths::findExecutable(isPath ? QDir(spec.workingDirectory).absoluteFilePath(spec.program)
                                                          : spec.program,
                                                   searched.split(u':', Qt::SkipEmptyParts));
    if (!found.isEmpty())
        return found;
    return fail(isPath ? Tr::tr("%1 does not exist, or is not a program.").arg(spec.program)
                       : Tr::tr("Cannot find the program “%1”. The PATH searched was %2").arg(spec.program, searched));
}

QByteArrayList childrenOf(qint64 process)
{
    QByteArrayList children;
    const QDir tasks(u"/proc/%1/task"_s.arg(process));
    for (const QString &task : tasks.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (QFile list(tasks.filePath(task + "/children"_L1)); list.open(QIODevice::ReadOnly))
            children += list.readAll().trimmed().split(' ');
    }
    children.removeAll(QByteArray());
    return children;
}

} // namespace

const char *installedHelperProgram = SADNA_LIBEXEC_DIR "/sadna-helper";

QString helperProgram()
{
    static const QString path = [] {
        for (const QLatin1StringView place : {"/sadna-helper"_L1, "/../libexec/sadna/sadna-helper"_L1}) {
            if (const QFileInfo nearby(QCoreApplication::applicationDirPath() + place); nearby.exists())
                return nearby.canonicalFilePath();
        }
        return QFile::decodeName(installedHelperProgram);
    }();
    return path;
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const ProcessSpec &spec)
{
    const Result<QString> program = locate(spec);
    SADNA_TRY(program);
    std::unique_ptr<ChildProcess> child(new ChildProcess);
    FileDescriptor input(spec.takesInput ? -1 : ::open("/dev/null", O_RDONLY | O_CLOEXEC));
    FileDescriptor output;
    FileDescriptor errors;
    FileDescriptor lifeline;
    const bool connected = (!spec.takesInput || connectEnds(child->m_input.descriptor, input, Link::Socket)) &&
                           connectEnds(child->m_output.descriptor, output, Link::Pipe) &&
                           (spec.mergeErrors || connectEnds(child->m_errors.descriptor, errors, Link::Pipe)) &&
                           connectEnds(child->m_lifeline.descriptor, lifeline, Link::Socket);
    if (!connected)
        return fail(Tr::tr("Cannot start %1: %2").arg(*program, qt_error_string()));

    const QList<int> descriptors = {input.get(), output.get(), (spec.mergeErrors ? output : errors).get(),
                                    lifeline.get()};
    const QStringList front = spec.startsSupervisor ? QStringList() : QStringList{helperProgram(), u"supervise"_s};
    const Result<qint64> supervisor =
        spawn(front + QStringList{*program} + spec.arguments, spec.environment.toStringList(), spec.workingDirectory,
              descriptors + spec.passedDescriptors);
    SADNA_TRY(supervisor);
    ChildProcess *self = child.get();
    self->m_supervisor = *supervisor;
    self->m_hasLauncher = spec.startsSupervisor;
    self->watch(self->m_output, [self] { self->readFrom(self->m_output); });
    self->watch(self->m_errors, [self] { self->readFrom(self->m_errors); });
    self->watch(self->m_lifeline, [self] { self->readLifeline(); });
    self->watch(self->m_input, [self] { self->flushInput(); });
    return child;
}

ChildProcess::~ChildProcess()
{
    terminate();
    for (Channel *channel : {&m_input, &m_output, &m_errors, &m_lifeline})
        channel->close();
    const auto supervisor = pid_t(m_supervisor);
    if (supervisor > 0 && waitpid(supervisor, nullptr, m_gone && !m_hasLauncher ? 0 : WNOHANG) == 0)
        QThreadPool::globalInstance()->start([supervisor] { waitpid(supervisor, nullptr, 0); });
}

void ChildProcess::write(const QByteArray &bytes)
{
    m_unsent += bytes;
    flushInput();
}

void ChildProcess::closeInput()
{
    m_closeInputWhenSent = true;
    flushInput();
}

void ChildProcess::terminate()
{
    if (m_lifeline.descriptor)
        shutdown(m_lifeline.descriptor.get(), SHUT_WR);
}

QList<qint64> ChildProcess::processIds() const
{
    QList<qint64> ids = {m_supervisor};
    for (qsizetype index = 0; index < ids.size(); ++index) {
        for (const QByteArray &child : childrenOf(ids[index]))
            ids.append(child.toLongLong());
    }
    return ids.mid(m_hasLauncher ? 2 : 1);
}

FileDescriptor ChildProcess::lifeline() const
{
    return FileDescriptor(fcntl(m_lifeline.descriptor.get(), F_DUPFD_CLOEXEC, 0));
}

void ChildProcess::Channel::close()
{
    if (notifier)
        notifier->setEnabled(false);
    descriptor.reset();
}

void ChildProcess::watch(Channel &channel, const std::function<void()> &onReady)
{
    if (!channel.descriptor)
        return;
    const auto type = &channel == &m_input ? QSocketNotifier::Write : QSocketNotifier::Read;
    channel.notifier = new QSocketNotifier(channel.descriptor.get(), type, this);
    connect(channel.notifier, &QSocketNotifier::activated, this, onReady);
}

// One read at a time, so that a flood of output cannot starve the thread's other events.
bool ChildProcess::readFrom(Channel &channel)
{
    if (!channel.descriptor)
        return false;
    char buffer[64 * 1024];
    const ssize_t count = ::read(channel.descriptor.get(), buffer, sizeof buffer);
    if (count == 0)
        channel.close();
    else if (count > 0 && &channel == &m_output)
        emit output(QByteArray(buffer, count));
    else if (count > 0)
        emit errorOutput(QByteArray(buffer, count));
    return count > 0;
}

void ChildProcess::readLifeline()
{
    int status = supervisor::signalStatusBase + SIGKILL;
    const ssize_t count = ::read(m_lifeline.descriptor.get(), &status, sizeof status);
    if (count < 0 && (errno == EAGAIN || errno == EINTR))
        return;
    // Enough to empty the largest pipe, yet bounded, as a survivor may write for ever.
    constexpr int drainReads = 17;
    for (Channel *channel : {&m_output, &m_errors}) {
        for (int reads = 0; reads < drainReads && readFrom(*channel);)
            ++reads;
    }
    if (!m_exitStatus) {
        // A launcher that fails has started no supervisor to report it.
        if (siginfo_t ended{}; count == 0 && m_hasLauncher &&
                               waitid(P_PID, id_t(m_supervisor), &ended, WEXITED | WNOWAIT) == 0 &&
                               ended.si_code == CLD_EXITED)
            status = ended.si_status;
        m_exitStatus = status;
        emit exited(status);
    }
    if (count <= 0) {
        m_lifeline.close();
        m_gone = true;
        emit gone();
    }
}

void ChildProcess::flushInput()
{
    if (!m_input.descriptor) {
        m_unsent.clear();
        return;
    }
    const ssize_t sent =
        send(m_input.descriptor.get(), m_unsent.constData(), std::size_t(m_unsent.size()), MSG_NOSIGNAL);
    const bool isBroken = sent < 0 && errno != EAGAIN && errno != EINTR;
    m_unsent.remove(0, qMax<ssize_t>(sent, 0));
    m_input.notifier->setEnabled(!m_unsent.isEmpty());
    if (isBroken || (m_unsent.isEmpty() && m_closeInputWhenSent))
        m_input.close();
}

} // namespace sadna
