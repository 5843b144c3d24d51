// Asks one question about the current folder.
#include <sadna/Agent.h>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);

    const sadna::Agent agent({.model = "claude-sonnet-4-6", .maxTurns = 10});
    const auto result = agent.run("List the Python files");
    if (!result) {
        qCritical().noquote() << result.error().message;
        return 1;
    }
    qInfo().noquote() << result->text;
    qInfo().noquote() << result->toolCalls.size() << "tool calls," << result->usage.output << "output tokens,"
                      << (result->cost ? result->cost->toString() : "cost unknown");
}
