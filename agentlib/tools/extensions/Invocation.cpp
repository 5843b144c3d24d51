#include "agentlib/tools/extensions/Invocation.h"

#include "agentlib/core/Text.h"

#include <QProcess>
#include <QRegularExpression>

namespace sadna {

QString expandCommand(const SlashCommand &command, const QString &arguments)
{
    // Not the start of a price, such as $10 or $1.50.
    static const QRegularExpression place(uR"(\$(?:ARGUMENTS\[(\d)\]|ARGUMENTS\b|(\d)(?![.,]?\d)))"_s);
    static const QRegularExpression zero(uR"(\$0(?![.,]?\d))"_s);
    const int firstNumber = command.prompt.contains(zero) ? 0 : 1;
    const QStringList words = QProcess::splitCommand(arguments);
    QString prompt;
    qsizetype copied = 0;
    qsizetype wordsUsed = 0;
    for (const QRegularExpressionMatch &match : place.globalMatch(command.prompt)) {
        const bool isNumbered = match.hasCaptured(2);
        const bool isAll = !isNumbered && !match.hasCaptured(1);
        const qsizetype index = isNumbered ? match.captured(2).toInt() - firstNumber : match.captured(1).toInt();
        if (isNumbered && index >= words.size() && command.argumentHint.isEmpty())
            continue; // more likely a line of shell than a place for an argument
        prompt += QStringView(command.prompt).sliced(copied, match.capturedStart() - copied);
        prompt += isAll ? arguments : words.value(index);
        copied = match.capturedEnd();
        wordsUsed = qMax(wordsUsed, isAll ? words.size() : index + 1);
    }
    prompt += command.prompt.sliced(copied);
    return wordsUsed >= words.size() ? prompt : prompt + "\n\n"_L1 + arguments;
}

QString withCommandExpanded(const QString &prompt, const Policy &policy)
{
    static const QRegularExpression call(uR"(\A\s*/([^\s/]+)(?:\s|\z))"_s);
    const QRegularExpressionMatch match = call.match(prompt);
    if (!match.hasMatch())
        return prompt;
    const QList<SlashCommand> commands = loadSlashCommands(policy).items;
    const auto command = std::ranges::find(commands, match.captured(1).toLower(), &SlashCommand::name);
    if (command == commands.end())
        return prompt;
    return firstLine(prompt, 100) + "\n\n"_L1 + expandCommand(*command, prompt.mid(match.capturedEnd()).trimmed());
}

QList<Payload> skillNews(const ConversationState &state, const Policy &policy)
{
    constexpr qsizetype longestList = 16'000;
    constexpr qsizetype mostProblems = 10;
    const QString topic = u"skills"_s;
    if (std::ranges::count(state.start().tools, "Skill"_L1, &ToolDefinition::name) == 0)
        return {};
    const Loaded<Skill> skills = loadSkills(policy);
    QString list;
    for (const Skill &skill : skills.items) {
        if (!skill.isForUserOnly)
            list += "\n- "_L1 + skill.name + (list.size() < longestList ? ": "_L1 + skill.description : QString());
    }
    const QString problems = skills.problems.mid(0, mostProblems).join(u'\n');
    const QString text =
        ("Skills for the Skill tool:"_L1 + (list.isEmpty() ? u" none."_s : list) + u'\n' + problems).trimmed();
    const QString told = state.lastNote(topic);
    if (text == told || (told.isEmpty() && list.isEmpty() && problems.isEmpty()))
        return {};
    QList<Payload> news = {Note{topic, text}};
    if (!problems.isEmpty())
        news.append(Notice{problems});
    return news;
}

} // namespace sadna
