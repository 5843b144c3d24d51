#include "agentlib/testing/Demo.h"

#include "agentlib/core/Locations.h"
#include "agentlib/testing/ScriptedProvider.h"

#include <QDir>
#include <QTemporaryDir>

namespace sadna {
namespace {

QList<ScriptedReply> demoSteps()
{
    const ScriptedCall runTests{u"Bash"_s, {{"command", "python3 -m unittest"}, {"description", "Run the tests"}}};
    const QString fix = u"    if digits.startswith(\"972\"):\n        digits = \"0\" + digits[3:]"_s;
    return {
        {.text = Tr::tr("I'll run the tests first, to see how they fail."),
         .calls = {runTests},
         .thinking = Tr::tr("The failing assertion should show which input goes wrong.")},
        {.text = Tr::tr("Next, the function under test."),
         .calls = {{u"Grep"_s, {{"pattern", "def format_phone"}, {"output_mode", "content"}}},
                   {u"Read"_s, {{"file_path", "phone.py"}}},
                   {u"Read"_s, {{"file_path", "test_phone.py"}}}}},
        {.text = Tr::tr("`format_phone` strips the plus sign before it looks for the prefix, so `+972` never matches. "
                        "The check has to work on the digits:") +
                 "\n\n```python\n"_L1 + QString(fix).replace("\n    "_L1, "\n"_L1).trimmed() + "\n```"_L1,
         .calls = {{u"Edit"_s,
                    {{"file_path", "phone.py"},
                     {"old_string", "    if digits.startswith(\"+972\"):\n        digits = \"0\" + digits[4:]"},
                     {"new_string", fix}}}}},
        {.text = Tr::tr("Now the tests again."), .calls = {runTests}},
    };
}

ScriptedReply nextDemoReply(const History &history)
{
    const QList<ScriptedReply> steps = demoSteps();
    qsizetype stepsTaken = 0;
    bool hasConcluded = false;
    ToolStatus lastStatus = ToolStatus::Done;
    for (const Turn &turn : history.turns()) {
        hasConcluded |= turn.role == Turn::Role::Assistant && stepsTaken == steps.size();
        if (!turn.results.isEmpty()) {
            ++stepsTaken;
            lastStatus = turn.results.last().status;
        }
    }
    if (stepsTaken < steps.size())
        return steps[stepsTaken];
    if (hasConcluded)
        return {Tr::tr(
            "This is a scripted demo, so I cannot take on anything new. Set up a connection to work with a real model.")};
    if (lastStatus != ToolStatus::Done)
        return {
            Tr::tr("The tests did not pass: a step was denied or failed, and a script cannot adapt as a model would. "
                   "The timeline shows what happened.")};
    return {Tr::tr("All three tests pass.\n\n"
                   "| Input | Before | After |\n|---|---|---|\n"
                   "| `+972 52 123 4567` | `972-521234567` | `052-1234567` |\n"
                   "| `052 123 4567` | `052-1234567` | `052-1234567` |\n\n"
                   "My words were scripted, but the tools were real:\n\n"
                   "- **Timeline** has every call, and why it was allowed.\n"
                   "- **Changes** has the diff of `phone.py`.")};
}

} // namespace

Result<QString> createDemoProject()
{
    QTemporaryDir parent(QDir::tempPath() + "/sadna-demo-XXXXXX"_L1);
    if (!parent.isValid())
        return fail(Tr::tr("Cannot create a temporary folder: %1").arg(parent.errorString()));
    QString project = QFileInfo(parent.path()).canonicalFilePath() + "/phone-demo"_L1;
    for (const QString &name : {u"phone.py"_s, u"test_phone.py"_s})
        SADNA_TRY(savePrivateFile(project + u'/' + name, embeddedFile("demo/"_L1 + name + ".txt"_L1)));
    SADNA_TRY(savePrivateFile(project + "/.gitignore"_L1, "__pycache__/\n"));
    parent.setAutoRemove(false);
    return project;
}

QString demoPrompt()
{
    return Tr::tr("The phone tests fail on numbers with a country code. Find out why and fix it.");
}

RunOptions demoOptions()
{
    constexpr qint64 msPerWord = 20;
    return {.settings = {.model = demoModel.toString()},
            .provider = std::make_shared<ScriptedProvider>(nextDemoReply, msPerWord),
            .mcpServers = {.saved = QStringList()}};
}

} // namespace sadna
