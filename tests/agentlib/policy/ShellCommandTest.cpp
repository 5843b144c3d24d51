#include "agentlib/policy/ShellCommand.h"
#include "tests/support/TempProject.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>

using namespace sadna;
using namespace sadna::test;

namespace {

QString describeParts(const QString &commandLine)
{
    const auto parts = splitShellCommand(commandLine);
    if (!parts)
        return "?";
    QStringList texts;
    for (const SimpleCommand &part : *parts)
        texts.append(part.text() + (part.writesFile ? " >" : ""));
    return texts.join(" ¦ ");
}

} // namespace

class ShellCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void findsEveryCommand_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("parts");
        const QList<std::pair<QString, QString>> cases = {
            {"a; b && c || d | e |& f & g\nh", "a ¦ b ¦ c ¦ d ¦ e ¦ f ¦ g ¦ h"},
            {R"(a 'x; y' "p && q" r\;s # b)", "a x; y p && q r;s"},
            {"a $(b \"$(c)\") `d` <(e)", "c ¦ b $(…) ¦ d ¦ e ¦ a $(…) $(…) $(…)"},
            {"(a; { b; }) && X=1 c", "a ¦ b ¦ X=1 c"},
            {"if a; then b; else c; fi; for x in 1 $(d); do e $x; done", "a ¦ b ¦ c ¦ d ¦ e $x"},
            {"a 2>&1 >/dev/null <in; b >out; c &>>log; >empty", "a ¦ b > ¦ c > ¦  >"},
            {"a <<'E'\n$(no)\nE\nb <<E\n$(yes)\nE", "a ¦ b ¦ yes"},
            {"git commit -m \"$(cat <<'EOF'\nFix (it)\nEOF\n)\"", "cat ¦ git commit -m $(…)"},
            {"bash -c 'a; b'", "bash -c a; b ¦ a ¦ b"},
            {"to\\\nuch x", "touch x"},
            {"a 'open", "?"},
            {"a )", "?"},
            {"$X y", "?"},
            {"{tou,}ch x", "?"},
            {"a $((x))", "?"},
            {"a $(((1+2) * 3)); [[ -f $(b) ]] || c", "a $(((1+2) * 3)) ¦ b ¦ [[ -f $(…) ]] ¦ c"},
            {"a $((1)+(2))", "?"},
            {"[[ x -eq 1 ]]", "?"},
            {"[[ a && x -eq 1 ]]", "?"},
            {"[[ a == ']]' && x -eq 1 ]]", "?"},
            {"a ${x@P}", "?"},
            {"f() { a; }", "?"},
            {"eval \"$x\"", "?"},
            {QString("$(").repeated(10'000), "?"},
        };
        for (const auto &[line, parts] : cases)
            QTest::newRow(qPrintable(line.left(60).replace('\n', "⏎"))) << line << parts;
    }

    void findsEveryCommand()
    {
        QFETCH(QString, line);
        QFETCH(QString, parts);
        QCOMPARE(describeParts(line), parts);
    }

    // Real bash is the judge: whenever it runs `mark`, the splitter must have seen that command or given up.
    void bashRunsNothingThatWasNotSeen()
    {
        QRandomGenerator random(5);
        const QStringList pieces = {"mark", "mark",  " ",       " ",     "echo ", ";",   "&&", "|",     "\n",
                                    "'",    "\"",    "\\",      "$(",    ")",     "(",   "`",  "#",     "{ ",
                                    "; }",  "<<E\n", "<<'E'\n", "\nE\n", "x=",    "$x",  "! ", "time ", "-p ",
                                    "<(",   "${x:-", "}",       "[[ ",   " ]]",   "$((", "1))"};
        QStringList unseen;
        while (unseen.size() < 1500) {
            QString line;
            for (int count = random.bounded(2, 9); count > 0; --count)
                line += pieces[random.bounded(int(pieces.size()))];
            const auto parts = splitShellCommand(line);
            const auto isMark = [](const SimpleCommand &part) { return part.words.value(0) == "mark"; };
            if (parts && line.contains("mark") && std::ranges::none_of(*parts, isMark))
                unseen.append(line);
        }
        const TempProject project;
        project.write("lines", unseen.join(QChar::Null).toUtf8() + '\0');
        project.write("ran", "");
        project.shell(
            "PATH=; mark() { printf '%q\\n' \"$line\" >> ran; }; "
            "while IFS= read -rd '' line; do (eval \"$line\"; wait) </dev/null &>/dev/null; done < lines; true");
        QCOMPARE(project.read("ran"), "");
    }
};

SADNA_TEST(ShellCommandTest)
#include "ShellCommandTest.moc"
