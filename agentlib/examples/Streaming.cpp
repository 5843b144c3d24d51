// Prints the answer as it arrives, and each tool call as it ends.
#include <sadna/Agent.h>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QTextStream out(stdout);

    const sadna::Agent agent({.permissionMode = sadna::PermissionMode::Plan});
    const auto result = agent.stream(
        "Explain what this project does",
        {.onText = [&](QStringView piece) { out << piece << Qt::flush; },
         .onToolCall = [&](const sadna::ToolCallRecord &call) { out << "\n[" << call.name << "]" << Qt::endl; }});
    out << '\n' << (result ? QString() : result.error().message + '\n');
    return result ? 0 : 1;
}
