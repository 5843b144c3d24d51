// A conversation run by the real loop, and the undo of it as the window does it.
#pragma once

#include "agentlib/workspace/Undo.h"
#include "tests/support/AgentFixture.h"

namespace sadna::test {

inline constexpr auto nineLines = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";

class UndoFixture : public AgentFixture
{
public:
    UndoFixture() { options.settings.mode = PermissionMode::Bypass; }

    void write(const QString &file, const QString &content)
    {
        call("Write", {{"file_path", file}, {"content", content}});
    }
    void edit(const QString &file, const QString &from, const QString &to)
    {
        run({{.calls = {{"Read", {{"file_path", file}}},
                        {"Edit", {{"file_path", file}, {"old_string", from}, {"new_string", to}}}}},
             {.text = "Done."}});
    }

    template <typename T>
    Result<T> amend(const std::function<Result<T>(ConversationWriter &)> &work)
    {
        Result<T> result = fail(QString("It was not run."));
        bool isDone = false;
        session().amend(
            [&](ConversationWriter &writer) {
                result = work(writer);
                return Result<>();
            },
            [&](bool) { isDone = true; });
        eventually([&] { return isDone; });
        return result;
    }

    UndoPlan plan(const UndoRequest &request = {})
    {
        return amend<UndoPlan>([&](ConversationWriter &writer) { return planUndo(writer, session().id(), request); })
            .value();
    }
    Result<PlanOutcome> carryOut(const UndoPlan &plan)
    {
        return amend<PlanOutcome>([&](ConversationWriter &writer) { return carryOutUndo(writer, plan); });
    }
    // Returns what could not be written.
    QStringList undo(const UndoRequest &request = {}) { return carryOut(plan(request)).value().failures; }
    QStringList redo() { return undo(UndoRequest::ofLastUndo(state()).value()); }

    qint64 lastPrompt() const { return promptAtOrBefore(state(), state().lastSeq()); }

    // Of the diff of the whole conversation's first file.
    Result<UndoPlan> planRevert(LineNumbers line)
    {
        const NetChange change = ChangeSet(state(), {}).files().first();
        return amend<UndoPlan>([&](ConversationWriter &writer) { return planRevertOfLines(writer, change, {line}); });
    }

    // Every name, type, mode, link target and content.
    QByteArray tree() const
    {
        return project.shell("find . -printf '%p %y %m %l\\n' | sort; find . -type f -exec md5sum {} + | sort");
    }
};

} // namespace sadna::test
