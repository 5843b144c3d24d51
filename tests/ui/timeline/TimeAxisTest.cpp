#include "ui/timeline/TimeAxis.h"

#include "tests/support/EventScript.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

class TimeAxisTest : public QObject
{
    Q_OBJECT

    static constexpr qint64 hour = 3'600'000;

    static TimeAxis axisOf(const EventScript &script)
    {
        TimeAxis axis;
        for (const Event &event : script.state().events())
            axis.apply(event);
        return axis;
    }

private slots:
    void idleTimeBetweenRunsTakesNoRoom()
    {
        EventScript script;
        for (int run = 0; run < 2; ++run) {
            script.wait(hour);
            script.startRun("Go");
            script.call("Read", {});
            script.add(RunEnded{});
        }
        QCOMPARE(axisOf(script).position(script.state().steps()[2].time.startMs), 1200);
        QCOMPARE(script.state().clock().totals().workingMs, 2400);
    }

    void waitingForTheUserIsSetApart()
    {
        EventScript script;
        script.startRun("Go");
        const QString id = script.ask("Bash", {});
        script.add(ToolStarted{id});
        script.wait(100);
        script.add(PermissionAsked{.callId = id});
        QVERIFY(script.state().clock().isWaiting());
        script.wait(hour);
        script.add(PermissionDecided{.callId = id, .allowed = true});
        script.wait(200);
        script.add(ToolFinished{.callId = id});

        const TimeAxis axis = axisOf(script);
        const Step &call = *script.state().call(id);
        QCOMPARE(script.state().clock().totals().waitingMs, hour);
        QCOMPARE(script.state().clock().totals().workingMs, 1300);
        QCOMPARE(axis.position(call.time.endMs), 1300 + WorkClock::longestWaitMs);
        QCOMPARE(workingTime(call), 300);
        QCOMPARE(waitingTime(call), hour);
    }

    void callsThatRanSideBySideOverlap()
    {
        EventScript script;
        script.startRun("Go");
        script.add(RequestStarted{});
        script.add(Reply{.blocks = {{BlockKind::ToolUse, "{}", "a", "Read"}, {BlockKind::ToolUse, "{}", "b", "Read"}}});
        for (const Payload &payload :
             QList<Payload>{ToolStarted{"a"}, ToolStarted{"b"}, ToolFinished{"a"}, ToolFinished{"b"}}) {
            script.add(payload);
            script.wait(100);
        }
        const TimeAxis axis = axisOf(script);
        QCOMPARE(axis.position(script.state().call("b")->time.startMs), 100);
        QCOMPARE(axis.position(script.state().call("a")->time.endMs), 200);
        QCOMPARE(script.state().clock().totals().workingMs, 300);
    }

    void theTimeUntilACrashIsNoticedIsNotWork()
    {
        EventScript script;
        script.startRun("Go");
        const QString id = script.ask("Bash", {});
        script.add(ToolStarted{id});
        script.wait(48 * hour);
        script.add(ToolFinished{.callId = id, .status = ToolStatus::Interrupted});
        script.add(RunEnded{Outcome::Crashed});
        QCOMPARE(script.state().clock().totals().workingMs, 1000);
        QCOMPARE(axisOf(script).position(script.state().call(id)->time.endMs), 1000);
    }
};

SADNA_TEST(TimeAxisTest)
#include "TimeAxisTest.moc"
