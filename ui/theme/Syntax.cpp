#include "ui/theme/Syntax.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>

#include <QHash>
#include <QMutex>

namespace sadna {
namespace {

namespace kde = KSyntaxHighlighting;
using namespace Qt::StringLiterals;

constexpr qsizetype longestColouredLine = 2000;

Color tokenOf(kde::Theme::TextStyle style)
{
    using enum kde::Theme::TextStyle;
    switch (style) {
    case Keyword:
    case ControlFlow:
    case Import:
    case Preprocessor:
        return Color::Keyword;
    case DataType:
    case BuiltIn:
    case Extension:
    case Attribute:
    case Variable:
        return Color::Type;
    case Function:
    case Others:
        return Color::Function;
    case Char:
    case SpecialChar:
    case String:
    case VerbatimString:
    case SpecialString:
        return Color::String;
    case DecVal:
    case BaseN:
    case Float:
    case Constant:
        return Color::Number;
    case Comment:
    case Documentation:
    case Annotation:
    case CommentVar:
    case RegionMarker:
    case Information:
    case Warning:
    case Alert:
        return Color::Comment;
    default:
        return Color::Text;
    }
}

class RangeCollector : public kde::AbstractHighlighter
{
public:
    QList<SyntaxRange> rangesOf(QStringView line)
    {
        if (line.size() <= longestColouredLine)
            m_state = highlightLine(line, m_state);
        return std::exchange(m_ranges, {});
    }

private:
    void applyFormat(int offset, int length, const kde::Format &format) override
    {
        if (const Color token = tokenOf(format.textStyle()); token != Color::Text && length > 0)
            m_ranges.append({offset, length, token});
    }

    kde::State m_state;
    QList<SyntaxRange> m_ranges;
};

kde::Definition findDefinition(const kde::Repository &repository, const QString &language)
{
    static const QHash<QString, QString> aliases = {
        {u"shell"_s, u"bash"_s}, {u"console"_s, u"bash"_s}, {u"csharp"_s, u"c#"_s}, {u"golang"_s, u"go"_s}};
    const QString name = aliases.value(language, language);
    for (const kde::Definition &definition : repository.definitions()) {
        if (definition.name().compare(name, Qt::CaseInsensitive) == 0)
            return definition;
    }
    const kde::Definition byFileName = repository.definitionForFileName(name);
    return byFileName.isValid() ? byFileName : repository.definitionForFileName(u"file."_s + name);
}

} // namespace

SyntaxLines highlight(const QString &text, const QString &language)
{
    if (language.isEmpty())
        return {};
    // Definitions load and compile their rules on first use, so only one thread at a time may be inside them.
    // The lock is taken line by line, which keeps a large file from holding up a small one.
    static QMutex mutex;
    QMutexLocker lock(&mutex);
    static const auto *const repository = new kde::Repository; // outlives pool threads at exit
    RangeCollector collector;
    collector.setDefinition(findDefinition(*repository, language));
    if (!collector.definition().isValid())
        return {};
    SyntaxLines lines;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        lines.append(collector.rangesOf(line.endsWith(u'\r') ? line.chopped(1) : line));
        lock.unlock();
        lock.relock();
    }
    return lines;
}

} // namespace sadna
