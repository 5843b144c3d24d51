#include "agentlib/tools/JobReport.h"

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
    return call.cancellation.waitUntil(ready, QDeadlineTimer(limitMs));
}

QString jobReport(Job &job, const QStringList &remarks)
{
    QString output = job.takeOutput();
    if (output.endsWith(u'\n'))
        output.chop(1);
    return (output.isEmpty() ? remarks : QStringList{output} + remarks).join(u'\n');
}

} // namespace sadna
