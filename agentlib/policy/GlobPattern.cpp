#include "agentlib/policy/GlobPattern.h"

namespace sadna {
namespace {

QString literal(QChar character)
{
    return character.unicode() < 128 && !character.isLetterOrNumber() ? u'\\' + QString(character) : character;
}

QString characterClass(QStringView members)
{
    const bool negated = members.startsWith(u'!') || members.startsWith(u'^');
    QString expression = negated ? u"[^/"_s : u"["_s;
    for (const QChar member : members.sliced(negated ? 1 : 0))
        expression += member == u'-' ? QString(member) : literal(member);
    return expression + u']';
}

QString toExpression(QStringView glob)
{
    QString expression;
    int openBraces = 0;
    for (qsizetype at = 0; at < glob.size(); ++at) {
        const QChar character = glob[at];
        const QStringView rest = glob.sliced(at);
        if (rest.startsWith(u"**/") && (at == 0 || QStringView(u"/{,").contains(glob[at - 1]))) {
            expression += "(?:.*/)?"_L1;
            at += 2;
        } else if (rest.startsWith(u"**")) {
            expression += ".*"_L1;
            ++at;
        } else if (character == u'*' || character == u'?') {
            expression += character == u'*' ? "[^/]*"_L1 : "[^/]"_L1;
        } else if (const qsizetype end = character == u'[' ? rest.indexOf(u']', 2) : -1; end > 0) {
            expression += characterClass(rest.sliced(1, end - 1));
            at += end;
        } else if (character == u'{') {
            expression += "(?:"_L1;
            ++openBraces;
        } else if (openBraces > 0 && (character == u',' || character == u'}')) {
            expression += character == u',' ? u'|' : u')';
            openBraces -= character == u'}' ? 1 : 0;
        } else {
            expression += literal(character == u'\\' && rest.size() > 1 ? glob[++at] : character);
        }
    }
    return expression;
}

} // namespace

Result<GlobPattern> GlobPattern::exact(QStringView pattern)
{
    return compile(pattern, "\\A"_L1, "\\z"_L1, Qt::CaseSensitive);
}

Result<GlobPattern> GlobPattern::ignoreStyle(QStringView pattern, Qt::CaseSensitivity sensitivity)
{
    if (pattern.endsWith(u'/'))
        pattern.chop(1);
    const bool anchored = pattern.contains(u'/');
    pattern = pattern.sliced(pattern.startsWith(u"./") ? 2 : pattern.startsWith(u'/') ? 1 : 0);
    return compile(pattern, anchored ? "\\A"_L1 : "(?:\\A|/)"_L1, "(?:\\z|/)"_L1, sensitivity);
}

QString GlobPattern::escape(const QString &text)
{
    QString escaped;
    for (const QChar character : text) {
        if (QStringView(u"\\*?[]{}").contains(character))
            escaped += u'\\';
        escaped += character;
    }
    return escaped;
}

Result<GlobPattern> GlobPattern::compile(QStringView pattern, QLatin1StringView start, QLatin1StringView end,
                                         Qt::CaseSensitivity sensitivity)
{
    constexpr qsizetype longest = 4096;
    GlobPattern glob;
    auto options = QRegularExpression::PatternOptions(QRegularExpression::DotMatchesEverythingOption);
    options.setFlag(QRegularExpression::CaseInsensitiveOption, sensitivity == Qt::CaseInsensitive);
    if (!pattern.isEmpty() && pattern.size() <= longest) {
        glob.m_expression = QRegularExpression(start + toExpression(pattern) + end, options);
        if (glob.m_expression.isValid())
            return glob;
    }
    return fail(Tr::tr("“%1” is not a valid path pattern. Check its { } and [ ].").arg(pattern.left(200)),
                ErrorKind::Usage);
}

} // namespace sadna
