#include "agentlib/tools/JobReport.h"

#include "agentlib/sandbox/Sandbox.h"

#include <QElapsedTimer>
#include <QScopeGuard>
#include <QTimer>

namespace sadna {

Cancellation::Wait waitForJob(const ToolCall &call, const Job &job, const std::function<bool()> &ready, qint64 limitMs)
{
    QTimer nextFrame;
    nextFrame.setSingleShot(true);
    QObject::connect(&nextFrame, &QTimer::timeout, [&] { call.host.showOutput(call.id, job.recentOutput()); });
    const auto scheduleFrame = [&nextFrame] {
        if (!nextFrame.isActive())
            nextFrame.start(30);
    };
    QObject::connect(&job, &Job::printed, &nextFrame, scheduleFrame);
    QObject::connect(&job, &Job::stateChanged, &nextFrame, scheduleFrame);
    scheduleFrame();

    NetworkGate &gate = call.host.sandbox().gate();
    QObject::connect(&gate, &NetworkGate::questionCame, &nextFrame, scheduleFrame);
    gate.attend();
    const auto leave = qScopeGuard([&gate] { gate.leave(); });
    QDeadlineTimer limit(limitMs);
    while (true) {
        call.cancellation.waitUntil([&] { return ready() || gate.nextQuestion(); }, limit);
        if (ready())
            return Cancellation::Wait::Ready;
        if (call.cancellation.shouldStop())
            return Cancellation::Wait::Stopped;
        if (const std::optional<Access> question = gate.nextQuestion()) {
            QElapsedTimer asking;
            asking.start();
            gate.answer(*question, call.host.authorize(call.id, *question));
            limit += asking.elapsed(); // the time that the user takes is not the command's
        }
        if (limit.hasExpired())
            return Cancellation::Wait::TimedOut;
    }
}

QString jobReport(const ToolCall &call, Job &job, const QStringList &remarks)
{
    QString output = job.takeOutput();
    if (output.endsWith(u'\n'))
        output.chop(1);
    QStringList lines = output.isEmpty() ? remarks : QStringList{output} + remarks;

    Sandbox &sandbox = call.host.sandbox();
    sandbox.sweep();
    QStringList reports = sandbox.reports().take();
    if (sandbox.confines(job))
        reports += sandbox.explain(output, call.workingDirectory, job.exitStatus().value_or(0) != 0);
    if (!reports.isEmpty())
        call.host.tellUser({reports.join(u'\n'), call.id});
    return (lines + reports).join(u'\n');
}

} // namespace sadna
