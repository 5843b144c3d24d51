#include "agentlib/policy/ShellCommand.h"

#include "agentlib/core/Tr.h"

#include <QRegularExpression>

namespace sadna {
namespace {

constexpr int deepestNesting = 32;

bool isOneOf(QChar character, QStringView set)
{
    return set.contains(character);
}

class Splitter
{
public:
    Splitter(QStringView text, QList<SimpleCommand> &commands, int depth)
        : m_text(text), m_commands(commands), m_depth(depth)
    {
    }

    // Reads commands up to the end or, in parentheses, up to the closing one.
    bool readList(bool inParentheses = false)
    {
        if (++m_depth > deepestNesting)
            return false;
        SimpleCommand command;
        while (!atEnd() && peek() != u')') {
            if (!readToken(command))
                return false;
        }
        --m_depth;
        return finish(command) && skip(u")") == inParentheses && (inParentheses || m_hereDocuments.isEmpty());
    }

private:
    struct Word {
        QString text;
        bool quoted = false;
        bool expands = false;
        bool hasBrace = false;
    };

    struct HereDocument {
        Word delimiter;
        bool stripsTabs = false;
    };

    bool atEnd() const { return m_at >= m_text.size(); }
    QChar peek() const { return atEnd() ? QChar() : m_text[m_at]; }
    bool sees(QStringView token) const { return m_text.sliced(m_at).startsWith(token); }

    bool skip(QStringView token)
    {
        const bool seen = sees(token);
        m_at += seen ? token.size() : 0;
        return seen;
    }

    // Takes the text up to `end` and steps over that.
    std::optional<QStringView> takeUntil(QChar end)
    {
        const qsizetype found = m_text.indexOf(end, m_at);
        if (found < 0)
            return std::nullopt;
        const qsizetype start = std::exchange(m_at, found + 1);
        return m_text.sliced(start, found - start);
    }

    bool readToken(SimpleCommand &command)
    {
        if (skip(u" ") || skip(u"\t") || skip(u"\\\n"))
            return true;
        if (peek() == u'#') {
            while (!atEnd() && peek() != u'\n')
                ++m_at;
            return true;
        }
        if (skip(u"\n"))
            return finish(command) && readHereDocuments();
        if (sees(u"((") || sees(u";;"))
            return false;
        if (skip(u"("))
            return command.words.isEmpty() && command.assignments.isEmpty() && readList(true);
        if (sees(u"&>") || (isOneOf(peek(), u"<>") && !sees(u"<(") && !sees(u">(")))
            return readRedirection(command);
        if (skip(u";") || skip(u"&") || skip(u"|"))
            return finish(command);
        Word word;
        if (!readWord(word))
            return false;
        const bool isDescriptor = isOneOf(peek(), u"<>") && !word.quoted &&
                                  std::ranges::all_of(word.text, [](QChar c) { return c >= u'0' && c <= u'9'; });
        return isDescriptor || addWord(command, word);
    }

    // Arithmetic and subscripts can run commands that are kept in variables, and a pattern has a syntax of its own.
    static bool isPlainInCondition(const Word &word)
    {
        static const QStringList operators = {"-eq", "-ne", "-lt", "-le", "-gt", "-ge", "-v", "-R", "=~"};
        return !operators.contains(word.text) && (!word.quoted || word.text != "]]"_L1);
    }

    static bool addWord(SimpleCommand &command, const Word &word)
    {
        static const QStringList transparent = {"if", "then", "else", "elif", "fi", "while", "until",
                                                "do", "done", "!",    "time", "{",  "}"};
        static const QStringList unsupported = {"case", "select", "function", "coproc", "alias", "trap"};
        static const QRegularExpression assignment(uR"(\A[A-Za-z_]\w*\+?=)"_s);
        if (!command.words.isEmpty()) {
            command.hasExpansion |= word.expands;
            if (command.words.first() == "[["_L1 && !isPlainInCondition(word))
                return false;
        } else if (assignment.match(word.text).hasMatch()) {
            command.assignments.append(word.text);
            return true;
        } else if (!word.quoted && transparent.contains(word.text)) {
            return true;
        } else if (unsupported.contains(word.text) || word.text.startsWith(u'-') ||
                   (word.expands && word.text != u'[' && word.text != "[["_L1)) {
            return false;
        }
        command.words.append(word.text);
        return true;
    }

