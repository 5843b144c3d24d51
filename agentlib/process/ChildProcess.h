// A child process and everything it starts. None of them outlives this object, or Sadna, even after kill -9.
#pragma once

#include "agentlib/core/Error.h"
#include "agentlib/core/FileDescriptor.h"

#include <QProcessEnvironment>

#include <memory>

class QSocketNotifier;

namespace sadna {

struct ProcessSpec {
    static constexpr int firstPassedDescriptor = 4;

    QString program; // a path, or a name to find on the environment's PATH
    QStringList arguments;
    QString workingDirectory;
    QProcessEnvironment environment;
    bool takesInput = false;       // otherwise standard input is at its end
    bool mergeErrors = false;      // standard error goes to output()
    QList<int> passedDescriptors;  // the child gets them from firstPassedDescriptor on
    bool startsSupervisor = false; // the program is a launcher, whose one child is the supervisor

    bool operator==(const ProcessSpec &) const = default;
};

// Where sadna-helper was installed. The CMake package corrects it before main(), for a prefix that has moved.
extern const char *installedHelperProgram;

// The path of the sadna-helper program.
QString helperProgram();

class ChildProcess : public QObject
{
    Q_OBJECT

public:
    // Signals come from the event loop of the thread that the object lives on.
    static Result<std::unique_ptr<ChildProcess>> start(const ProcessSpec &spec);
    ~ChildProcess() override;

    void write(const QByteArray &bytes);
    void closeInput(); // once all that was written has been sent
    // SIGTERM to all, then SIGKILL after half a second. gone() follows.
    void terminate();

    std::optional<int> exitStatus() const { return m_exitStatus; } // 128 + N after signal N
    bool isGone() const { return m_gone; }
    // The ids of the running processes, children before their own children.
    QList<qint64> processIds() const;
    // A copy of our end of the socket that SupervisorProtocol.h describes.
    FileDescriptor lifeline() const;

signals:
    void output(const QByteArray &bytes);
    void errorOutput(const QByteArray &bytes);
    // The program itself has ended, and what it wrote has been delivered. What it started may live on.
    void exited(int status);
    void gone();

private:
    struct Channel {
        FileDescriptor descriptor;
        QSocketNotifier *notifier = nullptr;
        void close();
    };

    ChildProcess() = default;
    void watch(Channel &channel, const std::function<void()> &onReady);
    bool readFrom(Channel &channel);
    void readLifeline();
    void flushInput();

    qint64 m_supervisor = 0; // or its launcher
    bool m_hasLauncher = false;
    Channel m_input;
    Channel m_output;
    Channel m_errors;
    Channel m_lifeline;
    QByteArray m_unsent;
    bool m_closeInputWhenSent = false;
    std::optional<int> m_exitStatus;
    bool m_gone = false;
};

} // namespace sadna
