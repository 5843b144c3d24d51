#include "tests/agentlib/workspace/UndoFixture.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>

using namespace sadna;
using namespace sadna::test;

class UndoPropertyTest : public QObject
{
    Q_OBJECT

    // Few names, so that files, folders and links keep taking one another's places.
    static QString randomCommand(QRandomGenerator &random)
    {
        static const QStringList paths = {"a", "b", "d", "d/a", "d/e", "d/e/b", "f"};
        static const QStringList forms = {"rm -rf %1; mkdir -p $(dirname %1); echo %3 > %1",
                                          "[ -L %1 ] || echo %3 >> %1",
                                          "rm -rf %1",
                                          "mv -T %1 %2",
                                          "[ -L %1 ] || chmod 750 %1",
                                          "mkdir -p %1",
                                          "ln -sT nowhere%3 %1",
                                          "[ -L %2 ] || cp -PT %1 %2"};
        const auto any = [&](const QStringList &list) { return list[random.bounded(int(list.size()))]; };
        QStringList parts;
        for (int count = 0; count < 3; ++count)
            parts.append(any(forms)
                             .replace("%1", any(paths))
                             .replace("%2", any(paths))
                             .replace("%3", QString::number(random.generate())));
        return parts.join("; ");
    }

    // However loaded the machine is, and so whatever gets marked, nobody else writes here.
    static QStringList undoAll(UndoFixture &agent, const UndoRequest &request)
    {
        UndoPlan plan = agent.plan(request);
        for (PlannedFile &file : plan.files)
            file.isChosen = true;
        return agent.carryOut(plan).value().failures;
    }

    static void addSeeds()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= qMax(4, qEnvironmentVariableIntValue("SADNA_SEEDS")); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

private slots:
    void anyEarlierStateComesBackExactly_data() { addSeeds(); }

    void anyEarlierStateComesBackExactly()
    {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        UndoFixture agent;
        agent.project.shell("mkdir -p d/e; echo 1 | tee a d/a d/e/b");
        QList<std::pair<qint64, QByteArray>> states = {{0, agent.tree()}};
        for (int move = 0; move < 20; ++move) {
            if (move < 3 || random.bounded(5) < 3) {
                agent.bash(randomCommand(random));
            } else {
                const auto [seq, tree] = states[random.bounded(int(states.size()))];
                QCOMPARE(undoAll(agent, {.files = {.firstSeq = seq + 1}}), QStringList());
                QCOMPARE(agent.tree(), tree);
            }
            states.append({agent.state().events().size(), agent.tree()});
        }
    }

    void theUsersLinesAlwaysSurvive_data() { addSeeds(); }

    // Lines far enough apart never conflict, so the result is known: the agent's as they were, the user's as they are.
    void theUsersLinesAlwaysSurvive()
    {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        UndoFixture agent;
        QStringList lines;
        for (int line = 0; line < 24; ++line)
            lines.append(QString("<%1>").arg(line));
        const auto text = [&] { return lines.join('\n').toUtf8(); };
        agent.project.write("a", text());
        QList<std::pair<qint64, QStringList>> states = {{0, lines}};
        for (int move = 0; move < 20; ++move) {
            const int line = 4 * random.bounded(6);
            const int choice = move == 0 ? 0 : random.bounded(3);
            if (choice == 0) {
                const QString old = std::exchange(lines[line], QString("<agent %1>").arg(move));
                agent.edit("a", old, lines[line]);
            } else if (choice == 1) {
                lines[line + 2] = QString("<user %1>").arg(move);
                agent.project.write("a", text());
            } else {
                const auto [seq, then] = states[random.bounded(int(states.size()))];
                for (int agents = 0; agents < lines.size(); agents += 4)
                    lines[agents] = then[agents];
                agent.undo({.files = {.firstSeq = seq + 1}});
            }
            QCOMPARE(agent.project.read("a"), text());
            states.append({agent.state().events().size(), lines});
        }
    }
};

SADNA_TEST(UndoPropertyTest)
#include "UndoPropertyTest.moc"