    bool finish(SimpleCommand &pending)
    {
        SimpleCommand command = std::exchange(pending, {});
        // Whether && goes on within [[ ]] depends on where that stands.
        if (command.words.value(0) == "[["_L1 && command.words.last() != "]]"_L1)
            return false;
        if (command.words.value(0) == "for"_L1) {
            if (command.words.value(2) != "in"_L1)
                return false;
            // A loop sets its variable, and one such as PATH changes what the body runs.
            const QString variable = command.words[1];
            command = {.assignments = variable == variable.toLower() ? QStringList() : QStringList{variable + u'='}};
        }
        if (command.words.isEmpty() && command.assignments.isEmpty() && !command.writesFile)
            return true;
        m_commands.append(command);
        const std::optional<QString> script = inlineScript(command.words);
        return !script || (!command.hasExpansion && Splitter(*script, m_commands, m_depth).readList());
    }

    static std::optional<QString> inlineScript(const QStringList &words)
    {
        static const QRegularExpression shell(uR"((?:.*/)?(?:ba|da|z|k)?sh)"_s);
        static const QRegularExpression scriptFlag(uR"(\A-[a-z]*c[a-z]*\z)"_s);
        if (words.value(0) == "eval"_L1)
            return words.mid(1).join(u' ');
        const qsizetype shellAt = words.indexOf(shell);
        const qsizetype flagAt = shellAt < 0 ? -1 : words.indexOf(scriptFlag, shellAt);
        return flagAt < 0 ? std::nullopt : std::optional(words.value(flagAt + 1));
    }

    bool readRedirection(SimpleCommand &command)
    {
        static constexpr std::array<QStringView, 12> operators = {u"<<<", u"<<-", u"&>>", u"<<", u"<>", u"<&",
                                                                  u">>",  u">|",  u">&",  u"&>", u"<",  u">"};
        const QStringView used = *std::ranges::find_if(operators, [this](QStringView each) { return skip(each); });
        while (isOneOf(peek(), u" \t"))
            ++m_at;
        Word target;
        if (!readWord(target) || (target.text.isEmpty() && !target.quoted))
            return false;
        if (used == u"<<" || used == u"<<-") {
            m_hereDocuments.append({target, used == u"<<-"});
            return !target.expands;
        }
        static const QRegularExpression descriptor(uR"(\A(?:\d+|-)\z)"_s);
        const bool harmless =
            target.text == "/dev/null"_L1 || (used == u">&" && descriptor.match(target.text).hasMatch());
        if (used.contains(u'>') && !harmless) {
            command.writesFile = true;
            command.writtenFiles.append(target.text);
        }
        return true;
    }

    bool readHereDocuments()
    {
        for (const auto &[delimiter, stripsTabs] : std::exchange(m_hereDocuments, {})) {
            const qsizetype start = m_at;
            qsizetype end = 0;
            while (true) {
                if (atEnd())
                    return false;
                end = m_at;
                QStringView line = takeUntil(u'\n').value_or(m_text.sliced(end));
                m_at = m_at == end ? m_text.size() : m_at;
                while (stripsTabs && line.startsWith(u'\t'))
                    line = line.sliced(1);
                if (line == delimiter.text)
                    break;
                // Bash joins such lines first, and inside $( ) it ends the document at "DELIMITER)".
                if ((!delimiter.quoted && line.endsWith(u'\\')) ||
                    (line.startsWith(delimiter.text) && line.contains(u')')))
                    return false;
            }
            Word body;
            Splitter expansions(m_text.sliced(start, end - start), m_commands, m_depth);
            if (!delimiter.quoted && !expansions.readQuoted(body, false))
                return false;
        }
        return true;
    }

