#include "agentlib/policy/KnownCommands.h"

#include "agentlib/core/Tr.h"

#include <QRegularExpression>

namespace sadna {
namespace {

QString programName(const QString &word)
{
    return word.section(u'/', -1);
}

bool runsItsArguments(const QString &program)
{
    static const QStringList wrappers = {"builtin", "busybox", "command", "doas",  "env",    "exec",
                                         "find",    "flock",   "nice",    "nohup", "setsid", "stdbuf",
                                         "sudo",    "time",    "timeout", "watch", "xargs"};
    return wrappers.contains(program);
}

QString escapeWildcards(QString text)
{
    return text.replace(u'\\', "\\\\"_L1).replace(u'*', "\\*"_L1);
}

} // namespace

bool isInspection(const SimpleCommand &command)
{
    static const QStringList programs = {
        "basename", "cat",  "cd",   "cmp",  "cut",  "date",  "df",     "diff", "dirname", "du",     "echo",
        "file",     "grep", "head", "jq",   "ls",   "nl",    "printf", "pwd",  "rg",      "stat",   "realpath",
        "tail",     "test", "tr",   "tree", "true", "uname", "uniq",   "wc",   "which",   "whoami", "[["};
    static const QStringList gitCommands = {"blame",    "describe",  "diff",     "grep", "log",
                                            "ls-files", "rev-parse", "shortlog", "show", "status"};
    static const QHash<QString, QRegularExpression> unlessFlag = {
        {"find", QRegularExpression(u"-(?:delete|exec.*|ok.*|fprint.*|fls)"_s)},
        {"sed", QRegularExpression(u"-[a-zA-Z]*i.*|--in-place.*"_s)},
        {"sort", QRegularExpression(u"-[a-zA-Z]*o.*|--output.*"_s)}};
    if (command.writesFile || !command.assignments.isEmpty())
        return false;
    const QString program = command.words.value(0);
    if (program == "git"_L1)
        return gitCommands.contains(command.words.value(1));
    if (unlessFlag.contains(program))
        return command.words.indexOf(unlessFlag[program]) < 0;
    return programs.contains(program);
}

bool isInert(const SimpleCommand &command)
{
    // Long options may be cut short, and short ones joined.
    static const QHash<QString, QRegularExpression> unlessWord = {
        {"file", QRegularExpression(u"-\\w*[CzZ].*|--(?:co|un).*"_s)},
        {"find", QRegularExpression(u"-(?:delete|exec|ok|fprint|fls).*"_s)},
        {"git", QRegularExpression(u"-\\w*O.*|--(?:ou|op|ext|textc|show-s|help).*"_s)},
        {"printf",
         QRegularExpression(u"-v.*|.*%[^a-zA-Z]*[hjlLtz]*n.*"_s, QRegularExpression::DotMatchesEverythingOption)},
        {"rg", QRegularExpression(u"-\\w*z.*|--(?:pre|hostname-bin|search-zip).*"_s)},
        {"sort", QRegularExpression(u"-\\w*[oT].*|--(?:o|co|t).*"_s)},
        {"test", QRegularExpression(u"-[vR]"_s)},
        {"tree", QRegularExpression(u"-\\w*[oR].*"_s)}};
    // These write by their operands, so only the plainest uses pass.
    static const QHash<QString, QRegularExpression> onlyAs = {
        {"sed",
         QRegularExpression(uR"(\A(?:-[nEr]+\n)*(?:[\d,$]*[pdq]|s/[^/\\[\n]*/[^/\\\n]*/g?)(?:\n[^-\n].*)*\z)"_s)},
        {"uniq", QRegularExpression(uR"(\A(?:-[cdiu]+(?:\n|\z))*(?:[^-\n].*)?\z)"_s)}};
    if (!isInspection(command))
        return false;
    const QString &program = command.words.first();
    if (!unlessWord.contains(program) && !onlyAs.contains(program))
        return true;
    const QStringList arguments = command.words.mid(1);
    if (command.hasExpansion || (program != "printf"_L1 && arguments.join(QString()).contains(u'\n')))
        return false;
    return onlyAs.contains(program) ? onlyAs[program].match(arguments.join(u'\n')).hasMatch()
                                    : arguments.indexOf(unlessWord[program]) < 0;
}

SimpleCommand literalStart(const SimpleCommand &command)
{
    static const QRegularExpression mayExpand(uR"(.*[$*?[{].*)"_s, QRegularExpression::DotMatchesEverythingOption);
    return {.assignments = command.assignments, .words = command.words.mid(0, command.words.indexOf(mayExpand, 1))};
}

QStringList possibleForms(const SimpleCommand &command)
{
    constexpr qsizetype mostWords = 64;
    const QStringList &words = command.words;
    QStringList forms = {command.text()};
    const qsizetype starts = runsItsArguments(programName(words.value(0))) ? mostWords : 1;
    for (qsizetype start = 0; start < qMin(starts, words.size()); ++start) {
        const QString program = programName(words[start]);
        forms.append((QStringList{program} + words.mid(start + 1)).join(u' '));
        // Options may stand before the subcommand, as in "git -C app push".
        qsizetype next = start + 1;
        for (int tries = 0; tries < 8 && next < words.size() && words[next].startsWith(u'-'); ++tries) {
            forms.append((QStringList{program} + words.mid(++next)).join(u' '));
            if (next < words.size() && !words[next].startsWith(u'-'))
                forms.append((QStringList{program} + words.mid(++next)).join(u' '));
        }
    }
    return forms;
}

QString suggestedPattern(const SimpleCommand &command)
{
    static const QRegularExpression doesAnything(
        uR"(\A(?:(?:ba|da|z|k)?sh|python[\d.]*|node|deno|perl|ruby|php|awk|sed|eval|source|\.|rm|dd|curl|wget|ssh)\z)"_s);
    static const QRegularExpression plainWord(uR"(\A[a-z][a-z0-9:_-]*\z)"_s);
    static const QStringList withSubcommands = {"apt", "bun",  "bundle",  "cargo", "docker", "dotnet", "gh",
                                                "git", "go",   "kubectl", "make",  "mvn",    "npm",    "npx",
                                                "pip", "pnpm", "poetry",  "uv",    "yarn"};
    const QStringList &words = command.words;
    const QString program = programName(words.value(0));
    qsizetype kept = 1;
    if (program.startsWith("python"_L1) && words.value(1) == "-m"_L1)
        kept = 3;
    else if (withSubcommands.contains(program))
        kept = words.value(1) == "run"_L1 || words.value(1) == "exec"_L1 ? 3 : 2;
    const bool tooWide = kept == 1 ? doesAnything.match(program).hasMatch() || runsItsArguments(program)
                                   : !plainWord.match(words.value(kept - 1)).hasMatch();
    if (tooWide || words.isEmpty())
        return escapeWildcards(command.text());
    return escapeWildcards((command.assignments + words.first(kept)).join(u' ')) + " *"_L1;
}

} // namespace sadna
