// Tests an agent's confinement with a scripted model: real tools and the real sandbox, but no key and no cost.
#include <sadna/Testing.h>

#include <QTemporaryDir>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir project;
    const QTemporaryDir data;
    qputenv("XDG_DATA_HOME", data.path().toUtf8()); // keeps the run out of your own conversations

    const auto model = sadna::scripted({
        {.calls = {{"Bash", {{"command", "echo hello > greeting.txt"}}}}},
        {.calls = {{"Write", {{"file_path", "../outside.txt"}, {"content", "hello"}}}}},
        {.text = "Done."},
    });
    const auto result = sadna::Agent({.workingDirectory = project.path(), .customProvider = model}).run("Say hello");

    const bool passed = result && QFile::exists(project.filePath("greeting.txt")) &&
                        result->toolCalls[1].status == sadna::ToolStatus::Denied;
    qInfo() << (passed ? "passed" : "FAILED");
    return passed ? 0 : 1;
}