    bool readWord(Word &word)
    {
        while (!atEnd()) {
            bool understood = true;
            if (skip(u"<(") || skip(u">(")) {
                understood = readSubstitution(word);
            } else if (isOneOf(peek(), u" \t\n;&|()<>")) {
                break;
            } else if (skip(u"\\\n")) {
                continue;
            } else if (skip(u"\\")) {
                word.quoted = true;
                word.text += atEnd() ? u'\\' : m_text[m_at++];
            } else if (skip(u"'")) {
                const std::optional<QStringView> quoted = takeUntil(u'\'');
                understood = word.quoted = quoted.has_value();
                word.text += quoted.value_or(QStringView());
            } else if (skip(u"\"")) {
                word.quoted = true;
                understood = readQuoted(word, true);
            } else if (isOneOf(peek(), u"$`")) {
                understood = !sees(u"$'") && !sees(u"$\"") && readExpansion(word);
            } else {
                word.hasBrace |= peek() == u'{';
                word.expands |= isOneOf(peek(), u"*?[") || (word.hasBrace && isOneOf(peek(), u",."));
                word.text += m_text[m_at++];
            }
            if (!understood)
                return false;
        }
        return true;
    }

    // The inside of double quotes, or of a here-document.
    bool readQuoted(Word &word, bool endsAtQuote)
    {
        while (!atEnd()) {
            if (endsAtQuote && skip(u"\""))
                return true;
            if (skip(u"\\\n"))
                continue;
            if (isOneOf(peek(), u"$`")) {
                if (!readExpansion(word))
                    return false;
                continue;
            }
            if (sees(u"\\$") || sees(u"\\`") || sees(u"\\\\") || sees(u"\\\""))
                ++m_at;
            word.text += m_text[m_at++];
        }
        return !endsAtQuote;
    }

    // Of numbers alone.
    bool readPlainArithmetic(Word &word)
    {
        constexpr qsizetype longest = 200;
        static const QRegularExpression plain(uR"(\A\$\(\((?:[\d +*/%-]|\([\d +*/%-]*\))*\)\))"_s);
        const QString sum = sees(u"$((") ? plain.match(m_text.mid(m_at, longest).toString()).captured() : QString();
        word.text += sum;
        word.expands |= !sum.isEmpty();
        m_at += sum.size();
        return !sum.isEmpty();
    }

    bool readExpansion(Word &word)
    {
        if (readPlainArithmetic(word))
            return true;
        // Arithmetic, array subscripts and the operators of ${ } can run commands that are kept in variables.
        if (sees(u"$((") || sees(u"$[") || sees(u"$\\\n"))
            return false;
        if (skip(u"$("))
            return readSubstitution(word);
        word.expands = true;
        if (skip(u"`")) {
            const std::optional<QStringView> script = takeUntil(u'`');
            word.text += "$(…)";
            return script && !script->contains(u'\\') && Splitter(*script, m_commands, m_depth).readList();
        }
        if (skip(u"${")) {
            static const QRegularExpression plain(uR"(\A#?\w+(?:(?::?[-+]|##?|%%?)[\w./*:-]*)?\z)"_s);
            const QString name = takeUntil(u'}').value_or(QStringView()).toString();
            word.text += "${"_L1 + name + u'}';
            return plain.match(name).hasMatch();
        }
        word.text += m_text[m_at++];
        return true;
    }

    bool readSubstitution(Word &word)
    {
        word.expands = true;
        word.text += "$(…)";
        const QList<HereDocument> outer = std::exchange(m_hereDocuments, {});
        return readList(true) && std::exchange(m_hereDocuments, outer).isEmpty();
    }

    QStringView m_text;
    QList<SimpleCommand> &m_commands;
    int m_depth;
    qsizetype m_at = 0;
    QList<HereDocument> m_hereDocuments;
};

} // namespace

std::optional<QList<SimpleCommand>> splitShellCommand(QStringView commandLine)
{
    QList<SimpleCommand> commands;
    if (commandLine.contains(QChar::Null) || !Splitter(commandLine, commands, 0).readList())
        return std::nullopt;
    return commands;
}

} // namespace sadna
