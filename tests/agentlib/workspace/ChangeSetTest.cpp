#include "agentlib/workspace/ChangeSet.h"

#include "agentlib/core/Hash.h"
#include "tests/support/EventScript.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

class ChangeSetTest : public QObject
{
    Q_OBJECT

    // A null content stands for no file.
    static FileChanged change(const char *path, const char *before, const char *after)
    {
        const auto version = [](const char *content) {
            return content ? std::optional(FileVersion{sha256(content), 0100644}) : std::nullopt;
        };
        return {.path = path, .before = version(before), .after = version(after), .linesAdded = 2, .linesRemoved = 1};
    }

    static QStringList paths(const EventScript &script, const ChangeScope &scope = {})
    {
        QStringList paths;
        for (const NetChange &file : ChangeSet(script.state(), scope).files())
            paths.append(file.path);
        return paths;
    }

private slots:
    void anUndoneFileIsLeftOutThoughTheUsersEditRemains()
    {
        EventScript script;
        script.call("Edit", {}, {change("/a", "1", "2")});
        qint64 taken = script.state().events().size() - 1;
        for (const bool isUndo : {true, false, true}) {
            FileChanged undo = isUndo ? change("/a", "2 mine", "1 mine") : change("/a", "1 mine", "2 mine");
            undo.takesBack = {taken};
            script.add(undo);
            taken = script.state().events().size();
            QCOMPARE(paths(script).isEmpty(), isUndo);
        }
    }

    void severalEditsOfAFileAreOneChange()
    {
        EventScript script;
        script.call("Edit", {}, {change("/b", "1", "2"), change("/a", "x", "y")});
        const QString last = script.call("Bash", {}, {change("/b", "2", "3")});

        const QList<NetChange> files = ChangeSet(script.state(), {}).files();
        QCOMPARE(files.size(), 2);
        QCOMPARE(files[0].lines, (LineCounts{2, 1}));
        QVERIFY(!files[0].byCommand);
        QCOMPARE(files[1].before->blob, sha256("1"));
        QCOMPARE(files[1].after->blob, sha256("3"));
        QCOMPARE(files[1].lastCallId, last);
        QVERIFY(files[1].byCommand && !files[1].lines && !files[1].editedElsewhere);
    }

    void aFileThatEndsAsItBeganIsLeftOut()
    {
        EventScript script;
        script.call("Bash", {}, {change("/kept", "1", "2"), change("/scratch", nullptr, "x")});
        script.call("Bash", {}, {change("/kept", "2", "1"), change("/scratch", "x", nullptr)});
        QCOMPARE(paths(script), QStringList());
    }

    void anEditFromElsewhereInBetweenIsMarked()
    {
        EventScript script;
        script.call("Edit", {}, {change("/a", "1", "2")});
        script.call("Edit", {}, {change("/a", "2 and the user's line", "3")});
        QVERIFY(ChangeSet(script.state(), {}).files().first().editedElsewhere);
    }

    void aDeletionPairsWithOneCreationOfTheSameContent()
    {
        EventScript script;
        script.call("Bash", {},
                    {change("/old", "same", nullptr), change("/copy1", nullptr, "same"),
                     change("/copy2", nullptr, "same"), change("/empty1", "", nullptr),
                     change("/empty2", nullptr, "")});

        const QList<NetChange> files = ChangeSet(script.state(), {}).files();
        QCOMPARE(paths(script), QStringList({"/copy1", "/copy2", "/empty1", "/empty2"}));
        QCOMPARE(files[0].kind(), NetChange::Kind::Renamed);
        QCOMPARE(files[0].oldPath, "/old");
        QCOMPARE(files[1].kind(), NetChange::Kind::Created);
        QCOMPARE(files[2].kind(), NetChange::Kind::Deleted);
    }

    void scopesPickAStepAPromptOrEverythingSoFar()
    {
        EventScript script;
        script.startRun("First");
        script.call("Write", {}, {change("/a", nullptr, "a")});
        const QString second = script.call("Write", {}, {change("/b", nullptr, "b")});
        script.startRun("Second");
        script.call("Write", {}, {change("/c", nullptr, "c")});

        const ConversationState &state = script.state();
        const qsizetype step = state.indexOfCall(second);
        QCOMPARE(paths(script, ChangeScope::ofStep(state, step)), QStringList({"/b"}));
        QCOMPARE(paths(script, ChangeScope::ofStep(state, step - 1)), QStringList({"/b"}));
        QCOMPARE(paths(script, ChangeScope::ofPrompt(state, step)), QStringList({"/a", "/b"}));
        QCOMPARE(paths(script, ChangeScope::ofPrompt(state, step + 1)), QStringList({"/c"}));
        QCOMPARE(paths(script, ChangeScope::upToStep(state, step - 1)), QStringList({"/a"}));
        QCOMPARE(paths(script, ChangeScope::upToStep(state, step)), QStringList({"/a", "/b"}));
    }
};

SADNA_TEST(ChangeSetTest)
#include "ChangeSetTest.moc"
