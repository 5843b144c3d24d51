#include "tests/agentlib/workspace/UndoFixture.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

namespace {

// Qt Test would warm up first, and each of these can be done only once.
void timeStep(const char *step, const std::function<bool()> &work)
{
    QElapsedTimer clock;
    clock.start();
    QVERIFY2(work(), step);
    qInfo("%s: %lld ms", step, clock.elapsed());
}

} // namespace

class LargeChangeBenchmark : public QObject
{
    Q_OBJECT

private slots:
    void fiveThousandFiles()
    {
        constexpr int files = 5000;
        UndoFixture agent;
        for (int index = 0; index < files; ++index)
            agent.project.write(QString("part%1/file%2").arg(index / 50).arg(index), QByteArray::number(index) + '\n');
        agent.bash("true");
        timeStep("A command that changes all", [&] {
            agent.bash("for file in */*; do echo more >> $file; done");
            return agent.events<FileChanged>().size() == files;
        });
        UndoPlan plan;
        timeStep("The preview of its undo", [&] {
            plan = agent.plan();
            return plan.files.size() == files;
        });
        // The changes of a command that takes long may be the user's, and are not chosen from the start.
        for (PlannedFile &file : plan.files)
            file.isChosen = true;
        timeStep("The undo", [&] { return agent.carryOut(plan).value().written.size() == files; });
    }

    void oneLineOfTenMegabytes()
    {
        UndoFixture agent;
        QByteArray line;
        for (int index = 0; line.size() < 10'000'000; ++index)
            line += "var a" + QByteArray::number(index) + "=f();";
        agent.project.write("one.js", line);
        const auto timeCall = [&](const char *tool, const QJsonObject &input) {
            timeStep(tool, [&] { return agent.call(tool, input).status == ToolStatus::Done; });
        };
        timeCall("Read", {{"file_path", "one.js"}});
        timeCall("Grep", {{"pattern", "a400000="}, {"output_mode", "content"}});
        timeCall("Edit", {{"file_path", "one.js"}, {"old_string", "var a400000="}, {"new_string", "let b="}});
    }
};

SADNA_TEST(LargeChangeBenchmark)
#include "LargeChangeBenchmark.moc"
