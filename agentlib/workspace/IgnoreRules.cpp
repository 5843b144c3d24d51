#include "agentlib/workspace/IgnoreRules.h"

#include "agentlib/workspace/LongestLiteral.h"
#include "agentlib/workspace/SafeFile.h"

#include <ranges>

namespace sadna {

IgnoreRules::Pointer IgnoreRules::read(const QString &file, const QString &folder, const Pointer &outer)
{
    constexpr qint64 longestFile = 1024 * 1024;
    const Result<OpenFile> opened = openRegularFile(file);
    if (!opened || !opened->exists())
        return outer;
    const QString text = QString::fromUtf8(readBytes(*opened, longestFile).value_or(QByteArray()));
    const auto rules = std::make_shared<IgnoreRules>();
    rules->m_prefix = folder.endsWith(u'/') ? folder : folder + u'/';
    rules->m_outer = outer;
    for (const QStringView line : QStringView(text).split(u'\n')) {
        if (std::optional<Rule> rule = parse(line))
            rules->m_rules.append(std::move(*rule));
    }
    return rules;
}

std::optional<IgnoreRules::Rule> IgnoreRules::parse(QStringView line)
{
    while (line.endsWith(u'\r') || (line.endsWith(u' ') && !line.endsWith(u"\\ ")))
        line.chop(1);
    if (line.startsWith(u'#'))
        return {};
    Rule rule{.isException = line.startsWith(u'!'), .foldersOnly = line.endsWith(u'/')};
    line = line.sliced(rule.isException ? 1 : 0).chopped(rule.foldersOnly ? 1 : 0);
    rule.isAnchored = line.contains(u'/');
    QString text = line.sliced(line.startsWith(u'/') ? 1 : 0).toString();
    rule.literal = longestLiteral(text);
    // Git knows no {a,b}, and its ** crosses folders only as a whole component.
    static const QRegularExpression brace(uR"((?<!\\)\{)"_s);
    static const QRegularExpression starsInName(uR"((?<=[^/*])\*\*+|\*\*+(?=[^/*]))"_s);
    const Result<GlobPattern> pattern = GlobPattern::exact(text.replace(brace, u"\\{"_s).replace(starsInName, u"*"_s));
    if (!pattern)
        return {};
    rule.pattern = *pattern;
    return rule;
}

bool IgnoreRules::ignores(const QString &path, bool isFolder) const
{
    const QStringView relative = QStringView(path).sliced(m_prefix.size());
    const QStringView name = relative.sliced(relative.lastIndexOf(u'/') + 1);
    for (const Rule &rule : m_rules | std::views::reverse) {
        const QStringView subject = rule.isAnchored ? relative : name;
        if ((isFolder || !rule.foldersOnly) && subject.contains(rule.literal) &&
            rule.pattern.matches(subject.toString()))
            return !rule.isException;
    }
    return m_outer && m_outer->ignores(path, isFolder);
}

} // namespace sadna
